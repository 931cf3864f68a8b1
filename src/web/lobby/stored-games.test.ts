/** With no IndexedDB here, the stores keep their records in memory. */
import { expect, test, vi } from "vitest";
import { addGame, findGame, saveGame } from "../storage/games.js";
import { digestOf, tableOfGame } from "../storage/moved-games.js";
import { changeTable } from "../storage/tables.js";
import { takeHome } from "./stored-games.js";

const saveWith = (...answers) => ({ procedure: "pig/game", seed: "1", events: answers.map((answer) => ({ answer })) });
const [LEFT, AT_HOME, AT_TABLE] = [saveWith("roll"), saveWith("roll", "hold"), saveWith("roll", "roll")];

vi.mock("../worker/host.js", () => ({ saveOf: async ({ save }) => save }));
vi.mock("../tables/client.js", () => ({ request: async () => AT_TABLE }));
vi.mock("../ui/route.js", () => ({}));
vi.mock("../storage/persistence.js", () => ({ askToPersist() {} }));
vi.mock("../storage/drafts.js", () => ({ watchKey() {}, tellOtherTabs() {}, removeDraft() {} }));

/** As making a table stores it, and as restoring a backup of that time does again. */
async function markAsMoved(game, id) {
  await changeTable(id, () => ({}), { id, title: "Pig", tokens: {}, movedFrom: game, movedAs: await digestOf(LEFT) });
}

test("a game that is as it left is brought up to date, by only one of two tables", async () => {
  const game = await addGame({ title: "Pig", save: LEFT });
  await markAsMoved(game, "first");
  await markAsMoved(game, "second");
  expect(await tableOfGame(game)).toBeDefined();
  expect(await takeHome("first", "token")).toBe(game);
  expect((await findGame(game)).save).toEqual(AT_TABLE);
  expect(await tableOfGame(game)).toBeUndefined();
  expect(await takeHome("second", "token")).not.toBe(game);
});

test("a game that has been played on is neither held nor replaced by a table from an old backup", async () => {
  const game = await addGame({ title: "Pig", save: LEFT });
  await saveGame({ ...(await findGame(game)), save: AT_HOME });
  await markAsMoved(game, "restored");
  expect(await tableOfGame(game)).toBeUndefined();
  const home = await takeHome("restored", "token");
  expect([(await findGame(game)).save, (await findGame(home)).save]).toEqual([AT_HOME, AT_TABLE]);
});
