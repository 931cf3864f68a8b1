import { SandtableError } from "../engine/definition/errors.js";
import type { Procedure } from "../engine/definition/procedure.js";
import { isEnumerable } from "../engine/odds/state-space.js";
import { seedOrFresh } from "../engine/run/random.js";
import type { RunOptions } from "../engine/run/run.js";
import { checkRuns, DEFAULT_RUNS } from "../engine/definition/limits.js";
import { Tabulation } from "../engine/run/tabulation.js";
import { makeJobRunner, runOf } from "./job.js";
import { checkPrecision } from "./precision.js";
import { Schedule, type JobOutputs, type LabProgress, type Plan, type Work } from "./schedule.js";
import type { Variant } from "./variant.js";

export interface SamplingOptions<Path extends string = string, View = unknown, Outcome = never> extends RunOptions<
  View,
  Outcome
> {
  readonly of?: readonly Path[];
  readonly seed?: string | number;
  /** For each estimate; with `precision`, the most to play. */
  readonly runs?: number;
  /** Plays until no 95% interval reaches further than this from its estimate: 0.01 is one percentage point. */
  readonly precision?: number;
  /** It may throw to cancel. */
  readonly onProgress?: (progress: LabProgress) => void;
}

export interface LabOptions<Path extends string = string, View = unknown, Outcome = never> extends SamplingOptions<
  Path,
  View,
  Outcome
> {
  /** Gives fractions too, where the odds are exact. */
  readonly exact?: boolean;
  /** Simulates at once, without first trying for exact odds. */
  readonly estimate?: boolean;
}

export const SAMPLING_OPTIONS = ["of", "seed", "runs", "precision", "onProgress"];
export const LAB_OPTIONS = [...SAMPLING_OPTIONS, "exact", "estimate"];

/** Work to do, wherever it is done, and how to make a result of what is found. */
export interface Experiment<Result> extends Plan {
  readonly procedure: Procedure;
  /** The outputs may be incomplete, if the work was stopped. */
  conclude(outputs: JobOutputs): Result;
}

/** Checks every option and variant, so that a mistake is reported before any work is done. */
export function makePlan(
  procedure: Procedure,
  tasks: readonly (readonly Variant[])[],
  options: LabOptions<string, never>,
): Plan & { readonly procedure: Procedure } {
  const { of, limits, precision = null, exact = false, estimate = false } = options;
  const runs = options.runs ?? (precision === null ? DEFAULT_RUNS : null);
  if (runs !== null) checkRuns(runs);
  if (precision !== null) checkPrecision(precision);
  if (exact && estimate) {
    throw new SandtableError("bad-input", "An estimate has no fractions. Leave out exact or estimate.", {
      path: "exact",
    });
  }
  const areEnumerable = tasks.flat().map((variant) => isEnumerable(runOf(procedure, variant, limits)));
  new Tabulation(procedure, of);
  const tryExact = !estimate && areEnumerable.every(Boolean);
  const seed = seedOrFresh(options.seed);
  const settings = { procedure: procedure.name, of, limits, tryExact, fractions: exact, seed, runs, precision };
  return { procedure, settings, tasks };
}

export function nothingFound(): SandtableError {
  return new SandtableError("unavailable", "Stopped before there was any result.");
}

const JOB_MILLISECONDS = 100;

/** Does all of some work's jobs, one after another. */
export function workOnThisThread(procedure: Procedure, work: Work, onProgress?: (progress: LabProgress) => void): void {
  const runJob = makeJobRunner();
  const report = onProgress && ((): void => onProgress(work.progress));
  while (!work.isDone) {
    const scheduled = work.next()!;
    work.finish(scheduled, runJob(procedure, scheduled.job, report), JOB_MILLISECONDS);
    report?.();
  }
}

/** Does an experiment on this thread. */
export function runOnThisThread<Result>(
  experiment: Experiment<Result>,
  onProgress?: (progress: LabProgress) => void,
): Result {
  const schedule = new Schedule(experiment);
  workOnThisThread(experiment.procedure, schedule, onProgress);
  return experiment.conclude(schedule.outputs);
}
