import type { Json } from "../engine/definition/json.js";
import type { Move } from "../engine/step/moves.js";
import { BEFORE_THE_START, type Position } from "../engine/step/position.js";
import type { LogEntry } from "../engine/step/recording-table.js";
import type { Pending } from "./pending.js";
import { firstPositions, type StreamPositions } from "./streams.js";

/** A referee's change to one part of the state. */
export interface Correction {
  readonly kind: "correction";
  readonly path: string;
  readonly value: number | boolean | string;
  /** The only side that may read what was changed. */
  readonly secret?: string;
  /**
   * Which of the step's dice and answers it set aside, by their place. A correction from version 1 of the save format
   * has no list: it starts the step again unless they all fit.
   */
  readonly lost?: readonly number[];
}

/** A record that players saw what they might not have, or that the dice were sealed. No undo removes it. */
export type Mark =
  | { readonly kind: "undo"; readonly roll: boolean; readonly reveal: boolean }
  | { readonly kind: "look"; readonly viewer: string; readonly at: string }
  | { readonly kind: "seal"; readonly seed: string };

/** Everything that has been put into a game, in order. With the seed, it is enough to play it again. */
export type GameEvent =
  Move | Correction | Mark | { readonly kind: "story"; readonly text: string; readonly teller?: string };

export const isMark = (event: GameEvent): event is Mark =>
  event.kind === "undo" || event.kind === "look" || event.kind === "seal";

/** Whether a person did it, and may take it back. */
export const isAction = (event: GameEvent): boolean => ("by" in event ? event.by === "player" : !isMark(event));

/** A roll or an answer from before a correction, which is used when the step next asks for it. */
export interface HeldMove {
  readonly move: Move;
  /** The roll's label, or the question's prompt. */
  readonly label?: string;
}

/** A line of a session's log. */
export interface SessionLogEntry extends LogEntry {
  /** Absent for the rules' own lines. */
  readonly kind?: "story" | "correction" | "notice";
}

export const notice = (text: string): SessionLogEntry => ({ rule: null, kind: "notice", text });

/** A game at rest: waiting for someone, or over. It is never changed, so undo only steps back to the last. */
export interface Snapshot extends Position {
  /** The state as the waiting step has changed it so far. */
  readonly draft?: unknown;
  /** Dice and answers from before a correction, which the step has yet to ask for. */
  readonly held?: readonly HeldMove[];
  /** What the log already says of this step, so that running it again adds only what is new. */
  readonly told: readonly string[];
  /** How far the seed's dice, and the policies' chances, have been drawn. */
  readonly streams: StreamPositions;
  /** What the game waits for; `null` once it is over. */
  readonly pending: Pending | null;
  readonly outcome?: Json;
  /** Rules cited, by the side that alone may know it; "" holds the public ones. */
  readonly citations: Readonly<Record<string, readonly string[]>>;
}

/** The state that the players are shown. */
export const shownState = ({ draft, state }: Snapshot): unknown => draft ?? state;

export function beforeTheStart(seed: string): Snapshot {
  return { told: [], streams: firstPositions(seed), pending: null, citations: {}, ...BEFORE_THE_START };
}
