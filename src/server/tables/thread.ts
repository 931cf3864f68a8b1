/** A thread that runs users' and our own rules, as the main thread sees it. `thread-entry.ts` is what it runs. */
import { Worker } from "node:worker_threads";
import { faultyRule, SandtableError } from "../../engine/definition/errors.js";
import {
  CANCELLED_UP_TO,
  RUNNING,
  STARTED,
  type OwnGame,
  type Reply,
  type Request,
  type ThreadData,
  type Thrown,
} from "./messages.js";

// A thread can run only built code, even where this file is run from its source.
const ENTRY = new URL("../../../dist/server/tables/thread-entry.js", import.meta.url);
const LONGEST_START_MILLISECONDS = 60_000;
/** One large allocation past a heap's limit ends the whole process, so the pools watch memory and act well before. */
const HEAP_MEGABYTES = 1536;

export const TICK_MILLISECONDS = 50;
export const ticksIn = (seconds: number): number => Math.ceil((seconds * 1000) / TICK_MILLISECONDS);
export const residentMegabytes = (): number => process.memoryUsage.rss() / 2 ** 20;

export const stopping = (): SandtableError =>
  new SandtableError("unavailable", "The host is stopping. Try again when it is back.", { path: "host" });

export function errorFrom({ code, message, path, rule }: Thrown): SandtableError {
  return new SandtableError(code, message, { path: path ?? undefined, rule: rule ?? undefined });
}

export interface Thread {
  /** Rejects if a user's game does not load. */
  readonly started: Promise<readonly OwnGame[]>;
  /** The id of the request that it is working on, or 0. */
  readonly running: number;
  /** Gives the request's id. Requests are done one at a time, in order. */
  send(request: Request): number;
  /** Has it pass over every request that it has not begun, and stop a job when that next reports its progress. */
  cancelAll(): void;
  /** Nothing more is heard of it. */
  end(): Promise<unknown>;
}

export interface ThreadListener {
  onReply(reply: Reply): void;
  /** It has ended by itself. */
  onFailure(error: SandtableError): void;
}

export function startThread(games: readonly OwnGame[], isBackground: boolean, listener: ThreadListener): Thread {
  const marks = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  const workerData: ThreadData = { games, marks, isBackground };
  const worker = new Worker(ENTRY, {
    workerData,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES, ...(!isBackground && { maxYoungGenerationSizeMb: 24 }) },
  });
  let [lastId, hasEnded] = [STARTED, false];

  function end(): Promise<unknown> {
    hasEnded = true;
    return worker.terminate();
  }

  const started = new Promise<readonly OwnGame[]>((onStart, onFailedStart) => {
    function fail(error: SandtableError): void {
      clearTimeout(timer);
      if (hasEnded) return;
      void end();
      onFailedStart(error);
      listener.onFailure(error);
    }
    const crash = (why: string): void => fail(faultyRule(`The game's rules stopped: ${why}`));
    const timer = setTimeout(crash, LONGEST_START_MILLISECONDS, "they took over a minute to load.").unref();
    worker.on("error", (error) => crash(error instanceof Error ? error.message : String(error)));
    worker.on("exit", () => crash("they ended their own thread."));
    worker.on("message", (reply: Reply) => {
      if (hasEnded) return;
      if (reply.id !== STARTED) return listener.onReply(reply);
      if (reply.thrown) return fail(errorFrom(reply.thrown));
      clearTimeout(timer);
      onStart(reply.result as OwnGame[]);
    });
  });
  started.catch(() => undefined);

  return {
    started,
    get running() {
      return Atomics.load(marks, RUNNING);
    },
    send(request) {
      worker.postMessage([++lastId, request]);
      return lastId;
    },
    cancelAll: () => void Atomics.store(marks, CANCELLED_UP_TO, lastId),
    end,
  };
}
