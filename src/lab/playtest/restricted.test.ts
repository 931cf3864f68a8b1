import { expect, test } from "vitest";
import { Run } from "../../engine/run/run.js";
import { makeCatalog } from "../../games/catalog.js";
import { defineCheck, roll, z } from "../../index.js";
import { GameTable, playGame } from "./game.js";
import { groupingOf } from "./option-groups.js";
import { restricted } from "./restricted.js";

test.each([
  ["claustrophobia/fight", "gargoyle"],
  ["top-secret/gunfight", "hotel-room"],
  ["firefight-tactical/encounter", "village"],
  ["boots-on-the-ground/battle", "sherman-in-the-ruins"],
])("%s plays to its end without an option that its own player likes", async (name, example) => {
  const procedure = await makeCatalog([]).procedure(name);
  const { input } = procedure.examples[example];
  const groupOf = groupingOf(procedure, new Run(procedure, input).setup);
  function offersIn(played) {
    const table = new GameTable(new Run(played, input), "a", { groupOf, wants: () => 1 });
    expect(playGame(table).fault).toBeUndefined();
    return [...table.offers].filter(([, { taken }]) => taken > 0);
  }
  const liked = offersIn(procedure).sort(([, a], [, b]) => b.taken - a.taken);
  expect(liked.length).toBeGreaterThan(2);
  for (const [key, offer] of liked.slice(0, 2))
    expect(offersIn(restricted(procedure, offer, groupOf)).map(([each]) => each)).not.toContain(key);
});

test("a forbidden option cannot be given as a free answer, but stays where it is the only one", () => {
  const asking = defineCheck({
    input: z.object({}),
    resolve: (table) => ({
      free: table.choose("me", "word", ["yes", "no"], { free: () => undefined }),
      only: table.choose("me", "word", ["yes"]),
    }),
  });
  const without = restricted(asking, { side: "me", question: "word", option: "yes" }, groupingOf(asking, {}));
  expect(roll(without, {}, { choose: { word: "yes" } }).outcome).toEqual({ free: "no", only: "yes" });
});
