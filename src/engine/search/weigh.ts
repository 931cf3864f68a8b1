import { headingOf, ranked, type Decision, type OptionValue } from "../best/decision.js";
import type { Goal } from "../best/goal.js";
import { against, solveMatrix } from "../best/matrix-game.js";
import type { SideGoal } from "../best/side-goal.js";
import { Solver } from "../best/solver.js";
import { SandtableError } from "../definition/errors.js";
import { hidesState } from "../definition/procedure.js";
import type { Option } from "../definition/table.js";
import { chanceInterval, meanInterval, type Interval } from "../run/intervals.js";
import type { Run } from "../run/run.js";
import type { OpenQuestion } from "../step/strategy.js";
import { estimateOf, type Advice } from "./advice.js";
import { DEFAULT_EFFORT, WORK_PER_EFFORT } from "./effort.js";
import { Plan } from "./plan.js";
import { leadOver, meanOf, Race, type Entrant } from "./race.js";
import { OUT_OF_WORK, Rollouts } from "./rollouts.js";

export interface WeighOptions {
  readonly effort?: number;
  /** In place of an effort: just so many whole games for each option, played on by the policies. */
  readonly runs?: number;
  /** Stops at so many for each option, though the effort is not spent. */
  readonly mostRuns?: number;
  readonly seed?: string;
  /** False turns exact solving off. */
  readonly solves?: boolean;
  /** Gives every option as many rollouts as the best, where each value matters. */
  readonly even?: boolean;
  /**
   * For play, where only the move matters. The effort is then never passed, though it may leave no option with a value,
   * and an error in a rollout only counts against the option.
   */
  readonly isPlay?: boolean;
  /** Told how things stand, now and then. Give true to stop there, or throw to cancel. */
  readonly onStage?: (soFar: () => Weighing, share: number) => boolean | void;
}

/** What each option of one question is worth. */
export interface Weighing extends Omit<Advice, "goal" | "side" | "decisions"> {
  readonly decision: Decision;
}

/** The shares of the effort that go to trying to solve, and to learning a plan. */
const SOLVING = 1 / 4;
const LEARNING = 1 / 2;
/** The solver's operations that take as long as one unit of effort. */
const OPERATIONS_PER_EFFORT = 40_000;
/** Where `evaluate` can cut rollouts short, they are cut so that the effort buys about this many. */
const ROLLOUTS_WANTED = 400;
/** With fewer rollouts than this for each option, none can be spared for a plan. */
const RUNS_TO_LEARN = 200;
const FEWEST_RUNS = 4;
const MOST_RUNS = 100_000;
/** In play, a fight that goes on for longer is taken never to end. */
const MOST_STEPS_IN_PLAY = 5_000;

export function checkCanGuess({ procedure }: Run, who: string): void {
  if (!hidesState(procedure) || procedure.kind !== "fight" || procedure.assume) return;
  const message = `${who} would see the secrets of ${procedure.name}. Give the fight an assume function.`;
  throw new SandtableError("unavailable", message);
}

/** What has been solved for a goal lasts as long as the goal is kept. */
const solvers = new WeakMap<Goal, Solver>();

/** Exact values, where there are no secrets and the rest of the game is within so many operations. */
export function solved(
  run: Run,
  open: OpenQuestion,
  sideGoal: SideGoal & { readonly owner?: string },
  work: number,
): Weighing | undefined {
  const { goal, wants, owner = wants === goal.direction ? open.question.side : undefined } = sideGoal;
  if (hidesState(run.procedure) || owner === undefined) return undefined;
  if (!solvers.has(goal)) solvers.set(goal, new Solver(run, goal, owner));
  const { decision, mix: _, ...whole } = solvers.get(goal)!.solveWithin(open.position, Math.ceil(work), open) ?? {};
  return decision && ({ ...whole, decision } as Weighing);
}

export function intervalOf(scores: readonly number[], isChance: boolean): Interval {
  if (isChance && scores.every((score) => score === 0 || score === 1))
    return chanceInterval(scores.filter(Boolean).length, scores.length);
  const tally = scores.map((score) => [score, 1] as const);
  if (!isChance) return meanInterval(tally);
  const { low, high } = meanInterval(tally);
  return { low: Math.max(0, low), high: Math.min(1, high) };
}

/** An entrant that was dropped early is measured against the winner, so that its own luck cannot put it ahead. */
function valueOf(entrant: Entrant, winner: Entrant, isChance: boolean): OptionValue {
  const isDropped = entrant.scores.length < winner.scores.length;
  const mean = isDropped ? meanOf(winner) + leadOver(entrant, winner).mean : meanOf(entrant);
  const value = isChance ? Math.min(1, Math.max(0, mean)) : mean;
  const { low, high } = intervalOf(entrant.scores, isChance);
  return { option: entrant.option, value, low: Math.min(low, value), high: Math.max(high, value) };
}

/** For a secret pick: the mix that does best against the other side's best mix, and each option's value against that. */
function mixedValues(
  options: readonly Option[],
  entrants: readonly Entrant[],
  { goal, wants }: SideGoal,
): OptionValue[] {
  const cells = options.map((option) =>
    entrants.filter((each) => each.option === option).map((each) => valueOf(each, each, goal.isChance)),
  );
  const { rows, columns } = solveMatrix(cells.map((row) => row.map(({ value }) => wants * value)));
  return cells.map((row, at) => {
    const [value, low, high] = (["value", "low", "high"] as const).map((part) =>
      against(
        row.map((cell) => cell[part]!),
        columns,
      ),
    );
    return { option: options[at]!, value: value!, weight: rows[at]!, low, high };
  });
}

function standingOf(
  race: Race,
  rollouts: Rollouts,
  { question, usual }: OpenQuestion,
  options: readonly Option[],
): Weighing {
  const { runs, entrants, winner } = race;
  const { goal, wants } = rollouts.goal;
  const heading = headingOf(question);
  if (runs === 0) return { method: "estimated", value: NaN, runs, decision: { ...heading, best: usual, options: [] } };
  const values = rollouts.rival
    ? mixedValues(options, entrants, rollouts.goal)
    : options.map((option) =>
        valueOf(
          entrants.find((each) => each.option === option)!,
          winner,
          goal.isChance,
        ),
      );
  const inOrder = ranked(values, wants);
  const decision = { ...heading, best: rollouts.rival ? inOrder[0]!.option : winner.option, options: inOrder };
  return { method: "estimated", ...estimateOf(decision), runs, ...(rollouts.cutShort && { cutShort: true }), decision };
}

/** Plays one rollout, which shows their cost and any opposing pick, and then learns a plan if there is work to spare. */
function prepare(rollouts: Rollouts, options: readonly Option[], work: number, mostRuns: number): void {
  rollouts.score(0);
  const round = rollouts.work * options.length;
  const spare = Math.min(work, round * mostRuns);
  if (rollouts.rival || spare < round * RUNS_TO_LEARN) return;
  const plan = (rollouts.guide = new Plan(rollouts));
  try {
    plan.learn(options, spare * LEARNING);
  } finally {
    if (!plan.differs) rollouts.guide = undefined;
  }
}

/**
 * What each option of a question is worth to the side that is asked, from what it has seen and nothing else. It is exact
 * where the effort allows, and otherwise comes from rollouts.
 *
 * @param run - One without strong policies, as `StrongRun.imagined` gives.
 */
export function weigh(run: Run, open: OpenQuestion, goal: SideGoal, given: WeighOptions = {}): Weighing {
  const { effort = DEFAULT_EFFORT, runs, mostRuns = MOST_RUNS, seed = "search", isPlay = false, onStage } = given;
  const { question, usual } = open;
  const options = question.options.includes(usual) ? question.options : [...question.options, usual];
  const maySolve = given.solves !== false && !hidesState(run.procedure) && run.procedure.enumerable !== false;
  const exact = maySolve ? solved(run, open, goal, effort * SOLVING * OPERATIONS_PER_EFFORT) : undefined;
  if (exact) return exact;

  const work = effort * WORK_PER_EFFORT * (maySolve ? 1 - SOLVING : 1);
  const rollouts = new Rollouts(run, open, goal, {
    seed,
    horizon: runs ? undefined : work / ROLLOUTS_WANTED,
    mostSteps: isPlay ? MOST_STEPS_IN_PLAY : undefined,
  });
  rollouts.mostWork = isPlay ? work : Infinity;
  try {
    prepare(rollouts, options, work, runs ? 0 : mostRuns);
  } catch (error) {
    // In play, the race deals with whatever went wrong.
    if (!isPlay && error !== OUT_OF_WORK) throw error;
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
  const standing = (): Weighing => standingOf(race, rollouts, open, options);
  race.run(onStage && ((share) => onStage(standing, share)));
  return standing();
}
