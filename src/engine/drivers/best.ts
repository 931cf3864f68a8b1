import type { Face } from "../definition/die.js";
import { answerAt, beforePicks } from "../best/answer.js";
import { SolverSides } from "../best/decision.js";
import { adviceFrom, type Solved } from "../best/exact.js";
import type { Goal } from "../best/goal.js";
import { goalNamed, goalOf } from "../best/side-goal.js";
import { Solution } from "../best/solution.js";
import { SandtableError, unknownName } from "../definition/errors.js";
import type { Json } from "../definition/json.js";
import { isOutOfReach, checkRuns } from "../definition/limits.js";
import { hidesState, type InputOf, type OutcomeOf, type Procedure, type ViewOf } from "../definition/procedure.js";
import { Budget, type Progress } from "../odds/budget.js";
import { explained } from "../odds/refusal.js";
import { traced } from "../odds/refusal-trace.js";
import { seedOrFresh, streamsOf } from "../run/random.js";
import { checkOptionNames, type Report, type Run, type RunOptions } from "../run/run.js";
import type { Checked } from "../run/spelling.js";
import type { GoalFunction } from "../run/strong-settings.js";
import { badDice } from "../step/faces.js";
import { diceMove, programsMove } from "../step/moves.js";
import { BEFORE_THE_START, type Position } from "../step/position.js";
import { NO_MOVES, playOn, type Mover } from "../step/step.js";
import { openQuestionOf } from "../step/strategy.js";
import type { Advice } from "../search/advice.js";
import { estimate, estimateAt } from "../search/estimate.js";
import { StrongRun } from "../search/strong-run.js";
import { checkCanGuess } from "../search/weigh.js";
import { checkAllUsed, takeFaces } from "./roll.js";

/** What `best` takes. */
export interface BestOptions<View = unknown> extends RunOptions<View> {
  /** One of the procedure's names for a goal, a condition, `max:SUM` or `min:SUM`. */
  readonly goal: string;
  /** Who plays for the goal, against all others. The default is the first side asked. */
  readonly side?: string;
  /** The faces rolled so far, in order, from the start. The answer is for the position that they lead to. */
  readonly dice?: readonly Face[];
  /** Refuses a job that is out of reach, where it would otherwise estimate. It gives each option's fraction too. */
  readonly exact?: boolean;
  /** The seed of the rollouts, where exact is out of reach. */
  readonly seed?: string | number;
  /** The rollouts of each option, where exact is out of reach. */
  readonly runs?: number;
  /** Told a share from 0 to 1. Throw from it to cancel. */
  readonly onProgress?: Progress;
}

/** The same, where the goal may be a function of the outcome. */
export interface AnyGoalOptions<View = unknown, Outcome = never> extends Omit<BestOptions<View>, "goal"> {
  readonly goal: string | GoalFunction<Outcome>;
}

/** Best play from one position of a procedure. */
export interface BestResult extends Omit<Report, "goal" | "side">, Advice {}

export const PEEKING = "This game has secrets, and these values assume that every side can see them.";

/** What a session's `best` takes. */
export type BestHereOptions<Outcome = never> = Partial<
  Pick<
    AnyGoalOptions<unknown, Outcome>,
    "goal" | "side" | "exact" | "seed" | "runs" | "effort" | "limits" | "onProgress"
  >
>;

type Findings = Omit<Advice, "goal" | "side">;

function checkSettings({ procedure, setup }: Run, { side, runs }: BestHereOptions): void {
  if (runs !== undefined) checkRuns(runs);
  const sides = procedure.sides?.(setup);
  if (side !== undefined && sides && !sides.includes(side)) throw unknownName("side", side, sides, { path: "side" });
}

function reportOf(run: Run, goal: Goal, sides: SolverSides, findings: Findings, peeks = false): BestResult {
  goal.checkField();
  return run.report(
    { goal: goal.text, side: sides.side ?? null, ...findings },
    findings.method === "estimated" ? "runs" : "everyPath",
    [...goal.warnings, ...sides.warnings, ...(peeks ? [PEEKING] : [])],
  );
}

/** Gives `undefined` where the rest of the game is out of reach, unless `exact` forbids an estimate. */
function trySolving(
  run: Run,
  goal: Goal,
  sides: SolverSides,
  from: Position,
  { exact, onProgress }: BestHereOptions,
  withFractions = exact,
): { solved: Solved; solution: Solution } | undefined {
  let solution: Solution | undefined;
  try {
    solution = new Solution(run, goal, sides, new Budget(run.limits, onProgress));
    return { solved: adviceFrom(solution, from, withFractions ? "fractions" : "places"), solution };
  } catch (error) {
    if (!isOutOfReach(error)) throw error;
    if (!exact) return undefined;
    if (solution && run.procedure.kind === "fight" && solution.graph.nodes > 0) traced(error, () => solution!.piece);
    throw explained(error as SandtableError);
  }
}

/** Plays the given dice from the start. A question that comes before the last of them must be a settled one. */
function positionOfDice(run: Run, sides: SolverSides, dice: readonly Face[], seed: string): Position {
  if (!Array.isArray(dice)) throw badDice("Give the dice as a list of faces, such as [5, 2].");
  const policy = streamsOf(seed, "policy")(0);
  let used = 0;
  const mover: Mover = (need) => {
    if (used === dice.length) return undefined;
    if (need.kind === "dice") {
      const faces = takeFaces(dice, used, need);
      used += faces.length;
      return diceMove(need, faces, "player");
    }
    if (!sides.isOpen(need.side, need.id, need.options, need.ask)) return programsMove(need, policy);
    const spare = dice.slice(used, used + 10).join(", ");
    const cure = `Leave out ${spare}, or settle that with --choose, or play on and ask best of the save.`;
    const when = used === 0 ? "before any is rolled" : `after ${used} of them`;
    throw badDice(`Too many dice: ${run.sideName(need.side)} must choose ${need.id} ${when}. ${cure}`);
  };
  const { position, next } = playOn(run, BEFORE_THE_START, mover, policy);
  checkAllUsed(dice, used);
  return next.kind === "pick" ? beforePicks(position, next.picksBefore) : position;
}

/**
 * What each option of the next decision is worth: exactly where the states can be listed, else by rollouts.
 *
 * @param procedure - The check or fight.
 * @param input - Its input, which is checked against its schema.
 * @param options - The goal, who plays for it, any dice already rolled, and what every driver takes.
 */
export function best<P extends Procedure, const Given = unknown>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<BestOptions<ViewOf<P>>, Given, P>,
): BestResult;
/**
 * The same, for a goal that is a function of the outcome.
 *
 * @param procedure - The check or fight.
 * @param input - Its input.
 * @param options - As above, with the function as `goal`.
 */
export function best<P extends Procedure, const Given = unknown>(
  procedure: P,
  input: InputOf<P>,
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- The first signature stays as released.
  options: Checked<AnyGoalOptions<ViewOf<P>, OutcomeOf<P>>, Given, P>,
): BestResult;
export function best(procedure: Procedure, input: unknown, options: AnyGoalOptions<never>): BestResult {
  return bestFromTheStart(procedure, input, options);
}

/** `best`, which can be asked for each option's fraction and still estimate where it must. */
export function bestFromTheStart(
  procedure: Procedure,
  input: unknown,
  options: AnyGoalOptions<never>,
  withFractions?: boolean,
): BestResult {
  checkOptionNames(options ?? {}, ["dice", "exact", "seed", "runs", "onProgress"]);
  const run = new StrongRun(procedure, input, options);
  const goal = goalNamed(run, options?.side, options?.goal);
  checkSettings(run, options as BestHereOptions);
  const { side, dice, runs, effort, onProgress } = options;
  const sides = new SolverSides(run, side);
  const from = dice === undefined ? BEFORE_THE_START : positionOfDice(run, sides, dice, String(options.seed ?? ""));
  const fromTheStart = (findings: Findings): Findings => ({
    ...findings,
    decisions: findings.decisions.map((each) =>
      dice && each.after ? { ...each, after: [...dice, ...each.after] } : each,
    ),
  });
  const { solved } = trySolving(run, goal, sides, from, options as BestHereOptions, withFractions) ?? {};
  const sawSecrets = sides.metSecrets || from.moves.some(({ secret }) => secret !== undefined);
  if (solved) return reportOf(run, goal, sides, fromTheStart(solved), sawSecrets || hidesState(procedure));
  const seed = seedOrFresh(options.seed);
  const estimated = { seed, ...estimate(run, from, goal, sides, { seed, runs, effort, onProgress }) };
  const peeks = hidesState(procedure) && procedure.kind === "fight" && !procedure.assume;
  return reportOf(run, goal, sides, fromTheStart(estimated), peeks);
}

/** The same for a game in progress, from what the side that is asked has seen and nothing else. */
export function bestAt(run: Run, { state, moves }: Position, options: BestHereOptions): BestResult {
  checkSettings(run, options);
  const { position, next } = playOn(run, { state, moves }, NO_MOVES);
  if (next.kind === "end") throw new SandtableError("unavailable", "The game is over, so there is nothing to decide.");
  const open = next.kind === "dice" ? undefined : openQuestionOf(position, next);
  const side = options.side ?? open?.question.side ?? (options.goal ? undefined : run.procedure.sides?.(run.setup)[0]);
  const goal = side === undefined ? goalNamed(run, side, options.goal!) : goalOf(run, side, { ...options, side }).goal;
  const sides = new SolverSides(run, side);
  const hasSecrets = hidesState(run.procedure) || moves.some(({ secret }) => secret !== undefined);
  const exact = !hasSecrets && trySolving(run, goal, sides, beforePicks(position, open?.picksBefore), options);
  if (exact && !sides.metSecrets) {
    const { solved, solution } = exact;
    const { decision } = open && next.kind === "pick" ? answerAt(solution, position, open) : {};
    if (!decision) return reportOf(run, goal, sides, solved);
    // A pick follows from its side's earlier ones, and the other sides' are not asked about.
    const { position: name } = solved.decisions[0]!;
    const place = { ...(state !== undefined && { state: state as Json }), ...(name && { position: name }) };
    return reportOf(run, goal, sides, { ...solved, decisions: [{ ...place, ...decision }] });
  }
  if (options.exact || (hasSecrets && !open)) {
    const cure = options.exact ? "Leave out --exact for an estimate." : "Play on to a question, and ask again.";
    throw new SandtableError("unavailable", `That would need a look at the secrets of ${run.procedure.name}. ${cure}`);
  }
  checkCanGuess(run, "Best play");
  const plan = { ...options, seed: seedOrFresh(options.seed) };
  const estimated = open ? estimateAt(run, open, goal, sides, plan) : estimate(run, position, goal, sides, plan);
  return reportOf(run, goal, sides, { seed: plan.seed, ...estimated });
}
