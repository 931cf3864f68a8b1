/** A host made of workers. Sessions live in one lasting worker. Each job has another, which is ended to cancel it. */
import type { Host, JobOptions } from "../../host/host.js";
import type { JobProgress } from "../../host/jobs/job.js";
import { isQuick } from "../../host/quick-jobs.js";

export type Report = (progress: JobProgress) => void;

export interface Thread {
  readonly isEnded: boolean;
  /** Whether no call is under way. */
  isQuiet(): boolean;
  call<Result>(method: keyof Host, args: readonly unknown[], report?: Report): Promise<Result>;
  /** Calls that are under way reject with the reason. */
  end(reason?: unknown): void;
}

export interface Pool extends Host {
  /** Ends the workers that have nothing to do and, given a reason, the lasting one too. Later calls start others. */
  rest(reason?: unknown): void;
}

const MOST_IDLE = 3;
/** A cancelled job may be nearly done, and its worker has the game loaded, so it gets this long before it is ended. */
const GRACE_MILLISECONDS = 250;

export function poolOf(startThread: () => Thread): Pool {
  let lasting: Thread | undefined;
  let idle: Thread[] = [];
  /** Until it has been lent or has opened a session. */
  let canLend = true;
  let isResting = false;

  /** The first job borrows the lasting worker, which has the game loaded, so that the first odds wait for no other. */
  function takeThread(): Thread {
    const lent = canLend && lasting?.isQuiet() && !lasting.isEnded ? lasting : undefined;
    [canLend, isResting] = [false, false];
    if (lent) lasting = undefined;
    idle = idle.filter(({ isEnded }) => !isEnded);
    return lent ?? idle.pop() ?? startThread();
  }

  function callLasting<Result>(method: keyof Host, ...args: unknown[]): Promise<Result> {
    if (!lasting || lasting.isEnded) lasting = idle.findLast(({ isEnded }) => !isEnded) ?? startThread();
    idle = idle.filter((thread) => thread !== lasting);
    if (method === "open") canLend = false;
    isResting = false;
    return lasting.call(method, args);
  }

  function runJob<Result>(job: unknown, options: JobOptions<Result> = {}): Promise<Result> {
    const { signal, onProgress } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const thread = takeThread();
      let isOver = false;
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        setTimeout(() => isOver || thread.end(), GRACE_MILLISECONDS);
      });
      // Progress may come by another channel than the result, and so arrive after it.
      const report = (progress: JobProgress): void => {
        if (!isOver && !signal?.aborted) onProgress?.(progress as JobProgress<Result>);
      };
      thread
        .call<Result>("run", [job], onProgress && report)
        .finally(() => {
          isOver = true;
          if (idle.length < MOST_IDLE && !isResting) idle.push(thread);
          else thread.end();
        })
        .then(resolve, reject);
    });
  }

  return {
    describe: (...args) => callLasting("describe", ...args),
    run: (job, options) => (isQuick(job) ? callLasting("run", job) : runJob(job, options)),
    open: (opening) => callLasting("open", opening),
    submit: (submission) => callLasting("submit", submission),
    read: (request) => callLasting("read", request),
    close: (session) => callLasting("close", session),
    rest(reason) {
      isResting = true;
      for (const thread of idle.splice(0)) thread.end();
      if (reason !== undefined || lasting?.isQuiet()) lasting?.end(reason);
    },
  };
}
