import { expect, test } from "vitest";
import { streamsOf } from "../../src/engine/run/random.js";
import { RecordingTable } from "../../src/engine/step/recording-table.js";
import { checkAllUsed, takeFaces } from "../../src/engine/drivers/roll.js";
import { Run } from "../../src/engine/run/run.js";

let exercised = new Set();

/**
 * A table with scripted dice, for testing a step or any function of a table.
 * `answers` are pairs of `question` or `question@who` and an answer, taken in order as each is asked;
 * every other question takes its default. `done()` fails if any die or answer is left over.
 */
export function scriptedTable(procedure, input, { dice = [], answers = [], ...options } = {}) {
  const run = new Run(procedure, input, options);
  const waiting = [...answers];
  const asked = [];
  let used = 0;
  const table = new RecordingTable(run, {
    faces(request) {
      const faces = takeFaces(dice, used, request);
      used += faces.length;
      return faces;
    },
    answer({ side, id, options, ask, auto }) {
      const data = options.map((option) => ask?.data?.(option));
      asked.push({ side, id, who: ask?.who, options, data, ruling: ask?.ruling, prompt: ask?.prompt?.() });
      if (![id, `${id}@${ask?.who}`].includes(waiting[0]?.[0])) return auto();
      const [, answer] = waiting.shift();
      if (!options.includes(answer)) expect(ask?.free ? ask.free(answer) : `${answer} is not on offer`).toBeUndefined();
      return answer;
    },
    policyRandom: streamsOf("scripted", "policy")(0),
  });
  const { cite, house } = RecordingTable.prototype;
  table.cite = (rule) => {
    exercised.add(rule);
    cite.call(table, rule);
  };
  table.house = (option) => {
    const value = house.call(table, option);
    if (value !== option.default) exercised.add(option.name);
    return value;
  };
  const done = () => {
    checkAllUsed(dice, used);
    expect(waiting, "answers never asked for").toEqual([]);
  };
  return { run, table, setup: run.setup, log: table.log, asked, done };
}

/** Plays a whole procedure on scripted dice. */
export function scripted(procedure, input, script = {}) {
  const { run, table, log, asked, done } = scriptedTable(procedure, input, script);
  const outcome = table.playOut();
  done();
  return { outcome, log, asked, assumptions: run.assumptions() };
}

/**
 * A test of the rules and house options named, such as `"TS-13 exactTiming"`.
 * It fails unless its scripted play cited each rule, and read each option at other than its default.
 */
export function shows(names, title, body) {
  test(`${names}: ${title}`, () => {
    exercised = new Set();
    body();
    const missed = names.split(" ").filter((name) => !exercised.has(name));
    expect(missed, "named but not exercised").toEqual([]);
  });
}
