import type { Panel } from "../engine/definition/picture.js";
import { REFEREE } from "../engine/definition/procedure.js";
import { foldActions } from "../engine/step/actions.js";
import { withDiceReadings } from "../engine/run/notations.js";
import { describeRoll } from "../engine/step/recording-table.js";
import type { Assumption } from "../engine/run/run.js";
import type { Viewer } from "../engine/run/spelling.js";
import type { SessionLogEntry } from "../session/snapshot.js";
import { ONLOOKER } from "../engine/definition/procedure.js";
import type { Session } from "../session/session.js";
import { standingName } from "./wording/assumptions.js";
import { inSentence, labelsOfSession, pathName, procedureName, sideName, valueName } from "./wording/labels.js";
import { fieldTexts } from "./wording/outcome.js";

const RECORDED = [
  { kind: "undo", title: "Undos across a roll or a reveal" },
  { kind: "look", title: "Looks at another's secrets" },
  { kind: "correction", title: "Corrections by the referee" },
] as const;

/** Users' text as Markdown that shows just that text, on one line. */
export function plain(text: string | number): string {
  return String(text)
    .replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu, " ")
    .trim()
    .replace(/[\\`*_[\]|~#$]/g, "\\$&")
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/^(\d*)((?<!\d)[-+=]|[.)](?!\d))/, "$1\\$2");
}

export function table(columns: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const line = (cells: readonly (string | number)[]): string => `| ${cells.map(plain).join(" | ")} |`;
  return [line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line)].join("\n");
}

function panel(shown: Panel): string {
  const title = shown.title ? `**${plain(shown.title)}**\n\n` : "";
  if (shown.kind === "table") return title + table(shown.columns, shown.rows);
  if (shown.kind === "text") return title + shown.lines.map((line) => `- ${plain(line)}`).join("\n");
  return title + shown.spaces.map((space, at) => (at === shown.at ? `**${plain(space)}**` : plain(space))).join(" · ");
}

export function logLine({ rule, text, dice, kind, level }: SessionLogEntry): string {
  if (kind === "story") return `- _${plain(text)}_`;
  const rolled = rule !== null && dice && level !== "result" ? ` (${plain(dice.map(describeRoll).join("; "))})` : "";
  return `- ${plain(text)}${rolled}${rule === null ? "" : ` — ${plain(rule)}`}`;
}

function assumptionRows(session: Session, assumptions: readonly Assumption[]): string[][] {
  return assumptions.map((assumption) => [
    assumption.rule,
    withDiceReadings(session.procedure.game).find(({ id }) => id === assumption.rule)?.title ?? "",
    standingName(assumption),
    Object.entries(assumption.overrides ?? {})
      .map(([name, value]) => `${pathName(name)}: ${valueName(value)}`)
      .join(", "),
  ]);
}

/** What was done outside the rules, so that nobody has to search the log for it. */
function recordLines(session: Session): string[] {
  const { events } = session.save();
  const lines = RECORDED.flatMap(({ kind, title }) => {
    const count = events.filter((event) => event.kind === kind).length;
    return count > 0 ? `- ${title}: ${count}` : [];
  });
  return lines.length > 0 ? ["## Outside the rules", lines.join("\n")] : [];
}

/**
 * A game's story as Markdown, with one line for each action. A side's report is built from its view and log, and
 * from counts that its log also gives.
 */
export function afterActionReport<P, Side extends string>(
  session: Session<unknown, unknown, P>,
  side: Viewer<Side, P> = REFEREE,
): string {
  const { procedure } = session;
  const { position, outcome, assumptions } = session.view(side);
  const panels = (position !== null && procedure.kind === "fight" && procedure.layout?.(position)) || [];
  const labels = labelsOfSession(session);
  // The position already lists the people.
  const results = fieldTexts(outcome ?? {}, labels).filter(({ lines }) => panels.length === 0 || lines.length === 1);
  const viewer =
    side === REFEREE ? "the referee" : side === ONLOOKER ? "an onlooker" : inSentence(sideName(side, labels));
  const sections = [
    `# After-action report: ${plain(procedure.game.title)}`,
    `${plain(procedureName(procedure.name))}, as ${plain(viewer)} saw it.`,
    "## Result",
    outcome === null
      ? "The game is not over."
      : table(
          ["Field", "Value"],
          results.map(({ name, lines }) => [name, lines.join("; ")]),
        ),
    ...(panels.length > 0 ? ["## Position", ...panels.map((each) => panel(each).trimEnd())] : []),
    ...recordLines(session),
    "## What happened",
    foldActions(session.log(side))
      .map(({ line }) => logLine(line))
      .join("\n") || "Nothing yet.",
    ...(assumptions.length > 0
      ? [
          "## Readings and house rules",
          "These are not the designer's own rules.",
          table(["Rule", "Title", "Standing", "Changed to"], assumptionRows(session, assumptions)),
        ]
      : []),
  ];
  return `${sections.join("\n\n")}\n`;
}
