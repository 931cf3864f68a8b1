import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOf } from "../../../tests/support/toy-games.js";
import { defineSubstep, diceCheck, odds } from "../../index.js";
import { defineSum } from "../definition/sum.js";
import { gcd } from "../definition/fractions.js";
import { inLowestTerms } from "./lowest-terms.js";

const GIVE_UP = null;

/** A die with these values, which may give up. */
const listed = defineSubstep((table, values) => values[table.die(values.length) - 1] ?? table.abandon("Given up."));

const oddsOf = (part, exact) =>
  odds(
    checkOf((table) => ({ total: table.call(part, null) })),
    {},
    { exact },
  );

test("a convolved sum agrees with running the same rule on every path", () => {
  const value = fc.oneof(
    { weight: 30, arbitrary: fc.integer({ min: -9, max: 12 }) },
    fc.constantFrom(GIVE_UP, GIVE_UP, 60, 0.5, 100_000),
  );
  const die = fc.array(value, { minLength: 1, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(die, fc.array(fc.option(die), { minLength: 1, maxLength: 3 }), (first, rests) => {
      const sum = defineSum({
        first: () => [listed, first],
        subtotal: (shown) => Math.min(shown, 7),
        rest(_, shown) {
          const rest = rests[Math.abs(Math.trunc(shown)) % rests.length];
          return rest ? [listed, rest] : undefined;
        },
      });
      const walked = oddsOf(defineSubstep(sum.resolve), true);
      expect(oddsOf(sum, true)).toEqual(walked);
      const { outcomes, unresolved } = oddsOf(sum, false);
      expect(outcomes.map(({ outcome }) => outcome)).toEqual(walked.outcomes.map(({ outcome }) => outcome));
      outcomes.forEach(({ probability }, at) => expect(probability).toBeCloseTo(walked.outcomes[at].probability, 13));
      expect(unresolved).toBeCloseTo(walked.unresolved, 13);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("45d100 has the weights that adding one die at a time gives", () => {
  let ways = [1n];
  for (let dice = 0; dice < 45; dice++) {
    let recent = 0n;
    ways = Array.from({ length: ways.length + 99 }, (_, at) => (recent += (ways[at] ?? 0n) - (ways[at - 100] ?? 0n)));
  }
  const found = odds(diceCheck("45d100"), {}, { exact: true }).outcomes.map(({ fraction }) => {
    const [top, bottom] = fraction.split("/").map(BigInt);
    return top * (100n ** 45n / bottom);
  });
  expect(found.join()).toBe(ways.join());
});

test("1000d6 lists even the totals that are too rare for a float", () => {
  const { outcomes } = odds(diceCheck("1000d6"), {});
  expect(outcomes).toHaveLength(5001);
  expect(outcomes.reduce((mean, { outcome, probability }) => mean + outcome.total * probability, 0)).toBeCloseTo(
    3500,
    8,
  );
});

test("many fractions over one denominator come out in lowest terms", () => {
  const power = fc.tuple(fc.constantFrom(1n, 2n, 3n, 6n, 9n, 10n, 997n, 1009n), fc.bigInt({ min: 0n, max: 70n }));
  const number = fc
    .array(power, { maxLength: 3 })
    .map((all) => all.reduce((a, [base, times]) => a * base ** times, 1n));
  fc.assert(
    fc.property(
      fc.array(number, { maxLength: 3 }),
      fc.array(number, { maxLength: 40, size: "max" }),
      (factors, all) => {
        const whole = factors.reduce((a, b) => a * b, 1n);
        const tops = [0n, whole, ...all.map((top) => top % whole), ...all.filter((top) => top < whole)];
        expect(inLowestTerms(tops, factors).map(({ fraction }) => fraction)).toEqual(
          tops.map((top) => `${top / gcd(top, whole)}/${whole / gcd(top, whole)}`),
        );
      },
    ),
    { seed: 5, numRuns: 60 },
  );
});
