/** How a team, or a vehicle, carries out an order to move (BG-9, BG-30, BG-43, BG-58, BG-70, BG-91). */
import { counted, type Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { PACE, slower, type Pace } from "../data/levels.js";
import type { Soldier, Unit } from "../forces/forces.js";
import type { Route } from "../forces/ground.js";
import { changeMan, manOf, stateOf, unitOf, type Play, type Scene } from "../forces/scene.js";
import { setDown } from "./armour.js";
import { canAct, fastestPace, fitMen, isBroken, isOnTable, passengersOf } from "./condition.js";
import { obeys } from "./leaders.js";
import { disrupt } from "./morale.js";
import { fleeingDistance, paceOver, pullUpStakes, shift, speedOf, type March } from "./movement.js";
import { actUnderFire, endZones } from "./zones.js";

/** Those who can be ordered to move: of a vehicle, only its steadiest man. */
export function moversOf(scene: Scene, unit: Unit): Soldier[] {
  if (!unit.vehicle) return unit.men.filter((each) => canAct(manOf(scene, each)) && manOf(scene, each).aboard === null);
  const crew = fitMen(scene, unit.men);
  const driver = crew.find((each) => fastestPace(scene, each) === "sprint") ?? crew[0];
  return driver ? [driver] : [];
}

/** The first man who can keep a pace. The rest form up on him. */
export function pacemakerOf(scene: Scene, unit: Unit, pace: Pace): Soldier | undefined {
  return moversOf(scene, unit).find((each) => PACE[fastestPace(scene, each)] >= PACE[pace]);
}

/** BG-43 and BG-70: the best pace left to a unit by what it has already done this turn, if any is. */
export function paceLeft(scene: Scene, unit: Unit): Pace | null {
  const { committed } = stateOf(scene, unit);
  if (committed === "free") return "sprint";
  if (!unit.vehicle || fitMen(scene, unit.men).length < 2) return null;
  return committed === "fired-main-gun" ? "tactical" : "rush";
}

/** The best that he can do of a pace; and if that is a change that he may fail to make (BG-9), what he keeps to. */
export function paceChangeOf(scene: Scene, soldier: Soldier, wanted: Pace): { able: Pace; otherwise?: Pace } {
  const [{ pace }, fastest] = [manOf(scene, soldier), fastestPace(scene, soldier)];
  const able = slower(wanted, fastest);
  return able === pace || isBroken(scene, soldier) ? { able } : { able, otherwise: slower(pace, fastest) };
}

function adopt(play: Play, soldier: Soldier, wanted: Pace): Pace {
  const { able, otherwise } = paceChangeOf(play, soldier, wanted);
  if (!otherwise) return able;
  const change = able === "crawl" ? "go to ground" : otherwise === "crawl" ? "get up" : "change pace";
  return obeys(play, soldier, change) ? able : otherwise;
}

function setPace(play: Play, unit: Unit, soldier: Soldier, pace: Pace): void {
  for (const each of unit.vehicle ? unit.men : [soldier]) {
    if (manOf(play, each).pace !== pace) changeMan(play, each, { pace });
  }
}

/** BG-91: the pacemaker first. */
export function routesOf(
  scene: Scene,
  unit: Unit,
  wanted: Pace,
  at: Point | undefined,
  most: number,
): Pick<March, "soldier" | "route">[] {
  const first = pacemakerOf(scene, unit, wanted)!;
  const men = [first, ...moversOf(scene, unit).filter((each) => each !== first)];
  const routes = scene.ground.routesTo(scene, men, at, Math.min(speedOf(scene, unit, wanted), most));
  return men.map((soldier, place) => ({ soldier, route: routes[place]! }));
}

/** How fast and how far he goes, once he has adopted a pace and the ground has had its say. */
export function marchOf(scene: Scene, soldier: Soldier, route: Route, adopted: Pace, most: number): March {
  const unit = unitOf(scene, soldier);
  const reach = (pace: Pace): number => Math.min(route.length, speedOf(scene, unit, pace), most);
  const pace = paceOver(scene, unit, route.crosses(reach(adopted)), adopted);
  return { soldier, route, pace, inches: reach(pace) };
}

/** Settles each man's pace and route. Nobody has moved yet. */
export function setOff(play: Play, unit: Unit, wanted: Pace, at: Point | undefined, most = Infinity): March[] {
  const routes = routesOf(play, unit, wanted, at, most);
  play.rules.cite("BG-25");
  if (routes.length > 1) play.rules.cite("BG-91");
  return routes.map(({ soldier, route }) => {
    const march = marchOf(play, soldier, route, adopt(play, soldier, wanted), most);
    setPace(play, unit, soldier, march.pace);
    if (PACE[march.pace] < PACE[wanted]) {
      play.table.note(
        "BG-91",
        () => `${soldier.name} cannot keep that pace, and goes at most ${march.inches.toFixed(1)} inches.`,
      );
    }
    return march;
  });
}

/** Going to ground, or getting up, on the spot. Returns whether anyone did. */
export function changeFooting(play: Play, unit: Unit, pace: "crawl" | "tactical"): boolean {
  const men = moversOf(play, unit).filter((each) => (manOf(play, each).pace === "crawl") !== (pace === "crawl"));
  const changed = men.filter((soldier) => {
    setPace(play, unit, soldier, adopt(play, soldier, pace));
    return manOf(play, soldier).pace === pace;
  });
  const [one, many] = pace === "crawl" ? ["goes to ground", "go to ground"] : ["gets up", "get up"];
  play.table.note("BG-20", () => `${unit.name}: ${counted(changed.length, `man ${one}`, `men ${many}`)}.`);
  if (pace === "crawl" && changed.length > 0) endZones(play, unit, "its owner goes to ground");
  return changed.length > 0;
}

/** BG-30. */
export function flee(play: Play, unit: Unit): void {
  const inches = fleeingDistance(play);
  play.table.note("BG-30", () => `${unit.name} flees up to ${inches} inches for cover, and each man takes a counter.`);
  for (const soldier of moversOf(play, unit)) {
    shift(play, soldier, play.ground.routeToCover(play, soldier, inches), inches);
    if (isOnTable(manOf(play, soldier))) disrupt(play, soldier, 1);
  }
}

export function roomIn(scene: Scene, vehicle: Unit): number {
  return scene.rules.house(HOUSE.vehicles)[vehicle.vehicle!].passengers - passengersOf(scene, vehicle).length;
}

export function boardersOf(scene: Scene, unit: Unit, vehicle: Unit): Soldier[] {
  const reach = scene.rules.house(HOUSE.boardingReach);
  return fitMen(scene, moversOf(scene, unit)).filter((each) => scene.ground.canReach(scene, each, vehicle, reach));
}

export function board(play: Play, unit: Unit, vehicle: Unit): void {
  actUnderFire(play, boardersOf(play, unit, vehicle));
  const men = boardersOf(play, unit, vehicle);
  const { at } = manOf(play, vehicle.men[0]!);
  pullUpStakes(play, unit);
  for (const soldier of men)
    changeMan(play, soldier, { aboard: vehicle.index, at, pace: "tactical", entrenched: false });
  play.table.note("BG-70", () => `${unit.name} puts ${counted(men.length, "man", "men")} aboard ${vehicle.name}.`);
}

export function ridersOf(scene: Scene, unit: Unit): Soldier[] {
  return unit.men.filter((each) => manOf(scene, each).aboard !== null && isOnTable(manOf(scene, each)));
}

export function dismount(play: Play, unit: Unit): void {
  const riders = ridersOf(play, unit);
  pullUpStakes(play, unit);
  for (const index of new Set(riders.map((each) => manOf(play, each).aboard!))) {
    const vehicle = play.forces.units[index]!;
    const men = riders.filter((each) => manOf(play, each).aboard === index);
    setDown(play, vehicle, men);
    play.table.note("BG-70", () => `${unit.name} gets off ${vehicle.name}.`);
  }
  actUnderFire(play, riders);
}
