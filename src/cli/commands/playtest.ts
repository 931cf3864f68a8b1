import { chartToSvg } from "../../formats/charts/chart.js";
import { playtestChart } from "../../formats/charts/playtest-chart.js";
import { playtestGrid } from "../../formats/grids/playtest.js";
import { withCommands } from "../../formats/wording/roll-command.js";
import { playtest } from "../../node/index.js";
import { flagsNamed, INPUT_FLAGS, OUTPUT_FLAGS } from "../arguments/flags.js";
import type { Command } from "../command.js";
import { labelsFor, readStrongJob } from "../job/job.js";
import { playtestLines } from "../output/playtest.js";
import { runLab, THREADS_FLAG, type LabSettings } from "../run-lab.js";

export const command: Command = {
  usage: "PROCEDURE",
  description:
    "Plays it many times by strong, default and random play. Strong play is best where the game can be solved, and otherwise search. Ctrl-C gives what has been found so far.",
  examples: ["sandtable playtest claustrophobia/fight --example lava-worm --runs 200"],
  takesProcedure: true,
  flags: {
    runs: { value: "N", summary: "How many games to play strongly; by default, what fits in about a minute" },
    ...flagsNamed("seed", "goal"),
    side: { value: "SIDE", summary: "Who plays for --goal, against the rest; by default the first asked" },
    effort: { value: "N", summary: "How much work search may do for a decision; by default, what fits" },
    threads: THREADS_FLAG,
    ...INPUT_FLAGS,
    ...flagsNamed("choose", "house"),
    ...OUTPUT_FLAGS,
    ...flagsNamed("svg", "force"),
  },
  async run(call) {
    const job = await readStrongJob(call);
    const { procedure, input } = job;
    const { policy, ...options } = job.options;
    const work = async ({
      runs,
      seed,
      load,
      threads,
      signal,
      onProgress,
    }: LabSettings): ReturnType<typeof playtest> => {
      const result = await playtest(procedure.name, input, {
        ...options,
        runs,
        seed,
        load,
        threads,
        signal,
        onProgress,
      });
      return withCommands(result, procedure, input, load);
    };
    return runLab(call, work, {
      text: (shown, theme) => playtestLines(shown, labelsFor(job), theme),
      grid: playtestGrid,
      svg: async (result) => chartToSvg(playtestChart(result, labelsFor(job))),
    });
  },
};
