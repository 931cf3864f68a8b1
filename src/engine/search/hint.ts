import { SolverSides } from "../best/decision.js";
import { solveExactly } from "../best/exact.js";
import { badGoal, Goal, GOAL_SHAPES } from "../best/goal.js";
import { SandtableError } from "../definition/errors.js";
import { isOutOfReach, checkRuns } from "../definition/limits.js";
import { hidesState, type Procedure } from "../definition/procedure.js";
import { Budget, type Progress } from "../odds/budget.js";
import type { Run } from "../run/run.js";
import type { Position } from "../step/position.js";
import { estimateOf, type Advice } from "./advice.js";
import { asSeenBy } from "./opening.js";
import { Rollouts, type Asked } from "./rollouts.js";

/** What `Session.hint` takes. */
export interface HintOptions {
  /** The default is what the procedure says the side plays for or, where its `winner` is a side, to win. */
  readonly goal?: string;
  /** Rollouts for each option, where exact is out of reach. */
  readonly runs?: number;
  /** Told a share from 0 to 1. Throw from it to cancel. */
  readonly onProgress?: Progress;
}

/** Advice on the pending question. */
export interface Hint extends Advice {
  /** What of the goal is probably not meant. */
  readonly warnings: readonly string[];
}

/** Someone is waiting, so a hint gets a small share of the effort that `best` does. */
const EXACT_WORK = 2_000_000;
const EFFORT = { effort: 12_000_000, mostRuns: 1_000 };

const noGoal = ({ name }: Procedure, side: string): SandtableError =>
  badGoal(`${name} does not say what ${side} plays for. Give the hint a goal: ${GOAL_SHAPES}.`);

/** Weighs a waiting question, from what its side can see and nothing else. */
export function hintAt(run: Run, at: Position, asked: Asked & { picksBefore?: number }, options: HintOptions): Hint {
  const { picksBefore, ...question } = asked;
  const { side } = question;
  const { procedure, setup } = run;
  if (hidesState(procedure) && procedure.kind === "fight" && !procedure.assume) {
    const message = `A hint would see the secrets of ${procedure.name}. Give the fight an assume function.`;
    throw new SandtableError("unavailable", message);
  }
  if (options.runs !== undefined) checkRuns(options.runs);
  const stated = options.goal ?? procedure.goal?.(side, setup);
  if (stated === undefined && procedure.fields && !("winner" in procedure.fields)) throw noGoal(procedure, side);
  const goal = new Goal(stated ?? `winner=${side}`, procedure);
  const position = asSeenBy(side, run, at, picksBefore);
  function hint(advice: Omit<Advice, "goal" | "side">): Hint {
    // Winning goes without saying only where the outcome names a side as its winner.
    if (stated === undefined && !goal.hasSeen(procedure.sides?.(setup) ?? [side])) throw noGoal(procedure, side);
    goal.checkField();
    return { goal: goal.text, side, ...advice, warnings: goal.warnings };
  }

  if (!hidesState(procedure)) {
    try {
      const budget = new Budget({ ...run.limits, work: Math.min(run.limits.work, EXACT_WORK) });
      const solverSides = new SolverSides(run, side);
      const solved = solveExactly(run, position, goal, solverSides, budget);
      const decisions = solved.decisions.filter(
        (each) => each.side === side && each.question === asked.question && each.who === asked.who,
      );
      if (!solverSides.metSecrets && decisions.length === 1 && decisions[0]!.after?.length === 0)
        return hint({ ...solved, decisions });
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
    }
  }
  // The game's own seed would let a hint foretell the dice, or leak the seed.
  const plan = { seed: "hint", runs: options.runs, ...EFFORT, onProgress: options.onProgress };
  const rollouts = new Rollouts(run, position, goal, plan);
  const decision = rollouts.weigh(question, goal.direction);
  return hint({ method: "estimated", ...estimateOf(decision), runs: rollouts.runs, decisions: [decision] });
}
