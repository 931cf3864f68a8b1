import { SolverSides } from "../best/decision.js";
import { solveExactly } from "../best/exact.js";
import { goalNamed } from "../best/side-goal.js";
import { unknownName } from "../definition/errors.js";
import { isOutOfReach, checkRuns } from "../definition/limits.js";
import { hidesState, type InputOf, type OutcomeOf, type Procedure, type ViewOf } from "../definition/procedure.js";
import { Budget, type Progress } from "../odds/budget.js";
import { seedOrFresh } from "../run/random.js";
import { checkOptionNames, type Report, type RunOptions } from "../run/run.js";
import type { GoalFunction } from "../run/strong-settings.js";
import { BEFORE_THE_START } from "../step/position.js";
import type { Advice } from "../search/advice.js";
import { estimate } from "../search/estimate.js";
import { StrongRun } from "../search/strong-run.js";

/** What `best` takes. */
export interface BestOptions<View = unknown, Outcome = never> extends RunOptions<View> {
  /** One of the procedure's names for a goal, a condition, `max:SUM`, `min:SUM`, or a function of the outcome. */
  readonly goal: string | GoalFunction<Outcome>;
  /** Who plays for the goal, against all others. The default is the first side asked. */
  readonly side?: string;
  /** Refuses a job that is out of reach, where it would otherwise estimate. */
  readonly exact?: boolean;
  /** The seed of the rollouts, where exact is out of reach. */
  readonly seed?: string | number;
  /** The rollouts of each option, where exact is out of reach. */
  readonly runs?: number;
  /** Told a share from 0 to 1. Throw from it to cancel. */
  readonly onProgress?: Progress;
}

/** Best play from the start of a procedure. */
export interface BestResult extends Omit<Report, "goal" | "side">, Advice {}

const PEEKING = "This game has secrets, and these values assume that every side can see them.";

/**
 * What each option of the first decision is worth: exactly where the states can be listed, else by rollouts.
 *
 * @param procedure - The check or fight.
 * @param input - Its input, which is checked against its schema.
 * @param options - The goal, who plays for it, and what every driver takes.
 */
export function best<P extends Procedure>(
  procedure: P,
  input: InputOf<P>,
  options: BestOptions<ViewOf<P>, OutcomeOf<P>>,
): BestResult {
  checkOptionNames(options ?? {}, ["exact", "seed", "runs", "onProgress"]);
  const run = new StrongRun(procedure, input, options);
  const goal = goalNamed(run, options?.side, options?.goal);
  const { side, runs, onProgress } = options;
  if (runs !== undefined) checkRuns(runs);
  const sides = procedure.sides?.(run.setup);
  if (side !== undefined && sides && !sides.includes(side)) throw unknownName("side", side, sides, { path: "side" });
  const solverSides = new SolverSides(run, side);
  function report(advice: Omit<BestResult, keyof Report | "goal" | "side">, warnings: string[] = []): BestResult {
    goal.checkField();
    return run.report(
      { goal: goal.text, side: solverSides.side ?? null, ...advice },
      advice.method === "estimated" ? "runs" : "everyPath",
      [...goal.warnings, ...solverSides.warnings, ...warnings],
    );
  }
  try {
    const solved = solveExactly(run, BEFORE_THE_START, goal, solverSides, new Budget(run.limits, onProgress));
    return report(solved, solverSides.metSecrets || hidesState(procedure) ? [PEEKING] : []);
  } catch (error) {
    if (!isOutOfReach(error) || options.exact) throw error;
  }
  const seed = seedOrFresh(options.seed);
  const peeks = hidesState(procedure) && procedure.kind === "fight" && !procedure.assume;
  return report(
    { seed, ...estimate(run, BEFORE_THE_START, goal, solverSides, { seed, runs, effort: options.effort, onProgress }) },
    peeks ? [PEEKING] : [],
  );
}
