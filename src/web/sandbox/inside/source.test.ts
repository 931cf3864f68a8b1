import { expect, test } from "vitest";
import { readSource } from "./source.js";

const inGame = (line, opening = "({ z }) =>") => `export default ${opening} {
  const sound = (a) => a;
  const check = defineCheck({
    resolve: (table, { dice }) => {
      ${line}
    },
  });
};`;

test.each([
  inGame("return table.die(6));"),
  inGame("return { hits: 1 + };"),
  inGame('return "open;'),
  inGame("return [1].map((face) => face +);"),
  inGame("return (1 + 2) => 3;"),
  inGame("const hits : = 1;"),
  inGame("const = 1;", "({ z }: Library): Game =>"),
  inGame("const = 1;", "async ({ z }) =>"),
])("a syntax error inside arrow functions is given its own line: %#", (source) => {
  expect(() => readSource(source)).toThrow(/^Line 5 of the game: SyntaxError/);
});
