/** A whole campaign as one Markdown document. */
import { REFEREE, ONLOOKER } from "../engine/definition/procedure.js";
import { counted } from "../engine/definition/wording.js";
import { foldActions } from "../engine/step/actions.js";
import { logLine, plain, table } from "../formats/report.js";
import { capitalised } from "../formats/names.js";
import { assumptionsLine, standingName } from "../formats/wording/assumptions.js";
import { valueName } from "../formats/wording/labels.js";
import { loadSession } from "../session/open.js";
import type { Session } from "../session/session.js";
import { gamesIn } from "./file.js";
import { procedureOf, type OpenCampaign } from "./open.js";
import { overviewOf, recordsOf, type EntryRow, type Overview } from "./overview.js";
import type { Played } from "./types.js";

/** The day where the reader is. */
export function dayOf(date: string): string {
  const moment = new Date(date);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const list = (lines: readonly string[]): string => lines.map((line) => `- ${plain(line)}`).join("\n");

/** The players' own words keep their lines and paragraphs. */
const quoted = (text: string): string =>
  text
    .split(/\s*\n\s*\n\s*/)
    .map(
      (paragraph) =>
        `> ${paragraph
          .split(/\r\n?|\n/)
          .map(plain)
          .join("\\\n> ")}`,
    )
    .join("\n>\n");

function rosterSections({ roster, storesInWords, house, words }: Overview): string[] {
  const rows = roster.map(({ name, condition, fights, wins, joined }) => [name, condition, fights, wins, joined]);
  const rules = Object.entries(house).map(([path, value]) => `House rule ${path}: ${valueName(value)}`);
  return [
    "## Roster",
    rows.length > 0 ? table([capitalised(words[0]), "Now", "Fights", "Won", "Joined"], rows) : "Nobody is left.",
    list([...storesInWords.map(([label, value]) => `${label}: ${value}`), ...rules]),
  ];
}

function fallenSections({ fallen }: Overview): string[] {
  const rows = fallen.map(({ name, fate, where, fights }) => [name, fate, where.heading, dayOf(where.date), fights]);
  return ["## The fallen", rows.length > 0 ? table(["Name", "Fate", "Where", "When", "Fights"], rows) : "Nobody."];
}

function recordSections(open: OpenCampaign): string[] {
  return recordsOf(open).flatMap(({ name, fate, lines }) => [
    `### ${plain(name)}${fate ? ` (${plain(fate)})` : ""}`,
    list(lines.map(({ heading, text }) => `${heading} — ${text}`)),
  ]);
}

/** A game that is not over still has its secrets. */
function storyOf(session: Session): string[] {
  const seat = session.outcome === null ? ONLOOKER : REFEREE;
  const { assumptions } = session.view(seat);
  const lines = foldActions(session.log(seat)).map(({ line }) => {
    const ours = assumptions.find(({ rule }) => rule === line.rule);
    return logLine(line) + (ours ? ` (${standingName(ours)})` : "");
  });
  return [
    ...(lines.length > 0 ? ["#### What happened", lines.join("\n")] : []),
    ...(assumptions.length > 0
      ? [`These are not the designer's own rules. ${plain(assumptionsLine(assumptions))}`]
      : []),
  ];
}

function entrySections({ kind, heading, date, text, lines, notes }: EntryRow): string[] {
  const isOwnWords = kind === "note" || kind === "edit";
  return [
    `### ${plain(heading)}`,
    `${dayOf(date)}.${text && !isOwnWords ? ` **${plain(text)}.**` : ""}`,
    text && isOwnWords ? quoted(text) : "",
    list(lines),
    ...notes.map((note) => quoted(note.text)),
  ];
}

/** `saveOf` is asked for one save at a time, so a long campaign is never all open at once. */
export function historyOf(open: OpenCampaign, saveOf: (played: Played) => unknown): string {
  const overview = overviewOf(open);
  const { name, gameTitle, counts, entries, playing } = overview;
  const games = new Map(gamesIn(open.campaign).map((played) => [played.id, played]));
  function story(id: number): string[] {
    const played = games.get(id);
    return played ? storyOf(loadSession(procedureOf(open, played.procedure), saveOf(played))) : [];
  }
  const sections = [
    `# ${plain(name)}`,
    `A campaign of ${plain(gameTitle)}: ${counted(counts.fights, "fight")}, ${counts.wins} won.`,
    ...rosterSections(overview),
    ...fallenSections(overview),
    "## Records",
    ...recordSections(open),
    "## The story",
    ...entries.flatMap((entry) => [...entrySections(entry), ...story(entry.id)]),
    ...(playing ? [`### ${plain(playing.heading)}`, "Not yet recorded.", ...story(playing.id)] : []),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
