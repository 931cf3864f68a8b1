import { gcd, lowestTerms, parseRatio } from "../definition/fractions.js";

/**
 * The odds code is written once over weights, which are floats or BigInts.
 * A chance is a weight over a total; in floats every total is 1.
 */
export interface Arithmetic<W> {
  readonly zero: W;
  readonly one: W;
  /** What one weight counts for against the limits on memory and work. */
  readonly cost: number;
  /** What a weight over this total counts for against memory beyond `cost`, for its digits. */
  digits(total: W): number;
  add(a: W, b: W): W;
  multiply(a: W, b: W): W;
  /** Exact for BigInts only where `shortfall` is one. */
  divide(a: W, b: W): W;
  /** What `amount` must be multiplied by before `divisor` divides it. */
  shortfall(amount: W, divisor: W): W;
  /** The total of some chances' weights. Floats that come to 1 but for rounding come to 1. */
  total(weights: readonly W[]): W;
  /** What can be divided out of a set of weights to keep them small. */
  commonFactor(weights: Iterable<W>): W;
  /** The chances of things whose odds are these whole numbers. */
  shares(odds: readonly number[]): { weights: W[]; total: W };
  /** The weight of a face that is on `copies` of a die's sides. */
  face(copies: number, sides: number): W;
  /** The total of all the ways that some dice can fall. */
  ways(count: number, sides: Weight): W;
  /** The weight of 0, 1, … `count` dice showing one of `hits` faces, when each shows one of `faces`. */
  binomial(count: number, hits: Weight, faces: Weight): readonly W[];
  /** The total of all the hands of `count` that some cards can give. */
  hands(count: number, cards: number): W;
  /** The weight of 0, 1, … of the `hits` among some cards being in a hand of `count`, up to the most that can be. */
  hypergeometric(count: number, hits: number, cards: number): readonly W[];
}

/** How many of a die's sides show a face, or a weight in the arithmetic at hand. */
export type Weight = number | bigint;

const ONE_WORD = 2n ** 64n;

/** The ways to choose 0, 1, … `most` of some things, where each that is chosen has `each` ways of its own. */
function choices(things: number, most: number, each = 1n): bigint[] {
  const row = [1n];
  for (let k = 1; k <= most; k++) row.push((row[k - 1]! * BigInt(things - k + 1) * each) / BigInt(k));
  return row;
}

export const FRACTIONS: Arithmetic<bigint> = {
  zero: 0n,
  one: 1n,
  cost: 2,
  digits: (total) => (total < ONE_WORD ? 0 : total.toString(16).length >> 4),
  add: (a, b) => a + b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  shortfall: (amount, divisor) => divisor / gcd(divisor, amount % divisor),
  total: (weights) => weights.reduce((a, b) => a + b, 0n),
  commonFactor(weights) {
    let factor = 0n;
    for (const weight of weights) if ((factor = gcd(weight, factor)) === 1n) break;
    return factor || 1n;
  },
  shares(odds) {
    const weights = odds.map(BigInt);
    return { weights, total: FRACTIONS.total(weights) };
  },
  face: (copies) => BigInt(copies),
  ways: (count, sides) => BigInt(sides) ** BigInt(count),
  binomial: (count, hits) => choices(count, count, BigInt(hits)),
  hands: (count, cards) => choices(cards, count)[count]!,
  hypergeometric: (count, hits) => choices(hits, Math.min(count, hits)),
};

export const FLOATS: Arithmetic<number> = {
  zero: 0,
  one: 1,
  cost: 1,
  digits: () => 0,
  add: (a, b) => a + b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  shortfall: () => 1,
  total(weights) {
    const sum = weights.reduce((a, b) => a + b, 0);
    return Math.abs(sum - 1) < 1e-14 ? 1 : sum;
  },
  commonFactor(weights) {
    let sum = 0;
    for (const weight of weights) sum += weight;
    return sum || 1;
  },
  shares(odds) {
    const total = odds.reduce((a, b) => a + b);
    return { weights: odds.map((each) => each / total), total: 1 };
  },
  face: (copies, sides) => copies / sides,
  ways: () => 1,
  // Built outward from the mode, where a power of the chance could underflow.
  binomial(count, hits: number, faces: number) {
    const row = new Array<number>(count + 1).fill(0);
    const mode = Math.min(count, Math.floor(((count + 1) * hits) / faces));
    const misses = faces - hits;
    row[mode] = 1;
    for (let k = mode + 1; k <= count; k++) row[k] = (row[k - 1]! * (count - k + 1) * hits) / (k * misses);
    for (let k = mode - 1; k >= 0; k--) row[k] = (row[k + 1]! * (k + 1) * misses) / ((count - k) * hits);
    const sum = this.commonFactor(row);
    return row.map((weight) => weight / sum);
  },
  hands: () => 1,
  hypergeometric(count, hits, cards) {
    const row = new Array<number>(Math.min(count, hits) + 1).fill(0);
    const mode = Math.floor(((count + 1) * (hits + 1)) / (cards + 2));
    const spare = cards - hits - count;
    row[mode] = 1;
    for (let k = mode + 1; k < row.length; k++) {
      row[k] = (row[k - 1]! * (count - k + 1) * (hits - k + 1)) / (k * (spare + k));
    }
    for (let k = mode - 1; k >= Math.max(0, -spare); k--) {
      row[k] = (row[k + 1]! * (k + 1) * (spare + k + 1)) / ((count - k) * (hits - k));
    }
    const sum = this.commonFactor(row);
    return row.map((weight) => weight / sum);
  },
};

/** A float chance over more ways than this no longer tells how many of them it is. */
export const MOST_WAYS = 2 ** 40;

/** The least common multiple of two counts of ways, or infinity once it is too large to be of use. */
export function commonWays(first: number, second: number): number {
  if (first === second || second === 1) return first;
  if (first > MOST_WAYS || second > MOST_WAYS) return Infinity;
  let divisor = first;
  for (let other = second; other !== 0;) {
    const rest = divisor % other;
    divisor = other;
    other = rest;
  }
  return (first / divisor) * second;
}

/** Each value has the chance `weight / total`. */
export interface Weighted<Value, W> {
  readonly values: readonly Value[];
  readonly weights: readonly W[];
  readonly total: W;
}

/** The nearest float to a ratio of BigInts of any size. */
export function ratio(numerator: bigint, denominator: bigint): number {
  if (numerator === 0n) return 0;
  const shift = 80 + 4 * (denominator.toString(16).length - numerator.toString(16).length);
  return (Number((numerator << BigInt(shift)) / denominator) / 2 ** 80) * 2 ** (80 - shift);
}

/** The nearest float to a fraction such as `"-2/3"`. */
export function valueOfFraction(fraction: string): number {
  const [top, bottom] = parseRatio(fraction);
  return top < 0n ? -ratio(-top, bottom) : ratio(top, bottom);
}

/** Adds whole multiples of fractions such as `"2/3"`, and gives the sum in lowest terms. */
export function sumFractions(terms: readonly (readonly [fraction: string, times: number])[]): string {
  let [top, bottom] = [0n, 1n];
  for (const [fraction, times] of terms) {
    const [numerator, denominator] = parseRatio(fraction);
    const widen = denominator / gcd(bottom, denominator);
    bottom *= widen;
    top = top * widen + numerator * BigInt(times) * (bottom / denominator);
  }
  return lowestTerms([top, bottom]).join("/");
}
