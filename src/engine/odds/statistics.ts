/** The mean, deviation and median of a result's numbers, from its rows alone. */
import { meanInterval } from "../run/intervals.js";
import { ROUNDING, sumOf, withoutNoise } from "../run/rounding.js";
import type { Row, Statistics } from "../run/tabulation.js";
import { gcd, lowestTerms } from "../definition/fractions.js";
import { ratio, valueOfFraction } from "./arithmetic.js";

/** What exact odds, estimates and a sweep's cells have in common. */
export interface Rows {
  readonly outcomes: readonly {
    readonly outcome: Row;
    readonly probability: number;
    readonly fraction?: string;
    readonly count?: number;
  }[];
  readonly unresolved: number;
  readonly unresolvedFraction?: string;
  readonly tolerance?: number;
}

/** Explosions at their usual depth leave less than this unresolved, and no run of a simulation is so small a share. */
export const NEGLIGIBLE = 1e-9;
/** In floats, two sums of chances that are this close are taken to be equal. */
const TIE = 1e-12;

/** Fractions such as `"2/3"`, as whole weights over their least common denominator. Thousands share a few. */
function overOneDenominator(fractions: readonly string[]): { weights: bigint[]; total: bigint } {
  const parts = fractions.map((fraction) => fraction.split("/") as [string, string]);
  const bottoms = [...new Set(parts.map(([, bottom]) => bottom))].map((text) => [text, BigInt(text)] as const);
  const total = bottoms.reduce((common, [, bottom]) => common * (bottom / gcd(common, bottom)), 1n);
  const scales = new Map(bottoms.map(([text, bottom]) => [text, total / bottom]));
  return { weights: parts.map(([top, bottom]) => BigInt(top) * scales.get(bottom)!), total };
}

/** Whole numbers in proportion to the chances of the rows, and of what is unresolved. Floats have none. */
export function wholeWeightsOf(rows: Rows): { weights: bigint[]; unresolved: bigint; total: bigint } | undefined {
  const { outcomes, unresolvedFraction = "0/1" } = rows;
  if (outcomes[0]?.fraction === undefined) return undefined;
  const { weights, total } = overOneDenominator([...outcomes.map(({ fraction }) => fraction!), unresolvedFraction]);
  return { unresolved: weights.pop()!, weights, total };
}

type Whole = ReturnType<typeof wholeWeightsOf>;

const valuesOf = ({ outcomes }: Rows, field: string): number[] =>
  outcomes.map(({ outcome }) => outcome[field] as number);

/** How far rounding and iteration may have moved a field's mean. */
export function errorBoundOf(rows: Rows, field: string): number {
  const { outcomes, tolerance = 0 } = rows;
  const sizes = valuesOf(rows, field).map(Math.abs);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
  return tolerance * largest + ROUNDING * sumOf(sizes.map((size, row) => size * outcomes[row]!.probability));
}

type Moments = Omit<Statistics, "median">;

function exactMoments(values: readonly number[], { weights, total }: NonNullable<Whole>): Moments {
  let [sum, squares] = [0n, 0n];
  values.forEach((value, row) => {
    const term = weights[row]! * BigInt(value);
    sum += term;
    squares += term * BigInt(value);
  });
  const meanFraction = lowestTerms([sum, total]).join("/");
  const variance = ratio(squares * total - sum * sum, total * total);
  return { mean: valueOfFraction(meanFraction), meanFraction, deviation: Math.sqrt(variance) };
}

function floatMoments(values: readonly number[], rows: Rows, field: string): Moments {
  const chances = rows.outcomes.map(({ probability }) => probability);
  const ended = sumOf(chances);
  const average = (terms: readonly number[]): number => sumOf(terms.map((term, row) => term * chances[row]!)) / ended;
  const mean = withoutNoise(average(values), errorBoundOf(rows, field) / ended);
  const isFixed = values.every((value) => value === values[0]);
  const variance = isFixed ? 0 : withoutNoise(average(values.map((value) => (value - mean) * (value - mean))));
  return { mean, deviation: Math.sqrt(variance) };
}

/** The sum of the terms up to each, with what rounding loses carried on, as in `sumOf`. None may be negative. */
export function runningSums(terms: readonly number[]): number[] {
  let [sum, lost] = [0, 0];
  return terms.map((term) => {
    const next = sum + term;
    lost += sum >= term ? sum - next + term : term - next + sum;
    sum = next;
    return sum + lost;
  });
}

/** The first of the rows, taken in this order, by which half of all that ends has been reached. */
function halfwayRow(order: readonly number[], rows: Rows, whole: Whole): number {
  const { outcomes, unresolved, tolerance = 0 } = rows;
  // A cut-off explosion takes a sliver from one half, which must not move the median of d6! from 3.5 to 3.
  const isSliver = unresolved < NEGLIGIBLE;
  if (whole) {
    let short = whole.total - whole.unresolved * (isSliver ? 2n : 1n);
    return order.find((row) => (short -= 2n * whole.weights[row]!) <= 0n)!;
  }
  const sums = runningSums(order.map((row) => outcomes[row]!.count ?? outcomes[row]!.probability));
  const ended = sums.at(-1)!;
  const slack = outcomes[0]!.count === undefined ? ended * TIE + 2 * tolerance + (isSliver ? unresolved : 0) : 0;
  return order[sums.findIndex((sum) => 2 * sum >= ended - slack)]!;
}

/** Midway between the values at which half is reached from below and from above. They differ only at an even split. */
function medianOf(values: readonly number[], rows: Rows, whole: Whole): number {
  const rising = values.map((_, row) => row).sort((a, b) => values[a]! - values[b]!);
  const [low, high] = [rising, rising.toReversed()].map((order) => values[halfwayRow(order, rows, whole)]!);
  return low === high ? low! : (low! + high!) / 2;
}

/** The statistics of each field that is a number in every outcome, among the outcomes that end. */
export function statisticsOf(rows: Rows): Record<string, Statistics> {
  const { outcomes, unresolved } = rows;
  // Floats give no chance at all to what is too unlikely for them.
  if (!outcomes.some(({ probability }) => probability > 0)) return {};
  const isNumber = (field: string): boolean => outcomes.every(({ outcome }) => Number.isFinite(outcome[field]));
  const fields = Object.keys(outcomes[0]!.outcome ?? {}).filter(isNumber);
  const whole = fields.length > 0 ? wholeWeightsOf(rows) : undefined;
  const entries = fields.map((field) => {
    const values = valuesOf(rows, field);
    const isExact = whole && unresolved === 0 && values.every(Number.isInteger);
    const moments = isExact ? exactMoments(values, whole) : floatMoments(values, rows, field);
    const interval =
      outcomes[0]!.count !== undefined && meanInterval(outcomes.map(({ count }, row) => [values[row]!, count!]));
    return [field, { ...moments, median: medianOf(values, rows, whole), ...interval }] as const;
  });
  return Object.fromEntries(entries);
}

/** A result with its statistics, which stand after its rows. */
export function withStatistics<Result extends Rows & { readonly assumptions: unknown }>(
  result: Result,
): Result & { readonly statistics: Record<string, Statistics> } {
  const entries = Object.entries(result);
  const at = entries.findIndex(([key]) => key === "assumptions");
  return Object.fromEntries(entries.toSpliced(at, 0, ["statistics", statisticsOf(result)])) as never;
}
