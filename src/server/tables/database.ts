/** The files of a host's data folder: opening the database, keeping a second host out, and backing up. */
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { SandtableError } from "../../engine/definition/errors.js";
import { fileError } from "../../node/file-error.js";
import { isSameFile } from "../../node/file-identity.js";
import { APPLICATION_ID, DATABASE_VERSION, UPGRADES } from "./schema.js";

export type Connection = Database.Database;

const DATABASE_FILE = "tables.sqlite";
const LOCK_FILE = "host.lock";
/** The files hold the games' secrets. */
const [OWNERS_FOLDER, OWNERS_FILE] = [0o700, 0o600];

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);
const valueOf = (connection: Connection, sql: string): unknown =>
  (connection.prepare(sql).raw().all() as unknown[][])[0]?.[0];
const openToRead = (file: string): Connection => new Database(`${pathToFileURL(file).href}?mode=ro`, { timeout: 5000 });

const damaged = (file: string, fault: string): SandtableError =>
  new SandtableError(
    "bad-file",
    `${file} ${fault}. It was left as it is. Put a backup in an empty folder, as ${DATABASE_FILE}, and give that folder to --data.`,
    { path: "data" },
  );

/** A failure of SQLite in plain words. Any other error is given back as it is. */
function databaseError(error: unknown, verb: "read" | "write", file: string): unknown {
  const code = codeOf(error);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return damaged(file, "is damaged, or is not a database");
  if (!code.startsWith("SQLITE_")) return fileError(error, verb, file);
  return new SandtableError("unavailable", `Cannot ${verb} ${file}: ${(error as Error).message}.`, { path: "data" });
}

/** Gives the version of a sound database of ours, or 0 for an empty one, and refuses any other. */
function checkedVersion(connection: Connection, file: string): number {
  const version = valueOf(connection, "PRAGMA user_version") as number;
  if (version === 0 && valueOf(connection, "SELECT count(*) FROM sqlite_schema") === 0) return 0;
  if (valueOf(connection, "PRAGMA application_id") !== APPLICATION_ID)
    throw damaged(file, "is another program's database");
  if (version > DATABASE_VERSION) {
    const message = `${file} is of version ${version}, from a later sandtable, and this one reads up to ${DATABASE_VERSION}. It was left as it is. Update sandtable.`;
    throw new SandtableError("bad-file", message, { path: "data" });
  }
  if (valueOf(connection, "PRAGMA quick_check(1)") !== "ok") throw damaged(file, "is damaged");
  return version;
}

/** A connection that could write would fold the write-ahead log into a file that we are about to refuse. */
function inspect(file: string): number {
  const connection = openToRead(file);
  try {
    return checkedVersion(connection, file);
  } finally {
    connection.close();
  }
}

/** SQLite would make it readable by all. Closing a file drops this process's locks on it, so one that exists is not opened. */
function createPrivately(file: string): void {
  if (!existsSync(file)) closeSync(openSync(file, "a", OWNERS_FILE));
}

/** The system holds the lock, and so frees it however this process ends. Gives the way to free it sooner. */
function lock(folder: string): () => void {
  const file = join(folder, LOCK_FILE);
  createPrivately(file);
  const connection = new Database(file);
  try {
    connection.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    connection.close();
    if (!codeOf(error).startsWith("SQLITE_BUSY")) throw databaseError(error, "write", file);
    const message = `Another sandtable host is using ${folder}. Stop it, or give this one another folder with --data.`;
    throw new SandtableError("unavailable", message, { path: "data" });
  }
  return () => connection.close();
}

function connect(file: string): Connection {
  createPrivately(file);
  const version = inspect(file);
  const connection = new Database(file, { timeout: 1000 });
  try {
    // FULL syncs every commit. On a Mac only "fullfsync" reaches the disk itself.
    connection.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    );
    if (version < DATABASE_VERSION) {
      const marks = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${DATABASE_VERSION}`;
      connection.exec(`BEGIN; ${UPGRADES.slice(version).join("\n")} ${marks}; COMMIT`);
    }
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

export interface OpenDatabase {
  readonly connection: Connection;
  close(): void;
}

/** Opens a folder's database for this host alone, and makes both if need be. */
export function openDatabase(folder: string): OpenDatabase {
  const file = join(folder, DATABASE_FILE);
  let unlock: (() => void) | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: OWNERS_FOLDER });
    unlock = lock(folder);
    const connection = connect(file);
    return {
      connection,
      close() {
        try {
          connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
        } catch {
          // On a full disk the log stays beside the database, and is read with it.
        }
        connection.close();
        unlock!();
      },
    };
  } catch (error) {
    unlock?.();
    throw databaseError(error, "write", file);
  }
}

function sync(path: string): void {
  const descriptor = openSync(path, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Copies a folder's tables, as they stand at one moment, to one file, and gives their number. A host may be running.
 * An earlier backup is replaced only by a whole one.
 */
export function backUp(folder: string, target: string): number {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) {
    throw new SandtableError("bad-file", `There are no tables in ${folder}. Give the host's folder to --data.`, {
      path: "data",
    });
  }
  if (isSameFile(join(dirname(target), DATABASE_FILE), file)) {
    throw new SandtableError("bad-file", `Keep the backup outside ${folder}, which is the host's own.`, {
      path: "backup",
    });
  }
  try {
    inspect(file);
  } catch (error) {
    throw databaseError(error, "read", file);
  }
  const draft = resolve(`${target}.${process.pid}.tmp`);
  const connection = openToRead(file);
  try {
    closeSync(openSync(draft, "w", OWNERS_FILE));
    connection.prepare("VACUUM INTO ?").run([draft]);
    sync(draft);
    renameSync(draft, target);
    return valueOf(connection, "SELECT count(*) FROM tables") as number;
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw databaseError(error, "write", target);
  } finally {
    connection.close();
  }
}
