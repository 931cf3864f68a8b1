import type { LabJob, LabJobResult } from "../lab/job.js";
import type { ScheduledJob, Work } from "../lab/schedule.js";

/** Whoever does the jobs: this thread, other threads, or other machines. */
export interface Executor {
  /** The threads at work. */
  readonly size: number;
  /** How many jobs to have under way, so that no thread waits for its next. */
  readonly slots: number;
  /** How long a job should last: long enough to be worth sending, and short enough to share out evenly. */
  readonly jobMilliseconds: number;
  run(job: LabJob): Promise<LabJobResult>;
  /** Drops whatever is under way. */
  close(): Promise<void>;
}

/** Keeps an executor busy until the schedule is done or the signal stops it. */
export function dispatch(
  schedule: Work,
  executor: Executor,
  afterJob: () => void,
  signal?: AbortSignal,
): Promise<void> {
  let [underWay, isOver] = [0, false];
  const { promise, resolve, reject } = deferred<undefined>();
  const stop = (): void => resolve(undefined);

  function finish(scheduled: ScheduledJob, result: LabJobResult): void {
    if (isOver) return;
    underWay--;
    schedule.finish(scheduled, result, executor.jobMilliseconds);
    afterJob();
    fill();
  }

  function fill(): void {
    if (schedule.isDone || signal?.aborted) return stop();
    while (underWay < executor.slots) {
      const scheduled = schedule.next();
      if (!scheduled) return;
      underWay++;
      executor
        .run(scheduled.job)
        .then((result) => finish(scheduled, result))
        .catch(reject);
    }
  }

  signal?.addEventListener("abort", stop);
  fill();
  return promise.finally(() => {
    isOver = true;
    signal?.removeEventListener("abort", stop);
  });
}

/** A job that an executor has taken, and how to settle it. */
export interface PendingJob extends Deferred<LabJobResult> {
  readonly job: LabJob;
}

interface Deferred<Value> {
  readonly promise: Promise<Value>;
  resolve(value: Value): void;
  reject(error: unknown): void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<Value>(): Deferred<Value> {
  let ends: Omit<Deferred<Value>, "promise">;
  const promise = new Promise<Value>((resolve, reject) => (ends = { resolve, reject }));
  return { promise, ...ends! };
}
