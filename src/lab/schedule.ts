import { SandtableError } from "../engine/definition/errors.js";
import { checkLimit, resolveLimits } from "../engine/definition/limits.js";
import type { RunOptions } from "../engine/run/run.js";
import { MOST_ENDLESS_RUNS_FIRST } from "../engine/simulate/simulate.js";
import type { JobOutput, LabJob, LabJobResult } from "./job.js";
import { nextLook, runsNeeded } from "./precision.js";
import { addSamples, runsIn, type Sample } from "./sample.js";
import { namingVariant, type Variant } from "./variant.js";

/** What all the tasks of an experiment share. */
export interface Settings {
  readonly procedure: string;
  readonly of?: readonly string[];
  readonly limits?: RunOptions["limits"];
  readonly tryExact: boolean;
  readonly fractions: boolean;
  readonly seed: string;
  /** With a precision, the most runs, or `null` for as many as it takes. */
  readonly runs: number | null;
  readonly precision: number | null;
}

const ENDLESS_LOOK = MOST_ENDLESS_RUNS_FIRST + 1;

/**
 * One distribution or comparison on its way: exact if it can be, and otherwise by runs. Stretches of runs may come
 * back in any order, and are counted only in order, so the sample is always that of the first so many runs.
 */
class TaskSchedule {
  output: JobOutput | undefined;
  isDone = false;
  /** The runs that it is expected to take. */
  private expected: number;
  private exactIssued = false;
  private issued = 0;
  private readonly early = new Map<number, Sample>();

  constructor(
    private readonly settings: Settings,
    private readonly variants: readonly Variant[],
    saved?: JobOutput,
  ) {
    this.expected = settings.precision === null ? settings.runs! : this.lookAfter(0);
    if (saved?.kind === "sample") this.count(saved.sample);
    else if (saved) this.take(saved, 0);
    this.issued = this.runs;
  }

  get runs(): number {
    return runsIn(this.sample);
  }

  /** How much of it is done, from 0 to 1. */
  get share(): number {
    return this.isDone ? 1 : this.runs / Math.max(this.expected, this.lookAfter(this.runs));
  }

  private get sample(): Sample | undefined {
    return this.output?.kind === "sample" ? this.output.sample : undefined;
  }

  private lookAfter(runs: number): number {
    const { precision, runs: most } = this.settings;
    return Math.min(most ?? Infinity, precision === null ? Infinity : nextLook(runs, precision));
  }

  /** The next job, of at most `size` runs; none while it must wait for those under way. */
  nextJob(size: number): LabJob | undefined {
    const { procedure, of, limits, seed, fractions, tryExact } = this.settings;
    const subject = { procedure, variants: this.variants, of, limits };
    if (this.isDone) return undefined;
    if (tryExact && !this.output) {
      if (this.exactIssued) return undefined;
      this.exactIssued = true;
      return { kind: "exact", ...subject, fractions };
    }
    const from = this.issued;
    if (from >= Math.max(this.expected, this.lookAfter(this.runs))) return undefined;
    this.issued = Math.min(from + size, this.lookAfter(from), from < ENDLESS_LOOK ? ENDLESS_LOOK : Infinity);
    return { kind: "runs", ...subject, seed, from, to: this.issued };
  }

  /** Takes what a job found. `from` is the job's first run. */
  take(output: JobOutput, from: number): void {
    if (output.kind !== "sample") {
      this.output = output;
      this.isDone = output.kind === "exact";
      return;
    }
    if (from >= this.runs) this.early.set(from, output.sample);
    for (let next; !this.isDone && (next = this.early.get(this.runs));) {
      this.early.delete(this.runs);
      this.count(this.sample ? addSamples(this.sample, next) : next);
    }
    if (this.isDone) this.early.clear();
  }

  private count(sample: Sample): void {
    const { precision, runs: most } = this.settings;
    const runs = runsIn(sample);
    const limits = resolveLimits(this.settings.limits);
    for (const { rows } of [...sample.counts, ...sample.pairs]) checkLimit(limits, "outcomes", rows.length);
    if (runs === ENDLESS_LOOK) this.refuseEndless(sample);
    this.output = { kind: "sample", sample };
    if (runs !== this.lookAfter(runs - 1)) return;
    if (precision !== null) this.expected = Math.min(most ?? Infinity, runsNeeded(sample, precision));
    this.isDone = runs >= this.expected;
  }

  private refuseEndless({ counts }: Sample): void {
    const endless = this.variants.find((_, index) => counts[index]!.rows.length === 0);
    if (!endless) return;
    namingVariant(endless, () => {
      const cure = "The fight may never end; if it is only long, raise --limit steps=N or --limit depth=N.";
      throw new SandtableError("limit", `No run has ended, of the first ${ENDLESS_LOOK}. ${cure}`);
    });
  }
}

/** All the work of an experiment, as JSON. */
export interface Plan {
  readonly settings: Settings;
  /** The variants of each task. */
  readonly tasks: readonly (readonly Variant[])[];
}

/** What is known of each task so far. */
export type JobOutputs = readonly (JobOutput | null)[];

export interface LabProgress {
  /** How much of the work is done, from 0 to 1. With a precision it is a forecast. */
  readonly share: number;
  /** The runs counted so far. */
  readonly runs: number;
}

export interface ScheduledJob {
  readonly task: number;
  readonly job: LabJob;
}

/** Work that is handed out as jobs, to this thread or to others. */
export interface Work {
  readonly isDone: boolean;
  readonly progress: LabProgress;
  /** None when all that can be handed out is under way. */
  next(): ScheduledJob | undefined;
  /** Takes a job's result, and sizes later jobs to last about `wantedMilliseconds`. */
  finish(scheduled: ScheduledJob, result: LabJobResult, wantedMilliseconds: number): void;
}

/** A comparison holds a number for each run of a job, so even the quickest runs come in bounded stretches. */
const MOST_RUNS_IN_A_JOB = 500_000;
const MOST_GROWTH = 4;
/** A job lasts at least this many times as long as it takes to add up. */
const PLAY_FOR_EACH_SUM = 10;

/** Cuts a plan into jobs and gathers their results. The clock sets the size of jobs, and never what is found. */
export class Schedule implements Work {
  private readonly tasks: readonly TaskSchedule[];
  private firstUnfinished = 0;
  private size = 1;

  constructor({ settings, tasks }: Plan, saved: JobOutputs = []) {
    this.tasks = tasks.map((variants, index) => new TaskSchedule(settings, variants, saved[index] ?? undefined));
  }

  get isDone(): boolean {
    while (this.tasks[this.firstUnfinished]?.isDone) this.firstUnfinished++;
    return this.firstUnfinished === this.tasks.length;
  }

  get outputs(): JobOutputs {
    return this.tasks.map(({ output }) => output ?? null);
  }

  get progress(): LabProgress {
    let [shares, runs] = [0, 0];
    for (const task of this.tasks) {
      shares += task.share;
      runs += task.runs;
    }
    return { share: shares / this.tasks.length, runs };
  }

  next(): ScheduledJob | undefined {
    for (let task = this.firstUnfinished; task < this.tasks.length; task++) {
      const job = this.tasks[task]!.nextJob(this.size);
      if (job) return { task, job };
    }
    return undefined;
  }

  finish({ task, job }: ScheduledJob, { output, milliseconds }: LabJobResult, wantedMilliseconds: number): void {
    const start = Date.now();
    this.tasks[task]!.take(output, job.kind === "runs" ? job.from : 0);
    if (job.kind !== "runs") return;
    const runs = job.to - job.from;
    // With very many outcomes, adding a job's counts to the rest takes long, however few its runs.
    const wanted = Math.max(wantedMilliseconds, PLAY_FOR_EACH_SUM * (Date.now() - start));
    const fitting = Math.ceil((runs * wanted) / Math.max(milliseconds, 0.001));
    this.size = Math.min(fitting, Math.max(this.size, runs * MOST_GROWTH), MOST_RUNS_IN_A_JOB);
  }
}
