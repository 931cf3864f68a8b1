import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { textsOfGame } from "./game-files.js";

const HERE = fileURLToPath(import.meta.url);
/** All the code that a job's result can depend on. */
const RULE_FOLDERS = ["engine", "plain-dice", "games", "lab"];

/** Line ends are levelled, since a checkout on Windows may change them. */
const textOf = (file: string): string => readFileSync(file, "utf8").replaceAll("\r\n", "\n");

function digest(texts: readonly string[]): string {
  const hash = createHash("sha256");
  for (const text of texts) hash.update(`${text.length}:${text}`);
  return hash.digest("hex").slice(0, 16);
}

/** The earlier builds whose checkpoints can be resumed: first version 0.1.0, then two that wrote format 2. */
export const EARLIER_FINGERPRINTS = ["97a51c30edeb8caa", "638509f91c96777b", "15b46100952189e1"];

let builtIn: string | undefined;

/** Changes with any change to the engine or the five games, whether or not the version does. */
export function builtInFingerprint(): string {
  const isCode = (name: string): boolean => extname(name) === extname(HERE) && !/\.(d|test)\.\w+$/.test(name);
  const textsIn = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((name) => name.replaceAll("\\", "/"))
      .filter(isCode)
      .sort()
      .map((name) => textOf(join(folder, name)));
  return (builtIn ??= digest(RULE_FOLDERS.flatMap((folder) => textsIn(join(dirname(HERE), "..", folder)))));
}

/** Covers a user's game, and every file that it names by a relative path, but not where they are kept. */
export function gameFingerprint(file: string, engine = builtInFingerprint()): string {
  return digest([engine, ...textsOfGame(file)]);
}
