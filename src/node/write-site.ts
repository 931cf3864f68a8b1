/** Writes the app into a folder. A record of what it wrote tells its own files from anyone else's. */
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { SandtableError } from "../engine/definition/errors.js";
import { isRecord } from "../engine/definition/json.js";
import { fileError } from "./file-error.js";
import { isFile } from "./game-files.js";
import type { SiteGame } from "./site-games.js";
import { writeAtomically } from "./write-file.js";

const RECORD = ".sandtable-site.json";
/** These name the other files, so a site that is being served gets them last. */
const LAST = ["games.json", "index.html", "sw.js"];

const hashOf = (content: Uint8Array): string => createHash("sha256").update(content).digest("hex");

/** "" for a link or a folder, which is never ours. */
function hashAt(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? hashOf(readFileSync(path)) : "");
}

/** By each file's path in the folder. A record that is lost or spoilt claims nothing. */
function hashesWritten(folder: string): Map<string, unknown> {
  try {
    const { files } = JSON.parse(readFileSync(join(folder, RECORD), "utf8")) as { files: unknown };
    return new Map(
      Object.entries(isRecord(files) ? files : {}).filter(([name]) => !name.split(/[\\/]/).includes("..")),
    );
  } catch {
    return new Map();
  }
}

function filesOf(app: string, games: readonly SiteGame[]): Map<string, Uint8Array> {
  const names = readdirSync(app, { recursive: true, encoding: "utf8" })
    .filter((name) => isFile(join(app, name)))
    .map((name) => name.replaceAll("\\", "/"))
    .sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
  const files = new Map<string, Uint8Array>(names.map((name) => [name, readFileSync(join(app, name))]));
  return files.set("games.json", Buffer.from(`${JSON.stringify({ games })}\n`));
}

export interface SiteWriting {
  /** The folder of the built app. */
  readonly app: string;
  readonly games: readonly SiteGame[];
  /** Called first with each file in the way that is not as it was written. It throws to keep it. */
  checkReplaceable(path: string): void;
}

/** It removes only what an earlier writing left, unchanged, and the app no longer has. */
export function writeSite(folder: string, { app, games, checkReplaceable }: SiteWriting): void {
  try {
    if (isFile(folder))
      throw new SandtableError("bad-file", `${folder} is a file. Give --out a folder.`, { path: "out" });
    const [files, written] = [filesOf(app, games), hashesWritten(folder)];
    const hashes = new Map([...files].map(([name, content]) => [name, hashOf(content)]));
    const found = new Map([...files.keys(), ...written.keys()].map((name) => [name, hashAt(join(folder, name))]));
    const isOurs = (name: string): boolean => found.get(name) === written.get(name) && found.get(name) !== "";
    const due = [...files.keys()].filter((name) => found.get(name) !== hashes.get(name));
    for (const name of due) if (found.get(name) !== undefined && !isOurs(name)) checkReplaceable(join(folder, name));

    for (const name of due) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeAtomically(join(folder, name), files.get(name)!);
    }
    for (const name of written.keys()) if (!files.has(name) && isOurs(name)) rmSync(join(folder, name));
    writeAtomically(join(folder, RECORD), `${JSON.stringify({ files: Object.fromEntries(hashes) }, null, 1)}\n`);
  } catch (error) {
    throw fileError(error, "write", folder);
  }
}
