/** Totals alone. It makes no check and no `Run`, so a bundle that only rolls holds neither zod nor any driver. */
import { quote, SandtableError, unknownName } from "../engine/definition/errors.js";
import { leaves, valueAt } from "../engine/definition/json.js";
import { checkSize, resolveLimits, type Limits } from "../engine/definition/limits.js";
import { DEEPEST, usualDepth } from "../engine/notation/depth.js";
import { checkDiceCount, rollerOf } from "../engine/notation/dice.js";
import type { Roller } from "../engine/notation/hands.js";
import { interpret } from "../engine/notation/interpret.js";
import { LARGEST_NUMBER } from "../engine/notation/scanner.js";
import { failIfAbandoned, type TableRun } from "../engine/run/base-table.js";
import { Interner } from "../engine/run/interner.js";
import { seedOrFresh } from "../engine/run/random.js";
import { MemoizedTable } from "../engine/simulate/memoized-table.js";
import { parseIn, splitDialect } from "./dialect-choice.js";
import type { DiceOptions } from "./dice-check.js";
import { fixedDice } from "./warnings.js";

/** What `diceRoller` may be told. */
export interface DiceRollerOptions extends DiceOptions {
  /** Any text. Without it, a fresh one is made. */
  readonly seed?: string | number;
  /** The value of each `@name` in the text. */
  readonly variables?: Readonly<Record<string, unknown>>;
}

function checkNumber(variables: unknown, name: string, lowest: number, highest: number): void {
  const value = valueAt(variables, name.split("."));
  if (typeof value === "number" && value >= lowest && value <= highest) return;
  const fault =
    value === undefined
      ? "is missing. Give a number"
      : `must be a number from ${lowest} to ${highest}, not ${quote(value)}`;
  throw new SandtableError("bad-input", `${name} ${fault}.`, { path: name });
}

function checkVariables(variables: Readonly<Record<string, unknown>>, names: readonly string[]): void {
  for (const name of names) checkNumber(variables, name, -LARGEST_NUMBER, LARGEST_NUMBER);
  for (const [name, value] of leaves(variables)) {
    if (value === undefined || names.includes(name)) continue;
    if (name !== "depth") throw unknownName("field", name, names, { path: name });
    checkNumber(variables, name, 0, DEEPEST);
  }
}

/** Dice are over once they have started. They ask no question, call no check and read no house rule. */
const runOf = (name: string, limits: Limits, roller: Roller): TableRun => ({
  procedure: { name },
  limits,
  cited: new Set(),
  changedHouse: {},
  house: (option) => option.default,
  player: undefined,
  preferences: { isEmpty: true, pick: () => undefined },
  policies: { isEmpty: true, uses: [], answering: () => undefined },
  withPlayer: (_player, act) => act(),
  parse: (_schema, input) => input,
  start: roller,
  step: (_table, total) => total,
  outcome: (total) => total,
  view: (total) => total,
});

/**
 * A function that gives a fresh total at each call, with no explanation. Call i is run i of `simulate`.
 *
 * @param text - The notation, such as `4d6kh3`.
 * @param seed - Any text. Without it, a fresh one is made.
 */
export function diceRoller(text: string, seed?: string | number): () => number;
/**
 * The same, with a dialect or variables.
 *
 * @param text - The notation, such as `d20+@bonus`.
 * @param options - Its dialect, the values of its variables, and a seed.
 */
export function diceRoller(text: string, options: DiceRollerOptions): () => number;
export function diceRoller(name: string, given?: string | number | DiceRollerOptions): () => number {
  const options: DiceRollerOptions = typeof given === "object" && given !== null ? given : { seed: given };
  const { text, dialect } = splitDialect(name, options.dialect);
  const [parsed, limits, variables] = [parseIn(text, dialect), resolveLimits(), options.variables ?? {}];
  checkSize(variables, limits, []);
  checkVariables(variables, parsed.variables);
  const dice = parsed.variables.length === 0 ? fixedDice(parsed, dialect) : interpret(parsed, variables);
  checkDiceCount(dice, limits);
  const roller = rollerOf(dice, { limits, depth: Math.floor(Number(variables.depth ?? usualDepth(dice))) });
  const totals = new Interner<number>();
  const rowOf = (total: unknown): number => totals.idOf(total as number);
  const table = new MemoizedTable(runOf(name, limits, roller), seedOrFresh(options.seed), rowOf);
  let rolled = 0;
  const next = (): number => totals.values[table.playRun(rolled++)]!;
  return () => failIfAbandoned(next);
}
