/** A man's way across the map and what lies along it, and where he goes to get away (BG-30, BG-78). */
import type { Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { enemyOf } from "../data/levels.js";
import type { Terrain } from "../data/terrain.js";
import type { Soldier, Unit } from "../forces/forces.js";
import type { Zone } from "../forces/state.js";
import { passengersOf } from "../rules/condition.js";
import { draftMan, draftUnit, manOf, unitOf, type Hazard, type Play, type Route, type Scene } from "../rules/scene.js";
import { placeOf, spreadOf, type Battlefield } from "./battlefield.js";
import {
  addCrossings,
  areasNear,
  between,
  boxOf,
  byTheClock,
  contains,
  distance,
  firstInches,
  heading,
  legsOf,
  lengthOf,
  nearestOnLine,
  pieces,
  rectangle,
  type Polygon,
} from "./geometry.js";
import { shelterAt } from "./sight.js";
import { stretchesOf } from "./terrain-map.js";

/** How far inside a hazard a man is when it strikes, and how far short of it he halts. */
const MARGIN = 0.05;

interface Danger {
  readonly area: Polygon;
  readonly holes: readonly Polygon[];
  readonly zone?: Zone;
}

export const isIn = ({ area, holes }: Danger, point: Point): boolean =>
  contains(area, point) && !holes.some((hole) => contains(hole, point));

function dangersNear(field: Battlefield, { state }: Scene, path: Polygon): Danger[] {
  const found: Danger[] = [];
  if (state.zones.length + field.minefields.length === 0) return found;
  const box = boxOf(path);
  for (const zone of areasNear(state.zones, box)) found.push({ area: zone.area, holes: zone.craters, zone });
  for (const { area } of areasNear(field.minefields, box)) found.push({ area, holes: state.cleared });
  return found;
}

/** BG-93: one hazard of each kind, where it is first met, with the zone of highest penetration. */
function worstOfEachKind(hazards: readonly Hazard[]): Hazard[] {
  const kept: Hazard[] = [];
  for (const hazard of hazards.toSorted((a, b) => a.at - b.at)) {
    const place = kept.findIndex(({ kind }) => kind === hazard.kind);
    if (place < 0) kept.push(hazard);
    else if (hazard.zone && hazard.zone.penetration > kept[place]!.zone!.penetration) {
      kept[place] = { ...kept[place]!, zone: hazard.zone };
    }
  }
  return kept;
}

export function dangersAt(field: Battlefield, scene: Scene, at: Point): Hazard[] {
  const inside = dangersNear(field, scene, [at]).filter((danger) => isIn(danger, at));
  if (inside.length === 0) return [];
  return worstOfEachKind(inside.map(({ zone }) => ({ kind: zone ? "zone" : "mines", at: 0, edge: null, zone })));
}

export function hazardsAlong(field: Battlefield, scene: Scene, path: Polygon): Hazard[] {
  const figures = scene.rules.house(HOUSE.terrain);
  const dangers = dangersNear(field, scene, path);
  const found: Hazard[] = [];
  let gone = 0;
  for (let leg = 1; leg < path.length; leg++) {
    const a = path[leg - 1]!;
    const b = path[leg]!;
    const length = distance(a, b);
    const meet = (kind: Hazard["kind"], from: number, to: number, zone?: Zone): void => {
      const start = gone + from * length;
      const at = start + Math.min(MARGIN, ((to - from) * length) / 2);
      found.push({ kind, at, edge: start === 0 ? null : Math.max(0, start - MARGIN), zone });
    };
    for (const { terrain, from, to } of stretchesOf(field.map, a, b)) {
      const { going } = figures[terrain];
      if (going === "broken" || going === "dangerous") meet(going === "broken" ? "broken" : "water", from, to);
    }
    for (const danger of dangers) {
      const shares = danger.holes.reduce(
        (all, hole) => addCrossings(all, a, b, hole),
        addCrossings([], a, b, danger.area),
      );
      const first = pieces(shares).find(({ from, to }) => isIn(danger, between(a, b, (from + to) / 2)));
      if (first) meet(danger.zone ? "zone" : "mines", first.from, first.to, danger.zone);
    }
    gone += length;
  }
  return found.length > 1 ? worstOfEachKind(found) : found;
}

export function terrainAlong({ map }: Battlefield, path: Polygon): Terrain[] {
  const found: Terrain[] = [];
  for (let leg = 1; leg < path.length; leg++) {
    for (const { terrain } of stretchesOf(map, path[leg - 1]!, path[leg]!)) found.push(terrain);
  }
  return found;
}

function drive(play: Play, vehicle: Unit, path: Polygon): void {
  const last = path.at(-2)!;
  const at = path.at(-1)!;
  for (const soldier of [...vehicle.men, ...passengersOf(play, vehicle)]) draftMan(play, soldier).at = at;
  const own = draftUnit(play, vehicle);
  if (distance(last, at) > 0) own.hull = heading(last, at);
  own.turret = own.hull;
}

/** BG-62. */
export function hiddenNear(play: Play, { side }: Soldier | Unit, path: Polygon): Unit[] {
  const { hideouts } = play.state;
  if (hideouts.length === 0) return [];
  const range = play.rules.house(HOUSE.revealRange);
  const isNear = (place: Point): boolean => {
    for (let leg = 1; leg < path.length; leg++) {
      if (distance(place, nearestOnLine(place, path[leg - 1]!, path[leg]!)) <= range) return true;
    }
    return false;
  };
  const found: Unit[] = [];
  for (const { unit: index, places } of hideouts) {
    const unit = play.forces.units[index]!;
    if (unit.side === enemyOf(side) && places.some(isNear)) found.push(unit);
  }
  return found;
}

/** Without a path, he stays where he is. */
export function routeAlong(field: Battlefield, scene: Scene, soldier: Soldier, way: Polygon | null): Route {
  const start = manOf(scene, soldier).at!;
  const path = way ?? [start, start];
  const unit = unitOf(scene, soldier);
  return {
    length: lengthOf(path),
    path: (inches) => firstInches(path, inches),
    crosses: (inches) => terrainAlong(field, firstInches(path, inches)),
    hazards: (now, inches) => hazardsAlong(field, now, firstInches(path, inches)),
    go(play, inches) {
      const gone = firstInches(path, inches);
      if (unit.vehicle) drive(play, unit, gone);
      else draftMan(play, soldier).at = gone.at(-1)!;
    },
    stumblesOn: (play, inches) => hiddenNear(play, soldier, firstInches(path, inches)),
    trail: (inches, width) =>
      legsOf(firstInches(path, inches)).map(([a, b]) =>
        rectangle(between(a, b, 0.5), heading(a, b), { width, depth: distance(a, b) + 2 * MARGIN }),
      ),
  };
}

/** From straight ahead round to straight behind. */
const HOURS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];
const HOURS_AWAY = HOURS.slice(0, 7);
const LOOKING_DISTANCES = [1, 2, 3, 4, 6, 8, 12];

export function wayAway({ foot }: Battlefield, from: Point, enemy: Point, inches: number): Polygon | null {
  const away = heading(enemy, from);
  const ends = HOURS_AWAY.map((hour) => byTheClock(from, away, hour, inches));
  const end = ends.find((point) => foot.admits(point) && foot.isClear(from, point));
  return end ? [from, end] : null;
}

/** Better cover away from the enemy; failing that any cover nearer him than them; failing that, just away. */
export function wayToCover(field: Battlefield, scene: Scene, soldier: Soldier, inches: number): Polygon | null {
  const from = placeOf(scene, soldier);
  const enemies = scene.forces.of[enemyOf(soldier.side)].map((unit) => spreadOf(field, scene, unit).at);
  const threats = enemies.filter((at) => at !== null).sort((a, b) => distance(a, from) - distance(b, from));
  const nearest = threats[0] ?? ([soldier.side === "attacker" ? field.map.width : 0, from[1]] as const);
  const fromEnemy = (point: Point): number =>
    Math.min(...[nearest, ...threats.slice(1, 4)].map((at) => distance(at, point)));
  const coverAt = (point: Point): number => shelterAt(scene.rules, field.map, point, null).cover;
  const away = heading(nearest, from);
  const cover = coverAt(from);
  const room = fromEnemy(from);
  const points = LOOKING_DISTANCES.flatMap((far) => HOURS.map((hour) => byTheClock(from, away, hour, far)));
  const reachable = (point: Point): boolean => field.foot.admits(point) && field.foot.isClear(from, point);
  const refuge =
    points.find((point) => coverAt(point) > cover && fromEnemy(point) > room && reachable(point)) ??
    points.find(
      (point) =>
        distance(from, point) >= inches - 0.01 &&
        coverAt(point) > 0 &&
        distance(from, point) < fromEnemy(point) &&
        reachable(point),
    );
  return refuge ? firstInches([from, refuge], inches) : wayAway(field, from, nearest, inches);
}
