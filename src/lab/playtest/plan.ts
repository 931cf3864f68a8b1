/** How much a playtest plays. It counts work, in the unit of search's effort, so that a seed repeats on any machine. */
import { LIMITS, resolveLimits } from "../../engine/definition/limits.js";
import type { RunOptions } from "../../engine/run/run.js";
import { DEFAULT_EFFORT } from "../../engine/search/effort.js";
import type { PlaytestResult } from "./result.js";
import type { Survey } from "./survey.js";

/** For all the games that search plays. */
const SEARCH_WORK = 55_000;
/** For each other way of playing. */
const PLAIN_WORK = 4_000;
/** The solver's operations, for finding what options cost. */
const COSTING_OPERATIONS = 120_000_000;
export const OPERATIONS_FOR_WORK = 4_000;
const MOST_SOLVES = 240;
/** The work of finding one answer in a solution. */
const LOOKING_UP = 0.02;

const MOST_GAMES = 10_000;
const MOST_SEARCHED_GAMES = 1_000;
const FEWEST_GAMES = 6;
/** Effort is given up for games until there are this many, or it has fallen to the least that is of use. */
const WANTED_GAMES = 100;
const LEAST_EFFORT = 5;
const LOOKS_AT_AN_OPTION = 60;
/** What a search takes beyond its effort, in guessing at secrets and setting out, counted in steps. */
const STEPS_TO_BEGIN = 60;
/** With fewer games than this for each option, replaying them would say less than search's own judgement. */
const FEWEST_REPLAYS = 150;

/** A game has stalled once it is this many times as long as the longest of the survey, and has had so many steps. */
const STALL = { plain: { times: 50, steps: 2_000 }, search: { times: 10, steps: 200 } };

export interface Plan {
  readonly strong: PlaytestResult["strong"];
  readonly strongGames: number;
  /** For each seat, against default and against random play. */
  readonly seatGames: number;
  readonly plainGames: number;
  /** The work of one game under strong play, and of one of its decisions. */
  readonly gameWork: number;
  readonly decisionWork: number;
  /** How many options can be costed, by solving or by replaying. */
  readonly costed: number;
  readonly stallSteps: Readonly<Record<keyof typeof STALL, number>>;
}

const within = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(most, Math.floor(value)));

function stallStepsOf({ longest }: Survey, options: RunOptions<never>): Plan["stallSteps"] {
  const { steps: most } = resolveLimits(options.limits);
  const isGiven = most !== LIMITS.steps.default;
  const after = ({ times, steps }: (typeof STALL)["plain"]): number =>
    isGiven ? most : within(steps, times * (longest ?? 0), most);
  return { plain: longest === null ? most : after(STALL.plain), search: after(STALL.search) };
}

export function planOf(survey: Survey, options: RunOptions<never>, runs: number | undefined): Plan {
  const { sides, gameWork, decisions, distinctOptions, solution } = survey;
  const plainGames = within(FEWEST_GAMES, PLAIN_WORK / gameWork, MOST_GAMES);
  const stallSteps = stallStepsOf(survey, options);
  const quick = (games: number): Omit<Plan, "strong" | "costed"> => {
    const each = runs ?? games;
    return { strongGames: each, seatGames: each, plainGames: each, gameWork, decisionWork: 0, stallSteps };
  };
  const byDefault = (because: "no-decisions" | "no-goal" | "no-guess"): Plan => ({
    strong: { policy: null, because },
    costed: 0,
    ...quick(plainGames),
  });
  if (decisions === 0) return byDefault("no-decisions");
  if (!sides.hasGoal) return byDefault("no-goal");
  if (typeof solution === "object") {
    // An option may take two solutions: one without it, and one with nothing else.
    const costed = within(8, COSTING_OPERATIONS / solution.work, MOST_SOLVES) >> 1;
    const games = within(WANTED_GAMES, (2 * PLAIN_WORK) / (gameWork + decisions * LOOKING_UP), MOST_GAMES);
    return { strong: { policy: "best" }, costed, ...quick(games) };
  }
  if (!survey.canSearch) return byDefault("no-guess");

  // The seats together make as many decisions as the main games do: two ways of playing, in half as many games.
  const rounds = sides.ids.length > 1 ? 2 : 1;
  const affordable = SEARCH_WORK / (rounds * decisions);
  const wanted = within(2, (LOOKS_AT_AN_OPTION * (survey.options / decisions) * gameWork) / 2, DEFAULT_EFFORT);
  const effort = options.effort ?? Math.min(wanted, within(LEAST_EFFORT, affordable / WANTED_GAMES, Infinity));
  const decisionWork = effort + STEPS_TO_BEGIN * survey.stepWork;
  const strongWork = gameWork + decisions * decisionWork;
  const withReplays = SEARCH_WORK / (strongWork * (rounds + distinctOptions));
  const replays = withReplays >= FEWEST_REPLAYS;
  const usualGames = within(
    FEWEST_GAMES,
    replays ? withReplays : SEARCH_WORK / (strongWork * rounds),
    MOST_SEARCHED_GAMES,
  );
  const strongGames = runs ?? usualGames;
  return {
    strong: { policy: "search", effort, because: solution },
    strongGames,
    seatGames: Math.ceil(strongGames / rounds),
    plainGames: runs !== undefined && runs <= usualGames ? runs : Math.max(plainGames, strongGames),
    gameWork: strongWork,
    decisionWork,
    costed: replays ? 2 * distinctOptions : 0,
    stallSteps,
  };
}
