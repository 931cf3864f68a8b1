/** The database's layout. To change it, add a step to `UPGRADES` and a fixture beside `tests/fixtures/tables-1.sqlite`. */

/** "Sand", which marks the file as ours. */
export const APPLICATION_ID = 0x53616e64;

/** Each step takes a database to the next version, and the first makes one from nothing. Times are Unix milliseconds. */
export const UPGRADES = [
  `CREATE TABLE tables (
     id TEXT PRIMARY KEY,
     procedure TEXT NOT NULL,
     created INTEGER NOT NULL,
     -- 1 while the computer has the move, so that it thinks on after a restart.
     thinking INTEGER NOT NULL DEFAULT 0
   ) STRICT, WITHOUT ROWID;

   -- A table is its save, with its seats and names, and then the moves made since. "moves" counts those in the save.
   CREATE TABLE saves (
     table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
     moves INTEGER NOT NULL,
     json TEXT NOT NULL
   ) STRICT;

   CREATE TABLE moves (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     number INTEGER NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (table_id, number)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE tokens (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     sha256 TEXT NOT NULL,
     -- A seat's number, "referee" or "watcher".
     viewer TEXT NOT NULL,
     PRIMARY KEY (table_id, sha256)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE talk (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     number INTEGER NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (table_id, number)
   ) STRICT, WITHOUT ROWID;`,
];

export const DATABASE_VERSION = UPGRADES.length;
