import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameOfTrees, gameTrees } from "../../../tests/support/random-games.js";
import { checkOf, fightOf, hideAndSeek, pigGame } from "../../../tests/support/toy-games.js";
import { strategyCard } from "../../formats/grids/strategy.js";
import { best, bestStrategy, odds, startSession } from "../../index.js";

const FOR_US = { goal: "max:score", side: "us" };
const FIRST = { goal: "winner=first" };

/** Roll a die, and keep it or roll again, up to three times. */
const threeRolls = fightOf({
  start: (table) => ({ face: table.die(6), left: 2 }),
  step: (table, { face, left }) =>
    table.choose("us", "act", ["keep", "roll"]) === "keep" ? { face, left: 0 } : { face: table.die(6), left: left - 1 },
  outcome: ({ face, left }) => (left === 0 ? { score: face } : undefined),
  nameInState: ([key]) => (key === "left" ? "Rolls left" : undefined),
});

describe("a solved strategy", () => {
  test("cannot be exploited, even by a side that knows it", () => {
    fc.assert(
      fc.property(gameTrees(), (trees) => {
        const game = gameOfTrees(trees);
        const { value, policy } = bestStrategy(game, {}, FOR_US);
        expect(best(game, {}, { goal: "min:score", side: "them", policy: { us: policy } }).value).toBeCloseTo(value, 7);
        expect(best(game, {}, { ...FOR_US, policy: { them: policy } }).value).toBeCloseTo(value, 7);
      }),
      { seed: 5, numRuns: Number(process.env.PLAYOUTS ?? 40) },
    );
  });

  test("answers for any position, met or not, and within a step", () => {
    const { at, value } = bestStrategy(threeRolls, {}, FOR_US);
    expect(value).toBeCloseTo(14 / 3, 12);
    expect(at({ face: 4, left: 2 })).toMatchObject({ value: 4.25, decision: { best: "roll" } });
    expect(at({ face: 4, left: 2 }, ["roll", 4])).toMatchObject({ decision: { best: "keep", state: { left: 1 } } });
    expect(at({ face: 1, left: 3 }).value).toBeCloseTo(14 / 3, 12);
    expect(at({ face: 2, left: 0 })).toEqual({ value: 2 });
    expect(() => at({ face: 4, left: 2 }, ["rol"])).toThrow('Did you mean "roll"?');
  });

  test("lists what its side can meet, whatever the other does, and no more", () => {
    const strategy = bestStrategy(pigGame, { goal: 6 }, FIRST);
    const states = [...strategy].map(({ state }) => state);
    expect(new Set(states.map(({ player }) => player))).toEqual(new Set(["first"]));
    // It never holds short of the goal, but its rival may.
    expect(Math.max(...states.map(({ banked }) => banked))).toBe(0);
    expect(Math.max(...states.map(({ rival }) => rival))).toBe(5);
    expect([...strategy.decisions("second")][0].side).toBe("second");
  });

  test("is a table with named columns, which joins rows that have the same advice", () => {
    const table = bestStrategy(threeRolls, {}, FOR_US).table();
    expect(table.columns.map(({ name }) => name)).toEqual(["Face", "Rolls left"]);
    expect(table.rows.filter(({ best }) => best === "keep").map(({ state }) => state.join())).toEqual([
      "4,1",
      "5,1",
      "5,2",
      "6,1",
      "6,2",
    ]);
    const pig = bestStrategy(pigGame, { goal: 26 }, FIRST).table();
    const [, ...card] = strategyCard(pig);
    const covers = (cell, value) =>
      Number(cell.split(" to ")[0]) <= value && value <= Number(cell.split(" to ").at(-1));
    expect(card.length).toBeLessThan(pig.rows.length / 5);
    for (const { state, best } of pig.rows) {
      const lines = card.filter((line) => state.every((value, at) => covers(line[at], value)));
      expect(lines.map((line) => line.at(-1).toLowerCase())).toEqual([best]);
    }
  });

  test("refuses a table that is too large, with the cure", () => {
    const strategy = bestStrategy(threeRolls, {}, { ...FOR_US, limits: { outcomes: 5 } });
    expect(() => strategy.table()).toThrow("more than 5 positions. Make the game smaller");
  });
});

describe("fractions", () => {
  test("are given for the whole, through cycles, and for each option where exact is asked for", () => {
    const { fraction, decisions } = best(pigGame, { goal: 2 }, { ...FIRST, exact: true });
    expect([fraction, ...decisions[0].options.map((each) => each.fraction)]).toEqual(["6/7", "6/7", "1/7"]);
    expect(best(threeRolls, {}, { goal: "min:score" }).fraction).toBe("7/3");
  });

  test("agree with exact odds by the same strategy", () => {
    let given = 0;
    fc.assert(
      fc.property(gameTrees(), (trees) => {
        const game = gameOfTrees(trees);
        const { fraction } = best(game, {}, FOR_US);
        if (fraction === undefined) return;
        given++;
        const { outcomes } = odds(game, {}, { ...FOR_US, policy: "best", exact: true });
        const [top, bottom] = fraction.split("/").map(Number);
        const mean = outcomes.reduce((sum, { outcome, probability }) => sum + outcome.score * probability, 0);
        expect(top / bottom).toBeCloseTo(mean, 12);
      }),
      { seed: 6, numRuns: 40 },
    );
    expect(given).toBeGreaterThan(15);
  });
});

describe("the position after some dice", () => {
  test("is answered for, and named by its state", () => {
    expect(best(threeRolls, {}, { ...FOR_US, dice: [4] })).toMatchObject({
      value: 4.25,
      decisions: [{ best: "roll", after: [4], state: { face: 4, left: 2 }, position: "Face 4, Rolls left 2" }],
    });
  });

  test("is refused where the dice do not fit", () => {
    expect(() => best(threeRolls, {}, { ...FOR_US, dice: [7] })).toThrow("give 1 to 6");
    expect(() => best(threeRolls, {}, { ...FOR_US, dice: [4, 2] })).toThrow(
      "Too many dice: us must choose act after 1",
    );
  });
});

describe("best in a game in progress", () => {
  test("is exact, and knows the game's goal", () => {
    const session = startSession(threeRolls, {}, { ...FOR_US, ownDice: true });
    session.enterDice([3]);
    expect(session.best()).toMatchObject({ method: "exact", fraction: "17/4", decisions: [{ best: "roll" }] });
  });

  test("does not see another side's pick, or its secrets", () => {
    const pennies = checkOf((table) => {
      const [theirs, ours] = table.together(["them", "us"].map((side) => ({ side, id: "coin", options: [1, 2] })));
      return { score: Number(theirs === ours) };
    });
    for (const game of [pennies, hideAndSeek]) {
      const [first, second] = [0, 1].map((at) => {
        const session = startSession(game, {}, { seed: 1 });
        session.answer(session.pending.options[at]);
        return session.best({ goal: game === pennies ? "max:score" : "winner=seeker", seed: 1, runs: 20 });
      });
      expect(first).toEqual(second);
    }
  });
});
