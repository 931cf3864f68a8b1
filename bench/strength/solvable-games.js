import { claustrophobia } from "../../dist/games/claustrophobia/index.js";
import * as library from "../../dist/index.js";
import pig from "../../examples/pig.js";

const { defineFight, z } = library;

/** Four dice, thrown three times, for a run of four. Its default is the first option, which is to keep nothing. */
const straight = defineFight({
  input: z.object({}),
  start: (table) => ({ dice: table.pool(4, 6), throwsLeft: 2 }),
  step(table, { dice, throwsLeft }) {
    const subsets = dice.reduce((sets, face) => [...sets, ...sets.map((set) => set + face)], [""]);
    const kept = [...table.choose("player", "keep", [...new Set(subsets)])].map(Number);
    return { dice: [...kept, ...table.pool(4 - kept.length, 6)].sort((a, b) => b - a), throwsLeft: throwsLeft - 1 };
  },
  outcome: ({ dice, throwsLeft }) =>
    throwsLeft > 0 ? undefined : { won: dice.every((face, at) => face === dice[0] - at) },
});

const { fight } = claustrophobia.procedures;

export const SOLVABLE = {
  "Pig to 30": { procedure: pig(library).procedures.game, input: { goal: 30 } },
  "Pig to 20, with a poor default": { procedure: pig(library).procedures.game, input: { goal: 20, holdAt: 10 } },
  "a run of four dice": { procedure: straight, input: {}, goal: "won=true" },
  "Claustrophobia! `lava-worm`": { procedure: fight, input: fight.examples["lava-worm"].input },
};
