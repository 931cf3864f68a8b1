import assert from "node:assert/strict";
import { claustrophobia } from "../../dist/games/claustrophobia/index.js";
import { odds, simulate } from "../../dist/index.js";
import { COMMAND, cpuTime, faster, node, skipped, time, timeIcepool, within } from "../measure.js";
import { countWinners } from "../peers/claustrophobia-loop.js";

const { fight } = claustrophobia.procedures;
const TEN = { gnomes: [{ physical: 10 }], monsters: [{ physical: 10 }] };
const PARTIES = {
  gnomes: [
    { physical: 7, mental: 7, social: 6, gear: 1 },
    { physical: 4, mental: 5, social: 3, gear: 2 },
  ],
  monsters: [
    ...Array(3).fill({ physical: 2, mental: 3, social: 2, absorbs: 3 }),
    ...Array(3).fill({ physical: 1, social: 1, gear: 1 }),
  ],
};
const SEED = "bench";

const byWinner = ({ outcomes }, field) => Object.fromEntries(outcomes.map((row) => [row.outcome.winner, row[field]]));

function* oddsRows() {
  const work = "`claustrophobia/fight`, Physical 10 against 10";
  const peer = timeIcepool("bench/peers/claustrophobia.py", "ten_against_ten");
  if (peer) {
    assert.deepEqual(byWinner(odds(fight, TEN, { exact: true }), "fraction"), peer.answer);
    const ours = time({ fractions: () => odds(fight, TEN, { exact: true }), floats: () => odds(fight, TEN) });
    yield faster(`${work}, in fractions`, "icepool", ours.fractions, peer.milliseconds, 4);
    yield faster(`${work}, in floats`, "icepool", ours.floats, peer.milliseconds, 10);
  } else yield skipped(work, "icepool", "Python cannot import icepool");

  // This throws if the heap is too small.
  node("--max-old-space-size=256", COMMAND, "odds", fight.name, "--input", JSON.stringify(TEN), "--exact");
  yield { work: `${work}, in fractions`, result: "ran in a 256 MB heap", target: "256 MB", met: true };
}

/** The engine remembers steps that recur, so it gains on the loop as runs grow, and not where states seldom recur. */
function simulationRow(fightName, input, runs, target) {
  const counts = {};
  const { engine, loop } = time(
    {
      engine: () => void (counts.engine = byWinner(simulate(fight, input, { runs, seed: SEED }), "count")),
      loop: () => void (counts.loop = countWinners(input, runs, SEED)),
    },
    { iterations: 3, milliseconds: 0, now: cpuTime },
  );
  assert.deepEqual({ gnomes: 0, monsters: 0, none: 0, ...counts.engine }, counts.loop);
  const work = `Simulating ${fightName}, ${runs.toLocaleString("en")} runs`;
  return within(work, "a hand-written loop", engine, loop, target);
}

export default function* rows() {
  yield* oddsRows();
  yield simulationRow("Physical 10 against 10", TEN, 1_000_000, 1.5);
  yield simulationRow("Physical 10 against 10", TEN, 100_000, 1.5);
  yield simulationRow("Physical 10 against 10", TEN, 10_000, 1.5);
  yield simulationRow("two gnomes against six monsters", PARTIES, 5_000, 5);

  const { input } = fight.examples.gargoyle;
  const { exact } = time({ exact: () => odds(fight, input, { exact: true }) }, { iterations: 3, milliseconds: 0 });
  yield { work: "A ready-made gnome against a Gargoyle, in fractions", result: `${(exact / 1000).toFixed(1)} s` };
}
