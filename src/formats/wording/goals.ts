/** Goals in words, and as people type them. */
import { SandtableError } from "../../engine/definition/errors.js";
import { listed } from "../../engine/definition/wording.js";
import {
  isArithmetic,
  isCondition,
  termsIn,
  unquoted,
  type Expression,
  type OneOf,
  type Operator,
  type ReadGoal,
  type Vocabulary,
  type Written,
} from "../../engine/goals/expression.js";
import { listedGoal } from "../../engine/goals/named.js";
import { isChanceGoal, readGoal } from "../../engine/goals/read.js";
import { idNamed, matchName } from "../names.js";
import { inSentence, pathName, resultName, saysAll, valueName, type Labels } from "./labels.js";

export { isChanceGoal };

/** People may type a value by its name. */
function vocabularyIn({ fields, results = {}, sides = {} }: Labels): Vocabulary {
  const resultsAt = (path: string): object => (Object.hasOwn(results, path) ? results[path]! : {});
  return {
    fields: [...(fields ?? []), ...Object.keys(results)],
    isComplete: fields !== undefined,
    wordsOf: (path) => [...Object.entries(resultsAt(path)).flat(), ...Object.values(sides)] as string[],
  };
}

/** `undefined` for what the engine will refuse, or knows as a name. */
export function goalIn(goal: string, labels: Labels): ReadGoal | undefined {
  try {
    return readGoal(goal, vocabularyIn(labels));
  } catch (error) {
    if (error instanceof SandtableError) return undefined;
    throw error;
  }
}

/** Why some text is neither a goal nor the name of one, where that shows without playing. */
export function faultInGoal(typed: string, labels: Labels): SandtableError | undefined {
  if (listedGoal(typed, labels.goals ?? [])) return undefined;
  try {
    readGoal(typed, vocabularyIn(labels));
    return undefined;
  } catch (error) {
    if (error instanceof SandtableError) return error;
    throw error;
  }
}

/** A goal with its fields and values as the procedure spells them. The engine refuses what cannot be read. */
export function tidyGoal(typed: string, labels: Labels): string {
  const read = goalIn(typed, labels);
  if (!read) return typed;
  const idOf = (path: string, { text }: Written): string => {
    const id = idNamed(idNamed(text, labels.results?.[path]), labels.sides);
    // The engine reads an id in any case or spacing, and the result repeats the goal as it was typed.
    return matchName(text, [id]) ? text : id;
  };
  const edits = termsIn(read.expression).flatMap((term): [Written, string][] => {
    if (term.kind === "field") return [[term.written, term.path]];
    if (term.kind !== "oneOf" || term.subject.kind !== "field") return [];
    const { path } = term.subject;
    return term.values.map((value) => [value, idOf(path, value)]);
  });
  const edited = edits.reduceRight(
    (goal, [{ at, text }, id]) => goal.slice(0, at) + id + goal.slice(at + text.length),
    typed,
  );
  return edited.trim().replace(/^(max|min)\s*:\s*/i, (_all, extreme: string) => `${extreme.toLowerCase()}:`);
}

export type Wanted = string | boolean | null;

/** Numbers stay as text. */
const valuesOf = ({ values }: OneOf): Wanted[] =>
  values.map(({ text }) => (/^(true|false|null)$/.test(text) ? (JSON.parse(text) as Wanted) : unquoted(text)));

/** The field of a goal that is about just one, with any values that it wants of it. */
export function oneFieldOf(goal: string, labels: Labels): { path: string; values?: Wanted[] } | undefined {
  const term = goalIn(goal, labels)?.expression;
  if (term?.kind === "field") return { path: term.path };
  if (term?.kind !== "oneOf" || term.isDenied || term.subject.kind !== "field" || !isChanceGoal(goal)) return undefined;
  return { path: term.subject.path, values: valuesOf(term) };
}

/** The same of its first `FIELD=VALUE`, if it has one, as `result=victory` in a sum. */
export function chiefFieldOf(goal: string, labels: Labels): ReturnType<typeof oneFieldOf> {
  const read = goalIn(goal, labels);
  const [first] = read?.aim === "max" ? termsIn(read.expression).filter((term) => term.kind === "oneOf") : [];
  if (first?.subject.kind !== "field" || first.isDenied) return oneFieldOf(goal, labels);
  return { path: first.subject.path, values: valuesOf(first) };
}

const OPERATORS: Readonly<Record<Operator, readonly [words: string, rank: number]>> = {
  or: ["or", 1],
  and: ["and", 2],
  "<": ["is under", 3],
  "<=": ["is at most", 3],
  ">": ["is over", 3],
  ">=": ["is at least", 3],
  "+": ["+", 4],
  "-": ["−", 4],
  "*": ["×", 5],
  "/": ["÷", 5],
};

function fieldInWords(path: string, labels: Labels): string {
  return path.endsWith(".length")
    ? `Number in ${inSentence(pathName(path.replace(/\.length$/, ""), labels))}`
    : pathName(path, labels);
}

function oneOfInWords(term: OneOf, labels: Labels): string {
  const [values, path] = [valuesOf(term), term.subject.kind === "field" ? term.subject.path : ""];
  const names = values.map((value) => valueName(value, path, labels));
  if (!term.isDenied && path !== "" && saysAll(path, names, labels)) return listed(names, "or");
  return `${inWords(term.subject, labels, 4)} is ${term.isDenied ? "not " : ""}${listed(names, "or")}`;
}

/** `least` is the rank of what it stands in, below which it needs brackets. */
function inWords(term: Expression, labels: Labels, least = 0): string {
  const within = (rank: number, words: string): string => (rank < least ? `(${words})` : words);
  switch (term.kind) {
    case "number":
      return String(term.value);
    case "field":
      return fieldInWords(term.path, labels);
    case "minus":
      return `−${inWords(term.inner, labels, 6)}`;
    case "not":
      return within(3, `not ${inWords(term.inner, labels, 6)}`);
    case "oneOf":
      return within(term.values.length > 1 ? 1 : 3, oneOfInWords(term, labels));
    case "pair": {
      const [words, rank] = OPERATORS[term.operator];
      const right = inWords(term.right, labels, isArithmetic(term.operator) ? rank + 1 : rank);
      return within(rank, `${inWords(term.left, labels, rank)} ${words} ${right}`);
    }
  }
}

/** Without a list of the fields, `kills-losses` may be one of them or two. */
const isUnsure = ({ expression }: ReadGoal, { fields }: Labels): boolean =>
  !fields && termsIn(expression).some((term) => term.kind === "field" && term.path.includes("-"));

/** What is scored, as in `10 × (Result is Victory) − Losses`. */
export function scoreInWords(goal: string, labels: Labels): string {
  const read = goalIn(goal, labels);
  if (!read || isUnsure(read, labels)) return goal.replace(/^(max|min):/, "");
  return inWords(read.expression, labels, read.aim !== "chance" && isCondition(read.expression) ? 4 : 0);
}

/** `Result: Surprise or Bypass`, `Swing is at least 0`, or `Losses, as low as can be`. */
export function goalSpeltOut(goal: string, labels: Labels): string {
  const [read, one] = [goalIn(goal, labels), oneFieldOf(goal, labels)];
  if (!read) return goal;
  if (one?.values) return resultName(one.path, one.values, labels);
  if (read.aim === "chance") return scoreInWords(goal, labels);
  return `${scoreInWords(goal, labels)}, as ${read.aim === "max" ? "high" : "low"} as can be`;
}

export const OUR_WEIGHTS = "The weights are a guess at what players want, and no part of the game's rules.";

/** Whether a game's own goal trades one thing against another, by numbers that its designer never gave. */
export function isWeighted(goal: string, labels: Labels): boolean {
  const read = goalIn(goal, labels);
  return !!read && termsIn(read.expression).some((term) => term.kind === "pair" && term.operator === "*");
}

export const titleOfGoal = (goal: string, labels: Labels): string | undefined =>
  labels.goals?.find((each) => each.goal === goal || each.name === goal)?.title;

/** A goal in words. One that a game lists has its title too, unless it is plain enough without. */
export function goalName(goal: string, labels: Labels): string {
  const [title, words] = [titleOfGoal(goal, labels), goalSpeltOut(goal, labels)];
  if (title === undefined || oneFieldOf(goal, labels)?.values) return words;
  if (words === goal && !goalIn(goal, labels)) return title;
  return isWeighted(goal, labels)
    ? `${title}: ${scoreInWords(goal, labels)}; the weights are no part of the rules`
    : title;
}
