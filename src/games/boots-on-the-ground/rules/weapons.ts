/** What each weapon can do (BG-15 to BG-19), and which of a unit's can fire (BG-42, BG-43, BG-70, BG-92). */
import { derivedFrom } from "../data/derived.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { PACE } from "../data/levels.js";
import { VEHICLES } from "../data/vehicles.js";
import {
  ANY_RANGE,
  isGun,
  SMG_EFFECTIVE_RANGE,
  SMG_RANGE,
  WEAPONS,
  type Weapon,
  type WEAPON_FIGURES,
  type WeaponClass,
  type WeaponFigures,
} from "../data/weapons.js";
import type { Arm, Soldier, Unit } from "../forces/forces.js";
import { isFit } from "./condition.js";
import type { Modifier } from "./events.js";
import { draftUnit, manOf, stateOf, type Play, type Scene, type Sighting, type Template } from "./scene.js";

/** The weapon table, with the stated figures put in (BG-15, BG-16). */
function completed(table: typeof WEAPON_FIGURES): Record<Weapon, WeaponFigures> {
  const rifle = { ...table["bolt-action"], range: ANY_RANGE };
  const [smg, stg44] = [
    { ...table.smg, range: SMG_RANGE },
    { ...table.smg, range: ANY_RANGE, penetration: rifle.penetration },
  ];
  return { ...table, "bolt-action": rifle, "sniper-rifle": rifle, smg, stg44 };
}

const completedFrom = derivedFrom(completed);

export function figuresOf(rules: Rulebook, weapon: Weapon): WeaponFigures {
  const figures = completedFrom(rules.house(HOUSE.weapons));
  if (weapon === "bolt-action") rules.cite("BG-15");
  else if (weapon === "smg" || weapon === "stg44") rules.cite("BG-16");
  return figures[weapon];
}

export function reaches(rules: Rulebook, weapon: Weapon, range: number): boolean {
  const figures = figuresOf(rules, weapon);
  return range <= figures.range && range >= (figures.minimumRange ?? 0);
}

/** Massed small arms add their widths. */
export function templateOf(rules: Rulebook, weapons: readonly Weapon[], long = false): Template {
  let width = 0;
  let depth = 0;
  for (const weapon of weapons) {
    const figures = figuresOf(rules, weapon);
    if (figures.longWidth !== undefined) rules.cite("BG-17");
    width += (long ? figures.longWidth : undefined) ?? figures.width;
    depth = Math.max(depth, (long ? figures.longDepth : undefined) ?? figures.depth);
  }
  return { width, depth };
}

export function penetrationOf(rules: Rulebook, weapons: readonly Weapon[]): number {
  return weapons.reduce((least, weapon) => Math.min(least, figuresOf(rules, weapon).penetration), Infinity);
}

export function againstInfantry(rules: Rulebook, weapon: Weapon, penetration: number): number {
  return WEAPONS[weapon].explosive ? Math.min(penetration, rules.house(HOUSE.blastPenetration)) : penetration;
}

export function rangeModifier(rules: Rulebook, weapon: Weapon, range: number): Modifier {
  if (weapon === "smg") return [range > SMG_EFFECTIVE_RANGE ? -rules.house(HOUSE.smgPenalty) : 0, "SMG range"];
  return [range > rules.house(HOUSE.longRange) ? -rules.house(HOUSE.longRangePenalty) : 0, "long range"];
}

/** After moving, and in a firefight. */
export function boltActionModifier(rules: Rulebook, weapon: Weapon, hurried: boolean): Modifier {
  return [hurried && WEAPONS[weapon].boltAction ? -rules.house(HOUSE.boltActionPenalty) : 0, "hurried bolt-action"];
}

export function scatterDie(rules: Rulebook, weapon: Weapon): number {
  const dice = rules.house(HOUSE.scatterDice);
  const kind = WEAPONS[weapon].class;
  return kind === "mortar" ? dice.mortar : kind === "off-board" ? dice.offBoard : dice.usual;
}

/** BG-16: an untrained man can only suppress with an automatic weapon. */
export function canAim(rules: Rulebook, firer: Soldier, weapon: Weapon): boolean {
  if (!WEAPONS[weapon].automatic) return true;
  rules.cite("BG-16");
  return firer.entry.trained !== false;
}

export type FireStep = "suppress" | "guns" | "reactive-fire" | "active-fire";

export interface Gun {
  readonly weapon: Weapon;
  readonly firer: Soldier;
  /** Its place among the unit's weapons; null for a grenade or a call for support. */
  readonly arm: number | null;
}

/** Weapons that fire on one roll: a team's small arms together, or any other weapon alone. */
export type Volley = readonly Gun[];

const isHeavy = (kind: WeaponClass): boolean => kind === "mortar" || kind === "anti-tank";
const isHeavyArm = ({ weapon }: Arm): boolean => isHeavy(WEAPONS[weapon].class);
export const isMainGun = (unit: Unit, weapon: Weapon): boolean => !!unit.vehicle && isHeavy(WEAPONS[weapon].class);

function isSetUp(scene: Scene, unit: Unit, { weapon }: Arm): boolean {
  if (!unit.vehicle) {
    if (isGun(weapon)) scene.rules.cite("BG-65");
    return !WEAPONS[weapon].emplaces || stateOf(scene, unit).emplaced;
  }
  scene.rules.cite("BG-70");
  return PACE[manOf(scene, unit.men[0]!).pace] <= (isMainGun(unit, weapon) ? PACE.tactical : PACE.rush);
}

/** Every weapon that has a man to fire it, and is neither jammed nor packed up. */
export function mannedGuns(scene: Scene, unit: Unit): Gun[] {
  const { jammed, men } = stateOf(scene, unit);
  const isUsable = (arm: Arm): boolean =>
    (jammed.length === 0 || !jammed.includes(arm.index)) && isSetUp(scene, unit, arm);
  const isFree = (soldier: Soldier): boolean =>
    men[soldier.slot]!.aboard === null && isFit(scene, soldier) && !isFiring(crewed, soldier);
  const crewed: Gun[] = [];
  const orphans: Arm[] = [];
  for (const arm of unit.arms) {
    if (!arm.crewed || !isUsable(arm)) continue;
    const { weapon, owner, index } = arm;
    if (isFree(owner)) crewed.push({ weapon, firer: owner, arm: index });
    else if (!isFiring(crewed, owner)) orphans.push(arm);
  }
  for (const { weapon, index } of orphans) {
    const firer = unit.men.findLast(isFree);
    if (!firer) break;
    scene.rules.cite("BG-92");
    crewed.push({ weapon, firer, arm: index });
  }
  const guns = crewed.slice();
  for (const arm of unit.arms) {
    if (!arm.crewed && isUsable(arm) && isFree(arm.owner))
      guns.push({ weapon: arm.weapon, firer: arm.owner, arm: arm.index });
  }
  return guns;
}

function isFiring(guns: readonly Gun[], soldier: Soldier): boolean {
  for (const { firer } of guns) if (firer === soldier) return true;
  return false;
}

export function volleysOf(scene: Scene, unit: Unit, step: FireStep): Volley[] {
  if (step === "guns" && !unit.arms.some(isHeavyArm)) return [];
  const massed: Gun[] = [];
  const volleys: Volley[] = [];
  for (const gun of mannedGuns(scene, unit)) {
    const kind = WEAPONS[gun.weapon].class;
    if ((step === "suppress" && isHeavy(kind)) || (step === "guns" && !isHeavy(kind))) continue;
    if (kind === "small-arm") massed.push(gun);
    else volleys.push([gun]);
  }
  if (massed.length > 0) volleys.unshift(massed);
  return volleys;
}

/** The part of a volley that can see the target, reach it and bear on it. */
function bearing(scene: Scene, unit: Unit, volley: Volley, sighting: Sighting): Volley {
  const guns: Gun[] = [];
  for (const gun of volley) {
    const range = sighting.rangeFrom(gun.firer);
    if (range === null || !reaches(scene.rules, gun.weapon, range)) continue;
    if (!(isMainGun(unit, gun.weapon) && VEHICLES[unit.vehicle!].fixedGun) || sighting.inFrontArc()) guns.push(gun);
  }
  return guns;
}

/** The volleys of an order that can see the target and reach it. */
export function volleysBearing(scene: Scene, unit: Unit, volleys: readonly Volley[], sighting: Sighting): Volley[] {
  const found: Volley[] = [];
  for (const volley of volleys) {
    const guns = bearing(scene, unit, volley, sighting);
    if (guns.length > 0) found.push(guns);
  }
  return found;
}

/** BG-17 and BG-18. */
export function jam(play: Play, unit: Unit, { arm }: Gun): void {
  if (arm === null) return;
  play.rules.cite("BG-17");
  play.rules.cite("BG-18");
  draftUnit(play, unit).jammed = [...stateOf(play, unit).jammed, arm];
}
