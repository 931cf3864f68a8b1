/** `sandtable/node`: sweeps, comparisons and simulations on every core, or on many machines. Each gives what its namesake in `sandtable` does. */
import type { InputOf, OutcomeOf, Procedure } from "../engine/definition/procedure.js";
import type { Checked } from "../engine/run/spelling.js";
import type { SimulateResult } from "../engine/simulate/simulate.js";
import type { FieldPath, Row, Tabulated } from "../engine/run/tabulation.js";
import { planComparison, type CompareOptions, type CompareResult } from "../lab/compare.js";
import type { LabOptions, SamplingOptions } from "../lab/experiment.js";
import type { PlaytestOptions } from "../lab/playtest/playtest.js";
import type { PlaytestResult } from "../lab/playtest/result.js";
import { planReadings, type ReadingsResult } from "../lab/readings.js";
import { planSimulation } from "../lab/simulation.js";
import { planSweep, type SweepOptions, type SweepResult } from "../lab/sweep.js";
import { runExperiment, type Stoppable, type WorkOptions } from "./run-experiment.js";

export { loadGame } from "./load-game.js";
export type { WorkOptions, WorkProgress } from "./run-experiment.js";
export { startWorker, type QueueWorker, type WorkerOptions } from "./queue/queue-worker.js";

/** A procedure, or its name as the command takes it. */
type Named = Procedure | string;
type Input<P> = P extends Procedure ? InputOf<P> : unknown;
type SomeInput<P> = P extends Procedure ? Partial<InputOf<P>> : unknown;
type Paths<P> = P extends Procedure ? FieldPath<OutcomeOf<P>> : string;
type Outcome<P, Path extends string> = P extends Procedure ? Tabulated<OutcomeOf<P>, Path> : Row;
type Anywhere<Options> = Omit<Options, "onProgress" | "policy"> &
  WorkOptions & { readonly policy?: string | Readonly<Record<string, string>> };

export function simulate<P extends Named, const Path extends Paths<P> = Paths<P>, const Given = unknown>(
  procedure: P,
  input: Input<P>,
  options: Checked<Anywhere<SamplingOptions<Path>>, Given, P> = {},
): Promise<Stoppable<SimulateResult<Outcome<P, Path>>>> {
  return runExperiment(planSimulation, procedure, input, options) as never;
}

export function sweep<P extends Named, const Path extends Paths<P> = Paths<P>, const Given = unknown>(
  procedure: P,
  input: SomeInput<P>,
  options: Checked<Anywhere<SweepOptions<Path>>, Given, P>,
): Promise<Stoppable<SweepResult<Outcome<P, Path>>>> {
  return runExperiment(planSweep, procedure, input, options) as never;
}

export function compare<P extends Named, const Path extends Paths<P> = Paths<P>, const Given = unknown>(
  procedure: P,
  input: SomeInput<P>,
  options: Checked<Anywhere<CompareOptions<Path>>, Given, P>,
): Promise<Stoppable<CompareResult<Outcome<P, Path>>>> {
  return runExperiment(planComparison, procedure, input, options) as never;
}

export function rankReadings<P extends Named, const Path extends Paths<P> = Paths<P>, const Given = unknown>(
  procedure: P,
  input: Input<P>,
  options: Checked<Anywhere<LabOptions<Path>>, Given, P> = {},
): Promise<Stoppable<ReadingsResult<Outcome<P, Path>>>> {
  return runExperiment(planReadings, procedure, input, options) as never;
}

/** A playtest on every core. It keeps no checkpoint, and uses no queue. */
export async function playtest<P extends Named, const Given = unknown>(
  procedure: P,
  input: Input<P>,
  options: Checked<
    Omit<PlaytestOptions, "onProgress"> & Omit<WorkOptions, "queue" | "checkpoint" | "onNotice">,
    Given,
    P
  > = {},
): Promise<Stoppable<PlaytestResult>> {
  return (await import("./run-playtest.js")).runPlaytest(procedure, input, options);
}
