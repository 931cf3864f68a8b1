/** What the people at a shared table send, and are sent. All of it is JSON. */
import type { HouseRules } from "../../engine/definition/house.js";
import type { Option } from "../../engine/definition/table.js";
import type { SessionLogEntry } from "../../session/snapshot.js";
import type { OfferedSide } from "../jobs/seating.js";
import type { Level, ReadDetails, SeatCommand, SeatView, Skipped, Update } from "../sessions/messages.js";

/** A seat, by its place in the table's list, which never changes; the referee; or someone who only watches. */
export type Viewer = number | "referee" | "watcher";

/** One person's place at the table. */
export interface Seat {
  readonly name: string;
  readonly side: string;
  /** The people or units that it answers for. Without it, the whole side. */
  readonly who?: readonly string[];
  /** Who sits in it. A seat with nobody, and no computer, is free. It takes its own name when it first moves. */
  readonly player?: string;
  /** The computer plays it for now. */
  readonly computer?: boolean;
}

/** What a table allows. */
export interface TableSettings {
  /** By default there are none. */
  readonly hints: boolean;
  /** Who rolls: the server, which is the default; or, with real dice, the players or the referee. */
  readonly dice: "server" | "players" | "referee";
}

type Local<Kind extends SeatCommand["kind"]> = Extract<SeatCommand, { kind: Kind }>;

export type TableCommand =
  /** For whoever is asked. The referee may also narrate. */
  | Local<"answer" | "usual" | "repeat" | "dice" | "roll" | "narrate">
  /** Takes back the seat's last move and all since, or asks to. The referee's takes back anyone's last move, at once. */
  | Local<"undo">
  /** Answers a request to undo. The referee's word settles it. Whoever asked withdraws it with `false`. */
  | { readonly kind: "consent"; readonly agrees: boolean }
  /** The questions that this seat would rather not be asked from now on. */
  | ({ readonly kind: "skip" } & Skipped)
  /** The rest are the referee's. */
  | Local<"correct" | "level" | "look">
  /** Changes a seat or, at the place after the last, adds one. A seat keeps its side. `null` removes a field. */
  | ({
      readonly kind: "seat";
      readonly seat: number;
      readonly who?: readonly string[] | null;
      readonly player?: string | null;
    } & Partial<Omit<Seat, "who" | "player">>)
  /** Stops play for good, so that the save can be taken home. */
  | { readonly kind: "end" };

export interface TableUpdateOptions {
  /** The `cursor` of the last update that the caller has. Without it, the whole log is sent. */
  readonly after?: string;
  readonly withFrames?: boolean;
  readonly withPicture?: boolean;
}

/** It holds either `answer`, which is short for the command of that one answer, or `command`. */
export interface TableSubmission extends TableUpdateOptions {
  /** The sender's own. Only `narrate`, `skip`, `level`, `look`, `seat` and `end` can do without it. */
  readonly revision?: number;
  readonly answer?: Option;
  readonly command?: TableCommand;
  /** The sender's own name for this submission. If it has been carried out already, it succeeds and does nothing. */
  readonly id?: string;
}

/** A secret pick that waits for the others. */
export interface HeldPick {
  readonly side: string;
  readonly question: string;
  readonly who?: string;
  readonly answer: Option;
  /** The answer in words. */
  readonly label: string;
}

/** An undo that waits for consent. It lapses when the game moves on. */
export interface UndoRequest {
  /** The seat that asks. */
  readonly seat: number;
  /** The seats that have yet to agree. */
  readonly waitingFor: readonly number[];
}

/** `over` by the rules, or `ended` by the referee. Either opens the save. */
export type TableStatus = "playing" | "over" | "ended";

export interface TableHeading extends TableSettings {
  readonly viewer: Viewer;
  readonly status: TableStatus;
  /** Where a game has hidden units, another side's seats come without `who`. */
  readonly seats: readonly Seat[];
  readonly undoRequest?: UndoRequest;
  /** The id of the table that follows this one. */
  readonly next?: string;
}

/** What one viewer is told of the table itself. */
export interface TableView extends TableHeading {
  /** Who must move. It leaves out anyone whose being asked is itself a secret. */
  readonly waitingFor: readonly Viewer[];
  /** This seat's own picks, until they are revealed. `undo` takes back the last, and needs nobody's consent. */
  readonly picks: readonly HeldPick[];
  readonly skip: Skipped;
  /** Whether `undo` would only ask. */
  readonly undoNeedsConsent: boolean;
  readonly house: HouseRules;
  /** The SHA-256 of the seed. */
  readonly commitment: string;
  /** Only once play is over. */
  readonly seed?: string;
}

/** A session's view. `pending` is a question or dice only for the one who must give them, and otherwise `waiting`. */
export interface SharedView extends SeatView {
  readonly table: TableView;
}

/**
 * A session's update, with its `events` as `log`: the viewer's log is the first `kept` lines of the one that it has,
 * and then these. A revision only rises, though not by one. Two updates may share one, as when another seat has picked.
 */
export interface TableUpdate extends Omit<Update, "view" | "events"> {
  readonly view: SharedView;
  readonly log: readonly SessionLogEntry[];
  /** Says what the viewer now has, for `after`. */
  readonly cursor: string;
}

/** Enough to list a table, and to manage its seats. It holds no secret, even for the referee. */
export interface TableSummary extends TableHeading {
  readonly procedure: string;
  readonly revision: number;
  /** Whether a question, dice or a request to undo waits for this viewer. */
  readonly isYourMove: boolean;
  readonly waitingFor: readonly Viewer[];
}

type LocalRead<Kind extends "query" | "rehearsal" | "correctable" | "lostByCorrecting" | "report"> = {
  readonly kind: Kind;
} & ReadDetails<Kind>;

/** Each has the reply that a session gives. `correctable` and `lostByCorrecting` are the referee's. */
export type TableRead =
  | LocalRead<"query">
  | LocalRead<"rehearsal">
  | LocalRead<"report">
  | LocalRead<"correctable">
  | LocalRead<"lostByCorrecting">;

/** Asks what each option of the seat's own question is worth. The reply is that of the job `hint`. */
export interface TableHintRequest {
  readonly goal?: string;
  /** Answers that are not yet given, and that lead to the question to weigh. */
  readonly after?: readonly Option[];
}

export type { Level, OfferedSide, Skipped };
