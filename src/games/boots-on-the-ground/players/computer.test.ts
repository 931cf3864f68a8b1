import { expect, test } from "vitest";
import {
  box,
  events,
  example,
  play,
  procedures,
  scenario,
  strip,
} from "../../../../tests/support/boots-on-the-ground.js";
import { Run } from "../../../engine/run/run.js";
import { SeededTable } from "../../../engine/simulate/seeded-table.js";
import { roll, simulate } from "../../../index.js";

const fought = (setting, choose = {}) => roll(procedures.battle, scenario(setting), { seed: 1, choose });
const firstOrder = (setting, step) =>
  events(fought(setting), "order").find((order) => order.who === "A" && order.step === step);
const exit = { edge: "east", points: 10 };

test("a tank within reach of its exit leaves, though a gun overlooks the edge", () => {
  const setting = { a: { vehicle: "sherman", at: [68, 24] }, d: { vehicle: "stug", at: [50, 24] }, attacker: { exit } };
  const first = fought(setting).log.find(({ data }) => data?.kind === "left" || data?.side === "defender");
  expect(first.data).toEqual({ kind: "left", who: "A" });
});

test("a tank making for its exit halts in dead ground if the enemy has a gun", () => {
  const terrain = [{ kind: "building", outline: box(32, 14, 34, 21) }];
  const haltAgainst = (weapon) => {
    const setting = { terrain, a: { vehicle: "sherman" }, d: { weapon, at: [50, 24] }, attacker: { exit } };
    return firstOrder(setting, "move").at[1];
  };
  expect(haltAgainst("smg")).toBe(24);
  expect(haltAgainst("75mm")).toBeLessThan(20);
});

test("a tank keeps out of sight of ruins only while the enemy may have a gun hidden", () => {
  const gapAgainst = (d, orderOfBattleKnown = true) => {
    const terrain = [{ kind: "ruins", outline: box(44, 27, 50, 33) }];
    const setting = {
      turns: 20,
      orderOfBattleKnown,
      terrain,
      a: { vehicle: "sherman" },
      d: { ...d, hidden: true, at: [70, 2] },
      attacker: { exit },
    };
    const [x, y] = firstOrder(setting, "move").at;
    return Math.hypot(x - 44, y - 27);
  };
  expect(gapAgainst({ weapon: "smg" })).toBeLessThan(18);
  expect(gapAgainst({ vehicle: "stug" })).toBeGreaterThan(22);
  expect(gapAgainst({ weapon: "smg" }, false)).toBe(gapAgainst({ vehicle: "stug" }));
});

test("a tank goes after an enemy who hides from it with an exit to make", () => {
  const terrain = [{ kind: "building", outline: box(20, 18, 24, 30) }];
  const setting = { terrain, a: { vehicle: "jeep" }, d: { vehicle: "sherman", at: [40, 24] }, attacker: { exit } };
  const battle = fought(setting, { "move@A": "hold", "reactive-move@A": "hold" });
  expect(events(battle, "fire")).toContainEqual(expect.objectContaining({ who: "D", target: "A" }));
});

test("a vehicle waits for a team with far to go, which rides most of the way", () => {
  const a = [{ vehicle: "halftrack" }, { size: 3, at: [9, 26] }];
  const setting = {
    ground: "open",
    objectives: [{ at: [62, 24] }],
    a,
    d: { weapon: "none", hidden: true, at: [70, 2] },
  };
  const battle = fought(setting);
  expect(events(battle, "order").find(({ step }) => step === "move")).toMatchObject({ who: "A2", verb: "board" });
  expect(events(battle, "dismounted")).toMatchObject([{ who: "A2", men: 3 }]);
  expect(battle.outcome.objectives).toMatchObject([{ holder: "attacker" }]);
});

test("a second team leaves a secured objective for the next", () => {
  const objectives = [{ at: [12, 24] }, { at: [30, 24] }];
  const setting = {
    ground: "open",
    objectives,
    a: [{}, { at: [8, 22] }],
    d: { weapon: "none", hidden: true, at: [70, 2] },
  };
  expect(fought(setting).outcome.objectives.map(({ holder }) => holder)).toEqual(["attacker", "attacker"]);
});

test("an attacker's mortar blinds a machine gun in a trench, and shells riflemen", () => {
  const order = (weapon) =>
    firstOrder(
      { terrain: [strip("trench", 28, 32)], a: { weapon: "light-mortar" }, d: { weapon, at: [30, 24] } },
      "guns",
    ).verb;
  expect([order("mmg"), order("bolt-action")]).toEqual(["smoke", "fire"]);
});

test.each([
  ["dug in", { entrenched: true }],
  ["hidden", { hidden: true }],
  ["serving a gun", { special: "mmg" }],
])("a defender who is %s keeps his post until time is short, and then makes for a disputed objective", (_, post) => {
  const setting = {
    ground: "open",
    objectives: [{ at: [30, 24] }],
    a: { weapon: "none", size: 5, at: [29, 24] },
    d: { size: 5, ...post, at: [39, 24] },
  };
  const hasMoved = (turn) => {
    const { state } = play("suppress", setting, { steps: 0, state: { turn, active: "defender" } });
    const table = new SeededTable(new Run(procedures.battle, scenario(setting)), "post");
    let now = state;
    while (now.phase !== "reactive-move" && now.active === "defender") now = table.advance(now);
    return now.units[1].moved;
  };
  expect([hasMoved(2), hasMoved(8)]).toEqual([false, true]);
});

test("at the end it fires on the enemy who is on the objective, and not on a nearer one", () => {
  const target = (turns) => {
    const d = [{ at: [10, 34] }, { at: [24, 24] }].map((each) => ({ ...each, size: 5, weapon: "none" }));
    const setting = { turns, objectives: [{ at: [24, 24] }], a: { size: 5 }, d };
    const kept = { "move@A": "hold", "suppress@A": "hold", "reactive-move@D": "hold", "reactive-move@D2": "hold" };
    return events(fought(setting, kept), "order").find(({ step }) => step === "active-fire").target;
  };
  expect([target(4), target(1)]).toEqual(["D", "D2"]);
});

test("a simulation, which lists no moves, fights the same battles as one that does", () => {
  const [unlisted, listed] = [undefined, () => undefined].map((policy) => {
    const options = { runs: 1, seed: 1, of: ["points", "survivors"], policy };
    return simulate(procedures.battle, { ...example("normandy-bridge"), turns: 3 }, options).outcomes;
  });
  expect(unlisted).toEqual(listed);
});
