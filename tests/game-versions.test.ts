import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { versionOf } from "../src/formats/game-version.js";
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
