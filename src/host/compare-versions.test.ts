import { expect, test } from "vitest";
import { makeCatalog } from "../games/catalog.js";
import { compare, defineCheck, defineFight, defineGame, z } from "../index.js";
import { compareVersions } from "./compare-versions.js";
import { localHost } from "./local-host.js";

const input = z.object({ dice: z.int().default(4) });
const hitsOn = (faces, more = {}) =>
  defineCheck({ input, resolve: (table, { dice }) => ({ hits: table.tally(dice, 6, [faces])[0] }), ...more });

/** Each version has a host of its own, and all that passes between them is JSON. */
function compared(a, b, settings = {}) {
  const hostOf = (attack) => localHost(makeCatalog([defineGame({ id: "my", title: "My", procedures: { attack } })]));
  const hosts = { A: hostOf(a), B: hostOf(b) };
  const asJson = (value) => JSON.parse(JSON.stringify(value));
  const run = async (job) =>
    asJson(await (hosts[job.procedure] ?? localHost(makeCatalog())).run(asJson({ ...job, procedure: "my/attack" })));
  const [first, second] = ["A", "B"].map((name) => ({ name, procedure: name, input: {}, house: {} }));
  const usual = { choose: {}, of: [], estimate: false, runs: 1_500, seed: "pairs" };
  return compareVersions({ run }, { a: first, b: second, ...usual, ...settings }).then(({ result }) => result);
}

test("two versions that are in reach are compared exactly", async () => {
  const { method, outcomes, means, warnings } = await compared(hitsOn([5, 6]), hitsOn([4, 5, 6]));
  expect([method, warnings]).toEqual(["exact", []]);
  expect(outcomes[0].difference).toBeCloseTo((1 / 2) ** 4 - (2 / 3) ** 4, 12);
  expect(means[0].difference).toBeCloseTo(2 - 4 / 3, 12);
});

test("estimates are paired run by run, as they are in a comparison within one game", async () => {
  const both = defineCheck({
    input: z.object({ faces: z.array(z.int()).default([5, 6]) }),
    resolve: (table, { faces }) => ({ hits: table.tally(4, 6, [faces])[0] }),
  });
  const within = compare(both, {}, { against: { faces: [4, 5, 6] }, estimate: true, runs: 1_500, seed: "pairs" });
  const across = await compared(hitsOn([5, 6]), hitsOn([4, 5, 6]), { estimate: true });
  expect(across).toMatchObject({ method: "estimated", runs: 1_500, outcomes: within.outcomes, means: within.means });
  expect(across.means[0].low).toBeGreaterThan(0.5);
});

test.each(["A", "B"])("if %s is out of reach, both are estimated", async (large) => {
  const [a, b] = ["A", "B"].map((name) => hitsOn([5, 6], { enumerable: name !== large }));
  const result = await compared(a, b);
  expect([result.a.method, result.b.method]).toEqual(["estimated", "estimated"]);
  expect(result.outcomes.map(({ difference }) => difference)).toEqual([0, 0, 0, 0, 0]);
  expect(result.outcomes[0].high).toBeGreaterThan(0);
});

test("a result that only one version gives is left out, and a changed default is named", async () => {
  const later = defineCheck({
    input: z.object({ dice: z.int().default(1) }),
    resolve: (table, { dice }) => ({ isCritical: table.die(2) === 2, hits: table.tally(dice, 6, [[5, 6]])[0] }),
  });
  const { outcomes, warnings } = await compared(hitsOn([5, 6]), later);
  expect(outcomes[0]).toMatchObject({ outcome: { hits: 0 }, b: expect.closeTo(2 / 3, 12) });
  expect(warnings).toEqual([
    "Only one version shows isCritical, which is left out.",
    "Each version uses its own defaults: dice is 4 in A and 1 in B.",
  ]);
});

test("versions with no result in common, or one that never ends, are refused by name", async () => {
  const other = defineCheck({ input, resolve: (table) => ({ total: table.die(6) }) });
  await expect(compared(hitsOn([6]), other)).rejects.toThrow("A gives hits, but B gives total.");
  const endless = defineFight({ input, start: () => 0, step: (table) => table.abandon("Too deep."), outcome() {} });
  await expect(compared(hitsOn([6]), endless, { estimate: true })).rejects.toThrow("With B: No run has ended.");
});
