import { describe, expect, test } from "vitest";
import { checkOf, fightOf, hideAndSeek, pigGame, riskGame } from "../../tests/support/toy-games.js";
import { afterActionReport, loadSession, replay, roll, startSession } from "../index.js";
import { sessionOfRoll } from "./open.js";

const pig = (options) => startSession(pigGame, { goal: 100 }, { seed: "pig", ...options });
const reopened = (session, procedure = session.procedure) => loadSession(procedure, JSON.stringify(session.save()));
const withoutMarks = (save) => ({
  ...save,
  events: save.events.filter(({ kind }) => kind !== "undo"),
  log: save.log.filter(({ text }) => !text.startsWith("An undo")),
});
const rollTimes = (session, times) => {
  for (let count = 0; count < times; count++) session.answer("roll");
  return session;
};

test("five rolls, save, load and five more equal ten rolls", () => {
  expect(rollTimes(reopened(rollTimes(pig(), 5)), 5).save()).toEqual(rollTimes(pig(), 10).save());
});

test("repeating gives a side's last answers until dice fall, and leaves the other side's alone", () => {
  const ask = (table, side, who) => table.choose(side, "order", ["hold", "fire"], { who });
  const drill = fightOf({
    start: () => ({}),
    step: (table) => ({
      orders: [ask(table, "red", "Ann"), ask(table, "red", "Bo"), table.die(6), ask(table, "red", "Cy")],
      reply: ask(table, "blue", "Di"),
    }),
    outcome: () => undefined,
  });
  const session = startSession(drill, {}, { seed: 1 });
  expect(() => session.repeat()).toThrow("Last time's answer is not on offer");
  const orders = ["fire", "hold", "fire", "fire"];
  for (const order of orders) session.answer(order);
  const stops = [1, 2, 3].map(() => (session.repeat(), session.pending.who));
  expect(stops).toEqual(["Cy", "Di", "Ann"]);
  expect(session.save().events.flatMap(({ answer }) => answer ?? [])).toEqual([...orders, ...orders]);
});

test.each([
  ["in memory", (session) => session],
  ["after loading", (session) => reopened(session)],
])("undo restores the whole game %s, and the same action gives the same dice", (_, reopen) => {
  const session = rollTimes(pig({ players: ["first"], policy: { second: "random" } }), 12);
  const before = structuredClone(session.save());
  session.answer("hold");
  const after = structuredClone(session.save());
  const again = reopen(session);
  again.undo();
  expect(withoutMarks(again.save())).toEqual(before);
  again.answer("hold");
  expect(withoutMarks(again.save())).toEqual(after);
});

test("a loaded game can be undone answer by answer, back to its start", () => {
  const session = pig({ players: ["first"] });
  const saves = ["roll", "hold", "roll", "hold"].map((answer) => {
    const before = structuredClone(session.save());
    session.answer(answer);
    return before;
  });
  const opened = reopened(session);
  for (const before of saves.reverse()) {
    opened.undo();
    expect(withoutMarks(opened.save())).toEqual(before);
  }
  expect(opened.canUndo).toBe(false);
});

test("there is nothing to undo at the start", () => {
  expect(pig().canUndo).toBe(false);
  expect(() => pig().undo()).toThrow("nothing to undo");
});

test("a game left to the computer is the roll of the same seed or dice", () => {
  const input = { attackers: 6, defenders: 6 };
  const rolled = roll(riskGame.battle, input, { seed: 4 });
  for (const options of [{ seed: 4 }, { dice: rolled.dice }]) {
    const session = sessionOfRoll(riskGame.battle, input, options);
    expect([session.outcome, session.log("referee")]).toEqual([rolled.outcome, rolled.log]);
  }
});

test("an illegal answer is refused with the nearest option, and changes nothing", () => {
  const session = rollTimes(pig(), 2);
  const before = structuredClone(session.save());
  expect(() => session.answer("holt")).toThrow('Did you mean "hold"?');
  expect(session.save()).toEqual(before);
});

test("a free answer is checked by its rule", () => {
  const free = (text) => (Number(text) <= 4 ? undefined : { rule: "X-1", message: "Too far." });
  const session = startSession(
    checkOf((table) => ({ to: table.choose("me", "move", ["0"], { free }) })),
    {},
  );
  expect(() => session.answer("4.5")).toThrow("Too far. (X-1)");
  session.answer("3.5");
  expect(session.outcome).toEqual({ to: "3.5" });
});

test("players may roll their own dice, or hand one roll to the program", () => {
  const session = startSession(riskGame.clash, { attackers: 2, defenders: 1 }, { ownDice: true, seed: 1 });
  expect(session.pending).toEqual({ kind: "dice", count: 2, sides: 6, from: 1, label: "Attack" });
  expect(() => session.enterDice([6])).toThrow("Give 2d6 (Attack), not 1");
  session.enterDice([1, 1]);
  session.auto();
  expect(session.outcome).toEqual({ attackerLosses: 1, defenderLosses: 0 });
  expect(replay(riskGame.clash, session.save())).toMatchObject({ agrees: true, dice: 3 });
});

test("the computer takes over a side at once", () => {
  const session = pig();
  session.seat({ players: [] });
  expect(session.outcome).toEqual(roll(pigGame, { goal: 100 }, { seed: "pig" }).outcome);
});

test("corrections and story are logged, replayed and undone", () => {
  const session = pig();
  session.narrate("A nervous start.", "Ann");
  session.correct("banked", 99);
  expect(() => session.correct("bankd", 1)).toThrow('Did you mean "banked"?');
  expect(session.log("first").map(({ text }) => text)).toEqual([
    "Ann: A nervous start.",
    "The referee corrects banked from 0 to 99.",
  ]);
  expect(replay(pigGame, session.save()).agrees).toBe(true);
  session.undo();
  expect(session.view("first").position.banked).toBe(0);
});

test("a correction that the rules could not go on from is refused", () => {
  const fight = fightOf({
    start: () => ({ unit: 0, hits: 0 }),
    step: (table, { unit, hits }) => ({
      unit,
      hits: hits + [{ atk: 1 }][unit].atk * table.choose("me", "shots", [1, 2]),
    }),
    outcome: ({ hits }) => (hits > 3 ? { hits } : undefined),
  });
  const session = startSession(fight, {});
  expect(() => session.correct("unit", 5)).toThrow("unit is 0, and cannot become 5: the rules could not go on");
  expect(session.correctable).toEqual({ unit: 0, hits: 0 });
});

describe("secrets", () => {
  const hiddenIn = (room, seed) => {
    const session = startSession(hideAndSeek, {}, { seed });
    session.answer(room);
    session.answer("study");
    return session;
  };
  const allSeen = (session) =>
    JSON.stringify([
      session.view("seeker"),
      session.log("seeker"),
      session.news("seeker"),
      session.hint(),
      afterActionReport(session, "seeker"),
    ]);

  test("a side's view, log, hint and report are the same whatever the secrets and the seed, even after undo", () => {
    const [one, other] = [hiddenIn("attic", "first-seed"), hiddenIn("cellar", "other-seed")];
    expect(allSeen(one)).toBe(allSeen(other));
    one.undo();
    other.undo();
    expect(allSeen(one)).toBe(allSeen(other));
    expect(allSeen(one)).not.toMatch(/HS-2|Nerve|first-seed/);
    expect(afterActionReport(one, "hider")).toMatch(/Hidden in the attic.*HS-2/);
  });

  test("another side's question is only a wait", () => {
    expect(startSession(hideAndSeek, {}).view("seeker").pending).toEqual({ kind: "waiting", side: "hider" });
  });

  test("a secret pick shows in neither the log nor the hint until all are made", () => {
    const pennies = checkOf((table) => {
      const [even, odd] = table.together(
        ["even", "odd"].map((side) => ({ side, id: "coin", options: ["heads", "tails"] })),
      );
      return { winner: even === odd ? "even" : "odd" };
    });
    const seenAfter = (coin) => {
      const session = startSession(pennies, {});
      session.answer(coin);
      return [session.view("odd"), session.log("odd"), session.hint()];
    };
    expect(seenAfter("heads")).toEqual(seenAfter("tails"));
    expect(seenAfter("heads")[2].decisions[0].options.map(({ weight }) => weight)).toEqual([0.5, 0.5]);
  });
});

test("a hint in mid-step takes the dice already rolled", () => {
  const reroll = checkOf((table) => {
    const face = table.die(6);
    return { face: table.choose("me", "reroll", ["no", "yes"]) === "yes" ? table.die(6) : face };
  });
  for (const limits of [{}, { paths: 1 }]) {
    const session = startSession(reroll, {}, { ownDice: true, limits });
    session.enterDice([2]);
    const [{ best, options }] = session.hint({ goal: "max:face", runs: 5000 }).decisions;
    expect([best, ...options.map(({ value }) => value)]).toEqual(["yes", expect.closeTo(3.5, 1), 2]);
  }
});

describe("a save", () => {
  const duel = (sides, extra = {}) =>
    fightOf({
      start: () => ({ total: 0 }),
      step: (table, { total }) => ({ total: total + table.die(sides) * table.choose("me", "times", [1, 2]) }),
      outcome: ({ total }) => (total > 99 ? { total } : undefined),
      ...extra,
    });

  test("opens without running the rules", () => {
    const fail = () => expect.unreachable();
    const session = rollTimes(pig(), 3);
    const opened = reopened(session, { ...pigGame, start: fail, step: fail });
    expect([opened.pending, opened.log("first")]).toEqual([session.pending, session.log("first")]);
  });

  test("restarts a step whose dice no longer fit a corrected rule, and says so", () => {
    const session = startSession(duel(6), {}, { seed: 1 });
    session.answer(2);
    const opened = reopened(session, duel(8));
    opened.answer(2);
    expect(opened.news("me")[0]).toMatchObject({ kind: "notice", text: expect.stringContaining("starts again") });
    expect(opened.view("me").position).toEqual(session.view("me").position);
    expect(opened.pending.rolled[0].sides).toBe(8);
  });

  test("of an older state is migrated, and of a newer one refused", () => {
    const newer = duel(6, { version: 2, migrate: ({ total }) => ({ total: total + 50 }) });
    expect(reopened(startSession(duel(6), {}), newer).view("me").position).toEqual({ total: 50 });
    expect(() => reopened(startSession(newer, {}), duel(6))).toThrow("newer version");
  });

  const text = JSON.stringify(rollTimes(pig(), 3).save());
  const DEEP = "[".repeat(20_000) + "]".repeat(20_000);
  test.each([
    ["cut short", text.slice(0, -40), "may have been cut short"],
    ["from a newer format", text.replace('"version":3', '"version":4'), "newer version"],
    ["with its format in quotes", text.replace('"version":3', '"version":"3"'), "Write 3 without quotes"],
    ["of another procedure", text.replace("pig/game", "pig/other"), "is of pig/other"],
    ["with a part missing", text.replace('"seed":"pig",', ""), "damaged: seed is missing"],
    ["nested too deeply", text.replace('"kind":"question"', `$&,"context":${DEEP}`), "levels of nesting"],
    ["that is something else", "[1]", "not a sandtable save"],
  ])("%s is refused with the reason", (_, source, message) => {
    expect(() => loadSession(pigGame, source)).toThrow(message);
  });

  test.each([
    [
      "die",
      (save) => (save.events[3].faces[0] = (save.events[3].faces[0] % 6) + 1),
      /Die 2 is \d in the save, but the seed gives/,
    ],
    [
      "answer",
      (save) => (save.events[2].answer = "fold"),
      /Answer 2 is \w+ move: "fold" in the save, but it is refused/,
    ],
    ["position", (save) => (save.state.banked += 1), /another position/],
    ["log", (save) => (save.log[1].text = "Rolled a seven"), /Line 2 of the log/],
  ])("with a changed %s fails its replay there", (what, tamper, message) => {
    const save = JSON.parse(text);
    tamper(save);
    expect(replay(pigGame, save)).toMatchObject({
      agrees: false,
      disagreement: { what, message: expect.stringMatching(message) },
    });
  });
});

test("changing a view or a save does not change the game", () => {
  const session = rollTimes(pig(), 3);
  const before = JSON.stringify(session.save());
  session.view("first").position.banked = 99;
  session.save().state.turn = 99;
  session.save().pending.options.reverse();
  expect(JSON.stringify(session.save())).toBe(before);
});

test.each([
  ["players", () => startSession(pigGame, {}, { players: "first" })],
  ["ownDice", () => pig().seat({ ownDice: "yes" })],
  ["teller", () => pig().narrate("It rains.", 5)],
])("%s is refused if the save could not be opened with it", (path, act) => {
  expect(act).toThrow(expect.objectContaining({ code: "bad-input", path }));
});

test("a report keeps a player's text as text", () => {
  const session = pig();
  session.narrate("<img src=x onerror=y> [a](b) **c**\n# d\u001b[31m");
  expect(afterActionReport(session)).toContain(
    "- _&#60;img src=x onerror=y&#62; \\[a\\](b) \\*\\*c\\*\\* \\# d \\[31m_",
  );
});
