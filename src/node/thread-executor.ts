import { setImmediate } from "node:timers/promises";
import type { Procedure } from "../engine/definition/procedure.js";
import { makeJobRunner, type LabJob, type LabJobResult } from "../lab/job.js";
import { deferred, type Executor, type PendingJob } from "./executor.js";
import { deserializeResult } from "./job-format.js";
import { JOBS_HELD_BY_A_THREAD, startThreads, type ThreadPool } from "./thread-pool.js";

/** Until then the code is cold, and its pace says little. */
const WARM_UP_MILLISECONDS = 150;
/** Less work than this is done sooner than other threads could start and warm up. */
const WORTH_THREADS_MILLISECONDS = 1000;
/** While this thread works it cannot hear Ctrl-C, so a longer exact job is begun again on a worker. */
const LONGEST_HERE_MILLISECONDS = 500;

export interface ThreadOptions {
  readonly procedure: Procedure;
  readonly load: readonly string[];
  /** Whether a job may go on with no pause, as a user's rule may for ever. Only a worker can be ended during that. */
  readonly mayNotPause: boolean;
  readonly threads: number;
  /** How much of all the work is done, from 0 to 1. */
  shareDone(): number;
}

class TooLong extends Error {}

/**
 * Begins on one thread, and starts the others once the work proves long enough to be worth them. The first is this
 * thread while its jobs are sure to be short, and otherwise a worker. Closing ends every worker, whatever it is doing.
 */
export class ThreadExecutor implements Executor {
  readonly jobMilliseconds = 50;
  private readonly runJob = makeJobRunner();
  private readonly waiting: PendingJob[] = [];
  private readonly pace = { worked: 0, lastJob: 0, shareBefore: 0 };
  private first: Promise<ThreadPool> | undefined;
  private isFirstBusy = false;
  private others: Promise<ThreadPool> | undefined;
  private jobsWithOthers = 0;
  private isOpen = true;

  constructor(private readonly options: ThreadOptions) {}

  get size(): number {
    return this.others ? this.options.threads : 1;
  }

  get slots(): number {
    return 1 + (this.size - 1) * JOBS_HELD_BY_A_THREAD;
  }

  run(job: LabJob): Promise<LabJobResult> {
    const pending = { job, ...deferred<LabJobResult>() };
    const { load, threads } = this.options;
    if (!this.others && threads > 1 && this.isWorthOthers()) this.others = startThreads(load, threads - 1);
    this.waiting.push(pending);
    this.handOut();
    return pending.promise;
  }

  async close(): Promise<void> {
    this.isOpen = false;
    await Promise.all([this.first, this.others].map(async (pool) => (await pool)?.destroy()));
  }

  /** Goes by the pace of the last job alone, since the first ones are always slow. */
  private isWorthOthers(): boolean {
    const [{ worked, lastJob, shareBefore }, share] = [this.pace, this.options.shareDone()];
    this.pace.shareBefore = share;
    return worked >= WARM_UP_MILLISECONDS && lastJob * (1 - share) > WORTH_THREADS_MILLISECONDS * (share - shareBefore);
  }

  private handOut(): void {
    while (this.isOpen && this.waiting.length > 0) {
      // Exact jobs vary so much in length that none is put behind another.
      const room = (this.size - 1) * (this.waiting[0]!.job.kind === "runs" ? JOBS_HELD_BY_A_THREAD : 1);
      if (this.isFirstBusy && this.jobsWithOthers >= room) return;
      const { job, resolve, reject } = this.waiting.shift()!;
      const running = this.isFirstBusy ? this.runOnOthers(job) : this.runOnFirst(job);
      void running.then(resolve, reject).then(() => this.handOut());
    }
  }

  private async runOnOthers(job: LabJob): Promise<LabJobResult> {
    this.jobsWithOthers++;
    const serialized = await (await this.others!).run(job);
    this.jobsWithOthers--;
    return deserializeResult(serialized);
  }

  private async runOnFirst(job: LabJob): Promise<LabJobResult> {
    this.isFirstBusy = true;
    // Lets in signals, and the other threads' results.
    await setImmediate();
    if (!this.isOpen) throw new Error("The work is over.");
    let result = this.first || this.options.mayNotPause ? undefined : this.runHere(job);
    result ??= deserializeResult(await (await (this.first ??= startThreads(this.options.load, 1))).run(job));
    this.pace.worked += this.pace.lastJob = result.milliseconds;
    this.isFirstBusy = false;
    return result;
  }

  /** Gives `undefined` for an exact job that takes too long. */
  private runHere(job: LabJob): LabJobResult | undefined {
    const deadline = performance.now() + LONGEST_HERE_MILLISECONDS;
    try {
      return this.runJob(this.options.procedure, job, () => {
        if (performance.now() > deadline) throw new TooLong();
      });
    } catch (error) {
      if (error instanceof TooLong) return undefined;
      throw error;
    }
  }
}
