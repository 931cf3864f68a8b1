import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { chanceInterval } from "../../dist/engine/run/intervals.js";
import { inProject } from "../measure.js";

const CORES = Number(process.env.STRENGTH_CORES ?? availableParallelism());

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function drawFrom(mix, random) {
  let left = mix.length === 1 ? 0 : random.below(mix.reduce((total, [, weight]) => total + weight, 0));
  return mix.find(([, weight]) => (left -= weight) < 0)[0];
}

/** Runs a script once on each core, each time with its share of the games, and gives what each printed. */
export function onEveryCore(script, job) {
  const runOne = async (_, core) => {
    const args = [inProject(script), JSON.stringify(job), String(core), String(CORES)];
    return JSON.parse((await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 28 })).stdout);
  };
  return Promise.all(Array.from({ length: CORES }, runOne));
}

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A mean with its 95% interval, by Student's t, nearly. */
export function meanOf(numbers) {
  const count = numbers.length;
  const mean = sum(numbers) / count;
  const error = Math.sqrt(sum(numbers.map((each) => (each - mean) ** 2)) / (count - 1) / count);
  const margin = (1.96 + 2.6 / (count - 1)) * error;
  return { mean, low: mean - margin, high: mean + margin };
}

/** The same, but exact where every number is 0 or 1. */
export function scoreOf(numbers) {
  if (!numbers.every((each) => each === 0 || each === 1)) return meanOf(numbers);
  return { mean: sum(numbers) / numbers.length, ...chanceInterval(sum(numbers), numbers.length) };
}

/** The difference of two independent estimates, with Newcombe's interval. */
function differenceOf(ours, theirs) {
  const mean = ours.mean - theirs.mean;
  return {
    mean,
    low: mean - Math.hypot(ours.mean - ours.low, theirs.high - theirs.mean),
    high: mean + Math.hypot(ours.high - ours.mean, theirs.mean - theirs.low),
  };
}

/**
 * Plays search in one seat against the default, and the default against itself.
 *
 * A match is {procedure, example or input, side, effort, games, seed}, and may give `goal`, the others' `policy`,
 * `defaultGames`, `checks` and `measures`, which are goals to score each game by. For each measure it gives:
 * - `search` and `usual`: the mean score of each, and `counted`, their difference.
 * - `summed`: the same difference, found another way. Wherever search leaves the default, `checks` fresh pairs of
 *   rollouts measure what that gains if the default plays on. A game's gains add up to the whole difference on average
 *   (Kakade and Langford, 2002), and leave out much of the luck of the dice.
 */
export async function playMatch(given) {
  const match = { defaultGames: 2_000, checks: 16, measures: [`winner=${given.side}`], ...given };
  const parts = await onEveryCore("bench/strength/games.js", match);
  const [games, usual] = [parts.flatMap((part) => part.games), parts.flatMap((part) => part.usual)];
  const [seconds, decisions] = ["seconds", "decisions"].map((field) => sum(games.map((game) => game[field])));
  const results = match.measures.map((_, at) => {
    const scores = {
      search: scoreOf(games.map(({ scores }) => scores[at])),
      usual: scoreOf(usual.map((each) => each[at])),
    };
    const summed = match.checks > 0 ? meanOf(games.map(({ gains }) => gains[at])) : undefined;
    return { ...scores, counted: differenceOf(scores.search, scores.usual), summed };
  });
  return { results, games: games.length, secondsADecision: seconds / decisions, secondsAGame: seconds / games.length };
}

const fixed = (number, scale, digits) => (number * scale).toFixed(digits).replace("-", "−");
export const inPercent = ({ mean, low, high }) =>
  `${fixed(mean, 100, 0)}% (${fixed(low, 100, 0)} to ${fixed(high, 100, 0)})`;
export const inPoints = ({ mean, low, high }, digits = 0) =>
  `${fixed(mean, 100, digits)} points (${fixed(low, 100, digits)} to ${fixed(high, 100, digits)})`;
export const inUnits = ({ mean, low, high }) => `${fixed(mean, 1, 2)} (${fixed(low, 1, 2)} to ${fixed(high, 1, 2)})`;
