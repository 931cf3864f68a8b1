/** What each of a unit's actions is worth, on the scale of the appraisals. */
import { isReady, mayBogIn, temIn } from "../rules/battlefield.js";
import type { Action, Battlefield, Unit } from "../rules/battlefield.js";
import { movesBetween } from "../rules/map.js";
import { dangerIn, worthOfShot, worthOfZones } from "./appraisal.js";
import { placeOfWorth, type Memory } from "./memory.js";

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

function worthOfCover(field: Battlefield, unit: Unit, memory: Memory): number {
  const facesMelee = field.units.some(
    ({ side, zone, state }) => side !== unit.side && state.steps > 0 && movesBetween(unit.zone, zone) <= 1,
  );
  const shelter = Math.max(0, -temIn(field.setup.uncited, field, unit.zone));
  const danger = dangerIn(field, unit, unit.zone, memory);
  return WORTH.cover * (shelter * Math.min(1, 0.3 + danger) + (facesMelee ? 3 : 0.5));
}

/** Rates all of the unit's moves at once, since they have most of the work in common. */
function rateMoves(field: Battlefield, unit: Unit, memory: Memory): void {
  const worthOf = worthOfZones(field, unit, memory);
  const here = worthOf(unit.zone);
  for (const zone of unit.zone.neighbours) {
    const bog = mayBogIn(unit, zone) ? WORTH.riskOfBog : 0;
    const worth = worthOf(zone) - here - bog - (unit.state.inCover ? WORTH.cover * 2 : 0);
    memory.worths[placeOfWorth(memory, unit, { verb: "move", zone })] = worth;
  }
}

function worthOfAction(field: Battlefield, unit: Unit, action: Action, memory: Memory): number {
  if (action.verb === "rally") return WORTH.rally;
  if (action.verb === "wait") return WORTH.trifle;
  const { worths } = memory;
  const place = placeOfWorth(memory, unit, action);
  if (Number.isNaN(worths[place])) {
    if (action.verb === "move") rateMoves(field, unit, memory);
    else worths[place] = "zone" in action ? worthOfShot(field, unit, action) : worthOfCover(field, unit, memory);
  }
  return worths[place]!;
}

export function bestAction(field: Battlefield, unit: Unit, actions: readonly Action[], memory: Memory): Best<Action> {
  let item: Action | undefined;
  let worth = -Infinity;
  for (const action of actions) {
    const itsWorth = worthOfAction(field, unit, action, memory);
    if (itsWorth <= worth) continue;
    item = action;
    worth = itsWorth;
  }
  return { item, worth };
}

const mayYetMove = (unit: Unit): boolean => unit.side === "attacker" && isReady(unit) && !unit.state.pinned;

/** What a unit gives up by taking a die. `canWait` says that its side can pass without ending the Game Turn. */
export function worthForgone(field: Battlefield, unit: Unit, canWait: boolean): number {
  const expectsMoves = canWait && unit.side === "defender" && field.units.some(mayYetMove);
  return (unit.state.disrupted ? WORTH.recovery : 0) + (expectsMoves ? WORTH.overwatch : 0);
}
