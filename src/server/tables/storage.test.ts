import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/support/command.js";
import { answerAsUsual, DUEL_OF_GNOMES, PIG_FILE, tablesIn } from "../../../tests/support/stored-tables.js";
import { backUp, openTables } from "./index.js";

const load = [PIG_FILE];
const LONG_PIG = { procedure: "pig/game", input: { goal: 1e6 }, sides: ["first", "second"] };
const updatesOf = ({ seats, referee, watcher }) =>
  Promise.all([...seats, referee, watcher].map((each) => each.update()));

/** Runs statements as another program would, and gives the first value. */
function sql(file, statement) {
  const connection = new Database(file);
  const value = statement.startsWith("SELECT")
    ? connection.prepare(statement).raw().all()[0][0]
    : connection.exec(statement);
  connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  connection.close();
  return value;
}

test("a backup taken in the middle of play opens as the tables stood, with their talk and tokens", async () => {
  const [path, restored] = [folderWith(), folderWith()];
  const host = await tablesIn(path(), { load });
  const [fight, pig] = [await host.create(DUEL_OF_GNOMES), await host.create(LONG_PIG)];
  for (let count = 0; count < 3; count++) await answerAsUsual(fight);
  const story = { command: { kind: "narrate", text: "Oink. ".repeat(300) } };
  for (let count = 0; count < 12; count++) await pig.referee.submit(story);
  await answerAsUsual(pig);
  const line = await host.tables.say(fight.seats[0].access, "Mind the \u0000 ledge 🪨");
  const before = [await updatesOf(fight), await updatesOf(pig)];

  expect(backUp(path(), restored("tables.sqlite"))).toBe(2);
  await answerAsUsual(pig);
  expect(readdirSync(restored())).toEqual(["tables.sqlite"]);
  // Some of the moves have been folded into a save, and some have not.
  expect(sql(restored("tables.sqlite"), "SELECT max(moves) FROM saves")).toBeGreaterThan(0);
  expect(sql(restored("tables.sqlite"), "SELECT count(*) FROM moves")).toBeGreaterThan(0);

  const copy = await tablesIn(restored(), { load });
  const [fightAgain, pigAgain] = [copy.holdersOf(fight.made), copy.holdersOf(pig.made)];
  expect([await updatesOf(fightAgain), await updatesOf(pigAgain)]).toEqual(before);
  expect(await copy.tables.talk(fightAgain.watcher.access)).toEqual([line]);
  await answerAsUsual(pigAgain);
  expect(await updatesOf(pigAgain)).toEqual(await updatesOf(pig));

  expect(() => backUp(path(), path("tables.sqlite"))).toThrow(/outside/);
  expect(() => backUp(path("nowhere"), restored("other"))).toThrow(/no tables in/);
});

test("the data is for one host and its owner alone, and holds no token", async () => {
  const path = folderWith();
  const host = await tablesIn(path("data"));
  const { made, referee } = await host.create(DUEL_OF_GNOMES);
  const tokens = [made.referee, made.invitation, made.seats[0].token, await host.tables.reissue(referee.access, 1)];
  await expect(openTables({ data: path("data") })).rejects.toThrow(/Another sandtable host is using/);
  await host.tables.close();

  const files = readdirSync(path("data")).map((file) => path(`data/${file}`));
  const bytes = files.map((file) => readFileSync(file, "latin1")).join("");
  expect(bytes).toContain(made.id);
  for (const token of tokens) expect(bytes).not.toContain(token);
  for (const file of [path("data"), ...files]) expect(statSync(file).mode & 0o077).toBe(0);
});

test("a database that is damaged, another program's or from a later version is refused, and left alone", async () => {
  const good = readFileSync("tests/fixtures/tables-1.sqlite");
  const cases = [
    [(file) => writeFileSync(file, "Dear diary. ".repeat(100)), /is damaged, or is not a database/],
    [(file) => writeFileSync(file, good.subarray(0, good.length / 2)), /is damaged/],
    [(file) => writeFileSync(file, Buffer.from(good).fill(0xff, 8192, 12_288)), /is damaged/],
    [(file) => sql(file, "CREATE TABLE recipes (name)"), /another program's/],
    [
      (file) => (writeFileSync(file, good), sql(file, "PRAGMA user_version = 99")),
      /version 99, from a later sandtable/,
    ],
  ];
  for (const [spoil, message] of cases) {
    const path = folderWith();
    spoil(path("tables.sqlite"));
    const before = readFileSync(path("tables.sqlite"));
    await expect(openTables({ data: path() })).rejects.toThrow(message);
    expect(() => backUp(path(), folderWith()("backup"))).toThrow(message);
    expect(readFileSync(path("tables.sqlite")).equals(before)).toBe(true);
  }
});

test.each([{ idleSeconds: 0.05 }, { tableMegabytes: 0.01 }])(
  "past %j a table is saved and leaves memory, and its streams go on",
  async (limits) => {
    const path = folderWith();
    const host = await tablesIn(path(), { limits });
    const table = await host.create(DUEL_OF_GNOMES);
    const heard = await table.referee.watch();
    await answerAsUsual(table);
    await expect.poll(() => sql(path("tables.sqlite"), "SELECT moves FROM saves")).toBe(1);
    await answerAsUsual(table);
    expect(heard).toHaveLength(3);
    expect(heard[2].view).toEqual((await table.referee.update()).view);
  },
);

test("a table that stores too much takes no more, and can still be managed, ended and followed", async () => {
  const { tables, create } = await tablesIn(folderWith()(), { load, limits: { storedBytes: 10_000 } });
  const { made, referee, seats } = await create(LONG_PIG);
  await tables.join(referee.access, 1, "Bo");
  const story = { command: { kind: "narrate", text: "Oink. ".repeat(300) } };
  const told = await Promise.allSettled([1, 2, 3, 4].map(() => seats[0].submit(story)));
  expect([told[0].status, told[3].reason]).toMatchObject(["fulfilled", { code: "limit", path: "storedBytes" }]);
  await tables.revoke(referee.access, 1);
  await referee.submit({ command: { kind: "end" } });
  const next = await create({ ...LONG_PIG, follows: made.id });
  expect((await referee.update()).view.table).toMatchObject({ status: "ended", next: next.made.id });
});

test("limits, revoking and deleting take effect in their turn", async () => {
  const path = folderWith();
  const limits = { tables: 1, moves: 2, talkLines: 2, waitingRequests: 3 };
  const { tables, create } = await tablesIn(path(), { limits });
  const [made, refused] = await Promise.allSettled([create(DUEL_OF_GNOMES), create(DUEL_OF_GNOMES)]);
  expect(refused.reason).toMatchObject({ code: "limit", path: "tables" });
  const { referee, watcher } = made.value;

  const said = await Promise.allSettled([..."abcd"].map((text) => tables.say(watcher.access, text)));
  expect(said[3].reason).toMatchObject({ code: "limit", path: "waitingRequests" });
  expect((await tables.talk(watcher.access)).map(({ number, text }) => number + text)).toEqual(["2b", "3c"]);

  await answerAsUsual(made.value);
  await answerAsUsual(made.value);
  await expect(answerAsUsual(made.value)).rejects.toMatchObject({ code: "limit", path: "moves" });
  expect((await referee.submit({ command: { kind: "end" } })).view.table.status).toBe("ended");

  const [watcherHeard, refereeHeard] = [await watcher.watch(), await referee.watch()];
  const [, late] = await Promise.allSettled([tables.revoke(referee.access, "watcher"), watcher.update()]);
  expect(late.reason).toMatchObject({ path: "token" });
  await tables.delete(referee.access);
  expect([watcherHeard.at(-1).reason, refereeHeard.at(-1).reason]).toEqual(["revoked", "deleted"]);
  for (const rows of ["tables", "saves", "moves", "tokens", "talk"]) {
    expect(sql(path("tables.sqlite"), `SELECT count(*) FROM ${rows}`)).toBe(0);
  }
});
