/** What can be told of a total without rolling it. */
import type { Ratio } from "../definition/fractions.js";
import { everyPartOf, type Expression, type Group } from "./expression.js";
import { bounded, facesOf, meetsAny, needsWholePool, placesKept, rollsDice, worthOf } from "./steps.js";
import { isScoring, type Term } from "./steps.js";
import { OPERATIONS, orderOf, plus, quotientOf, ratioOf, times, type OperationName } from "./values.js";

type Bounds = readonly [lowest: Ratio, highest: Ratio];

const ZERO: Ratio = [0n, 1n];
const ROUNDINGS: readonly OperationName[] = ["floor", "ceil", "trunc", "round", "roundAway", "sign"];

/** Whether every total is sure to be a whole number. */
export function isWhole(expression: Expression): boolean {
  switch (expression.kind) {
    case "constant":
      return typeof expression.value === "number";
    case "sum":
    case "product":
      return expression.parts.every(isWhole);
    case "group":
      return expression.steps.some(({ kind }) => kind === "count") || expression.parts.every(isWhole);
    case "operation": {
      const { name, parts } = expression;
      if (ROUNDINGS.includes(name)) return true;
      if (name === "divide" || name === "sqrt" || !parts.every(isWhole)) return false;
      return name !== "pow" || rangeOf(parts[1]!)[0] >= 0;
    }
    default:
      return true;
  }
}

/** Whether it may take a square root, which no fraction can hold. */
export const takesRoots = (expression: Expression): boolean =>
  everyPartOf(expression).some(
    (part) => part.kind === "operation" && (part.name === "sqrt" || (part.name === "pow" && !isWhole(part.parts[1]!))),
  );

const extremes = (ratios: readonly Ratio[]): Bounds => [
  ratios.reduce((a, b) => OPERATIONS.min([a, b])),
  ratios.reduce((a, b) => OPERATIONS.max([a, b])),
];

const corners = (first: Bounds, second: Bounds, join: (a: Ratio, b: Ratio) => Ratio): Bounds =>
  extremes(first.flatMap((a) => second.map((b) => join(a, b))));

function termBounds(term: Term): Bounds | undefined {
  const faces = facesOf(term);
  let [values, count] = [faces, term.count];
  for (const [index, step] of term.steps.entries()) {
    if (step.kind === "select") {
      const { from, to } = placesKept(count, step);
      count = to - from;
    } else if (step.kind === "clamp") values = values.map((value) => bounded(value, step));
    else if (step.kind === "explode") continue;
    else if (step.kind === "filter" || needsWholePool(step)) return undefined;
    else if (rollsDice(step) && term.steps.slice(0, index).some(isScoring)) return undefined;
    else if (step.kind === "reroll" && values.some((value) => meetsAny(value, step.which))) {
      const stands = (value: number): boolean => !meetsAny(value, step.which);
      values = values.filter(stands).concat(step.once ? faces : faces.filter(stands));
    }
  }
  const worths = values.map((value) => worthOf(term.steps, value));
  const ends = [worths.reduce((a, b) => Math.min(a, b)), worths.reduce((a, b) => Math.max(a, b))];
  return extremes(ends.map((worth) => [BigInt(worth) * BigInt(count), 1n]));
}

function groupBounds({ of, steps }: Group, parts: readonly Bounds[]): Bounds | undefined {
  const [step] = steps;
  if (of === "dice" || steps.length > 1 || (step && step.kind !== "select")) return undefined;
  const { from, to } = step ? placesKept(parts.length, step) : { from: 0, to: parts.length };
  const kept = (ends: Ratio[]): Ratio =>
    ends
      .sort((a, b) => orderOf(b, a))
      .slice(from, to)
      .reduce(plus, ZERO);
  return [kept(parts.map(([lowest]) => lowest)), kept(parts.map(([, highest]) => highest))];
}

const crossesZero = ([lowest, highest]: Bounds): boolean => lowest[0] <= 0n && highest[0] >= 0n;

function operationBounds(name: OperationName, first: Bounds, second: Bounds): Bounds | undefined {
  if (name === "remainder" || name === "modulo" || name === "pow" || name === "sqrt") return undefined;
  if (name === "divide" && crossesZero(second)) return undefined;
  const bounds = corners(first, second, (a, b) => OPERATIONS[name]([a, b], undefined as never));
  return name === "abs" && crossesZero(first) ? [ZERO, bounds[1]] : bounds;
}

function boundsOf(expression: Expression): Bounds | undefined {
  if (expression.kind === "constant") return extremes([ratioOf(expression.value)]);
  if (expression.kind === "comparison") return [ZERO, [1n, 1n]];
  if (expression.kind === "dice" || expression.kind === "pool") return termBounds(expression);
  const parts = expression.parts.map(boundsOf);
  if (!parts.every((part) => part !== undefined)) return undefined;
  if (expression.kind === "group") return groupBounds(expression, parts);
  if (expression.kind === "operation") return operationBounds(expression.name, parts[0]!, parts.at(-1)!);
  if (expression.kind !== "computed")
    return parts.reduce((a, b) => corners(a, b, expression.kind === "sum" ? plus : times));
  const samples = expression.samples.map(boundsOf);
  return samples.every((sample) => sample !== undefined) ? extremes(samples.flat()) : undefined;
}

/** The least and the most that it can come to, leaving explosions aside. Both are infinite where it cannot be told. */
export function rangeOf(expression: Expression): [lowest: number, highest: number] {
  const bounds = boundsOf(expression);
  return bounds ? [quotientOf(bounds[0]), quotientOf(bounds[1])] : [-Infinity, Infinity];
}
