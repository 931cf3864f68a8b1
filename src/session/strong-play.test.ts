import { describe, expect, test } from "vitest";
import { fightOf } from "../../tests/support/toy-games.js";
import { defineGame, loadSession, replay, roll, startSession } from "../index.js";
import { resumeSession, sessionOfRoll } from "./open.js";

/** Each in turn takes 0, 1 or 2 and adds a d2, and red then guesses blue's coin for a point. The default takes 0. */
let steps = 0;
const { race } = defineGame({
  id: "toy",
  title: "Toy",
  procedures: {
    race: fightOf({
      sides: () => ["red", "blue"],
      goal: (side) => (side === "red" ? "max:lead" : "min:lead"),
      start: () => ({ round: 0, lead: 0 }),
      step(table, { round, lead }) {
        steps++;
        const red = table.choose("red", "take", [0, 1, 2]) + table.die(2);
        const blue = table.choose("blue", "take", [0, 1, 2]) + table.die(2);
        const [guess, coin] = table.together(
          ["red", "blue"].map((side) => ({ side, id: "coin", options: ["h", "t"] })),
        );
        return { round: round + 1, lead: lead + red - blue + Number(guess === coin) };
      },
      outcome: ({ round, lead }) => (round === 3 ? { lead } : undefined),
    }),
  },
}).procedures;

const AGAINST_BEST = { seed: "a", players: ["red"], policy: { blue: "best" } };
const takenBy = (side, { events }) =>
  events.filter((each) => each.side === side && each.question === "take").map(({ answer }) => answer);

function playOut(session) {
  while (session.pending) session.answer(session.pending.default);
  return session;
}

function stepsOf(act) {
  const before = steps;
  act();
  return steps - before;
}

test.each(["best", "search"])("a session under %s plays the game that roll does, and replays", (name) => {
  for (const seed of ["a", "b", "c"]) {
    const options = { seed, policy: { red: "random", blue: name }, effort: 2 };
    const session = sessionOfRoll(race, {}, options);
    expect(session.log("referee")).toEqual(roll(race, {}, options).log);
    expect(replay(race, session.save())).toMatchObject({ agrees: true, trustedAnswers: 6 });
  }
});

test("a save carries the goal, its side and the effort, and the computer plays on by them", () => {
  const options = { goal: "max:lead", side: "blue", effort: 3 };
  const save = JSON.stringify(startSession(race, {}, { ...AGAINST_BEST, ...options }).save());
  expect(JSON.parse(save)).toMatchObject({ ...options, policy: { blue: "best" } });
  expect(takenBy("blue", playOut(loadSession(race, save)))).toEqual([0, 0, 0]);
  expect(takenBy("blue", playOut(startSession(race, {}, AGAINST_BEST)))).toEqual([2, 2, 2]);
});

test("a goal with no side is the computer's, and stays so", () => {
  const session = startSession(race, {}, { ...AGAINST_BEST, policy: "best", goal: "min:lead" });
  expect([session.save().side, takenBy("blue", playOut(session))]).toEqual(["blue", [2, 2, 2]]);
});

test("a goal that is a function is refused, since no save could hold it", () => {
  expect(() => startSession(race, {}, { goal: ({ lead }) => lead })).toThrow(
    /cannot hold a function. Write the goal as text/,
  );
});

test("a person's question is thought about only when they ask", () => {
  let session;
  expect(stepsOf(() => (session = startSession(race, {}, { players: ["red"], policy: "best" })))).toBeLessThan(4);
  expect(session.pending.default).toBe(0);
  session.auto();
  expect(takenBy("red", session)).toEqual([2]);
});

test("loading, undo, frames, rehearsal and replay run the rules no more than after the usual player", () => {
  const [usual, strong] = [{ ...AGAINST_BEST, policy: {} }, AGAINST_BEST].map((options) => {
    const save = playOut(startSession(race, {}, options)).save();
    return stepsOf(() => {
      const session = loadSession(race, save);
      session.frames("red");
      session.undo();
      session.undo();
      session.rehearse([1]);
      replay(race, save);
    });
  });
  expect(strong).toBe(usual);
});

test("replay takes a strong move on trust only if it is legal", () => {
  const session = startSession(race, {}, { ...AGAINST_BEST, waitsForThoughts: true });
  session.answer(0);
  expect(() => session.moveComputer({ answer: 7, strong: "best" })).toThrow(/not on offer/);
  session.moveComputer({ answer: 1, strong: "search" });
  const save = JSON.stringify(session.save());
  expect(replay(race, save)).toMatchObject({ agrees: true, trustedAnswers: 1 });
  expect(replay(race, save.replaceAll('"answer":1', '"answer":7')).disagreement.what).toBe("answer");
});

describe("a game that waits for its thoughts", () => {
  function waiting() {
    const session = startSession(race, {}, { ...AGAINST_BEST, waitsForThoughts: true });
    session.answer(1);
    return session;
  }

  test("goes on from a save, and an undo takes the computer's moves back with the person's", () => {
    const session = resumeSession(race, JSON.stringify(waiting().save()), true);
    expect([session.thinking, session.view("red").pending]).toEqual(["blue", { kind: "waiting", side: "blue" }]);
    session.moveComputer(session.think());
    expect(() => session.moveComputer(undefined)).toThrow("It is not the computer's move.");
    session.undo();
    expect([session.pending.side, takenBy("blue", session)]).toEqual(["red", []]);
  });

  test("gives the usual answers in a hurry, and thinks again after the person's move", () => {
    const session = waiting();
    session.moveComputer(undefined, true);
    session.answer("h");
    expect([takenBy("blue", session), session.thinking]).toEqual([[0], "blue"]);
    expect(replay(race, session.save()).agrees).toBe(true);
  });

  test("plays on at once when its level is lowered, and keeps the level in its save", () => {
    const session = waiting();
    session.setLevel("blue", { policy: "usual" });
    const resumed = loadSession(race, JSON.stringify(session.save()));
    resumed.answer("h");
    resumed.answer(0);
    resumed.setLevel("blue", { policy: "best" });
    expect(takenBy("blue", playOut(resumed))).toEqual([0, 0, 2]);
    expect(replay(race, resumed.save()).agrees).toBe(true);
  });
});

test("a long game that is saved between two thoughts can still be undone from its records", () => {
  const long = { ...race, outcome: ({ round, lead }) => (round === 60 ? { lead } : undefined) };
  let session = startSession(long, {}, { seed: "a", players: ["red"], waitsForThoughts: true });
  while (session.events.length < 220 || session.pending.question !== "coin") session.answer(session.pending.default);
  session.setLevel("blue", { policy: "search" });
  const before = session.view("referee");
  session.answer("t");
  session = resumeSession(long, JSON.stringify(session.save()), true);
  session.moveComputer({ answer: "t", strong: "search" });
  session = resumeSession(long, JSON.stringify(session.save()), true);
  expect(session.save().undo.length).toBeGreaterThan(0);
  session.undo();
  expect(session.view("referee")).toEqual(before);
});
