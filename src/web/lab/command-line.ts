import { sameJson } from "../../engine/definition/json.js";
import { DEFAULT_RUNS } from "../../engine/definition/limits.js";
import { EVERY_SIDE } from "../../engine/run/policies.js";
import { shellWord } from "../../formats/printable.js";
import { inputFlags } from "../../formats/wording/roll-command.js";
import { policiesIn } from "../odds/way-to-play.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { valuesText } from "./parameter-values.js";
import { asPlayed, type LabQuestion } from "./question.js";

const flagsOf = (given: object): string[] =>
  Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)]));

/** The words of the command that asks the same, for a POSIX shell. Runs and a seed are given only where something is estimated. */
export function commandWords(
  procedure: ProcedureInfo,
  question: LabQuestion,
  isEstimated: boolean,
  loadWords: readonly string[],
): string[] {
  const { mode, input, house, choose, goal, side, effort, vary, of, estimate, runs, seed, chart } = asPlayed(question);
  const subject = [
    ...["sandtable", mode === "readings" ? "compare" : mode, procedure.name, ...inputFlags(procedure.examples, input)],
    ...loadWords,
    ...(sameJson(house, {}) ? [] : ["--house", JSON.stringify(house)]),
    ...Object.entries(choose).flatMap(([key, wanted]) => ["--choose", `${key}=${String(wanted)}`]),
    ...flagsOf({ goal, side, effort }),
  ];
  if (mode === "playtest") return [...subject, ...flagsOf({ runs: question.games }), `--seed=${seed}`].map(shellWord);
  const words = [
    ...subject,
    ...Object.entries(policiesIn(question)).flatMap(([whose, name]) => [
      "--policy",
      whose === EVERY_SIDE ? name : `${whose}=${name}`,
    ]),
    ...(mode === "readings" ? ["--readings"] : []),
    ...Object.entries(vary).flatMap(([path, values]) => ["--vary", `${path}=${valuesText(values)}`]),
    ...(of.length > 0 ? ["--of", of.join(",")] : []),
    ...(estimate ? ["--estimate"] : []),
    ...(isEstimated && runs !== DEFAULT_RUNS ? ["--runs", String(runs)] : []),
    ...(isEstimated ? [`--seed=${seed}`] : []),
    ...(chart && mode === "sweep" ? ["--svg", "chart.svg", "--chart", chart] : []),
  ];
  return words.map(shellWord);
}
