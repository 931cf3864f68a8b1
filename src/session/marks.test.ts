import { expect, test } from "vitest";
import { checkOf, fightOf, hideAndSeek, pigGame } from "../../tests/support/toy-games.js";
import { topSecret } from "../games/top-secret/index.js";
import { afterActionReport, loadSession, replay, startSession } from "../index.js";

const ROLL = "An undo goes back across a roll.";
const REVEAL = "An undo goes back across a reveal.";
const pig = () => startSession(pigGame, { goal: 100 }, { seed: "pig" });
const reopened = (session) => loadSession(session.procedure, JSON.stringify(session.save()));
const notices = (session, side) => session.log(side).flatMap(({ kind, text }) => (kind === "notice" ? text : []));
const play = (session, ...answers) => (answers.forEach((answer) => session.answer(answer)), session);

test.each([
  ["in memory", (session) => session],
  ["loaded at every turn", reopened],
])("an undo across a roll leaves a mark that outlasts further undos and replays, %s", (_, reopen) => {
  let session = reopen(play(pig(), "hold", "hold", "roll"));
  for (let undos = 0; undos < 3; undos++) {
    session.undo();
    session = reopen(session);
    expect([notices(session, "first"), notices(session, "second")]).toEqual([[ROLL], [ROLL]]);
    expect(replay(pigGame, session.save()).disagreement).toBeNull();
  }
  expect(session.canUndo).toBe(false);
  expect(replay(pigGame, play(session, "roll", "roll").save()).disagreement).toBeNull();
  expect(afterActionReport(session, "second")).toMatch(/Undos across a roll or a reveal: 1\n[^]*- An undo goes back/);
});

test("an undo that crosses nothing leaves the game as it was", () => {
  const session = play(pig(), "roll");
  const before = structuredClone(session.save());
  play(session, "hold").narrate("A pause.");
  session.correct("banked", 3);
  for (let undos = 0; undos < 3; undos++) session.undo();
  expect(session.save()).toEqual(before);
});

test("several actions undone at once leave one mark", () => {
  const session = reopened(play(pig(), "hold", "roll"));
  play(session, "roll", "roll").undoTo(1);
  expect([session.actionCount, notices(session, "first")]).toEqual([1, [ROLL]]);
});

test("a secret pick may be taken back unmarked until the picks are shown", () => {
  const pennies = checkOf((table) => ({
    coins: table.together(["even", "odd"].map((side) => ({ side, id: "coin", options: ["heads", "tails"] }))),
  }));
  const session = play(startSession(pennies, {}), "heads");
  session.undo();
  expect(notices(session, "odd")).toEqual([]);
  play(session, "heads", "tails").undo();
  expect(notices(session, "odd")).toEqual([REVEAL]);
});

test("bringing a hidden thing into view is a reveal, and a step that leaves it hidden is none", () => {
  const search = fightOf({
    sides: () => ["seeker", "hider"],
    start: () => ({ at: 0, trap: 2 }),
    step: (table, { at, trap }) => ({ at: at + table.choose("seeker", "stride", [1, 2, 10]), trap }),
    outcome: ({ at }) => (at > 9 ? { at } : undefined),
    view: ({ at, trap }, side) => ({ at, trap: side === "seeker" && at < trap ? null : trap }),
  });
  const after = (stride) => {
    const session = play(startSession(search, {}, { players: ["seeker"] }), stride);
    session.undo();
    return notices(session, "seeker");
  };
  expect([after(1), after(2), after(10)]).toEqual([[], [REVEAL], [REVEAL]]);
});

test("the end of a game reveals what it hid", () => {
  const session = play(startSession(hideAndSeek, {}), "attic", "attic");
  session.undo();
  expect(notices(session, "hider")).toEqual([REVEAL]);
});

test("declaring a plan reveals nothing", () => {
  const { gunfight } = topSecret.procedures;
  const session = startSession(gunfight, Object.values(gunfight.examples)[0].input, { ownDice: true });
  while (session.pending.kind === "question") session.answer(session.pending.default);
  session.undoTo(0);
  expect(notices(session, "a")).toEqual([]);
});

test("a look at the referee's secrets is in every log, and cannot be undone", () => {
  const session = play(startSession(hideAndSeek, {}), "attic", "study");
  session.markLook("seeker");
  const opened = reopened(session);
  opened.undo();
  expect(notices(opened, "hider")).toEqual(["The player of seeker looks at the referee's secrets."]);
  expect(replay(hideAndSeek, opened.save()).disagreement).toBeNull();
});
