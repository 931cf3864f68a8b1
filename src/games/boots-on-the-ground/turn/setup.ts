import type { Refusal } from "../../../engine/index.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import type { Side } from "../data/levels.js";
import { writeOrder, type Order, type OrderQuestion } from "../data/orders.js";
import type { Forces, Unit } from "../forces/forces.js";
import type { State } from "../forces/state.js";
import { refuse } from "../forces/validate-roster.js";
import { beginPlay, type Ground, type Play, type Scene, type Sighting, type Table } from "../rules/scene.js";
import type { Volley } from "../rules/weapons.js";

/** A legal order, with the volleys that it would fire if they have been measured. */
export interface Candidate {
  readonly order: Order;
  readonly option: string;
  readonly fire: { readonly sighting: Sighting; readonly volleys: readonly Volley[] } | undefined;
}

export const candidateOf = (order: Order, fire?: Candidate["fire"]): Candidate => ({
  order,
  option: writeOrder(order),
  fire,
});

/** What the ground, a map or a real table, says of orders. It is shown only what the unit's commander knows. */
export interface OrderRules {
  /** Why the ground does not allow an order that the rules otherwise do. */
  refusal(scene: Scene, unit: Unit, question: OrderQuestion, order: Order): Refusal | undefined;
  /** What a player should know before giving a legal order, beyond what it is. */
  remark(scene: Scene, unit: Unit, question: OrderQuestion, order: Order): string | undefined;
  /**
   * The legal orders, or where they are endless a spread of them. The first is to hold. The spread of moves may be
   * left out if the list is `unread`, since the computer finds its own.
   */
  candidates(scene: Scene, unit: Unit, question: OrderQuestion, unread?: boolean): readonly Candidate[];
}

/** What `battle` and `tabletop` have in common before the first turn. */
export interface BattleSetup {
  readonly forces: Forces;
  readonly quiet: Rulebook;
  readonly orders: OrderRules;
  /** Each side knows what the other's hidden units are, though not where. */
  readonly orderOfBattleKnown: boolean;
  /** Left out, the house rule gives it. */
  readonly turns: number | undefined;
  readonly objectives: readonly { readonly name: string; readonly points?: number }[];
  /** What each unit scores by leaving the table. */
  readonly exitPoints: Readonly<Record<Side, number>>;
}

export const turnsOf = (rules: Rulebook, setup: BattleSetup): number => setup.turns ?? rules.house(HOUSE.turns);

export interface Turn extends Play {
  readonly setup: BattleSetup;
}

export function beginTurn(table: Table, setup: BattleSetup, ground: Ground, state: State): Turn {
  const { quiet, forces } = setup;
  const { rules, state: draft, shared } = beginPlay(table, { rules: quiet, forces, ground, state });
  return { rules, forces, ground, state: draft, table, quiet, shared, setup };
}

/** Numbers the objectives that have no name. */
export function nameObjectives<Objective extends { readonly name?: string }>(
  objectives: readonly Objective[],
  forces: Forces,
): (Objective & { readonly name: string })[] {
  const named = objectives.map((each, place) => ({ ...each, name: each.name ?? `Objective ${place + 1}` }));
  named.forEach(({ name }, place) => {
    const twice = forces.named.has(name) || named.findIndex((each) => each.name === name) < place;
    if (twice) refuse(`objectives.${place}.name`, `The name "${name}" is used twice. Give the objective its own.`);
  });
  return named;
}
