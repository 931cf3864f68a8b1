import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BestResult } from "../../engine/drivers/best.js";
import type { Grid } from "../../formats/grids/grid.js";
import { download } from "../storage/download.js";
import { Problem } from "../ui/problem.js";
import { Working } from "../ui/working.js";
import { useJob } from "../worker/use-job.js";

async function downloadGrid(name: string, grid: Grid): Promise<void> {
  download(name, "csv", (await import("../../formats/grids/csv-writer.js")).csvText(grid));
}

/** Saves what to do in every position of a solved game. Give it a `key`, so that a new result starts it afresh. */
export function StrategyDownload({ advice }: { readonly advice: BestResult }): JSX.Element {
  const { procedure, input, house, choose, goal, side } = advice;
  const [isAsked, setAsked] = useState(false);
  const job = useJob(
    isAsked ? { kind: "strategyTable", procedure, input, house, choose, goal, side: side ?? undefined } : undefined,
  );
  useEffect(() => {
    if (job.status !== "done") return;
    void downloadGrid(`${procedure} strategy`, job.result!.grid);
    setAsked(false);
  }, [job.status]);
  if (job.status === "working")
    return <Working label="Writing out the strategy" share={job.progress?.share} onCancel={() => setAsked(false)} />;
  return (
    <>
      <Problem error={job.error} />
      <button class="button" onClick={() => (isAsked ? job.retry() : setAsked(true))}>
        Download the whole strategy
      </button>
    </>
  );
}
