/** Emplacing and entrenching (BG-38, BG-39, BG-65, BG-66). */
import { UNDIGGABLE } from "../data/terrain.js";
import { isGun } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { changeMan, changeUnit, manOf, stateOf, type Play, type Scene } from "../forces/scene.js";
import { fitMen, isDisrupted, subStatTest } from "./condition.js";
import { passesTest } from "./d12.js";
import { discreetly } from "./hiding.js";
import { moversOf } from "./team-movement.js";
import { actUnderFire, endZones } from "./zones.js";

export function emplace(play: Play, unit: Unit): void {
  const { emplaced, moved } = stateOf(play, unit);
  if (emplaced || !unit.emplaces) return;
  discreetly(play, unit, () => {
    if (moversOf(play, unit).length === 0) return;
    const mustHalt = !!unit.vehicle || unit.arms.some(({ weapon }) => weapon === "bazooka");
    if (mustHalt ? moved : isDisrupted(play, unit.men)) return;
    changeUnit(play, unit, { emplaced: true });
    if (unit.arms.some(({ weapon }) => weapon === "sniper-rifle")) play.rules.cite("BG-39");
    play.table.note(mustHalt ? "BG-65" : "BG-38", () => `${unit.name} is emplaced.`);
  });
}

/** BG-66. */
export const mayBoreSight = ({ side, arms, entry }: Unit): boolean =>
  side === "defender" && entry.aboard === undefined && arms.some(({ weapon }) => isGun(weapon));

/** The men who might dig, wherever they are. */
export function undugMen(scene: Scene, unit: Unit): Soldier[] {
  return unit.vehicle ? [] : fitMen(scene, moversOf(scene, unit)).filter((each) => !manOf(scene, each).entrenched);
}

export function diggersOf(scene: Scene, unit: Unit): Soldier[] {
  return undugMen(scene, unit).filter((each) => !UNDIGGABLE.has(scene.ground.terrainUnder(scene, each)));
}

export function entrench(play: Play, unit: Unit): void {
  const diggers = diggersOf(play, unit);
  if (diggers.length === 0) return play.table.note("BG-39", () => `${unit.name} has no ground that can be dug.`);
  changeUnit(play, unit, { committed: "digging" });
  play.rules.cite("BG-39");
  play.table.note("BG-93", () => `${unit.name} digs, in place of its fire and its move.`);
  endZones(play, unit, "its owner stops to dig");
  actUnderFire(play, diggers);
  for (const soldier of fitMen(play, diggers)) {
    const test = subStatTest(play, soldier, "skill", "entrenching");
    if (passesTest(play.table, "BG-38", test, "He is dug in.", "Not yet."))
      changeMan(play, soldier, { entrenched: true });
  }
}
