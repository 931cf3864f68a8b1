import { expect, test } from "vitest";
import { defineCheck, defineGame, replay, startSession, z } from "../../index.js";
import { lineInWords } from "./log-words.js";

const { duel } = defineGame({
  id: "bridge",
  procedures: {
    duel: defineCheck({
      input: z.object({}),
      resolve: (table) => ({ stance: table.choose("goatHerd", "firstStance", ["hold-fast", "charge"], { who: "Bo" }) }),
    }),
  },
}).procedures;

test("a choice is shown in words, which replay vouches for, and a line saved without its parts keeps its text", () => {
  const save = JSON.parse(JSON.stringify(startSession(duel, {}, { seed: 1, players: [] }).save()));
  const [{ choice, ...bare }] = save.log;
  expect(lineInWords(save.log[0])).toBe("Goat herd (Bo) chose Hold fast for “First stance”.");
  expect(lineInWords(bare)).toBe("goatHerd (Bo) chooses firstStance: hold-fast");
  const agrees = (line) => replay(duel, { ...save, log: [line] }).agrees;
  expect([save.log[0], bare, { ...bare, choice: { ...choice, answer: "charge" } }].map(agrees)).toEqual([
    true,
    true,
    false,
  ]);
});
