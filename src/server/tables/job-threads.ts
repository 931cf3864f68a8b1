/**
 * The threads that think: the computer's moves, and hints. One is always kept from long jobs, so a short job never
 * waits for a long one. Long jobs take their turns in order, and each has a limit, so none waits for good.
 */
import { availableParallelism } from "node:os";
import { SandtableError } from "../../engine/definition/errors.js";
import type { OwnGame, Reply } from "./messages.js";
import type { JsonText, TableLimits } from "./tables.js";
import {
  errorFrom,
  residentMegabytes,
  startThread,
  stopping,
  TICK_MILLISECONDS,
  ticksIn,
  type Thread,
} from "./thread.js";

const MOST_LONG_JOBS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
const MOST_THREADS = MOST_LONG_JOBS + 1;
const SHORT_TICKS = ticksIn(3);
/** For a cancelled job to stop by itself, which saves its thread. */
const GRACE_TICKS = ticksIn(0.5);

/** What a job gave or, if it was stopped at a limit, why, and the best that it had found. */
export type JobOutcome =
  | { readonly json: JsonText; readonly stopped?: undefined }
  | { readonly json?: JsonText; readonly stopped: SandtableError };

interface Job {
  readonly table: string;
  readonly json: JsonText;
  isLong: boolean;
  partial?: JsonText;
  resolve(outcome: JobOutcome): void;
  reject(error: unknown): void;
}

interface Turn {
  /** `undefined` once it is cancelled. */
  job: Job | undefined;
  megabytes: number;
  ticks: number;
  silentTicks: number;
}

interface Runner {
  readonly thread: Thread;
  /** A thread remembers what it solved for the last table. */
  lastTable?: string;
  turn?: Turn;
  wasUsed: boolean;
}

export class JobThreads {
  private runners: Runner[] = [];
  private waiting: Job[] = [];
  private ticker: NodeJS.Timeout | undefined;
  private isOpen = true;

  constructor(
    private readonly games: readonly OwnGame[],
    private readonly limits: TableLimits,
  ) {}

  /** Runs a host's `Job`. Aborting it rejects with the signal's reason. */
  run(table: string, json: JsonText, signal: AbortSignal): Promise<JobOutcome> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (!this.isOpen) throw stopping();
      const job: Job = { table, json, isLong: false, resolve, reject };
      signal.addEventListener("abort", () => {
        this.cancel(job);
        job.reject(signal.reason);
      });
      this.waiting.push(job);
      this.handOut();
    });
  }

  /** Ends the threads that have had no job since this was last called. */
  endIdle(): void {
    for (const runner of this.runners) {
      if (!runner.wasUsed && !runner.turn) this.remove(runner);
      runner.wasUsed = false;
    }
  }

  async close(): Promise<void> {
    this.isOpen = false;
    clearInterval(this.ticker);
    for (const job of [...this.waiting.splice(0), ...this.runners.map(({ turn }) => turn?.job)])
      job?.reject(stopping());
    await Promise.all(this.runners.splice(0).map(({ thread }) => thread.end()));
  }

  private cancel(job: Job): void {
    this.waiting = this.waiting.filter((each) => each !== job);
    const runner = this.runners.find(({ turn }) => turn?.job === job);
    if (!runner) return;
    runner.thread.cancelAll();
    Object.assign(runner.turn!, { job: undefined, ticks: 0 });
  }

  private get hasRoomForLong(): boolean {
    return this.runners.filter(({ turn }) => turn?.job?.isLong).length < MOST_LONG_JOBS;
  }

  private addThread(): Runner {
    const thread = startThread(this.games, true, {
      onReply: (reply) => this.hear(runner, reply),
      onFailure: (error) => this.stop(runner, error),
    });
    const runner: Runner = { thread, wasUsed: true };
    this.runners.push(runner);
    return runner;
  }

  private handOut(): void {
    for (;;) {
      const job = this.waiting.find(({ isLong }) => !isLong || this.hasRoomForLong);
      const free = this.runners.filter(({ turn }) => !turn);
      if (!job || (free.length === 0 && this.runners.length >= MOST_THREADS)) return;
      const runner = free.find(({ lastTable }) => lastTable === job.table) ?? free[0] ?? this.addThread();
      this.waiting.splice(this.waiting.indexOf(job), 1);
      runner.turn = { job, megabytes: residentMegabytes(), ticks: 0, silentTicks: 0 };
      Object.assign(runner, { lastTable: job.table, wasUsed: true });
      runner.thread.send({ kind: "job", json: job.json });
      this.ticker ??= setInterval(() => this.tick(), TICK_MILLISECONDS);
    }
  }

  private hear(runner: Runner, { progress, result, thrown }: Reply): void {
    const job = runner.turn?.job;
    if (progress) {
      runner.turn!.silentTicks = 0;
      if (job && progress.partial) job.partial = progress.partial;
      return;
    }
    runner.turn = undefined;
    if (thrown) job?.reject(errorFrom(thrown));
    else job?.resolve({ json: result as JsonText });
    this.handOut();
  }

  private remove(runner: Runner): void {
    void runner.thread.end();
    this.runners = this.runners.filter((each) => each !== runner);
  }

  private stop(runner: Runner, stopped: SandtableError): void {
    const job = runner.turn?.job;
    job?.resolve({ json: job.partial, stopped });
    this.remove(runner);
    this.handOut();
  }

  /** Memory is known only for the whole process. A rule that eats it reports no progress meanwhile. */
  private watchMemory(busy: readonly Runner[]): void {
    const [megabytes, { thinkingMegabytes }] = [residentMegabytes(), this.limits];
    if (busy.every(({ turn }) => megabytes - turn!.megabytes <= thinkingMegabytes)) return;
    for (const { turn } of busy) turn!.megabytes = megabytes;
    const quietest = busy.toSorted((a, b) => b.turn!.silentTicks - a.turn!.silentTicks)[0]!;
    const message = `Thinking took more than ${thinkingMegabytes} MB of memory, and was stopped.`;
    this.stop(quietest, new SandtableError("limit", message, { path: "thinkingMegabytes" }));
  }

  private watchTime(runner: Runner): void {
    const [turn, { thinkingSeconds }] = [runner.turn!, this.limits];
    const { job } = turn;
    turn.ticks++;
    turn.silentTicks++;
    if (!job) {
      if (turn.ticks > GRACE_TICKS) this.remove(runner);
    } else if (turn.ticks > ticksIn(thinkingSeconds)) {
      const message = `Thinking took more than ${thinkingSeconds} s, and was stopped.`;
      this.stop(runner, new SandtableError("limit", message, { path: "thinkingSeconds" }));
    } else if (!job.isLong && turn.ticks > SHORT_TICKS) {
      if (this.hasRoomForLong) job.isLong = true;
      else if (this.waiting.some(({ isLong }) => !isLong)) {
        this.cancel(job);
        job.isLong = true;
        this.waiting.push(job);
      }
    }
  }

  private tick(): void {
    const busy = (): Runner[] => this.runners.filter(({ turn, thread }) => turn && thread.running !== 0);
    this.watchMemory(busy());
    for (const runner of busy()) this.watchTime(runner);
    this.handOut();
    if (this.runners.some(({ turn }) => turn)) return;
    clearInterval(this.ticker);
    this.ticker = undefined;
  }
}
