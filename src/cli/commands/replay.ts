import { SandtableError } from "../../engine/definition/errors.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import { counted } from "../../engine/definition/wording.js";
import { tidyName } from "../../formats/names.js";
import { afterActionReport } from "../../formats/report.js";
import { loadSession, replay, type ReplayResult } from "../../session/open.js";
import type { Command } from "../command.js";
import { outputFile } from "../files.js";
import { badFlag, flagsNamed } from "../arguments/flags.js";
import { wrap } from "../output/layout.js";
import { withSave } from "../job/open-save.js";
import { present } from "../output/output.js";
import { REPORT_FLAG } from "../play/game-files.js";
import { positionSvg } from "../output/position-svg.js";

function checkCommitment(shown: string | undefined, { agrees, sealed }: ReplayResult): void {
  if (shown === undefined) return;
  const wanted = shown.replace(/\s/g, "").toLowerCase();
  if (!/^[\da-f]{64}$/.test(wanted)) {
    throw badFlag("commitment", "--commitment takes all 64 letters and digits of the hash that the table showed.");
  }
  if (!agrees || sealed?.commitment === wanted) return;
  const found = sealed ? `Its seed's commitment is ${sealed.commitment}` : "It was not played at a shared table";
  const message = `The save's dice did not come from the seed that was committed to. ${found}.`;
  throw new SandtableError("bad-save", message, { path: "commitment" });
}

export const command: Command = {
  usage: "SAVE",
  description: "It plays the save again by today's rules, and exits with 1 at the first die or answer that disagrees.",
  operands: 1,
  flags: {
    ...REPORT_FLAG,
    side: { value: "SIDE", summary: "Whose view the report and the drawing show; by default the referee's" },
    commitment: { value: "HASH", summary: "The commitment that a shared table showed, which its seed must match" },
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
    checkCommitment(call.flags.text("commitment"), result);
    const side = tidyName(call.flags.text("side") ?? REFEREE, [...session.sides, REFEREE]);
    const [writeReport, writeMap] = [outputFile(call, "report"), outputFile(call, "svg")];
    writeReport?.(afterActionReport(session, side));
    writeMap?.(positionSvg(session, side));
    await present(call, result, {
      text({ procedure, dice, answers, disagreement, earlierLines, trustedAnswers = 0, sealed }, theme) {
        const agreed = `${counted(dice, "die", "dice")} and ${counted(answers, "answer")}`;
        const verdict = disagreement
          ? `${theme.alarm("The save disagrees")} with the rules of ${procedure}, after ${agreed}. ${disagreement.message}`
          : `The save agrees with the rules of ${procedure}: ${agreed}, the position and the log.`;
        const trusted = `An earlier version wrote ${counted(earlierLines ?? 0, "line")} of its log. Their wording, and the computer's answers there, were taken on trust.`;
        const strong = `Best play or search gave ${counted(trustedAnswers, "answer")}, checked as legal and otherwise taken on trust.`;
        const drawn =
          sealed &&
          `${counted(sealed.dice, "die", "dice")} came from the seed whose commitment is ${sealed.commitment}.`;
        return wrap(
          [verdict, earlierLines && trusted, trustedAnswers && strong, drawn].filter(Boolean).join(" "),
          theme.columns,
        );
      },
    });
    return result.agrees ? 0 : 1;
  },
};
