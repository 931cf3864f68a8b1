import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withValueAt } from "../../engine/json.js";
import { parseBackup } from "./backup-format.js";

const TEXT = readFileSync(new URL("../../../tests/fixtures/backup-1.json", import.meta.url), "utf8");

test("a backup of version 1 is read whole", () => {
  expect(parseBackup(TEXT)).toEqual(JSON.parse(TEXT));
});

test("a backup that is cut short is refused", () => {
  expect(() => parseBackup(TEXT.slice(0, -40))).toThrow(/cut short.*Nothing was restored/);
});

test.each([
  ["version", 2, /newer version.*format 2/],
  ["games", undefined, /damaged: games is missing/],
  ["games.0.save.seed", 7, /damaged: .*Melee fight: .*seed must be text/],
  ["games.0.save.version", 99, /Melee fight: The save is from a newer version/],
  ["things.0.value", "Pip", /things.0.value must be a list/],
  ["things.0.updated", 1e99, /things.0.updated must be at most/],
  ["things.4.value", "https://example.com/", /things.4.value/],
  ["drafts.house/claustrophobia", [], /"house\/claustrophobia" cannot be read/],
  ["preferences.theme", 3, /preferences.theme/],
])("a backup whose %s is %j is refused", (path, value, reason) => {
  const spoilt = JSON.stringify(withValueAt(JSON.parse(TEXT), path.split("."), value));
  expect(() => parseBackup(spoilt)).toThrow(reason);
});
