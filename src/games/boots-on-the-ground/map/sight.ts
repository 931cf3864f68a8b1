/** Who can see whom, and from behind what (BG-20, BG-24, BG-55, BG-66, BG-68, BG-90). */
import type { Point } from "../../../engine/index.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { enemyOf, LEVEL } from "../data/levels.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { canAct, isOnHisFeet, isOnTable } from "../forces/man.js";
import type { State } from "../forces/state.js";
import { shelterIn } from "../rules/protection.js";
import { manOf, stateOf, unitOf, type Aim, type Scene, type Shelter, type Sighting } from "../rules/scene.js";
import { menWithin, placeOfUnit, spreadOf, type Battlefield } from "./battlefield.js";
import { centreOf, contains, cosine, distance, heading, isNearLine, offset, passes, piecesInside } from "./geometry.js";
import { land } from "./templates.js";
import { heightAt, isThicket, isUnbrokenRound, stretchesOf, terrainAt, type TerrainMap } from "./terrain-map.js";

/** Inches of woods or ruins along a line, counting only what lies on top: a road may cut through, and pieces overlap. */
function thicketAlong(map: TerrainMap, a: Point, b: Point): number {
  let share = 0;
  for (const { terrain, from, to } of stretchesOf(map, a, b)) if (isThicket(terrain)) share += to - from;
  return share * distance(a, b);
}

/** The line runs from the higher man, whose height is `eye`, to the lower. */
function isScreened(rules: Rulebook, map: TerrainMap, high: Point, low: Point, eye: number, foot: number): boolean {
  let thicket = 0;
  for (const { kind, outline, height, box } of map.screens.nearLine(high, low)) {
    if (!passes(high, low, box)) continue;
    const inside = piecesInside(high, low, outline);
    if (inside.length === 0) continue;
    const length = distance(high, low);
    if (height < eye) {
      rules.cite("BG-90");
      const behind = (1 - inside.at(-1)!.to) * length;
      if (behind > rules.house(HOUSE.deadGround) || height < foot) continue;
    }
    if (isThicket(kind)) {
      for (const { from, to } of inside) thicket += (to - from) * length;
      const depth = rules.house(HOUSE.sightDepth);
      if (thicket > depth && thicketAlong(map, high, low) > depth) return true;
    } else if (!contains(outline, high) && !contains(outline, low)) {
      rules.cite("BG-24");
      return true;
    }
  }
  return false;
}

function mayBeInSmoke(smoke: State["smoke"], a: Point, b: Point): boolean {
  for (let place = 0; place < smoke.length; place++) if (isNearLine(smoke[place]!.area, a, b)) return true;
  return false;
}

/** The same both ways, to the last digit: the line is always drawn from the same end. */
export function canSee(rules: Rulebook, map: TerrainMap, smoke: State["smoke"], a: Point, b: Point): boolean {
  if (!map.screens.mayMeet(a, b) && !mayBeInSmoke(smoke, a, b)) return true;
  const heightA = heightAt(map, a);
  const heightB = heightAt(map, b);
  const fromA = (heightA - heightB || a[0] - b[0] || a[1] - b[1]) >= 0;
  const high = fromA ? a : b;
  const low = fromA ? b : a;
  if (isScreened(rules, map, high, low, Math.max(heightA, heightB), Math.min(heightA, heightB))) return false;
  for (const { area } of smoke) {
    if (!isNearLine(area, a, b) || piecesInside(high, low, area).length === 0) continue;
    rules.cite("BG-55");
    return false;
  }
  return true;
}

/** The best of the terrain at a point and any that lies just toward the firer. */
export function shelterAt(rules: Rulebook, map: TerrainMap, at: Point, from: Point | null): Shelter {
  const underfoot = terrainAt(map, at);
  let shelter = shelterIn(rules, underfoot);
  if (!from) return shelter;
  const reach = Math.min(rules.house(HOUSE.coverReach), distance(at, from));
  if (isUnbrokenRound(map, at, reach)) return shelter;
  for (const { terrain } of stretchesOf(map, at, offset(at, heading(at, from), reach))) {
    if (terrain === underfoot) continue;
    const other = shelterIn(rules, terrain);
    // Bare ground beside a road screens nobody on it.
    if (terrain === map.ground && other.cover <= LEVEL.light) continue;
    const best = other.cover > shelter.cover ? other : shelter;
    const concealment = Math.max(other.concealment, shelter.concealment);
    shelter = { cover: best.cover, concealment, low: best.low, paved: shelter.paved };
  }
  return shelter;
}

const ARC_COSINES = new Map<number, number>();

export function isInFront({ rules }: Scene, facing: Point, from: Point, to: Point): boolean {
  const way = heading(from, to);
  const degrees = rules.house(HOUSE.frontArc);
  if (!ARC_COSINES.has(degrees)) ARC_COSINES.set(degrees, cosine(degrees / 2));
  return facing[0] * way[0] + facing[1] * way[1] >= ARC_COSINES.get(degrees)! - 1e-9;
}

/** The men of a unit who can be aimed at: those on their feet if there are any, from the middle outward. */
function marksIn(scene: Scene, unit: Unit): Soldier[] {
  const { men } = stateOf(scene, unit);
  const there = unit.men.filter(({ slot }) => isOnTable(men[slot]!) && men[slot]!.at && men[slot]!.aboard === null);
  const standing = there.filter(({ slot }) => isOnHisFeet(men[slot]!));
  const marks = standing.length > 0 ? standing : there;
  if (unit.vehicle || marks.length < 3) return marks;
  const centre = centreOf(marks.map(({ slot }) => men[slot]!.at!));
  return marks.sort((a, b) => distance(men[a.slot]!.at!, centre) - distance(men[b.slot]!.at!, centre));
}

/** Whether a man of a unit who can act sees a point. A vehicle's crew are all in one place. */
function isSeenBy({ map }: Battlefield, scene: Scene, unit: Unit, point: Point): boolean {
  for (const man of stateOf(scene, unit).men) {
    if (!canAct(man)) continue;
    if (canSee(scene.rules, map, scene.state.smoke, man.at!, point)) return true;
    if (unit.vehicle) break;
  }
  return false;
}

function firstSeen(field: Battlefield, scene: Scene, firers: Unit, marks: readonly Soldier[]): Soldier | undefined {
  for (const mark of marks) {
    if (isSeenBy(field, scene, firers, manOf(scene, mark).at!)) return mark;
    if (unitOf(scene, mark).vehicle) break;
  }
  return undefined;
}

function markAt(field: Battlefield, scene: Scene, firers: Unit, at: Point): Soldier | undefined {
  const near = menWithin(field, scene, scene.forces.of[enemyOf(firers.side)], at, scene.rules.house(HOUSE.contact));
  return near.find((each) => manOf(scene, each).aboard === null);
}

export function sight(field: Battlefield, scene: Scene, firers: Unit, aim: Aim): Sighting | null {
  const { rules } = scene;
  const marks = aim.unit ? (spreadOf(field, scene, aim.unit).marks ??= marksIn(scene, aim.unit)) : [];
  const mark = aim.at ? markAt(field, scene, firers, aim.at) : firstSeen(field, scene, firers, marks);
  if (aim.at ? !isSeenBy(field, scene, firers, aim.at) : !mark) return null;
  const at = (soldier: Soldier): Point => manOf(scene, soldier).at!;
  const sees = (from: Point, to: Point): boolean => canSee(rules, field.map, scene.state.smoke, from, to);
  const from = placeOfUnit(field, scene, firers);
  const point = aim.at ?? at(mark!);
  const shelter = shelterAt(rules, field.map, point, from);
  if (shelter.concealment === LEVEL.total) return null;
  const ahead = heading(from, point);
  const ranges = new Array<number | null | undefined>(firers.men.length);
  return {
    mark: mark ?? null,
    shelter,
    bearing: ahead,
    rangeFrom(firer) {
      if (ranges[firer.slot] === undefined)
        ranges[firer.slot] = sees(at(firer), point) ? distance(at(firer), point) : null;
      return ranges[firer.slot]!;
    },
    seenBy: (firer) => marks.filter((each) => sees(at(firer), at(each))),
    inFrontArc: () => isInFront(scene, stateOf(scene, firers).hull, from, point),
    boreSighted() {
      const laid = scene.state.boreSights.find(({ unit }) => unit === firers.index);
      return !!laid?.at && distance(laid.at, point) <= rules.house(HOUSE.boreSightRadius);
    },
    land: (play, template, scatter) =>
      land(field, play, { side: firers.side, who: firers.name, from, aim: point, ahead }, template, scatter),
  };
}
