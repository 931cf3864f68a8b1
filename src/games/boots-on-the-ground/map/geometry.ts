/** Plane geometry on bare pairs of numbers: it runs millions of times a battle, and must not differ by platform. */
import type { Point } from "../../../engine/index.js";
import type { Template } from "../rules/scene.js";

export type Polygon = readonly Point[];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The direction from one point to another, one inch long. East, if they are the same point. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to);
  return [length === 0 ? 1 : (to[0] - from[0]) / length, length === 0 ? 0 : (to[1] - from[1]) / length];
}

/** So far ahead along a direction, and so far to its right. */
export function offset(from: Point, ahead: Point, forward: number, right = 0): Point {
  return [from[0] + ahead[0] * forward - ahead[1] * right, from[1] + ahead[1] * forward + ahead[0] * right];
}

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** A copy that is stored as every computed point is. Code that meets only one kind of list runs far faster. */
export const plainPoint = (at: Point): Point => between(at, at, 0.5);

/** By its series, in plain arithmetic. */
export function cosine(degrees: number): number {
  const radians = ((((degrees % 360) + 540) % 360) - 180) * (Math.PI / 180);
  let sum = 1;
  let term = 1;
  for (let power = 2; power <= 30; power += 2) sum += term *= (-radians * radians) / (power * (power - 1));
  return sum;
}

const wayAt = (hour: number): Point => [cosine(hour * 30), cosine(hour * 30 - 90)];
const HALF_HOURS = Array.from({ length: 24 }, (_, place) => wayAt(place / 2));

/** So far toward an hour of the clock whose 12 lies ahead. */
export function byTheClock(from: Point, ahead: Point, hour: number, inches: number): Point {
  const way = HALF_HOURS[(2 * hour + 24) % 24] ?? wayAt(hour);
  return offset(from, ahead, way[0] * inches, way[1] * inches);
}

export function rectangle(centre: Point, ahead: Point, { width, depth }: Template): Polygon {
  const corner = (forward: number, right: number): Point =>
    offset(centre, ahead, (forward * depth) / 2, (right * width) / 2);
  return [corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)];
}

export function boxOf(points: Polygon, margin = 0): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let index = 0; index < points.length; index++) {
    const point = points[index]!;
    if (point[0] < left) left = point[0];
    if (point[0] > right) right = point[0];
    if (point[1] < top) top = point[1];
    if (point[1] > bottom) bottom = point[1];
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export const overlap = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** Whether a line passes through a box, or within a rounding error of it. */
export function passes(a: Point, b: Point, { left, top, right, bottom }: Box): boolean {
  const x = a[0];
  const y = a[1];
  if ((x < left && b[0] < left) || (x > right && b[0] > right)) return false;
  if ((y < top && b[1] < top) || (y > bottom && b[1] > bottom)) return false;
  const dx = b[0] - x;
  const dy = b[1] - y;
  const aside = dx * (top + bottom - 2 * y) - dy * (left + right - 2 * x);
  return Math.abs(aside) <= Math.abs(dx) * (bottom - top + 1e-4) + Math.abs(dy) * (right - left + 1e-4);
}

/** Whether a box comes within some inches of a point, measured along the table's sides. */
export const isNearBox = ({ left, top, right, bottom }: Box, at: Point, inches: number): boolean =>
  at[0] >= left - inches && at[0] <= right + inches && at[1] >= top - inches && at[1] <= bottom + inches;

/** Whether the box round an area overlaps the box round a line. */
export function isNearLine(area: Polygon, a: Point, b: Point): boolean {
  let west = false;
  let east = false;
  let north = false;
  let south = false;
  for (let index = 0; index < area.length; index++) {
    const x = area[index]![0];
    const y = area[index]![1];
    west ||= x <= a[0] || x <= b[0];
    east ||= x >= a[0] || x >= b[0];
    north ||= y <= a[1] || y <= b[1];
    south ||= y >= a[1] || y >= b[1];
  }
  return west && east && north && south;
}

const areaBoxes = new WeakMap<object, Box[]>();

/** Those of an unchanging list whose areas' boxes overlap this one. On a large table most are far off. */
export function areasNear<Each extends { readonly area: Polygon }>(list: readonly Each[], box: Box): Each[] {
  const found: Each[] = [];
  if (list.length === 0) return found;
  let boxes = areaBoxes.get(list);
  if (!boxes) areaBoxes.set(list, (boxes = list.map(({ area }) => boxOf(area))));
  for (let place = 0; place < boxes.length; place++) if (overlap(boxes[place]!, box)) found.push(list[place]!);
  return found;
}

export function contains(polygon: Polygon, point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  for (let index = 0, last = polygon[polygon.length - 1]!; index < polygon.length; index++) {
    const next = polygon[index]!;
    if (next[1] > y !== last[1] > y && x < ((last[0] - next[0]) * (y - next[1])) / (last[1] - next[1]) + next[0]) {
      inside = !inside;
    }
    last = next;
  }
  return inside;
}

/** Adds the shares of the way from `a` to `b` at which the line crosses the polygon's outline. */
export function addCrossings(shares: number[], a: Point, b: Point, polygon: Polygon): number[] {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  for (let index = 0, last = polygon[polygon.length - 1]!; index < polygon.length; index++) {
    const next = polygon[index]!;
    const ex = next[0] - last[0];
    const ey = next[1] - last[1];
    const turn = dx * ey - dy * ex;
    if (turn !== 0) {
      const share = ((last[0] - a[0]) * ey - (last[1] - a[1]) * ex) / turn;
      const edge = ((last[0] - a[0]) * dy - (last[1] - a[1]) * dx) / turn;
      if (share > 0 && share < 1 && edge >= -1e-9 && edge <= 1 + 1e-9) shares.push(share);
    }
    last = next;
  }
  return shares;
}

/** Part of a line, as shares of the way along it. */
export interface Piece {
  readonly from: number;
  readonly to: number;
}

/** The pieces into which some crossings cut a line. */
export function pieces(shares: number[]): Piece[] {
  // There are few, and `sort` costs several times as much.
  for (let sorted = 1; sorted < shares.length; sorted++) {
    const share = shares[sorted]!;
    let place = sorted;
    for (; place > 0 && shares[place - 1]! > share; place--) shares[place] = shares[place - 1]!;
    shares[place] = share;
  }
  shares.push(1);
  const cut: Piece[] = [];
  let from = 0;
  for (const to of shares) {
    if (to - from > 1e-9) cut.push({ from, to });
    from = to;
  }
  return cut;
}

/** The pieces of the line that lie inside the polygon. */
export function piecesInside(a: Point, b: Point, polygon: Polygon): Piece[] {
  const shares = addCrossings([], a, b, polygon);
  if (shares.length === 0) return contains(polygon, between(a, b, 0.5)) ? [{ from: 0, to: 1 }] : [];
  const inside: Piece[] = [];
  for (const piece of pieces(shares))
    if (contains(polygon, between(a, b, (piece.from + piece.to) / 2))) inside.push(piece);
  return inside;
}

export function nearestOnLine(point: Point, a: Point, b: Point): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return between(a, b, Math.max(0, Math.min(1, share)));
}

export function legsOf(path: Polygon): [Point, Point][] {
  const legs: [Point, Point][] = [];
  for (let index = 1; index < path.length; index++) legs.push([path[index - 1]!, path[index]!]);
  return legs;
}

export const edgesOf = (polygon: Polygon): [Point, Point][] => legsOf([...polygon, polygon[0]!]);

export function nearestOnOutline(point: Point, outline: Polygon): Point {
  let nearest = nearestOnLine(point, outline[0]!, outline[1]!);
  for (let index = 1; index < outline.length; index++) {
    const other = nearestOnLine(point, outline[index]!, outline[(index + 1) % outline.length]!);
    if (distance(point, other) < distance(point, nearest)) nearest = other;
  }
  return nearest;
}

/** Adding 0 turns −0 into 0. */
export const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value)) + 0;

/** To a tenth of an inch. */
export const rounded = (at: Point): Point => [Math.round(at[0] * 10) / 10 + 0, Math.round(at[1] * 10) / 10 + 0];

/** To a hundredth of an inch, as events give a point. */
export const inHundredths = (at: Point): Point => [
  Math.round(at[0] * 100) / 100 + 0,
  Math.round(at[1] * 100) / 100 + 0,
];

export function lengthOf(path: Polygon): number {
  let length = 0;
  for (let index = 1; index < path.length; index++) length += distance(path[index - 1]!, path[index]!);
  return length;
}

/** The first so many inches of a path. */
export function firstInches(path: Polygon, inches: number): Polygon {
  let left = inches;
  for (let index = 1; index < path.length; index++) {
    const length = distance(path[index - 1]!, path[index]!);
    if (left < length - 1e-9) return [...path.slice(0, index), between(path[index - 1]!, path[index]!, left / length)];
    left -= length;
  }
  return path;
}

export function intersect(a: Polygon, b: Polygon): boolean {
  if (!overlap(boxOf(a), boxOf(b))) return false;
  return contains(a, b[0]!) || edgesOf(a).some(([from, to]) => piecesInside(from, to, b).length > 0);
}

export function centreOf(points: Polygon): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
