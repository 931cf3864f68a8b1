import { randomBytes } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { versionOf } from "../../formats/game-version.js";
import { packSource, unpackSource } from "./packed-source.js";

const SOURCE = '\uFEFF// Mêlée ⚔\r\nexport default ({ defineGame }) => defineGame({ id: "mêlée", procedures: {} });\n';
const VERSION = versionOf(SOURCE);

test("a source comes out of a link as it went in", () => {
  expect(packSource(SOURCE)).toMatch(/^[\w-]+$/);
  expect(unpackSource(packSource(SOURCE), VERSION)).toBe(SOURCE);
});

test("links that have been sent go on opening, and a version keeps its name whatever its line ends", () => {
  expect(unpackSource("S60oyC8qUUhJTUsszSlRMLTmAgA", "56332e0a55734bc2")).toBe("export default 1;\n");
  expect(versionOf(SOURCE.slice(1).replace("\r", "").trimEnd())).toBe(VERSION);
  expect(versionOf(SOURCE.replace("{}", "{ }"))).not.toBe(VERSION);
});

test("a link that is cut anywhere, or that names another version, says so", () => {
  const packed = packSource(SOURCE);
  for (let length = 0; length < packed.length - 2; length++)
    expect(() => unpackSource(packed.slice(0, length), VERSION)).toThrow(/cut short/);
  expect(() => unpackSource(packed, versionOf("other"))).toThrow(/cut short or changed/);
});

test("a link past its size is refused unread, and one that unpacks too far is refused early", () => {
  expect(packSource(randomBytes(50_000).toString("base64"))).toBeUndefined();
  expect(() => unpackSource("!".repeat(64_001), VERSION)).toThrow(/more than 64,000 characters/);
  // Its end is missing, which unpacking it all would find.
  const bomb = deflateRawSync(Buffer.alloc(5e6, " ")).toString("base64url").slice(0, 4000);
  expect(() => unpackSource(bomb, VERSION)).toThrow(/unpacks to more than 500 kB/);
});
