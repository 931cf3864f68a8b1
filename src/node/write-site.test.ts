import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../tests/support/command.js";
import { writeSite } from "./write-site.js";

const refuse = (path) => {
  throw new Error(`${path} is in the way`);
};
const write = (folder, files, games = [], checkReplaceable = refuse) =>
  writeSite(folder, { app: folderWith(files)(), games, checkReplaceable });
const contents = (file) =>
  Object.fromEntries(
    readdirSync(file()).flatMap((name) => (name.startsWith(".") ? [] : [[name, readFileSync(file(name), "utf8")]])),
  );

test("writing again updates the site, and removes only its own unchanged files that the app no longer has", () => {
  const file = folderWith({ CNAME: "theirs" });
  write(file(), { "index.html": "1", "old.js": "1", "edited.js": "1" });
  writeFileSync(file("edited.js"), "theirs");
  write(file(), { "index.html": "2", "new.js": "2" }, [{ id: "mine" }]);
  expect(contents(file)).toEqual({
    ...{ CNAME: "theirs", "edited.js": "theirs", "index.html": "2", "new.js": "2" },
    "games.json": '{"games":[{"id":"mine"}]}\n',
  });
});

test("someone else's file in the way stops it before anything is written, unless that is allowed", () => {
  const [file, app] = [folderWith({ "index.html": "theirs" }), { "a.js": "1", "index.html": "1" }];
  expect(() => write(file(), app)).toThrow("index.html is in the way");
  expect(contents(file)).toEqual({ "index.html": "theirs" });
  write(file(), app, [], () => {});
  expect(contents(file)).toMatchObject(app);
});

test("a record that names a file outside the folder does not reach it", () => {
  const file = folderWith({ "outside.js": "1" });
  mkdirSync(file("site"));
  write(file("site"), { "inside.js": "1" });
  const record = file("site/.sandtable-site.json");
  writeFileSync(record, readFileSync(record, "utf8").replace("inside.js", "../outside.js"));
  write(file("site"), {});
  expect(readFileSync(file("outside.js"), "utf8")).toBe("1");
});
