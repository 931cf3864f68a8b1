/** From terrain to what it is worth to one man as he is moving (BG-20 to BG-26). */
import { forbid } from "../../../engine/index.js";
import { derivedFrom } from "../data/derived.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { LEVEL, LEVELS, PACE, type Level, type Pace } from "../data/levels.js";
import { LOW_COVER, PAVED, TERRAINS, type Terrain } from "../data/terrain.js";
import { VEHICLES } from "../data/vehicles.js";
import { WEAPONS, type Weapon } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { vehicleOf } from "./condition.js";
import type { Modifier } from "./events.js";
import { manOf, type Scene, type Shelter } from "./scene.js";

export const DISTANT_FIRE = 24;

const sheltersBy = derivedFrom((figures: typeof HOUSE.terrain.default): ReadonlyMap<Terrain, Shelter> => {
  const shelterOf = (each: Terrain): Shelter => {
    const { cover, concealment } = figures[each];
    return { cover: LEVEL[cover], concealment: LEVEL[concealment], low: LOW_COVER.has(each), paved: PAVED.has(each) };
  };
  return new Map(TERRAINS.map((each) => [each, shelterOf(each)]));
});

export const shelterIn = (rules: Rulebook, terrain: Terrain): Shelter =>
  sheltersBy(rules.house(HOUSE.terrain)).get(terrain)!;

/** The name of a level short of total. Anything under none is none. */
export const partial = (level: number): Exclude<Level, "total"> =>
  LEVELS[Math.max(0, Math.min(level, LEVEL.heavy))] as Exclude<Level, "total">;

function footed({ rules }: Scene, level: number, crawling: boolean): number {
  if (!crawling || level >= LEVEL.heavy) return level;
  rules.cite("BG-20");
  return level + 1;
}

export function dugIn(scene: Scene, soldier: Soldier, shelter: Shelter, quality: "cover" | "concealment"): number {
  if (!manOf(scene, soldier).entrenched) return shelter[quality];
  scene.rules.cite("BG-39");
  return Math.max(shelter[quality], shelterIn(scene.rules, "trench")[quality]);
}

/** It can fall below none, which invites an ambush (BG-61). */
export function concealmentOf(scene: Scene, soldier: Soldier, shelter: Shelter): number {
  const { pace } = manOf(scene, vehicleOf(scene, soldier)?.men[0] ?? soldier);
  return concealmentAt(scene, dugIn(scene, soldier, shelter, "concealment"), pace);
}

function concealmentAt(scene: Scene, terrain: number, pace: Pace): number {
  const level = footed(scene, terrain, pace === "crawl");
  const haste = PACE[pace] - PACE.tactical;
  if (haste <= 0 || level === LEVEL.total) return level;
  scene.rules.cite("BG-25");
  return level - haste * scene.rules.house(HOUSE.worsening);
}

export function isArmoured({ rules }: Scene, { vehicle }: Unit): boolean {
  return rules.house(HOUSE.vehicles)[vehicle!].hull.front > 0;
}

/** Whether a hit on him is a hit on the vehicle. */
export function isInside(soldier: Soldier, vehicle: Unit): boolean {
  return soldier.unit === vehicle.index || !VEHICLES[vehicle.vehicle!].riders;
}

export function coverOf(scene: Scene, soldier: Soldier, shelter: Shelter): number {
  const { rules } = scene;
  if (shelter.cover === LEVEL.total) return LEVEL.total;
  const vehicle = vehicleOf(scene, soldier);
  if (vehicle) {
    rules.cite("BG-68");
    return isInside(soldier, vehicle) && isArmoured(scene, vehicle) ? LEVEL.heavy : LEVEL.none;
  }
  return coverAt(scene, dugIn(scene, soldier, shelter, "cover"), shelter.low, manOf(scene, soldier).pace);
}

export function coverAt(scene: Scene, terrain: number, low: boolean, pace: Pace): number {
  const { rules } = scene;
  const level = footed(scene, terrain, pace === "crawl");
  if (pace !== "sprint") return level;
  const forfeit = !rules.house(HOUSE.sprintSixteen) && (low || level === LEVEL.light);
  return forfeit ? LEVEL.none : Math.max(LEVEL.none, level - rules.house(HOUSE.worsening));
}

/** BG-22: whether he is an unhurried man on foot, under an infantry weapon's fire from afar. */
export function isDistant(scene: Scene, soldier: Soldier, weapon: Weapon, firers: Unit): boolean {
  if (WEAPONS[weapon].explosive || PACE[manOf(scene, soldier).pace] > PACE.tactical) return false;
  return !vehicleOf(scene, soldier) && scene.ground.rangeBetween(scene, firers, soldier) > DISTANT_FIRE;
}

/** The rule by which a weapon can do nothing to him, if there is one. */
export function immunityOf(scene: Scene, cover: number, distant: boolean): "BG-21" | "BG-22" | undefined {
  if (cover === LEVEL.total) return "BG-21";
  if (!distant || cover < LEVEL.heavy) return undefined;
  scene.rules.cite("BG-23");
  return "BG-22";
}

export const IMMUNITIES = { "BG-21": "total-cover", "BG-22": "distant" } as const;

const NO_MODIFIER: Modifier = [0, ""];

/** BG-21. Total cover calls for no roll at all. */
export function coverModifier(rules: Rulebook, cover: Exclude<Level, "total">, penetration: number): Modifier {
  if (cover === "none") return NO_MODIFIER;
  const bonus = Math.max(0, rules.house(HOUSE.coverBonus)[cover] - penetration);
  return [bonus, penetration > 0 ? `${cover} cover less penetration ${penetration}` : `${cover} cover`];
}

/** BG-20: refuses an input whose target cannot be seen. */
export function inSight(concealment: Level): Exclude<Level, "total"> {
  if (concealment !== "total") return concealment;
  return forbid("BG-20", "Total concealment blocks sight, and a shot needs sight.", "concealment");
}

/** BG-21. Total concealment allows no shot at all. */
export function concealmentModifier(rules: Rulebook, concealment: Exclude<Level, "total">): Modifier {
  if (concealment === "none") return NO_MODIFIER;
  return [-rules.house(HOUSE.concealmentPenalty)[concealment], `${concealment} concealment`];
}
