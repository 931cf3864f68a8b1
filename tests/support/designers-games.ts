/** Games as designers first write them: with no rule list, and often with no sides, goal or example. */
import { readFileSync } from "node:fs";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");

const TACKLE = `export default ({ defineGame, defineCheck, z }) => {
  const FACES = ["fall", "shove", "shove", "trip", "trip", "flatten"];
  const tackle = defineCheck({
    input: z.object({ dice: z.number().int().min(1).max(3).default(2) }),
    resolve(table, { dice }) {
      const roll = () => [...new Set(table.pool(dice, 6, "Tackle").map((face) => FACES[face - 1]))];
      const first = roll();
      const faces = table.choose("attacker", "again", ["no", "yes"]) === "yes" ? roll() : first;
      return { down: ["trip", "flatten"].includes(table.choose("attacker", "face", faces)) };
    },
  });
  return defineGame({ id: "mêlée", title: "Mêlée", procedures: { tackle } });
};`;

const THREE_DICE = `export default ({ defineGame, defineFight, z }) => {
  const turn = defineFight({
    input: z.object({ box: z.enum(["sum", "alike"]).default("sum"), rolls: z.number().int().min(1).default(3) }),
    start: (table, { rolls }) => ({ dice: table.pool(3, 6, "Roll"), left: rolls - 1 }),
    step(table, { dice, left }) {
      const kept = dice.slice(0, table.choose("me", "keep", [1, 2, 0]));
      return { dice: [...kept, ...table.pool(3 - kept.length, 6, "Again")].sort((a, b) => b - a), left: left - 1 };
    },
    outcome: ({ dice: [a, b, c], left }, { box }) => (left ? undefined : { score: box === "sum" ? a + b + c : +(a === c) }),
  });
  return defineGame({ id: "three", title: "Three dice", procedures: { turn } });
};`;

const FEINT = `const WORTH = [[0.8, 0.3], [0.1000000000001, 0.7999999999999]];
export default ({ defineGame, defineCheck, z }) => {
  const feint = defineCheck({
    input: z.object({}),
    sides: () => ["a", "b"],
    resolve(table) {
      const [row, column] = table.together(["a", "b"].map((side) => ({ side, id: "line", options: ["0", "1"] })));
      return { score: WORTH[row][column] };
    },
  });
  return defineGame({ id: "feint", procedures: { feint } });
};`;

const SALVO = `import { defineCheck, defineGame, z, type Table } from "sandtable";
const passes = (table: Table, dice: number, label: string): number => table.tally(dice, 6, [[4, 5, 6]], label)[0]!;
const fire = defineCheck({
  input: z.object({ shots: z.number().int().min(0).default(6) }),
  resolve: (table, { shots }) => ({ wounds: passes(table, passes(table, shots, "Hit"), "Wound") }),
});
export default defineGame({ id: "salvo", title: "Salvo", procedures: { fire } });`;

/** Each with a procedure, and an input for it. The last is a fight between two sides. */
export const DESIGNERS_GAMES = [
  { file: "tackle.js", source: TACKLE, procedure: "mêlée/tackle", input: { dice: 3 } },
  { file: "three.js", source: THREE_DICE, procedure: "three/turn", input: { rolls: 2 } },
  { file: "feint.js", source: FEINT, procedure: "feint/feint", input: {} },
  { file: "salvo.ts", source: SALVO, procedure: "salvo/fire", input: { shots: 9 } },
  {
    file: "pig.js",
    source: example("pig.js")
      .replace("default(100)", "default(12)")
      .replace("goal: 30", "goal: 12")
      .replace("default(20)", "default(6)"),
    procedure: "pig/game",
    input: { goal: 10 },
  },
];
