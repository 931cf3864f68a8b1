/** Turns an expression into one function of the outcome, since search scores a great many. */
import { quote } from "../definition/errors.js";
import { valueAt } from "../definition/json.js";
import { badGoal, plainValue, unquoted, type Expression, type OneOf, type Operator } from "./expression.js";

/** A condition gives 1 or 0. `NaN` is a sum with a value missing from it. */
export type Scorer = (outcome: unknown) => number;

/** What has come of one `FIELD=VALUE` so far. */
export interface Sightings {
  readonly path: string;
  /** The values asked for that no outcome has had. */
  readonly unmet: Set<string>;
  /** The first few values that the field has had, with their scores. */
  readonly seen: Map<unknown, number>;
}

const MOST_VALUES_REMEMBERED = 50;

/** Whether a goal's value, in any case or spacing, names an outcome's. */
export function names(typed: string, value: unknown): boolean {
  const plain = plainValue(typeof value === "object" ? JSON.stringify(value) : String(value));
  const isYesOrNo = typeof value === "boolean" && plainValue(typed) === (value ? "yes" : "no");
  return isYesOrNo || plainValue(typed) === plain || plainValue(unquoted(typed)) === plain;
}

/** So that 3 tenths are equal to 0.3. */
const rounded = (sum: number): number => (Number.isInteger(sum) ? sum : Number(sum.toPrecision(14)));

const OPERATIONS: Readonly<Record<Operator, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  // A condition that fails cancels a value that is missing.
  "*": (a, b) => (a === 0 || b === 0 ? 0 : a * b),
  "/": (a, b) => (b === 0 ? NaN : a / b),
  "<": (a, b) => Number(rounded(a) < rounded(b)),
  "<=": (a, b) => Number(rounded(a) <= rounded(b)),
  ">": (a, b) => Number(rounded(a) > rounded(b)),
  ">=": (a, b) => Number(rounded(a) >= rounded(b)),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
};

export const noNumber = (path: string, value: unknown): Error =>
  badGoal(`${path} can be ${quote(value)}, which is no number. Write the goal as FIELD=VALUE.`);

function numberAt(path: string): Scorer {
  const keys = path.split(".");
  return (outcome) => {
    const value = valueAt(outcome, keys);
    if (typeof value === "number" || typeof value === "boolean") return Number(value);
    if (value === undefined || value === null) return NaN;
    throw noNumber(path, value);
  };
}

function truthAt(path: string): Scorer {
  const keys = path.split(".");
  return (outcome) => {
    const value = valueAt(outcome, keys) ?? false;
    if (typeof value === "boolean") return Number(value);
    const example = typeof value === "number" ? `${path}>0` : `${path}=VALUE`;
    throw badGoal(`${path} can be ${quote(value)}, which is neither true nor false. Compare it, as in ${example}.`);
  };
}

function oneOf({ subject, values }: OneOf, sightings: Sightings[]): Scorer {
  const wanted = values.map(({ text }) => text);
  if (subject.kind !== "field") {
    const [sum, numbers] = [scorerOf(subject, sightings), wanted.map(Number)];
    return (outcome) => Number(numbers.includes(rounded(sum(outcome))));
  }
  const [keys, unmet, seen] = [subject.path.split("."), new Set(wanted), new Map<unknown, number>()];
  sightings.push({ path: subject.path, unmet, seen });
  return (outcome) => {
    const value = valueAt(outcome, keys) ?? null;
    const known = seen.get(value);
    if (known !== undefined) return known;
    const matches = wanted.filter((typed) => names(typed, value));
    for (const typed of matches) unmet.delete(typed);
    const score = Math.min(1, matches.length);
    if (seen.size < MOST_VALUES_REMEMBERED) seen.set(value, score);
    return score;
  };
}

/** Each `FIELD=VALUE` in it is added to `sightings`. Both halves of `and` and `or` are scored, so that all are seen. */
export function scorerOf(term: Expression, sightings: Sightings[]): Scorer {
  const truthOf = (inner: Expression): Scorer =>
    inner.kind === "field" ? truthAt(inner.path) : scorerOf(inner, sightings);
  switch (term.kind) {
    case "number":
      return () => term.value;
    case "field":
      return numberAt(term.path);
    case "minus": {
      const inner = scorerOf(term.inner, sightings);
      return (outcome) => 0 - inner(outcome);
    }
    case "not": {
      const inner = truthOf(term.inner);
      return (outcome) => 1 - inner(outcome);
    }
    case "oneOf": {
      const isOne = oneOf(term, sightings);
      return term.isDenied ? (outcome) => 1 - isOne(outcome) : isOne;
    }
    case "pair": {
      const joinsConditions = term.operator === "and" || term.operator === "or";
      const [left, right] = [term.left, term.right].map((side) =>
        joinsConditions ? truthOf(side) : scorerOf(side, sightings),
      );
      const operate = OPERATIONS[term.operator];
      return (outcome) => operate(left!(outcome), right!(outcome));
    }
  }
}
