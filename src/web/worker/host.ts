/** The app's host. Sessions live in one lasting worker. Each job has another, which is ended to cancel it. */
import { proxy, wrap } from "comlink";
import { SandtableError } from "../../engine/definition/errors.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import type { Host, JobOptions } from "../../host/host.js";
import type { JobProgress } from "../../host/jobs/job.js";
import { isQuick } from "../../host/quick-jobs.js";
import type { Opening, ReadReply } from "../../host/sessions/messages.js";
import type { Respond } from "./host.worker.js";

interface Thread {
  isEnded: boolean;
  /** Whether no call is under way. */
  isQuiet(): boolean;
  call<Result>(...request: Parameters<Respond>): Promise<Result>;
  /** Calls that are under way reject with the reason. */
  end(reason?: unknown): void;
}

const MOST_IDLE = 3;
/** A cancelled job may be nearly done, and its worker has the game loaded, so it gets this long before it is ended. */
const GRACE_MILLISECONDS = 250;

function startThread(): Thread {
  const worker = new Worker(new URL("./host.worker.ts", import.meta.url), { type: "module" });
  const respond = wrap<Respond>(worker);
  const waiting = new Set<(reason: unknown) => void>();
  const thread: Thread = {
    isEnded: false,
    isQuiet: () => waiting.size === 0,
    call: (...request) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        respond(...request)
          .then((response) => {
            if ("result" in response) return resolve(response.result as never);
            const { code, message, path, rule } = response.refusal;
            reject(new SandtableError(code, message, { path: path ?? undefined, rule: rule ?? undefined }));
          }, reject)
          .finally(() => waiting.delete(reject));
      }),
    end(reason) {
      thread.isEnded = true;
      worker.terminate();
      for (const reject of waiting) reject(reason);
    },
  };
  worker.onerror = () => thread.end(new Error("The rules could not be run. Reload the page."));
  return thread;
}

let lasting: Thread | undefined;
let idle: Thread[] = [];
/** Until it has been lent or has opened a session. */
let canLend = true;

/** The first job borrows the lasting worker, which has the game loaded, so that the first odds wait for no other. */
function takeThread(): Thread {
  const lent = canLend && lasting?.isQuiet() ? lasting : undefined;
  canLend = false;
  if (lent) lasting = undefined;
  idle = idle.filter(({ isEnded }) => !isEnded);
  return lent ?? idle.pop() ?? startThread();
}

function callLasting<Result>(method: keyof Host, ...args: unknown[]): Promise<Result> {
  if (!lasting || lasting.isEnded) lasting = idle.findLast(({ isEnded }) => !isEnded) ?? startThread();
  idle = idle.filter((thread) => thread !== lasting);
  if (method === "open") canLend = false;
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
    // Progress comes by another channel than the result, and so can arrive after it.
    const report = (progress: JobProgress): void => {
      if (!isOver && !signal?.aborted) onProgress?.(progress as JobProgress<Result>);
    };
    thread
      .call<Result>("run", [job], onProgress && proxy(report))
      .finally(() => {
        isOver = true;
        if (idle.length < MOST_IDLE) idle.push(thread);
        else thread.end();
      })
      .then(resolve, reject);
  });
}

export const host: Host = {
  describe: (...args) => callLasting("describe", ...args),
  run: (job, options) => (isQuick(job) ? callLasting("run", job) : runJob(job, options)),
  open: (opening) => callLasting("open", opening),
  submit: (submission) => callLasting("submit", submission),
  read: (request) => callLasting("read", request),
  close: (session) => callLasting("close", session),
};

/** The save of a game that is started or imported, once the host has seen that it opens. */
export async function saveOf(opening: Opening): Promise<ReadReply<"save">["save"]> {
  const { session } = await host.open({ ...opening, waitsForThoughts: true });
  const { save } = await host.read({ session, seat: REFEREE, kind: "save" });
  await host.close(session);
  return save;
}
