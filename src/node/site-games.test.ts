import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../tests/support/command.js";
import { placeInFiles } from "../formats/joined-source.js";
import { odds } from "../index.js";
import { gameFingerprint } from "./fingerprint.js";
import { siteGameOf } from "./site-games.js";

const gameOf = (
  sides,
  id = "mine",
) => `({ defineGame, defineCheck, z }) => defineGame({ id: "${id}", title: "Mine", procedures: {
  go: defineCheck({ input: z.object({}), resolve: (table) => ({ face: table.die(${sides}) }) }) } });`;

/** How many faces the game rolls, once the app has made a module of its source. */
async function facesOf({ source }) {
  const { moduleOf, readSource } = await import("../web/sandbox/inside/source.ts");
  const { HANDED } = await import("./users-code.js");
  const exports = {};
  await moduleOf(readSource(source).code)(exports, (name) => HANDED[name]);
  const game = typeof exports.default === "function" ? exports.default(HANDED.sandtable) : exports.default;
  return odds(game.procedures.go, {}).outcomes.length;
}

test.each([
  ["mine.js", `export default ${gameOf(2)}`],
  [
    "mine.ts",
    `import type { Table } from "./nowhere";\nconst sides: number = await 2;\nexport default ${gameOf("sides")}`,
  ],
  [
    "mine.mjs",
    `import { defineGame, defineCheck } from "sandtable";\nimport { z } from "zod";\nexport default ${gameOf(2).replace(/.*?=> /, "")}`,
  ],
])("%s, a game of one file, goes to the app as it was written", async (name, source) => {
  const game = siteGameOf(folderWith({ [name]: source })(name));
  expect(game).toEqual({ id: "mine", title: "Mine", source });
  expect(await facesOf(game)).toBe(2);
});

test("a game of several files, in TypeScript, JSON and CommonJS, becomes one that names no folder of ours", async () => {
  const file = folderWith({
    "mine.ts": `import { sides } from "./rules/sides.js";\nimport more from "./more.cjs";\nexport default ${gameOf("sides() + more")}`,
    "more.cjs": "module.exports = 1; // no line end",
    "table.json": '{ "sides": 4 }',
  });
  mkdirSync(file("rules"));
  const rules = `import table from "../table.json";\nimport "../mine";\nimport { z } from "zod";\nexport const sides = (): number => z.number().parse(table.sides);`;
  writeFileSync(file("rules/sides.ts"), rules);
  const game = siteGameOf(file("mine.ts"));
  expect(await facesOf(game)).toBe(5);
  expect(game.source).not.toContain(file());

  const before = gameFingerprint(file("mine.ts"), "engine");
  writeFileSync(file("rules/sides.ts"), `${rules} + 1`);
  expect(gameFingerprint(file("mine.ts"), "engine")).not.toBe(before);
});

test("a CommonJS file works in the app too", async () => {
  expect(await facesOf(siteGameOf(folderWith({ "mine.cjs": `module.exports = ${gameOf(3)}` })("mine.cjs")))).toBe(3);
});

test.each([
  [`\nimport "node:fs";`, /mine.js, line 2: "node:fs" cannot be imported in the app/],
  [`import "./gone.js";`, /mine.js, line 1: "\.\/gone.js" cannot be imported: there is no such file/],
  [`import "./part.js";`, /part.js, line 2: SyntaxError/],
  [`\nprocess.env.SIDES;`, /mine.js, line 2: ReferenceError: process is not defined/],
  [`\n\nimport.meta.url;`, /mine.js, line 3: SyntaxError/],
  [`await new Promise(() => {});`, /never comes/],
  [`export default 3;`, /must default-export a game/],
  [`export default ${gameOf(2, "Top-Secret")}`, /The app has its own "Top-Secret"/],
  [`export default ${gameOf(2)} // ${"long ".repeat(100_000)}`, /larger than the 500 kB/],
])("what cannot work in the app is refused with its place, case %#", (source, words) => {
  const file = folderWith({ "mine.js": source, "part.js": "export const a = 1;\nconst = 2;" });
  expect(() => siteGameOf(file("mine.js"))).toThrow(words);
});

test("a file that never finishes is stopped", () => {
  const file = folderWith({ "mine.js": "for (;;);" })("mine.js");
  expect(() => siteGameOf(file, { mostSeconds: 0.05 })).toThrow("a loop that never ends");
});

test("a line of a joined game is traced to its own file", () => {
  const file = folderWith({
    "mine.ts": `import { sides } from "./die.js";\ntype Unused = {\n  a: 1;\n};\nexport default ${gameOf("sides /* rolled */")}`,
    "die.ts": `// first\r\n// "other.ts"\r\nexport const sides: number = 2; // set\r\n`,
  });
  const { source } = siteGameOf(file("mine.ts"));
  const placeOf = (words) => placeInFiles(source, source.split("\n").findIndex((line) => line.includes(words)) + 1);
  expect(["/* rolled */", "// first", "// set", "import * as zod"].map(placeOf)).toEqual([
    "mine.ts, line 6",
    "die.ts, line 1",
    "die.ts, line 3",
    undefined,
  ]);
  expect(placeInFiles(`export default ${gameOf(2)}`, 2)).toBeUndefined();
});
