import { gcd } from "../definition/fractions.js";
import { ratio } from "./arithmetic.js";

const LARGEST_TRIED = 1_000n;
/** Taking a denominator apart pays only when this many fractions share it. */
const FEWEST_TO_SHARE = 16;

/** A prime that divides a denominator `times` times, with its powers 1, 2, 4, … that do too, largest first. */
interface PrimePower {
  readonly prime: bigint;
  readonly times: number;
  readonly squares: readonly bigint[];
}

/** Divides out as much of a prime as it can, and no more than `times` of it. */
function divideOut(number: bigint, { times, squares }: Omit<PrimePower, "prime">): [rest: bigint, divided: number] {
  let [rest, divided] = [number, 0];
  for (let at = 0, size = 1 << (squares.length - 1); at < squares.length; at++, size >>= 1) {
    if (divided + size > times || rest % squares[at]! !== 0n) continue;
    rest /= squares[at]!;
    divided += size;
  }
  return [rest, divided];
}

/** The small primes of some factors, and what is left of each. */
function takenApart(factors: readonly bigint[]): [PrimePower[], bigint[]] {
  const powers: PrimePower[] = [];
  let rests = [...factors];
  for (let prime = 2n; prime < LARGEST_TRIED && rests.length > 0; prime += prime === 2n ? 1n : 2n) {
    let times = 0;
    rests = rests.map((factor) => {
      const squares: bigint[] = [];
      for (let square = prime; factor % square === 0n; square *= square) squares.unshift(square);
      if (squares.length === 0) return factor;
      const [rest, divided] = divideOut(factor, { times: Infinity, squares });
      times += divided;
      return rest;
    });
    if (times === 0) continue;
    const squares = [prime];
    while (1 << squares.length <= times) squares.unshift(squares[0]! * squares[0]!);
    powers.push({ prime, times, squares });
    rests = rests.filter((rest) => rest !== 1n);
  }
  return [powers, rests];
}

/**
 * Each numerator over the product of `factors`. Euclid's algorithm is slow on numbers of thousands of digits, but
 * the denominators of dice are made of a few small primes, and it is quick to see whether one of those divides.
 */
export function inLowestTerms(
  numerators: readonly bigint[],
  factors: readonly bigint[],
): { probability: number; fraction: string }[] {
  const denominator = factors.reduce((a, b) => a * b, 1n);
  const [powers, rests] = numerators.length < FEWEST_TO_SHARE ? [[], factors] : takenApart(factors);
  const bottoms = new Map<bigint, readonly [bigint, string]>();
  return numerators.map((numerator) => {
    if (numerator === 0n) return { probability: 0, fraction: "0/1" };
    let top = numerator;
    for (const power of powers) if (top % power.prime === 0n) top = divideOut(top, power)[0];
    for (const rest of rests) top /= gcd(rest, top % rest);
    const shared = numerator / top;
    if (!bottoms.has(shared)) bottoms.set(shared, [denominator / shared, String(denominator / shared)]);
    const bottom = bottoms.get(shared)!;
    return { probability: ratio(top, bottom[0]), fraction: `${top}/${bottom[1]}` };
  });
}
