/** A referee who also plays is sent no secret for managing the table. */
import { expect, test } from "vitest";
import { exampleOf, openTable, seatsFor } from "./support/shared-games.js";

const PROCEDURE = "top-secret/gunfight";

/** The referee's reply, in a gunfight in which the second agent has a plan. */
async function replyAfter(submission, times = 1) {
  const input = await exampleOf(PROCEDURE, "hotel-room");
  const table = await openTable({ procedure: PROCEDURE, input, seats: await seatsFor(PROCEDURE, input) });
  table.answer(1, "draw");
  const results = Array.from({ length: times }, () => table.submit("referee", { id: "once", ...submission }));
  return { table, ...results.at(-1) };
}

test.each([
  { kind: "seat", seat: 1, player: "Cy" },
  { kind: "level", side: "b", level: { policy: "search" } },
  { kind: "narrate", text: "A door slams." },
  { kind: "end" },
])("the reply to the referee's $kind is a watcher's update, sent once or twice", async (command) => {
  for (const times of [1, 2]) {
    const { table, reply, isReceipt } = await replyAfter({ command }, times);
    expect(reply).toEqual(table.game.update("watcher"));
    // Otherwise the referee's own stream would be sent it too.
    expect(isReceipt).toBe(true);
  }
});

test("the reply to a look, which is on the record, is the referee's update", async () => {
  const { table, reply } = await replyAfter({ command: { kind: "look" } });
  expect(reply).toEqual(table.game.update("referee"));
});
