import { describe, expect, test } from "vitest";
import { checkOf, hideAndSeek, riskGame } from "../../../tests/support/toy-games.js";
import { defineCheck, roll, simulate, z } from "../../index.js";

const { clash } = riskGame;
const oneOnOne = { attackers: 1, defenders: 1 };

describe("a player's own dice", () => {
  test("are used in order, and leave no seed", () => {
    expect(roll(clash, oneOnOne, { dice: [5, 2] })).toMatchObject({
      seed: null,
      dice: [5, 2],
      outcome: { defenderLosses: 1 },
    });
  });

  test.each([
    [[5], "Too few dice: after the 1 given, a d6 (Defence) is still to roll"],
    [[5, 2, 3], "Too many dice: 3 given, and only 2 rolled"],
    [[5, 7], "Die 2 is 7, but it is a d6 (Defence): give 1 to 6"],
    [[2.5, 1], "Die 1 is 2.5"],
  ])("%j are refused", (dice, message) => {
    expect(() => roll(clash, oneOnOne, { dice })).toThrow(message);
  });

  test("run from 0 to 99 on a die read from zero", () => {
    const percentile = checkOf((table) => ({ roll: table.dieFromZero(100) }));
    expect(roll(percentile, {}, { dice: [0] })).toMatchObject({
      outcome: { roll: 0 },
      log: [{ text: "Rolled d100: 00" }],
    });
    expect(() => roll(percentile, {}, { dice: [100] })).toThrow("give 0 to 99");
  });
});

test("a fresh seed is shown, and gives the same roll again", () => {
  const first = roll(riskGame.battle, { attackers: 9, defenders: 9 });
  expect(roll(riskGame.battle, { attackers: 9, defenders: 9 }, { seed: first.seed })).toEqual(first);
});

test("a roll is the first run of a simulation with its seed", () => {
  for (const seed of ["a", "b", "c", "d"]) {
    const [input, of] = [{ attackers: 9, defenders: 9 }, ["winner", "survivors"]];
    expect(simulate(riskGame.battle, input, { seed, of, runs: 1 }).outcomes[0].outcome).toEqual(
      roll(riskGame.battle, input, { seed }).outcome,
    );
  }
});

describe("who answers", () => {
  const orders = checkOf((table) => ({
    picks: [
      ["red", "Ann"],
      ["red", "Bo"],
      ["blue", "Cy"],
    ].map(([side, who]) => table.choose(side, "order", ["wait", "fire", "move", 3], { who, default: "fire" })),
  }));
  const picks = (options) => roll(orders, {}, options).outcome.picks;

  test("the default, failing all else", () => expect(picks({})).toEqual(["fire", "fire", "fire"]));
  test("the first preference on offer", () => expect(picks({ choose: { order: "dig,3,move" } })).toEqual([3, 3, 3]));
  test("the most specific preference", () => {
    expect(picks({ choose: { "order@Bo": 3, order: "wait", "red.order": "move" } })).toEqual(["move", 3, "wait"]);
  });
  test("a preference before a policy, and a policy before the default", () => {
    expect(picks({ choose: { "order@Ann": "wait" }, policy: { red: () => "move" } })).toEqual(["wait", "move", "fire"]);
  });
  test("a preference that is never used is a warning, where questions are not listed", () => {
    expect(roll(orders, {}, { choose: { ordr: "wait" } }).warnings).toEqual([
      expect.stringContaining("ordr=wait was never on offer"),
    ]);
  });
  test("a policy may not answer with what is not on offer", () => {
    expect(() => picks({ policy: () => "dig" })).toThrow("The options are wait, fire, move, 3.");
  });
});

test("a changed house number is applied, and named with its rule", () => {
  const result = roll(hideAndSeek, {}, { house: { guesses: 4 } });
  expect(result.outcome).toEqual({ winner: "seeker" });
  expect(result.assumptions).toEqual([
    { rule: "HS-2", standing: "reading" },
    { rule: "HS-3", standing: "house", overrides: { guesses: 4 } },
  ]);
});

test.each([
  [{ house: { gueses: 4 } }, 'Unknown house option "gueses". Did you mean "guesses"?'],
  [{ house: { guesses: 10 } }, "must be a whole number from 1 to 9, not 10"],
  [{ policy: "randon" }, 'Did you mean "random"?'],
  [{ policy: { seker: "random" } }, 'Did you mean "seeker"?'],
  [{ choose: { "hidr.room": "attic" } }, 'Did you mean "hider"?'],
  [{ limits: { state: 5 } }, 'Did you mean "states"?'],
  [{ sead: "x" }, 'Unknown option "sead". Did you mean "seed"?'],
])("%j is refused with the nearest name", (options, message) => {
  expect(() => roll(hideAndSeek, {}, options)).toThrow(message);
});

describe("bad input names the place and the cure", () => {
  const unit = z.object({ morale: z.number().int().min(1).max(12), stance: z.enum(["bold", "wary"]).default("wary") });
  const input = z.object({ side: z.union([z.number().int().min(0), unit]), units: z.array(unit).min(1).optional() });
  const check = defineCheck({ input, resolve: () => ({}) });

  test.each([
    [{}, "side is missing. Give a number, or a set of named fields."],
    [{ side: -1 }, "side must be at least 0, not -1."],
    [{ side: { morale: "high" } }, 'side.morale must be a number, not "high".'],
    [{ side: { morale: 2.5 } }, "side.morale must be a whole number, not 2.5."],
    [{ side: 1, units: [] }, "units must have at least 1 entry, not 0."],
    [{ side: 1, units: [{ morale: 3, stance: "bolt" }] }, 'units.0.stance cannot be "bolt". Did you mean "bold"?'],
    [{ side: 1, units: [{ moral: 3 }] }, 'Unknown field of units.0: "moral". Did you mean "morale"?'],
    [JSON.parse('{"side": 1, "__proto__": {"x": 1}}'), 'Unknown field "__proto__"'],
    [{ side: 1, units: new Array(1001).fill({ morale: 1 }) }, "units: more than 1,000 entries"],
  ])("case %#", (bad, message) => {
    expect(() => roll(check, bad)).toThrow(message);
  });
});

test("a standing preference may name an option that holds a comma", () => {
  const options = ["fists", "rifle", "rifle, scoped"];
  const arm = { ...checkOf((table) => ({ gun: table.choose("me", "gun", options) })), questions: { gun: { options } } };
  const { outcome, choose } = roll(arm, {}, { choose: { gun: "rifle, scoped, rifle" } });
  expect([outcome.gun, choose.gun]).toEqual(["rifle, scoped", ["rifle, scoped", "rifle"]]);
});
