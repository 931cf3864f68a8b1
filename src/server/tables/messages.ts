/** What the main thread and the other threads say to each other. Whatever is large goes as JSON text. */
import type { SandtableError } from "../../engine/definition/errors.js";
import type {
  Seat,
  TableHintRequest,
  TableRead,
  TableSubmission,
  TableSummary,
  TableUpdateOptions,
  Viewer,
} from "../../host/shared/protocol.js";
import type { JsonText } from "./tables.js";

/** A user's game. All but its file is known once the first thread has loaded it. */
export interface OwnGame {
  readonly file: string;
  readonly id?: string;
  readonly version?: string;
  /** As one module, for a thread that starts after the file has changed. */
  readonly source?: string;
}

export interface ThreadData {
  readonly games: readonly OwnGame[];
  /** Shared memory, which can be read and written while the thread is stuck in a rule. */
  readonly marks: Int32Array;
  readonly isBackground: boolean;
}

/** The places in `marks`. Each holds a request's id. */
export const [RUNNING, CANCELLED_UP_TO] = [0, 1];
/** The id of the reply that says that a thread has started, and gives its `OwnGame`s. */
export const STARTED = 0;

export interface StoredTable {
  readonly save: JsonText;
  /** Those made since the save. */
  readonly moves: readonly JsonText[];
}

export interface Watching extends TableUpdateOptions {
  readonly viewer: Viewer;
}

export interface WrittenUpdate {
  readonly json: JsonText;
  readonly cursor: string;
}

export type Action =
  | { readonly kind: "submit"; readonly viewer: Viewer; readonly submission: TableSubmission }
  | { readonly kind: "join"; readonly seat: number; readonly player: string }
  | { readonly kind: "follow"; readonly next: string }
  | { readonly kind: "think"; readonly key: string; readonly thought: JsonText };

export interface Made {
  readonly procedure: string;
  readonly save: JsonText;
  readonly seats: readonly Seat[];
  readonly thinking: string | undefined;
}

export interface Changed {
  /** The move or, where opening the table changed its form, a whole save. A repeat of an action has neither. */
  readonly toStore: { readonly isSave: boolean; readonly json: JsonText } | undefined;
  /** For whoever submitted it. */
  readonly reply: JsonText | undefined;
  /** For each of those watching, unless it shows them nothing new. */
  readonly updates: readonly (WrittenUpdate | undefined)[];
  /** The key of what the computer must now think about. */
  readonly thinking: string | undefined;
}

/** What can be asked of a table, with each reply. */
export interface TableCalls {
  create(details: { readonly request: object }): Made;
  change(details: { readonly action: Action; readonly watching: readonly Watching[] }): Changed;
  update(details: Watching): WrittenUpdate;
  summary(details: { readonly viewer: Viewer }): TableSummary;
  read(details: { readonly viewer: Viewer; readonly request: TableRead }): JsonText;
  /** Refuses a seat that the table does not have. */
  name(details: { readonly viewer: Viewer }): string;
  hintJob(details: { readonly viewer: Viewer; readonly request: TableHintRequest }): JsonText;
  thinkingJob(details: object): { readonly key: string; readonly job: JsonText } | undefined;
  /** The game's own save, which is taken home. */
  finalSave(details: object): JsonText;
  /** The whole table, for the database. */
  save(details: object): JsonText;
}

export type CallKind = keyof TableCalls;
export type TableCall<Kind extends CallKind = CallKind> = {
  [Each in Kind]: { readonly kind: Each } & Parameters<TableCalls[Each]>[0];
}[Kind];
export type TableResult<Kind extends CallKind = CallKind> = ReturnType<TableCalls[Kind]>;

export interface TableRequest {
  readonly kind: "table";
  readonly table: string;
  readonly procedure: string;
  /** Comes with the first call for a table, to open it from. */
  readonly stored: StoredTable | undefined;
  readonly call: TableCall;
}

export type Request =
  | TableRequest
  /** It has no reply. */
  | { readonly kind: "forget"; readonly table: string }
  /** A host's `Job`, or `{kind: "describe", game}`. */
  | { readonly kind: "job"; readonly json: JsonText };

export type Thrown = ReturnType<SandtableError["toJSON"]>;

export interface Reply {
  readonly id: number;
  readonly result?: unknown;
  readonly thrown?: Thrown;
  /** The failure may have left the table half changed, so the thread has let go of it. */
  readonly isDropped?: boolean;
  /** The job goes on. */
  readonly progress?: { readonly partial: JsonText | undefined };
}
