/** Fractions of BigInts, as notation, odds and best play all use them. */

/** The denominator is above 0. */
export type Ratio = readonly [numerator: bigint, denominator: bigint];

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export function lowestTerms([numerator, denominator]: Ratio): Ratio {
  const common = gcd(numerator < 0n ? -numerator : numerator, denominator);
  return [numerator / common, denominator / common];
}

/** Of text such as `"-2/3"`. */
export const parseRatio = (fraction: string): Ratio => fraction.split("/").map(BigInt) as [bigint, bigint];
