// What the battle rows play with: a scenario that nothing was tuned on, and a defender who only waits.
import { bootsOnTheGround } from "../../dist/games/boots-on-the-ground/index.js";
import { box } from "../../dist/games/boots-on-the-ground/scenarios/outlines.js";

const { straight } = bootsOnTheGround.procedures.battle.policies;
const SETS_OFF = 6;

/** It fires as the computer would, but never moves until turn 6, and then walks to the nearest objective. */
export function sitter(question, view, random) {
  const moves = question.id === "move" || question.id === "reactive-move";
  if (view.turn < SETS_OFF) return moves ? "hold" : undefined;
  return moves || ["suppress", "guns", "dig"].includes(question.id)
    ? straight.answer(question, view, random)
    : undefined;
}

export const HELD_OUT = {
  title: "The orchard farm",
  width: 48,
  height: 36,
  turns: 6,
  terrain: [
    { kind: "road", outline: box(0, 17, 48, 19) },
    { kind: "woods", outline: box(13, 4, 21, 11) },
    { kind: "hedge", outline: box(18, 21, 19, 33) },
    { kind: "wall", outline: box(25, 10, 26, 16) },
    { kind: "ruins", outline: box(35, 23, 41, 29) },
    { kind: "building", outline: box(33, 9, 38, 14) },
  ],
  objectives: [{ name: "The yard", at: [29, 18] }],
  attacker: {
    units: [
      { name: "Able", leader: "sergeant", weapon: "semi-automatic", at: [11, 12] },
      { name: "Baker", weapon: "semi-automatic", special: "bar", at: [11, 24] },
      { name: "Charlie", leader: "sergeant", weapon: "semi-automatic", at: [10, 30] },
      { name: "Dog", weapon: "semi-automatic", special: "bar", at: [8, 6] },
    ],
  },
  defender: {
    units: [
      { name: "Anton", leader: "sergeant", entrenched: true, at: [32, 21] },
      { name: "Berta", at: [34, 12] },
      { name: "Caesar", size: 3, special: "lmg", hidden: true, at: [36, 25] },
    ],
  },
};
