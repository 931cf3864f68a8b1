import { withCommands } from "../../formats/wording/roll-command.js";
import { workOnThisThread } from "../../lab/experiment.js";
import { planPlaytest } from "../../lab/playtest/playtest.js";
import type { PlaytestResult } from "../../lab/playtest/result.js";
import type { JobRunner } from "./job.js";
import type { Subject } from "./odds.js";

export interface PlaytestRequest extends Pick<Subject, "procedure" | "input" | "house" | "choose"> {
  readonly goal?: string;
  readonly side?: string;
  readonly effort?: number;
  readonly runs?: number;
  readonly seed: string;
}

/** Working out what has been found takes a while, so it is done only once for this much of the work. */
const SHARE_BETWEEN_RESULTS = 0.04;

export const playtest: JobRunner<PlaytestRequest, PlaytestResult> = async (request, catalog, report) => {
  const { procedure: name, input, ...options } = request;
  const procedure = await catalog.procedure(name);
  const work = planPlaytest(procedure, input, options);
  let due = 0;
  report({ doing: "Trying to solve it" });
  workOnThisThread(procedure, work.schedule, ({ share, runs }) => {
    const found = share >= due && share < 1 ? work.resultSoFar() : undefined;
    if (found) due = share + SHARE_BETWEEN_RESULTS;
    const partial = found && withCommands(found, procedure, input);
    report({ share, doing: `${runs.toLocaleString("en")} games`, ...(partial && { partial }) });
  });
  return withCommands(work.result(), procedure, input);
};
