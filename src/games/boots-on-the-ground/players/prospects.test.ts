import { expect, test } from "vitest";
import { procedures, scenario, viewAt } from "../../../../tests/support/boots-on-the-ground.js";
import { Run } from "../../../engine/run/run.js";

const { battle } = procedures;
const held = { objectives: [{ at: [30, 24] }], a: { size: 5 }, d: { size: 5, at: [70, 4] } };

function chance(setting, changes = {}, side = "attacker", phase = "move") {
  return battle.evaluate(viewAt(phase, setting, side, changes), side, new Run(battle, scenario(setting)).setup);
}

test("the two sides' chances add up to one", () => {
  expect(chance(held) + chance(held, {}, "defender")).toBeCloseTo(1);
});

test("standing alone on the objective in the last turn nearly wins, and being too far from it does not", () => {
  const last = { state: { turn: 8, active: "defender" } };
  expect(chance({ ...held, a: { size: 5, at: [30, 24] } }, last)).toBeGreaterThan(0.85);
  expect(chance(held, last)).toBeCloseTo(0.5, 1);
});

test("counters and wounds lower a side's chance", () => {
  const [fresh, shaken, out] = [{}, { counters: 1 }, { wound: "out" }].map((A) => chance(held, { men: { A } }));
  expect(shaken).toBeLessThan(fresh);
  expect(out).toBeLessThan(shaken);
});

test("a tank's chance rises as it nears its exit", () => {
  const from = (x) =>
    chance({
      turns: 3,
      a: { vehicle: "sherman", at: [x, 4] },
      d: { vehicle: "stug" },
      attacker: { exit: { edge: "east" } },
    });
  expect(from(60)).toBeGreaterThan(from(10) + 0.2);
});

test("a look ahead is cut only as a turn begins, after the enemy's reply, and later with more effort", () => {
  const from = { turn: 2, active: "attacker", phase: "move", units: Array(30) };
  const cuts = (turn, active, affordable) => battle.isFarEnough({ ...from, turn, active }, from, 1, affordable);
  expect([cuts(2, "defender", 1), cuts(3, "attacker", 1), cuts(3, "attacker", 1000)]).toEqual([false, true, false]);
});
