import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/support/command.js";
import { tablesIn } from "../../../tests/support/stored-tables.js";
import { commitmentTo } from "../../session/commitment.js";
import { DATABASE_VERSION } from "./schema.js";

const versions = Array.from({ length: DATABASE_VERSION }, (_, place) => place + 1);

/** Gives whether anyone was asked. */
async function move({ seats }) {
  for (const seat of seats) {
    const { revision, view } = await seat.update();
    if (view.pending?.kind === "question") return !!(await seat.answer());
    if (view.pending?.kind === "dice") return !!(await seat.submit({ revision, command: { kind: "roll" } }));
  }
  return false;
}

// Each database has its tokens beside it, with what their holders saw when it was made.
test.each(versions)("a database of version %i opens whole, and its tables play on", async (version) => {
  const fixture = `tests/fixtures/tables-${version}`;
  const path = folderWith({ "tables.sqlite": readFileSync(`${fixture}.sqlite`) });
  const kept = JSON.parse(readFileSync(`${fixture}.json`, "utf8"));
  const { tables, holdersOf } = await tablesIn(path());
  expect((await tables.list()).map(({ id }) => id)).toEqual(kept.map(({ made }) => made.id));

  for (const { what, made, revoked, commitment, seen, talk } of kept) {
    const table = holdersOf(made);
    const { seats, referee, watcher } = table;
    for (const [place, holder] of [...seats, referee, watcher].entries()) {
      const { revision, view, log } = await holder.update();
      const { pending, table: shown } = view;
      const { revision: then, lines, lastLine, ...rest } = seen[place];
      const picks = shown.picks.map(({ answer }) => answer);
      expect({ status: shown.status, asked: pending?.question ?? pending?.kind, picks }, what).toEqual(rest);
      expect(log[lines - 1].text, what).toBe(lastLine);
      expect(revision).toBeGreaterThanOrEqual(then);
    }
    expect(await tables.talk(watcher.access)).toEqual(talk);
    if (revoked) expect(() => tables.authorize(made.id, revoked)).toThrow(/does not open/);

    if (seen[0].status === "playing") {
      // Held picks reach the log only when everyone has picked.
      const isAsItWas = async () => (await referee.update()).log.length === seen.at(-2).lines;
      while (await isAsItWas()) expect(await move(table), what).toBe(true);
      await referee.submit({ command: { kind: "end" } });
    }
    const { events } = JSON.parse(await tables.save(referee.access));
    expect(commitmentTo(events.find(({ kind }) => kind === "seal").seed)).toBe(commitment);
  }
});
