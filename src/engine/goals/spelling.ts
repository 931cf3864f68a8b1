/**
 * Finds a misspelt outcome field in a goal's text, for the compiler. `read.ts` is the reader: this follows it only as
 * far as it can be sure, and passes the rest.
 */
import type { Complaint, IsSpeltOut, KeysOf, Meant, PartOf, PathFault } from "../definition/spelling.js";

type Replaced<Text, Old extends string, New extends string> = Text extends `${infer Before}${Old}${infer After}`
  ? `${Before}${New}${Replaced<After, Old, New>}`
  : Text;

type Pieces<Text, Breaks extends readonly string[]> = Breaks extends readonly [
  infer Break extends string,
  ...infer Others extends string[],
]
  ? Text extends `${infer Before}${Break}${infer After}`
    ? Pieces<Before, Others> | Pieces<After, Breaks>
    : Pieces<Text, Others>
  : Text;

type Trimmed<Text> = Text extends ` ${infer Rest}`
  ? Trimmed<Rest>
  : Text extends `${infer Rest} `
    ? Trimmed<Rest>
    : Text;
type Holding<Sign extends string> = `${string}${Sign}${string}`;

/** A field may be written in any case, and with any spacing. */
type Loose<Name extends string> = Replaced<Replaced<Replaced<Lowercase<Name>, " ", "">, "_", "">, "-", "">;

type Arithmetic = "+" | "-" | "−" | "*" | "×" | "/";
type Comparison = "=" | "<" | ">" | "≤" | "≥" | "≠";
/** Quoted values, JSON and odd spacing can hide anything. */
type Opaque = '"' | "'" | "“" | "[" | "{" | "\n" | "\t";

/** Hyphens join the words of one field, or subtract one field from another. This gives what is left unexplained. */
type Unexplained<
  Term extends string,
  Field extends string,
  Joined extends string = "",
> = Term extends `${infer Word}-${infer Rest}`
  ? IsKnown<`${Joined}${Word}`, Field> extends true
    ? Word extends Holding<".">
      ? never
      : [Unexplained<Rest, Field, `${Joined}${Word}-`>] extends [never]
        ? never
        : Unexplained<Rest, Field>
    : Unexplained<Rest, Field, `${Joined}${Word}-`>
  : IsKnown<`${Joined}${Term}`, Field> extends true
    ? never
    : Trimmed<`${Joined}${Term}`>;

type IsKnown<Name extends string, Field extends string> =
  Loose<Name extends `${infer Head}.${string}` ? Head : Name> extends infer Head
    ? Head extends Loose<Field> | "" | `${number}` | `${number}e`
      ? true
      : false
    : never;

/** Only the first step of a path may be loosely spelt. A hyphen later on may be part of a key. */
type InnerFault<Term, Outcome> =
  Term extends Holding<"-" | " ">
    ? never
    : Term extends `${infer Head}.${infer Rest}`
      ? Head extends KeysOf<Outcome>
        ? [PartOf<Outcome, Head>] extends [object]
          ? Loose<Rest extends `${infer Key}.${string}` ? Key : Rest> extends Loose<KeysOf<PartOf<Outcome, Head>>>
            ? never
            : PathFault<"outcome field", Rest, PartOf<Outcome, Head>>
          : never
        : never
      : never;

type FieldComplaint<Name, Outcome> = Name extends string
  ? Complaint<"outcome field", Name, Meant<Name, KeysOf<Outcome>>>
  : never;

type WithoutNot<Term> = Term extends `${infer Word} ${infer Rest}`
  ? Lowercase<Word> extends "not"
    ? WithoutNot<Trimmed<Rest>>
    : Term
  : Term extends "not" | "NOT" | "Not"
    ? ""
    : Term;

type TermFault<Term, Outcome> = Term extends string
  ? FieldComplaint<Unexplained<Term, KeysOf<Outcome>>, Outcome> | InnerFault<Term, Outcome>
  : never;

/** What follows an equals sign is values, and not fields. */
type Subject<Clause> = Clause extends `${infer Before}=${string}`
  ? Before
  : Clause extends `${infer Before}≠${string}`
    ? Before
    : Clause;

type TermsIn<Clause> = WithoutNot<
  Trimmed<
    Pieces<
      Subject<Replaced<Replaced<Clause, "<=", "<">, ">=", ">">>,
      ["<", ">", "≤", "≥", "!", "+", "−", "*", "×", "/"]
    >
  >
>;

type Clauses<Text> = Trimmed<Pieces<Text, ["(", ")", " and ", " or ", " AND ", " OR ", "&&", "||"]>>;
type Joiner = "and" | "or";

/** A bracket leaves a joiner at the edge of a clause, as in `(a=1) or (b=2)`. */
type Bare<Clause> = Clause extends `${Joiner} ${infer Rest}`
  ? Bare<Rest>
  : Clause extends `${infer Rest} ${Joiner}`
    ? Rest
    : Clause extends Joiner
      ? ""
      : Clause;

/** After an equals sign, bare words may be more of a value, as in `tactic=hit and run`. */
type SureClauses<Text> =
  Text extends Holding<"=" | "≠">
    ? Extract<
        Bare<Clauses<Text>>,
        Holding<Comparison> | `${Arithmetic | "not " | "!"}${string}` | `${string}${Arithmetic}`
      >
    : Bare<Clauses<Text>>;

/** Joiners in mixed case, or with no space after them, are not followed here. */
type IsPlain<Clause> = Clause extends string
  ? ` ${Lowercase<Clause>} ` extends Holding<` ${Joiner} `>
    ? never
    : Clause
  : never;

type ExpressionFault<Text, Outcome> =
  Text extends Holding<Opaque> ? never : TermFault<TermsIn<IsPlain<SureClauses<Text>>>, Outcome>;

/** Text with no aim and no comparison is a goal's name or title. */
type TextFault<Goal extends string, Outcome> = Goal extends `${infer Aim}:${infer Sum}`
  ? Lowercase<Trimmed<Aim>> extends "max" | "min"
    ? ExpressionFault<Sum, Outcome>
    : never
  : Goal extends Holding<Comparison> | `not ${string}`
    ? ExpressionFault<Goal, Outcome>
    : never;

type SoundAmong<Goal, Outcome> = Goal extends string
  ? [TextFault<Goal, Outcome>] extends [never]
    ? Goal
    : never
  : never;

/** Whether every field has a plain name, which cannot be taken for part of an expression. */
type HasPlainFields<Outcome> = [Outcome] extends [object]
  ? [
      Extract<
        KeysOf<Outcome>,
        Holding<Exclude<Arithmetic, "-"> | Comparison | " " | "(" | ")" | "!" | "." | "&" | "|">
      >,
    ] extends [never]
    ? IsSpeltOut<KeysOf<Outcome>>
    : false
  : false;

/** A complaint of each field in a goal that the outcome lacks. */
export type GoalFault<Goal, Outcome> = IsSpeltOut<Goal> | HasPlainFields<Outcome> extends true
  ? [SoundAmong<`${Goal & string}`, Outcome>] extends [never]
    ? TextFault<`${Goal & string}`, Outcome>
    : never
  : never;
