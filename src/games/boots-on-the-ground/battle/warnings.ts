/** Objectives and exits that a side cannot get to, or not in time. They are legal, but seldom meant. */
import { counted, type Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { PACE, PACES, SIDES, type Pace, type Side } from "../data/levels.js";
import type { Unit } from "../forces/forces.js";
import { manOf, manWith, stateWith, unitWith, type Scene } from "../forces/scene.js";
import { finderFor, SLACK, type Edge } from "../map/battlefield.js";
import { between, byTheClock, contains, distance, firstInches, legsOf, lengthOf } from "../map/geometry.js";
import { nearestOnOutline, type Polygon } from "../map/geometry.js";
import { terrainAlong } from "../map/routes.js";
import { fastestPace, menOnTable } from "../rules/condition.js";
import { fleeingDistance, paceOver, REACTIVE_MOVE, speedOf } from "../rules/movement.js";
import { box } from "../scenarios/outlines.js";
import { turnsOf } from "../turn/sequence.js";
import { withFreshUnits, withTeams } from "../turn/unknown-units.js";
import { deploy, sceneOf, type Battle } from "./setup.js";

const EXIT_POINTS_APART = 4;
/** How finely a move is cut short of slower ground, and a drive short of ground that bars it. */
const STEP_INCHES = 0.25;

interface Goal {
  /** The likeliest first. */
  readonly points: readonly Point[];
  /** How near to the first of them will do. The rest lie that far from it. */
  readonly within: number;
}

interface Survey {
  readonly battle: Battle;
  readonly scene: Scene;
  readonly turns: number;
}

/** Every side reads the warnings, so a hidden unit is taken for a team that could start anywhere allowed. */
function surveyOf(battle: Battle): Survey {
  const hidden = battle.forces.units.filter(({ entry }) => entry.hidden);
  const forces = withTeams(battle, hidden);
  const start = withFreshUnits(deploy(battle), forces, hidden);
  // Counters can be rallied off.
  const units = start.units.map((unit) =>
    unitWith(unit, { men: unit.men.map((man) => manWith(man, { counters: 0 })) }),
  );
  const scene = { ...sceneOf(battle, stateWith(start, { units, hideouts: [] })), forces };
  return { battle, scene, turns: turnsOf(battle.quiet, battle) };
}

function deploymentOf({ scenario, quiet }: Battle, side: Side): Polygon {
  const { width, height } = scenario;
  const line = Math.min(width, quiet.house(HOUSE.deployment)[side]);
  return scenario[side].deployment ?? (side === "attacker" ? box(0, 0, line, height) : box(line, 0, width, height));
}

function startsOf({ battle, scene }: Survey, unit: Unit, to: Point): Point[] {
  if (!unit.entry.hidden) {
    const places = menOnTable(scene, unit).map((soldier) => manOf(scene, soldier).at!);
    return places.sort((a, b) => distance(a, to) - distance(b, to)).slice(0, 1);
  }
  const outline = deploymentOf(battle, unit.side);
  const places = contains(outline, to) ? [to] : [nearestOnOutline(to, outline), ...outline];
  return places.filter((place) => battle.field.foot.admits(place));
}

function beyond(path: Polygon, inches: number): Polygon {
  const gone = firstInches(path, inches);
  return [gone.at(-1)!, ...path.slice(gone.length - 1)];
}

/** The turns that a path takes flat out, with a reactive move in each. The last is counted as a share of one. */
function turnsAlong(survey: Survey, unit: Unit, way: Polygon): number {
  const { battle, scene } = survey;
  const best = Math.max(...menOnTable(scene, unit).map((soldier) => PACE[fastestPace(scene, soldier)]));
  const reacting = Math.max(
    Math.min(REACTIVE_MOVE, speedOf(scene, unit, "tactical")),
    unit.vehicle ? 0 : fleeingDistance(scene),
  );
  const farthestAt = (path: Polygon, pace: Pace): number => {
    const allows = (inches: number): boolean =>
      paceOver(scene, unit, terrainAlong(battle.field, firstInches(path, inches)), pace) === pace;
    let inches = speedOf(scene, unit, pace);
    while (inches > 0 && !allows(inches)) inches -= STEP_INCHES;
    return inches;
  };
  for (let [turns, path] = [0, way]; ; turns++) {
    const stride = Math.max(...PACES.slice(PACE.tactical, best + 1).map((pace) => farthestAt(path, pace))) + reacting;
    if (lengthOf(path) <= stride + SLACK) return turns + Math.min(1, lengthOf(path) / stride || 0);
    if (stride <= 0) return Infinity;
    path = beyond(path, stride);
  }
}

/** A ride for as much of a way on foot as the vehicle can take, and the rest of it on foot. */
function turnsRiding(survey: Survey, team: Unit, vehicle: Unit, way: Polygon): number {
  const { wheels } = survey.battle.field;
  let driven = 0;
  for (const [a, b] of legsOf(way)) {
    const length = distance(a, b);
    let inches = length;
    while (inches > 0 && !wheels.isClear(a, between(a, b, inches / length))) inches -= STEP_INCHES;
    driven += Math.max(0, inches);
    if (inches < length) break;
  }
  return turnsAlong(survey, vehicle, firstInches(way, driven)) + turnsAlong(survey, team, beyond(way, driven));
}

/** The fewest turns found, or any number that is soon enough. Infinity if there is no way. */
function turnsToReach(survey: Survey, units: readonly Unit[], { points, within }: Goal): number {
  const { battle, scene, turns } = survey;
  const seats = (unit: Unit): number => (unit.vehicle ? scene.rules.house(HOUSE.vehicles)[unit.vehicle].passengers : 0);
  let fewest = Infinity;
  for (const to of points.filter((point) => battle.field.foot.admits(point))) {
    const spare = to === points[0] ? within : 0;
    const waysOf = (unit: Unit, finder = finderFor(battle.field, unit)): Polygon[] =>
      startsOf(survey, unit, to).flatMap((from) => {
        const path = finder.admits(to) && finder.pathToGoal(from, to);
        return path ? [firstInches(path, Math.max(0, lengthOf(path) - spare))] : [];
      });
    for (const unit of units) {
      const walks = waysOf(unit).map((way) => turnsAlong(survey, unit, way));
      // No time is allowed for getting on and off, so that a ride is never ruled out wrongly.
      const carriers = unit.vehicle || walks.length === 0 ? [] : scene.forces.of[unit.side].filter(seats);
      const rides = carriers.flatMap((vehicle) =>
        [...waysOf(vehicle), ...waysOf(vehicle, battle.field.foot)].map((way) =>
          turnsRiding(survey, unit, vehicle, way),
        ),
      );
      fewest = Math.min(fewest, ...walks, ...rides);
      if (fewest <= turns) return fewest;
    }
  }
  return fewest;
}

/** Why none of some units gets there; undefined if one can. */
function obstacleTo(survey: Survey, units: readonly Unit[], goal: Goal): string | undefined {
  const needed = turnsToReach(survey, units, goal);
  if (needed <= survey.turns) return undefined;
  if (needed === Infinity) return "impassable ground cuts it off. Add a bridge or a gap, or move it";
  const time = `the shortest way takes ${Math.ceil(needed)} turns flat out, and the battle lasts ${counted(survey.turns, "turn")}`;
  return `${time}. Allow more turns, or start nearer`;
}

function objectiveWarnings(survey: Survey): string[] {
  const { battle, scene } = survey;
  const within = scene.rules.house(HOUSE.objectiveRadius);
  return battle.objectives.flatMap(({ name }, place) => {
    const at = battle.field.objectives[place]!;
    const goal = {
      points: [at, ...Array.from({ length: 12 }, (_, hour) => byTheClock(at, [1, 0], hour, within))],
      within,
    };
    const obstacle = (side: Side): string | undefined => {
      const teams = scene.forces.of[side].filter((unit) => !unit.vehicle && menOnTable(scene, unit).length > 0);
      return teams.length > 0
        ? obstacleTo(survey, teams, goal)
        : "only infantry holds an objective (BG-89). Add a team";
    };
    const why = obstacle("attacker");
    if (!why) return [];
    return [
      obstacle("defender")
        ? `Nobody can reach ${name}. For the attacker, ${why}.`
        : `The attacker cannot reach ${name}: ${why}.`,
    ];
  });
}

function pointsAlong({ width, height }: Battle["scenario"], edge: Edge): Point[] {
  const length = edge === "west" || edge === "east" ? height : width;
  const steps = Math.ceil(length / EXIT_POINTS_APART);
  return Array.from({ length: steps }, (_, step) => {
    const along = ((step + 0.5) * length) / steps;
    return ({ west: [0, along], east: [width, along], north: [along, 0], south: [along, height] } as const)[edge];
  });
}

function exitWarnings(survey: Survey): string[] {
  const { battle, scene } = survey;
  return SIDES.flatMap((side) => {
    const edge = battle.scenario[side].exit?.edge;
    const units = scene.forces.of[side].filter((unit) => menOnTable(scene, unit).length > 0);
    // A hidden unit may be a vehicle, and far quicker than the team that it is taken for.
    if (!edge || units.length === 0 || units.some(({ entry }) => entry.hidden)) return [];
    const inside = scene.rules.house(HOUSE.contact);
    const [width, height] = [battle.scenario.width, battle.scenario.height];
    const points = pointsAlong(battle.scenario, edge).map(([x, y]): Point => [
      Math.min(Math.max(x, inside), width - inside),
      Math.min(Math.max(y, inside), height - inside),
    ]);
    const why = obstacleTo(survey, units, { points, within: 0 });
    return why ? [`The ${side} cannot reach its exit by the ${edge} edge: ${why}.`] : [];
  });
}

const found = new WeakMap<Battle, string[]>();

export function battleWarnings(battle: Battle): readonly string[] {
  if (!found.has(battle)) {
    const survey = surveyOf(battle);
    found.set(battle, [...objectiveWarnings(survey), ...exitWarnings(survey)]);
  }
  return found.get(battle)!;
}
