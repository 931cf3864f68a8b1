import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { folderWith, resultOf, sandtable } from "../../tests/support/command.js";
import { fightOf } from "../../tests/support/toy-games.js";
import { reviewInWords } from "../formats/wording/review.js";
import { defineGame, review, startSession } from "../index.js";

const procedureOf = (definition) =>
  defineGame({ id: "toy", title: "Toy", procedures: { game: fightOf(definition) } }).procedures.game;

/** Gives answers and the players' own dice in turn; a list is dice. */
function played(procedure, moves, options = {}) {
  const session = startSession(procedure, {}, { ownDice: true, ...options });
  for (const move of moves) {
    if (Array.isArray(move)) session.enterDice(move);
    else session.answer(move);
  }
  return session;
}

const valuesOf = ({ start, own, others, referee, dice, result }) =>
  [start, own, others, referee, dice, result].map((part) => part && Number(part.value.toFixed(9)) + 0);

/** Red picks a spear (+2) or a sword (+4), blue a shield (−1) or none, and red wins on a d10 of at most 3 + that. */
const DUEL = {
  sides: () => ["red", "blue"],
  start: () => ({ need: 3, stage: 0, hit: false }),
  step(table, { need, stage }) {
    if (stage === 2) return { need, stage: 3, hit: table.die(10) <= need };
    const weapon = { prompt: () => "Which weapon?", label: (option) => `The ${option}` };
    const change =
      stage === 0
        ? { spear: 2, sword: 4 }[table.choose("red", "weapon", ["spear", "sword"], weapon)]
        : { shield: -1, none: 0 }[table.choose("blue", "guard", ["shield", "none"])];
    return { need: need + change, stage: stage + 1, hit: false };
  },
  outcome: ({ stage, hit }) => (stage === 3 ? { winner: hit ? "red" : "blue" } : undefined),
};
const duel = procedureOf(DUEL);

describe("an exact review", () => {
  test("splits a result into the start, each side's decisions and the dice", () => {
    const result = review(duel, played(duel, ["spear", "none", [5]]).save());
    expect(valuesOf(result)).toEqual([0.6, -0.2, 0.1, 0, 0.5, 1]);
    expect(result).toMatchObject({ method: "exact", side: "red", goal: "winner=red", isOver: true, decisions: 1 });
    expect(result.costliest).toEqual([
      {
        ...{ number: 1, question: "weapon", prompt: "Which weapon?", chosen: "spear", better: "sword" },
        labels: { chosen: "The spear", better: "The sword" },
        cost: { value: expect.closeTo(0.2) },
      },
    ]);
  });

  test("is for any side, and any goal", () => {
    const save = played(duel, ["spear", "none", [5]]).save();
    expect(valuesOf(review(duel, save, { side: "blue" }))).toEqual([0.4, -0.1, 0.2, 0, -0.5, 0]);
    const toLose = review(duel, save, { goal: ({ winner }) => winner === "blue" });
    expect([valuesOf(toLose), toLose.costliest]).toEqual([[0.5, 0, 0, 0, -0.5, 0], []]);
  });

  test("leaves out what was undone, and blames nobody for a correction", () => {
    const session = played(duel, ["spear"]);
    session.undo();
    session.answer("sword");
    session.correct("need", 4);
    session.answer("shield");
    session.enterDice([9]);
    const result = review(duel, session.save());
    expect([valuesOf(result), result.costliest]).toEqual([[0.6, 0, 0, -0.3, -0.3, 0], []]);
  });

  test("of a game that is not over ends with what can now be expected", () => {
    expect(valuesOf(review(duel, played(duel, ["spear"]).save()))).toEqual([0.6, -0.2, 0, 0, 0, 0.4]);
    expect(() => review(duel, played(duel, []).save())).toThrow("There is no decision to review yet.");
  });

  test("judges by best play, whatever policy the other side had", () => {
    const save = played(duel, ["sword", [1]], { players: ["red"], choose: { guard: "none" }, policy: "random" }).save();
    expect(valuesOf(review(duel, save))).toEqual([0.6, 0, 0.1, 0, 0.3, 1]);
  });
});

describe.each([
  ["solved", true],
  ["estimated", false],
])("a secret pick, %s", (_, enumerable) => {
  const pennies = procedureOf({
    enumerable,
    sides: () => ["red", "blue"],
    start: () => ({}),
    step(table) {
      const [guess, coin] = table.together([
        { side: "red", id: "guess", options: ["heads", "tails", "edge"] },
        { side: "blue", id: "coin", options: ["heads", "tails"] },
      ]);
      return { winner: guess === coin ? "red" : "blue" };
    },
    outcome: (state) => (state.winner ? state : undefined),
  });
  const costsOf = (picks) =>
    review(pennies, played(pennies, picks).save(), { effort: 500 }).costliest.map(({ cost }) => cost.value);

  test("is not blamed for a wrong guess, but is for one that could never be right", () => {
    expect(costsOf(["tails", "heads"])).toEqual([]);
    expect(costsOf(["edge", "heads"])).toEqual([expect.closeTo(0.5)]);
  });
});

describe("an estimate", () => {
  const unsolvable = procedureOf({ ...DUEL, enumerable: false });

  test("covers the true worth of each decision against the usual player, and adds up", () => {
    const result = review(unsolvable, played(unsolvable, ["sword", "none", [9]]).save());
    expect(result).toMatchObject({ method: "estimated", costliest: [] });
    for (const [part, truth] of Object.entries({ start: 0.4, own: 0.2, others: 0.1, dice: -0.7 })) {
      expect(result[part].low, part).toBeLessThan(truth);
      expect(result[part].high, part).toBeGreaterThan(truth);
      expect(result[part].high - result[part].low, part).toBeLessThan(0.12);
    }
    expect(
      valuesOf(result)
        .slice(0, -1)
        .reduce((a, b) => a + b),
    ).toBeCloseTo(0, 6);
  });

  test("finds a real mistake, though it was the usual answer", () => {
    const [{ better, cost }] = review(unsolvable, played(unsolvable, ["spear", "shield", [9]]).save()).costliest;
    expect([better, cost.low < 0.2, cost.high > 0.2]).toEqual(["sword", true, true]);
  });

  test("never blames noise, where every option is as good as any other", () => {
    const colours = ["a", "b", "c", "d", "e", "f"];
    const lottery = procedureOf({
      enumerable: false,
      sides: () => ["red"],
      goal: () => "max:score",
      start: () => ({ round: 0, score: 0 }),
      step(table, { round, score }) {
        const colour = table.choose("red", "colour", colours);
        return { round: round + 1, score: score + Number(colours[table.die(6) - 1] === colour) };
      },
      outcome: ({ round, score }) => (round === 12 ? { score } : undefined),
    });
    for (const seed of ["a", "b", "c", "d"]) {
      const save = startSession(lottery, {}, { seed, players: [], policy: "random" }).save();
      expect(review(lottery, save, { effort: 300 })).toMatchObject({ costliest: [], examined: 12 });
    }
  });

  test("does bounded work on a long game, and says how much it examined", () => {
    let steps = 0;
    const march = procedureOf({
      enumerable: false,
      sides: () => ["red"],
      goal: () => "max:miles",
      start: () => ({ day: 0, miles: 0 }),
      step(table, { day, miles }) {
        steps++;
        return { day: day + 1, miles: miles + table.choose("red", "pace", [1, 2]) + table.die(6) };
      },
      outcome: ({ day, miles }) => (day === 400 ? { miles } : undefined),
    });
    const save = startSession(march, {}, { seed: "a", players: [], policy: "random" }).save();
    const { examined, decisions, course } = review(march, save, { effort: 20 });
    expect([decisions, examined < 40, course.length < 30, steps < 100_000]).toEqual([400, true, true, true]);
  });
});

test("the one blunder of a long game is found, though few decisions can be examined", () => {
  const haul = procedureOf({
    enumerable: false,
    sides: () => ["red"],
    goal: () => "max:gold",
    start: () => ({ day: 0, gold: 0 }),
    step(table, { day, gold }) {
      const isLost = table.choose("red", "road", ["high", "low"]) === "low" && day === 77;
      return { day: day + 1, gold: gold + table.die(6) - (isLost ? 50 : 0) };
    },
    outcome: ({ day, gold }) => (day === 200 ? { gold } : undefined),
    evaluate: ({ day, gold }) => gold + 3.5 * (200 - day),
    isFarEnough: (_now, _from, steps) => steps >= 100,
  });
  const save = startSession(haul, {}, { seed: "a", players: [], choose: { road: "low" } }).save();
  const { examined, costliest } = review(haul, save, { effort: 10 });
  expect(examined).toBeLessThan(20);
  expect(costliest).toMatchObject([{ number: 78, better: "high", cost: { value: expect.closeTo(50) } }]);
});

describe("where a side cannot see everything", () => {
  const DOORS = ["left", "right"];
  const doors = procedureOf({
    sides: () => ["seeker", "hider"],
    start: (table) => ({ behind: table.secretly("hider", () => table.choose("hider", "hide", DOORS)), tries: [] }),
    step: (table, state) => ({ ...state, tries: [...state.tries, table.choose("seeker", "door", [...DOORS, "wall"])] }),
    outcome: ({ behind, tries }) =>
      tries.length === 2 ? { winner: tries[0] === behind ? "seeker" : "hider" } : undefined,
    view: ({ behind, tries }, side) => ({ tries, ...(side !== "seeker" && { behind }) }),
    assume: (state, side, _setup, random) =>
      side === "seeker" ? { ...state, behind: DOORS[random?.below(2) ?? 0] } : state,
  });
  const reviewOf = (moves) => review(doors, played(doors, moves).save(), { side: "seeker", effort: 1_000 });

  test("it is judged by what it could see", () => {
    expect(reviewOf(["right", "left", "left"]).costliest).toEqual([]);
    expect(reviewOf(["right", "wall", "left"]).costliest).toMatchObject([{ chosen: "wall", number: 1 }]);
  });

  test("a review of an unfinished game is the same whatever the secret is", () => {
    const result = reviewOf(["left", "right"]);
    expect(result).toEqual(reviewOf(["right", "right"]));
    expect([result.others, result.referee]).toEqual([null, null]);
    expect(() => review(doors, played(doors, ["left", "right"]).save())).toThrow("Name your side: seeker or hider.");
  });
});

describe("in words", () => {
  const wordsOf = (procedure, moves, options = {}) =>
    reviewInWords(review(procedure, played(procedure, moves).save(), options), {});

  test("it says how the side played, and how its luck ran", () => {
    expect(wordsOf(duel, ["spear", "none", [5]]).summary).toBe("Red fell short of best play, and had good luck.");
    expect(wordsOf(duel, ["sword", "shield", [9]]).summary).toBe("Red played perfectly, and had bad luck.");
    const unsolvable = procedureOf({ ...DUEL, enumerable: false });
    expect(wordsOf(unsolvable, ["sword", "shield", [9]]).summary).toBe(
      "Red played better than the usual computer, and had bad luck.",
    );
  });

  test("less is better where the goal is a least", () => {
    const hits = procedureOf({ ...DUEL, outcome: ({ stage, hit }) => (stage === 3 ? { hits: +hit } : undefined) });
    expect(wordsOf(hits, ["sword", "none", [1]], { goal: "min:hits" }).summary).toBe(
      "Red fell short of best play, and had bad luck.",
    );
  });

  test("it does not clear the decisions that it did not examine", () => {
    const result = review(duel, played(duel, ["sword", "shield", [9]]).save());
    expect(reviewInWords({ ...result, method: "estimated", decisions: 47, examined: 19 }, {}).noneCostly).toBe(
      "No clear mistake was found in the 19 decisions examined, of 47.",
    );
  });
});

describe("the command", () => {
  test("is offered at the end of play, and gives text and JSON", async () => {
    const file = folderWith()("melee.json");
    const line = `play firefight-tactical/melee-fight --example gun-nest --seed table --policy defender=best --save ${file}`;
    const { stdout } = await sandtable(line, { stdin: "\n".repeat(20) });
    expect(stdout.replaceAll("\n", " ")).toContain(`sandtable review ${file}`);
    expect((await sandtable(`review ${file}`)).stdout).toMatch(/At the start +\d.*%\nOwn decisions[^]*\nExact\./);
    expect(await resultOf(`review ${file} --side defender`)).toMatchObject({ own: { value: 0 }, costliest: [] });
  });

  test.each(["top-secret-gunfight-1-corrected", "danger-close-engagement-1-finished"])("reviews %s", async (name) => {
    const file = `tests/fixtures/saves/${name}.json`;
    const { events, outcome } = JSON.parse(readFileSync(file, "utf8"));
    const { side } = events.find(({ kind }) => kind === "answer");
    const result = await resultOf(`review ${file} --effort 20 --side '${side}'`);
    expect(result).toMatchObject({ side, method: "estimated", isOver: outcome !== null });
    expect(result.decisions).toBeGreaterThan(0);
  });
});
