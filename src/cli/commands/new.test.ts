import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, sandtable } from "../../../tests/support/command.js";

test("a new game's test passes with nothing installed, and the commands that it suggests work", async () => {
  const file = folderWith();
  const { stdout } = await sandtable(["new", file("games/Night Raid")]);
  const cwd = file("games/Night Raid");
  const tested = execFileSync(process.execPath, ["--test-reporter=tap", "night-raid.test.js"], {
    cwd,
    encoding: "utf8",
  });
  expect(tested).toMatch(/# pass 3\n# fail 0/);

  const lines = [...stdout.matchAll(/^ {2}sandtable ((?:odds|best) .*)$/gm)].map(([, line]) => line.split(" "));
  expect(lines).toHaveLength(2);
  for (const words of lines) {
    const result = await sandtable(words.map((word) => (word.endsWith(".js") ? `${cwd}/${word}` : word)));
    expect(result).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining("Red") });
  }
});

test.each([
  ["", "already exists"],
  ["notes", "already exists"],
  ["top-secret", "is taken"],
  ["raid.js", "not a file's"],
  ["!?", "cannot name a game"],
])("the name %j is refused, and nothing is written", async (name, words) => {
  const file = folderWith({ notes: "mine" });
  expect(await sandtable(["new", file(name)])).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect([readdirSync(file()), readFileSync(file("notes"), "utf8")]).toEqual([["notes"], "mine"]);
});

test("site needs a folder, and leaves a page that is not its own", async () => {
  const file = folderWith({ "index.html": "mine" });
  expect((await sandtable("site --load examples/pig.js")).stderr).toContain("--out my-site");
  expect((await sandtable(`site --out ${file("index.html")}`)).stderr).toContain("is a file");
  expect((await sandtable(`site --out ${file()}`)).stderr).toContain("--force");
  expect(readdirSync(file())).toEqual(["index.html"]);
});
