import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const DIGITS = 16;

/** Names a version of a user's game by its source. What an editor or a paste does to line ends is no change. */
export function versionOf(source: string): string {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return bytesToHex(sha256(utf8ToBytes(text.trimEnd()))).slice(0, DIGITS);
}
