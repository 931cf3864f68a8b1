import { review as reviewSave, type ReviewResult } from "../../review/review.js";
import type { Save } from "../../session/save-format.js";
import { findProcedure } from "../find-procedure.js";
import type { JobRunner } from "./job.js";

export interface ReviewRequest {
  readonly save: Save;
  readonly side?: string;
  readonly goal?: string;
  readonly effort?: number;
}

/** One side's play in a saved game. */
export const review: JobRunner<ReviewRequest, ReviewResult> = async ({ save, ...options }, catalog, report) =>
  reviewSave(await findProcedure(catalog, save.procedure), save, {
    ...options,
    onProgress: (share) => report({ share }),
  });
