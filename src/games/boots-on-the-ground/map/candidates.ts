/** The orders that a unit is offered on a map: a spread of legal ones, none put before another. */
import type { Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { enemyOf, type Pace } from "../data/levels.js";
import {
  HOLD,
  isShot,
  PACE_OF,
  VERBS_FOR,
  verbsFor,
  type MoveQuestion,
  type Order,
  type OrderQuestion,
  type Verb,
} from "../data/orders.js";
import type { Unit } from "../forces/forces.js";
import { targetsIn } from "../rules/assault.js";
import { observerOf } from "../rules/command.js";
import type { Scene } from "../rules/scene.js";
import { volleysBearing, type Volley } from "../rules/weapons.js";
import { isSupport, ruleRefusal, volleysFor } from "../turn/eligibility.js";
import type { FireQuestion } from "../turn/firing.js";
import { candidateOf, type Candidate, type OrderRules } from "../turn/setup.js";
import { finderFor, placeOfUnit, spreadOf, type Battlefield } from "./battlefield.js";
import { friendlyFireWarning } from "./friendly-fire.js";
import { byTheClock, distance, firstInches, plainPoint, rounded } from "./geometry.js";
import { mapRefusal, strideOf, wayTo, type Stride } from "./legality.js";

/** Orders name only so many enemies, however large the battle. Any other can be named in a free order. */
const ENEMIES_NAMED = 6;

/** Hours of the clock, from north, toward which a whole move is offered at each pace. */
const HOURS: Readonly<Record<Pace, readonly number[]>> = {
  crawl: [0, 3, 6, 9],
  tactical: [0, 1.5, 3, 4.5, 6, 7.5, 9, 10.5],
  rush: [0, 3, 6, 9],
  sprint: [0, 3, 6, 9],
};
/** A move is offered along the way to so many objectives too, if it ends this far from the others. */
const OBJECTIVES_NAMED = 2;
const DISTINCT = 0.5;
const NORTH = plainPoint([0, -1]);

export interface SeenUnit {
  readonly unit: Unit;
  readonly at: Point;
  readonly range: number;
}

/** The enemies on the table who are nearest to a unit, the nearest first. */
export function nearestEnemies(field: Battlefield, scene: Scene, unit: Unit): SeenUnit[] {
  const from = placeOfUnit(field, scene, unit);
  const seen: SeenUnit[] = [];
  for (const enemy of scene.forces.of[enemyOf(unit.side)]) {
    const { at } = spreadOf(field, scene, enemy);
    if (!at) continue;
    const range = distance(from, at);
    let place = seen.length;
    for (; place > 0 && seen[place - 1]!.range > range; place--) seen[place] = seen[place - 1]!;
    seen[place] = { unit: enemy, at, range };
    if (seen.length > ENEMIES_NAMED) seen.pop();
  }
  return seen;
}

/** The friends near enough for a team to board, or to board a vehicle. */
export function withinBoarding(field: Battlefield, scene: Scene, unit: Unit): Unit[] {
  const from = placeOfUnit(field, scene, unit);
  const reach = scene.rules.house(HOUSE.boardingReach);
  return scene.forces.of[unit.side].filter((each) => {
    const at = !each.vehicle !== !unit.vehicle && spreadOf(field, scene, each).at;
    return at && distance(from, at) <= reach;
  });
}

/** As far as a stride goes, less what rounding may add. */
export const farthestOf = ({ inches }: Stride): number => inches - 0.08;

function objectivesNear({ objectives }: Battlefield, from: Point): Point[] {
  return objectives.toSorted((a, b) => distance(from, a) - distance(from, b)).slice(0, OBJECTIVES_NAMED);
}

function movesOf(field: Battlefield, scene: Scene, verb: Verb, stride: Stride): Candidate[] {
  const { unit, from, pace } = stride;
  const ends = HOURS[pace].map((hour) => rounded(byTheClock(from, NORTH, hour, farthestOf(stride))));
  for (const objective of pace === "crawl" ? [] : objectivesNear(field, from)) {
    const way = finderFor(field, unit).pathToGoal(from, objective);
    const end = way && rounded(firstInches(way, farthestOf(stride)).at(-1)!);
    if (end && [from, ...ends].every((other) => distance(other, end) >= DISTINCT)) ends.push(end);
  }
  return ends.filter((at) => wayTo(field, scene, stride, at)).map((at) => candidateOf({ verb, at }));
}

function addShots(candidates: Candidate[], field: Battlefield, scene: Scene, unit: Unit, question: FireQuestion): void {
  if (isSupport(question) && !observerOf(scene, unit)) return;
  const loaded: { verb: Verb; volleys: Volley[] }[] = [];
  for (const verb of verbsFor(question)) {
    const volleys = isShot(verb) ? volleysFor(scene, unit, question, verb) : undefined;
    if (volleys?.length) loaded.push({ verb, volleys });
  }
  for (const { unit: enemy } of nearestEnemies(field, scene, unit)) {
    const sighting = scene.ground.sighting(scene, unit, { unit: enemy, at: undefined });
    if (!sighting || targetsIn(scene, enemy).length === 0) continue;
    for (const { verb, volleys: all } of loaded) {
      const volleys = volleysBearing(scene, unit, all, sighting);
      if (volleys.length > 0) candidates.push(candidateOf({ verb, target: enemy.name }, { sighting, volleys }));
    }
  }
}

/** Every order that a verb might make, other than a move or a shot. */
function ordersWith(field: Battlefield, scene: Scene, unit: Unit, verb: Verb): Order[] {
  const naming = (units: readonly Unit[]): Order[] => units.map(({ name }) => ({ verb, target: name }));
  switch (verb) {
    case "board":
      return unit.vehicle ? [] : naming(withinBoarding(field, scene, unit));
    case "assault":
      return naming(nearestEnemies(field, scene, unit).map((each) => each.unit));
    case "face":
      return unit.vehicle
        ? nearestEnemies(field, scene, unit)
            .map(({ at }) => ({ verb, at: rounded(at) }))
            .slice(0, 1)
        : [];
    default:
      return [{ verb }];
  }
}

const HOLDING = candidateOf(HOLD);

function candidatesOnMap(
  field: Battlefield,
  scene: Scene,
  unit: Unit,
  question: OrderQuestion,
  unread = false,
): Candidate[] {
  const candidates = [HOLDING];
  const verbs: readonly Verb[] = VERBS_FOR[question];
  for (const verb of verbs) {
    const pace = PACE_OF[verb];
    if (pace) {
      if (unread || ruleRefusal(scene, unit, question, { verb })) continue;
      candidates.push(...movesOf(field, scene, verb, strideOf(scene, unit, question as MoveQuestion, pace)));
    } else if (!isShot(verb)) {
      for (const order of ordersWith(field, scene, unit, verb)) {
        const refusal = ruleRefusal(scene, unit, question, order) ?? mapRefusal(field, scene, unit, question, order);
        if (!refusal) candidates.push(candidateOf(order));
      }
    }
  }
  if (verbs.some(isShot)) addShots(candidates, field, scene, unit, question as FireQuestion);
  return candidates;
}

export const mapOrders = (field: Battlefield): OrderRules => ({
  refusal: (scene, unit, question, order) => mapRefusal(field, scene, unit, question, order),
  remark: friendlyFireWarning,
  candidates: (scene, unit, question, unread) => candidatesOnMap(field, scene, unit, question, unread),
});
