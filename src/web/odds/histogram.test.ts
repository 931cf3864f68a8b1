import { expect, test } from "vitest";
import { percent } from "../../formats/wording/chances.js";
import { diceCheck, odds } from "../../index.js";
import { columnsOf, likeliestInWords } from "./histogram.js";

const rowsOf = (text) => odds(diceCheck(text), {}).outcomes;

test.each([
  ["2d6", "Likeliest: 7, at 16.7%."],
  ["3d6", "Likeliest: 10 and 11, each at 12.5%."],
  ["d6+d20", "Likeliest: 7 to 21, each at 5.0%."],
  ["2*(d6+d20)", "Likeliest: 15 values, each at 5.0%."],
  ["d100", "All are equally likely, each at 1.0%."],
])("%s: %s", (text, words) => expect(likeliestInWords(rowsOf(text), "total", percent)).toBe(words));

test("a fair die's columns are all as high, though the last is narrower", () => {
  const columns = columnsOf(rowsOf("d100"), "total");
  expect(columns.at(-1)).toMatchObject({ lowest: 100, width: 1 });
  for (const { chance, width } of columns) expect(chance / width).toBeCloseTo(0.01, 12);
});
