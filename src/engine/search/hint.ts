import { goalOf, type SideGoal } from "../best/side-goal.js";
import { HINT_WORK, Solver } from "../best/solver.js";
import { checkRuns } from "../definition/limits.js";
import { hidesState } from "../definition/procedure.js";
import type { Option } from "../definition/table.js";
import type { Progress } from "../odds/budget.js";
import type { Run, RunOptions } from "../run/run.js";
import type { Position } from "../step/position.js";
import type { OpenQuestion } from "../step/strategy.js";
import type { Advice } from "./advice.js";
import { StrongRun } from "./strong-run.js";
import { checkCanGuess, weigh, type Weighing } from "./weigh.js";

/** What `Session.hint` takes. */
export interface HintOptions {
  /** The default is what the procedure says the side plays for or, where its `winner` is a side, to win. */
  readonly goal?: RunOptions["goal"];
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
const EFFORT = 500;
const MOST_RUNS = 2_000;

/** The question that a session waits for. */
interface Asked {
  readonly side: string;
  readonly question: string;
  readonly who?: string;
  readonly options: readonly Option[];
  readonly default: Option;
  readonly picksBefore?: number;
}

/** Exact values, where there are no secrets and the rest of the game is small enough. */
function solved(run: Run, open: OpenQuestion, { goal }: SideGoal): Weighing | undefined {
  const answer = hidesState(run.procedure)
    ? undefined
    : new Solver(run, goal, open.question.side).solveWithin(open.position, HINT_WORK, open);
  if (!answer?.decision) return undefined;
  const { method, tolerance, value, decision } = answer;
  return { method, ...(tolerance !== undefined && { tolerance }), value, decision };
}

/** Weighs a waiting question, from what its side can see and nothing else. */
export function hintAt(played: Run, position: Position, asked: Asked, options: HintOptions): Hint {
  const { side, question: id, who, picksBefore } = asked;
  const run = played instanceof StrongRun && played.policies.isStrong ? played.imagined() : played;
  const { runs, onProgress } = options;
  checkCanGuess(run, "A hint");
  if (runs !== undefined) checkRuns(runs);
  const sideGoal = goalOf(run, side, { goal: options.goal, side });
  const { goal } = sideGoal;
  const open = { position, picksBefore, question: { side, id, who, options: asked.options }, usual: asked.default };
  const onStage = onProgress && ((_soFar: unknown, share: number): void => void onProgress(share));
  // The game's own seed would let a hint foretell the dice, or leak the seed.
  const settings = { seed: "hint", runs, effort: EFFORT, mostRuns: MOST_RUNS, onStage };
  const { decision, ...weighed } = solved(run, open, sideGoal) ?? weigh(run, open, sideGoal, settings);
  goal.checkField();
  return { goal: goal.text, side, ...weighed, decisions: [decision], warnings: goal.warnings };
}
