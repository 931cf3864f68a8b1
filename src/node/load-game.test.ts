import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderWith } from "../../tests/support/command.js";
import { loadGames } from "./loaded-games.js";

const GAME = `export default ({ defineGame, defineCheck, z }) => defineGame({ id: "mine", procedures: {
  go: defineCheck({ input: z.object({}), resolve: (table) => ({ face: table.die(2) }) }) } });`;

/** In a process of its own, since the test runner has its own way of loading modules. */
function load(name, code, command = "odds") {
  const file = folderWith({
    "package.json": '{ "type": "commonjs" }',
    "part.js": "export const a = 1;\nconst = 2;",
    [name]: code,
  })(name);
  return spawnSync(process.execPath, ["dist/cli/main.js", command, "mine/go", "--load", file], { encoding: "utf8" });
}

test("a file that imports nothing loads in a CommonJS folder, however it was saved and whatever its comments say", () => {
  const saved = `\uFEFF${GAME}\n// Nothing to import. Taken from "Mine".`.replaceAll("\n", "\r\n");
  expect(load("mine.js", saved)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["mine.mjs", `import "sandtable/games/top-secret";\n${GAME}`, "Install sandtable beside it"],
  ["mine.txt", GAME, "Give JavaScript"],
])("%s, which cannot be loaded, is refused with the cure", (name, code, cure) => {
  expect(load(name, code)).toMatchObject({ status: 2, stderr: expect.stringContaining(cure) });
});

test.each([
  ["mine.js", `import "node:os";\nawait import("node:path");\nimport.meta.url.length;\n${GAME}`],
  ["mine.mjs", `import "node:os";\n${GAME}`],
  ["mine.js", GAME.replace("export default", "module.exports =")],
  ["mine.cjs", GAME.replace("export default", "module.exports =")],
  [
    "mine.mjs",
    `import { defineGame, defineCheck } from "sandtable";\nimport { z } from "zod";\n${GAME.replace(/\(.*?=> /, "")}`,
  ],
  ["mine.ts", `const sides: number = 2;\n${GAME}`],
])("%s loads, form %#", (name, code) => expect(load(name, code)).toMatchObject({ status: 0, stderr: "" }));

test.each([
  ["mine.mjs", `${GAME}\nconst = 1;`, "odds", "mine.mjs, line 3: SyntaxError"],
  ["mine.cjs", `\n\nconst = 1;`, "odds", "mine.cjs, line 3: SyntaxError"],
  ["mine.js", `import "./part.js";\n${GAME}`, "odds", "part.js, line 2: SyntaxError"],
  ["mine.js", `${GAME}\nnull.field;`, "odds", "mine.js, line 3: TypeError"],
  ["mine.js", GAME.replace("table.die", "table.dye"), "sim", "mine.js, line 2: TypeError"],
  ["mine.js", GAME.replace("die(2)", "die(0)"), "sim", "mine.js, line 2: "],
])("a fault in %s is given with its line, case %#", (name, code, command, place) => {
  expect(load(name, code, command).stderr).toContain(place);
});

test("a program that gives one file in place of a list is told so", async () => {
  await expect(loadGames("mine.js")).rejects.toThrow("a list of files");
});
