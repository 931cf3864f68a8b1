import { Interner } from "../run/interner.js";

/** About a fifth of a second for a decision. */
export const DEFAULT_EFFORT = 200;

/** What one unit of effort buys: about a millisecond of work. A number or word of an imagined state costs 1. */
export const WORK_PER_EFFORT = 20_000;

/** The same, in the solver's operations. */
export const OPERATIONS_PER_EFFORT = 12_000;

/** What each thing costs in a rollout, beside the state that its step makes. */
export const COST = { rollout: 10, step: 1, dice: 1, namedDice: 15, option: 1, citation: 4 };

/** How many numbers, words and lists a state is made of. */
export function sizeOf(state: unknown): number {
  const interner = new Interner();
  interner.idOf(state);
  return interner.lastSize;
}
