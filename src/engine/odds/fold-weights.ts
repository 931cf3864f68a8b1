/** A large fold adds up millions of products, so its weights stay in typed arrays wherever that is still exact. */
import { gcd } from "../definition/fractions.js";
import { FLOATS, type Arithmetic } from "./arithmetic.js";
import { RUN } from "./fold-entries.js";

/** The weight of each entry of the layer that a fold is leaving, and of the next. At first, entry 0 has weight 1. */
export interface FoldWeights<W, Row = unknown> {
  /** Some weights, as `spread` takes them. */
  rowOf(weights: readonly W[]): Row;
  /** Makes room for this many entries in the next layer. */
  reserve(entries: number): void;
  /** For each way of each run, adds the product of its entry's weight and its two showings' to its target's. */
  spread(runs: Int32Array, runsEnd: number, first: Row, second: Row, targets: Int32Array): void;
  /** Moves on to the next layer. */
  advance(): void;
  at(entry: number): W;
}

function resized(numbers: Float64Array, length: number): Float64Array {
  const grown = new Float64Array(length);
  grown.set(numbers);
  return grown;
}

/** Each weight is `width` floats. */
abstract class TypedWeights {
  protected now: Float64Array;
  protected next: Float64Array;

  constructor(protected readonly width: number) {
    this.now = new Float64Array(width).fill(1);
    this.next = new Float64Array(width);
  }

  reserve(entries: number): void {
    if (entries * this.width > this.next.length) this.next = resized(this.next, 2 * entries * this.width);
  }

  advance(): void {
    const left = this.now;
    this.now = this.next;
    this.next = left.fill(0);
  }
}

/** Chances, or whole numbers that floats hold exactly. */
class FloatWeights<W> extends TypedWeights implements FoldWeights<W, Float64Array> {
  constructor(private readonly weightOf: (float: number) => W) {
    super(1);
  }

  rowOf(weights: readonly W[]): Float64Array {
    return new Float64Array(weights.map(Number));
  }

  spread(runs: Int32Array, runsEnd: number, first: Float64Array, second: Float64Array, targets: Int32Array): void {
    const { now, next } = this;
    for (let run = 0, way = 0; run < runsEnd; run += RUN) {
      const factor = now[runs[run]!]! * first[runs[run + 1]!]!;
      for (let other = runs[run + 2]!, end = runs[run + 3]!; other < end; other++)
        next[targets[way++]!]! += factor * second[other]!;
    }
  }

  at(entry: number): W {
    return this.weightOf(this.now[entry]!);
  }
}

/** A float holds the product of two remainders below this, and a third added to it. */
const MODULUS_BITS = 26;
/** Past this many moduli, BigInts are as quick. */
const MOST_MODULI = 6;

/** Whole numbers up to a total, each as its remainders by some coprime moduli (the Chinese remainder theorem). */
class ResidueWeights extends TypedWeights implements FoldWeights<bigint, Float64Array> {
  private readonly floatModuli: Float64Array;
  private readonly product: bigint;
  /** Each is 1 by its own modulus, and 0 by the others. */
  private readonly units: readonly bigint[];

  constructor(private readonly moduli: readonly bigint[]) {
    super(moduli.length);
    this.floatModuli = Float64Array.from(moduli, Number);
    this.product = moduli.reduce((a, b) => a * b);
    this.units = moduli.map((modulus) => {
      const others = this.product / modulus;
      return others * BigInt(inverse(Number(others % modulus), Number(modulus)));
    });
  }

  /** All the weights by the first modulus, then by the second, and so on. */
  rowOf(weights: readonly bigint[]): Float64Array {
    const row = new Float64Array(weights.length * this.width);
    this.moduli.forEach((modulus, lane) =>
      row.set(
        weights.map((weight) => Number(weight % modulus)),
        lane * weights.length,
      ),
    );
    return row;
  }

  spread(runs: Int32Array, runsEnd: number, first: Float64Array, second: Float64Array, targets: Int32Array): void {
    const laneOf = (row: Float64Array, lane: number): Float64Array => row.subarray((lane * row.length) / this.width);
    for (let lane = 0; lane < this.width; lane++)
      this.spreadLane(lane, runs, runsEnd, laneOf(first, lane), laneOf(second, lane), targets);
  }

  /** Rounding may leave a remainder just outside its range, which does no harm. */
  private spreadLane(
    lane: number,
    runs: Int32Array,
    runsEnd: number,
    first: Float64Array,
    second: Float64Array,
    targets: Int32Array,
  ): void {
    const { now, next, width } = this;
    const modulus = this.floatModuli[lane]!;
    const reciprocal = 1 / modulus;
    for (let run = 0, way = 0; run < runsEnd; run += RUN) {
      const product = now[runs[run]! * width + lane]! * first[runs[run + 1]!]!;
      const factor = product - Math.floor(product * reciprocal) * modulus;
      for (let other = runs[run + 2]!, end = runs[run + 3]!; other < end; other++) {
        const place = targets[way++]! * width + lane;
        const sum = next[place]! + factor * second[other]!;
        next[place] = sum - Math.floor(sum * reciprocal) * modulus;
      }
    }
  }

  at(entry: number): bigint {
    const { now, width, units, moduli } = this;
    let sum = 0n;
    for (let lane = 0; lane < width; lane++) sum += (BigInt(now[entry * width + lane]!) + moduli[lane]!) * units[lane]!;
    return sum % this.product;
  }
}

/** What `number` must be multiplied by to leave 1 by `modulus`. */
function inverse(number: number, modulus: number): number {
  let [rest, nextRest, times, nextTimes] = [modulus, number, 0, 1];
  while (nextRest !== 0) {
    const whole = Math.floor(rest / nextRest);
    [rest, nextRest, times, nextTimes] = [nextRest, rest - whole * nextRest, nextTimes, times - whole * nextTimes];
  }
  return (times + modulus) % modulus;
}

/** Coprime numbers whose product is above `total`, if few enough will do. */
function moduliFor(total: bigint): bigint[] | undefined {
  const moduli: bigint[] = [];
  for (let product = 1n, next = 1n << BigInt(MODULUS_BITS); product <= total; next--) {
    if (moduli.length === MOST_MODULI) return undefined;
    if (gcd(product, next) !== 1n) continue;
    moduli.push(next);
    product *= next;
  }
  return moduli;
}

/** Multiplying by 1 would copy every digit. */
const times = (weight: bigint, by: bigint): bigint => (by === 1n ? weight : weight * by);

class BigWeights implements FoldWeights<bigint, readonly bigint[]> {
  private now = [1n];
  private next = [0n];

  rowOf(weights: readonly bigint[]): readonly bigint[] {
    return weights;
  }

  reserve(entries: number): void {
    while (this.next.length < entries) this.next.push(0n);
  }

  spread(
    runs: Int32Array,
    runsEnd: number,
    first: readonly bigint[],
    second: readonly bigint[],
    targets: Int32Array,
  ): void {
    const { now, next } = this;
    for (let run = 0, way = 0; run < runsEnd; run += RUN) {
      const factor = times(now[runs[run]!]!, first[runs[run + 1]!]!);
      for (let other = runs[run + 2]!, end = runs[run + 3]!; other < end; other++)
        next[targets[way++]!]! += times(factor, second[other]!);
    }
  }

  advance(): void {
    [this.now, this.next] = [this.next, this.now.fill(0n)];
  }

  at(entry: number): bigint {
    return this.now[entry]!;
  }
}

function wholeWeights(total: bigint): FoldWeights<bigint> {
  if (total <= Number.MAX_SAFE_INTEGER) return new FloatWeights(BigInt);
  const moduli = moduliFor(total);
  return moduli ? new ResidueWeights(moduli) : new BigWeights();
}

/** No weight of a fold is above its total. */
export const foldWeights = <W>(arithmetic: Arithmetic<W>, total: W): FoldWeights<W> =>
  ((arithmetic as unknown) === FLOATS ? new FloatWeights(Number) : wholeWeights(total as bigint)) as FoldWeights<W>;
