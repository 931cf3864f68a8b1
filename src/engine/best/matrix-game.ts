import { solve } from "yalps";
import { commonWays } from "../odds/arithmetic.js";
import type { Budget } from "../odds/budget.js";
import { sum } from "../run/sum.js";
import { exactMixes, type Mixes } from "./exact-simplex.js";

/** Payoffs to the row player, who wants them high. */
export type Matrix = readonly (readonly number[])[];

export interface MatrixSolution extends Mixes {
  readonly value: number;
}

/** The most that a side may gain by leaving its mix, as a share of the range of the payoffs. */
const MOST_GAIN = 1e-12;
/** Values that differ by this share of their size differ only by rounding. No reported value shows less. */
export const ROUNDING = 1e-14;

const least = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.min(a, b));
const most = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b));

export const transpose = (matrix: Matrix): number[][] =>
  matrix[0]!.map((_, column) => matrix.map((row) => row[column]!));

export function against(payoffs: readonly number[], mix: readonly number[]): number {
  const total = payoffs.reduce((so, payoff, index) => so + payoff * mix[index]!, 0);
  const gross = payoffs.reduce((so, payoff, index) => so + Math.abs(payoff) * mix[index]!, 0);
  // Gains and losses that cancel leave only rounding.
  return Math.abs(total) < ROUNDING * gross ? 0 : total / sum(mix);
}

/** With payoffs from 1 to 2, the column player's mix is the largest y with matrix × y ≤ 1, scaled to sum to 1. */
function columnMix(columns: Matrix): number[] {
  const { variables } = solve<number, number>(
    {
      direction: "maximize",
      objective: -1,
      constraints: columns[0]!.map((_, row) => [row, { max: 1 }] as const),
      variables: columns.map((column, index) => [index, [[-1, 1], ...column.entries()]] as const),
    },
    { precision: 1e-13, includeZeroVariables: true },
  );
  const amounts = columns.map((_, index) => Math.max(0, variables[index]?.[1] ?? 0));
  const total = sum(amounts);
  return amounts.map((amount) => amount / total);
}

/** Whether each mix holds up against the other side's best reply. Both are then optimal. */
function holds(matrix: Matrix, { rows, columns }: Mixes): boolean {
  const conceded = most(matrix.map((row) => against(row, columns)));
  const assured = least(transpose(matrix).map((column) => against(column, rows)));
  return conceded - assured <= MOST_GAIN;
}

function checkedMixes(matrix: Matrix, budget: Budget | undefined): Mixes {
  const forRows = matrix.map((row) => row.map((payoff) => 3 - payoff));
  const quick = { rows: columnMix(forRows), columns: columnMix(transpose(matrix)) };
  if (holds(matrix, quick)) return quick;
  // Where options nearly tie, a solver in floats can call a wrong answer optimal.
  const exact = exactMixes(matrix, budget);
  if (holds(matrix, exact)) return exact;
  throw new Error("A secret pick could not be solved: a side could do better than its mix.");
}

/** The value of a zero-sum game, and each side's best mix. */
export function solveMatrix(matrix: Matrix, budget?: Budget): MatrixSolution {
  const worstOfRows = matrix.map(least);
  const bestOfColumns = transpose(matrix).map(most);
  const [floor, ceiling] = [most(worstOfRows), least(bestOfColumns)];
  if (ceiling - floor <= ROUNDING * Math.abs(ceiling)) {
    const only = (values: readonly number[], at: number): number[] => values.map((_, index) => Number(index === at));
    return {
      value: ceiling,
      rows: only(worstOfRows, worstOfRows.indexOf(floor)),
      columns: only(bestOfColumns, bestOfColumns.indexOf(ceiling)),
    };
  }
  const lowest = least(worstOfRows);
  const span = most(bestOfColumns) - lowest;
  const scaled = matrix.map((row) => row.map((payoff) => 1 + (payoff - lowest) / span));
  const { rows, columns } = checkedMixes(scaled, budget);
  const valuesOfRows = matrix.map((row) => against(row, columns));
  return { value: against(valuesOfRows, rows), rows, columns };
}

/** Small enough to choose among the best mixes without making a worse one best. */
const NUDGE = 1e-6;

/** A best mix for the rows that takes every row which any best mix takes. */
export function widestMix(matrix: Matrix, scale: number, tie: number): number[] {
  const { value, rows } = solveMatrix(matrix);
  const mixes = [rows];
  for (const row of matrix.keys()) {
    if (mixes.some((mix) => mix[row]! > 0)) continue;
    const nudged = matrix.with(
      row,
      matrix[row]!.map((payoff) => payoff + NUDGE * scale),
    );
    const mix = solveMatrix(nudged).rows;
    const assured = least(transpose(matrix).map((column) => against(column, mix)));
    if (mix[row]! > Math.sqrt(NUDGE) && assured >= value - tie) mixes.push(mix);
  }
  return rows.map((_, row) => sum(mixes.map((mix) => mix[row]!)) / mixes.length);
}

/** A draw takes one of 2^32 numbers. */
const FINEST_MIX = 2 ** 31;

/** The least whole number that makes a share whole but for rounding, by continued fractions. */
function denominatorOf(share: number): number {
  let [before, last, rest] = [0, 1, share % 1];
  while (last < FINEST_MIX && Math.abs(share * last - Math.round(share * last)) > 1e-13 * last) {
    [before, last, rest] = [last, Math.floor(1 / rest) * last + before, (1 / rest) % 1];
  }
  return last;
}

/** A mix as whole numbers: a third stays exactly a third, so that odds in fractions are exact too. */
export function wholeWeights(mix: readonly number[]): number[] {
  const total = sum(mix);
  const shares = mix.map((weight) => weight / total);
  let parts = 1;
  for (const share of shares) if (parts < FINEST_MIX) parts = commonWays(parts, denominatorOf(share));
  return shares.map((share) => Math.round(share * Math.min(parts, FINEST_MIX)));
}
