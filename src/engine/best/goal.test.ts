import { describe, expect, test } from "vitest";
import { checkOf } from "../../../tests/support/toy-games.js";
import { best, startSession } from "../../index.js";

const tackle = checkOf((table) => {
  const face = table.choose("me", "effort", [0, 1]) + table.die(6);
  return { down: face > 3, turnover: face === 1, result: face > 5 ? "a=b" : "push", pair: [face % 2, 0] };
});
const refusal = (pattern) => expect.objectContaining({ path: "goal", message: expect.stringMatching(pattern) });

test.each(["down=true,turnover=false", "down=true and turnover=false", "down=true&turnover=no", "down=1;turnover=0"])(
  "%s is refused, since a goal names one field",
  (goal) => expect(() => best(tackle, {}, { goal })).toThrow(refusal(/names one field/)),
);

test.each([
  "",
  "down",
  "down=",
  "down= ",
  "=true",
  "down==true",
  "down=true,",
  "down!=true",
  "down>=1",
  "max:",
  "max:down=1",
])('"%s" is no goal', (goal) => expect(() => best(tackle, {}, { goal })).toThrow(refusal(/^Write the goal as/)));

test.each(["dwn=true", "dwn=null", "max:dwn", "result.foo=1", "min:result.foo", "max:down,turnover"])(
  "%s names no field, whether solved, estimated or hinted at",
  (goal) => {
    const noField = refusal(/names no field/);
    expect(() => best(tackle, {}, { goal })).toThrow(noField);
    expect(() => best(tackle, {}, { goal, runs: 5, limits: { work: 1 } })).toThrow(noField);
    expect(() => startSession(tackle, {}).hint({ goal })).toThrow(noField);
  },
);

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
