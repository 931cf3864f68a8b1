import type { HouseOption } from "../definition/house.js";
import type { Draft } from "../definition/json.js";
import type { About, Ask, Fold, Option, SecretPick, Table } from "../definition/table.js";
import type { Callable } from "./base-table.js";

/** Stands between a rule and another table, to watch or change its questions. It passes everything else on. */
export abstract class ForwardingTable implements Table {
  constructor(protected readonly table: Table) {}

  abstract choose<A extends Option>(side: string, id: string, options: readonly A[], ask?: Ask<A>): A;
  abstract together<A extends Option>(picks: readonly SecretPick<A>[]): A[];
  /** A called part must be given this table too, or its questions would pass it by. */
  abstract call<Input, Result>(part: Callable<Input, Result>, input: Input): Result;

  die(sides: number, label?: string, about?: About): number {
    return this.table.die(sides, label, about);
  }

  dieFromZero(sides: number, label?: string, about?: About): number {
    return this.table.dieFromZero(sides, label, about);
  }

  pool(count: number, sides: number, label?: string, about?: About): number[] {
    return this.table.pool(count, sides, label, about);
  }

  tally(...dice: Parameters<Table["tally"]>): number[] {
    return this.table.tally(...dice);
  }

  fold<State>(fold: Fold<State>): State {
    return this.table.fold(fold);
  }

  rollingFor<Result>(about: About, act: () => Result): Result {
    return this.table.rollingFor(about, act);
  }

  note(...line: Parameters<Table["note"]>): void {
    this.table.note(...line);
  }

  action<Result>(
    rule: string,
    act: () => Result,
    text: (result: Result) => string,
    data?: (result: Result) => unknown,
  ): Result {
    return this.table.action(rule, act, text, data);
  }

  draft<State>(state: State, copy?: (state: State) => State): Draft<State> {
    return this.table.draft(state, copy);
  }

  cite(rule: string): void {
    this.table.cite(rule);
  }

  house<Value>(option: HouseOption<Value>): Value {
    return this.table.house(option);
  }

  secretly<Result>(side: string, act: () => Result): Result {
    return this.table.secretly(side, act);
  }

  abandon(reason: string): never {
    return this.table.abandon(reason);
  }
}
