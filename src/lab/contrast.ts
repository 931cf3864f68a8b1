import { Interner } from "../engine/run/interner.js";
import { meanInterval, spreadOf, type Interval, type Tally } from "../engine/run/intervals.js";
import type { Json } from "../engine/definition/json.js";
import { sumFractions, valueOfFraction } from "../engine/odds/arithmetic.js";
import { cleanSum } from "../engine/run/rounding.js";
import type { Counts } from "../engine/simulate/simulate.js";
import { compareJson, type Row, type Tabulation } from "../engine/run/tabulation.js";
import { differenceInterval, disagreementsIn } from "./difference.js";
import type { Distribution } from "./distribution.js";
import { errorBoundOf } from "../engine/odds/statistics.js";
import { numericFields } from "./means.js";
import type { PairKey } from "./sample.js";

/** A number under two variants. Where it is estimated, `low` and `high` are the 95% interval of the difference. */
export interface Difference extends Partial<Interval> {
  readonly a: number;
  readonly b: number;
  /** `b` less `a`. */
  readonly difference: number;
}

export interface OutcomeDifference<Outcome = Row> extends Difference {
  readonly outcome: Outcome;
  /** The difference in lowest terms; only with `exact`. */
  readonly fraction?: string;
}

export interface MeanDifference extends Difference {
  readonly field: string;
}

export interface Contrast<Outcome = Row> {
  readonly outcomes: readonly OutcomeDifference<Outcome>[];
  readonly means: readonly MeanDifference[];
}

const subtract = (a: number, b: number, errorBound: number): Difference => ({
  a,
  b,
  difference: cleanSum([b, -a], errorBound),
});

const toleranceOf = (side: Distribution): number => (side.method === "iterated" ? side.tolerance! : 0);

/** One outcome's chance on each side, or that of never ending. */
export function subtractChances(a: Distribution, b: Distribution, first = 0, second = 0): Difference {
  return subtract(first, second, toleranceOf(a) + toleranceOf(b));
}

function subtractFractions(a = "0/1", b = "0/1"): { difference: number; fraction: string } {
  const fraction = sumFractions([
    [b, 1],
    [a, -1],
  ]);
  return { difference: valueOfFraction(fraction), fraction };
}

type Chance = { readonly probability: number; readonly fraction?: string };

function outcomeDifferences(a: Distribution, b: Distribution): OutcomeDifference[] {
  const outcomes = new Interner<Row>();
  const chances: [Chance?, Chance?][] = [];
  [a, b].forEach((side, index) => {
    for (const row of side.outcomes) (chances[outcomes.idOf(row.outcome)] ??= [])[index] = row;
  });
  return chances
    .map(([first, second], id) => ({
      outcome: outcomes.values[id]!,
      ...subtractChances(a, b, first?.probability, second?.probability),
      ...((first ?? second)!.fraction !== undefined && subtractFractions(first?.fraction, second?.fraction)),
    }))
    .sort((left, right) => compareJson(left.outcome, right.outcome));
}

function meanDifferences(a: Distribution, b: Distribution): MeanDifference[] {
  const [fields, others] = [a, b].map(numericFields) as [string[], string[]];
  return fields
    .filter((field) => others.includes(field))
    .map((field) => {
      const [first, second] = [a.statistics[field]!, b.statistics[field]!];
      const { difference } =
        first.meanFraction && second.meanFraction
          ? subtractFractions(first.meanFraction, second.meanFraction)
          : subtract(first.mean, second.mean, errorBoundOf(a, field) + errorBoundOf(b, field));
      return { field, a: first.mean, b: second.mean, difference };
    });
}

type RowKeys = Pick<Tabulation, "rowOf">;

function withIntervals({ outcomes, means }: Contrast, pairs: Counts, tabulation: RowKeys): Contrast {
  const rows = new Interner<Row>();
  const intervals: Interval[] = [];
  for (const { key, gained, lost } of disagreementsIn(pairs)) {
    intervals[rows.idOf(tabulation.rowOf(key))] = differenceInterval(gained, lost, pairs.runs);
  }
  const meanIntervalOf = (field: string): Interval => {
    const valueOf = (key: Json): number => tabulation.rowOf(key)[field] as number;
    const values = pairs.rows.map(([pair]) => (pair as PairKey).map(valueOf));
    const tally: Tally = values.map(([first, second], row) => [second! - first!, pairs.rows[row]![1]]);
    return meanInterval(tally, spreadOf(values.flat()));
  };
  return {
    outcomes: outcomes.map((row) => ({ ...row, ...intervals[rows.idOf(row.outcome)]! })),
    means: means.map((row) => ({ ...row, ...meanIntervalOf(row.field) })),
  };
}

/** How `b` differs from `a`. `pairs` holds their runs side by side, where they were estimated. */
export function contrast(a: Distribution, b: Distribution, pairs: Counts | undefined, tabulation: RowKeys): Contrast {
  const plain = { outcomes: outcomeDifferences(a, b), means: meanDifferences(a, b) };
  return pairs ? withIntervals(plain, pairs, tabulation) : plain;
}
