/** The enemies who matter to a vehicle: guns that it can see, guns that it suspects, and what it could wreck. */
import type { Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { enemyOf, type Pace } from "../data/levels.js";
import { WEAPONS, type Weapon } from "../data/weapons.js";
import type { Unit } from "../forces/forces.js";
import {
  boxOf,
  byTheClock,
  centreOf,
  distance,
  firstInches,
  heading,
  nearestOnOutline,
  offset,
  type Polygon,
} from "../map/geometry.js";
import { canSee, isInFront, shelterAt } from "../map/sight.js";
import { isThicket } from "../map/terrain-map.js";
import { passengersOf } from "../rules/condition.js";
import { REACTIVE_MOVE, speedOf } from "../rules/movement.js";
import { stateOf, type Scene } from "../rules/scene.js";
import { reaches } from "../rules/weapons.js";
import { exitFor, type Assessment, type Contact } from "./assessment.js";
import { gunBears, wreckChances, type WreckChances } from "./chances.js";

/** Cover this near to where the vehicle started is taken to be its own side's. */
const HOME_GROUND = 12;
/** No farther off is a gun suspected. */
const LAIR_RANGE = 30;
/** That a gun in a lair is facing the right way, and chooses to fire. */
const LURKER_FIRES = 0.3;
/** Hours of the clock, from straight at us, toward which an enemy tank might drive for a shot. */
const SALLIES = [0, 1.5, -1.5, 3, -3];
/** That a vehicle with an exit keeps still or creeps on, as it last did; does the other; or dashes. */
const COURSE = { same: 0.6, other: 0.2, dashes: 0.2 };

/** How a unit stands, or might. */
export interface Pose {
  readonly unit: Unit;
  readonly at: Point;
  readonly facing: Point;
  readonly pace: Pace;
}

export const NO_SHOT: WreckChances = { emplaced: 0, hasty: 0 };

export const chanceIf = (shot: WreckChances, emplaced: boolean): number => (emplaced ? shot.emplaced : shot.hasty);

export function antiTankOf({ arms }: Unit): Weapon | undefined {
  for (const { weapon } of arms) if (WEAPONS[weapon].class === "anti-tank") return weapon;
  return undefined;
}

export function poseOf(scene: Scene, unit: Unit, at: Point): Pose {
  const { hull, men } = stateOf(scene, unit);
  return { unit, at, facing: hull, pace: men[0]!.pace };
}

/** One anti-tank shot, between places where nobody need stand yet. */
export function shotChances({ scene, field }: Assessment, firer: Pose, target: Pose): WreckChances {
  const { rules, state } = scene;
  const weapon = antiTankOf(firer.unit);
  const range = distance(firer.at, target.at);
  if (!weapon || !target.unit.vehicle || !reaches(rules, weapon, range)) return NO_SHOT;
  const abeam = !isInFront(scene, firer.facing, firer.at, target.at);
  if (!gunBears(scene, firer.unit, weapon, firer.pace, abeam)) return NO_SHOT;
  if (!canSee(rules, field.map, state.smoke, firer.at, target.at)) return NO_SHOT;
  const shelter = shelterAt(rules, field.map, target.at, firer.at);
  const front = isInFront(scene, target.facing, target.at, firer.at);
  return wreckChances(scene, firer.unit, weapon, target.unit, target.pace, { shelter, range, front });
}

export interface Foe {
  readonly now: Pose;
  readonly armed: boolean;
  readonly emplaced: boolean;
  /** It will be emplaced by its own next turn, if it keeps still. */
  readonly settling: boolean;
  readonly course: Course;
  /** Where it could fire from in its own turn. */
  readonly sallies: readonly Point[];
}

/** Where it may be after its next move, and how likely each is, the likeliest first. */
export type Course = readonly (readonly [Pose, number])[];

/** What the loss of a vehicle costs its side, with those aboard and any exit that it would have scored. */
export function stakeOf({ scene, field }: Assessment, unit: Unit): number {
  const { vehicle, out } = scene.rules.house(HOUSE.points);
  return vehicle + (unit.men.length + passengersOf(scene, unit).length) * out + (field.exits[unit.side]?.points ?? 0);
}

export function courseOf({ scene, field }: Assessment, { unit, at }: Contact): Course {
  const still = { ...poseOf(scene, unit, at), pace: "tactical" } as const;
  const way = unit.vehicle && exitFor(field, unit, at)?.pathFrom(at);
  if (!way) return [[still, 1]];
  const after = (inches: number): Pose => {
    const gone = firstInches(way, inches);
    return { ...still, at: gone.at(-1)!, facing: heading(gone.at(-2)!, gone.at(-1)!) };
  };
  const creeping = after(speedOf(scene, unit, "tactical"));
  const [same, other] = stateOf(scene, unit).moved ? [creeping, still] : [still, creeping];
  return [
    [same, COURSE.same],
    [other, COURSE.other],
    [after(speedOf(scene, unit, "rush") + REACTIVE_MOVE), COURSE.dashes],
  ];
}

const isArmed = ({ unit, fit }: Contact): boolean => fit > 0 && !!antiTankOf(unit);
const isFoe = (own: Unit, enemy: Contact): boolean => isArmed(enemy) || (!!enemy.unit.vehicle && !!antiTankOf(own));

function foeOf(assessment: Assessment, contact: Contact): Foe {
  const { scene, field } = assessment;
  const { unit, at } = contact;
  const { emplaced, moved } = stateOf(scene, unit);
  const armed = isArmed(contact);
  const drives = (armed && unit.vehicle ? SALLIES : [])
    .map((hour) => byTheClock(at, heading(at, assessment.at), hour, speedOf(scene, unit, "tactical")))
    .filter((to) => field.wheels.admits(to) && field.wheels.isClear(at, to));
  const [now, course] = [poseOf(scene, unit, at), courseOf(assessment, contact)];
  return { now, armed, emplaced, settling: emplaced || !moved, course, sallies: armed ? [at, ...drives] : [] };
}

export const foesOf = (assessment: Assessment): Foe[] =>
  assessment.enemies.filter((enemy) => isFoe(assessment.unit, enemy)).map((enemy) => foeOf(assessment, enemy));

/** Unless the order of battle is known, a tank's scene has a gun in place of every hidden enemy. */
const hiddenGuns = ({ scene, unit }: Assessment): Unit[] =>
  scene.forces.of[enemyOf(unit.side)].filter((each) => stateOf(scene, each).hidden && antiTankOf(each));

export const isInDuel = (assessment: Assessment): boolean =>
  !!assessment.unit.vehicle &&
  (assessment.enemies.some((enemy) => isFoe(assessment.unit, enemy)) || hiddenGuns(assessment).length > 0);

function lairsNear({ field, unit, at }: Assessment): { outline: Polygon; centre: Point }[] {
  const home = field.homes[unit.index] ?? at;
  return field.map.screens
    .touching(boxOf([at], 2 * LAIR_RANGE))
    .filter(({ kind, outline }) => isThicket(kind) && distance(centreOf(outline), home) > HOME_GROUND)
    .map(({ outline }) => ({ outline, centre: centreOf(outline) }));
}

/** The chance of being wrecked by one shot from each gun that may be lurking at the edge of woods or ruins. */
export function lurkersOf(assessment: Assessment): (own: Pose) => number {
  const guns = hiddenGuns(assessment);
  const lairs = guns.length > 0 ? lairsNear(assessment) : [];
  const fires = LURKER_FIRES * Math.min(1, guns.length / lairs.length);
  return (own) =>
    lairs.reduce((sum, { outline, centre }) => {
      const edge = nearestOnOutline(own.at, outline);
      if (distance(edge, own.at) > LAIR_RANGE) return sum;
      const at = offset(edge, heading(edge, centre), 1.5);
      const gun = { unit: guns[0]!, at, facing: heading(at, own.at), pace: "tactical" } as const;
      return sum + fires * shotChances(assessment, gun, own).emplaced;
    }, 0);
}
