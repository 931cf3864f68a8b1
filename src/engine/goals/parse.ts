/**
 * Reads a condition or a sum. Names and values may hold hyphens and spaces, so each is found first and stands in the
 * text as a plain name. jsep then gives the structure. Its operators are shared by the whole program, and are left alone.
 */
import jsep from "jsep";
import { quote, type SandtableError } from "../definition/errors.js";
import {
  badGoal,
  isArithmetic,
  isCondition,
  type Expression,
  type Operator,
  type Vocabulary,
  type Written,
} from "./expression.js";
import { fieldAt, oddFieldAt } from "./fields.js";
import { valuesAt } from "./values.js";

const LONGEST = 1_000;
const NUMBER = /^(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?![\p{L}\p{N}_.])/iu;
const BEFORE_A_TERM = /^(?:[(+\-−!]|not(?=[\s(]|$))/i;
const AFTER_A_TERM = /^(?:[<>!=]=|&&|\|\||[)+\-−*×/<>=≤≥≠]|(?:and|or)(?=[\s(]|$))/i;

/** `not` is looser than a comparison and tighter than `and`. In JavaScript that is `|`, so it is read as `NOT | x`. */
const NOT = "NOT |";
const IN_JAVASCRIPT: Readonly<Record<string, string>> = {
  ...{ and: "&&", or: "||", not: NOT, "!": NOT, "=": "==", "≠": "!=" },
  ...{ "≤": "<=", "≥": ">=", "×": "*", "−": "-" },
};

interface Token extends Written {
  /** What jsep is given for it. */
  readonly code: string;
  readonly term?: Expression;
  readonly values?: readonly Written[];
}

const BRACKET_IT = "Put each condition of a sum in brackets, as in max:10*(result=victory)-losses.";

function faultAt(goal: string, at: number, cure: string): SandtableError {
  const rest = goal.slice(at).trim();
  const place = rest === "" ? "at its end" : `at character ${at + 1}, ${quote(rest)}`;
  return badGoal(`The goal ${quote(goal)} cannot be read ${place}. ${cure}`);
}

function signAt(goal: string, at: number, pattern: RegExp): Token | undefined {
  const text = pattern.exec(goal.slice(at))?.[0];
  return text === undefined ? undefined : { text, at, code: IN_JAVASCRIPT[text.toLowerCase()] ?? text };
}

function termAt(goal: string, at: number, vocabulary: Vocabulary): Token {
  const odd = oddFieldAt(goal, at, vocabulary);
  const sign = odd ? undefined : signAt(goal, at, BEFORE_A_TERM);
  if (sign) return sign;
  const number = odd ? undefined : NUMBER.exec(goal.slice(at))?.[0];
  if (number) return { text: number, at, code: `$${at}`, term: { kind: "number", value: Number(number) } };
  const field = odd ?? fieldAt(goal, at, vocabulary);
  if (!field) throw faultAt(goal, at, "Put a field or a number there.");
  return { ...field.written, code: `$${at}`, term: field };
}

function valuesToken(goal: string, at: number, subject: Token | undefined, vocabulary: Vocabulary): Token {
  const path = subject?.term?.kind === "field" ? subject.term.path : undefined;
  const { values, end } = valuesAt(goal, at, path, vocabulary);
  for (const { text, at: start, isWhole } of values) {
    if (text === "" || /^[=<>]/.test(text))
      throw faultAt(goal, start, "Put a value there. The comparisons are = != < <= > and >=.");
    if (isWhole) continue;
    if (/[+*/×−]|\s-\s/.test(text.slice(1)))
      throw faultAt(goal, start, `Only values can follow an equals sign. ${BRACKET_IT}`);
    if (/[=<>;&|]/.test(text))
      throw faultAt(
        goal,
        start,
        'Join conditions with "and" or "or". A comma joins values of one field, as in result=win,draw.',
      );
  }
  return { text: goal.slice(at, end), at, code: `$${at}`, values: values.map(({ text, at }) => ({ text, at })) };
}

function operatorAt(goal: string, at: number): Token {
  const sign = signAt(goal, at, AFTER_A_TERM);
  if (sign) return sign;
  throw faultAt(goal, at, 'Put one of + - * / = != < <= > >= "and" or "or" there.');
}

function tokensIn(goal: string, start: number, vocabulary: Vocabulary): Token[] {
  const tokens: Token[] = [];
  for (let at = start; ;) {
    at += /^\s*/.exec(goal.slice(at))![0].length;
    const last = tokens.at(-1);
    const isAfterTerm = last !== undefined && /^[$)]/.test(last.code);
    if (isAfterTerm && at === goal.length) return tokens;
    const token = isAfterTerm
      ? operatorAt(goal, at)
      : last?.code === "==" || last?.code === "!="
        ? valuesToken(goal, at, tokens.at(-2), vocabulary)
        : termAt(goal, at, vocabulary);
    if (token.code === NOT && last && !["(", "&&", "||"].includes(last.code))
      throw faultAt(goal, at, 'Put "not" and its condition in brackets.');
    tokens.push(token);
    at += token.text.length;
  }
}

function structureOf(goal: string, tokens: readonly Token[]): jsep.Expression {
  try {
    return jsep(tokens.map(({ code }) => code).join(" "));
  } catch (error) {
    // Terms and operators alternate, so only a bracket can be wrong.
    const open: Token[] = [];
    const stray = tokens.find((token) => (token.code === "(" ? !open.push(token) : token.code === ")" && !open.pop()));
    if (stray) throw faultAt(goal, stray.at, "That bracket was never opened. Leave it out, or add its (.");
    if (open.length > 0) throw faultAt(goal, open.at(-1)!.at, "That bracket is never closed. Add its ).");
    throw error;
  }
}

/** The expression that starts at a place in a goal, and runs to its end. */
export function parseExpression(goal: string, start: number, vocabulary: Vocabulary): Expression {
  if (goal.length > LONGEST) throw badGoal(`A goal can have ${LONGEST} characters, not ${goal.length}. Shorten it.`);
  const tokens = tokensIn(goal, start, vocabulary);
  const tokenOf = (node: jsep.Expression): Token | undefined => tokens.find(({ code }) => code === node.name);
  const firstIn = (node: jsep.Expression): number =>
    tokenOf(node)?.at ??
    firstIn((node.operator === "|" ? node.right : (node.left ?? node.argument)) as jsep.Expression);

  function condition(node: jsep.Expression): Expression {
    const term = expressionOf(node);
    if (isCondition(term) || term.kind === "field") return term;
    throw faultAt(goal, firstIn(node), "That is a number, and a condition belongs there. Compare it, as in losses<=1.");
  }

  /** `1<a<3` would otherwise compare 3 with a truth. */
  function compared(node: jsep.Expression): Expression {
    const term = expressionOf(node);
    if (!isCondition(term)) return term;
    throw faultAt(goal, firstIn(node), 'Make one comparison at a time, and join them with "and".');
  }

  function oneOf({ operator, left, right }: jsep.BinaryExpression): Expression {
    const [subject, values] = [compared(left), tokenOf(right)?.values];
    const isWord = ({ text }: Written): boolean => Number.isNaN(Number(text));
    if (!values || (subject.kind !== "field" && values.some(isWord)))
      throw faultAt(goal, firstIn(left), `A sum can equal only a number. ${BRACKET_IT}`);
    return { kind: "oneOf", subject, values, isDenied: operator === "!=" };
  }

  function expressionOf(node: jsep.Expression): Expression {
    if (node.type === "Identifier") return tokenOf(node)!.term!;
    if (node.type === "UnaryExpression") {
      const inner = expressionOf(node.argument as jsep.Expression);
      return node.operator === "-" ? { kind: "minus", inner } : inner;
    }
    const pair = node as jsep.BinaryExpression;
    if (pair.operator === "|") return { kind: "not", inner: condition(pair.right) };
    if (pair.operator === "==" || pair.operator === "!=") return oneOf(pair);
    const operator = ({ "&&": "and", "||": "or" }[pair.operator] ?? pair.operator) as Operator;
    const side = isArithmetic(operator) ? expressionOf : operator === "and" || operator === "or" ? condition : compared;
    return { kind: "pair", operator, left: side(pair.left), right: side(pair.right) };
  }

  return expressionOf(structureOf(goal, tokens));
}
