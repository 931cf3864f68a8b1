import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkOf, fightOf, hideAndSeek, pigGame } from "../../../tests/support/toy-games.js";
import { best, defineSubstep, roll } from "../../index.js";

const valuesOf = ({ options }, part = "value") => Object.fromEntries(options.map((each) => [each.option, each[part]]));
const near = (expected, digits = 9) =>
  Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, expect.closeTo(value, digits)]));

test("Pig to 2 is worth 6/7 to the first player", () => {
  const result = best(pigGame, { goal: 2 }, { goal: "winner=first" });
  expect(result).toMatchObject({ side: "first", method: "iterated", value: expect.closeTo(6 / 7, 10) });
  expect(valuesOf(result.decisions[0])).toEqual(near({ roll: 6 / 7, hold: 1 / 7 }));
});

test("the two sides' values sum to 1, and a fixed policy can be exploited", () => {
  const valueFor = (side, options) => best(pigGame, { goal: 25 }, { goal: `winner=${side}`, side, ...options }).value;
  expect(valueFor("first") + valueFor("second")).toBeCloseTo(1, 9);
  expect(valueFor("first", { policy: { second: "random" } })).toBeGreaterThan(valueFor("first") + 0.1);
});

test("a certainty is worth exactly 1, however its chances round", () => {
  for (const sides of [6, 7, 9, 10, 100]) {
    const sure = fightOf({
      start: (table) => ({ face: table.die(sides) }),
      step: (table) => ({ winner: table.choose("me", "winner", ["me", "you"]) }),
      outcome: ({ winner }) => winner && { winner },
    });
    expect(best(sure, {}, { goal: "winner=me" }).value).toBe(1);
  }
});

test("a near-certainty is worth less than 1, however its chances round", () => {
  const anySuccess = checkOf((table) => ({
    hit: table.tally(table.choose("me", "dice", [30, 40]), 6, [[2, 3, 4, 5, 6]])[0] > 0,
  }));
  const { value, decisions } = best(anySuccess, {}, { goal: "hit=yes" });
  for (const each of [{ value }, ...decisions[0].options]) {
    expect(each.value).toBeLessThan(1);
    expect(each.value).toBeCloseTo(1, 13);
  }
});

test("a decision has the prompt that it had when it was asked", () => {
  const twice = checkOf((table) => {
    const picks = [];
    while (picks.length < 2) picks.push(table.choose("me", "n", [1, 2], { prompt: () => `Pick ${picks.length + 1}` }));
    return { sum: picks[0] + picks[1] };
  });
  expect(best(twice, {}, { goal: "max:sum" }).decisions[0].prompt).toBe("Pick 1");
});

test("exact refuses where it would otherwise estimate", () => {
  const options = { goal: "winner=first", limits: { states: 5 }, runs: 5 };
  expect(best(pigGame, { goal: 8 }, options).method).toBe("estimated");
  expect(() => best(pigGame, { goal: 8 }, { ...options, exact: true })).toThrow("more than 5 states");
});

describe("a reroll that is offered after a die", () => {
  const offer = defineSubstep((table, face) =>
    table.choose("me", "reroll", ["no", "yes"]) === "yes" ? table.die(6) : face,
  );
  const firstDie = defineSubstep((table) => table.die(6));
  const reroll = checkOf((table) => ({ face: table.call(offer, table.call(firstDie, null)) }));

  test("lists each decision that can come first, with its dice", () => {
    const { value, method, decisions } = best(reroll, {}, { goal: "max:face" });
    expect([value, method]).toEqual([expect.closeTo(4.25, 12), "exact"]);
    expect(decisions.map(({ after, best }) => [after, best])).toEqual(
      [1, 2, 3, 4, 5, 6].map((face) => [[face], face < 4 ? "yes" : "no"]),
    );
  });

  test("can be played for the lowest, and ranks options best first", () => {
    const { value, decisions } = best(reroll, {}, { goal: "min:face" });
    expect(value).toBeCloseTo(2.75, 12);
    expect(decisions[5].options).toEqual([
      { option: "yes", value: expect.closeTo(3.5, 12) },
      { option: "no", value: 6 },
    ]);
  });

  test("is settled by a standing preference", () => {
    expect(best(reroll, {}, { goal: "max:face", choose: { reroll: "no" } })).toMatchObject({
      value: expect.closeTo(3.5, 12),
      decisions: [],
    });
  });

  test("has a goal whose faults are named", () => {
    expect(() => best(reroll, {}, { goal: "face" })).toThrow("Write the goal as FIELD=VALUE");
    expect(() => best(reroll, {}, { goal: "max:fase" })).toThrow('Did you mean "face"?');
    expect(best(reroll, {}, { goal: "face=7" }).warnings[0]).toContain("No outcome had face=7");
  });
});

test("the dice in `after` lead a roll to that decision, through tallies and earlier steps", () => {
  const fight = fightOf({
    start: (table) => ({ hits: table.tally(2, 6, [[5, 6]])[0] }),
    step: (table, { hits }) => ({
      hits,
      edge: table.dieFromZero(2),
      take: table.choose("me", "take", ["hits", "edge"]),
    }),
    outcome: (state) => state.take && { score: state[state.take] },
  });
  const { decisions } = best(fight, {}, { goal: "max:score" });
  expect(decisions).toHaveLength(6);
  for (const { after, options } of decisions) {
    for (const { option, value } of options)
      expect(roll(fight, {}, { dice: after, choose: { take: option } }).outcome.score).toBe(value);
  }
});

test("any tree of dice and two sides' choices agrees with expectimax", () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 5 }, fc.integer({ min: -9, max: 9 }), tie("fork"), tie("fork"), tie("fork")),
    fork: fc.record({
      by: fc.constantFrom("die", "us", "them"),
      endsStep: fc.boolean(),
      branches: fc.array(tie("tree"), { minLength: 1, maxLength: 3 }),
    }),
  }));
  const worth = (node) => {
    if (typeof node === "number") return node;
    const values = node.branches.map(worth);
    if (node.by === "die") return values.reduce((a, b) => a + b) / values.length;
    return node.by === "us" ? Math.max(...values) : Math.min(...values);
  };
  const descend = (table, { by, branches }, onward) => {
    const node =
      branches[by === "die" ? table.die(branches.length) - 1 : table.choose(by, "branch", [...branches.keys()])];
    return typeof node === "number" || node.endsStep ? node : onward(node);
  };
  const inLine = (table, node) => descend(table, node, (next) => inLine(table, next));
  const part = defineSubstep((table, node) => descend(table, node, (next) => table.call(part, next)));
  fc.assert(
    fc.property(tree, fc.boolean(), (root, asParts) => {
      const fight = fightOf({
        start: () => ({ node: root }),
        step: (table, { node }) => ({ node: asParts ? table.call(part, node) : inLine(table, node) }),
        outcome: ({ node }) => (typeof node === "number" ? { score: node } : undefined),
      });
      expect(best(fight, {}, { goal: "max:score", side: "us" }).value).toBeCloseTo(worth(root), 10);
    }),
    { seed: 11, numRuns: 400 },
  );
});

describe("secret picks", () => {
  // Matching on heads pays 3 and on tails 1, so both sides show heads a quarter of the time.
  const coins = (table) =>
    table.together(["even", "odd"].map((side) => ({ side, id: "coin", options: ["heads", "tails"] })));
  const pennies = checkOf((table) => {
    const [even, odd] = coins(table);
    return { paid: even !== odd ? 0 : even === "heads" ? 3 : 1 };
  });

  test("are solved as a matrix game, and neither side sees the other's", () => {
    const { value, decisions } = best(pennies, {}, { goal: "max:paid" });
    expect(value).toBeCloseTo(0.75, 10);
    expect(decisions.map(({ side }) => side)).toEqual(["even", "odd"]);
    for (const decision of decisions) {
      expect(valuesOf(decision, "weight")).toEqual(near({ heads: 0.25, tails: 0.75 }));
      expect(valuesOf(decision)).toEqual(near({ heads: 0.75, tails: 0.75 }));
    }
  });

  test("do not see what a random opponent picks", () => {
    expect(best(pennies, {}, { goal: "max:paid", side: "odd", policy: { even: "random" } }).value).toBeCloseTo(1.5, 10);
  });

  test("give the same mix by rollouts", () => {
    const { method, decisions } = best(pennies, {}, { goal: "max:paid", seed: 1, runs: 20, limits: { paths: 1 } });
    expect(method).toBe("estimated");
    expect(valuesOf(decisions[0], "weight")).toEqual(near({ heads: 0.25, tails: 0.75 }));
  });

  test("are solved inside a cycle", () => {
    // Two heads win. Two tails win half the time, and otherwise play again.
    const again = fightOf({
      start: () => ({}),
      step(table) {
        const [even, odd] = coins(table);
        if (even !== odd || even === "heads") return { won: even === odd };
        return table.die(2) === 1 ? {} : { won: true };
      },
      outcome: (state) => ("won" in state ? state : undefined),
    });
    // With w = (1 + v) / 2, v = w / (1 + w), so v² + 2v - 1 = 0.
    expect(best(again, {}, { goal: "won=true" }).value).toBeCloseTo(Math.SQRT2 - 1, 9);
  });
});

test("a goal's values may be in any case or spacing, and a flag's yes or no", () => {
  const check = checkOf((table) => ({
    momentum: table.die(4) === 1 ? "losing-ground" : "contested",
    won: table.die(2) === 1,
  }));
  expect(best(check, {}, { goal: "momentum=Losing Ground" })).toMatchObject({ value: 0.25, warnings: [] });
  expect(best(check, {}, { goal: "won=yes" })).toMatchObject({ value: 0.5, warnings: [] });
});

test("waiting is never advised over the move that it only puts off", () => {
  const dither = fightOf({
    start: () => ({}),
    step: (table) => (table.choose("me", "act", ["wait", "go"]) === "wait" ? {} : { won: table.die(2) === 1 }),
    outcome: (state) => ("won" in state ? state : undefined),
  });
  expect(best(dither, {}, { goal: "won=true" })).toMatchObject({ value: 0.5, decisions: [{ best: "go" }] });
});

test("out of reach, it estimates by seeded rollouts, with intervals, and says so", () => {
  const options = { goal: "winner=first", seed: "x", runs: 2000, limits: { states: 1 } };
  const result = best(pigGame, { goal: 2 }, options);
  expect(result).toMatchObject({ method: "estimated", runs: 2000, seed: "x", decisions: [{ best: "roll" }] });
  expect(result.low).toBeLessThan(6 / 7);
  expect(result.high).toBeGreaterThan(6 / 7);
  expect(best(pigGame, { goal: 2 }, options)).toEqual(result);
});

test("solving a game with secrets warns that it looked at them", () => {
  expect(best(hideAndSeek, {}, { goal: "winner=seeker", side: "seeker" }).warnings.join()).toContain(
    "every side can see them",
  );
});

test("an estimated mean that no run has moved still has an interval that holds the truth", () => {
  const lottery = fightOf({
    enumerable: false,
    start: (table) => ({ prize: table.choose("me", "ticket", ["buy", "pass"]) === "buy" && table.die(1000) === 1 }),
    step: (_, state) => state,
    outcome: ({ prize }) => ({ prize: Number(prize) }),
  });
  const { options } = best(lottery, {}, { goal: "max:prize", seed: 2, runs: 50 }).decisions[0];
  const bought = options.find(({ option }) => option === "buy");
  expect(bought.value).toBe(0);
  expect(bought.high).toBeGreaterThan(1 / 1000);
});

test("an unknown field is blamed on the goal", () => {
  const listed = { ...checkOf(() => ({ sum: 1 })), fields: { sum: "The sum." } };
  expect(() => best(listed, {}, { goal: "max:sun" })).toThrow(expect.objectContaining({ path: "goal" }));
});

test("surveying a step's paths midway changes no value and no decision", () => {
  const wager = checkOf((table) => {
    const [high] = table.tally(3, 6, [[5, 6]]);
    const stake = table.choose("me", "stake", high > 1 ? [1, 2, 3] : [1, 2]);
    const doubled = table.die(6) > 3 && table.choose("me", "double", ["yes", "no"]) === "yes";
    return { won: (table.die(6) + high > 4 ? stake : -stake) * (doubled ? 2 : 1) };
  });
  expect(best(wager, {}, { goal: "max:won", limits: { paths: 700 } })).toEqual(best(wager, {}, { goal: "max:won" }));
});
