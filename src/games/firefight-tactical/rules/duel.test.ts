import { expect, test } from "vitest";
import { board } from "../../../../tests/support/firefight.js";
import { best } from "../../../index.js";
import { firefightTactical } from "../index.js";

const { encounter } = firefightTactical.procedures;
const OPTIONS = { goal: "attrition", side: "attacker", exact: true };
const ONE_RED_DIE = { dice: [{ name: "red", pool: 1, attacker: 0, defender: 0 }] };

test.each([
  ["by turns", {}, { alternateActivation: true, gameTurns: 2, actionsPerTurn: 1 }],
  ["by a small draft", { draft: ONE_RED_DIE }, { gameTurns: 2 }],
])("one unit against one %s is solved, to the value that it has when no states are merged", (_, input, house) => {
  const solve = (procedure) => best(procedure, board(input), { ...OPTIONS, house }).value;
  const value = solve(encounter);
  expect(value).not.toBe(0);
  expect(value).toBeCloseTo(solve({ ...encounter, counts: undefined }), 10);
});

test("with our own dice it is refused at once", () => {
  expect(() => best(encounter, board(), OPTIONS)).toThrow("too many states");
});
