import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/support/command.js";
import { PIG_FILE, tablesIn, UNRULY_FILE } from "../../../tests/support/stored-tables.js";
import { backUp } from "./index.js";

const load = [UNRULY_FILE];
const unruly = (input = {}) => ({ procedure: "unruly/game", input, sides: ["person"] });
const against = (reply, diary?) => ({ ...unruly({ reply, diary }), options: { policy: { computer: "best" } } });
const answersAt = async ({ watcher }) => (await watcher.update()).view.position.answers;
/** No test waits for these. */
const NO_TIME_LIMITS = { ruleSeconds: 3600, thinkingSeconds: 3600 };

test("a rule that never returns holds up no other table, not even those in its own thread", async () => {
  const path = folderWith();
  const { create, tables } = await tablesIn(path("data"), { load, limits: { ...NO_TIME_LIMITS, ruleMegabytes: 300 } });
  const [stuck, queued, later] = [await create(unruly()), await create(unruly()), await create(unruly())];
  await Promise.all([stuck, queued, later].map(({ seats }) => seats[0].answer("fine")));
  const { revision } = await stuck.seats[0].update();

  let hasSettled = false;
  const looping = stuck.seats[0].submit({ revision, answer: "loop" }).finally(() => (hasSettled = true));
  await queued.seats[0].submit({ revision, answer: "fine" });
  await later.seats[0].answer("fine");
  expect([await answersAt(queued), await answersAt(later)]).toEqual(Array(2).fill(["fine", "fine"]));
  expect(hasSettled).toBe(false);

  Object.assign(tables.limits, { ruleSeconds: 0.1 });
  await expect(looping).rejects.toMatchObject({
    code: "faulty-rule",
    message: expect.stringMatching(/did not finish/),
  });
  Object.assign(tables.limits, NO_TIME_LIMITS);
  expect(await answersAt(stuck)).toEqual(["fine"]);
});

test("a game that loops at several tables at once lets another game's table go first", async () => {
  const path = folderWith();
  const { create, tables } = await tablesIn(path("data"), { load: [UNRULY_FILE, PIG_FILE], limits: NO_TIME_LIMITS });
  const stuck = [await create(unruly()), await create(unruly())];
  const pig = await create({ procedure: "pig/game", sides: ["first", "second"] });
  const settled = [];
  // The second stands for a loop, and says when it was reached.
  const [, second] = [
    stuck[0].seats[0].submit({ revision: 1000, answer: "loop" }).catch(() => undefined),
    stuck[1].seats[0].submit({ revision: 1000, answer: "throw" }).catch(() => settled.push("unruly")),
  ];
  await Promise.all([second, pig.watcher.update().then(() => settled.push("pig"))]);
  expect(settled).toEqual(["pig", "unruly"]);
  Object.assign(tables.limits, { ruleSeconds: 0.1 });
});

test("a rule that throws, eats memory or ends its thread is refused, and its table plays on from where it was", async () => {
  const { create } = await tablesIn(folderWith()(), { load, limits: { ...NO_TIME_LIMITS, ruleMegabytes: 60 } });
  const [table, other] = [await create(unruly()), await create(unruly())];
  const [before, heard] = [await table.seats[0].answer("fine"), await table.watcher.watch()];
  const faults = { throw: /no such unit.*unruly\.js, line 7/, eat: /more than 60 MB/, exit: /ended their own thread/ };
  for (const [answer, message] of Object.entries(faults)) {
    const refusal = { code: "faulty-rule", message: expect.stringMatching(message) };
    await expect(table.seats[0].answer(answer)).rejects.toMatchObject(refusal);
    expect(await table.seats[0].update()).toEqual(before);
    await other.seats[0].answer("fine");
  }
  expect(heard).toHaveLength(1);
  await table.seats[0].answer("fine");
  expect([await answersAt(table), await answersAt(other)]).toEqual([Array(2).fill("fine"), Array(3).fill("fine")]);
});

test("endless thinking holds up neither play nor another table's thinking, and is dropped when it is overtaken", async () => {
  const path = folderWith();
  const { create, notices } = await tablesIn(path("data"), { load, limits: NO_TIME_LIMITS });
  const [endless, quick] = [await create(against("loop", path("diary"))), await create(against("other"))];
  await endless.seats[0].answer("fine");
  await expect.poll(() => existsSync(path("diary"))).toBe(true);
  await quick.seats[0].answer("fine");
  await expect.poll(() => answersAt(quick)).toHaveLength(2);

  await endless.referee.submit({ command: { kind: "level", side: "computer", level: { policy: "usual" } } });
  expect(await answersAt(endless)).toEqual(["fine", "fine"]);
  expect(notices).toEqual([]);
});

test("thinking that fails is told to the table, which stays as it was", async () => {
  const { create, notices } = await tablesIn(folderWith()(), { load, limits: { thinkingSeconds: 0.3 } });
  for (const [reply, message] of [
    ["throw", /cannot make its move/],
    ["loop", /more than 0.3 s/],
  ]) {
    const table = await create(against(reply));
    const heard = await table.seats[0].watch();
    await table.seats[0].answer("fine");
    await expect.poll(() => heard.at(-1).error?.message).toMatch(message);
    expect((await table.watcher.watch()).at(-1)).toEqual(heard.at(-1));
    expect(await answersAt(table)).toEqual(["fine"]);
  }
  expect(notices).toHaveLength(2);
});

test("the computer thinks on after a restart, though nobody asks about its table", async () => {
  const path = folderWith();
  const first = await tablesIn(path("data"), { load });
  const table = await first.create(against("other", path("diary")));
  await table.seats[0].answer("fine");
  await first.tables.close();
  expect(existsSync(path("diary"))).toBe(false);

  const second = await tablesIn(path("data"), { load });
  await expect.poll(() => existsSync(path("diary"))).toBe(true);
  await expect.poll(() => answersAt(second.holdersOf(table.made))).toHaveLength(2);
});

test("a loaded game that is edited is played as it was until a restart, and its tables then play on", async () => {
  const source = readFileSync(PIG_FILE, "utf8");
  const path = folderWith({ "pig.mjs": source });
  const first = await tablesIn(path("data"), { load: [path("pig.mjs")] });
  const table = await first.create({
    procedure: "pig/game",
    input: { goal: 8 },
    hints: true,
    sides: ["first", "second"],
  });
  writeFileSync(path("pig.mjs"), "export default half a thought");
  // A hint has a thread of its own, which loads the game again.
  expect(await first.tables.hint(table.seats[0].access, {})).toContain('"hold"');
  await first.tables.close();
  writeFileSync(path("pig.mjs"), `${source}\n// Edited.`);

  const second = await tablesIn(path("data"), { load: [path("pig.mjs")] });
  const after = await second.holdersOf(table.made).seats[0].answer("hold");
  // A copy taken now has the move apart from the save.
  const copy = folderWith();
  backUp(path("data"), copy("tables.sqlite"));
  const third = await tablesIn(copy(), { load: [path("pig.mjs")] });
  expect(await third.holdersOf(table.made).seats[0].update()).toEqual(after);
});
