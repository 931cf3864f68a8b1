import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { diceRoller } from "../dist/index.js";

test("a bundle that only rolls dice holds the notation and the dice, and still rolls the same", async () => {
  const entry = `export { diceRoller } from ${JSON.stringify(resolve("dist/index.js"))};`;
  const plugin = {
    name: "entry",
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? entry : null),
  };
  const { output } = await build({ input: "entry", plugins: [plugin], write: false, output: { minify: true } });
  const [{ code, modules }] = output;

  const held = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  const needless = /\/(zod|jsep|yalps|fflate|@noble)\/|dist\/(session|lab|engine\/(odds|best|search|drivers))\//;
  expect(held.filter((id) => needless.test(id))).toEqual([]);
  expect(code.length).toBeLessThan(90_000);
  expect(gzipSync(code).length).toBeLessThan(34_000);

  const bundled = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
  const totals = (roller) => Array.from({ length: 20 }, roller("4d6kh3 + d8!", "bundled"));
  expect(totals(bundled.diceRoller)).toEqual(totals(diceRoller));
});

test.each([
  [{}, "bonus is missing. Give a number."],
  [{ bonus: "2" }, "bonus must be a number"],
  [{ bonus: NaN }, "bonus must be a number"],
  [{ bonus: 1, bouns: 2 }, 'Unknown field "bouns". Did you mean "bonus"?'],
  [{ bonus: 1, depth: -1 }, "depth must be a number from 0 to 300"],
])("without zod, a roller still refuses the variables %j", (variables, message) => {
  expect(() => diceRoller("d6!+@bonus", { variables })).toThrow(message);
});
