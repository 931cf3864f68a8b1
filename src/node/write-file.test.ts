import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../tests/support/command.js";
import { resolveLimits } from "../engine/limits.js";
import { readBytes } from "./read-file.js";
import { checkWritable, writeAtomically } from "./write-file.js";

test("a file is replaced through its link, keeping its permissions and leaving nothing beside it", () => {
  const at = folderWith({ "game.json": "old" });
  chmodSync(at("game.json"), 0o600);
  symlinkSync(at("game.json"), at("link.json"));
  writeAtomically(at("link.json"), "new");
  expect(readFileSync(at("game.json"), "utf8")).toBe("new");
  expect([lstatSync(at("link.json")).isSymbolicLink(), statSync(at("game.json")).mode & 0o777]).toEqual([true, 0o600]);
  expect(readdirSync(at())).toEqual(["game.json", "link.json"]);
});

test("a place that cannot be written is refused before the work", () => {
  const at = folderWith();
  expect(() => checkWritable(at("nowhere/out.json"), false)).toThrow("no such file or folder");
  expect(() => checkWritable(at(), true)).toThrow("is a folder");
});

test("a file that states no size is still held to the limit", () => {
  expect(() => readBytes("/dev/zero", resolveLimits({ fileSize: 100_000 }))).toThrow('the limit "fileSize"');
});
