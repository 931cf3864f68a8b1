import type { Procedure } from "../engine/definition/procedure.js";
import { planPlaytest, type PlaytestOptions } from "../lab/playtest/playtest.js";
import type { PlaytestResult } from "../lab/playtest/result.js";
import { dispatch } from "./executor.js";
import { loadGames } from "./loaded-games.js";
import { checkSendable, findProcedure, stoppedLine, type Stoppable, type WorkOptions } from "./run-experiment.js";
import { ThreadExecutor } from "./thread-executor.js";
import { threadCount } from "./thread-pool.js";

/** Plans a playtest, has it done on threads, and concludes it. */
export async function runPlaytest(
  given: Procedure | string,
  input: unknown,
  options: Omit<PlaytestOptions, "onProgress"> & Pick<WorkOptions, "load" | "threads" | "signal" | "onProgress">,
): Promise<Stoppable<PlaytestResult>> {
  const { load = [], threads, signal, onProgress, ...own } = options;
  checkSendable(own, options);
  const procedure = await findProcedure(await loadGames(load), given);
  const playtest = planPlaytest(procedure, input, own);
  const { schedule } = playtest;
  const shareDone = (): number => schedule.progress.share;
  const executor = new ThreadExecutor({ procedure, load, mayNotPause: true, threads: threadCount(threads), shareDone });
  const afterJob = (): void => onProgress?.({ ...schedule.progress, threads: executor.size });
  try {
    afterJob();
    await dispatch(schedule, executor, afterJob, signal);
  } finally {
    await executor.close();
  }
  const result = playtest.result();
  if (schedule.isDone) return result;
  return { ...result, interrupted: true, warnings: [...result.warnings, stoppedLine(schedule.progress)] };
}
