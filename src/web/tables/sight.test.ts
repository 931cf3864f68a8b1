import { expect, test } from "vitest";
import { firstSight, nextSight, pointOf, runGoesOn } from "./sight.js";

const pick = (picksBefore = 0) => ({ kind: "question", question: "attribute", who: "Pip", picksBefore });
const WAITING = { kind: "waiting", side: "monsters" };
const lines = (...texts) => texts.map((text) => ({ rule: null, text }));
const texts = (entries) => entries.map(({ text }) => text);

function update({ pending, round = 1, kept = 0, log = [], frames = [], viewer = 0 as unknown }) {
  const view = { pending, position: { round }, waitingFor: pending.side, table: { viewer } };
  return structuredClone({ revision: 1, cursor: "", view, kept, log, news: log.length, frames }) as never;
}

const asked = firstSight(update({ pending: pick(), log: lines("Round 1") }));

test("another's secret pick, or their line of story, leaves the very same question", () => {
  const afterPick = nextSight(asked, update({ pending: pick(1), kept: 1 }), false);
  expect(afterPick.news).toBe(asked.news);
  const story = [{ rule: null, text: "It is dark.", kind: "story" }];
  const afterStory = nextSight(afterPick, update({ pending: pick(1), kept: 1, log: story }), false);
  expect(afterStory.view.pending).toBe(asked.view.pending);
  expect([afterStory.asking, pointOf(afterStory)]).toEqual([asked.asking, pointOf(asked)]);
  expect(texts(afterStory.log)).toEqual(["Round 1", "It is dark."]);
});

test.each([
  ["one's own move", update({ pending: pick(), kept: 1 }), true],
  ["an undo", update({ pending: pick(), kept: 0 }), false],
  ["a change of position", update({ pending: pick(), kept: 1, round: 2 }), false],
])("after %s, even the same question is asked anew", (_, next, hasMoved) => {
  expect(nextSight(asked, next, hasMoved).asking).not.toBe(asked.asking);
});

test("news and frames gather from one's own move until the next, and an undo drops them", () => {
  let sight = nextSight(asked, update({ pending: WAITING, kept: 1, log: lines("a"), frames: [1] }), true);
  sight = nextSight(sight, update({ pending: pick(), round: 2, kept: 2, log: lines("b"), frames: [2] }), false);
  expect([texts(sight.news), texts(sight.latest), sight.frames]).toEqual([["a", "b"], ["b"], [1, 2]]);
  sight = nextSight(sight, update({ pending: WAITING, log: lines("Round 0", "Round 1", "a", "undone") }), false);
  expect([texts(sight.log), texts(sight.news), sight.frames]).toEqual([
    ["Round 0", "Round 1", "a", "undone"],
    ["Round 1", "a", "undone"],
    [],
  ]);
});

test("a watcher's news begins again with each side's turn", () => {
  const seen = (side, kept, text) =>
    update({ pending: { ...WAITING, side }, kept, log: lines(text), viewer: "watcher" });
  const sight = nextSight(firstSight(seen("monsters", 0, "a")), seen("monsters", 1, "b"), false);
  expect(texts(sight.news)).toEqual(["a", "b"]);
  expect(texts(nextSight(sight, seen("gnomes", 2, "c"), false).news)).toEqual(["c"]);
});

test("a device that comes back is shown what it missed, unless the game has moved on between the two readings", () => {
  const whole = update({ pending: pick(), log: lines("a", "b", "c", "d", "e") }) as object;
  const missed = update({ pending: pick(), kept: 1, log: lines("b", "c", "d", "e"), frames: [1] }) as object;
  const sight = firstSight(whole as never, missed as never);
  expect([texts(sight.news), sight.frames]).toEqual([["b", "c", "d", "e"], [1]]);
  expect(firstSight(whole as never, { ...missed, cursor: "later" } as never).frames).toEqual([]);
});

test("a run that the host cut short goes on only while this seat is asked and the watched fields stay", () => {
  const run = { kind: "usual", whileSame: ["round"] } as const;
  const after = (next) => runGoesOn(run, asked, nextSight(asked, update({ kept: 1, ...next }), true));
  const nexts = [{ pending: pick() }, { pending: pick(), round: 2 }, { pending: WAITING }];
  expect(nexts.map(after)).toEqual([true, false, false]);
  expect(runGoesOn(run, asked, asked)).toBe(false);
});
