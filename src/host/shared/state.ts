/** What a shared table knows beside its session. It is stored, so a new field needs a default. */
import type { Patch } from "../../session/undo-records.js";
import type { HeldPick, Seat, Skipped, TableSettings, Viewer } from "./protocol.js";

export interface TableState extends TableSettings {
  /** The id of the table that follows this one. */
  readonly next: string | null;
  readonly commitment: string;
  readonly seats: readonly Seat[];
  /** By seat. */
  readonly skips: Readonly<Record<number, Skipped>>;
  readonly isEnded: boolean;
  /** How often the game has moved on for everyone. */
  readonly publicMoves: number;
  /** How often it has moved on for each viewer since then. */
  readonly privateMoves: Readonly<Partial<Record<Viewer, number>>>;
  readonly undos: number;
  readonly picks: readonly HeldPick[];
  /** Each side that may not yet see the present, with the number of the first move that it has not seen. */
  readonly behind: Readonly<Record<string, number>>;
  /** The number of the oldest move that is kept. */
  readonly firstMove: number;
  readonly undoRequest: { readonly seat: number; readonly move: number; readonly agreed: readonly number[] } | null;
  /** The seat that last moved in the open. It rolls the real dice that are nobody's own. */
  readonly roller: number;
  /** The ids of each viewer's last few submissions. */
  readonly ids: Readonly<Partial<Record<Viewer, readonly string[]>>>;
}

/** All that one command or thought did to the session, and the way back. */
export interface TableMove {
  /** Empty for the computer. */
  readonly by: readonly Viewer[];
  /** These three are from before it. */
  readonly publicMoves: number;
  readonly events: number;
  readonly lines: number;
  /** Whether every side could see the position that it was made in. */
  readonly wasOpen: boolean;
  /** What an undo of it goes past. */
  readonly crosses: readonly ("roll" | "reveal" | "computer")[];
  readonly back: Patch;
}

/** Each public move leaves room for the private ones after it, so that no revision counts what another did in secret. */
export const REVISIONS_APART = 1000;

export const revisionFor = ({ publicMoves, privateMoves }: TableState, viewer: Viewer): number =>
  publicMoves * REVISIONS_APART + (privateMoves[viewer] ?? 0);
