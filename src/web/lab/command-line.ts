import { sameJson } from "../../engine/definition/json.js";
import { DEFAULT_RUNS } from "../../engine/definition/limits.js";
import { shellWord } from "../../formats/printable.js";
import { inputFlags } from "../../formats/wording/roll-command.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { valuesText } from "./parameter-values.js";
import type { LabQuestion } from "./question.js";

/** The words of the command that asks the same, for a POSIX shell. Runs and a seed are given only where something is estimated. */
export function commandWords(procedure: ProcedureInfo, question: LabQuestion, isEstimated: boolean): string[] {
  const { mode, input, house, choose, policy, vary, of, estimate, runs, seed, chart } = question;
  const subject = [
    ...["sandtable", mode === "readings" ? "compare" : mode, procedure.name, ...inputFlags(procedure.examples, input)],
    ...(sameJson(house, {}) ? [] : ["--house", JSON.stringify(house)]),
    ...Object.entries(choose).flatMap(([key, wanted]) => ["--choose", `${key}=${String(wanted)}`]),
  ];
  if (mode === "playtest") {
    const { goal, side, effort, games } = question;
    const given = Object.entries({ goal, side, effort, runs: games }).filter(([, value]) => value !== undefined);
    return [...subject, ...given.flatMap(([name, value]) => [`--${name}`, String(value)]), `--seed=${seed}`].map(
      shellWord,
    );
  }
  const words = [
    ...subject,
    ...(policy === undefined ? [] : ["--policy", policy]),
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
