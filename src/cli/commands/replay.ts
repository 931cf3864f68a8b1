import { SandtableError } from "../../engine/definition/errors.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import { counted } from "../../engine/definition/wording.js";
import { tidyName } from "../../formats/names.js";
import { afterActionReport } from "../../formats/report.js";
import { loadSession, replay } from "../../session/open.js";
import type { Command } from "../command.js";
import { outputFile } from "../files.js";
import { flagsNamed } from "../arguments/flags.js";
import { wrap } from "../output/layout.js";
import { withSave } from "../job/open-save.js";
import { present } from "../output/output.js";
import { REPORT_FLAG } from "../play/game-files.js";
import { positionSvg } from "../output/position-svg.js";

export const command: Command = {
  usage: "SAVE",
  description: "It plays the save again by today's rules, and exits with 1 at the first die or answer that disagrees.",
  operands: 1,
  flags: {
    ...REPORT_FLAG,
    side: { value: "SIDE", summary: "Whose view the report and the drawing show; by default the referee's" },
    ...flagsNamed("svg", "force", "load", "limit", "json"),
  },
  async run(call) {
    const [file] = call.operands;
    if (file === undefined) throw new SandtableError("bad-input", "Name a save, as in: sandtable replay game.json");
    const [session, result] = await withSave(
      call,
      file,
      (save, procedure) => [loadSession(procedure, save), replay(procedure, save)] as const,
    );
    const side = tidyName(call.flags.text("side") ?? REFEREE, [...session.sides, REFEREE]);
    const [writeReport, writeMap] = [outputFile(call, "report"), outputFile(call, "svg")];
    writeReport?.(afterActionReport(session, side));
    writeMap?.(positionSvg(session, side));
    await present(call, result, {
      text({ procedure, dice, answers, disagreement, earlierLines, trustedAnswers = 0 }, theme) {
        const agreed = `${counted(dice, "die", "dice")} and ${counted(answers, "answer")}`;
        const verdict = disagreement
          ? `${theme.alarm("The save disagrees")} with the rules of ${procedure}, after ${agreed}. ${disagreement.message}`
          : `The save agrees with the rules of ${procedure}: ${agreed}, the position and the log.`;
        const trusted = `An earlier version wrote ${counted(earlierLines ?? 0, "line")} of its log. Their wording, and the computer's answers there, were taken on trust.`;
        const strong = `Best play or search gave ${counted(trustedAnswers, "answer")}, checked as legal and otherwise taken on trust.`;
        return wrap(
          [verdict, earlierLines && trusted, trustedAnswers && strong].filter(Boolean).join(" "),
          theme.columns,
        );
      },
    });
    return result.agrees ? 0 : 1;
  },
};
