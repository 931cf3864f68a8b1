import { SandtableError } from "../../engine/definition/errors.js";
import { idNamed } from "../../formats/names.js";
import { printableCopy } from "../../formats/printable.js";
import { tidyGoal } from "../../formats/wording/goals.js";
import { labelsOfSession } from "../../formats/wording/labels.js";
import { reviewInWords, type ReviewWords } from "../../formats/wording/review.js";
import { review, REVIEW_EFFORT } from "../../review/review.js";
import { loadSession } from "../../session/open.js";
import { flagsNamed } from "../arguments/flags.js";
import type { Command } from "../command.js";
import { withSave } from "../job/open-save.js";
import type { Theme } from "../output/colours.js";
import { columns, paragraphs, wrap } from "../output/layout.js";
import { present } from "../output/output.js";
import { progressBar } from "../output/progress-bar.js";

function reviewLines(
  { title, goal, summary, parts, costliest, noneCostly, notes }: ReviewWords,
  theme: Theme,
): string[] {
  const wrapped = (text: string): string[] => wrap(text, theme.columns);
  const rows = parts.map(([name, figure, interval]) => [name, theme.strong(figure), theme.faint(interval)]);
  const decisions = costliest.map(({ where, after, prompt, verdict }) => [
    theme.strong(where),
    ...(after ? wrapped(after).map(theme.faint) : []),
    ...wrapped(prompt),
    ...wrapped(verdict),
  ]);
  return paragraphs(
    [...wrapped(title).map(theme.strong), ...wrapped(goal)],
    summary ? wrapped(summary) : [],
    columns(rows, { right: [1, 2] }),
    [decisions.length > 0 ? "What cost most:" : noneCostly],
    ...decisions,
    wrapped(notes.join(" ")),
  );
}

export const command: Command = {
  usage: "SAVE",
  description: "It is exact where the game can be solved, and otherwise an estimate. The game need not be over.",
  operands: 1,
  flags: {
    side: { value: "SIDE", summary: "Whose play is reviewed; by default, the first that a person played" },
    goal: { value: "GOAL", summary: "What it is judged by; by default, what the side played for" },
    effort: { value: "N", summary: `The work of the whole review; by default ${REVIEW_EFFORT}, a few seconds` },
    ...flagsNamed("load", "limit", "json"),
  },
  async run(call) {
    const { flags, io } = call;
    const [file] = call.operands;
    if (file === undefined) throw new SandtableError("bad-input", "Name a save, as in: sandtable review game.json");
    const [save, session] = await withSave(
      call,
      file,
      (read, procedure) => [read, loadSession(procedure, read)] as const,
    );
    const [labels, bar] = [labelsOfSession(session), progressBar(io)];
    const [side, goal] = [flags.text("side"), flags.text("goal")];
    let result;
    try {
      result = review(session.procedure, save, {
        side: side && idNamed(side, labels.sides),
        goal: goal && tidyGoal(goal, labels),
        effort: flags.count("effort"),
        onProgress: (share) => bar.update({ share, runs: 0, threads: 1 }),
      });
    } finally {
      bar.clear();
    }
    await present(call, result, {
      text: (shown, theme) => reviewLines(reviewInWords(shown, printableCopy(labels)), theme),
    });
  },
};
