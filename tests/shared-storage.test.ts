import { expect, test } from "vitest";
import { replay } from "../src/index.js";
import { asJson, catalog, exampleOf, oneOf, openTable, randomFrom, seatsFor } from "./support/shared-games.js";

const BOTH = ["server", "players"];
const GAMES = [
  ["claustrophobia/fight", "engine-room", BOTH],
  ["top-secret/gunfight", "warehouse", BOTH],
  ["danger-close/engagement", "crossroads", ["players"]],
  ["firefight-tactical/encounter", "bocage", ["server"]],
  ["boots-on-the-ground/battle", "sherman-in-the-ruins", ["players"]],
];

/** Mostly an answer, and now and then anything else that changes a table. */
function actAtRandom(table, random) {
  const asked = oneOf(random, table.asked());
  const { pending, table: seen } = table.view(asked);
  const seat = random.below(seen.seats.length);
  const { computer } = seen.seats[seat];
  const chance = random.below(20);
  if (seen.undoRequest && chance < 14)
    return table.send(oneOf(random, seen.undoRequest.waitingFor), { kind: "consent", agrees: chance > 0 });
  if (chance < 3 && !computer && table.view(seat).canUndo && !seen.undoRequest)
    return table.send(seat, { kind: "undo" });
  if (chance === 3) return table.send(asked, { kind: "narrate", text: "Meanwhile." });
  if (chance === 4 && seat > 0) return table.send("referee", { kind: "seat", seat, computer: !computer });
  if (pending.kind === "dice") return table.send(asked, { kind: "roll" });
  return table.answer(asked, pending.ruling || chance > 10 ? pending.default : oneOf(random, pending.options));
}

test.each(GAMES)(
  "%s is rebuilt exactly from its changes, and its save replays",
  async (procedure, example, rollers) => {
    const input = await exampleOf(procedure, example);
    for (const dice of rollers) {
      const random = randomFrom(procedure + dice);
      const table = await openTable({ procedure, input, seats: await seatsFor(procedure, input), dice });
      const had = new Map(table.viewers().map((viewer) => [viewer, table.game.update(viewer)]));
      for (let count = 1; count <= 36 && table.game.status === "playing"; count++) {
        for (const viewer of actAtRandom(table, random).changed) {
          const last = had.get(viewer);
          const update = table.game.update(viewer, { after: last.cursor, withFrames: count % 10 === 0 });
          expect(update.revision).toBeGreaterThanOrEqual(last.revision);
          had.set(viewer, { ...update, log: [...last.log.slice(0, update.kept), ...update.log] });
        }
        if (count % 9 > 0) continue;
        const restored = await table.restored();
        expect(asJson(restored.checkpoint())).toEqual(asJson(table.game.checkpoint()));
        for (const viewer of table.viewers()) {
          const whole = table.game.update(viewer);
          expect(asJson(restored.update(viewer))).toEqual(asJson(whole));
          expect(had.get(viewer).log).toEqual(whole.log);
        }
      }
      if (table.game.status === "playing") table.send("referee", { kind: "end" });
      const { commitment } = table.view("watcher").table;
      const checked = replay(await catalog.procedure(procedure), asJson(table.game.save()));
      expect(checked).toMatchObject({ disagreement: null, sealed: { commitment } });
    }
  },
);
