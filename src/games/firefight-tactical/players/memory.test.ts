import { expect, test } from "vitest";
import { Run } from "../../../engine/run/run.js";
import { SeededTable } from "../../../engine/simulate/seeded-table.js";
import { firefightTactical } from "../index.js";

const { encounter } = firefightTactical.procedures;
const GAMES = 6;

const cases = Object.keys(encounter.examples).flatMap((name) => [
  [name, false],
  [name, true],
]);

test.each(cases)(
  "the default player answers alike whatever it saw before, in %s (FT-24: %s)",
  (name, alternateActivation) => {
    const run = new Run(encounter, encounter.examples[name].input, { house: { alternateActivation } });
    const table = new SeededTable(run, "memory");
    const stepFrom = (state, index) => {
      table.beginRun(index);
      return table.advance(state);
    };
    const steps = [];
    for (let game = 0; game < GAMES; game++) {
      for (let from; !from?.over; from = steps.at(-1).to) steps.push({ from, to: stepFrom(from, steps.length) });
    }
    // A long stride through the games leaves nothing to remember from one step to the next.
    const order = steps.map((_, index) => index).sort((a, b) => (a % 97) - (b % 97));
    const differing = order.filter(
      (index) => JSON.stringify(stepFrom(steps[index].from, index)) !== JSON.stringify(steps[index].to),
    );
    expect(differing).toEqual([]);
  },
);
