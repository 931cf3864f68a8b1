import type { Decision } from "../best/decision.js";
import type { SideGoal } from "../best/side-goal.js";
import { SandtableError } from "../definition/errors.js";
import { hidesState } from "../definition/procedure.js";
import type { Option } from "../definition/table.js";
import type { Run } from "../run/run.js";
import type { OpenQuestion } from "../step/strategy.js";
import { estimateOf, type Advice } from "./advice.js";
import { DEFAULT_EFFORT, WORK_PER_EFFORT } from "./effort.js";
import { Plan } from "./plan.js";
import { Race, type Entrant } from "./race.js";
import { Rollouts } from "./rollouts.js";
import { decisionOf } from "./standing.js";

export interface WeighOptions {
  readonly effort?: number;
  /** In place of an effort: just so many whole games for each option, played on by the policies. */
  readonly runs?: number;
  /** Stops at so many for each option, though the effort is not spent. */
  readonly mostRuns?: number;
  readonly seed?: string;
  /** Gives every option as many rollouts as the best, where each value matters. */
  readonly even?: boolean;
  /**
   * For play, where only the move matters. The effort is then never passed, though it may leave no option with a value,
   * and an error in a rollout only counts against the option.
   */
  readonly isPlay?: boolean;
  /** Told how things stand, now and then. Give true to stop there, or throw to cancel. */
  readonly onStage?: (soFar: () => Weighing, share: number) => unknown;
}

/** What each option of one question is worth. */
export interface Weighing extends Omit<Advice, "goal" | "side" | "decisions"> {
  readonly decision: Decision;
}

/** The share of the effort that may go to learning a plan. */
const LEARNING = 1 / 2;
/** Where `evaluate` can cut rollouts short, they are cut so that the effort buys about this many. */
const ROLLOUTS_WANTED = 400;
/** With fewer rollouts than this for each option, none can be spared for a plan. */
const RUNS_TO_LEARN = 200;
const FEWEST_RUNS = 4;
const MOST_RUNS = 100_000;
/** In play, a fight that goes on for longer is taken never to end. */
const MOST_STEPS_IN_PLAY = 3_000;

export function checkCanGuess({ procedure }: Run, who: string): void {
  if (!hidesState(procedure) || procedure.kind !== "fight" || procedure.assume) return;
  const message = `${who} would see the secrets of ${procedure.name}. Give the fight an assume function.`;
  throw new SandtableError("unavailable", message);
}

/** Plays one rollout, which shows their cost and any opposing pick, and then learns a plan if there is work to spare. */
function prepare(rollouts: Rollouts, options: readonly Option[], work: number, mostRuns: number): void {
  rollouts.score(0);
  const round = rollouts.work * options.length;
  const spare = Math.min(work, round * mostRuns);
  if (rollouts.rival || spare < round * RUNS_TO_LEARN) return;
  const plan = (rollouts.guide = new Plan(rollouts));
  let isOfUse = false;
  try {
    isOfUse = plan.learn(options, spare * LEARNING);
  } finally {
    if (!isOfUse) rollouts.guide = undefined;
  }
}

/**
 * Estimates what each option of a question is worth to the side that is asked, from what it has seen and nothing else.
 *
 * @param run - One without strong policies, as `StrongRun.imagined` gives.
 */
export function weigh(run: Run, open: OpenQuestion, goal: SideGoal, given: WeighOptions = {}): Weighing {
  const { effort = DEFAULT_EFFORT, runs, mostRuns = MOST_RUNS, seed = "search", isPlay = false, onStage } = given;
  const { question, usual } = open;
  const options = question.options.includes(usual) ? question.options : [...question.options, usual];
  const work = effort * WORK_PER_EFFORT;
  const rollouts = new Rollouts(run, open, goal, {
    seed,
    horizon: runs ? undefined : work / ROLLOUTS_WANTED,
    breaksStalemates: !runs,
    mostSteps: isPlay ? MOST_STEPS_IN_PLAY : undefined,
  });
  rollouts.mostWork = isPlay ? work : Infinity;
  try {
    prepare(rollouts, options, work, runs ? 0 : mostRuns);
  } catch (error) {
    // In play, the race deals with whatever went wrong.
    if (!isPlay) throw error;
  }
  const replies = rollouts.rival?.options.map((_, at) => at) ?? [undefined];
  const entrants = [usual, ...options.filter((option) => option !== usual)].flatMap((option) =>
    replies.map((reply): Entrant => ({ option, reply, scores: [] })),
  );
  const race = new Race(rollouts, entrants, {
    mostWork: runs ? Infinity : work,
    fewestRuns: runs ?? (isPlay ? 0 : FEWEST_RUNS),
    mostRuns: runs ?? mostRuns,
    even: given.even === true || runs !== undefined || rollouts.rival !== undefined,
    forgiving: isPlay,
  });
  function standing(): Weighing {
    const decision = decisionOf(race, rollouts, options, isPlay);
    const cut = rollouts.cutShort && { cutShort: true };
    return { method: "estimated", ...estimateOf(decision), runs: race.runs, ...cut, decision };
  }
  race.run(onStage && ((share) => onStage(standing, share)));
  return standing();
}
