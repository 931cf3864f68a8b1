/** The one reader of a goal's text. */
import { quote, SandtableError, unknownName } from "../definition/errors.js";
import type { Procedure } from "../definition/procedure.js";
import {
  badGoal,
  GOAL_SHAPES,
  isCondition,
  pathsIn,
  type FieldTerm,
  type ReadGoal,
  type Vocabulary,
  type Written,
} from "./expression.js";
import { knownPath, spelt } from "./fields.js";
import { parseExpression } from "./parse.js";
import { valuesAt } from "./values.js";

const EXTREME = /^\s*(max|min)\s*:/i;

/** Whether a goal's values are chances. Those of `max:` and `min:` are means. */
export const isChanceGoal = (goal: string): boolean => !EXTREME.test(goal);

export function vocabularyOf({ fields, results = {} }: Pick<Procedure, "fields" | "results">): Vocabulary {
  return {
    fields: [...new Set([...Object.keys(fields ?? {}), ...Object.keys(results)])],
    isComplete: fields !== undefined,
    wordsOf: (path) => (Object.hasOwn(results, path) ? Object.keys(results[path]!) : []),
  };
}

function trimmed(goal: string, from: number, to = goal.length): Written {
  const text = goal.slice(from, to);
  return { text: text.trim(), at: from + text.length - text.trimStart().length };
}

/** A comma inside a list or a record, written as JSON, does not end the value. */
function splitAtCommas(goal: string, start: number): Written[] {
  const commas = [...goal.slice(start).matchAll(/,(?![^[{]*[\]}])/g)].map(({ index }) => start + index);
  return [start - 1, ...commas].map((before, place) => trimmed(goal, before + 1, commas[place]));
}

/** `FIELD=V[,V]`, `max:FIELD` or `min:FIELD`, in which a field or a value may hold almost anything. */
function readOneField(goal: string, aim: ReadGoal["aim"], start: number, vocabulary: Vocabulary): ReadGoal | undefined {
  const equals = goal.indexOf("=");
  if (equals < 0 === (aim === "chance")) return undefined;
  const written = trimmed(goal, start, equals < 0 ? undefined : equals);
  if (written.text === "" || (aim === "chance" && /[<>!]$/.test(written.text))) return undefined;
  const subject: FieldTerm = { kind: "field", path: spelt(written.text, vocabulary), written };
  if (aim !== "chance") return { aim, expression: subject };
  const found = valuesAt(goal, equals + 1, subject.path, vocabulary);
  const rest = goal.slice(found.end).trim();
  if (rest !== "" && !rest.startsWith(")")) return undefined;
  const isWhole = rest === "" && found.values.every((value) => value.isWhole);
  const values = isWhole ? found.values.map(({ text, at }) => ({ text, at })) : splitAtCommas(goal, equals + 1);
  const namesMore = /^=|[,;&|\s].*=/.test(goal.slice(equals + 1).trim());
  if (!isWhole && (namesMore || values.some(({ text }) => text === ""))) return undefined;
  return { aim, expression: { kind: "oneOf", subject, values, isDenied: false } };
}

const noGoal = (goal: unknown, cure = ""): SandtableError =>
  badGoal(`Write the goal as ${GOAL_SHAPES}, not ${quote(goal)}.${cure}`);

const headOf = (path: string): string => path.split(".")[0]!;

function readExpression(goal: string, aim: ReadGoal["aim"], start: number, vocabulary: Vocabulary): ReadGoal {
  if (goal.slice(start).trim() === "") throw noGoal(goal);
  const expression = parseExpression(goal, start, vocabulary);
  const paths = pathsIn(expression);
  if (paths.length === 0) throw noGoal(goal);
  if (aim === "chance" && expression.kind === "field")
    throw noGoal(goal, ` If that is a field, try max:${expression.path} or ${expression.path}=true.`);
  if (aim === "chance" && !isCondition(expression))
    throw badGoal(`The goal ${quote(goal)} is a sum. Put max: or min: before it, or compare it with a number.`);
  const stray = paths.map(headOf).find((head) => vocabulary.isComplete && !vocabulary.fields.includes(head));
  if (stray !== undefined)
    throw unknownName("outcome field", stray, [...new Set(vocabulary.fields.map(headOf))], { path: "goal" });
  return { aim, expression };
}

/** Reads a goal, or refuses it. A known field's name outranks any other reading of the same characters. */
export function readGoal(goal: string, vocabulary: Vocabulary): ReadGoal {
  if (typeof goal !== "string") throw noGoal(goal);
  const [prefix = "", extreme = "chance"] = EXTREME.exec(goal) ?? [];
  const aim = extreme.toLowerCase() as ReadGoal["aim"];
  const simple = readOneField(goal, aim, prefix.length, vocabulary);
  const [path] = simple ? pathsIn(simple.expression) : [];
  if (simple && knownPath(path!, vocabulary) !== undefined) return simple;
  try {
    return readExpression(goal, aim, prefix.length, vocabulary);
  } catch (doubt) {
    const mayExist = simple && (!vocabulary.isComplete || vocabulary.fields.includes(headOf(path!)));
    if (!mayExist || !(doubt instanceof SandtableError)) throw doubt;
    return { ...simple, doubt };
  }
}
