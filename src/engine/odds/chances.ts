import { z } from "zod";
import type { HouseOption } from "../definition/house.js";
import { defineCheck, type Preparation } from "../definition/procedure.js";
import type { Player, Table } from "../definition/table.js";
import { Interner } from "../run/interner.js";
import { Run } from "../run/run.js";
import { FLOATS } from "./arithmetic.js";
import { Budget } from "./budget.js";
import { DiceOdds } from "./dice-odds.js";
import { Explorer } from "./explorer.js";
import { ABANDONED, type Branches, type ForkKind } from "./path-table.js";

/** Each different result of a rule, with its chance. */
export type Chances<Result> = readonly (readonly [result: Result, chance: number])[];

/** Gives the test by which a path ends early: before each roll, `known` says the result if no later roll can alter it. */
export type EndEarly<Result> = (known: () => Result | undefined) => void;

/** What a rule is played by, where its house rules are not all. */
export interface Conditions {
  readonly house: Preparation["house"];
  /** Answers the questions that have a `situation`. */
  readonly player?: Player;
  /** Told of each rule that the chances rest on. */
  readonly cite?: (rule: string) => void;
}

const RECKONING = { ...defineCheck({ input: z.null(), resolve: () => true }), name: "A reckoning of chances" };

const runs = new Map<Player | undefined, Run>();

/** It holds only the limits and the player, so one serves every game that a player plays. */
function runFor(player: Player | undefined): Run {
  if (!runs.has(player)) runs.set(player, new Run({ ...RECKONING, player }, null));
  return runs.get(player)!;
}

/** Reads the house rules of a game in progress, and adds nothing to the rules that it has cited. */
class QuietExplorer extends Explorer<number> {
  earlyResult: (() => unknown) | undefined;

  constructor(
    run: Run,
    dice: DiceOdds<number>,
    private readonly conditions: Conditions,
  ) {
    super(run, dice);
  }

  override cite(rule: string): void {
    this.conditions.cite?.(rule);
  }

  override house<Value>(option: HouseOption<Value>): Value {
    this.cite(option.rule);
    return this.conditions.house(option);
  }

  protected override fork(kind: ForkKind, signature: number, branches: Branches<number>, ways: number): unknown {
    if (this.earlyResult?.() !== undefined) this.abandon("Its result is known.");
    return super.fork(kind, signature, branches, ways);
  }

  protected override makeInner(): Explorer<number> {
    return new QuietExplorer(this.run, this.dice, this.conditions);
  }
}

/**
 * The exact chances of a rule's results, for a computer player or a preview. The rule is run once for each way that
 * its dice can fall, so it must change nothing outside itself. Its questions take their defaults, and a path that it
 * abandons is left out.
 */
export function chancesOf<Result, RulesTable extends Table = Table>(
  under: Conditions | Conditions["house"],
  rule: (table: RulesTable, endEarly: EndEarly<Result>) => Result,
): Chances<Result> {
  const conditions = typeof under === "function" ? { house: under } : under;
  const run = runFor(conditions.player);
  const explorer = new QuietExplorer(run, new DiceOdds(FLOATS, new Budget(run.limits)), conditions);
  const results = new Interner<Result>();
  const chances: number[] = [];
  explorer.walk(
    () => rule(explorer as Table as RulesTable, (known) => (explorer.earlyResult = known)),
    (end, weight, total) => {
      const result = end === ABANDONED ? explorer.earlyResult?.() : end;
      explorer.earlyResult = undefined;
      if (result === undefined) return;
      const id = results.idOf(result as Result);
      chances[id] = (chances[id] ?? 0) + weight / total;
    },
  );
  return results.values.map((result, id) => [result, chances[id]!]);
}

/** The mean of a rule's result. Of a rule that gives true or false, it is the chance of true. */
export const meanOf = <RulesTable extends Table = Table>(
  under: Conditions | Conditions["house"],
  rule: (table: RulesTable, endEarly: EndEarly<number | boolean>) => number | boolean,
): number => chancesOf(under, rule).reduce((sum, [result, chance]) => sum + Number(result) * chance, 0);
