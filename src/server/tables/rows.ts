/** Every statement that reads or writes a table's rows. A write is run only inside a `Commit`. */
import type { Viewer } from "../../host/shared/protocol.js";
import type { ListedTable, TalkLine } from "../../host/shared/routes.js";
import type { Connection } from "./database.js";
import type { StoredTable } from "./messages.js";
import type { JsonText } from "./tables.js";

/** What the main thread keeps of a table that is in use. Sizes are in characters. */
export interface TableRow {
  readonly procedure: string;
  readonly isThinking: boolean;
  readonly moves: number;
  readonly saveSize: number;
  /** Of the moves made since the save. */
  readonly movesSize: number;
}

export interface Rows {
  table(id: string): TableRow | undefined;
  list(): ListedTable[];
  count(): number;
  thinkingTables(): string[];
  stored(id: string): StoredTable;
  /** By hash. */
  tokens(id: string): Map<string, Viewer>;
  talk(id: string, after: number): TalkLine[];
  lastTalk(id: string): number;

  addTable(table: ListedTable): void;
  deleteTable(id: string): void;
  setThinking(id: string, isThinking: boolean): void;
  addMove(id: string, number: number, json: JsonText): void;
  /** The save holds every move so far, and takes their place. */
  setSave(id: string, movesInIt: number, json: JsonText): void;
  addToken(id: string, hash: string, viewer: Viewer): void;
  dropTokens(id: string, viewer: Viewer): void;
  addTalk(id: string, line: TalkLine, mostLines: number): void;
}

type Value = string | number;

export function rowsOf(connection: Connection): Rows {
  function reading<Row>(sql: string): (...values: Value[]) => Row[] {
    const statement = connection.prepare(sql).raw();
    return (...values) => statement.all(values) as Row[];
  }
  function writing(sql: string): (...values: Value[]) => void {
    const statement = connection.prepare(sql);
    return (...values) => void statement.run(values);
  }

  const table = reading<[string, number, number, number, number]>(
    `SELECT procedure, thinking, coalesce(max(number), saves.moves), octet_length(saves.json), total(octet_length(moves.json))
     FROM tables JOIN saves ON saves.table_id = id LEFT JOIN moves ON moves.table_id = id WHERE id = ? GROUP BY id`,
  );
  const list = reading<[string, string, number]>("SELECT id, procedure, created FROM tables ORDER BY created, id");
  const count = reading<[number]>("SELECT count(*) FROM tables");
  const thinking = reading<[string]>("SELECT id FROM tables WHERE thinking");
  const save = reading<[string]>("SELECT json FROM saves WHERE table_id = ?");
  const moves = reading<[string]>("SELECT json FROM moves WHERE table_id = ? ORDER BY number");
  const tokens = reading<[string, string]>("SELECT sha256, viewer FROM tokens WHERE table_id = ?");
  const talk = reading<[string]>("SELECT json FROM talk WHERE table_id = ? AND number > ? ORDER BY number");
  const lastTalk = reading<[number | null]>("SELECT max(number) FROM talk WHERE table_id = ?");

  const addTable = writing("INSERT INTO tables (id, procedure, created) VALUES (?, ?, ?)");
  const deleteTable = writing("DELETE FROM tables WHERE id = ?");
  const setThinking = writing("UPDATE tables SET thinking = ? WHERE id = ?");
  const setSave = writing("INSERT OR REPLACE INTO saves (table_id, moves, json) VALUES (?, ?, ?)");
  const addMove = writing("INSERT INTO moves (table_id, number, json) VALUES (?, ?, ?)");
  const dropMoves = writing("DELETE FROM moves WHERE table_id = ?");
  const addToken = writing("INSERT INTO tokens (table_id, sha256, viewer) VALUES (?, ?, ?)");
  const dropTokens = writing("DELETE FROM tokens WHERE table_id = ? AND viewer = ?");
  const addTalk = writing("INSERT INTO talk (table_id, number, json) VALUES (?, ?, ?)");
  const dropTalk = writing("DELETE FROM talk WHERE table_id = ? AND number <= ?");

  const viewerIn = (text: string): Viewer => (text === "referee" || text === "watcher" ? text : Number(text));

  return {
    table(id) {
      const [row] = table(id);
      return row && { procedure: row[0], isThinking: row[1] === 1, moves: row[2], saveSize: row[3], movesSize: row[4] };
    },
    list: () => list().map(([id, procedure, created]) => ({ id, procedure, created })),
    count: () => count()[0]![0],
    thinkingTables: () => thinking().flat(),
    stored: (id) => ({ save: save(id)[0]![0], moves: moves(id).flat() }),
    tokens: (id) => new Map(tokens(id).map(([hash, viewer]) => [hash, viewerIn(viewer)])),
    talk: (id, after) => talk(id, after).map(([json]) => JSON.parse(json) as TalkLine),
    lastTalk: (id) => lastTalk(id)[0]![0] ?? 0,

    addTable: ({ id, procedure, created }) => addTable(id, procedure, created),
    deleteTable,
    setThinking: (id, isThinking) => setThinking(Number(isThinking), id),
    addMove,
    setSave(id, movesInIt, json) {
      dropMoves(id);
      setSave(id, movesInIt, json);
    },
    addToken: (id, hash, viewer) => addToken(id, hash, String(viewer)),
    dropTokens: (id, viewer) => dropTokens(id, String(viewer)),
    addTalk(id, line, mostLines) {
      dropTalk(id, line.number - mostLines);
      addTalk(id, line.number, JSON.stringify(line));
    },
  };
}
