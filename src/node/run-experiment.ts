import { SandtableError } from "../engine/definition/errors.js";
import { leaves } from "../engine/definition/json.js";
import { resolveLimits } from "../engine/definition/limits.js";
import type { Procedure } from "../engine/definition/procedure.js";
import type { Experiment, SamplingOptions } from "../lab/experiment.js";
import { Schedule, type LabProgress } from "../lab/schedule.js";
import { openCheckpoint } from "./checkpoint.js";
import { dispatch } from "./executor.js";
import { queueExecutor } from "./queue/queue-executor.js";
import { loadGames, type LoadedGames } from "./loaded-games.js";
import { ThreadExecutor } from "./thread-executor.js";
import { threadCount } from "./thread-pool.js";

export interface WorkProgress extends LabProgress {
  /** The threads at work, here or on the queue's workers. */
  readonly threads: number;
}

/** Where the work is done. None of these changes a result. */
export interface WorkOptions {
  /** The files of any games of your own, so that other threads can load them. */
  readonly load?: readonly string[];
  /** One for each core by default. */
  readonly threads?: number;
  /** A `redis://` or `rediss://` address, at which workers do the jobs in place of threads. */
  readonly queue?: string;
  /** A file to keep progress in, and to resume from. */
  readonly checkpoint?: string;
  /** Stops the work, which then gives the results so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: WorkProgress) => void;
  /** Told of trouble that is being waited out, such as a queue's server restarting. */
  readonly onNotice?: (message: string) => void;
}

export type Stoppable<Result> = Result & {
  /** Present when the work was stopped, and these are the results so far. */
  readonly interrupted?: true;
};

export const stoppedLine = ({ share }: LabProgress): string =>
  `Stopped ${Math.floor(share * 100)}% of the way: these are the results so far.`;

const CHECKPOINT_MILLISECONDS = 1000;

/** Other threads find a procedure by its name, so it must be one that the name leads to. */
export async function findProcedure(games: LoadedGames, given: Procedure | string): Promise<Procedure> {
  if (typeof given === "string") return games.procedure(given);
  const found = await games.procedure(given?.name).catch(() => undefined);
  if (found && found.game === given.game) return found;
  const cure = 'Give its name and its file: simulate("my-game/fight", input, { load: ["my-game.js"] }).';
  throw new SandtableError("bad-input", `Other threads cannot be handed a game of your own. ${cure}`, { path: "load" });
}

export function checkSendable({ policy, goal }: SamplingOptions<string, never>, { queue, threads }: WorkOptions): void {
  if (leaves(policy).some(([, each]) => typeof each === "function")) {
    const message = "A job holds data, never code. List the policy in the procedure's policies, and give its name.";
    throw new SandtableError("bad-input", message, { path: "policy" });
  }
  if (typeof goal === "function") {
    const message =
      "A job holds data, never code. Write the goal as text, such as max:10*(result=victory)-losses, or give the outcome a field for it.";
    throw new SandtableError("bad-input", message, { path: "goal" });
  }
  if (queue !== undefined && threads !== undefined) {
    const message = "With a queue, each worker has its own threads. Give the number to sandtable worker instead.";
    throw new SandtableError("bad-input", message, { path: "threads" });
  }
}

/** Gives a function that saves progress: at once if forced, and otherwise now and then. */
function saverOf(write: () => void): (forced?: boolean) => void {
  let due = 0;
  return (forced = false) => {
    const start = performance.now();
    if (!forced && start < due) return;
    write();
    // A large checkpoint is written less often, so that it never takes much of the time.
    due = start + Math.max(CHECKPOINT_MILLISECONDS, 20 * (performance.now() - start));
  };
}

/** Plans an experiment, has it done on threads or a queue, and concludes it. */
export async function runExperiment<
  Options extends SamplingOptions<string, never>,
  Result extends { warnings: readonly string[] },
>(
  plan: (procedure: Procedure, input: unknown, options: Options) => Experiment<Result>,
  given: Procedure | string,
  input: unknown,
  options: Omit<Options, "onProgress"> & WorkOptions,
): Promise<Stoppable<Result>> {
  const { load = [], threads, queue, checkpoint: file, signal, onProgress, onNotice, ...own } = options;
  checkSendable(own, options);
  const games = await loadGames(load);
  const procedure = await findProcedure(games, given);
  const checkpoint = file === undefined ? undefined : openCheckpoint(file, resolveLimits(options.limits));
  const seed = options.seed ?? checkpoint?.saved?.seed;
  const experiment = plan(procedure, input, { ...own, seed } as unknown as Options);
  const resumed = checkpoint?.resume(experiment, games);
  const schedule = resumed?.schedule ?? new Schedule(experiment);
  const save = saverOf(() => resumed?.save());

  const executor =
    queue === undefined
      ? new ThreadExecutor({
          procedure,
          load,
          mayNotPause: games.isUsersOwn(procedure.name),
          threads: threadCount(threads),
          shareDone: () => schedule.progress.share,
        })
      : await queueExecutor({ address: queue, rules: games.fingerprintOf(procedure.name), onNotice });
  const afterJob = (): void => {
    save();
    onProgress?.({ ...schedule.progress, threads: executor.size });
  };
  try {
    afterJob();
    await dispatch(schedule, executor, afterJob, signal);
  } finally {
    await executor.close();
    save(true);
  }

  const found = experiment.conclude(schedule.outputs);
  const result = { ...found, warnings: [...found.warnings, ...(resumed?.warnings ?? [])] };
  if (schedule.isDone) return result;
  const resume = file === undefined ? "" : " Run it again to resume from the checkpoint.";
  return { ...result, interrupted: true, warnings: [...result.warnings, stoppedLine(schedule.progress) + resume] };
}
