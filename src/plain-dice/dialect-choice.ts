/** Which dialect a text is read in, and what the others would make of it. */
import { quote, SandtableError, unknownName } from "../engine/definition/errors.js";
import { listed } from "../engine/definition/wording.js";
import { DIALECT_TITLES, DIALECTS, type Dialect } from "../engine/notation/dialect-names.js";
import type { Expression } from "../engine/notation/expression.js";
import { interpret } from "../engine/notation/interpret.js";
import { parseDice, type Parsed } from "../engine/notation/parse.js";
import { meaningOf } from "./meaning.js";

/** A text as one tool reads it. */
export interface OtherReading {
  /** The tool. */
  readonly dialect: Dialect;
  /** What it takes the text to mean, in words. */
  readonly says: string;
}

const TOOLS = DIALECTS.filter((dialect) => dialect !== "sandtable");
const LONGEST_MEANING = 200;

export function attempt<Result>(read: () => Result): Result | SandtableError {
  try {
    return read();
  } catch (error) {
    if (error instanceof SandtableError) return error;
    throw error;
  }
}

function parsesOf(text: string): Parsed[] {
  const parses = TOOLS.map((dialect) => attempt(() => parseDice(text, "procedure", dialect)));
  return parses.filter((parsed): parsed is Parsed => !(parsed instanceof SandtableError));
}

export const DIALECT_PREFIX = new RegExp(`^(${DIALECTS.join("|")}):`);

/** Takes any dialect, such as `roll20:`, off the front of some dice. */
export function splitDialect(name: string, given: Dialect | undefined): { text: string; dialect: Dialect | undefined } {
  if (typeof name !== "string") throw new SandtableError("bad-input", 'Give the dice as text, such as "4d6kh3".');
  const dialect = (DIALECT_PREFIX.exec(name)?.[1] as Dialect | undefined) ?? given;
  if (dialect !== undefined && !DIALECTS.includes(dialect)) {
    throw unknownName("dialect", String(dialect), DIALECTS, { path: "dialect" });
  }
  return { text: name.replace(DIALECT_PREFIX, ""), dialect };
}

/** With no dialect, a text that the usual grammar cannot read is read as by the first tool that can. */
export function parseIn(text: string, dialect: Dialect | undefined): Parsed {
  if (dialect) return parseDice(text, "procedure", dialect);
  const usual = attempt(() => parseDice(text, "procedure"));
  if (!(usual instanceof SandtableError)) return usual;
  // A tool that gets by only by ignoring some of the text has not read it.
  const other = parsesOf(text).find(({ unmarked }) => !unmarked || !/\d/.test(unmarked));
  if (other) return other;
  throw usual;
}

/** A text that begins with `/r` was not written for Avrae, so what Avrae would make of it is left out. */
function interpretationsOf(text: string, variables: unknown): { dialect: Dialect; expression: Expression }[] {
  return parsesOf(text).flatMap((parsed) => {
    if (parsed.tools && !parsed.tools.includes(parsed.dialect)) return [];
    const expression = attempt(() => interpret(parsed, variables));
    return expression instanceof SandtableError ? [] : { dialect: parsed.dialect, expression };
  });
}

export const readingsOf = (text: string, variables: unknown): OtherReading[] =>
  interpretationsOf(text, variables).map(({ dialect, expression }) => ({ dialect, says: meaningOf(expression) }));

const shortened = (words: string): string =>
  words.length > LONGEST_MEANING ? `${words.slice(0, LONGEST_MEANING)}…` : words;

const titlesOf = (dialects: readonly Dialect[]): string => listed(dialects.map((dialect) => DIALECT_TITLES[dialect]));

const flagsOf = (dialects: readonly Dialect[]): string =>
  listed(
    dialects.map((dialect) => `--dialect ${dialect}`),
    "or",
  );

/** Says how a text with no dialect was taken, unless it is in the usual grammar and every tool agrees. */
export function dialectWarning(
  { text, dialect }: Parsed,
  meaning: string,
  readings: readonly OtherReading[],
): string[] {
  const toolsThatSay = (words: string): Dialect[] =>
    readings.filter(({ says }) => says === words).map((each) => each.dialect);
  const others = [...new Set(readings.map(({ says }) => says))].filter((says) => says !== meaning);
  if (others.length === 0 && dialect === "sandtable") return [];
  const alike = toolsThatSay(meaning);
  const opening =
    others.length > 0
      ? `Rollers differ: here ${quote(text)} is`
      : `${quote(text)} is not in the usual notation. It is taken as`;
  const here = `${opening} ${shortened(meaning)}${alike.length > 0 ? `, as in ${titlesOf(alike)}` : ""}.`;
  const elsewhere = others.map((says) => `In ${titlesOf(toolsThatSay(says))} it is ${shortened(says)}.`);
  const choices = [alike[0] ?? dialect, ...others.map((says) => toolsThatSay(says)[0]!)];
  return [[here, ...elsewhere, `Choose with ${flagsOf(choices)}.`].join(" ")];
}

/** Adds to a refusal the tools that do read the text. */
export function withToolsThatRead(error: unknown, text: string): unknown {
  const tools = interpretationsOf(text, {}).map(({ dialect }) => dialect);
  if (!(error instanceof SandtableError) || tools.length === 0) return error;
  return new SandtableError(error.code, `${error.message} To read it as a tool does, add ${flagsOf(tools)}.`, {
    path: "procedure",
  });
}
