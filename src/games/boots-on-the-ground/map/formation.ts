/** Where the men of a team stand round a point (BG-91). */
import type { Point } from "../../../engine/index.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { MOST_MEN } from "../data/levels.js";
import { shelterIn } from "../rules/protection.js";
import type { Battlefield } from "./battlefield.js";
import { distance, offset, plainPoint } from "./geometry.js";
import { terrainAt } from "./terrain-map.js";

const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/** Steps forward and to the right, nearest first, and abreast before behind. */
const SLOTS = STEPS.flatMap((forward) => STEPS.map((right): Point => [forward, right])).sort(
  (a, b) => 2.5 * (a[0] * a[0] - b[0] * b[0]) + a[1] * a[1] - b[1] * b[1],
);

/** The farthest that a man can stand from the point that he forms up on. */
export const formationReach = (rules: Rulebook): number =>
  rules.house(HOUSE.spacing) * Math.max(...SLOTS.map((slot) => distance([0, 0], slot)));

/** Teams form up along the table's own lines, as walls and hedges mostly run. */
const squared = ([x, y]: Point): Point =>
  plainPoint(Math.abs(x) >= Math.abs(y) ? [x < 0 ? -1 : 1, 0] : [0, y < 0 ? -1 : 1]);

/** Figures any nearer than this would stand on each other. */
const ELBOW_ROOM = 0.7;

/** The first place is the point itself. The rest keep clear of places `taken`; where there is no room, men share it. */
export function formUp(
  rules: Rulebook,
  field: Battlefield,
  at: Point,
  ahead: Point,
  count: number,
  taken: readonly Point[] = [],
): Point[] {
  if (count <= 1) return [at];
  const spacing = rules.house(HOUSE.spacing);
  const protection = (point: Point): number => {
    const { cover, concealment } = shelterIn(rules, terrainAt(field.map, point));
    return cover * 5 + concealment;
  };
  const wanted = protection(at);
  const facing = squared(ahead);
  const sheltered = [at];
  const others: Point[] = [];
  const tried = Math.min(SLOTS.length, Math.min(count, MOST_MEN) * 5);
  for (let next = 1; next < tried; next++) {
    const slot = SLOTS[next]!;
    const place = offset(at, facing, slot[0] * spacing, slot[1] * spacing);
    if (taken.some((other) => distance(other, place) < ELBOW_ROOM)) continue;
    if (!field.foot.admits(place) || !field.foot.isClear(at, place)) continue;
    (protection(place) >= wanted ? sheltered : others).push(place);
    if (sheltered.length === count) break;
  }
  const places = sheltered.concat(others).slice(0, count);
  while (places.length < count) places.push(at);
  return places;
}
