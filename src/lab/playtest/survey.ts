/** The first look at a procedure: some quick games, and a try at solving it. All other work is sized from these. */
import { SolverSides } from "../../engine/best/decision.js";
import { Solution } from "../../engine/best/solution.js";
import { isRecord } from "../../engine/definition/json.js";
import { isOutOfReach, LIMITS, resolveLimits } from "../../engine/definition/limits.js";
import { hidesState, type Procedure } from "../../engine/definition/procedure.js";
import { Budget } from "../../engine/odds/budget.js";
import { Run, type RunOptions } from "../../engine/run/run.js";
import { BEFORE_THE_START } from "../../engine/step/position.js";
import { aimsOf, settingsFor, sidesOf, type Aim, type Sides } from "./aims.js";
import { GameTable, playGame, seedOfGame } from "./game.js";
import { guarded, isGamesError } from "./guarded.js";
import { groupingOf } from "./option-groups.js";

/** Work is counted in the unit of search's effort, which is about a millisecond. */
export interface Survey {
  readonly sides: Sides;
  readonly stepWork: number;
  /** These three are means for a game. */
  readonly gameWork: number;
  readonly decisions: number;
  readonly options: number;
  /** How many different options were offered. */
  readonly distinctOptions: number;
  /** In steps; `null` if no game ended. */
  readonly longest: number | null;
  /** The field in which the outcome counts its turns. */
  readonly lengthField?: string;
  /** Each side's value and the operations that solving took, or why the game is not solved. */
  readonly solution:
    { readonly values: readonly number[]; readonly work: number } | "size" | "secrets" | "error" | "name";
  readonly canSearch: boolean;
  readonly warnings: readonly string[];
}

const MOST_GAMES = 200;
const FEWEST_GAMES = 6;
const MOST_STALLS = 20;
const MOST_WORK = 800;
const MOST_STEPS = 10_000;
/** A playtest solves a game many times over, so where a step takes more work than this it tries for less long. */
const QUICK_STEP = 0.005;
const LENGTH_FIELDS = ["turns", "rounds", "exchanges", "turn", "round"];

/** A step takes about as long as its state is to write out. */
const workOfStep = (state: unknown): number => (JSON.stringify(state ?? null).length + 200) / 80_000;
const DECISION_WORK = 0.002;

export const workOf = ({ steps, decisions, state }: GameTable): number =>
  (steps + 1) * workOfStep(state) + decisions * DECISION_WORK;

export interface Solved {
  readonly value: number;
  readonly work: number;
  readonly seesSecrets: boolean;
}

/** What a side's goal comes to under best play. */
export function solveFor(run: Run, { goal, owner }: Aim, limits = run.limits): Solved {
  const [sides, budget] = [new SolverSides(run, owner), new Budget(limits)];
  const solution = new Solution(run, goal, sides, budget);
  const value = solution.valueOf(solution.open(BEFORE_THE_START).root);
  return { value, work: budget.spent, seesSecrets: sides.metSecrets };
}

/** Search refuses a fight that hides part of its state and cannot guess at it. */
export const canSearch = (procedure: Procedure): boolean =>
  !hidesState(procedure) || (procedure.kind === "fight" && procedure.assume !== undefined);

function solutionOf(run: Run, aims: readonly Aim[], stepWork: number): Survey["solution"] {
  const { procedure, limits } = run;
  if (procedure.policies?.best) return "name";
  if (procedure.enumerable === false) return "size";
  if (hidesState(procedure) && canSearch(procedure)) return "secrets";
  const share = limits.work === LIMITS.work.default ? Math.min(1, QUICK_STEP / stepWork) : 1;
  const work = Math.ceil(limits.work * share * share);
  const byOwner = new Map<string, Solved>();
  try {
    for (const aim of aims) {
      if (!byOwner.has(aim.owner)) byOwner.set(aim.owner, solveFor(run, aim, { ...limits, work }));
      if (byOwner.get(aim.owner)!.seesSecrets && canSearch(procedure)) return "secrets";
    }
  } catch (error) {
    if (isOutOfReach(error)) return "size";
    if (isGamesError(error)) return "error";
    throw error;
  }
  const solutions = aims.map(({ owner }) => byOwner.get(owner)!);
  return { values: solutions.map(({ value }) => value), work: Math.max(1, ...solutions.map((each) => each.work)) };
}

export function survey(procedure: Procedure, input: unknown, options: RunOptions<never>, seed: string): Survey {
  const limits = resolveLimits(options.limits);
  const steps = limits.steps === LIMITS.steps.default ? MOST_STEPS : limits.steps;
  const safe = guarded(procedure);
  const runs = ["default", "random"].map(
    (policy) => new Run(safe, input, { ...options, policy, limits: { ...limits, steps } }),
  );
  const noting = { groupOf: groupingOf(procedure, runs[0]!.setup), wants: () => 1 };
  const played: { table: GameTable; outcome: unknown; isStalled: boolean; work: number }[] = [];
  let [work, stalls] = [0, 0];
  while (played.length < FEWEST_GAMES || (played.length < MOST_GAMES && work < MOST_WORK && stalls < MOST_STALLS)) {
    const table = new GameTable(runs[played.length % 2]!, seedOfGame(seed, played.length >> 1), noting);
    const { outcome, fault } = playGame(table);
    const game = { table, outcome, isStalled: fault?.kind === "stall", work: workOf(table) };
    played.push(game);
    if (game.isStalled) stalls++;
    else work += game.work;
  }

  const ended = played.filter(({ outcome }) => outcome !== undefined);
  const outcomes = ended.map(({ outcome }) => outcome);
  const typical = ended.length > 0 ? ended : played;
  const mean = (of: (game: (typeof played)[number]) => number): number =>
    typical.reduce((sum, game) => sum + of(game), 0) / typical.length;
  const asked = [...new Set(played.flatMap(({ table }) => [...table.sidesAsked]))];
  const sides = sidesOf(runs[0]!, options, asked, outcomes);
  const settings = settingsFor(sides, options);
  const run = new Run(safe, input, { ...options, ...settings });
  const aims = aimsOf(run, sides, settings);
  for (const { goal } of aims) {
    for (const outcome of outcomes) goal.score(outcome);
    if (outcomes.length > 0) goal.checkField();
  }
  const stepWork = mean(({ table }) => workOfStep(table.state));
  const isCounted = (field: string): boolean =>
    outcomes.length > 0 && outcomes.every((outcome) => isRecord(outcome) && Number.isInteger(outcome[field]));
  const isSideAsked = options.side === undefined || procedure.sides !== undefined || asked.includes(options.side);
  return {
    sides,
    stepWork,
    gameWork: mean((game) => game.work),
    // A decision that only the games that went wrong came to is still one to be played well.
    decisions: mean(({ table }) => table.decisions) || Number(played.some(({ table }) => table.decisions > 0)),
    options: mean(({ table }) => table.options),
    distinctOptions: new Set(played.flatMap(({ table }) => [...table.offers.keys()])).size,
    longest: ended.length > 0 ? Math.max(...ended.map(({ table }) => table.steps)) : null,
    lengthField: procedure.kind === "fight" ? LENGTH_FIELDS.find(isCounted) : undefined,
    solution: solutionOf(run, aims, stepWork),
    canSearch: canSearch(procedure),
    warnings: [
      ...(options.goal === undefined ? [] : (aims[0]?.goal.warnings ?? [])),
      ...(isSideAsked || asked.length === 0
        ? []
        : [`The side "${options.side}" was never asked anything. Those asked: ${asked.join(", ")}.`]),
    ],
  };
}
