import type { Run, RunOptions } from "../run/run.js";
import { Budget } from "../odds/budget.js";
import type { Strategy } from "../step/strategy.js";
import { SolverSides } from "./decision.js";
import { solveExactly } from "./exact.js";
import { goalOf } from "./side-goal.js";

const WHOLE_MIX = 2 ** 30;

/** The policy `best`. */
export function bestStrategy(run: Run, options: RunOptions<never>): Strategy {
  return ({ position: { state, moves }, picksBefore = 0, question: { side, id, who } }) => {
    const before = { state, moves: moves.slice(0, moves.length - picksBefore) };
    const { goal } = goalOf(run, side, options);
    const solverSides = new SolverSides(run, options.side ?? side);
    const { decisions } = solveExactly(run, before, goal, solverSides, new Budget(run.limits));
    const decision = decisions.find((each) => each.side === side && each.question === id && each.who === who)!;
    return decision.options
      .map(({ option, weight = Number(option === decision.best) }) => [option, Math.round(weight * WHOLE_MIX)] as const)
      .filter(([, weight]) => weight > 0);
  };
}
