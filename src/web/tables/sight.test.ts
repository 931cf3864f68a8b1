import { expect, test } from "vitest";
import { firstSight, nextSight, pointOf } from "./sight.js";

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
