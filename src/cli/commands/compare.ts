import { comparisonChart, readingsChart } from "../../formats/charts/bar-charts.js";
import { INNER_WIDTH, chartToSvg } from "../../formats/charts/chart.js";
import { comparisonGrid, readingsGrid } from "../../formats/grids/lab.js";
import type { Labels } from "../../formats/wording/labels.js";
import type { Changes } from "../../lab/variant.js";
import { compare, rankReadings } from "../../node/index.js";
import { readAgainst, readVaried } from "../job/changes.js";
import type { Call, Command } from "../command.js";
import { badFlag, STRONG_JOB_FLAGS, OUTPUT_FLAGS } from "../arguments/flags.js";
import { labelsFor, readStrongJob, type JobSpec } from "../job/job.js";
import { playLines } from "../job/play-lines.js";
import { comparisonLines, readingsLines } from "../output/lab-tables.js";
import { paragraphs } from "../output/layout.js";
import { LAB_FLAGS, METHOD_FLAGS, readMethod, runLab, type LabSettings } from "../run-lab.js";

async function readSides(call: Call): Promise<{ job: JobSpec; baseline: Changes; against: Changes }> {
  if (!call.flags.has("vary"))
    return { job: await readStrongJob(call), baseline: {}, against: await readAgainst(call) };
  const { axes, job } = await readVaried(call);
  const uneven = axes.find(({ values }) => values.length !== 2);
  if (uneven)
    throw badFlag("vary", `Give ${uneven.path} two values to compare, or use sweep for ${uneven.values.length}.`);
  const side = (at: number): Changes => Object.fromEntries(axes.map(({ path, values }) => [path, values[at]!]));
  return { job, baseline: side(0), against: side(1) };
}

async function compareTwo(call: Call): Promise<number> {
  const { job, ...sides } = await readSides(call);
  const options = { ...job.options, ...readMethod(call), ...sides };
  const labels = (): Labels => labelsFor(job, [sides.baseline, sides.against]);
  return runLab(call, (settings: LabSettings) => compare(job.procedure.name, job.input, { ...options, ...settings }), {
    text: (shown, theme) =>
      paragraphs(
        comparisonLines(shown, labels(), theme),
        playLines(job, [shown.a, shown.b], theme, [sides.baseline, sides.against]),
      ),
    grid: comparisonGrid,
    svg: async (result) => chartToSvg(comparisonChart(result, INNER_WIDTH, labels())),
  });
}

async function compareReadings(call: Call): Promise<number> {
  const job = await readStrongJob(call);
  const options = { ...job.options, ...readMethod(call) };
  return runLab(
    call,
    (settings: LabSettings) => rankReadings(job.procedure.name, job.input, { ...options, ...settings }),
    {
      text: (shown, theme) => paragraphs(readingsLines(shown, labelsFor(job), theme), playLines(job, [shown], theme)),
      grid: readingsGrid,
      svg: async (result) => chartToSvg(readingsChart(result, INNER_WIDTH, labelsFor(job))),
    },
  );
}

export const command: Command = {
  usage: "PROCEDURE --against PATH=VALUE",
  description: "The difference is exact where both sides can be, and otherwise estimated with the same dice for both.",
  examples: [
    "sandtable compare danger-close/contact --threat 4 --posture bounding --against posture=assault --of result",
    "sandtable compare boots-on-the-ground/suppression --example --readings",
  ],
  takesProcedure: true,
  flags: {
    against: {
      value: "PATH=VALUE",
      repeats: true,
      summary: "What B changes: a field, house.NAME, choose.QUESTION, policy, goal, effort, input=FILE or house=FILE",
    },
    vary: { value: "PATH=A,B", repeats: true, summary: "Or give both sides' values" },
    readings: { summary: "Or rank every reading by how far it moves the result" },
    ...METHOD_FLAGS,
    ...LAB_FLAGS,
    ...STRONG_JOB_FLAGS,
    ...OUTPUT_FLAGS,
  },
  async run(call) {
    if (["against", "vary", "readings"].filter((name) => call.flags.has(name)).length !== 1) {
      throw badFlag("against", "Say what to compare, with one of --against threat=4, --vary threat=3,4 or --readings.");
    }
    return call.flags.has("readings") ? compareReadings(call) : compareTwo(call);
  },
};
