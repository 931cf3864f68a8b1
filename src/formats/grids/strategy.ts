import { partInWords } from "../../engine/best/places.js";
import type { StrategyRow } from "../../engine/best/strategy-table.js";
import type { StrategyTable } from "../../engine/drivers/best-strategy.js";
import { scaleOf } from "../wording/advice.js";
import { percent } from "../wording/chances.js";
import { inWords, optionName } from "../wording/labels.js";
import type { Grid } from "./grid.js";

function adviceIn({ best, label, mix }: StrategyRow): string {
  if (!mix) return optionName(best, label);
  return mix.map((each) => `${optionName(each.option, each.label)} ${percent(each.weight)}`).join(", ");
}

/** The columns that say where a row is: the state's, and then any that the rows need beside them. */
function placeColumns({ columns, rows }: StrategyTable): [name: string, cell: (row: StrategyRow) => string | number][] {
  const ofState =
    (at: number) =>
    ({ state }: StrategyRow) =>
      typeof state[at] === "number" ? state[at] : partInWords(state[at]);
  const others: [string, (row: StrategyRow) => string][] = [
    ["So far", ({ since = "" }) => since],
    ["For", ({ who = "" }) => who],
  ];
  return [
    ...columns.map(({ name }, at): [string, ReturnType<typeof ofState>] => [name, ofState(at)]),
    ...others.filter(([, cell]) => rows.some((row) => cell(row) !== "")),
    ["Question", ({ question }) => inWords(question)],
  ];
}

/** A row for each position. */
export function strategyGrid(table: StrategyTable): Grid {
  const places = placeColumns(table);
  return [
    [...places.map(([name]) => name), "Take", "Option", "Value"],
    ...table.rows.map((row) => [
      ...places.map(([, cell]) => cell(row)),
      adviceIn(row),
      row.mix ? "" : row.best,
      row.value,
    ]),
  ];
}

type Range = readonly [from: number, to: number];
interface Line {
  readonly cells: readonly (string | Range)[];
  readonly advice: string;
}

/** Joins lines that differ only along one column. A gap is a position that cannot come up, until other joins hide some. */
function joinedAlong(lines: readonly Line[], at: number, overGaps: boolean): Line[] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const key = JSON.stringify(line.cells.with(at, ""));
    if (groups.has(key)) groups.get(key)!.push(line);
    else groups.set(key, [line]);
  }
  const rangeOf = (line: Line): Range => line.cells[at] as Range;
  return [...groups.values()].flatMap((group) => {
    const joined: Line[] = [];
    for (const line of group.sort((a, b) => rangeOf(a)[0] - rangeOf(b)[0])) {
      const last = joined.at(-1);
      const follows = last?.advice === line.advice && (overGaps || rangeOf(last)[1] + 1 === rangeOf(line)[0]);
      if (follows)
        joined[joined.length - 1] = { ...last, cells: last.cells.with(at, [rangeOf(last)[0], rangeOf(line)[1]]) };
      else joined.push(line);
    }
    return joined;
  });
}

/** With fewer rows than this, each is shown with its value. */
const SHORT_TABLE = 30;

/** The table as a player would carry it: where numbers in a row get the same advice, they share a line. */
export function strategyCard(table: StrategyTable): string[][] {
  const places = placeColumns(table);
  const [header, scale] = [places.map(([name]) => name), scaleOf(table)];
  const whole = table.rows.map((row): Line => {
    const cells = places.map(([, cell]) => cell(row));
    return { cells: cells.map((cell) => (typeof cell === "number" ? [cell, cell] : cell)), advice: adviceIn(row) };
  });
  let [lines, left] = [whole, [...header.keys()].filter((at) => whole.every(({ cells }) => Array.isArray(cells[at])))];
  while (whole.length >= SHORT_TABLE && left.length > 0) {
    const tries = left.map((at) => ({ at, joined: joinedAlong(lines, at, lines === whole) }));
    const { at, joined } = tries.reduce((a, b) => (b.joined.length < a.joined.length ? b : a));
    [lines, left] = [joined, left.filter((other) => other !== at)];
  }
  const wordsOf = ({ cells, advice }: Line): string[] => [
    ...cells.map((cell) =>
      typeof cell === "string" ? cell : cell[0] === cell[1] ? String(cell[0]) : cell.join(" to "),
    ),
    advice,
  ];
  // Joining loses the values, so it must be worth that.
  if (lines.length * 2 <= whole.length) return [[...header, "Take"], ...lines.sort(byRanges).map(wordsOf)];
  const valued = whole.map((line, at) => [...wordsOf(line), scale.show(table.rows[at]!.value)]);
  return [[...header, "Take", inWords(scale.heading)], ...valued];
}

function byRanges(a: Line, b: Line): number {
  for (const [at, cell] of a.cells.entries()) {
    const other = b.cells[at]!;
    const [first, second] =
      typeof cell === "string" || typeof other === "string" ? [String(cell), String(other)] : [cell[0], other[0]];
    if (first !== second) return first < second ? -1 : 1;
  }
  return 0;
}
