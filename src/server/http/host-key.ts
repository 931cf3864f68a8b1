/** The key that lets its holder make tables. */
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { chmodSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SandtableError } from "../../engine/definition/errors.js";
import { fileError } from "../../node/file-error.js";

const KEY_BYTES = 24;
const OWNER_ONLY = 0o600;

export const keyFile = (data: string): string => join(data, "key");

/** A header cannot carry any other key. `source` says where this one came from. */
export function checkKey(key: string, source: string): string {
  if (/^[!-~]([ -~]*[!-~])?$/.test(key)) return key;
  const message = `The key in ${source} must be one line of ASCII, with no space at either end. Mend it, or remove it to have one made.`;
  throw new SandtableError("bad-input", message, { path: "key" });
}

/** The key that is kept with the data, which is made the first time. The caller holds the folder's lock. */
export function keptKey(data: string): string {
  const file = keyFile(data);
  try {
    if (!existsSync(file)) {
      const key = randomBytes(KEY_BYTES).toString("base64url");
      writeFileSync(`${file}.tmp`, `${key}\n`, { mode: OWNER_ONLY, flush: true });
      renameSync(`${file}.tmp`, file);
    }
    // A copy of the folder may have lost its modes.
    chmodSync(file, OWNER_ONLY);
  } catch (error) {
    throw fileError(error, "write", file);
  }
  return checkKey(readFileSync(file, "utf8").trim(), file);
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Tells whether a token is the key, in a time that says nothing of the key. */
export function keyMatcher(key: string): (token: string) => boolean {
  const expected = digest(key);
  return (token) => timingSafeEqual(digest(token), expected);
}
