/** A scenario's ground, ready to be asked about, and where the men are on it. */
import type { Point } from "../../../engine/index.js";
import type { Side } from "../data/levels.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { canAct, isOnTable } from "../forces/man.js";
import type { UnitState } from "../forces/state.js";
import { manOf, stateOf, type Scene } from "../rules/scene.js";
import { boxOf, distance, isNearBox, overlap, type Box, type Polygon } from "./geometry.js";
import type { Pathfinder } from "./pathfinder.js";
import type { TerrainMap } from "./terrain-map.js";

export const EDGES = ["west", "east", "north", "south"] as const;
export type Edge = (typeof EDGES)[number];

/** Where a unit's visible men are. */
interface Spread {
  readonly men: UnitState["men"];
  readonly box: Box;
  /** Where its first man who can act is, or failing him any man; null if none is to be seen. */
  readonly at: Point | null;
  /** Those who can be aimed at, once anyone has asked. */
  marks: readonly Soldier[] | undefined;
}

export interface Battlefield {
  readonly map: TerrainMap;
  readonly foot: Pathfinder;
  readonly wheels: Pathfinder;
  readonly minefields: readonly { readonly area: Polygon }[];
  readonly objectives: readonly Point[];
  readonly exits: Readonly<Partial<Record<Side, { readonly edge: Edge; readonly points: number }>>>;
  /** By unit: where it was deployed. */
  readonly homes: readonly (Point | undefined)[];
  /** By unit. The first point of each is its telephone. */
  readonly landlines: ReadonlyMap<number, Polygon>;
  /** By unit: the last one worked out, kept for as long as the unit's men are the very same. */
  readonly spreads: Spread[];
}

export const finderFor = (field: Battlefield, { vehicle }: Unit): Pathfinder => (vehicle ? field.wheels : field.foot);

export function spreadOf(field: Battlefield, scene: Scene, unit: Unit): Spread {
  const { men } = stateOf(scene, unit);
  const known = field.spreads[unit.index];
  return known !== undefined && known.men === men ? known : (field.spreads[unit.index] = spreadOfMen(men));
}

function spreadOfMen(men: UnitState["men"]): Spread {
  const places: Point[] = [];
  let leading: Point | undefined;
  for (const man of men) {
    if (man.at === null || !isOnTable(man)) continue;
    places.push(man.at);
    if (canAct(man)) leading ??= man.at;
  }
  return { men, box: boxOf(places), at: leading ?? (places.length > 0 ? places[0]! : null), marks: undefined };
}

/** Even if he is hidden. */
export function placeOf(scene: Scene, soldier: Soldier): Point {
  return (
    manOf(scene, soldier).at ?? scene.state.hideouts.find(({ unit }) => unit === soldier.unit)!.places[soldier.slot]!
  );
}

export function placeOfUnit(field: Battlefield, scene: Scene, unit: Unit): Point {
  return spreadOf(field, scene, unit).at ?? placeOf(scene, unit.men[0]!);
}

/** The visible men of some units who are in a box and pass a test. */
export function menIn(
  field: Battlefield,
  scene: Scene,
  units: readonly Unit[],
  box: Box,
  test: (at: Point, soldier: Soldier) => boolean,
): Soldier[] {
  const found: Soldier[] = [];
  for (const unit of units) {
    const spread = spreadOf(field, scene, unit);
    if (!overlap(spread.box, box)) continue;
    for (const soldier of unit.men) {
      const man = spread.men[soldier.slot]!;
      if (man.at && isOnTable(man) && test(man.at, soldier)) found.push(soldier);
    }
  }
  return found;
}

/** Allows for the last digit of a square root. */
export const SLACK = 1e-6;

export function menWithin(
  field: Battlefield,
  scene: Scene,
  units: readonly Unit[],
  of: Point,
  inches: number,
): Soldier[] {
  const found: Soldier[] = [];
  const reach = inches + SLACK;
  for (const unit of units) {
    const { box, men } = spreadOf(field, scene, unit);
    if (!isNearBox(box, of, reach)) continue;
    for (let slot = 0; slot < men.length; slot++) {
      const man = men[slot]!;
      if (man.at !== null && distance(man.at, of) <= reach && isOnTable(man)) found.push(unit.men[slot]!);
    }
  }
  return found;
}

export function inchesToEdge({ width, height }: TerrainMap, [x, y]: Point, edge: Edge): number {
  return { west: x, east: width - x, north: y, south: height - y }[edge];
}
