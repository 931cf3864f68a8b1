import { REFEREE } from "../../engine/definition/procedure.js";
import { roll, type RollResult } from "../../engine/drivers/roll.js";
import { tidyName } from "../../formats/names.js";
import { shellWord, jsonText } from "../../formats/printable.js";
import { rollGrid } from "../../formats/grids/results.js";
import { strongPlayLines } from "../../formats/wording/strong-play.js";
import type { Call, Command } from "../command.js";
import { outputFile } from "../files.js";
import { badFlag, flagsNamed, JOB_FLAGS, OUTPUT_FLAGS } from "../arguments/flags.js";
import type { Theme } from "../output/colours.js";
import { labelsFor, readDice, readJob, readStrongJob, type JobSpec } from "../job/job.js";
import { paragraphs, wrap } from "../output/layout.js";
import { present } from "../output/output.js";
import { hasActions, outcomeLines, logLines } from "../output/log.js";

type Files = Record<"save" | "map", ReturnType<typeof outputFile>>;

/** Plays the same game again as a session, which is what can be saved and drawn. */
async function keep(
  call: Call,
  { procedure, input, options }: JobSpec,
  { seed }: RollResult,
  files: Files,
): Promise<void> {
  const { sessionOfRoll } = await import("../../session/open.js");
  const session = sessionOfRoll(procedure, input, { ...options, seed: seed ?? undefined, dice: readDice(call) });
  const side = options.side ?? tidyName(call.flags.text("side") ?? REFEREE, [...session.sides, REFEREE]);
  files.map?.((await import("../output/position-svg.js")).positionSvg(session, side));
  files.save?.(jsonText(session.save(), 0));
}

/** Wounds and healing last only in a save, which nothing else would tell the player. */
const carryLine = (save: string | undefined): string =>
  save === undefined
    ? "To take the survivors on, roll with --save FILE, and give the next game --carry FILE."
    : `Take the survivors on with --carry ${shellWord(save)}`;

const detailsLine = (seed: string | null): string =>
  `To see each action's dice, add --details${seed === null ? "" : ` --seed ${shellWord(seed)}`}`;

function rollLines(
  { log, outcome, seed, strongPlay }: RollResult,
  job: JobSpec,
  { flags }: Call,
  theme: Theme,
): string[] {
  const [{ headline = [], carry }, labels, isOpen] = [job.procedure, labelsFor(job), flags.has("details")];
  const footer = [
    ...strongPlayLines([{ strongPlay }], labels).flatMap((line) => wrap(line, theme.columns)),
    ...(seed === null ? [] : [`Seed: ${seed}`]),
    ...(hasActions(log) && !isOpen ? [detailsLine(seed)] : []),
    ...(carry ? [carryLine(flags.text("save"))] : []),
  ];
  return paragraphs(
    logLines(log, labels, isOpen, theme),
    outcomeLines(outcome, headline, labels, theme),
    footer.map(theme.faint),
  );
}

export const command: Command = {
  usage: "PROCEDURE",
  description: "The dice are rolled for you, unless you give your own. PROCEDURE may be plain dice, such as d20+5.",
  examples: ["sandtable roll danger-close/contact --posture assault --threat 3 --dice 5,2", "sandtable roll d20+5"],
  takesProcedure: true,
  flags: {
    ...flagsNamed("dice", "seed", "details"),
    ...JOB_FLAGS,
    ...OUTPUT_FLAGS,
    ...flagsNamed("save"),
    svg: { value: "FILE", summary: "Draw the final position, where the fight has a map" },
    side: { value: "SIDE", summary: "Who plays for --goal; with --svg, draw only what this side sees" },
    ...flagsNamed("force"),
  },
  async run(call) {
    const { flags } = call;
    const isOnlyView = flags.has("svg") && !flags.has("goal");
    const job = await (isOnlyView ? readJob : readStrongJob)(call);
    const { procedure, input, options } = job;
    const files = { save: outputFile(call, "save"), map: outputFile(call, "svg") };
    if (flags.has("side") && !["svg", "goal", "policy"].some((name) => flags.has(name)))
      throw badFlag(
        "side",
        "--side says whose view --svg draws, or who plays for --goal. Add --svg FILE or --goal GOAL.",
      );
    const result = roll(procedure, input, { ...options, seed: flags.text("seed"), dice: readDice(call) });
    if (files.save ?? files.map) await keep(call, job, result, files);
    await present(call, result, {
      text: (shown, theme) => rollLines(shown, job, call, theme),
      grid: rollGrid,
    });
  },
};
