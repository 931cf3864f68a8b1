import { readFileSync } from "node:fs";
import type { Procedure } from "../engine/definition/procedure.js";
import { houseFieldOf } from "../formats/schemas/fields.js";
import { hyphenatedName } from "../formats/names.js";
import { printableCopy } from "../formats/printable.js";
import { outlineOf } from "../formats/schemas/procedure-outline.js";
import type { Command, Io, Subject } from "./command.js";
import { COMMANDS } from "./commands.js";
import type { Flag } from "./arguments/flags.js";
import { exampleLabels } from "./job/example-labels.js";
import { themeFor, type Theme } from "./output/colours.js";
import { paragraphs, wrap } from "./output/layout.js";
import { writeLines } from "./output/output.js";
import { exampleLine, houseRows, procedureLines, section } from "./output/procedure-help.js";

const FIRST_STEPS = [
  "sandtable list danger-close",
  "sandtable roll danger-close/contact --posture assault --threat 3",
  "sandtable odds claustrophobia/fight --example",
  "sandtable odds top-secret/shot --help",
];

const tryThese = (lines: readonly string[], theme: Theme): string[] =>
  lines.length === 0 ? [] : [theme.strong("Try"), ...lines.map((line) => `  ${line}`)];

export function showVersion(io: Io): number {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  writeLines(io, [version]);
  return 0;
}

export function showOverview(io: Io): number {
  const theme = themeFor(io);
  const commands = Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]);
  const flags = [
    ["--help", "More on a command, or on the procedure named with it"],
    ["--version", "Show the version"],
  ];
  const about = "Rulings, exact odds, best play and simulation for tabletop firefights.";
  const head = ["Usage: sandtable COMMAND [PROCEDURE] [flags]", ...wrap(about, theme.columns)];
  writeLines(
    io,
    paragraphs(
      head,
      section("Commands", commands, theme),
      section("Flags", flags, theme),
      tryThese(FIRST_STEPS, theme),
    ),
  );
  return 0;
}

function flagRow([name, { value, optional, summary }]: [string, Flag]): string[] {
  return [`--${name}${value === undefined ? "" : optional ? ` [${value}]` : ` ${value}`}`, summary];
}

function aboutProcedure(name: string, procedure: Procedure, theme: Theme): { body: string[]; examples: string[] } {
  const outline = printableCopy(outlineOf(procedure));
  const { house } = procedure.game;
  const options = printableCopy(houseRows(houseFieldOf(house).fields, (option) => house[option]!.rule));
  return {
    body: paragraphs(
      procedureLines(outline, theme, printableCopy(exampleLabels(procedure))),
      section("House options of the game (--house NAME=VALUE)", options, theme),
    ),
    examples: outline.examples.map((_, at) => exampleLine(name, outline, at)),
  };
}

interface Topic extends Omit<Subject, "run"> {
  readonly name: string;
  readonly summary: string;
  readonly command: Command;
}

export function showCommandHelp(io: Io, { name, summary, command, procedure, fields = [] }: Topic): number {
  const theme = themeFor(io);
  const { usage, description = "", examples = [], takesProcedure, flags } = command;
  const more =
    takesProcedure && !procedure ? " Name a procedure with --help to see its fields, which are flags too." : "";
  const about = procedure ? aboutProcedure(name, procedure, theme) : { body: [], examples };
  const head = [
    `Usage: sandtable ${[name, usage].join(" ").trim()} [flags]`,
    ...wrap(`${summary}. ${description}`.trim() + more, theme.columns),
  ];
  const flagSection = section("Flags", Object.entries(flags).map(flagRow), theme);
  const verbs = Object.entries("verbs" in command ? command.verbs : {}).map(([verb, each]) => [verb, each.summary]);
  const fieldRows = fields.map(({ name: field, description = "" }) => [`--${hyphenatedName(field)}`, description]);
  const lists = [section("Commands", verbs, theme), section("Fields", fieldRows, theme), flagSection];
  // A procedure's own examples are for a command that takes its name.
  const lines = takesProcedure ? about.examples : examples;
  writeLines(io, paragraphs(head, about.body, ...lists, tryThese(lines, theme)));
  return 0;
}
