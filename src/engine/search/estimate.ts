import type { SolverSides } from "../best/decision.js";
import type { Goal } from "../best/goal.js";
import type { Progress } from "../odds/budget.js";
import type { Run } from "../run/run.js";
import type { Position } from "../step/position.js";
import type { OpenQuestion } from "../step/strategy.js";
import type { Advice } from "./advice.js";
import { WORK_PER_EFFORT } from "./effort.js";
import { sampleOpening } from "./opening.js";
import { meanOf, Race, type Entrant } from "./race.js";
import { Rollouts } from "./rollouts.js";
import { intervalOf } from "./standing.js";
import { weigh } from "./weigh.js";

export interface EstimateOptions {
  readonly seed: string;
  /** For each option. Without it, as many as fit the effort. */
  readonly runs?: number;
  readonly effort?: number;
  readonly onProgress?: Progress;
}

const EFFORT = 5_000;
const RUNS = { fewest: 4, most: 10_000 };

/** What a position is worth when everyone plays by their policy. */
function asPlayed(
  run: Run,
  position: Position,
  goal: Goal,
  { seed, runs, effort = EFFORT, onProgress }: EstimateOptions,
): Pick<Advice, "value" | "low" | "high" | "runs"> {
  const rollouts = new Rollouts(run, { position }, { goal, wants: goal.direction, isOwn: false }, { seed });
  const entrant: Entrant = { option: "", reply: undefined, scores: [] };
  new Race(rollouts, [entrant], {
    mostWork: runs ? Infinity : (effort * WORK_PER_EFFORT) / 4,
    fewestRuns: runs ?? RUNS.fewest,
    mostRuns: runs ?? RUNS.most,
    even: true,
    forgiving: false,
  }).run(onProgress && ((share) => void onProgress(share)));
  return { value: meanOf(entrant), ...intervalOf(entrant.scores, goal.isChance), runs: entrant.scores.length };
}

/** What each option of a waiting question is worth, from what its side has seen. */
export function estimateAt(
  run: Run,
  open: OpenQuestion,
  goal: Goal,
  sides: SolverSides,
  options: EstimateOptions,
): Omit<Advice, "goal" | "side"> {
  const { seed, runs, effort = EFFORT, onProgress } = options;
  const wants = (open.question.side === sides.side) === (goal.direction === 1) ? 1 : -1;
  const onStage = onProgress && ((_soFar: unknown, share: number): void => void onProgress(share));
  const settings = { seed, runs, effort, mostRuns: RUNS.most, even: true, onStage };
  const { decision, ...weighed } = weigh(run, open, { goal, wants, isOwn: false }, settings);
  return { ...weighed, decisions: [decision] };
}

/** What `best` gives where it cannot solve: a position's value, and one decision that can come first from there. */
export function estimate(
  run: Run,
  from: Position,
  goal: Goal,
  sides: SolverSides,
  options: EstimateOptions,
): Omit<Advice, "goal" | "side"> {
  const opening = sampleOpening(run, from, sides, options.seed);
  if (!opening) return { method: "estimated", ...asPlayed(run, from, goal, options), decisions: [] };
  const { open, after } = opening;
  const { decisions, ...weighed } = estimateAt(run, open, goal, sides, options);
  // After dice, the decision is only one of those that can come first, and says little of the whole.
  const whole = after.length === 0 ? {} : asPlayed(run, from, goal, options);
  return { ...weighed, ...whole, runs: weighed.runs, decisions: [{ ...decisions[0]!, after }] };
}
