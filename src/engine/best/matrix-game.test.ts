import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOf } from "../../../tests/support/toy-games.js";
import { best } from "../drivers/best.js";
import { exactMixes } from "./exact-simplex.js";
import { against, solveMatrix, transpose } from "./matrix-game.js";

const matricesOf = (payoff, largest, smallest = 1) =>
  fc
    .integer({ min: smallest, max: largest })
    .chain((width) =>
      fc.array(fc.array(payoff, { minLength: width, maxLength: width }), { minLength: smallest, maxLength: largest }),
    );

function expectOptimal(matrix, { value, rows, columns }, scale = 1) {
  for (const mix of [rows, columns]) {
    expect(Math.min(...mix)).toBeGreaterThanOrEqual(0);
    expect(mix.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
  }
  expect(Math.max(...matrix.map((row) => against(row, columns))) / scale).toBeCloseTo(value / scale, 10);
  expect(Math.min(...transpose(matrix).map((column) => against(column, rows))) / scale).toBeCloseTo(value / scale, 10);
}

test.each([1, 1e-20, 1e12])("neither side can improve on its mix, with payoffs in units of %d", (scale) => {
  const payoffs = fc.integer({ min: -3, max: 3 }).map((payoff) => payoff * scale);
  fc.assert(
    fc.property(matricesOf(payoffs, 5), (matrix) => expectOptimal(matrix, solveMatrix(matrix), scale)),
    { seed: 5, numRuns: 500 },
  );
});

test.each([1e-15, 1e-13, 1e-11, 1e-8])("nor where options are copies of each other but for %d", (noise) => {
  const picks = fc.array(fc.nat(3), { minLength: 9, maxLength: 9 });
  const games = fc.tuple(matricesOf(fc.nat(9), 4, 4), picks, picks, matricesOf(fc.integer({ min: -1, max: 1 }), 9, 9));
  fc.assert(
    fc.property(games, ([tenths, rows, columns, nudges]) => {
      const matrix = rows.map((row, i) => columns.map((column, j) => tenths[row][column] / 10 + nudges[i][j] * noise));
      expectOptimal(matrix, solveMatrix(matrix));
    }),
    { seed: 6, numRuns: 300, unbiased: true },
  );
});

test("the exact method solves games that are full of ties", () => {
  fc.assert(
    fc.property(matricesOf(fc.constantFrom(1, 1.5, 2), 9), (matrix) => {
      const mixes = exactMixes(matrix);
      expectOptimal(matrix, { ...mixes, value: Math.max(...matrix.map((row) => against(row, mixes.columns))) });
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("a secret pick whose options nearly tie has the value of the game in which they do", () => {
  const payoffs = [
    [0.8, 0.3, 0.9, 0.8 - 1e-13],
    [0.1 + 1e-13, 0.8 - 1e-13, 0.5 + 1e-13, 0.1 + 1e-13],
    [0.6, 0.4 + 1e-13, 0.4, 0.6 + 1e-13],
    [0.8 - 1e-13, 0.3 + 1e-13, 0.9 - 1e-13, 0.8],
  ];
  const pick = checkOf((table) => {
    const [row, column] = table.together(["a", "b"].map((side) => ({ side, id: "pick", options: [0, 1, 2, 3] })));
    return { score: payoffs[row][column] };
  });
  // Only the first two rows and columns matter: (0.8 × 0.8 − 0.3 × 0.1) / (0.8 + 0.8 − 0.3 − 0.1).
  expect(best(pick, {}, { goal: "max:score" }).value).toBeCloseTo(61 / 120, 11);
});
