/** Rules of thumb for what a shot or a place is worth, where 1 is about a squad. Every chance comes from the rules. */
import { chancesOf, onceFor } from "../../../engine/index.js";
import type { Check, Table } from "../data/events.js";
import { HOUSE } from "../data/house.js";
import { enemyOf } from "../data/names.js";
import { attackOn, faceOf, facingHit, hitOn, infantryIn, meleeStrength, moveAllowance } from "../rules/battlefield.js";
import { reaches, shotOf, underFire, unitsOf, vehiclesIn } from "../rules/battlefield.js";
import type { Attack, Battlefield, Unit } from "../rules/battlefield.js";
import { isLeader, snipeAt } from "../rules/casualties.js";
import { armorCheck, fireCheck, moraleCheck, standardCheck, targetOf, type Shot } from "../rules/checks.js";
import { movesBetween, sightLine, type Zone } from "../rules/map.js";
import { diceOf } from "../rules/melee.js";
import type { Setup } from "../rules/setup.js";
import { memoryOf, remember, type Memory, type UnitMemory } from "./memory.js";

const WORTH = {
  vehicle: 2,
  /** A leader or a support weapon, as a sniper's prize. */
  specialist: 1,
  pin: 0.5,
  reduction: 0.5,
  disruption: 0.3,
  /** For each sure hit that the enemy could score on the place. */
  exposure: 0.2,
  /** For a unit of typical Firepower. */
  fieldOfFire: 0.06,
  leadingSomeone: 0.15,
  meleeDie: 0.12,
  /** For each move nearer to an objective: with time to spare, and the extra when there is none. */
  advance: 0.15,
  haste: 0.7,
  drift: 0.03,
};

const TYPICAL_FIREPOWER = 7;
const DECISIVE_LEAD = 5;

type CheckChances = Readonly<{ success: number; doubles: number }>;

/** No target is as low as this. */
const BELOW_EVERY_TARGET = -10;

/** For each encounter, by how far the target is above that. */
const knownChances = onceFor((_: Setup) => new Array<CheckChances | undefined>(80).fill(undefined));

/** Rounds off the error of adding floats, which would otherwise decide between moves that are equally good. */
const rounded = (chance: number): number => Math.round(chance * 3600) / 3600;

function workOutChances(setup: Setup, check: Check): CheckChances {
  const rolls = chancesOf(setup.uncited.house, (table: Table) => standardCheck(table, check));
  const chanceOf = (fact: keyof CheckChances): number =>
    rounded(rolls.reduce((sum, [rolled, chance]) => sum + (rolled[fact] ? chance : 0), 0));
  const chances = { success: chanceOf("success"), doubles: chanceOf("doubles") };
  knownChances(setup)[targetOf(check) - BELOW_EVERY_TARGET] = chances;
  return chances;
}

const chancesAt = ({ setup }: Battlefield, check: Check): CheckChances =>
  knownChances(setup)[targetOf(check) - BELOW_EVERY_TARGET] ?? workOutChances(setup, check);

/** For each encounter, by target. */
const knownSnipes = onceFor((_: Setup) => new Map<number, number>());

/** The chance that a sniper's shot eliminates a leader or a support weapon. */
function chanceOfThirdDie({ setup }: Battlefield, shot: Shot): number {
  const target = targetOf(fireCheck(shot));
  const known = knownSnipes(setup);
  if (!known.has(target)) {
    const weapon = { name: "", leadership: 0, supportWeapon: true };
    const shots = chancesOf(setup.uncited.house, (table: Table) => snipeAt(table, shot, weapon).eliminates);
    known.set(target, rounded(shots.reduce((sum, [eliminates, chance]) => sum + (eliminates ? chance : 0), 0)));
  }
  return known.get(target)!;
}

export function worthOfShot(field: Battlefield, firer: Unit, attack: Attack, atMover = false): number {
  const book = field.setup.uncited;
  const enemy = enemyOf(firer.side);
  const shot = shotOf(book, field, firer, attack);
  const check = fireCheck(shot);
  const { success: hit, doubles } = chancesAt(field, check);
  // A guess at the margin that a hit will have.
  const margin = Math.max(0, Math.round((targetOf(check) - 2) / 3));
  const harmToVehicle = (vehicle: Unit, facing: "front" | "flank"): number =>
    WORTH.vehicle * (1 - chancesAt(field, armorCheck(hitOn(vehicle, firer, facing, margin))).success);
  let harm = 0;
  if (attack.verb === "anti-tank") harm = harmToVehicle(attack.unit, facingHit(book, firer, attack.unit, atMover));
  else {
    const infantry = attack.verb === "fire" ? infantryIn(field, attack.zone, enemy) : [attack.unit];
    if (infantry.length > 0) harm = doubles * WORTH.reduction;
    for (const unit of infantry) {
      harm += WORTH.pin * (1 - chancesAt(field, moraleCheck(underFire(book, field, unit, margin))).success);
    }
    if (firer.counter.artillery) {
      for (const vehicle of vehiclesIn(field, attack.zone, enemy)) harm += harmToVehicle(vehicle, "flank");
    }
  }
  const isPrize = attack.verb === "snipe" && (isLeader(attack.unit) || attack.unit.counter.supportWeapon);
  const prize = isPrize ? WORTH.specialist * chanceOfThirdDie(field, shot) : 0;
  return hit * harm - (1 - hit) * doubles * WORTH.disruption + prize;
}

/** How many hits the enemy could expect to score in a turn on the unit, were it in `zone`. */
export function dangerIn(field: Battlefield, unit: Unit, zone: Zone, memory = memoryOf(field)): number {
  const { own, enemy } = memory.units[unit.index]!;
  const danger = (unit.counter.isVehicle ? own.dangerToVehicles : own.dangerToInfantry)[zone.index]!;
  return danger.at === enemy.changes ? danger.value : remember(danger, enemy.changes, hitsOn(field, unit, zone));
}

function hitsOn(field: Battlefield, unit: Unit, zone: Zone): number {
  let hits = 0;
  for (const enemy of field.units) {
    if (enemy.side === unit.side || !sightLine(enemy.zone, zone)) continue;
    const attack = attackOn(enemy, unit, zone);
    if (!reaches(enemy, attack)) continue;
    hits += chancesAt(field, fireCheck(shotOf(field.setup.uncited, field, enemy, attack))).success;
  }
  return hits;
}

const meleeDice = (units: readonly Unit[]): number => (units.length === 0 ? 0 : diceOf(meleeStrength(units)));

const worthOfLead = (lead: number): number => WORTH.meleeDie * Math.max(-DECISIVE_LEAD, Math.min(DECISIVE_LEAD, lead));

/** Counts on half of the friends who could still join in this turn. */
function worthOfMelee(field: Battlefield, unit: Unit, zone: Zone): number {
  const enemies: Unit[] = [];
  const present: Unit[] = [];
  const coming: Unit[] = [];
  for (const other of field.units) {
    const { steps, actionsLeft, pinned, disrupted } = other.state;
    if (other === unit || steps === 0) continue;
    if (other.zone === zone) (other.side === unit.side ? present : enemies).push(other);
    else if (other.side !== unit.side || actionsLeft === 0 || pinned || disrupted) continue;
    else if (movesBetween(other.zone, zone) === 1) coming.push(other);
  }
  const without = meleeDice(present) - meleeDice(enemies);
  const lead = without + meleeDice([unit]) + meleeDice(coming) / 2;
  // Joining a melee that is already won, or lost past saving, gains nothing.
  return present.length === 0 || lead < 0 ? worthOfLead(lead) : worthOfLead(lead) - worthOfLead(without);
}

const hasFriendIn = ({ own }: UnitMemory, unit: Unit, zone: Zone): boolean =>
  own.units[zone.index]! > (zone === unit.zone ? 1 : 0);

export const hasEnemyIn = ({ enemy }: UnitMemory, zone: Zone): boolean => enemy.units[zone.index]! > 0;

/** Objectives that no friend holds without this unit's help; for an attacker with no objectives, the enemy. */
function goalsOf(field: Battlefield, unit: Unit, known: UnitMemory): Zone[] {
  const { objectives } = field.setup;
  const enemy = enemyOf(unit.side);
  if (objectives.length === 0) return unit.side === "attacker" ? unitsOf(field, enemy).map(({ zone }) => zone) : [];
  const wanted = objectives.filter((zone) => hasEnemyIn(known, zone) || !hasFriendIn(known, unit, zone));
  if (wanted.includes(unit.zone)) return [unit.zone];
  // A second unit in an objective stays to defend it, unless it is the attacker's and can press on.
  if (unit.side === "defender" && unit.zone.objective) wanted.push(unit.zone);
  return wanted;
}

/** The moves to the nearest of the goals, or 0 if none can be reached. */
function distanceTo(goals: readonly Zone[], from: Zone): number {
  let nearest = Infinity;
  for (const goal of goals) nearest = Math.min(nearest, movesBetween(from, goal));
  return nearest === Infinity ? 0 : nearest;
}

/** What each move nearer to its goals is worth: more as time runs out, and little once they are out of reach. */
function urgencyOf({ setup: { uncited: book }, state }: Battlefield, unit: Unit, distance: number): number {
  const movesLeft = (book.house(HOUSE.gameTurns) - state.turn + 1) * moveAllowance(book, unit.counter);
  if (distance === 0) return WORTH.advance + WORTH.haste;
  return distance > movesLeft ? WORTH.drift : WORTH.advance + (WORTH.haste * distance) / movesLeft;
}

function hasTargetFrom(field: Battlefield, unit: Unit, zone: Zone, { hasTarget, enemy }: UnitMemory): boolean {
  const known = hasTarget[zone.index]!;
  if (known.at === enemy.changes) return known.value === 1;
  const has = field.units.some(
    (other) => other.side !== unit.side && other.state.steps > 0 && reaches(unit, attackOn(unit, other), zone),
  );
  remember(known, enemy.changes, has ? 1 : 0);
  return has;
}

/** What a unit is after, by which each zone is rated as a place for it to be. */
export interface Aims {
  readonly goals: readonly Zone[];
  readonly urgency: number;
  /** What it is worth to have a target. */
  readonly firing: number;
}

export function aimsOf(field: Battlefield, unit: Unit, memory: Memory): Aims {
  const goals = goalsOf(field, unit, memory.units[unit.index]!);
  const { firepower, antiTank } = faceOf(unit);
  const firing = (WORTH.fieldOfFire * Math.max(firepower, antiTank)) / TYPICAL_FIREPOWER;
  return { goals, urgency: urgencyOf(field, unit, distanceTo(goals, unit.zone)), firing };
}

export function worthOfZone(field: Battlefield, unit: Unit, aims: Aims, zone: Zone, memory: Memory): number {
  const known = memory.units[unit.index]!;
  return (
    (hasEnemyIn(known, zone) ? worthOfMelee(field, unit, zone) : 0) -
    aims.urgency * distanceTo(aims.goals, zone) -
    WORTH.exposure * dangerIn(field, unit, zone, memory) +
    (hasTargetFrom(field, unit, zone, known) ? aims.firing : 0) +
    (isLeader(unit) && hasFriendIn(known, unit, zone) ? WORTH.leadingSomeone : 0)
  );
}
