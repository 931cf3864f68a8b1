/** What a man's counters, wounds and leaders let him do (BG-8 to BG-13, BG-73). */
import { counted } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import type { Condition, Pace } from "../data/levels.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { canAct, isOnHisFeet, isOnTable } from "../forces/man.js";
import type { ManState } from "../forces/state.js";
import { passesTest, type Test } from "./d12.js";
import type { Modifier } from "./events.js";
import { isReplacedBy, manOf, stateOf, unitOf, type Play, type Scene } from "./scene.js";

export function brokenThreshold({ rules }: Scene, { morale }: Soldier): number {
  return Math.max(0, morale - rules.house(HOUSE.brokenMargin));
}

export function isBroken(scene: Scene, soldier: Soldier): boolean {
  const { counters } = manOf(scene, soldier);
  return counters > 0 && counters > brokenThreshold(scene, soldier);
}

/** Able to act, and unbroken. */
export const isFit = (scene: Scene, soldier: Soldier): boolean =>
  canAct(manOf(scene, soldier)) && !isBroken(scene, soldier);

export const fitMen = (scene: Scene, men: readonly Soldier[]): Soldier[] => men.filter((each) => isFit(scene, each));

export function fitCount(scene: Scene, men: readonly Soldier[]): number {
  let count = 0;
  for (const soldier of men) if (isFit(scene, soldier)) count++;
  return count;
}

export const onTheirFeet = (scene: Scene, men: readonly Soldier[]): Soldier[] =>
  men.filter((each) => isOnHisFeet(manOf(scene, each)));
export const menOnTable = (scene: Scene, { men }: Unit): Soldier[] =>
  men.filter((each) => isOnTable(manOf(scene, each)));
export const isInPlay = (scene: Scene, unit: Unit): boolean => stateOf(scene, unit).men.some(isOnTable);

/** BG-12 and BG-13: as many counters as men on their feet. */
export function isDisrupted(scene: Scene, men: readonly Soldier[]): boolean {
  let counters = 0;
  let headcount = 0;
  for (const soldier of men) {
    const man = manOf(scene, soldier);
    if (!isOnHisFeet(man)) continue;
    counters += man.counters;
    headcount += 1;
  }
  if (counters > 0) {
    scene.rules.cite("BG-12");
    scene.rules.cite("BG-13");
  }
  return counters >= headcount;
}

export function fastestPace(scene: Scene, soldier: Soldier): Pace {
  const { counters, wound } = manOf(scene, soldier);
  if (isBroken(scene, soldier)) return "crawl";
  if (wound === "ambulatory") scene.rules.cite("BG-73");
  return counters > 0 || wound === "ambulatory" ? "tactical" : "sprint";
}

/** The vehicle that he crews or rides in. */
export function vehicleOf(scene: Scene, soldier: Soldier): Unit | null {
  const unit = unitOf(scene, soldier);
  if (unit.vehicle) return unit;
  const { aboard } = manOf(scene, soldier);
  return aboard === null ? null : scene.forces.units[aboard]!;
}

export function passengersOf(scene: Scene, vehicle: Unit): Soldier[] {
  const rides = (man: ManState): boolean => man.aboard === vehicle.index && isOnTable(man);
  return scene.forces.of[vehicle.side]
    .filter((unit) => stateOf(scene, unit).men.some(rides))
    .flatMap(({ men }) => men.filter((each) => rides(manOf(scene, each))));
}

export function isInAssault({ state }: Scene, { index }: Unit): boolean {
  return (
    state.assaults.length > 0 && state.assaults.some(({ fighters }) => fighters.some(({ unit }) => unit === index))
  );
}

export function combatTest(scene: Scene, soldier: Soldier, purpose: string, others: readonly Modifier[]): Test {
  const { counters, wound } = manOf(scene, soldier);
  const modifiers = others.slice();
  if (counters > 0) modifiers.push([-counters * scene.rules.house(HOUSE.counterPenalty), counted(counters, "counter")]);
  if (wound === "ambulatory") modifiers.push([-scene.rules.house(HOUSE.ambulatoryPenalty), "wounded"]);
  return { who: soldier.name, purpose, stat: "Combat", rating: soldier.combat, modifiers };
}

const SUB_STATS = {
  command: { stat: "Command", parent: "discipline" },
  skill: { stat: "Skill", parent: "discipline" },
  observation: { stat: "Observation", parent: "discipline" },
  endurance: { stat: "Endurance", parent: "physical" },
} as const;

/** BG-8. */
export function subStatTest(
  { rules }: Scene,
  soldier: Soldier,
  subStat: keyof typeof SUB_STATS,
  purpose: string,
  modifiers?: readonly Modifier[],
): Test {
  const { stat, parent } = SUB_STATS[subStat];
  const rating = (rules.house(HOUSE.separateSubStats) ? soldier.entry[subStat] : undefined) ?? soldier[parent];
  return { who: soldier.name, purpose, stat, rating, modifiers };
}

export function moraleTest(soldier: Soldier, purpose: string, modifiers?: readonly Modifier[]): Test {
  return { who: soldier.name, purpose, stat: "Morale", rating: soldier.morale, modifiers };
}

export function disciplineTest(soldier: Soldier, purpose: string, modifiers?: readonly Modifier[]): Test {
  return { who: soldier.name, purpose, stat: "Discipline", rating: soldier.discipline, modifiers };
}

/** The one word that matters most about him. */
export function conditionOf(scene: Scene, soldier: Soldier): Condition {
  const { status, wound, counters } = manOf(scene, soldier);
  if (status === "captured" || status === "executed") return status;
  if (wound !== "unhurt" && wound !== "ambulatory") return wound;
  if (status !== "steady") return status;
  return isBroken(scene, soldier) ? "broken" : counters > 0 ? "disrupted" : "fit";
}

/** BG-10, and BG-41 for those who are no leaders. */
export function commandRange({ rules }: Pick<Scene, "rules">, { rank }: Soldier): number {
  return rank === "private" ? rules.house(HOUSE.helperRange) : rules.house(HOUSE.commandRadius)[rank];
}

/** The fit leaders in whose radius he is. */
export function commandersOf(scene: Scene, soldier: Soldier): Soldier[] {
  return scene.ground.leadersOver(scene, soldier).filter((leader) => isFit(scene, leader));
}

/** BG-9 and BG-99: he changes footing and movement mode with no test. */
export const isInCommand = (scene: Scene, soldier: Soldier): boolean =>
  (unitOf(scene, soldier).support && isReplacedBy(scene, HOUSE.supportNeverTests)) ||
  commandersOf(scene, soldier).length > 0;

/** BG-10. */
export const testToObey = (soldier: Soldier, change: string): Test =>
  disciplineTest(soldier, `out of command, to ${change}`);

/** BG-9: whether he manages a change of footing or movement mode. */
export function obeys(play: Play, soldier: Soldier, change: string): boolean {
  play.rules.cite("BG-9");
  if (isInCommand(play, soldier)) return true;
  return passesTest(play.table, "BG-10", "obey", testToObey(soldier, change), "He does.", "He carries on as he was.");
}
