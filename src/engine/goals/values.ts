/** Finds the values after an equals sign. They are bare words, so only what follows them shows where they end. */
import { plainValue, type Vocabulary, type Written } from "./expression.js";
import { fieldAt } from "./fields.js";

const JOINER = /^(?:\s*(?:&&|\|\|)|\s+(?:and|or)(?=[\s(]|$))\s*/i;
const QUOTED = /^(?:"[^"]*"|'[^']*'|“[^”]*”)/;
const PLAINLY_A_CONDITION = /^$|^not[\s(]|^[(!]|[=<>≤≥≠]/i;
const NEVER_CONTINUED = /^(?:true|false|null|".*"|\[.*\]|\{.*\})$/is;

/** Whether `and` or `or` joins another condition on, or is part of a value such as `hit and run`. */
function joinsCondition(goal: string, at: number, before: string, vocabulary: Vocabulary): boolean {
  const joiner = JOINER.exec(goal.slice(at))?.[0];
  if (joiner === undefined) return false;
  const next = at + joiner.length;
  const [clause = ""] = goal.slice(next).split(/\s(?:and|or)\s/i);
  if (NEVER_CONTINUED.test(before) || /[&|]/.test(joiner) || PLAINLY_A_CONDITION.test(clause)) return true;
  return vocabulary.fields.includes(fieldAt(goal, next, vocabulary)?.path.split(".")[0] ?? "");
}

/** A known or quoted value is taken whole, whatever it holds. */
function wholeValueAt(rest: string, words: readonly string[]): string | undefined {
  const known = words.flatMap((word) => {
    const text = rest.slice(0, word.length);
    return plainValue(text) === plainValue(word) ? text : [];
  });
  return [...known.sort((a, b) => b.length - a.length), QUOTED.exec(rest)?.[0]].find(
    (text) => text && (/^\s*(?:[,)]|$)/.test(rest.slice(text.length)) || JOINER.test(rest.slice(text.length))),
  );
}

function bareValueAt(goal: string, start: number, vocabulary: Vocabulary): string {
  let [end, depth] = [start, 0];
  for (; end < goal.length; end++) {
    const character = goal[end]!;
    if (depth === 0 && (",)".includes(character) || joinsCondition(goal, end, goal.slice(start, end), vocabulary)))
      break;
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character) && depth > 0) depth--;
  }
  return goal.slice(start, end).trimEnd();
}

export interface Values {
  /** One is empty where it is missing. */
  readonly values: readonly (Written & { readonly isWhole: boolean })[];
  readonly end: number;
}

export function valuesAt(goal: string, start: number, path: string | undefined, vocabulary: Vocabulary): Values {
  const words = path === undefined ? [] : vocabulary.wordsOf(path);
  const values = [];
  for (let at = start; ;) {
    at += /^\s*/.exec(goal.slice(at))![0].length;
    const whole = wholeValueAt(goal.slice(at), words);
    const text = whole ?? bareValueAt(goal, at, vocabulary);
    values.push({ text, at, isWhole: whole !== undefined || /^[[{].*[\]}]$/s.test(text) });
    at += text.length;
    const comma = /^\s*,/.exec(goal.slice(at));
    if (!comma) return { values, end: at };
    at += comma[0].length;
  }
}
