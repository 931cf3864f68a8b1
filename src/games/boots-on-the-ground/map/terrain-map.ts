/** What terrain lies at a point of the table, or under a line. */
import type { Point } from "../../../engine/index.js";
import type { Terrain } from "../data/terrain.js";
import { FeatureGrid, type Feature } from "./feature-grid.js";
import {
  addCrossings,
  between,
  boxOf,
  contains,
  distance,
  edgesOf,
  nearestOnLine,
  passes,
  pieces,
  plainPoint,
  rectangle,
  type Piece,
  type Polygon,
} from "./geometry.js";

/** A small square of the table. Most lie well inside one terrain, which answers most questions about them at once. */
interface Patch {
  readonly centre: Point;
  /** At its centre. */
  readonly terrain: Terrain;
  /** No outline comes this near to its centre. */
  readonly room: number;
  /** The pieces that come within `PATCH_REACH` of its centre or cover it, the topmost first. */
  readonly near: readonly Feature[];
}

const PATCH_REACH = 3;
/** On a larger table than would have this many, a patch is more than an inch across. */
const MOST_PATCHES = 60_000;

export interface TerrainMap {
  readonly width: number;
  readonly height: number;
  readonly ground: Terrain;
  /** Everything but hills, which raise the ground and do not cover it. */
  readonly surface: FeatureGrid;
  readonly raised: FeatureGrid;
  /** What can block sight. */
  readonly screens: FeatureGrid;
  /** Row by row. Each is worked out when it is first asked for. */
  readonly patches: { readonly inches: number; readonly columns: number; readonly known: (Patch | undefined)[] };
}

interface FeatureEntry {
  readonly kind: Terrain | "hill";
  readonly outline: Polygon;
  readonly height?: number;
}

export const isThicket = (kind: Feature["kind"]): boolean => kind === "woods" || kind === "ruins";
const isScreen = ({ kind }: Feature): boolean => kind === "hill" || kind === "building" || isThicket(kind);

/** The ground as a piece of terrain, under all the others. */
function wholeTable(kind: Terrain, width: number, depth: number): Feature {
  const outline = rectangle([width / 2, depth / 2], [0, 1], { width: width + 2, depth: depth + 2 });
  return { kind, outline, height: 0, box: boxOf(outline), layer: -1 };
}

export function makeMap(width: number, height: number, ground: Terrain, entries: readonly FeatureEntry[]): TerrainMap {
  const hills = entries.filter(({ kind }) => kind === "hill");
  const heightOf = ({ kind, outline, height: given }: FeatureEntry): number =>
    given ??
    (kind === "hill" ? 1 : Math.max(0, ...hills.filter((hill) => contains(hill.outline, outline[0]!)).map(heightOf)));
  const features = entries.map((entry, place): Feature => {
    const layer = entry.kind === "bridge" ? entries.length + place : place;
    const outline = entry.outline.map(plainPoint);
    return { kind: entry.kind, outline, height: heightOf(entry), box: boxOf(outline), layer };
  });
  const grid = (wanted: (feature: Feature) => boolean): FeatureGrid =>
    new FeatureGrid(features.filter(wanted), width, height);
  const inches = Math.ceil(Math.sqrt((width * height) / MOST_PATCHES));
  const [columns, rows] = [Math.floor(width / inches) + 1, Math.floor(height / inches) + 1];
  return {
    width,
    height,
    ground,
    surface: grid(({ kind }) => kind !== "hill"),
    raised: grid((feature) => feature.height > 0),
    screens: new FeatureGrid([...features, wholeTable(ground, width, height)].filter(isScreen), width, height),
    patches: { inches, columns, known: new Array<Patch | undefined>(columns * rows).fill(undefined) },
  };
}

export const isOnMap = ({ width, height }: TerrainMap, at: Point): boolean =>
  at[0] >= 0 && at[1] >= 0 && at[0] <= width && at[1] <= height;

function holds({ box, outline }: Feature, point: Point): boolean {
  if (point[0] < box.left || point[0] > box.right || point[1] < box.top || point[1] > box.bottom) return false;
  return contains(outline, point);
}

function topmostOf(features: readonly Feature[], point: Point, ground: Terrain): Terrain {
  for (let place = 0; place < features.length; place++) {
    if (holds(features[place]!, point)) return features[place]!.kind as Terrain;
  }
  return ground;
}

function patchRound({ surface, ground }: TerrainMap, centre: Point): Patch {
  const touching = surface.touching(boxOf([centre], PATCH_REACH)).sort((a, b) => b.layer - a.layer);
  const near: Feature[] = [];
  let room = PATCH_REACH;
  for (const feature of touching) {
    let gap = Infinity;
    for (const edge of edgesOf(feature.outline)) gap = Math.min(gap, distance(centre, nearestOnLine(centre, ...edge)));
    if (gap <= PATCH_REACH || holds(feature, centre)) near.push(feature);
    room = Math.min(room, gap);
  }
  return { centre, terrain: topmostOf(near, centre, ground), room, near };
}

/** For a point off the table, the nearest. */
function patchAt(map: TerrainMap, point: Point): Patch {
  const { inches, columns, known } = map.patches;
  const column = Math.floor(Math.max(0, Math.min(map.width, point[0])) / inches);
  const row = Math.floor(Math.max(0, Math.min(map.height, point[1])) / inches);
  return (known[row * columns + column] ??= patchRound(map, [(column + 0.5) * inches, (row + 0.5) * inches]));
}

/** A little more than the distance, so that rounding cannot hide an outline. */
const reachFrom = ({ centre }: Patch, point: Point): number => distance(centre, point) + 1e-4;

export function terrainAt(map: TerrainMap, point: Point): Terrain {
  const patch = patchAt(map, point);
  const reach = reachFrom(patch, point);
  if (reach < patch.room) return patch.terrain;
  return topmostOf(reach < PATCH_REACH ? patch.near : map.surface.about(point), point, map.ground);
}

/** True only if one terrain lies all round a point for so many inches. */
export function isUnbrokenRound(map: TerrainMap, point: Point, inches: number): boolean {
  const patch = patchAt(map, point);
  return reachFrom(patch, point) + inches < patch.room;
}

export function heightAt(map: TerrainMap, point: Point): number {
  let height = 0;
  for (const feature of map.raised.about(point)) {
    if (feature.height > height && holds(feature, point)) height = feature.height;
  }
  return height;
}

interface Stretch extends Piece {
  readonly terrain: Terrain;
}

/** The terrain under a straight line, in order. */
export function stretchesOf(map: TerrainMap, a: Point, b: Point): Stretch[] {
  const middle = between(a, b, 0.5);
  const patch = patchAt(map, middle);
  const reach = Math.max(reachFrom(patch, a), reachFrom(patch, b));
  if (reach < patch.room) return [{ terrain: patch.terrain, from: 0, to: 1 }];
  const near = reach < PATCH_REACH ? patch.near : map.surface.nearLine(a, b);
  const shares: number[] = [];
  for (const { box, outline } of near) if (passes(a, b, box)) addCrossings(shares, a, b, outline);
  if (shares.length === 0) return [{ terrain: terrainAt(map, middle), from: 0, to: 1 }];
  const stretches: Stretch[] = [];
  for (const { from, to } of pieces(shares)) {
    stretches.push({ terrain: terrainAt(map, between(a, b, (from + to) / 2)), from, to });
  }
  return stretches;
}
