import type { SideGoal } from "../engine/best/side-goal.js";
import type { Option } from "../engine/definition/table.js";
import type { Run } from "../engine/run/run.js";
import type { PlayedDecision, PlayedGame } from "./played-game.js";

/** A number in the units of a review's goal. */
export interface ReviewFigure {
  /** A chance from 0 to 1, or the goal's mean; or a change in that. */
  readonly value: number;
  /** For an estimate: the bottom of the 95% interval. */
  readonly low?: number;
  /** For an estimate: its top. */
  readonly high?: number;
}

/** What is to be reviewed. */
export interface Subject {
  /** Without policies or preferences. */
  readonly run: Run;
  readonly game: PlayedGame;
  readonly side: string;
  readonly goal: SideGoal;
  /** The side's own decisions, in order. */
  readonly own: readonly PlayedDecision[];
  readonly effort: number;
  report(share: number): void;
}

export interface Mistake {
  /** Its place among the side's own decisions. */
  readonly index: number;
  readonly better: Option;
  readonly cost: ReviewFigure;
}

/** What solving or estimating finds. A part is `null` where it would give a secret away. */
export interface Findings {
  readonly start: ReviewFigure;
  readonly own: ReviewFigure;
  readonly others: ReviewFigure | null;
  readonly referee: ReviewFigure | null;
  readonly result: ReviewFigure;
  readonly mistakes: readonly Mistake[];
  /** How many of the side's decisions were searched for a mistake. */
  readonly examined: number;
  /** The value just after some or all of the side's decisions. */
  readonly course: readonly (ReviewFigure & { readonly index: number })[];
  readonly cutShort?: true;
}

export const marginOf = ({ value, low = value, high = value }: ReviewFigure): number => (high - low) / 2;

export const within = (value: number, margin: number): ReviewFigure =>
  margin > 0 ? { value, low: value - margin, high: value + margin } : { value };

/** One figure less some others, each measured on dice of its own. */
export function remainderOf(whole: ReviewFigure, parts: readonly ReviewFigure[]): ReviewFigure {
  const value = parts.reduce((left, part) => left - part.value, whole.value);
  return within(value, Math.sqrt([whole, ...parts].reduce((sum, each) => sum + marginOf(each) * marginOf(each), 0)));
}
