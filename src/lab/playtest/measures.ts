import { chanceInterval, meanInterval, spreadOf } from "../../engine/run/intervals.js";
import { sum } from "../../engine/run/sum.js";
import { differenceInterval } from "../difference.js";
import type { Measured } from "./result.js";

export function measured(values: readonly number[], isChance: boolean, spread?: number): Measured {
  const [total, games] = [sum(values), values.length];
  const interval = isChance
    ? chanceInterval(total, games)
    : meanInterval(
        values.map((value) => [value, 1]),
        spread,
      );
  return { mean: total / games, ...interval };
}

/** How much better for a side the first games are than the second, on the same dice. `wants` is 1 or -1. */
export function pairedGain(
  first: readonly number[],
  second: readonly number[],
  wants: number,
  isChance: boolean,
): Measured {
  const games = Math.min(first.length, second.length);
  const gains = first.slice(0, games).map((value, game) => wants * (value - second[game]!) + 0);
  if (!isChance) return measured(gains, false, spreadOf(first.concat(second)));
  const [gained, lost] = [gains.filter((gain) => gain > 0).length, gains.filter((gain) => gain < 0).length];
  return { mean: (gained - lost) / games, ...differenceInterval(gained, lost, games) };
}

/** For each value: the share of `among` that it is above, less the share that it is below. */
function standings(values: readonly number[], among: readonly number[]): number[] {
  const sorted = among.toSorted((a, b) => a - b);
  const countWhile = (holds: (other: number) => boolean): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(sorted[middle]!)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return values.map(
    (value) => (countWhile((other) => other < value) + countWhile((other) => other <= value)) / sorted.length - 1,
  );
}

/** One seat's games under strong and under random play, with higher values better for it. */
export interface SeatGames {
  readonly strong: readonly number[];
  readonly random: readonly number[];
}

/**
 * The chance that a game played strongly goes better than one played at random, less the chance that it goes worse
 * (Cliff's delta). The seats are summed, and scaled so that a strong player who wins from every seat makes it 1.
 */
export function skillOf(seats: readonly SeatGames[]): Measured {
  const games = Math.min(...seats.flatMap(({ strong, random }) => [strong.length, random.length]));
  const scale = Math.max(1, seats.length - 1);
  // Each game's part in the whole, from whose spread the interval comes.
  const parts = new Array<number>(games).fill(0);
  for (const seat of seats) {
    const [strong, random] = [seat.strong.slice(0, games), seat.random.slice(0, games)];
    const [ahead, behind] = [standings(strong, random), standings(random, strong)];
    const delta = sum(ahead) / games;
    for (let game = 0; game < games; game++) parts[game]! += (ahead[game]! - behind[game]! - delta) / scale;
  }
  const { mean, low, high } = measured(parts, false, 1);
  const bounded = (value: number): number => Math.max(-1, Math.min(1, Number(value.toFixed(12)) + 0));
  return { mean: bounded(mean), low: bounded(low), high: bounded(high) };
}
