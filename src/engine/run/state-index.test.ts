import fc from "fast-check";
import { expect, test } from "vitest";
import { Interner } from "./interner.js";
import { StateIndex } from "./state-index.js";

test("packed states are told apart just as whole ones are, whatever their key order", () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, -1, 40, 2 ** 27, 2 ** 31, 0.5, "1", "", true, false, null),
      fc.array(tie("json"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b", "c"), fc.option(tie("json"), { nil: undefined }), {
        noNullPrototype: true,
      }),
    ),
  }));
  const values = fc.sample(json, { seed: 1, numRuns: 5000 });
  const [index, interner] = [new StateIndex(), new Interner()];
  expect(values.map((value) => index.idOf(value))).toEqual(values.map((value) => interner.idOf(value)));
  expect(index.find({ never: 1 })).toBe(-1);
});
