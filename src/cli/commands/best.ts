import { best } from "../../engine/drivers/best.js";
import { Run } from "../../engine/run/run.js";
import { printableCopy } from "../../formats/printable.js";
import { labelsOf } from "../../formats/wording/labels.js";
import { adviceGrid } from "../../formats/grids/results.js";
import { idNamed } from "../../formats/names.js";
import { tidyGoal } from "../../formats/wording/goals.js";
import { adviceLines } from "../output/advice.js";
import type { Command } from "../command.js";
import { badFlag, JOB_FLAGS, OUTPUT_FLAGS } from "../arguments/flags.js";
import { readJob } from "../job/job.js";
import { present } from "../output/output.js";

export const command: Command = {
  usage: "PROCEDURE --goal GOAL",
  description: "Other sides oppose the goal. Where exact is out of reach it estimates, and says so.",
  examples: ["sandtable best danger-close/contact --threat 2 --goal result=surprise,overwhelm,bypass"],
  takesProcedure: true,
  flags: {
    ...JOB_FLAGS,
    goal: { value: "GOAL", summary: "FIELD=V[,V], max:FIELD or min:FIELD; by default, what the side plays for" },
    side: { value: "SIDE", summary: "Who plays for the goal; by default the first asked" },
    exact: { summary: "Refuse rather than estimate. The values are still decimals, not fractions" },
    runs: { value: "N", summary: "For an estimate: how many times to play out each option" },
    seed: { value: "TEXT", summary: "For an estimate: the same seed gives the same result" },
    ...OUTPUT_FLAGS,
  },
  async run(call) {
    const { flags } = call;
    const { procedure, input, options } = await readJob(call);
    const { setup } = new Run(procedure, input, options);
    const [sides, labels] = [procedure.sides?.(setup), labelsOf(procedure, setup)];
    const [typedGoal, typedSide] = [flags.text("goal"), flags.text("side")];
    const side =
      typedSide === undefined ? (typedGoal === undefined ? sides?.[0] : undefined) : idNamed(typedSide, labels.sides);
    const goal = typedGoal === undefined ? side && procedure.goal?.(side, setup) : tidyGoal(typedGoal, labels);
    if (goal === undefined) throw badFlag("goal", "Say what to play for: --goal FIELD=VALUE, max:FIELD or min:FIELD.");
    const result = best(procedure, input, {
      ...options,
      goal,
      side,
      exact: flags.has("exact"),
      runs: flags.count("runs"),
      seed: flags.text("seed"),
    });
    await present(call, result, {
      text: (shown, theme) => adviceLines(shown, printableCopy(labels), theme),
      grid: adviceGrid,
    });
  },
};
