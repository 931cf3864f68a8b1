import { expect, onTestFinished, test } from "vitest";
import { Budget } from "../../../engine/odds/budget.js";
import { loadGame } from "./load.js";

const ODDS = { kind: "odds", procedure: "mine/fight", input: {}, house: {}, choose: {} };

const withStep = (step) => `import { defineFight, defineGame, forbid } from "sandtable";
import { z } from "zod";
const fight = defineFight({
  input: z.object({}),
  start: () => ({ total: 0 }),
  step(table, state) {
    ${step}
  },
  outcome: ({ total }) => (total > 0 ? { total } : undefined),
});
export default defineGame({ id: "mine", procedures: { fight } });`;

function faultOf(source) {
  const game = loadGame(source, "0123456789abcdef", () => {});
  return game.host.then((host) => host.run(ODDS)).then(() => undefined, game.faultOf);
}

test.each([
  ['const a = 1;\nimport fs from "node:fs";', 2, /^"node:fs" cannot be imported.*only "sandtable" and "zod"/],
  ["const a = 1;\n\nconst a = 2;\nconst b = 3;", 3, /^SyntaxError: .*'a' has already been declared/],
  ['type A = string;\ninterface B {\n  a: A;\n}\nthrow new Error("No " + (1 as number));', 5, /^No 1$/],
  ["export default ({ defineGame }) =>\n  defineGame({ id: 'a b' });", 2, /needs an id/],
  ["/*\n\n*/\nconst a = 1;\nconst b = “hit”;\nconst c = 3;", 5, /^SyntaxError/],
  ["export const game = 1;", undefined, /must default-export a game/],
  [withStep("return state.missing.total;"), 7, /^TypeError: /],
  [withStep("return { total: Math.random() };"), 7, /called Math.random/],
  [withStep("state.total++; return state;"), 6, /changed its state in place/],
  [withStep("table.die(6);"), 6, /step of mine\/fight returned nothing/],
  [withStep('forbid("M-1", "Not so.");'), undefined, /^Not so/],
])("a fault has its line in the source (%#)", async (source, line, message) => {
  const fault = await faultOf(source);
  expect([fault.line, fault.message]).toEqual([line, expect.stringMatching(message)]);
});

test("work shows life by beginning rules or, within one long rule, by the engine's count", async () => {
  const signs = { rules: 0, work: 0 };
  Budget.onWork = () => signs.work++;
  onTestFinished(() => void (Budget.onWork = undefined));
  const sum = "{ sides: 10, pools: [{ count: 60 }], start: 0, next: (sum, face, [count]) => sum + face * count }";
  const source = withStep(`return { total: table.fold(${sum}) };`);
  await (await loadGame(source, "0123456789abcdef", () => signs.rules++).host).run({ ...ODDS, isPatient: true });
  expect(Math.min(signs.rules, signs.work)).toBeGreaterThan(0);
});
