import { unknownName } from "../../engine/definition/errors.js";
import { CHART_KINDS, chartKindFor, sweepChart, type ChartKind } from "../../formats/charts/sweep-chart.js";
import { INNER_WIDTH, chartToSvg } from "../../formats/charts/chart.js";
import { sweepGrid } from "../../formats/grids/lab.js";
import { readChoice } from "../../formats/reading/scalars.js";
import type { Labels } from "../../formats/wording/labels.js";
import { gridOf } from "../../lab/axes.js";
import { sweep } from "../../node/index.js";
import { readVaried } from "../job/changes.js";
import type { Call, Command } from "../command.js";
import { badFlag, STRONG_JOB_FLAGS, OUTPUT_FLAGS } from "../arguments/flags.js";
import { sweepLines } from "../output/lab-tables.js";
import { labelsFor } from "../job/job.js";
import { playLines } from "../job/play-lines.js";
import { paragraphs } from "../output/layout.js";
import { LAB_FLAGS, METHOD_FLAGS, readMethod, runLab, type LabSettings } from "../run-lab.js";

function readChart({ flags }: Call): ChartKind | undefined {
  const typed = flags.text("chart");
  if (typed === undefined) return undefined;
  if (!flags.has("svg")) throw badFlag("chart", "--chart says how to draw the picture. Add --svg FILE.");
  const kind = readChoice(typed, CHART_KINDS);
  if (!kind) throw unknownName("chart", typed, CHART_KINDS, { path: "chart" });
  return kind;
}

export const command: Command = {
  usage: "PROCEDURE --vary PATH=VALUES",
  description: "Each cell is exact where it can be, and otherwise estimated; it says which.",
  examples: [
    "sandtable sweep danger-close/contact --vary threat=1..4 --vary posture=bounding,assault,stealth --of result",
    "sandtable sweep firefight-tactical/fire --firepower 8 --vary tem=-3..0 --of disrupted --csv",
  ],
  takesProcedure: true,
  flags: {
    vary: {
      value: "PATH=VALUES",
      repeats: true,
      summary: "A field, house.NAME, choose.QUESTION, policy, goal or effort, over 1..4, 0..100:10 or A,B",
    },
    ...METHOD_FLAGS,
    ...LAB_FLAGS,
    chart: { value: "KIND", summary: "Draw --svg as line or heat, where the usual choice does not suit" },
    ...STRONG_JOB_FLAGS,
    ...OUTPUT_FLAGS,
  },
  async run(call) {
    const { axes, job } = await readVaried(call);
    const chart = chartKindFor(axes, readChart(call));
    const options = {
      ...job.options,
      ...readMethod(call),
      vary: Object.fromEntries(axes.map(({ path, values }) => [path, values])),
    };
    const labels = (): Labels => labelsFor(job, gridOf(axes, call.limits));
    return runLab(call, (settings: LabSettings) => sweep(job.procedure.name, job.input, { ...options, ...settings }), {
      text: (shown, theme) =>
        paragraphs(sweepLines(shown, labels(), theme), playLines(job, shown.cells, theme, gridOf(axes, call.limits))),
      grid: sweepGrid,
      svg: async (result) => chartToSvg(sweepChart(result, chart, INNER_WIDTH, labels())),
    });
  },
};
