/** The map's answers to every question of distance, sight and cover. */
import type { Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { enemyOf, SIDES } from "../data/levels.js";
import { VEHICLES } from "../data/vehicles.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { isOnTable } from "../forces/man.js";
import { targetsIn } from "../rules/assault.js";
import { commandRange, fitMen, menOnTable, onTheirFeet, vehicleOf } from "../rules/condition.js";
import { manOf, stateOf, unitOf, type Blast, type Ground, type Route, type Scene } from "../rules/scene.js";
import {
  finderFor,
  inchesToEdge,
  menIn,
  menWithin,
  placeOf,
  placeOfUnit,
  SLACK,
  spreadOf,
  type Battlefield,
} from "./battlefield.js";
import { formUp } from "./formation.js";
import {
  between,
  distance,
  firstInches,
  heading,
  inHundredths,
  intersect,
  legsOf,
  lengthOf,
  piecesInside,
  type Polygon,
} from "./geometry.js";
import { dangersAt, hiddenNear, routeAlong, wayAway, wayToCover } from "./routes.js";
import { isInFront, shelterAt, sight } from "./sight.js";
import { terrainAt } from "./terrain-map.js";

/** How far out of his way a man will look for a path. */
const DETOUR = 24;
/** How far round its point a team minds where other men stand. */
const FORMATION_REACH = 5;

function leadersOver(field: Battlefield, scene: Scene, soldier: Soldier): Soldier[] {
  const place = placeOf(scene, soldier);
  const { corporal, sergeant, officer } = scene.rules.house(HOUSE.commandRadius);
  const farthest = Math.max(corporal, sergeant, officer) + SLACK;
  const leaders: Soldier[] = [];
  let own = 0;
  for (const unit of scene.forces.of[soldier.side]) {
    for (const leader of unit.leaders) {
      const man = manOf(scene, leader);
      const inches = man.at === null ? Infinity : distance(man.at, place);
      if (inches > farthest || !isOnTable(man) || inches > commandRange(scene, leader) + SLACK) continue;
      if (leader.unit === soldier.unit && own++ < leaders.length) leaders.splice(own - 1, 0, leader);
      else leaders.push(leader);
    }
  }
  return leaders;
}

function routesTo(field: Battlefield, scene: Scene, men: readonly Soldier[], at: Point): Route[] {
  const finder = finderFor(field, unitOf(scene, men[0]!));
  const near = men.length > 1 ? menWithin(field, scene, scene.forces.units, at, FORMATION_REACH) : [];
  const taken = near.filter((each) => !men.includes(each)).map((each) => placeOf(scene, each));
  const free = formUp(scene.rules, field, at, heading(placeOf(scene, men[0]!), at), men.length, taken);
  return men.map((soldier, order) => {
    const from = placeOf(scene, soldier);
    const nearest = order === 0 ? at : free.reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a));
    free.splice(free.indexOf(nearest), 1);
    const way = finder.path(from, nearest, distance(from, nearest) + DETOUR + (order === 0 ? DETOUR : 0));
    return routeAlong(field, scene, soldier, way);
  });
}

function underBlast(field: Battlefield, scene: Scene, area: Polygon): Blast {
  const lines = [...field.landlines].flatMap(([index, line]) =>
    legsOf(line)
      .flatMap(([a, b]) => piecesInside(a, b, area).map(({ from, to }) => between(a, b, (from + to) / 2)))
      .slice(0, 1)
      .map((at) => ({ unit: scene.forces.units[index]!, at })),
  );
  const zones = scene.state.zones.filter((zone) => intersect(zone.area, area));
  return { zones, mines: field.minefields.some((mines) => intersect(mines.area, area)), lines };
}

/** Inches between the nearest men of two units, leaving out those who are down. */
export function gapBetween(scene: Scene, unit: Unit, enemy: Unit): number {
  const own = onTheirFeet(scene, targetsIn(scene, unit));
  let gap = Infinity;
  for (const target of targetsIn(scene, enemy)) {
    for (const soldier of own) gap = Math.min(gap, distance(placeOf(scene, soldier), placeOf(scene, target)));
  }
  return gap - SLACK;
}

export interface MapGround extends Ground {
  readonly field: Battlefield;
}

export function mapGround(field: Battlefield): MapGround {
  const near = (scene: Scene, soldier: Soldier, at: Point, inches: number): Soldier[] =>
    menWithin(field, scene, scene.forces.of[soldier.side], at, inches);
  const friendsWithin: Ground["friendsWithin"] = (scene, soldier, inches) =>
    near(scene, soldier, placeOf(scene, soldier), inches);
  const inContact = (scene: Scene, unit: Unit, at: Point): Soldier[] =>
    fitMen(scene, near(scene, unit.men[0]!, at, scene.rules.house(HOUSE.contact)));
  return {
    whereIs: (scene, soldier) => inHundredths(placeOf(scene, soldier)),
    field,
    leadersOver: (scene, soldier) => leadersOver(field, scene, soldier),
    friendsWithin,
    followersWithin: friendsWithin,

    sighting: (scene, firers, aim) => sight(field, scene, firers, aim),
    shelterOf: (scene, soldier, from) =>
      shelterAt(scene.rules, field.map, placeOf(scene, soldier), from && placeOfUnit(field, scene, from)),
    rangeBetween: (scene, firers, target) => distance(placeOfUnit(field, scene, firers), placeOf(scene, target)),
    showsFront(scene, vehicle, part, to) {
      const facing = stateOf(scene, vehicle)[VEHICLES[vehicle.vehicle!].fixedGun ? "hull" : part];
      return isInFront(scene, facing, placeOfUnit(field, scene, vehicle), placeOfUnit(field, scene, to));
    },
    terrainUnder: (scene, soldier) => terrainAt(field.map, placeOf(scene, soldier)),
    dangersAt: (scene, soldier) => dangersAt(field, scene, placeOf(scene, soldier)),
    underBlast: (scene, area) => underBlast(field, scene, area),

    routesTo: (scene, men, at) => routesTo(field, scene, men, at!),
    routeToCover: (scene, soldier, inches) =>
      routeAlong(field, scene, soldier, wayToCover(field, scene, soldier, inches)),
    placesRound: (scene, vehicle, count) =>
      formUp(scene.rules, field, placeOf(scene, vehicle.men[0]!), stateOf(scene, vehicle).hull, count + 1).slice(1),
    canReach: (scene, soldier, vehicle, inches) =>
      field.foot.path(placeOf(scene, soldier), placeOf(scene, vehicle.men[0]!), inches + SLACK) !== null,
    headingTo: (scene, unit, at) => heading(placeOfUnit(field, scene, unit), at!),
    hiddenNear: (play, unit) =>
      (play.state.hideouts.length > 0 ? menOnTable(play, unit) : []).flatMap((soldier) => {
        const at = placeOf(play, soldier);
        return hiddenNear(play, unit, [at, at]);
      }),
    isAtExit(scene, unit) {
      const edge = field.exits[unit.side]?.edge;
      return (
        !!edge && inchesToEdge(field.map, placeOfUnit(field, scene, unit), edge) <= scene.rules.house(HOUSE.contact)
      );
    },

    mayBeNearEnemy(scene, unit, inches) {
      const { men, box } = spreadOf(field, scene, unit);
      const wide = {
        left: box.left - inches,
        top: box.top - inches,
        right: box.right + inches,
        bottom: box.bottom + inches,
      };
      const isNear = (at: Point): boolean =>
        men.some((man) => isOnTable(man) && distance(man.at!, at) <= inches + SLACK);
      return menIn(field, scene, scene.forces.of[enemyOf(unit.side)], wide, isNear).length > 0;
    },
    closeWith: gapBetween,
    gap: (scene, a, b) => distance(placeOf(scene, a), placeOf(scene, b)),
    routeToward(scene, soldier, enemy) {
      const from = placeOf(scene, soldier);
      const to = placeOf(scene, enemy);
      const way = field.foot.path(from, to, distance(from, to) + DETOUR);
      const short = way && firstInches(way, Math.max(0, lengthOf(way) - scene.rules.house(HOUSE.contact)));
      return routeAlong(field, scene, soldier, short);
    },
    routeAway: (scene, soldier, enemy, inches) =>
      routeAlong(field, scene, soldier, wayAway(field, placeOf(scene, soldier), placeOf(scene, enemy), inches)),

    touchesTelephone: (scene, unit) =>
      inContact(scene, unit, field.landlines.get(unit.index)![0]!).some(({ rank }) => rank !== "private"),
    linesman(scene, unit) {
      const { lineBreak } = stateOf(scene, unit);
      return lineBreak ? inContact(scene, unit, lineBreak)[0] : undefined;
    },
    occupiers(scene, objective) {
      const at = field.objectives[objective]!;
      const radius = scene.rules.house(HOUSE.objectiveRadius);
      const infantry = (units: readonly Unit[]): Soldier[] =>
        fitMen(scene, menWithin(field, scene, units, at, radius)).filter((each) => !vehicleOf(scene, each));
      return SIDES.filter((side) => infantry(scene.forces.of[side]).length > 0);
    },
  };
}
