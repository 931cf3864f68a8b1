/** The files that `sandtable new` writes. */

const gameFile = (
  id: string,
  title: string,
): string => `// Each rule is written once, as a function that asks a table for dice and decisions.
// Rolls, exact odds, best play and the app all come from that one copy.

/** @param {typeof import("sandtable")} sandtable */
export default ({ defineGame, defineCheck, defineFight, defineHouse, z }) => {
  // Numbers that you may want to tune. Try --house hitsOn=4.
  const house = defineHouse({
    hitsOn: { rule: "R-1", summary: "The lowest face that hits.", default: 5, range: [2, 6] },
  });

  // A check resolves at once. Each field of its input becomes a flag, and a control in the app.
  const volley = defineCheck({
    summary: "Each soldier fires one die.",
    input: z.object({ soldiers: z.number().int().min(1).max(30).default(3) }),
    resolve(table, { soldiers }) {
      const hitsOn = table.house(house.hitsOn);
      const hitting = [2, 3, 4, 5, 6].filter((face) => face >= hitsOn);
      const [hits] = table.tally(soldiers, 6, [hitting], "Fire");
      table.note("R-1", () => \`Each \${hitsOn} or more hits: \${hits} in all.\`);
      return { hits };
    },
  });

  // A fight has a state, and takes steps until it has an outcome.
  const skirmish = defineFight({
    summary: "Two squads take turns to fire or to aim, until one has nobody left.",
    input: z.object({ soldiers: z.number().int().min(1).max(8).default(4) }),
    sides: () => ["red", "blue"],
    questions: { order: { summary: "Fire now, or aim for three times the dice next turn?", options: ["fire", "aim"] } },
    headline: ["winner"],
    start: (table, { soldiers }) => ({
      turn: "red",
      red: { soldiers, aiming: false },
      blue: { soldiers, aiming: false },
    }),
    step(table, state) {
      // A rule never changes the state that it is given. It changes a draft, and returns that.
      const next = table.draft(state);
      const [squad, enemy] = state.turn === "red" ? [next.red, next.blue] : [next.blue, next.red];
      if (!squad.aiming && table.choose(state.turn, "order", ["fire", "aim"]) === "aim") {
        squad.aiming = true;
      } else {
        const { hits } = table.call(volley, { soldiers: squad.soldiers * (squad.aiming ? 3 : 1) });
        enemy.soldiers = Math.max(0, enemy.soldiers - hits);
        squad.aiming = false;
      }
      next.turn = state.turn === "red" ? "blue" : "red";
      return next;
    },
    outcome({ red, blue }) {
      if (red.soldiers > 0 && blue.soldiers > 0) return undefined;
      return { winner: red.soldiers > 0 ? "red" : "blue", survivors: red.soldiers + blue.soldiers };
    },
  });

  return defineGame({ id: "${id}", title: ${JSON.stringify(title)}, house, procedures: { volley, skirmish } });
};
`;

const testFile = (id: string): string => `import assert from "node:assert/strict";
import { test } from "node:test";
import * as sandtable from "sandtable";
import makeGame from "./${id}.js";

const { odds, roll } = sandtable;
const { volley, skirmish } = makeGame(sandtable).procedures;

test("each 5 or 6 hits", () => {
  const { outcome } = roll(volley, { soldiers: 3 }, { dice: [6, 2, 5] });
  assert.equal(outcome.hits, 2);
});

test("three soldiers all miss 8 times in 27", () => {
  const { outcomes } = odds(volley, { soldiers: 3 }, { exact: true });
  assert.equal(outcomes.find(({ outcome }) => outcome.hits === 0)?.fraction, "8/27");
});

test("a soldier who has aimed fires three dice", () => {
  const options = { choose: { "red.order": "aim" }, dice: [1, 2, 3, 6] };
  assert.deepEqual(roll(skirmish, { soldiers: 1 }, options).outcome, { winner: "red", survivors: 1 });
});
`;

/** By name. `library` is the folder of the copy of Sandtable that the test is to use. */
export function starterFiles(id: string, title: string, library: string): Record<string, string> {
  const manifest = {
    name: id,
    private: true,
    type: "module",
    scripts: { test: "node --test" },
    devDependencies: { sandtable: `file:${library}` },
  };
  return {
    [`${id}.js`]: gameFile(id, title),
    [`${id}.test.js`]: testFile(id),
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    ".gitignore": "node_modules/\n",
  };
}
