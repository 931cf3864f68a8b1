/** A goal as it has been read. */
import { SandtableError } from "../definition/errors.js";

export const GOAL_SHAPES = "FIELD=VALUE, max:FIELD or min:FIELD, or an expression such as swing>=0";

export const badGoal = (message: string): SandtableError => new SandtableError("bad-input", message, { path: "goal" });

/** Some of the goal's text, and where it starts. */
export interface Written {
  readonly text: string;
  readonly at: number;
}

export interface FieldTerm {
  readonly kind: "field";
  /** Dotted, and spelt as the outcome spells it. */
  readonly path: string;
  readonly written: Written;
}

/** `SUBJECT=A,B`, or with `!=`. */
export interface OneOf {
  readonly kind: "oneOf";
  readonly subject: Expression;
  readonly values: readonly Written[];
  readonly isDenied: boolean;
}

export type Operator = "+" | "-" | "*" | "/" | "<" | "<=" | ">" | ">=" | "and" | "or";

export type Expression =
  | FieldTerm
  | OneOf
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "not" | "minus"; readonly inner: Expression }
  | { readonly kind: "pair"; readonly operator: Operator; readonly left: Expression; readonly right: Expression };

export interface ReadGoal {
  /** A condition's chance is wanted high; otherwise, a sum's mean is wanted high or low. */
  readonly aim: "chance" | "max" | "min";
  readonly expression: Expression;
  /** Why the text is no expression, where it is taken for the name of a field that an outcome may yet have. */
  readonly doubt?: SandtableError;
}

/** What is known of the outcome. It tells `hit-points` from `kills-losses`. */
export interface Vocabulary {
  /** Dotted paths. */
  readonly fields: readonly string[];
  /** Whether the outcome has no other field at its top. */
  readonly isComplete: boolean;
  /** Some words that a path can take, or that name what it can. */
  wordsOf(path: string): readonly string[];
}

export const isArithmetic = (operator: Operator): boolean => "+-*/".includes(operator);

export const isCondition = (term: Expression): boolean =>
  term.kind === "oneOf" || term.kind === "not" || (term.kind === "pair" && !isArithmetic(term.operator));

/** An expression and all that is inside it, in the order written. */
export function termsIn(term: Expression): Expression[] {
  if (term.kind === "pair") return [...termsIn(term.left), term, ...termsIn(term.right)];
  if (term.kind === "oneOf") return [...termsIn(term.subject), term];
  return "inner" in term ? [term, ...termsIn(term.inner)] : [term];
}

export const pathsIn = (expression: Expression): string[] => [
  ...new Set(termsIn(expression).flatMap((term) => (term.kind === "field" ? term.path : []))),
];

/** A value is the same in any case or spacing. */
export const plainValue = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, "-");

export const unquoted = (text: string): string => /^(?:"(.*)"|'(.*)'|“(.*)”)$/s.exec(text)?.slice(1).join("") ?? text;
