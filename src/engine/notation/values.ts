/** Exact arithmetic on totals, which division can leave between two whole numbers. */
import { lowestTerms, parseRatio, type Ratio } from "../definition/fractions.js";

/** A whole number, or a fraction in its lowest terms such as `"7/2"`. It is JSON, and equal totals are identical. */
export type Value = number | string;

export type Refuse = (problem: string) => never;

const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);
const LARGEST_DENOMINATOR = BigInt(1e250);
const LARGEST_EXPONENT = 1_000n;
export const PLACES_OF_A_ROOT = 20;

export const TOO_LARGE = "too large to count exactly";

export function ratioOf(value: Value): Ratio {
  return typeof value === "number" ? [BigInt(value), 1n] : parseRatio(value);
}

/** Of digits with an optional sign, point and exponent. */
export function decimalRatio(text: string): Ratio {
  const [, whole, places = "", exponent = 0] = /^([^.e]*)(?:\.(\d*))?(?:e(.+))?$/.exec(text)!;
  const shift = Number(exponent) - places.length;
  const [digits, scale] = [BigInt(whole + places), BigInt("1" + "0".repeat(Math.abs(shift)))];
  return shift < 0 ? [digits, scale] : [digits * scale, 1n];
}

const sizeOf = (number: bigint): bigint => (number < 0n ? -number : number);

export function valueOf(ratio: Ratio, refuse: Refuse): Value {
  const [numerator, denominator] = lowestTerms(ratio);
  if (sizeOf(numerator) > LARGEST * denominator) refuse(`the total is ${TOO_LARGE}`);
  if (denominator > LARGEST_DENOMINATOR) refuse(`the total is a fraction whose terms are ${TOO_LARGE}`);
  return denominator === 1n ? Number(numerator) : `${numerator}/${denominator}`;
}

export const quotientOf = ([numerator, denominator]: Ratio): number => Number(numerator) / Number(denominator);

export const numberOf = (value: Value): number => (typeof value === "number" ? value : quotientOf(ratioOf(value)));

/** Below 0 where the first is less, and 0 where they are equal. */
export const orderOf = ([a, b]: Ratio, [c, d]: Ratio): number => Number(a * d > c * b) - Number(a * d < c * b);

export const plus = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * d + c * b, b * d];
export const times = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * c, b * d];
const negated = ([a, b]: Ratio): Ratio => [-a, b];
const floor = ([a, b]: Ratio): Ratio => [a / b - (a % b < 0n ? 1n : 0n), 1n];
const trunc = ([a, b]: Ratio): Ratio => [a / b, 1n];
const round = (ratio: Ratio): Ratio => floor(plus(ratio, [1n, 2n]));

function divided([a, b]: Ratio, [c, d]: Ratio, refuse: Refuse): Ratio {
  if (c === 0n) refuse("this divides by zero. Keep the divisor above it, as in d6/max(1,d4-1)");
  return c < 0n ? [-a * d, -b * c] : [a * d, b * c];
}

const leftOver =
  (whole: (quotient: Ratio) => Ratio) =>
  ([first, second]: readonly Ratio[], refuse: Refuse): Ratio =>
    plus(first!, negated(times(second!, whole(divided(first!, second!, refuse)))));

function squareRoot([a, b]: Ratio, refuse: Refuse): Ratio {
  if (a < 0n) refuse("a number below zero has no square root");
  const scale = BigInt("1" + "0".repeat(PLACES_OF_A_ROOT));
  const square = a * b * scale * scale;
  let root = square;
  for (let next = (root + 1n) / 2n; next < root; next = (root + square / root) / 2n) root = next;
  return [root, b * scale];
}

function power(base: Ratio, exponent: Ratio, refuse: Refuse): Ratio {
  const [count, root] = lowestTerms(exponent);
  if (root > 2n) refuse("a power must be a whole number or a half");
  if (sizeOf(count) > LARGEST_EXPONENT) refuse(`a power can be at most ${LARGEST_EXPONENT}`);
  let result: Ratio = [1n, 1n];
  for (let done = 0n; done < sizeOf(count); done++) result = times(result, base);
  if (count < 0n) result = divided([1n, 1n], result, refuse);
  return root === 2n ? squareRoot(base[0] < 0n ? base : result, refuse) : result;
}

type Calculation = (parts: readonly Ratio[], refuse: Refuse) => Ratio;

/** All that can be done to totals, beside adding, multiplying and comparing them. */
export const OPERATIONS = {
  divide: ([a, b], refuse) => divided(a!, b!, refuse),
  /** Has the sign of the number divided. */
  remainder: leftOver(trunc),
  /** Has the sign of the divisor. */
  modulo: leftOver(floor),
  pow: ([a, b], refuse) => power(a!, b!, refuse),
  sqrt: ([a], refuse) => squareRoot(a!, refuse),
  floor: ([a]) => floor(a!),
  ceil: ([a]) => negated(floor(negated(a!))),
  trunc: ([a]) => trunc(a!),
  /** Halves go up. */
  round: ([a]) => round(a!),
  /** Halves go away from zero. */
  roundAway: ([a]) => (a![0] < 0n ? negated(round(negated(a!))) : round(a!)),
  abs: ([a]) => [sizeOf(a![0]), a![1]],
  sign: ([a]) => [BigInt(orderOf(a!, [0n, 1n])), 1n],
  min: ([a, b]) => (orderOf(a!, b!) <= 0 ? a! : b!),
  max: ([a, b]) => (orderOf(a!, b!) >= 0 ? a! : b!),
} satisfies Record<string, Calculation>;

export type OperationName = keyof typeof OPERATIONS;
