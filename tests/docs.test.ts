import { execFile } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { gamePages } from "../scripts/game-pages.js";
import { LIMITS } from "../src/engine/definition/limits.js";
import { folderWith } from "./support/command.js";
import { SHORT_RUN_FLAGS } from "./support/node-flags.js";
import { needs } from "./support/programs.js";

const pages = ["README.md", ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []))].map(
  (file) => ({ file, text: readFileSync(file, "utf8") }),
);
const HAVE_THEIR_OWN_TESTS = ["docs/your-own-game.md", "docs/cookbook.md", "docs/workshop.md", "docs/studies.md"];

const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, block]) => block);

/** An empty folder but for the examples, with the built package installed. Gives a way to run programs there. */
function usersFolder() {
  const file = folderWith({
    sandtable: `#!/bin/sh\nexec "${process.execPath}" ${SHORT_RUN_FLAGS.join(" ")} "${resolve("dist/cli/main.js")}" "$@"\n`,
  });
  chmodSync(file("sandtable"), 0o755);
  cpSync("examples", file("examples"), { recursive: true });
  mkdirSync(file("node_modules"));
  symlinkSync(resolve("."), file("node_modules/sandtable"));
  const env = { ...process.env, PATH: file() + delimiter + process.env.PATH };
  return (program, args, input = "") => {
    const running = promisify(execFile)(program, args, { cwd: file(), env, maxBuffer: 2 ** 26 });
    running.child.stdin.end(input);
    return running;
  };
}

const runnable = pages.filter(({ file, text }) => !HAVE_THEIR_OWN_TESTS.includes(file) && /^```(sh|js)$/m.test(text));

test.for(runnable)("every command and program in $file runs, without a warning", async ({ text }, context) => {
  needs("Bash")(context);
  const run = usersFolder();
  for (const block of blocksIn(text, "sh"))
    expect((await run("bash", ["-ec", block])).stderr, block).not.toMatch(/warning:|error:/);
  for (const block of blocksIn(text, "js"))
    expect((await run(process.execPath, ["--input-type=module", "-e", block])).stderr, block).toBe("");
});

test("the chat bot plays a fight to its end, and survives a wrong answer", async () => {
  const chat = [
    "start",
    "crawl",
    "hint",
    "bounding",
    "undo",
    "bounding",
    ...new Array(12).fill(["Okafor", "Reyes", "disengage", "no"]).flat(),
  ];
  const { stdout } = await usersFolder()(process.execPath, ["examples/chat-bot.js"], chat.join("\n"));
  expect(stdout).toMatch(/"crawl" is not on offer.*Try \w+\..*Posture: Bounding.*The fight is over/s);
});

test.each(pages)("every link in $file leads somewhere", ({ file, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)|src="([^"]+)"/g)].map(
    ([, link, image]) => link ?? image,
  );
  expect(targets.filter((target) => !existsSync(resolve(dirname(file), target)))).toEqual([]);
});

test.each(await gamePages())("$file is current: npm run docs", ({ file, text }) => {
  expect(readFileSync(file, "utf8")).toBe(text);
});

test("the table of limits is current", () => {
  const rows = [...readFileSync("docs/limits.md", "utf8").matchAll(/^\| `(\w+)` +\| ([\d,]+) +\| (.*?) +\|$/gm)];
  const stated = rows.map(([, name, value, counts]) => [name, { default: Number(value.replaceAll(",", "")), counts }]);
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
