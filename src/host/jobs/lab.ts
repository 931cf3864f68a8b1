import type { Json } from "../../engine/definition/json.js";
import type { Axes } from "../../lab/axes.js";
import { compare, type CompareResult } from "../../lab/compare.js";
import { rankReadings, type ReadingsResult } from "../../lab/readings.js";
import type { LabProgress } from "../../lab/schedule.js";
import { sweep, type SweepResult } from "../../lab/sweep.js";
import { isPolicyPath, variantOf, withChanges, type Changes } from "../../lab/variant.js";
import type { JobRunner } from "./job.js";
import { isUsualPlayIn, withCure, type Subject, type WayToPlay } from "./odds.js";

type Findings =
  | { readonly mode: "sweep"; readonly result: SweepResult }
  | { readonly mode: "compare"; readonly result: CompareResult }
  | { readonly mode: "readings"; readonly result: ReadingsResult };

export type LabAnswer = Findings & { readonly isUsualPlay?: boolean };

export interface LabRequest extends Omit<Subject, "play">, WayToPlay {
  readonly mode: LabAnswer["mode"];
  /** A sweep's axes, or a comparison's A and B for each path. A ranking has none. */
  readonly vary: Axes;
  readonly of: readonly string[];
  readonly estimate: boolean;
  readonly runs: number;
  readonly seed: string;
}

export const lab: JobRunner<LabRequest, LabAnswer> = async (request, catalog, report) => {
  const { procedure: name, input: given, mode, vary, ...settings } = request;
  const [procedure, input] = [await catalog.procedure(name), given as object];
  function onProgress({ share, runs }: LabProgress): void {
    report({ share, doing: runs > 0 ? `${runs.toLocaleString("en")} runs` : "Working out exact odds" });
  }
  const options = { ...settings, onProgress };
  const variant = (at: number): Changes =>
    Object.fromEntries(Object.entries(vary).map(([path, values]) => [path, values[at] as Json]));
  function find(): Findings {
    if (mode === "sweep") return { mode, result: sweep(procedure, input, { ...options, vary }) };
    if (mode === "readings") return { mode, result: rankReadings(procedure, input, options) };
    return { mode, result: compare(procedure, input, { ...options, baseline: variant(0), against: variant(1) }) };
  }
  const variesPolicy = Object.keys(vary).some(isPolicyPath);
  const found = withCure(find);
  // What is varied may be all that makes the input sound.
  const first = found.mode === "sweep" ? found.result.cells[0]!.vary : variant(0);
  const { input: whole, house = {}, choose = {} } = withChanges(procedure, variantOf(input, settings), first);
  const isUsualPlay = !variesPolicy && isUsualPlayIn(procedure, { input: whole, house, choose, play: settings });
  return isUsualPlay ? { ...found, isUsualPlay } : found;
};
