import type { Budget } from "../odds/budget.js";
import type { Run } from "../run/run.js";
import type { Position } from "../step/position.js";
import type { Decision, SolverSides } from "./decision.js";
import { decisionsAt, listedOf } from "./first-decisions.js";
import type { Goal } from "./goal.js";
import { Solution } from "./solution.js";

export interface Solved {
  readonly method: "exact" | "iterated";
  readonly tolerance?: number;
  readonly value: number;
  readonly decisions: readonly Decision[];
  /** How many more decisions can come first than are listed. */
  readonly omitted?: number;
}

/** Solves everything that can follow from a position, with both sides seeing the whole state. */
export function solveExactly(
  run: Run,
  position: Position,
  goal: Goal,
  solverSides: SolverSides,
  budget: Budget,
): Solved {
  const solution = new Solution(run, goal, solverSides, budget);
  const { root, firsts } = solution.open(position, true);
  const listed = listedOf(firsts, solution);
  return {
    ...solution.method,
    value: solution.valueOf(root),
    decisions: listed.flatMap((first) => decisionsAt(first, solution)),
    ...(firsts.length > listed.length && { omitted: firsts.length - listed.length }),
  };
}
