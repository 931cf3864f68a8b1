import { HOUSE } from "../data/house.js";
import type { Soldier } from "../forces/forces.js";
import { unitOf, type Play, type Scene } from "../forces/scene.js";
import { disciplineTest, isFit } from "./condition.js";
import { passesTest } from "./d12.js";

/** BG-10, and BG-41 for those who are no leaders. */
export function commandRange({ rules }: Pick<Scene, "rules">, { rank }: Soldier): number {
  return rank === "private" ? rules.house(HOUSE.helperRange) : rules.house(HOUSE.commandRadius)[rank];
}

/** The fit leaders in whose radius he is. */
export function commandersOf(scene: Scene, soldier: Soldier): Soldier[] {
  return scene.ground.leadersOver(scene, soldier).filter((leader) => isFit(scene, leader));
}

/** BG-9: he changes footing and movement mode with no test. */
export const isInCommand = (scene: Scene, soldier: Soldier): boolean =>
  unitOf(scene, soldier).support || commandersOf(scene, soldier).length > 0;

/** BG-9: whether he manages a change of footing or movement mode. */
export function obeys(play: Play, soldier: Soldier, change: string): boolean {
  play.rules.cite("BG-9");
  if (isInCommand(play, soldier)) return true;
  const test = disciplineTest(soldier, `out of command, to ${change}`);
  return passesTest(play.table, "BG-10", test, "He does.", "He carries on as he was.");
}
