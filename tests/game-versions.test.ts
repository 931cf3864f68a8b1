import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { versionOf } from "../src/formats/game-version.js";
import { loadGame } from "../src/node/index.js";
import { siteGameOf } from "../src/node/site-games.js";
import { folderWith, sandtable } from "./support/command.js";

const { games, gameVersions } = JSON.parse(readFileSync(new URL("fixtures/backup-3.json", import.meta.url), "utf8"));
const [{ save }, { source, version }] = [games[0], gameVersions[0]];

test("a save names its game's version as the app does, and the command says when that has changed", async () => {
  const path = folderWith({ "wager.js": source, "save.json": JSON.stringify(save) });
  const run = (command, stdin = "") => sandtable([command, path("save.json"), "--load", path("wager.js")], { stdin });
  expect(await run("replay")).toMatchObject({ code: 0, stderr: "" });

  const changed = source.replace("Bid 1 to 3.", "Bid up to 3.");
  writeFileSync(path("wager.js"), changed);
  const versions = `version ${version.slice(0, 7)} of wager, which is now version ${versionOf(changed).slice(0, 7)}`;
  expect((await run("replay")).stderr).toContain(versions);
  expect((await run("play", "1\n")).stderr).toContain(versions);
  expect(JSON.parse(readFileSync(path("save.json"), "utf8")).gameVersion).toBe(versionOf(changed));
});

const gameOf = (sides) => `({ defineGame, defineCheck, z }) => defineGame({ id: "mine", procedures: {
  go: defineCheck({ input: z.object({}), resolve: (table) => table.die(${sides}) }) } });`;

test.each([
  [
    "several files",
    {
      "mine.ts": `import { sides } from "./die.js";\nexport default ${gameOf("sides")}`,
      "die.ts": "export const sides: number = 2;",
    },
  ],
  [
    "one file and its types",
    {
      "mine.ts": `import type { Sides } from "./die.js";\nexport default ${gameOf("2 as Sides")}`,
      "die.ts": "export type Sides = number;",
    },
  ],
  ["CommonJS", { "mine.cjs": `module.exports = ${gameOf(2)}` }],
])("a game of %s has one version in the command and the app", async (_, files) => {
  const file = folderWith(files)(Object.keys(files)[0]);
  expect((await loadGame(file)).sourceVersion).toBe(versionOf(siteGameOf(file).source));
});

test("a game that the app cannot take still has a version, which follows each of its files", async () => {
  const game = `import "node:os";\nimport { sides } from "./die.ts";\nexport default ${gameOf("sides")}`;
  const versionWith = async (sides) =>
    (await loadGame(folderWith({ "mine.ts": game, "die.ts": `export const sides = ${sides};` })("mine.ts")))
      .sourceVersion;
  expect(await versionWith(2)).not.toBe(await versionWith(3));
});
