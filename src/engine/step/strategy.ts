import type { Mix, Option, SecretPick } from "../definition/table.js";
import { offerOf } from "./moves.js";
import type { Position } from "./position.js";
import type { QuestionRequest } from "./recording-table.js";

/** A question, with the position at which it is asked. */
export interface OpenQuestion {
  /** The referee's: a strategy must leave out what its side has not seen. */
  readonly position: Position;
  /** For a secret pick: how many of the position's last moves are picks that are to be revealed with it. */
  readonly picksBefore: number | undefined;
  readonly question: SecretPick;
  /** What the game's own player, or the question's default, would answer. */
  readonly usual: Option;
}

/** How a strong policy plays. The same position always gets the same mix, so that exact odds can follow it. */
export type Strategy = (open: OpenQuestion) => Mix;

/** The question that a position waits for, in a run without strong policies. */
export function openQuestionOf(position: Position, need: QuestionRequest): OpenQuestion {
  const { side, id, ask, picksBefore } = need;
  const { options, usual } = offerOf(need);
  return { position, picksBefore, question: { ...ask, side, id, options }, usual };
}
