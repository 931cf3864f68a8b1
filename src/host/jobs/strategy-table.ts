import { bestStrategy } from "../../engine/drivers/best-strategy.js";
import type { Grid } from "../../formats/grids/grid.js";
import { strategyGrid } from "../../formats/grids/strategy.js";
import { findProcedure } from "../find-procedure.js";
import type { JobRunner } from "./job.js";
import type { Subject } from "./odds.js";

type Request = Omit<Subject, "play"> & { readonly goal: string; readonly side?: string };

/** What one side does in each position that it can meet. */
export const strategyTable: JobRunner<Request, { readonly grid: Grid }> = async (
  { procedure, input, ...options },
  catalog,
  report,
) => {
  const onProgress = (share: number): void => report({ share });
  const strategy = bestStrategy(await findProcedure(catalog, procedure), input, { ...options, onProgress });
  return { grid: strategyGrid(strategy.table()) };
};
