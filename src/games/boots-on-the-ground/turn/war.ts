import type { Refusal, Table } from "../../../engine/index.js";
import type { Rulebook } from "../data/house.js";
import type { Side } from "../data/levels.js";
import type { Forces, Unit } from "../forces/forces.js";
import type { Ground } from "../forces/ground.js";
import type { State } from "../forces/state.js";
import type { Play, Scene } from "../forces/scene.js";
import type { Order, OrderQuestion } from "./orders.js";

/** Thinks about orders. It is shown only what the unit's commander knows, and never asks or rolls. */
export interface Staff {
  /** Why the ground does not allow an order that the rules otherwise do. */
  refusal(scene: Scene, unit: Unit, question: OrderQuestion, order: Order): Refusal | undefined;
  /** What a player should know before giving a legal order, beyond what it is. */
  remark(scene: Scene, unit: Unit, question: OrderQuestion, order: Order): string | undefined;
  /** Legal orders worth offering, and the one that it would give. */
  plan(scene: Scene, unit: Unit, question: OrderQuestion): { orders: readonly Order[]; advice(): Order };
}

/** What `battle` and `tabletop` have in common before the first turn. */
export interface War {
  readonly forces: Forces;
  readonly quiet: Rulebook;
  readonly staff: Staff;
  /** Each side knows what the other's hidden units are, though not where. */
  readonly orderOfBattleKnown: boolean;
  /** Left out, the house rule gives it. */
  readonly turns: number | undefined;
  readonly objectives: readonly { readonly name: string; readonly points?: number }[];
  /** What each unit scores by leaving the table. */
  readonly exitPoints: Readonly<Record<Side, number>>;
}

export interface Turn extends Play {
  readonly war: War;
}

export function beginTurn(table: Table, war: War, ground: Ground, state: State): Turn {
  return { table, rules: table, forces: war.forces, ground, state, war };
}

/** The position, to be thought about without citing any rule. */
export function thinking({ war, forces, ground, state }: Turn): Scene {
  return { rules: war.quiet, forces, ground, state };
}
