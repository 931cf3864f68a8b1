/** A fold over whole rolls, such as six ability scores of `4d6kh3`. Their totals are its faces. */
import { quote, faultyRule } from "../definition/errors.js";
import { defineSubstep } from "../definition/procedure.js";
import type { PartCall } from "../definition/sum.js";
import type { AnyFold, FoldPool, Table } from "../definition/table.js";

export type RolledPool = Extract<FoldPool, { readonly roll: unknown }>;
export type RolledFold<State> = Omit<AnyFold<State, readonly RolledPool[]>, "next"> & {
  readonly next: (state: State, total: number, counts: readonly number[]) => State;
};

const NOTATION = defineSubstep((table: Table, { text, label }: { text: string; label?: string }) =>
  table.roll(text, label),
);

export function isRolled<State>(fold: AnyFold<State>): fold is AnyFold<State> & RolledFold<State> {
  if (!fold.pools.some((pool) => "roll" in pool)) return false;
  if (fold.from !== "lowest" && fold.from !== "highest")
    throw faultyRule(`A fold goes from "lowest" or from "highest", not ${quote(fold.from)}.`);
  for (const { count, roll } of fold.pools as readonly RolledPool[]) {
    if (roll === undefined)
      throw faultyRule('If one pool of a fold has a roll, all must. Write plain dice as { count: 3, roll: "d6" }.');
    if (typeof roll !== "string" && roll?.kind !== "substep")
      throw faultyRule(`The roll of a pool is notation, such as "4d6kh3", or a part made by defineSubstep.`);
    if (!Number.isInteger(count) || count < 0)
      throw faultyRule(`A fold asked for ${quote(count)} rolls. The count must be whole, and not negative.`);
  }
  return true;
}

export const callOf = ({ roll, label }: RolledPool): PartCall<number> =>
  typeof roll === "string" ? [NOTATION, { text: roll, label }] : [roll, null];

export function checkedTotal(total: unknown): number {
  // Adding 0 turns -0 into 0.
  if (Number.isFinite(total)) return (total as number) + 0;
  throw faultyRule(`The roll of a pool gave ${quote(total)}. It must give a number, so that the rolls have an order.`);
}

export const inOrder = (totals: Iterable<number>, from: "lowest" | "highest"): number[] =>
  [...totals].sort((a, b) => (from === "lowest" ? a - b : b - a));

/** Makes each roll on a table, and then reads the totals that came up. */
export function foldRolls<State>(table: Table, { pools, from, start, next }: RolledFold<State>): State {
  const shown = new Map<number, number[]>();
  pools.forEach((pool, at) => {
    const [part, input] = callOf(pool);
    const roll = (): number => checkedTotal(table.call(part, input as never));
    for (let rolled = 0; rolled < pool.count; rolled++) {
      const total = pool.about ? table.rollingFor(pool.about, roll) : roll();
      const counts = shown.get(total) ?? pools.map(() => 0);
      counts[at]!++;
      shown.set(total, counts);
    }
  });
  return inOrder(shown.keys(), from).reduce((state, total) => next(state, total, shown.get(total)!), start);
}
