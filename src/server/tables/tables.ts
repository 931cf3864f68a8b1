/** What holds shared tables, as the routes see it. */
import type {
  TableHintRequest,
  TableRead,
  TableSubmission,
  TableSummary,
  TableUpdateOptions,
  Viewer,
} from "../../host/shared/protocol.js";
import type { CreatedTable, ListedTable, TalkLine } from "../../host/shared/routes.js";

export type { CreatedTable, TalkLine };

/** A reply that is JSON already, so that the main thread neither parses nor writes it. */
export type JsonText = string;

export interface TableLimits {
  /** Tables in the database. */
  readonly tables: number;
  /** Moves at one table. Past it, a table can still be ended. */
  readonly moves: number;
  /** What one table stores, but for its talk. Past it too, a table can still be ended. */
  readonly storedBytes: number;
  /** Lines of talk that a table keeps. The oldest go first. */
  readonly talkLines: number;
  /** Requests that wait their turn at one table. */
  readonly waitingRequests: number;
  /** For the rules to answer one request. */
  readonly ruleSeconds: number;
  readonly ruleMegabytes: number;
  /** For a hint, or one thought of the computer's. What it has found by then is used. */
  readonly thinkingSeconds: number;
  readonly thinkingMegabytes: number;
  /** A table that nobody has asked about for so long leaves memory. */
  readonly idleSeconds: number;
  /** For the games in memory, by an estimate. Past it, those that were used longest ago leave. */
  readonly tableMegabytes: number;
}

export const TABLE_LIMITS: TableLimits = {
  tables: 10_000,
  moves: 100_000,
  storedBytes: 33_554_432,
  talkLines: 500,
  waitingRequests: 64,
  ruleSeconds: 10,
  ruleMegabytes: 256,
  thinkingSeconds: 60,
  thinkingMegabytes: 512,
  idleSeconds: 300,
  tableMegabytes: 200,
};

export interface TablesOptions {
  /** The folder of the database, which is made if need be. */
  readonly data: string;
  /** Files of users' games. */
  readonly load?: readonly string[];
  readonly limits?: Partial<TableLimits>;
  /** Hears what whoever runs the host should know, such as a full disk. It never holds a token. */
  onNotice?(message: string): void;
}

/** What a token allows. The invitation's holder is the watcher. */
export interface Access {
  readonly table: string;
  readonly viewer: Viewer;
  /** It is checked again when a request's turn comes. */
  readonly tokenHash: string;
}

export type TableEvent =
  | { readonly kind: "update"; readonly json: JsonText; readonly cursor: string }
  | { readonly kind: "talk"; readonly lines: readonly TalkLine[] }
  /** The computer cannot move, or the table cannot be shown. It is as it was. */
  | { readonly kind: "fault"; readonly error: { readonly code: string; readonly message: string } }
  /** The last event. */
  | { readonly kind: "closed"; readonly reason: "revoked" | "deleted" | "stopping" };

export interface WatchOptions extends TableUpdateOptions {
  /** The number of the last line of talk that the caller has. */
  readonly talkAfter?: number;
}

/**
 * A change settles, and is pushed, only once it is on the disk. A refusal changes nothing, and is a `SandtableError`:
 * that of `host/shared/`, or one of these.
 *
 * | `code`         | `path`           | Means                                                     |
 * | -------------- | ---------------- | --------------------------------------------------------- |
 * | `forbidden`    | `token`          | no such table, or the token is not, or no longer, its own |
 * | `forbidden`    | `seat`           | it is not for this viewer to do                           |
 * | `unavailable`  | `disk`           | the disk is full or failing                               |
 * | `unavailable`  | `host`           | the host is stopping                                      |
 * | `limit`        | one of `limits`  | that limit is passed                                      |
 * | `faulty-rule`  |                  | a rule threw, or was stopped for its time or memory       |
 */
export interface Tables {
  readonly limits: TableLimits;
  /** The games' descriptions, or only that of an id, as a list. */
  describe(game?: string): Promise<JsonText>;
  /** With `follows`, a table's id, every token of that table is an invitation to this one. */
  create(request: object): Promise<CreatedTable>;
  list(): Promise<ListedTable[]>;
  authorize(table: string, token: string): Access;

  /** Gives a `TableUpdate`. */
  update(access: Access, options?: TableUpdateOptions): Promise<JsonText>;
  /** Gives the sender's `TableUpdate`. */
  submit(access: Access, submission: TableSubmission): Promise<JsonText>;
  summary(access: Access): Promise<TableSummary>;
  read(access: Access, request: TableRead): Promise<JsonText>;
  hint(access: Access, request: TableHintRequest, signal?: AbortSignal): Promise<JsonText>;
  save(access: Access): Promise<JsonText>;
  /** Sends an update and any talk at once, and then each change that the viewer can see. Gives the way to stop. */
  watch(access: Access, options: WatchOptions, listener: (event: TableEvent) => void): Promise<() => void>;

  say(access: Access, text: string): Promise<TalkLine>;
  talk(access: Access, after?: number): Promise<TalkLine[]>;

  /** Takes a free seat under a name, and gives its token in place of any earlier one. A seat's token cannot. */
  join(access: Access, seat: number, player: string): Promise<string>;
  /** The referee's. Gives a viewer a new token in place of the old, and carries out a command in the same commit. */
  reissue(access: Access, viewer: Viewer, submission?: TableSubmission): Promise<string>;
  /** Leaves a viewer with no token, and its seat free. It is the referee's, or a seat's for itself. */
  revoke(access: Access, viewer: Viewer): Promise<void>;
  /** The referee's, or with only an id the host's. */
  delete(access: Access | string): Promise<void>;

  /** Finishes what is under way, and frees the data for another host. */
  close(): Promise<void>;
}
