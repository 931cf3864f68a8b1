import { describe, expect, test } from "vitest";
import { checkOf, pigGame } from "../../../tests/support/toy-games.js";
import { best, defineCheck, odds, roll, simulate, startSession, z } from "../../index.js";
import { Run } from "../run/run.js";
import { goalOf, winOf } from "./side-goal.js";

/** Blue is listed second and asked first. Each adds to the score. */
const tug = defineCheck({
  input: z.object({}),
  sides: () => ["red", "blue"],
  results: { winner: { blue: "Blue wins", red: "Red wins" } },
  goals: (side) => ({
    win: { title: "Win at any cost", goal: `winner=${side}` },
    high: { title: "Score highly", goal: "max:2*score" },
  }),
  resolve(table) {
    const score = table.choose("blue", "pull", [1, 0, 2]) + table.choose("red", "pull", [10, 0, 20]) + table.die(2);
    return { score, winner: score > 22 ? "red" : "blue" };
  },
});
const meanOf = (options, procedure = tug) =>
  odds(procedure, {}, { of: ["score"], ...options }).outcomes.reduce(
    (sum, row) => sum + row.probability * row.outcome.score,
    0,
  );
const refusal = (path, pattern) => expect.objectContaining({ path, message: expect.stringMatching(pattern) });

describe("a goal", () => {
  test.each([
    ["of the first side asked", { policy: "best" }, 2 + 0],
    ["of the side that is named", { policy: "best", side: "red" }, 0 + 20],
    ["of the only strong side", { policy: { red: "best" } }, 1 + 20],
    ["of the only strong side, where the rest have a policy", { policy: { "*": "best", blue: "default" } }, 1 + 20],
    ["opposed by a strong side", { policy: { red: "best" }, side: "blue" }, 1 + 0],
    [
      "of the first side that a preference does not answer for",
      { policy: "best", choose: { "blue.pull": [0] } },
      0 + 20,
    ],
  ])("is that %s", (_name, options, pulls) => expect(meanOf({ goal: "max:score", ...options })).toBe(pulls + 1.5));

  test("goes to the same side as in best, where the dice say who is asked first", () => {
    const initiative = checkOf((table) => {
      const [first, second] = table.die(6) === 1 ? ["slow", "quick"] : ["quick", "slow"];
      const pulls = { [first]: table.choose(first, "pull", [0, 1]), [second]: table.choose(second, "pull", [0, 1]) };
      return { score: 10 * pulls.slow + pulls.quick };
    });
    const goal = "max:score";
    expect(meanOf({ policy: "best", goal }, initiative)).toBeCloseTo(best(initiative, {}, { goal }).value);
  });

  test("can be asked for by its name or its title, or be a function", () => {
    for (const goal of ["high", "Score Highly", ({ score }) => score])
      expect(meanOf({ policy: { red: "best" }, goal })).toBe(22.5);
    expect(best(tug, {}, { goal: "win", side: "red" }).goal).toBe("winner=red");
    expect(best(tug, {}, { goal: "win", policy: { blue: "random" } })).toMatchObject({
      goal: "winner=red",
      side: "red",
    });
    expect(tug.goal("blue", {})).toBe("winner=blue");
  });

  test("is a side's own only if it is its usual one, and not opposed", () => {
    const run = new Run(tug, {});
    const givens = [{}, { goal: "win", side: "red" }, { goal: "high", side: "red" }, { side: "blue" }];
    expect(givens.map((given) => goalOf(run, "red", given))).toMatchObject([
      { isOwn: true, wants: 1 },
      { isOwn: true, wants: 1 },
      { isOwn: false, wants: 1 },
      { isOwn: false, wants: -1 },
    ]);
  });

  test("that a game was started with is that of its side's hints", () => {
    const hintOf = (options) => startSession(tug, {}, { players: ["blue"], goal: "high", ...options }).hint().goal;
    expect([hintOf({}), hintOf({ side: "blue" }), hintOf({ side: "red" })]).toEqual([
      "max:2*score",
      "max:2*score",
      "winner=blue",
    ]);
  });
});

test("a result says what was given, and what each strong side played for", () => {
  const options = { policy: { red: "search", blue: "best" }, goal: "high", effort: 2, seed: 1 };
  expect(roll(tug, {}, options)).toMatchObject({
    goal: "high",
    effort: 2,
    strongPlay: [
      { side: "red", policy: "search", goal: "max:2*score", against: "blue", effort: 2 },
      { side: "blue", policy: "best", goal: "max:2*score" },
    ],
    warnings: [],
  });
  expect(Object.keys(odds(tug, {})).filter((key) => /^(goal|side|effort|strongPlay)$/.test(key))).toEqual([]);
});

test.each([
  [{ goal: "high", side: "red" }, [/goal high played no part/, /side red played no part/]],
  [{ policy: "best", effort: 5 }, [/effort 5 played no part/]],
  [{ policy: "best", goal: "winner=red" }, [/played for by blue, though it is that of red.*--side red/]],
])("%j is warned of", (options, patterns) => {
  expect(odds(tug, {}, options).warnings).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});

test.each([
  [{ effort: 0 }, "effort", /whole number of at least 1/],
  [{ effort: 1.5 }, "effort", /whole number/],
  [{ side: "rod" }, "side", /Did you mean "red"/],
  [{ goal: "hihg" }, "goal", /Unknown goal "hihg". Did you mean "high"/],
  [{ goal: "max:scor" }, "goal", /Did you mean "score"/],
  [{ goal: "winner=rod" }, "goal", /none of its results. Did you mean "red"/],
  [{ goal: "max:winner" }, "goal", /no number/],
])("%j is refused before any decision is made", (options, path, pattern) => {
  const policy = { red: "search", blue: () => expect.unreachable() };
  expect(() => simulate(tug, {}, { policy, ...options })).toThrow(refusal(path, pattern));
});

describe("a game that states no goal", () => {
  test("is played to win, where its winner is a side", () => {
    const { strongPlay } = odds({ ...pigGame, goal: undefined }, { goal: 4 }, { policy: "best" });
    expect(strongPlay.map(({ goal }) => goal)).toEqual(["winner=first", "winner=second"]);
  });

  test("otherwise asks for one, unless there is nothing to decide", () => {
    const aimless = checkOf((table) => ({ score: table.choose("me", "pull", [0, 1]) }));
    expect(() => odds(aimless, {}, { policy: "best" })).toThrow(refusal("goal", /does not say what me plays for/));
    expect(
      odds(
        checkOf((table) => table.die(2)),
        {},
        { policy: "best" },
      ).warnings,
    ).toHaveLength(1);
  });
});

test("a win is told apart from a weighted goal", () => {
  const won = (more) => winOf(new Run({ ...tug, ...more }, {}), "red")?.text;
  const goal = () => "max:score";
  expect([won({}), won({ goal }), won({ goal, victory: () => "score>3" })]).toEqual([
    "winner=red",
    "winner=red",
    "score>3",
  ]);
  expect(won({ goal, results: undefined, fields: { score: "" } })).toBeUndefined();
});
