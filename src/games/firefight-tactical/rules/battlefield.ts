/** An encounter's position, and all that can be read off it: what a unit may do, and the values for each check. */
import { counted } from "../../../engine/index.js";
import { type Die, type MenuAction, type Posture } from "../data/dice.js";
import type { Strength } from "../data/events.js";
import { refuse } from "../data/fields.js";
import { HOUSE } from "../data/house.js";
import { enemyOf, SIDES, type Side } from "../data/names.js";
import { movesFrom } from "../data/placement.js";
import type { Face, State, UnitState } from "../data/state.js";
import { isLeader, leadershipFor } from "./casualties.js";
import type { Rallying, Rulebook, Shot, UnderFire, VehicleHit } from "./checks.js";
import { movesBetween, named, rangeBetween, sightLine, temOf, type Zone } from "./map.js";
import { strengthOf } from "./melee.js";
import { kindOf, KINDS_OF_ACTION, type Gives } from "./menus.js";
import type { Counter, Setup } from "./setup.js";

export interface Unit {
  readonly index: number;
  readonly name: string;
  readonly side: Side;
  readonly leadership: number;
  readonly counter: Counter;
  /** Its own part of the battlefield's state. */
  readonly state: UnitState;
  /** The zone that its state names. */
  zone: Zone;
}

/** A state, with each unit joined to its counter and its zone. */
export interface Battlefield {
  readonly setup: Setup;
  readonly state: State;
  readonly units: readonly Unit[];
}

/** A referee's correction can fit the state's schema and still not fit this encounter, so that is checked here. */
export function battlefieldOf(state: State, setup: Setup): Battlefield {
  const { counters, zones } = setup;
  if (state.units.length !== counters.length) refuse(`There must be ${counters.length} units.`, "units");
  const units: Unit[] = [];
  for (let index = 0; index < counters.length; index++) {
    const unit = state.units[index]!;
    const counter = counters[index]!;
    const { name, side, leadership, fullSteps, start } = counter;
    if (unit.steps > fullSteps) refuse(`${name} has at most ${counted(fullSteps, "step")}.`, `units.${index}.steps`);
    const zone =
      unit.zone === start.name
        ? start
        : (zones.get(unit.zone) ?? named("zone", zones, unit.zone, `units.${index}.zone`));
    units.push({ index, name, side, leadership, counter, state: unit, zone });
  }
  return { setup, state, units };
}

/** FT-23 */
export const faceOf = ({ counter, state }: Unit, steps = state.steps): Face =>
  state.pinned ? counter.faces[steps]!.pinned : counter.faces[steps]!.goodOrder;

export const unitsOf = (field: Battlefield, side: Side): Unit[] =>
  field.units.filter((unit) => unit.side === side && unit.state.steps > 0);

const isIn = (unit: Unit, zone: Zone, side: Side): boolean =>
  unit.zone === zone && unit.side === side && unit.state.steps > 0;

export const unitsIn = (field: Battlefield, zone: Zone, side: Side): Unit[] =>
  field.units.filter((unit) => isIn(unit, zone, side));

export const infantryIn = (field: Battlefield, zone: Zone, side: Side): Unit[] =>
  field.units.filter((unit) => isIn(unit, zone, side) && !unit.counter.isVehicle);

export const vehiclesIn = (field: Battlefield, zone: Zone, side: Side): Unit[] =>
  field.units.filter((unit) => isIn(unit, zone, side) && unit.counter.isVehicle);

/** FT-36: the vehicles that were destroyed there. */
export const wrecksIn = ({ setup, units }: Battlefield, zone: Zone): Unit[] =>
  setup.hasWrecks ? units.filter((unit) => unit.state.steps === 0 && unit.zone === zone && unit.counter.isVehicle) : [];

/** FT-37: the terrain's TEM, with that of each Wreck. */
export function temIn(book: Rulebook, field: Battlefield, zone: Zone): number {
  const wrecks = field.setup.hasWrecks ? wrecksIn(field, zone).length : 0;
  if (wrecks === 0) return temOf(book, zone);
  book.cite("FT-43");
  return temOf(book, zone) + wrecks * book.house(HOUSE.wreckTem);
}

export const occupies = (field: Battlefield, side: Side, zone: Zone): boolean =>
  field.units.some((unit) => isIn(unit, zone, side));

// What a unit may do.

export type Attack =
  | { readonly verb: "fire"; readonly zone: Zone }
  | { readonly verb: "anti-tank" | "snipe"; readonly zone: Zone; readonly unit: Unit };

export type Action =
  Attack | { readonly verb: "move"; readonly zone: Zone } | { readonly verb: "cover" | "rally" | "wait" };

/** In play, and not exhausted. */
export const isReady = ({ state }: Unit): boolean => state.steps > 0 && state.actionsLeft > 0;

export const readyUnits = (field: Battlefield, side: Side): Unit[] =>
  field.units.filter((unit) => unit.side === side && isReady(unit));

/** FT-38: the zones that one action moves it. */
export const moveAllowance = (book: Rulebook, { isVehicle }: Counter): number =>
  book.house(isVehicle ? HOUSE.vehicleMove : HOUSE.infantryMove);

/** FT-30, FT-35, FT-36: the firer's way to hurt `target`, were it in `zone`. */
export function attackOn(firer: Unit, target: Unit, zone = target.zone): Attack {
  const { sniper, artillery } = firer.counter;
  if (!target.counter.isVehicle) return sniper ? { verb: "snipe", zone, unit: target } : { verb: "fire", zone };
  return artillery && faceOf(firer).antiTank === 0 ? { verb: "fire", zone } : { verb: "anti-tank", zone, unit: target };
}

/** FT-38: whether the unit has a weapon for this attack, and the sight and range to use it. */
export function reaches(unit: Unit, { verb, zone }: Attack, from = unit.zone): boolean {
  const distance = sightLine(from, zone)?.range;
  if (distance === undefined) return false;
  const face = faceOf(unit);
  return verb === "anti-tank"
    ? face.antiTank > 0 && distance <= face.antiTankRange
    : face.firepower > 0 && distance <= face.range;
}

/** FT-6, FT-29, FT-43 */
function mayFire(field: Battlefield, unit: Unit, attack: Attack): boolean {
  if (unit.state.pinned || unit.state.disrupted || !reaches(unit, attack)) return false;
  if (occupies(field, enemyOf(unit.side), unit.zone)) return false;
  if (attack.verb === "anti-tank") return true;
  if (unit.counter.artillery) return !occupies(field, unit.side, attack.zone);
  return !field.units.some((friend) => isIn(friend, attack.zone, unit.side) && !friend.counter.isVehicle);
}

/** The attack that the unit may make on another, if any. */
function attackOpen(field: Battlefield, unit: Unit, other: Unit): Attack | undefined {
  if (other.side === unit.side || other.state.steps === 0 || !sightLine(unit.zone, other.zone)) return undefined;
  const attack = attackOn(unit, other);
  return mayFire(field, unit, attack) ? attack : undefined;
}

function attacksOf(field: Battlefield, unit: Unit): Attack[] {
  const attacks: Attack[] = [];
  for (const other of field.units) {
    const attack = attackOpen(field, unit, other);
    if (!attack) continue;
    const listed = attack.verb === "fire" && attacks.some(({ verb, zone }) => verb === "fire" && zone === other.zone);
    if (!listed) attacks.push(attack);
  }
  return attacks;
}

/** FT-6, FT-29 */
export const mayEnter = (field: Battlefield, { side, state }: Unit, zone: Zone): boolean =>
  !state.pinned && !(state.disrupted && occupies(field, enemyOf(side), zone));

export function movesOf(field: Battlefield, unit: Unit): Action[] {
  const moves: Action[] = [];
  for (const zone of unit.zone.neighbours) if (mayEnter(field, unit, zone)) moves.push({ verb: "move", zone });
  return moves;
}

/** FT-18 */
export const mayBogIn = ({ counter }: Unit, { terrain }: Zone): boolean =>
  counter.isVehicle && terrain.bog !== undefined;

/** FT-38: whether the unit has any action of this kind. */
function canDo(field: Battlefield, unit: Unit, kind: MenuAction): boolean {
  switch (kind) {
    case "fire":
      return field.units.some((other) => attackOpen(field, unit, other) !== undefined);
    case "move":
      return unit.zone.neighbours.some((zone) => mayEnter(field, unit, zone));
    case "rally":
      return unit.state.pinned;
    case "cover":
      return !unit.state.inCover && !unit.counter.isVehicle;
  }
}

export function actionsOfKind(field: Battlefield, unit: Unit, kind: MenuAction): Action[] {
  if (kind === "fire") return attacksOf(field, unit);
  if (kind === "move") return movesOf(field, unit);
  return canDo(field, unit, kind) ? [{ verb: kind }] : [];
}

/** What the unit can do, of the kinds of action that it is given. */
export function actionsGiven(field: Battlefield, unit: Unit, kinds: readonly MenuAction[]): Action[] {
  if (kinds.length === 1) return actionsOfKind(field, unit, kinds[0]!);
  const actions: Action[] = [];
  for (const kind of kinds) for (const action of actionsOfKind(field, unit, kind)) actions.push(action);
  return actions;
}

/** FT-38: with no draft, it can do anything, or nothing. */
export function actionsOf(field: Battlefield, unit: Unit): Action[] {
  const actions = actionsGiven(field, unit, KINDS_OF_ACTION);
  actions.push({ verb: "wait" });
  return actions;
}

// What a die lets a unit do.

/** FT-41 */
export const postureOf = ({ state }: Unit): Posture =>
  state.pinned ? "pinned" : state.inCover ? "inCover" : "goodOrder";

/** FT-32: what the unit's menu gives it in its present posture; `undefined` where there is no draft. */
export const menuGives = (unit: Unit): Gives | undefined => unit.counter.menu?.gives[postureOf(unit)];

/** A die of the pool (`take`) or of a side's reserve. */
export interface Offer {
  readonly verb: "take" | "reserve";
  readonly die: Die;
  readonly kind: number;
}

/** A die on a unit, with the kinds of action that its menu gives for that die. */
export interface Placement extends Offer {
  readonly unit: Unit;
  readonly given: readonly MenuAction[];
}

/** The actions of its menu that a die would let a unit take. */
export const menuActionsOf = (field: Battlefield, { unit, given }: Placement): MenuAction[] =>
  given.filter((kind) => canDo(field, unit, kind));

/** FT-31: the dice that the side could take, one of each colour and number from each place. */
export function offersTo({ state, setup: { draft } }: Battlefield, side: Side): Offer[] {
  const offers: Offer[] = [];
  function offer(verb: Offer["verb"], dice: readonly Die[]): void {
    for (const die of dice) {
      const kind = kindOf(draft!, die);
      if (!offers.some((each) => each.kind === kind && each.verb === verb)) offers.push({ verb, die, kind });
    }
  }
  offer("take", state.pool);
  offer("reserve", state.reserves[side]);
  return offers;
}

/** FT-31, FT-39: every way in which the side could use a die, unit by unit. */
export function placementsOf(field: Battlefield, side: Side, offers = offersTo(field, side)): Placement[] {
  const placements: Placement[] = [];
  for (const unit of field.units) {
    if (unit.side !== side || !isReady(unit)) continue;
    const { byDie } = menuGives(unit)!;
    // Dice that lie together often give the same actions.
    let given: readonly MenuAction[] | undefined;
    let isOfUse = false;
    for (const { verb, die, kind } of offers) {
      if (byDie[kind]!.length === 0) continue;
      if (byDie[kind] !== given) isOfUse = (given = byDie[kind]!).some((each) => canDo(field, unit, each));
      if (isOfUse) placements.push({ verb, die, kind, unit, given: given! });
    }
  }
  return placements;
}

/** FT-38, FT-40: who may take opportunity fire at a unit that is moving. */
export const opportunityFirers = (field: Battlefield, mover: Unit): Unit[] =>
  field.units.filter(
    (unit) =>
      unit.side !== mover.side &&
      isReady(unit) &&
      mayFire(field, unit, attackOn(unit, mover)) &&
      (menuGives(unit)?.withAnyDie.includes("fire") ?? true),
  );

/** FT-13 */
export function routZones(book: Rulebook, field: Battlefield, unit: Unit): Zone[] {
  const distance = book.house(HOUSE.routDistance);
  const isFree = (zone: Zone): boolean => !occupies(field, enemyOf(unit.side), zone);
  const reached = movesFrom(unit.zone, ({ neighbours }) => neighbours.filter(isFree), distance);
  return [...reached.keys()].slice(1);
}

// The values for each check.

/** FT-23 */
export function leadershipOf(book: Rulebook, field: Battlefield, unit: Unit, zone = unit.zone): number {
  const near = field.units.filter(
    (other) =>
      isLeader(other) &&
      other.side === unit.side &&
      other.state.steps > 0 &&
      rangeBetween(other.zone, zone) <= other.counter.commandRange,
  );
  return leadershipFor(book, unit, near, ({ state }) => !state.pinned);
}

export function shotOf(book: Rulebook, field: Battlefield, firer: Unit, { verb, zone }: Attack): Shot {
  const { firepower, antiTank } = faceOf(firer);
  return {
    who: firer.name,
    firepower: verb === "anti-tank" ? antiTank : firepower,
    tem: temIn(book, field, zone),
    hindrance: sightLine(firer.zone, zone)!.hindrance,
    leadership: leadershipOf(book, field, firer),
    night: field.setup.night,
    modifier: 0,
  };
}

/** FT-30 */
export const facingHit = (book: Rulebook, firer: Unit, vehicle: Unit, isMoving: boolean): "front" | "flank" =>
  rangeBetween(firer.zone, vehicle.zone) <= book.house(HOUSE.flankRange) || isMoving ? "flank" : "front";

export function hitOn(vehicle: Unit, firer: Unit, facing: "front" | "flank", margin: number): VehicleHit {
  const { frontArmor, flankArmor } = vehicle.counter.given;
  const armor = facing === "flank" ? flankArmor! : frontArmor!;
  return { who: vehicle.name, armor, margin, penetration: firer.counter.given.penetration, modifier: 0 };
}

export function underFire(book: Rulebook, field: Battlefield, unit: Unit, margin: number): UnderFire {
  return {
    who: unit.name,
    morale: faceOf(unit).morale,
    margin,
    leadership: leadershipOf(book, field, unit),
    tem: temIn(book, field, unit.zone),
    inCover: unit.state.inCover,
    pinned: unit.state.pinned,
    modifier: 0,
  };
}

/** FT-15, FT-28 */
export function rallying(book: Rulebook, field: Battlefield, unit: Unit): Rallying {
  const here = unit.zone;
  const enemies = unitsOf(field, enemyOf(unit.side));
  const inPlainSight = enemies.filter(({ zone }) => zone === here || (sightLine(here, zone)?.hindrance ?? -1) >= 0);
  return {
    who: unit.name,
    morale: faceOf(unit).morale,
    tem: temIn(book, field, here),
    leadership: leadershipOf(book, field, unit),
    enemyZones: new Set(inPlainSight.map(({ zone }) => zone)).size,
    adjacentEnemies: enemies.filter(({ zone }) => movesBetween(here, zone) <= 1).length,
    // It matters only on a failure with doubles, so the rule is cited then.
    canRout: routZones(field.setup.uncited, field, unit).length > 0,
    modifier: 0,
  };
}

export const meleeStrength = (units: readonly Unit[]): Strength =>
  strengthOf(
    units,
    (unit) => faceOf(unit).soldiers,
    ({ state }) => state,
  );

// FT-25: victory.

const onlyOne = (sides: readonly Side[]): Side | null => (sides.length === 1 ? sides[0]! : null);

export const hasUnits = ({ units }: Battlefield, side: Side): boolean =>
  units.some((unit) => unit.side === side && unit.state.steps > 0);

export const sidesLeft = (field: Battlefield): Side[] => SIDES.filter((side) => hasUnits(field, side));

export const holderOf = (field: Battlefield, zone: Zone): Side | null =>
  onlyOne(SIDES.filter((side) => occupies(field, side, zone)));

export const objectivesHeld = (field: Battlefield, side: Side): number =>
  field.setup.objectives.filter((zone) => holderOf(field, zone) === side).length;

export function winnerOf(field: Battlefield): Side {
  const isAhead = objectivesHeld(field, "attacker") > objectivesHeld(field, "defender");
  return onlyOne(sidesLeft(field)) ?? (isAhead ? "attacker" : "defender");
}
