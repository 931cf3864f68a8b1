/** Commits in groups: all the writes of one turn of the event loop share one transaction, and so one sync. */
import { SandtableError } from "../../engine/definition/errors.js";
import type { Connection } from "./database.js";

interface Waiting {
  write(): void;
  resolve(): void;
  reject(error: unknown): void;
}

/** Runs statements, and settles once they are on the disk. If it rejects, none of them took effect. */
export type Commit = (write: () => void) => Promise<void>;

const NOT_STORED =
  "The host cannot write to its disk, which may be full, so nothing was changed. Try again when it has room.";

export function groupCommits(connection: Connection, onNotice: (message: string) => void): Commit {
  let waiting: Waiting[] = [];
  let isFailing = false;

  /** Gives what went wrong, if anything. */
  function attempt(group: readonly Waiting[]): Error | undefined {
    try {
      connection.exec("BEGIN IMMEDIATE");
      for (const { write } of group) write();
      connection.exec("COMMIT");
      return undefined;
    } catch (error) {
      if (connection.inTransaction) connection.exec("ROLLBACK");
      return error as Error;
    }
  }

  /** Once the log is folded into the database, its room is used again. */
  function makeRoom(): void {
    try {
      connection.exec("PRAGMA wal_checkpoint(PASSIVE)");
    } catch {
      // The database has no room to grow either.
    }
  }

  function commitAlone(each: Waiting): void {
    const fault = attempt([each]);
    if (!fault) return each.resolve();
    if (!isFailing) onNotice(`Cannot write to the database (${fault.message}). Moves are refused until it has room.`);
    isFailing = true;
    each.reject(new SandtableError("unavailable", NOT_STORED, { path: "disk" }));
  }

  function flush(): void {
    const group = waiting;
    waiting = [];
    if (attempt(group)) {
      makeRoom();
      // One write that is too large must not fail the rest.
      group.forEach(commitAlone);
    } else {
      if (isFailing) onNotice("The database can be written to again.");
      isFailing = false;
      for (const { resolve } of group) resolve();
    }
  }

  return (write) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ write, resolve, reject }) === 1) setImmediate(flush);
    });
}
