import { best, type BestResult } from "../../engine/drivers/best.js";
import { findProcedure } from "../find-procedure.js";
import type { JobRunner } from "./job.js";
import { BRIEF_LIMITS, ESTIMATE_SEED, QUICK_LIMITS, type GoalRequest } from "./odds.js";

/** What each option of the first decisions is worth. Where the odds were only estimated, it soon estimates too.
 * Every side plays its best, however the odds were played. */
export const findBest: JobRunner<GoalRequest & { readonly side?: string }, BestResult> = async (
  { procedure, input, runs, play, ...options },
  catalog,
  report,
) =>
  best(await findProcedure(catalog, procedure), input, {
    ...options,
    seed: ESTIMATE_SEED,
    limits: runs === undefined ? QUICK_LIMITS : BRIEF_LIMITS,
    onProgress: (share) => report({ share }),
  });
