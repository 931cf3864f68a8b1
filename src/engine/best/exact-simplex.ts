import { ratio } from "../odds/arithmetic.js";
import type { Budget } from "../odds/budget.js";

/** How often each side takes each of its options. */
export interface Mixes {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Every float from 1 to 2 is a whole number of these parts. */
const PARTS = 2 ** 52;

/**
 * Solves a zero-sum game whose payoffs are whole and above 0, by the simplex method in whole numbers, so with no rounding.
 * Each entry of the tableau stands over the last pivot, by which the next entries always divide.
 */
function simplex(matrix: readonly (readonly bigint[])[], budget?: Budget): Mixes & { value: [bigint, bigint] } {
  const [height, width] = [matrix.length, matrix[0]!.length];
  const objective = [...new Array<bigint>(width).fill(-1n), 0n];
  const tableau = [...matrix.map((row) => [...row, 1n]), objective];
  // The columns' variables are numbered from 0, and the rows' from `width`.
  const across = Array.from({ length: width }, (_, column) => column);
  const down = Array.from({ length: height }, (_, row) => width + row);
  let lastPivot = 1n;

  /** The steepest column or, after a step that gained nothing, the lowest numbered, which cannot cycle (Bland's rule). */
  function entering(isStalled: boolean): number | undefined {
    const order = (a: number, b: number): number =>
      isStalled ? across[a]! - across[b]! : Number(objective[a]! - objective[b]!);
    return [...across.keys()].filter((column) => objective[column]! < 0n).sort(order)[0];
  }

  /** The row that runs out first. There is always one, since every payoff is positive. */
  function leaving(column: number): number {
    const order = (a: number, b: number): number =>
      Number(tableau[a]![width]! * tableau[b]![column]! - tableau[b]![width]! * tableau[a]![column]!) ||
      down[a]! - down[b]!;
    return [...down.keys()].filter((row) => tableau[row]![column]! > 0n).sort(order)[0]!;
  }

  function pivotOn(row: number, column: number): void {
    const pivotRow = tableau[row]!;
    const pivot = pivotRow[column]!;
    // The numbers gain a word for each option that is in the mix.
    budget?.spend(height * width * (4 + down.filter((variable) => variable < width).length));
    for (const other of tableau) {
      if (other === pivotRow) continue;
      const factor = other[column]!;
      for (let at = 0; at <= width; at++) other[at] = (other[at]! * pivot - factor * pivotRow[at]!) / lastPivot;
      other[column] = -factor;
    }
    pivotRow[column] = lastPivot;
    lastPivot = pivot;
    [across[column], down[row]] = [down[row]!, across[column]!];
  }

  for (let column = entering(false); column !== undefined;) {
    const row = leaving(column);
    pivotOn(row, column);
    column = entering(tableau[row]![width] === 0n);
  }
  const share = (amount = 0n): number => ratio(amount, objective[width]!);
  return {
    value: [lastPivot, objective[width]!],
    rows: down.map((_, row) => share(objective[across.indexOf(width + row)])),
    columns: across.map((_, column) => share(tableau[down.indexOf(column)]?.[width])),
  };
}

/** The best mixes of a game whose payoffs lie from 1 to 2. */
export function exactMixes(matrix: readonly (readonly number[])[], budget?: Budget): Mixes {
  const { rows, columns } = simplex(
    matrix.map((row) => row.map((payoff) => BigInt(payoff * PARTS))),
    budget,
  );
  return { rows, columns };
}

/** The value of a game of whole payoffs, as a numerator and a denominator. */
export function exactValue(matrix: readonly (readonly bigint[])[]): [bigint, bigint] {
  const lift = 1n - matrix.flat().reduce((a, b) => (a < b ? a : b));
  const [top, bottom] = simplex(matrix.map((row) => row.map((payoff) => payoff + lift))).value;
  return [top - lift * bottom, bottom];
}
