import { describe, expect, test } from "vitest";
import { checkOf } from "../../../tests/support/toy-games.js";
import { best, startSession } from "../../index.js";

const tackle = checkOf((table) => {
  const face = table.choose("me", "effort", [0, 1]) + table.die(6);
  return { down: face > 3, turnover: face === 1, result: face > 5 ? "a=b" : "push", pair: [face % 2, 0] };
});
const refusal = (pattern) => expect.objectContaining({ path: "goal", message: expect.stringMatching(pattern) });

test.each(["down=true,turnover=false", "down=true&turnover=no", "down=1;turnover=0", "down=true turnover=false"])(
  "%s is refused, with how to join conditions",
  (goal) => expect(() => best(tackle, {}, { goal })).toThrow(refusal(/Join conditions with "and" or "or"/)),
);

test.each(["", "down", "max:", "30", "1<2", undefined, 7])('"%s" is no goal', (goal) =>
  expect(() => best(tackle, {}, { goal })).toThrow(refusal(/^Write the goal as/)),
);

test.each([
  ["down=true and not turnover=true", 2 / 3],
  ["down!=true", 1 / 2],
  ["max:10*(down=true)-pair.0", 20 / 3 - 1 / 2],
  ["min:10*(down=true)-pair.0", 5 - 1 / 2],
])("%s is solved", (goal, value) => expect(best(tackle, {}, { goal }).value).toBeCloseTo(value, 12));

describe("a function of the outcome", () => {
  test("is a chance if it gives true or false, and otherwise a mean", () => {
    const estimated = (goal) => best(tackle, {}, { goal, runs: 5, seed: "a", limits: { work: 1 } });
    expect(best(tackle, {}, { goal: ({ down }) => down })).toMatchObject({
      goal: "custom",
      value: expect.closeTo(2 / 3),
    });
    expect(best(tackle, {}, { goal: ({ down }) => (down ? 3 : -3) }).value).toBeCloseTo(1);
    expect(estimated(() => true).high).toBe(1);
    expect(estimated(() => 7).value).toBe(7);
  });

  test("must give one or the other", () => {
    expect(() => best(tackle, {}, { goal: ({ result }) => result })).toThrow(refusal(/Return a number, true or false/));
  });
});

test.each(["dwn=true", "dwn=null", "max:dwn", "result.foo=1", "min:result.foo", "max:down,turnover"])(
  "%s names no field, whether solved, estimated or hinted at",
  (goal) => {
    const noField = refusal(/names no field/);
    expect(() => best(tackle, {}, { goal })).toThrow(noField);
    expect(() => best(tackle, {}, { goal, runs: 5, limits: { work: 1 } })).toThrow(noField);
    expect(() => startSession(tackle, {}).hint({ goal })).toThrow(noField);
    expect(() => startSession(tackle, {}).goalOf("me", goal)).toThrow(noField);
  },
);

test("a comparison written backwards, or a field alone, is told its cure", () => {
  const cure = "For a comparison, write pair.0>=1.";
  expect(best(tackle, {}, { goal: "pair.0=>1" }).warnings).toEqual([expect.stringContaining(cure)]);
  expect(() => best(tackle, {}, { goal: "down" })).toThrow(refusal(/try max:down or down=true/));
});

test("a value may hold an equals sign, or be a list", () => {
  expect(best(tackle, {}, { goal: "result=a=b" }).value).toBeCloseTo(1 / 3);
  expect(best(tackle, {}, { goal: "pair=[1,0]" })).toMatchObject({ value: 0.5, warnings: [] });
  expect(best(tackle, {}, { goal: "pair=[1,0], [0,0]" })).toMatchObject({ value: 1, warnings: [] });
});

describe("a hint with no goal", () => {
  const duel = (winners, more = {}) => ({
    ...checkOf((table) => ({ winner: winners[table.choose("me", "guard", [0, 1])] })),
    ...more,
  });
  const hintOf = (procedure) => startSession(procedure, {}).hint();

  test("plays to win, where the winner is a side", () => {
    expect(hintOf(duel(["you", "me"]))).toMatchObject({ goal: "winner=me", decisions: [{ best: 1 }] });
    expect(hintOf(duel(["you", "you"], { sides: () => ["me", "you"] })).value).toBe(0);
  });

  test("otherwise asks for one", () => {
    for (const procedure of [tackle, { ...tackle, fields: { down: "Down." } }, duel(["red", "blue"])]) {
      expect(() => hintOf(procedure)).toThrow(refusal(/does not say what me plays for/));
    }
  });
});
