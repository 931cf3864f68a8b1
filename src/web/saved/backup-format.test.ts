import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { withValueAt } from "../../engine/definition/json.js";
import { parseBackup } from "./backup-format.js";

vi.mock("../worker/host.js", () => import("../../../tests/support/in-process-host.js"));

const TEXT = readFileSync(new URL("../../../tests/fixtures/backup-1.json", import.meta.url), "utf8");
const SINCE_2 = { version: 3, ownGames: [], gameVersions: [], sourceDrafts: [], tables: [] };

test("a backup of version 1 is read whole", async () => {
  expect(await parseBackup(TEXT)).toEqual({ backup: { ...JSON.parse(TEXT), ...SINCE_2, campaigns: [] }, unread: [] });
});

test("a backup of version 2 is read whole, and a damaged campaign in it costs nothing else", async () => {
  const backup = JSON.parse(readFileSync(new URL("../../../tests/fixtures/backup-2.json", import.meta.url), "utf8"));
  expect(await parseBackup(JSON.stringify(backup))).toEqual({ backup: { ...backup, ...SINCE_2 }, unread: [] });
  expect(await parseBackup(JSON.stringify(withValueAt(backup, ["campaigns", "0", "campaign", "roster"], [])))).toEqual({
    backup: { ...backup, ...SINCE_2, campaigns: [] },
    unread: [expect.stringMatching(/campaign "Night shift": The campaign is damaged/)],
  });
});

test("a backup of version 3 is read whole, but for code that passes for another version or a built-in game", async () => {
  const backup = JSON.parse(readFileSync(new URL("../../../tests/fixtures/backup-3.json", import.meta.url), "utf8"));
  expect(await parseBackup(JSON.stringify(backup))).toEqual({ backup, unread: [] });
  const renamed = withValueAt(backup, ["ownGames", "0", "id"], "top-secret");
  expect(await parseBackup(JSON.stringify(withValueAt(renamed, ["gameVersions", "0", "source"], "")))).toEqual({
    backup: { ...backup, ownGames: [], gameVersions: [] },
    unread: [expect.stringMatching(/one of Sandtable's games/), expect.stringMatching(/not that of the version/)],
  });
});

test("a backup that is cut short is refused", async () => {
  await expect(parseBackup(TEXT.slice(0, -40))).rejects.toThrow(/cut short.*Nothing was restored/);
});

const spoilt = (path, value) => JSON.stringify(withValueAt(JSON.parse(TEXT), path.split("."), value));
const recordsIn = ({ games, things, drafts, preferences }) =>
  [games, things, drafts, preferences].flatMap(Object.values);

test.each([
  ["version", 4, /newer version.*format 4/],
  ["games", undefined, /damaged: games is missing/],
])("a backup whose %s is %j is refused", async (path, value, reason) => {
  await expect(parseBackup(spoilt(path, value))).rejects.toThrow(reason);
});

test.each([
  ["games.0", null, /game number 1: It must be/],
  ["games.0.save.seed", 7, /Melee fight": .*seed must be text/],
  ["games.0.save.version", 99, /Melee fight": The save is from a newer version/],
  ["things.0.value", "Pip", /"Night shift": value must be a list/],
  ["things.0.updated", 1e99, /"Night shift": updated must be at most/],
  ["things.4.value", "https://example.com/", /"Earlier question": value/],
  ["drafts.house/claustrophobia", [], /"house\/claustrophobia": It must be/],
  ["preferences.theme", 3, /preference "theme"/],
])("a backup whose %s is %j names that record, and gives the rest", async (path, value, reason) => {
  const { backup, unread } = await parseBackup(spoilt(path, value));
  expect(unread).toEqual([expect.stringMatching(reason)]);
  expect(recordsIn(backup)).toHaveLength(recordsIn(JSON.parse(TEXT)).length - 1);
});
