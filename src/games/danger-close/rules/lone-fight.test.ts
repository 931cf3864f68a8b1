import { expect, test } from "vitest";
import { odds, simulate } from "../../../index.js";
import { dangerClose } from "../index.js";

const { engagement } = dangerClose.procedures;
const ALONE = { threat: 1, squad: [{ name: "Reyes", sergeant: true, grit: 0, ammo: 0 }] };

test("a lone Trooper's Engagement has exact odds, which play bears out", () => {
  const { outcomes } = odds(engagement, ALONE, { of: ["result"] });
  const played = simulate(engagement, ALONE, { of: ["result"], seed: 1, runs: 1000 });
  for (const { outcome, probability } of played.outcomes) {
    const exact = outcomes.find((each) => each.outcome.result === outcome.result).probability;
    expect(Math.abs(probability - exact)).toBeLessThan(0.05);
  }
});

test("its endless counts, and a second Trooper, are refused at once", () => {
  expect(() => odds(engagement, ALONE, { of: ["exchanges"] })).toThrow("too many states");
  expect(() => odds(engagement, { ...ALONE, squad: [...ALONE.squad, { name: "Tanaka" }] })).toThrow("too many states");
});
