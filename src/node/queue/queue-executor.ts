import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { SandtableError } from "../../engine/definition/errors.js";
import type { LabJob, LabJobResult } from "../../lab/job.js";
import { runsIn } from "../../lab/sample.js";
import { deferred, type Executor, type PendingJob } from "../executor.js";
import { deserializeResult, isJobOutput, type SerializedResult } from "../job-format.js";
import { parseAddress, type Address } from "./address.js";
import { connect, loadPackages, PREFIX } from "./connection.js";
import { failureOf, isRefusal } from "./failure.js";
import { HEARTBEAT_MILLISECONDS, workersPresent, type Heartbeat } from "./heartbeats.js";
import { checkServer } from "./preflight.js";

/** What a queued job holds. Each set of rules has a queue of its own, named by its fingerprint. */
export interface QueuedJob {
  readonly rules: string;
  readonly job: LabJob;
}

export interface QueueOptions {
  readonly address: string;
  readonly rules: string;
  readonly onNotice?: (message: string) => void;
}

const WAIT_FOR_FIRST_WORKER = 5000;
/** Long enough to restart a server or a worker. */
const WAIT_FOR_RETURN = 15_000;
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [2, 100];
/** Results that nobody collects, because the command was killed, are dropped as later ones arrive. */
const KEEP = { age: 3600 };

/** How often to see that a job is still in line, and how many times a server may lose it. */
const CHECK_MILLISECONDS = 3000;
const MOST_SENDINGS = 10;

interface Sent extends PendingJob {
  sendings: number;
  nextCheck: number;
}

/** Why none of these workers can do a job. */
function absenceOf(workers: readonly Heartbeat[], { shown }: Address): string {
  const refusal = workers.find((worker) => worker.refusal !== undefined)?.refusal;
  if (refusal !== undefined) return `A worker was turned away. ${refusal}`;
  if (workers.length > 0) {
    const cure = "Start one from the same sandtable, with the same --load files.";
    return `Every worker at ${shown} refuses this job, since its rules or loaded game differ. ${cure}`;
  }
  return `No worker is on the queue at ${shown}. Start one with sandtable worker, or see what a running one says.`;
}

function answers(job: LabJob, { output }: LabJobResult): boolean {
  if (job.kind === "playtest" || !isJobOutput(output, job.variants.length)) return false;
  if (job.kind === "exact") return output.kind !== "sample";
  return output.kind === "sample" && runsIn(output.sample) === job.to - job.from;
}

/**
 * Asks after each job by its id until it has the result, and adds again any that
 * the server no longer has. So a job may be done twice, but is counted once.
 */
class QueueExecutor implements Executor {
  size = 0;
  readonly jobMilliseconds = 250;
  private readonly pending = new Map<string, Sent>();
  private isOpen = true;
  private hasHadWorkers = false;
  private nextCount = 0;
  /** What to say if the last count found nobody able. */
  private absence = "";
  /** The reply with which the server refuses to be reconnected to. */
  private refusedEntry: unknown;
  private trouble: { readonly message: string; readonly since: number } | undefined;

  constructor(
    private readonly redis: Redis,
    private readonly queue: Queue<QueuedJob, SerializedResult>,
    private readonly address: Address,
    private readonly options: QueueOptions,
    /** Throws whatever the server would refuse a command. */
    private readonly checkAgain: () => Promise<void>,
  ) {
    redis.on("error", (error) => isRefusal(error) && (this.refusedEntry = error));
    redis.on("ready", () => (this.refusedEntry = undefined));
  }

  get slots(): number {
    return 2 * this.size + 2;
  }

  run(job: LabJob): Promise<LabJobResult> {
    const pending = { job, sendings: 0, nextCheck: 0, ...deferred<LabJobResult>() };
    this.pending.set(crypto.randomUUID(), pending);
    return pending.promise;
  }

  async close(): Promise<void> {
    this.isOpen = false;
    await Promise.allSettled([...this.pending.keys()].map((id) => this.queue.remove(id)));
    this.redis.disconnect();
  }

  async watch(): Promise<void> {
    for (let pause = SHORTEST_PAUSE; this.isOpen; await sleep(pause)) {
      try {
        await this.countWorkers();
        const moved = this.size > 0 ? await Promise.all([...this.pending].map((entry) => this.follow(...entry))) : [];
        pause = moved.includes(true) ? SHORTEST_PAUSE : Math.min(LONGEST_PAUSE, pause * 4);
        await this.noteTrouble(this.size > 0 ? undefined : this.absence);
      } catch (error) {
        await this.noteTrouble(this.troubleFrom(this.refusedEntry ?? error));
        pause = LONGEST_PAUSE;
      }
    }
  }

  private troubleFrom(error: unknown): string {
    if (isRefusal(error)) return failureOf(this.address, error).message;
    const reason = this.redis.status === "ready" ? ` (${this.address.scrub((error as Error).message)})` : "";
    return `Lost the queue at ${this.address.shown}${reason}.`;
  }

  private async countWorkers(): Promise<void> {
    if (this.size > 0 && performance.now() < this.nextCount) return;
    this.nextCount = performance.now() + HEARTBEAT_MILLISECONDS;
    const workers = await workersPresent(this.redis);
    const alike = workers.filter(({ fingerprints }) => fingerprints.includes(this.options.rules));
    this.size = alike.reduce((sum, { threads, refusal }) => sum + (refusal === undefined ? threads : 0), 0);
    this.hasHadWorkers ||= this.size > 0;
    this.absence = absenceOf(workers, this.address);
  }

  private async send(id: string, sent: Sent): Promise<void> {
    if (sent.sendings >= MOST_SENDINGS) {
      const cure = "Give it more memory and maxmemory-policy noeviction, and see what the workers say.";
      const message = `The queue at ${this.address.shown} keeps losing jobs. ${cure}`;
      return sent.reject(new SandtableError("unavailable", message, { path: "queue" }));
    }
    const options = { jobId: id, removeOnComplete: KEEP, removeOnFail: KEEP };
    await this.queue.add(sent.job.kind, { rules: this.options.rules, job: sent.job }, options);
    sent.sendings++;
    sent.nextCheck = performance.now() + CHECK_MILLISECONDS;
  }

  /** A script that is refused half way, or a key that is evicted, leaves a job that no worker will ever be given. */
  private async dropIfStranded(id: string, sent: Sent): Promise<void> {
    if (performance.now() < sent.nextCheck) return;
    sent.nextCheck = performance.now() + CHECK_MILLISECONDS;
    if (["waiting", "active"].includes(await this.queue.getJobState(id))) return;
    if (!(await this.queue.getJob(id))?.finishedOn) await this.queue.remove(id);
  }

  /** Gives whether anything happened. */
  private async follow(id: string, sent: Sent): Promise<boolean> {
    const { job, resolve, reject } = sent;
    const queued = await this.queue.getJob(id);
    if (!this.isOpen) return false;
    if (!queued) {
      await this.send(id, sent);
      return true;
    }
    if (!queued.finishedOn) {
      await this.dropIfStranded(id, sent);
      return false;
    }
    this.pending.delete(id);
    try {
      if (!queued.returnvalue) throw new Error(`A worker failed: ${this.address.scrub(queued.failedReason ?? "")}`);
      const result = deserializeResult(queued.returnvalue);
      if (!answers(job, result)) throw new SandtableError("unavailable", "A worker's result does not fit its job.");
      resolve(result);
    } catch (error) {
      reject(error);
    }
    await this.queue.remove(id);
    return true;
  }

  private async noteTrouble(message: string | undefined): Promise<void> {
    if (message === undefined || !this.isOpen) {
      this.trouble = undefined;
      return;
    }
    const patience = this.hasHadWorkers ? WAIT_FOR_RETURN : WAIT_FOR_FIRST_WORKER;
    const since = this.trouble?.since ?? performance.now();
    if (!this.trouble) this.options.onNotice?.(`${message} Waiting up to ${patience / 1000} seconds.`);
    this.trouble = { message, since };
    if (performance.now() - since < patience) return;
    // A server that takes no writes also loses its workers, and is then the cause.
    const failure = await this.checkAgain().then(
      () => new SandtableError("unavailable", message, { path: "queue" }),
      (error: unknown) => error,
    );
    for (const { reject } of this.pending.values()) reject(failure);
  }
}

/** Hands jobs to the workers of a queue. */
export async function queueExecutor(options: QueueOptions): Promise<Executor> {
  const address = parseAddress(options.address);
  const packages = await loadPackages();
  const checkAgain = (): Promise<void> => checkServer(packages, address, "command");
  await checkAgain();
  const redis = await connect(packages, address);
  const settings = { connection: redis, prefix: PREFIX, skipVersionCheck: true, streams: { events: { maxLen: 10 } } };
  const queue = new packages.bullmq.Queue<QueuedJob, SerializedResult>(options.rules, settings).on(
    "error",
    () => undefined,
  );
  const executor = new QueueExecutor(redis, queue, address, options, checkAgain);
  void executor.watch();
  return executor;
}
