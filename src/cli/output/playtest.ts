import {
  costNote,
  lengthBands,
  lengthTable,
  optionTables,
  rulesTable,
  skillTable,
  winsTable,
} from "../../formats/summaries/playtest.js";
import type { TextTable } from "../../formats/summaries/tables.js";
import type { Labels } from "../../formats/wording/labels.js";
import { faultWords, findingsOf, methodLines, whereFound } from "../../formats/wording/playtest.js";
import type { PlaytestResult } from "../../lab/playtest/result.js";
import type { Theme } from "./colours.js";
import { bar, columns, paragraphs, wrap } from "./layout.js";
import { tableLines } from "./tables.js";

const MOST_OPTIONS = 40;
const MOST_RULES = 8;

function section({ note, ...table }: TextTable, theme: Theme): string[] {
  const notes = note ? wrap(note, theme.columns).map(theme.faint) : [];
  return table.columns.length > 0 ? [theme.strong(table.title), ...tableLines(table, theme), ...notes] : [];
}

function withBars(table: TextTable, shares: readonly number[], theme: Theme): TextTable {
  const cells = shares.map((share) => theme.accent(bar(share / Math.max(...shares), Math.floor(theme.columns / 4))));
  return table.columns.length > 0
    ? { ...table, columns: [...table.columns, { heading: "", kind: "name", cells }] }
    : table;
}

export function playtestLines(result: PlaytestResult, labels: Labels, theme: Theme): string[] {
  const { length, options, faults, strong, runs } = result;
  const findings = findingsOf(result, labels).map(({ isFault, text }) => [isFault ? theme.caution("!") : "-", text]);
  const shares = length ? lengthBands(length).map(({ share }) => share) : [];
  const faultLines = faults.map((fault) => [
    ...wrap(`${theme.strong(fault.kind === "stall" ? "Stall" : "Error")}: ${faultWords(fault)}`, theme.columns),
    ...wrap(`Games: ${whereFound(fault)}.`, theme.columns).map(theme.faint),
    // Never wrapped, so that it can be copied.
    `Repeat one with: ${fault.command}`,
  ]);
  const more = `For narrower intervals, add --runs ${runs * 4}${strong.policy === "search" ? `; for stronger play, --effort ${strong.effort * 4}` : ""}.`;
  return paragraphs(
    [theme.strong("Findings"), ...columns(findings, { width: theme.columns })],
    ...faultLines,
    section(winsTable(result, labels), theme),
    section(withBars(lengthTable(result), shares, theme), theme),
    section(skillTable(result, labels), theme),
    ...optionTables(result, labels, MOST_OPTIONS).map((table) => section(table, theme)),
    options.length > 0 ? wrap(costNote(result), theme.columns).map(theme.faint) : [],
    section(rulesTable(result, MOST_RULES), theme),
    [...methodLines(result), more].flatMap((line) => wrap(line, theme.columns)),
  );
}
