import { expect, test } from "vitest";
import { opposedLines } from "./advice.js";

test("an opponent's figures are said to be for the other side's goal", () => {
  expect(opposedLines({ side: "red" }, ["red", "blue", "blue"], {})).toEqual([
    "Every figure is for the goal of Red, which is opposed by Blue.",
  ]);
  expect(opposedLines({ side: "red" }, ["red"], {})).toEqual([]);
});
