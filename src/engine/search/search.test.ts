import { describe, expect, test } from "vitest";
import { checkOf, fightOf, pigGame } from "../../../tests/support/toy-games.js";
import { best, compare, odds, roll, simulate, startSession, sweep, z } from "../../index.js";
import { goalOf } from "../best/side-goal.js";
import { Solver } from "../best/solver.js";
import { streamsOf } from "../run/random.js";
import { Run } from "../run/run.js";
import { programsMove } from "../step/moves.js";
import { BEFORE_THE_START } from "../step/position.js";
import { playOn } from "../step/step.js";
import { openQuestionOf } from "../step/strategy.js";
import { AlignedDice } from "./aligned-dice.js";
import { WORK_PER_EFFORT } from "./effort.js";
import { searchStrategy } from "./strategy.js";

const SEARCH = { policy: "search", effort: 10 };
const unsolvable = (procedure) => ({ ...procedure, enumerable: false });

/** Each question of a game in which `answer` plays. */
function* questionsOf(run, seed, answer = (need, _dice) => need.auto()) {
  const dice = streamsOf(String(seed), "dice")(0);
  for (let from = BEFORE_THE_START; ;) {
    const { position, next } = playOn(run, from, (need) =>
      need.kind === "dice" ? programsMove(need, dice) : undefined,
    );
    if (next.kind === "end") return;
    yield openQuestionOf(position, next);
    from = { ...position, moves: [...position.moves, programsMove({ ...next, auto: () => answer(next, dice) }, dice)] };
  }
}

function firstMove(procedure, options = {}, watcher = undefined) {
  const run = new Run(procedure, {});
  const [open] = questionsOf(run, 0);
  return searchStrategy(run, { effort: 10, ...options }, watcher)(open);
}

/** Three dice, thrown three times, for three alike. The default keeps nothing. */
const threeAlike = fightOf({
  goal: () => "won=true",
  start: (table) => ({ dice: table.pool(3, 4), left: 2 }),
  step(table, { dice, left }) {
    const subsets = dice.reduce((sets, face) => [...sets, ...sets.map((set) => set + face)], [""]);
    const kept = [...table.choose("me", "keep", [...new Set(subsets)])].map(Number);
    return { dice: [...kept, ...table.pool(3 - kept.length, 4)].sort((a, b) => b - a), left: left - 1 };
  },
  outcome: ({ dice, left }) => (left > 0 ? undefined : { won: dice[0] === dice[2] }),
});

/** The default takes the long shot. */
const wager = unsolvable({
  ...checkOf((table, { odds: sides }) => ({
    won: table.choose("me", "bet", ["long", "safe"]) === "safe" || table.die(sides) === 1,
  })),
  input: z.object({ odds: z.number().int().default(6) }),
  goal: () => "won=true",
});

describe("with solving off", () => {
  test.each([
    ["Pig", pigGame, { goal: 12, holdAt: 4 }],
    ["three alike", threeAlike, {}],
  ])("it gives up under half a point a decision in %s, where the default gives up more", (_, procedure, input) => {
    const run = new Run(procedure, input);
    const atRandom = ({ options }, dice) => options[dice.below(options.length)];
    const opens = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((seed) => [...questionsOf(run, seed, atRandom)].slice(0, 3));
    const search = searchStrategy(run, { effort: 20, solves: false });
    const lost = { search: 0, usual: 0 };
    for (const open of opens) {
      const { side } = open.question;
      const { value, decision } = new Solver(run, goalOf(run, side).goal, side).solveWithin(open.position, 1e8, open);
      const lossOf = (taken) => (value - decision.options.find(({ option }) => option === taken).value) / opens.length;
      lost.search += lossOf(search(open)[0][0]);
      lost.usual += lossOf(open.usual);
    }
    expect(lost.search).toBeLessThan(0.005);
    expect(lost.usual).toBeGreaterThan(0.02);
  });

  test("it finds a gain that needs a later answer to differ from the default too", () => {
    const vault = checkOf((table) => {
      if (table.choose("me", "door", ["front", "back"]) === "front") return { won: table.die(2) === 1 };
      return { won: table.choose("me", "key", ["iron", "brass", "gold"]) === "gold" };
    });
    expect(firstMove(unsolvable(vault), { goal: "won=true" })[0][0]).toBe("back");
  });

  test("it expects an opponent to find a winning reply, unless that opponent has a policy", () => {
    const trap = unsolvable(
      checkOf((table) => {
        if (table.choose("me", "move", ["quiet", "bold"]) === "quiet") return { won: table.die(2) === 1 };
        return { won: table.choose("you", "reply", ["blunder", "refute"]) === "blunder" };
      }),
    );
    const moveAgainst = (policy) => roll(trap, {}, { effort: 10, seed: 1, goal: "won=true", policy }).log[0].text;
    expect(moveAgainst({ me: "search" })).toMatch(/quiet/);
    expect(moveAgainst({ me: "search", you: "default" })).toMatch(/bold/);
  });

  test("it mixes at a secret pick", () => {
    const pennies = checkOf((table) => {
      const [mine, yours] = table.together(
        ["me", "you"].map((side) => ({ side, id: "coin", options: ["heads", "tails"] })),
      );
      return { paid: mine !== yours ? 0 : mine === "heads" ? 3 : 1 };
    });
    const { heads, tails } = Object.fromEntries(firstMove(unsolvable(pennies), { goal: "max:paid", effort: 1 }));
    expect(tails / heads).toBeCloseTo(3, 3);
  });
});

test("a game that is small enough is played as best plays it", () => {
  const { outcomes } = odds(threeAlike, {}, SEARCH);
  const { value } = best(threeAlike, {}, { goal: "won=true" });
  expect(outcomes.find(({ outcome }) => outcome.won).probability).toBeCloseTo(value, 12);
});

describe("every driver uses it", () => {
  const alwaysWon = ({ outcomes }) => outcomes.map(({ outcome }) => outcome);

  test("odds, simulate and roll", () => {
    expect(alwaysWon(odds({ ...wager, enumerable: true }, {}, SEARCH))).toEqual([{ won: true }]);
    expect(alwaysWon(simulate(wager, {}, { runs: 50, seed: 1, ...SEARCH }))).toEqual([{ won: true }]);
    expect(alwaysWon(simulate(wager, {}, { runs: 50, seed: 1 }))).toHaveLength(2);
    expect(roll(wager, {}, { seed: 1, ...SEARCH }).log[0].text).toBe("me chooses bet: safe");
  });

  test("sweep", () => {
    const settings = { runs: 50, seed: 1, of: ["won"] };
    expect(JSON.stringify(sweep(wager, {}, { vary: { odds: [4, 6] }, ...settings, ...SEARCH }))).not.toMatch(
      /"won":false/,
    );
    expect(JSON.stringify(sweep(wager, {}, { vary: { odds: [4, 6] }, ...settings }))).toMatch(/"won":false/);
  });

  test("compare", () => {
    const { a, b } = compare(wager, {}, { against: { odds: 4 }, runs: 50, seed: 1, ...SEARCH });
    expect([a, b].flatMap(alwaysWon)).toEqual([{ won: true }, { won: true }]);
  });

  test("a session", () => {
    expect(startSession(wager, {}, { seed: 1, players: [], ...SEARCH }).log()[0].text).toBe("me chooses bet: safe");
  });
});

test("a move does not depend on what was asked before it, and so not on how runs are shared among threads", () => {
  const run = new Run(pigGame, { goal: 14 });
  const nearTheEnd = { player: "first", banked: 12, rival: 12, turn: 0 };
  const opens = [0, 1, 2].flatMap((seed) => [...questionsOf(run, seed)]);
  opens.push({ ...opens[0], position: { state: nearTheEnd, moves: [] } });
  const movesOf = (search, order) => order.map((open) => search(open)).map((mix) => [...mix, mix.values]);
  const fresh = () => searchStrategy(run, { effort: 2 });
  const inOrder = movesOf(fresh(), opens);
  const isExact = inOrder.map((move) => move.at(-1)[0].low === undefined);
  expect(new Set(isExact).size).toBe(2);
  expect(movesOf(fresh(), opens.toReversed()).toReversed()).toEqual(inOrder);
});

describe("secrets", () => {
  /** The hider's coin is in the state, a die and an answer are secret within the step, and a pick is not yet revealed. */
  const shell = (secrets) =>
    fightOf({
      sides: () => ["hider", "seeker"],
      start: () => ({ coin: secrets.coin }),
      step(table, { coin }) {
        const [cup, pebble] = table.secretly("hider", () => [table.choose("hider", "cup", [0, 1]), table.die(2) - 1]);
        const [hand, guess] = table.together([
          { side: "hider", id: "hand", options: [0, 1] },
          { side: "seeker", id: "guess", options: [0, 1, 2, 3, 4] },
        ]);
        return { coin, winner: guess === coin + cup + pebble + hand ? "seeker" : "hider" };
      },
      outcome: ({ winner }) => winner && { winner },
      view: (state, side) => (side === "seeker" ? {} : state),
      assume: (state, side, _setup, random) => (side === "seeker" ? { ...state, coin: random?.below(2) ?? 0 } : state),
    });

  test("change neither the move nor any value", () => {
    const seen = [0, 1].flatMap((coin) =>
      [0, 1, 2, 3].map((seed) => {
        const run = new Run(shell({ coin }), {});
        const open = [...questionsOf(run, seed, ({ id }) => (id === "cup" ? seed & 1 : seed >> 1))].at(-1);
        const mix = searchStrategy(run, { effort: 2 })(open);
        return { moves: JSON.stringify(open.position), played: JSON.stringify([mix, mix.values]) };
      }),
    );
    expect(new Set(seen.map(({ moves }) => moves)).size).toBe(8);
    expect(new Set(seen.map(({ played }) => played)).size).toBe(1);
  });

  const cards = (step) =>
    fightOf({
      goal: () => "won=true",
      start: () => ({ card: 3 }),
      step: (table, { card }) => ({ card, won: step(table, card) }),
      outcome: ({ won }) => (won === undefined ? undefined : { won }),
      view: () => ({}),
      assume: (state, _side, _setup, random) => ({ ...state, card: random ? random.below(4) : 0 }),
    });
  const valuesOf = (mix) => Object.fromEntries(mix.values.map(({ option, value }) => [option, value]));

  test("are guessed afresh for each look ahead", () => {
    const mix = firstMove(
      cards((table, card) => (table.choose("me", "call", ["zero", "more"]) === "zero") === (card === 0)),
    );
    expect(valuesOf(mix)).toEqual({ zero: expect.closeTo(0.25, 1), more: expect.closeTo(0.75, 1) });
  });

  test("are guessed again where the step's moves do not fit the guess", () => {
    const mix = firstMove(
      cards((table, card) => {
        if (card === 0) throw new Error("There is no such game.");
        table.pool(card, 6);
        return (table.choose("me", "call", ["less", "three"]) === "three") === (card === 3);
      }),
    );
    expect(valuesOf(mix).three).toBeGreaterThan(0.95);
  });

  test("with no assume, it refuses", () => {
    const blind = { ...shell({ coin: 0 }), assume: undefined };
    expect(() => roll(blind, {}, SEARCH)).toThrow(/Search would see the secrets.*assume/);
  });
});

describe("effort", () => {
  /** A thousand steps of drift, after one choice that matters. */
  function march(more = {}) {
    const counted = { steps: 0 };
    const fight = fightOf({
      enumerable: false,
      goal: () => "max:ground",
      start: () => ({ ground: 0, left: 1000 }),
      step(table, { ground, left }) {
        counted.steps++;
        const gained = left === 1000 ? table.choose("me", "pace", [1, 9]) : table.die(2) - 1;
        return { ground: ground + gained, left: left - 1 };
      },
      outcome: ({ ground, left }) => (left > 0 ? undefined : { ground }),
      ...more,
    });
    return { fight, counted };
  }

  test("is kept to, however small, and then the default is played", () => {
    const { fight, counted } = march();
    expect([...firstMove(fight, { effort: 1 })]).toEqual([[1, 1]]);
    expect(counted.steps).toBeLessThan(WORK_PER_EFFORT / 4);
    expect([...firstMove(fight, { effort: 20 })]).toEqual([[9, 1]]);
  });

  test("goes further with evaluate, which serves only the procedure's own goal", () => {
    const { fight } = march({ evaluate: ({ ground, left }) => ground + left / 2 });
    expect(firstMove(fight, { effort: 1 })[0][0]).toBe(9);
    expect(firstMove(fight, { effort: 20, goal: "min:ground" }).values[0]).toMatchObject({ option: 1 });
    expect(firstMove(fight, { effort: 1, goal: "max:2*ground" })[0][0]).toBe(1);
  });

  test("a hint says when it rests on evaluate, and refuses one that gives no number", () => {
    const hintOf = (evaluate) => startSession(march({ evaluate, outcome: () => undefined }).fight, {}).hint();
    expect(hintOf(({ ground }) => ground)).toMatchObject({ cutShort: true, decisions: [{ best: 9 }] });
    expect(() => hintOf(() => undefined)).toThrow(/evaluate of fight returned undefined/);
  });

  test("can be cut short at a stage, and that move is not remembered", () => {
    const run = new Run(unsolvable(pigGame), { goal: 30 });
    const [, open] = questionsOf(run, 0);
    const shares = [];
    let hurries = true;
    const search = searchStrategy(run, { effort: 2 }, () => (_mix, share) => (shares.push(share), hurries));
    const hurried = search(open);
    expect(shares).toHaveLength(1);
    hurries = false;
    const whole = search(open);
    expect(whole).not.toBe(hurried);
    expect(search(open)).toBe(whole);
    expect(whole.values).toEqual(searchStrategy(run, { effort: 2 })(open).values);
  });
});

describe("a look ahead that goes wrong", () => {
  const escape = (otherwise) =>
    fightOf({
      enumerable: false,
      goal: () => "won=true",
      start: () => ({ turn: 0 }),
      step: (table, { turn }) =>
        turn === 0 && table.choose("me", "way", ["maze", "door"]) === "door" ? { won: true } : otherwise(table, turn),
      outcome: ({ won }) => won && { won },
    });
  const wayOut = (otherwise) => {
    const run = new Run(escape(otherwise), {});
    return searchStrategy(run, { effort: 20 })(questionsOf(run, 0).next().value)[0][0];
  };

  test("by never ending is a loss", () => {
    expect(wayOut((_table, turn) => ({ turn: turn + 1 }))).toBe("door");
    expect(
      wayOut((table) => {
        for (;;) table.choose("me", "again", ["yes", "yes indeed"]);
      }),
    ).toBe("door");
  });

  test("by an error in a rule is a loss too", () => {
    expect(wayOut((table) => table.die(-1))).toBe("door");
  });
});

describe("where the defaults tie for ever", () => {
  const SIGNS = ["rock", "paper", "scissors"];
  const firstToTwo = fightOf({
    enumerable: false,
    sides: () => ["a", "b"],
    start: () => ({ a: 0, b: 0 }),
    step(table, { a, b }) {
      const picks = table.together(["a", "b"].map((side) => ({ side, id: "sign", options: SIGNS })));
      const lead = (SIGNS.indexOf(picks[0]) - SIGNS.indexOf(picks[1]) + 3) % 3;
      return { a: a + Number(lead === 1), b: b + Number(lead === 2) };
    },
    outcome: ({ a, b }) => (Math.max(a, b) < 2 ? undefined : { winner: a > b ? "a" : "b" }),
  });

  test("search still mixes its picks evenly", () => {
    const mix = firstMove(firstToTwo, { effort: 20 });
    const total = mix.reduce((sum, [, weight]) => sum + weight, 0);
    expect(mix).toHaveLength(3);
    for (const [, weight] of mix) expect(Math.abs(weight / total - 1 / 3)).toBeLessThan(0.1);
  });

  test("it beats a side that is known to keep to its default", () => {
    const options = { policy: { a: "search", b: "default" }, effort: 2, runs: 5, seed: "rock", limits: { steps: 50 } };
    expect(simulate(firstToTwo, {}, options).outcomes).toMatchObject([{ outcome: { winner: "a" }, probability: 1 }]);
  });
});

test("the dice of rollouts are fair, alone and in pairs", () => {
  const dice = new AlignedDice(7);
  const pairs = new Array(36).fill(0);
  for (let index = 0; index < 3600; index++) {
    dice.beginRollout(index);
    dice.beginThrow(1);
    pairs[dice.below(6) * 6 + dice.below(6)]++;
  }
  const firstSixes = pairs.slice(30).reduce((a, b) => a + b);
  expect(Math.abs(firstSixes - 600)).toBeLessThan(5);
  // The 99.9th percentile of chi-squared with 35 degrees of freedom.
  expect(pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
});
