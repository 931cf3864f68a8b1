// What each of a host's threads runs: requests, one at a time and in order.
import { setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { faultyRule, SandtableError } from "../../engine/definition/errors.js";
import type { Catalog } from "../../games/catalog.js";
import type { Job } from "../../host/jobs/index.js";
import type { JobProgress } from "../../host/jobs/job.js";
import { HeldTables } from "./held-tables.js";
import {
  CANCELLED_UP_TO,
  RUNNING,
  STARTED,
  type Reply,
  type Request,
  type ThreadData,
  type Thrown,
} from "./messages.js";
import { loadOwnGames, type ThreadGames } from "./own-games.js";

const { games, marks, isBackground } = workerData as ThreadData;
const PROGRESS_MILLISECONDS = 50;
const BACKGROUND_PRIORITY = 10;

const send = (reply: Reply): void => parentPort!.postMessage(reply);
const isCancelled = (id: number): boolean => id <= Atomics.load(marks, CANCELLED_UP_TO);
const cancelled = (): SandtableError => new SandtableError("unavailable", "It was cancelled.");

function thrownOf(error: unknown, placeOf?: ThreadGames["placeOf"]): Thrown {
  if (error instanceof SandtableError) return error.toJSON();
  const place = placeOf?.(error);
  const message = `The game's rules failed, and the table is as it was. ${String(error)}${place ? ` (${place})` : ""}`;
  return faultyRule(message).toJSON();
}

/** Only Linux gives each thread a priority of its own. */
function yieldToPlay(): void {
  try {
    if (process.platform === "linux") setPriority(BACKGROUND_PRIORITY);
  } catch {
    // The whole host has a lower priority than that.
  }
}

async function doJob(catalog: Catalog, id: number, json: string): Promise<string> {
  const job = JSON.parse(json) as Job | { readonly kind: "describe"; readonly game?: string };
  if (job.kind === "describe") {
    const { describe } = await import("../../host/describe.js");
    return JSON.stringify(await describe(catalog, job.game));
  }
  let [lastSent, best] = [-Infinity, undefined as unknown];
  function report({ partial }: JobProgress): void {
    if (isCancelled(id)) throw cancelled();
    const isFirstFound = best === undefined && partial !== undefined;
    best = partial ?? best;
    if (!isFirstFound && performance.now() < lastSent + PROGRESS_MILLISECONDS) return;
    lastSent = performance.now();
    send({ id, progress: { partial: JSON.stringify(best) } });
  }
  const { runJob } = await import("../../host/jobs/index.js");
  return JSON.stringify(await runJob(catalog, job, report));
}

function serve({ catalog, placeOf }: ThreadGames): void {
  const tables = new HeldTables(catalog);

  async function answer(id: number, request: Request): Promise<void> {
    if (request.kind === "forget") return tables.forget(request.table);
    // Loading a game takes a moment, which is no fault of the table that first needs it.
    if (request.kind === "table" && !tables.has(request.table))
      await catalog.procedure(request.procedure).catch(() => undefined);
    let reply: Reply;
    Atomics.store(marks, RUNNING, id);
    try {
      if (isCancelled(id)) throw cancelled();
      reply = {
        id,
        result: await (request.kind === "job" ? doJob(catalog, id, request.json) : tables.answer(request)),
      };
    } catch (error) {
      reply = {
        id,
        thrown: thrownOf(error, placeOf),
        isDropped: request.kind === "table" && !tables.has(request.table),
      };
    }
    Atomics.store(marks, RUNNING, 0);
    send(reply);
  }

  let last = Promise.resolve();
  parentPort!.on("message", ([id, request]: [number, Request]) => void (last = last.then(() => answer(id, request))));
}

try {
  const loaded = await loadOwnGames(games);
  serve(loaded);
  if (isBackground) yieldToPlay();
  send({ id: STARTED, result: loaded.own });
} catch (error) {
  send({ id: STARTED, thrown: thrownOf(error) });
}
