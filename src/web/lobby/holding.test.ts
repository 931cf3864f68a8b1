/** With no IndexedDB here, the stores keep their records in memory. */
import { expect, test, vi } from "vitest";
import { findTable } from "../storage/tables.js";
import { request } from "../tables/client.js";
import { followOn, keepTable, lastAfter, playerName, seatsHeld, takeEarlierSeats, takeSeat } from "./holding.js";

vi.mock("../tables/client.js", () => ({ request: vi.fn() }));
vi.mock("../threads/game-titles.js", () => ({
  GAME_TITLES: [
    { id: "pig", title: "Pig" },
    { id: "hog", title: "Hog" },
  ],
}));
vi.mock("../ui/route.js", () => ({}));
vi.mock("../storage/persistence.js", () => ({ askToPersist() {} }));
vi.mock("../storage/drafts.js", () => ({ watchKey() {}, tellOtherTabs() {} }));
vi.stubGlobal("location", { href: "http://table.test/" });

test.each(["", "Someone else"])("a seat that was handed over is taken again, on a device named '%s'", async (name) => {
  playerName.value = name;
  const [id, next] = [`first ${name}`, `next ${name}`];
  const seats = ["Ruiz", "Lev"].map((person) => ({ name: person, side: "squad", who: [person] }));
  const summary = { procedure: "pig/game", status: "playing", seats };
  request.mockImplementation(async (path) => (path.endsWith("summary") ? summary : { token: "new" }));
  await keepTable(id, { procedure: "pig/game", title: "Pig" }, { tokens: { 1: "handed" } });
  const earlier = { next, seats: seats.with(1, { ...seats[1], player: "Cy" }) };
  await followOn({ table: await findTable(id), summary: earlier });
  await takeEarlierSeats({ table: await findTable(next), summary, token: "handed" });
  expect(request.mock.lastCall).toMatchObject([`tables/${next}/seats/1`, { body: { name: "Cy" } }]);
  expect((await findTable(next)).tokens).toEqual({ invitation: "handed", 1: "new" });
});

test("a side is not taken in another game, and is taken again after it", async () => {
  const seats = [
    { name: "Red", side: "a" },
    { name: "Blue", side: "b" },
  ];
  const summaryOf = (game) => ({ procedure: `${game}/game`, status: "playing", seats });
  async function goOn(id, next, game) {
    request.mockImplementation(async (path) => (path.endsWith("summary") ? summaryOf(game) : { token: "new" }));
    await followOn({ table: await findTable(id), summary: { next, seats } });
    await takeEarlierSeats({ table: await findTable(next), summary: summaryOf(game), token: "old" });
    return seatsHeld(await findTable(next));
  }
  playerName.value = "Bo";
  await keepTable("one", { procedure: "pig/game", title: "Pig" }, { tokens: { 0: "old" } });
  expect(await goOn("one", "two", "hog")).toEqual([]);
  await takeSeat("two", "old", 1, "Bo");
  expect(await goOn("two", "three", "pig")).toEqual([0]);
});

test("a table's people are found after other games in between", () => {
  const tables = [{ id: "c" }, { id: "a", next: "b" }, { id: "other" }, { id: "b", next: "c" }];
  expect(tables.map((each) => lastAfter(each, tables).id)).toEqual(["c", "c", "other", "c"]);
});
