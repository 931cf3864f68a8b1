/** What each of a unit's actions is worth, on the scale of the appraisals. */
import type { MenuAction } from "../data/dice.js";
import { actionsOfKind, isReady, mayBogIn, temIn } from "../rules/battlefield.js";
import type { Action, Battlefield, Unit } from "../rules/battlefield.js";
import { aimsOf, dangerIn, hasEnemyIn, worthOfShot, worthOfZone, type Aims } from "./appraisal.js";
import { remember, type Memory } from "./memory.js";

export const WORTH = {
  rally: 0.6,
  /** For each point of TEM that it would add to Morale, and for the die that it adds in melee. */
  cover: 0.04,
  riskOfBog: 0.2,
  /** Anything less is not worth doing. */
  trifle: 0.01,
  /** What a defender gives up by firing now, and not at someone who moves later. */
  overwatch: 0.12,
  /** What a disrupted unit gives up by taking a die. */
  recovery: 0.4,
};

export interface Best<Item> {
  readonly item: Item | undefined;
  readonly worth: number;
}

export function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): Best<Item> {
  let best: Best<Item> = { item: undefined, worth: -Infinity };
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > best.worth) best = { item, worth };
  }
  return best;
}

function facesMelee(unit: Unit, memory: Memory): boolean {
  const known = memory.units[unit.index]!;
  return hasEnemyIn(known, unit.zone) || unit.zone.neighbours.some((zone) => hasEnemyIn(known, zone));
}

function worthOfCover(field: Battlefield, unit: Unit, memory: Memory): number {
  const shelter = Math.max(0, -temIn(field.setup.uncited, field, unit.zone));
  const danger = dangerIn(field, unit, unit.zone, memory);
  return WORTH.cover * (shelter * Math.min(1, 0.3 + danger) + (facesMelee(unit, memory) ? 3 : 0.5));
}

/** Of equals, the first. */
export function bestAction(field: Battlefield, unit: Unit, actions: readonly Action[], memory: Memory): Best<Action> {
  let aims: Aims | undefined;
  let here = 0;
  let item: Action | undefined;
  let most = -Infinity;
  for (const action of actions) {
    let worth = action.verb === "rally" ? WORTH.rally : WORTH.trifle;
    if (action.verb === "move") {
      if (!aims) here = worthOfZone(field, unit, (aims = aimsOf(field, unit, memory)), unit.zone, memory);
      const bog = mayBogIn(unit, action.zone) ? WORTH.riskOfBog : 0;
      worth =
        worthOfZone(field, unit, aims, action.zone, memory) - here - bog - (unit.state.inCover ? WORTH.cover * 2 : 0);
    } else if (action.verb === "cover") worth = worthOfCover(field, unit, memory);
    else if ("zone" in action) worth = worthOfShot(field, unit, action);
    if (worth <= most) continue;
    item = action;
    most = worth;
  }
  return { item, worth: most };
}

/** What the unit's best action of a kind is worth: `-Infinity` if it has none. */
export function worthOfKind(field: Battlefield, unit: Unit, kind: MenuAction, memory: Memory): number {
  const known = memory.units[unit.index]!;
  const figure =
    kind === "fire" ? known.fire : kind === "move" ? known.move : kind === "cover" ? known.cover : known.rally;
  const now = kind === "move" && facesMelee(unit, memory) ? memory.changesOfAnyKind : memory.changes;
  if (figure.at === now) return figure.value;
  return remember(figure, now, bestAction(field, unit, actionsOfKind(field, unit, kind), memory).worth);
}

const mayYetMove = (unit: Unit): boolean => unit.side === "attacker" && isReady(unit) && !unit.state.pinned;

/** What a unit gives up by taking a die. `canWait` says that its side can pass without ending the Game Turn. */
export function worthForgone(field: Battlefield, unit: Unit, canWait: boolean): number {
  const expectsMoves = canWait && unit.side === "defender" && field.units.some(mayYetMove);
  return (unit.state.disrupted ? WORTH.recovery : 0) + (expectsMoves ? WORTH.overwatch : 0);
}
