import { expect, test } from "vitest";
import { withCure } from "./cures.js";

const REFERENCE = { library: [{ name: "defineDie" }], table: [{ name: "die" }] };
const GAME = "export default ({ defineGame }) => {};";
const NOT_A_LIST = "is not a function or its return value is not iterable";

test.each([
  ["ReferenceError: defineDie is not defined", GAME, "({ defineGame, defineDie })"],
  ["ReferenceError: z is not defined", `import {} from "sandtable"; ${GAME}`, "names that you import"],
  ["ReferenceError: defineDie is not defined", "const die = defineDie([1]);", "only a part of a game"],
  [`TypeError: table.count ${NOT_A_LIST}`, GAME, "no such call"],
  [`TypeError: table.die ${NOT_A_LIST}`, GAME, "gives no list"],
  ["SyntaxError: Invalid or unexpected token", "table.die(6, “Shot”);", "Curly quotes"],
  ['SyntaxError: Unexpected token, expected ","', 'table.die(6, "Ann’s shot";', "a bracket"],
])("%s has a cure (%#)", (reason, source, cure) => {
  expect(withCure({ reason, line: 1 }, source, REFERENCE).reason).toContain(cure);
});

test("a name of the designer's own is given no guess", () => {
  const fault = { reason: "ReferenceError: hist is not defined", line: 1 };
  expect(withCure(fault, GAME, REFERENCE)).toEqual(fault);
});
