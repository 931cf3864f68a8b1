import type { z } from "zod";
import { SandtableError } from "../engine/definition/errors.js";
import { defineCheck, type Check } from "../engine/definition/procedure.js";
import { isOpenEnded, usualDepth } from "../engine/notation/depth.js";
import type { Dialect } from "../engine/notation/dialect-names.js";
import { checkDiceCount, exactRollerOf } from "../engine/notation/dice.js";
import { isTerm, termsOf, type Expression } from "../engine/notation/expression.js";
import type { Roller } from "../engine/notation/hands.js";
import { interpret } from "../engine/notation/interpret.js";
import { CHAT_COMMAND } from "../engine/notation/macros.js";
import type { Parsed } from "../engine/notation/parse.js";
import { isWhole, takesRoots } from "../engine/notation/range.js";
import { PLAIN_DICE, RULE } from "../engine/notation/rules.js";
import { numberOf, type Value } from "../engine/notation/values.js";
import { everyWritten, type Written } from "../engine/notation/written.js";
import type { Forecastable } from "../engine/odds/forecast.js";
import { attempt, DIALECT_PREFIX, parseIn, readingsOf, splitDialect, type OtherReading } from "./dialect-choice.js";
import { allSetTo, diceInput, type Variables } from "./dice-input.js";
import { explainDrop, explainGroup, explainTerm } from "./explanation.js";
import { forecastDice } from "./forecast.js";
import { meaningOf } from "./meaning.js";
import { fixedDice, warningsOf } from "./warnings.js";

/** Only dice that can explode without end take a `depth`. */
type DiceInput = z.ZodType<{ depth?: number }, { depth?: number }>;

/** How to read dice notation. */
export interface DiceOptions {
  /** Reads the text as that tool does. Without it, the result warns of any tool that would read it otherwise. */
  readonly dialect?: Dialect;
}

/** Dice notation as a procedure, whose outcome is its `total`. */
export type DiceCheck = Check<DiceInput, { total: number }, Roller>;

/** The same, where the input may set variables, and with what is known of how the text was read. */
export interface NotationCheck extends Check<z.ZodType<Variables, Variables>, { total: number; exactTotal?: string }> {
  /** The notation, without the dialect that its `name` begins with. */
  readonly text: string;
  /** The dialect that was asked for, if any. */
  readonly dialect?: Dialect;
  /** The input field of each `@name`. */
  readonly variables: readonly string[];
  /**
   * With no dialect, each tool that would read the text otherwise.
   *
   * @param input - The values of the variables.
   */
  otherReadings(input?: Variables): readonly OtherReading[];
}

/**
 * Dice notation with variables, such as `d20+@bonus`, as a check whose input sets them.
 *
 * @param text - The notation.
 */
export function diceCheck(text: `${string}@${string}`): NotationCheck;
/**
 * Dice notation in a dialect.
 *
 * @param text - The notation.
 * @param options - Its dialect.
 */
export function diceCheck(text: string, options: DiceOptions | undefined): NotationCheck;
/**
 * Dice notation, such as `4d6kh3`, as a check that every driver can run.
 *
 * @param text - The notation. It may begin with a dialect, as in `roll20:d20cs>19`.
 */
export function diceCheck(text: string): DiceCheck;
export function diceCheck(name: string, options?: DiceOptions): DiceCheck | NotationCheck {
  const { text, dialect } = splitDialect(name, options?.dialect);
  const parsed = parseIn(text, dialect);
  return { ...checkOf(parsed, dialect), text, dialect, name: dialect ? `${dialect}:${text}` : text, game: PLAIN_DICE };
}

/** The dice with their variables set. */
interface Setup {
  readonly roller: Roller<Value>;
  readonly cites: readonly string[];
  warnings(): readonly string[];
}

/** What must be known of a check before its variables have values. */
function outlineOf(parsed: Parsed, fixed: Expression | undefined): { isOpen: boolean; mayDivide: boolean } {
  const mayExplode = (part: Written): boolean =>
    "modifiers" in part && part.modifiers.some(({ action }) => action.does === "explode" && !action.once);
  // Few numbers divide 7, so it shows whether variables can leave a fraction.
  const typical = fixed ?? attempt(() => interpret(parsed, allSetTo(7, parsed.variables)));
  return {
    isOpen: fixed ? termsOf(fixed).some(isOpenEnded) : everyWritten(parsed.written).some(mayExplode),
    mayDivide: !(typical instanceof SandtableError) && !isWhole(typical) && !takesRoots(typical),
  };
}

function checkOf(parsed: Parsed, asked: Dialect | undefined): Omit<NotationCheck, "text"> & Forecastable {
  const { text, dialect, variables } = parsed;
  const fixed = variables.length === 0 ? fixedDice(parsed, asked) : undefined;
  const diceFor = (input: Variables): Expression => fixed ?? interpret(parsed, input);
  const { isOpen, mayDivide } = outlineOf(parsed, fixed);
  const sample = allSetTo(1, variables);
  // The line of a lone term or group gives the total already.
  const isOneLine = fixed && (isTerm(fixed) || fixed.kind === "group") && fixed.text === text.trim();
  let latest: { key: string; setup: Setup } | undefined;
  const check = defineCheck({
    summary: `Rolls ${text}.`,
    input: diceInput(
      variables,
      !isOpen ? undefined : fixed ? usualDepth(fixed) : (input) => usualDepth(diceFor(input)),
    ),
    examples: { plain: { summary: fixed ? "The dice as written." : "Every variable is 1.", input: sample } },
    fields: {
      total: "What the dice come to.",
      ...(mayDivide && { exactTotal: "The same as a fraction, such as 7/2." }),
    },
    headline: ["total"],
    questions: {},
    prepare(input, { limits }): Setup {
      const key = `${fixed ? Number(input.depth) : JSON.stringify(input)} ${limits.dice}`;
      if (latest?.key === key) return latest.setup;
      const expression = diceFor(input);
      checkDiceCount(expression, limits);
      const rolling = {
        depth: Number(input.depth ?? 0),
        limits,
        afterTerm: explainTerm,
        afterDrop: explainDrop,
        afterGroup: explainGroup,
      };
      const cites = [
        isOpen && RULE.depth,
        !isWhole(expression) && RULE.division,
        dialect !== "sandtable" && RULE[dialect],
      ];
      let warnings: readonly string[] | undefined;
      const setup = {
        roller: exactRollerOf(expression, rolling),
        cites: cites.filter((id) => id !== false),
        warnings: () => (warnings ??= warningsOf(parsed, asked, expression, input)),
      };
      latest = { key, setup };
      return setup;
    },
    warnings: (setup) => setup.warnings(),
    resolve(table, { roller, cites }) {
      for (const id of cites) table.cite(id);
      const total = roller(table);
      if (!isOneLine) table.note(RULE.dice, () => `${text.trim()} = ${mayDivide ? total : numberOf(total)}`);
      return mayDivide ? { total: numberOf(total), exactTotal: String(total) } : { total: numberOf(total) };
    },
  });
  return {
    ...check,
    variables,
    forecastWork: (input, forecast) =>
      forecastDice(diceFor(input as Variables), Number((input as Variables).depth ?? 0), forecast),
    otherReadings(input = sample) {
      const readings = asked ? [] : readingsOf(text, input);
      const meaning = readings.length > 0 && meaningOf(diceFor(input));
      return readings.filter(({ says }) => says !== meaning);
    },
  } as Omit<NotationCheck, "text"> & Forecastable;
}

const PROCEDURE_NAME = /^[\p{L}\p{N}_-]+\/(?!d[\d%({@]|[a-z]+\()\p{L}/iu;
const STARTS_AS_DICE = /^\s*([-−+]?\s*([\d({[@]|\.\d)|[a-z]+\(|d\s*$|df(?![a-z]{3}))/i;
const HOLDS_A_DIE = /(?<!\p{L})d(\s*[\d%({@]|\?\{|f\b)/iu;

/** Whether a procedure's name was meant as dice, well formed or not, rather than as `game/procedure`. */
export function looksLikeDice(text: string): boolean {
  if (DIALECT_PREFIX.test(text) || text.search(CHAT_COMMAND) === 0) return true;
  return !PROCEDURE_NAME.test(text) && (STARTS_AS_DICE.test(text) || HOLDS_A_DIE.test(text));
}
