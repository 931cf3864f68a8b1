/** One man's move, or one vehicle's, and all that it can cost him (BG-25 to BG-32, BG-44, BG-53). */
import { HOUSE } from "../data/house.js";
import { slower, VEHICLE_SPEED, type Pace } from "../data/levels.js";
import { FASTEST_PACE, type Terrain } from "../data/terrain.js";
import type { Soldier, Unit } from "../forces/forces.js";
import type { Hazard, Route } from "../forces/ground.js";
import { change, changeMan, changeUnit, manOf, stateOf, unitOf, type Play, type Scene } from "../forces/scene.js";
import { canAct, disciplineTest, fitMen, menOnTable, moraleTest, passengersOf, subStatTest } from "./condition.js";
import { passed, passesTest, type Modifier } from "./d12.js";
import { reveal } from "./hiding.js";
import { testMorale } from "./morale.js";
import { struggle } from "./suppression.js";
import { endZones, runGauntlet } from "./zones.js";

export const BASE_SPEED = 4;
export const REACTIVE_MOVE = 2;
const SPEEDS = { crawl: 2, tactical: BASE_SPEED, rush: 8 };

export function speedOf({ rules }: Scene, unit: Unit, pace: Pace): number {
  if (unit.vehicle) {
    rules.cite("BG-32");
    return rules.house(HOUSE.vehicles)[unit.vehicle][VEHICLE_SPEED[pace]];
  }
  if (pace !== "sprint") return SPEEDS[pace];
  return rules.house(HOUSE.sprintSixteen) ? 16 : 12;
}

/** BG-31. */
export const fleeingDistance = ({ rules }: Scene): number => (rules.house(HOUSE.longFlee) ? 8 : REACTIVE_MOVE);

/** BG-27, and BG-70 for vehicles on broken ground. */
export function fastestOver({ rules }: Scene, unit: Unit, terrain: Terrain): Pace {
  if (unit.vehicle && rules.house(HOUSE.terrain)[terrain].going === "broken") return "tactical";
  const fastest = FASTEST_PACE[terrain];
  if (fastest) rules.cite("BG-27");
  return fastest ?? "sprint";
}

export function paceOver(scene: Scene, unit: Unit, terrains: readonly Terrain[], wanted: Pace): Pace {
  return terrains.reduce((pace, terrain) => slower(pace, fastestOver(scene, unit, terrain)), wanted);
}

/** A move in progress. For a vehicle, the soldier is whoever drives it. */
export interface March {
  readonly soldier: Soldier;
  readonly route: Route;
  readonly pace: Pace;
  readonly inches: number;
}

function hasteModifier({ rules }: Scene, pace: Pace): Modifier[] {
  if (pace !== "rush" && pace !== "sprint") return [];
  rules.cite("BG-27");
  return [[-rules.house(HOUSE.dangerPenalty)[pace], `at a ${pace}`]];
}

/** BG-28. */
function crossBrokenGround(play: Play, soldier: Soldier, pace: Pace): void {
  const onlySprints = play.rules.house(HOUSE.sprintOnlyUnlikely);
  const unlikely = pace === "sprint" || (pace === "rush" && !onlySprints);
  struggle(play, soldier, { ...subStatTest(play, soldier, "endurance", "crossing broken ground"), unlikely });
}

/** BG-25: whether it ends in an Endurance test. */
export const isWinding = (scene: Scene, { soldier, pace }: March): boolean =>
  pace === "sprint" && !unitOf(scene, soldier).vehicle;

export function catchBreath(play: Play, marches: readonly March[]): void {
  for (const march of marches) {
    const { soldier } = march;
    if (!isWinding(play, march) || !canAct(manOf(play, soldier))) continue;
    play.rules.cite("BG-25");
    struggle(play, soldier, subStatTest(play, soldier, "endurance", "after a sprint"));
  }
}

function daresEnter(play: Play, soldier: Soldier, { kind }: Hazard): boolean {
  const purpose = `to enter the ${kind === "zone" ? "fire zone" : "minefield"}`;
  const result = testMorale(play, "BG-44", soldier, purpose, (rolled) =>
    passed(rolled) ? "He goes in." : "He halts outside.",
  );
  if (!passed(result)) play.rules.cite("BG-48");
  return passed(result);
}

function picksHisWay(play: Play, { soldier, route, inches }: March): boolean {
  const test = disciplineTest(soldier, "crawling through mines");
  play.rules.cite("BG-52");
  if (!passesTest(play.table, "BG-53", test, "He clears a lane.", "He must take his chance.")) return false;
  change(play, { cleared: [...play.state.cleared, ...route.trail(inches, play.rules.house(HOUSE.laneWidth))] });
  return true;
}

/** BG-28 and BG-93: rough going costs a vehicle no roll, and broken ground costs a crawler none. */
export function callsForRoll(scene: Scene, { soldier, pace }: March, { kind }: Hazard): boolean {
  if (kind === "zone" || kind === "mines") return true;
  if (unitOf(scene, soldier).vehicle) return false;
  if (kind === "broken") scene.rules.cite("BG-28");
  return kind === "water" || pace !== "crawl";
}

function meet(play: Play, march: March, hazard: Hazard): void {
  const { soldier, pace } = march;
  const unit = unitOf(play, soldier);
  if (!callsForRoll(play, march, hazard)) return;
  if (hazard.kind === "broken") return crossBrokenGround(play, soldier, pace);
  if (hazard.kind === "water")
    return void struggle(play, soldier, moraleTest(soldier, "wading", hasteModifier(play, pace)));
  if (hazard.kind === "mines" && pace === "crawl" && picksHisWay(play, march)) return;
  const exposed = unit.vehicle ? [...menOnTable(play, unit), ...passengersOf(play, unit)] : [soldier];
  for (const each of exposed) runGauntlet(play, each, hazard, hasteModifier(play, pace));
}

function canGoOn(play: Play, soldier: Soldier): boolean {
  const unit = unitOf(play, soldier);
  return unit.vehicle ? fitMen(play, unit.men).length > 0 : canAct(manOf(play, soldier));
}

function loseBoreSight(play: Play, { index, name, side }: Unit): void {
  const { boreSights } = play.state;
  const laid = boreSights.find(({ unit }) => unit === index);
  if (!laid) return;
  change(play, { boreSights: boreSights.filter((each) => each !== laid) });
  const tell = (): void => play.table.note("BG-98", () => `${name} moves, and loses its bore sight.`);
  // Where there is no map every defending gun has one, which is no secret.
  if (laid.at) play.table.secretly(side, tell);
  else tell();
}

/** BG-39, BG-45 and BG-98: what a unit gives up as soon as any of it moves. */
export function pullUpStakes(play: Play, unit: Unit): void {
  const { moved, emplaced } = stateOf(play, unit);
  if (emplaced) play.rules.cite("BG-39");
  if (!moved || emplaced) changeUnit(play, unit, { moved: true, emplaced: false });
  loseBoreSight(play, unit);
  endZones(play, unit, "its owner moves");
}

/** Takes a man over one stretch of his march. Returns whether he got to the end of it. */
export function marchOn(play: Play, march: March, from = 0, to = march.inches): boolean {
  const { soldier, route } = march;
  const end = Math.min(to, march.inches);
  if (end <= from) return true;
  const stopAt = (inches: number): void => {
    route.go(play, inches);
    for (const unit of route.stumblesOn(play, inches)) reveal(play, unit, `${soldier.name} comes too near`);
  };
  pullUpStakes(play, unitOf(play, soldier));
  if (manOf(play, soldier).entrenched) changeMan(play, soldier, { entrenched: false });
  const hazards = route.hazards(play, end).filter(({ at }) => from === 0 || at > from);
  if (hazards.length > 0) play.rules.cite("BG-93");
  for (const hazard of hazards) {
    const guarded = hazard.edge !== null && (hazard.kind === "zone" || hazard.kind === "mines");
    if (guarded) {
      stopAt(Math.max(from, hazard.edge));
      if (!daresEnter(play, soldier, hazard)) return false;
    }
    stopAt(hazard.at);
    meet(play, march, hazard);
    if (!canGoOn(play, soldier)) return false;
  }
  stopAt(end);
  return true;
}

/** A short move that no order paces, such as a charge or a retreat. Vehicles stand fast (BG-94). */
export function shift(play: Play, soldier: Soldier, route: Route, inches: number): void {
  if (unitOf(play, soldier).vehicle) return play.rules.cite("BG-94");
  if (route.length <= 0) return;
  if (manOf(play, soldier).pace === "crawl") changeMan(play, soldier, { pace: "tactical" });
  marchOn(play, { soldier, route, pace: "tactical", inches: Math.min(inches, route.length) });
}
