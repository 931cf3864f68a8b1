import { leaves } from "../../engine/definition/json.js";
import { admits, showValue } from "../../formats/wording/fields.js";
import { fieldsIn, itemOf, type NamedField } from "../../formats/schemas/fields.js";
import { hyphenatedName, matchName } from "../../formats/names.js";
import type { ProcedureOutline } from "../../formats/schemas/procedure-outline.js";
import { isWeighted, OUR_WEIGHTS } from "../../formats/wording/goals.js";
import type { Labels } from "../../formats/wording/labels.js";
import { RESERVED_FLAGS } from "../arguments/flags.js";
import type { Theme } from "./colours.js";
import { columns, paragraphs, wrap } from "./layout.js";

const LONGEST_DEFAULT_SHOWN = 60;

export function section(title: string, rows: readonly (readonly string[])[], theme: Theme): string[] {
  return rows.length === 0 ? [] : [theme.strong(title), ...columns(rows, { indent: "  ", width: theme.columns })];
}

const sentences = (...parts: (string | undefined | false)[]): string =>
  parts.flatMap((part) => (part ? part.replace(/(?<![.?!)])$/, ".") : [])).join(" ");

/** The flag that sets a top-level field. */
export function flagFor({ name, kind, default: usual }: NamedField): string {
  const flag = hyphenatedName(name);
  if (RESERVED_FLAGS.has(flag)) return `--set ${name}=…`;
  return kind === "flag" && usual === true ? `--[no-]${flag}` : `--${flag}`;
}

function aboutField(field: NamedField): string {
  const shown = field.default === undefined ? "" : showValue(field.default);
  const usual = shown && shown.length <= LONGEST_DEFAULT_SHOWN && `default ${shown}`;
  const terms = [admits(field), field.required ? "required" : usual].filter(Boolean).join("; ");
  return sentences(field.description ?? field.title, `(${terms})`);
}

/** A group that two fields share, such as two sides' forces, is spelt out once. */
function fieldRows(fields: readonly NamedField[], seen: Map<string, string>, depth = 0): string[][] {
  return fields.flatMap((field) => {
    const label = depth === 0 ? flagFor(field) : `${"  ".repeat(depth + 1)}${field.name}`;
    const inner = [...fieldsIn(field), ...fieldsIn(itemOf(field) ?? { kind: "any", required: false })];
    const shape = JSON.stringify(inner);
    const twin = inner.length > 0 && seen.get(shape);
    if (twin) return [[label, `${aboutField(field)} Its fields are those of ${twin}.`]];
    seen.set(shape, field.name);
    return [[label, aboutField(field)], ...fieldRows(inner, seen, depth + 1)];
  });
}

/** A row for each option, with the paths and defaults of a table's entries. */
export function houseRows(options: readonly NamedField[], ruleOf: (name: string) => string): string[][] {
  return options.map((option) => {
    const { name, kind, description, default: usual } = option;
    const entries = leaves(usual, name).map(([path, value]) => `${path}=${value}`);
    const terms =
      kind === "group" || kind === "tuple" ? entries.join(" ") : `${admits(option)}; default ${showValue(usual)}`;
    return [name, ruleOf(name), sentences(description, `(${terms})`)];
  });
}

export function exampleLine(command: string, { name, examples }: ProcedureOutline, at = 0): string {
  return `sandtable ${command} ${name} --example${at === 0 ? "" : ` ${examples[at]!.name}`}`;
}

export function inputSection({ inputs }: ProcedureOutline, theme: Theme): string[] {
  return section("Input", fieldRows(inputs, new Map()), theme);
}

function outcomeRow({ name, summary, words }: ProcedureOutline["fields"][number]): string[] {
  const each = Object.entries(words ?? {}).map(([id, shown]) => (matchName(shown, [id]) ? id : `${id} (${shown})`));
  return [name, words ? sentences(summary, `Worst first: ${each.join(", ")}`) : summary];
}

/** The first side's goals. Another side's have the same names. */
function goalRows(labels: Labels): string[][] {
  const goals = (labels.goals ?? []).filter(({ side }, _place, all) => side === all[0]!.side);
  const rows = goals.map(({ name, title, goal }, place) => [
    name,
    `${title}${place === 0 ? "; the default" : ""} (${goal})`,
  ]);
  return goals.some(({ goal }) => isWeighted(goal, labels)) ? [...rows, ["", OUR_WEIGHTS]] : rows;
}

/** All about one procedure. The outline and the labels must be printable. */
export function procedureLines(outline: ProcedureOutline, theme: Theme, labels: Labels = {}): string[] {
  const { name, summary, questions, policies, fields, examples } = outline;
  const rowsOf = (named: ProcedureOutline["fields"]): string[][] => named.map(({ name, summary }) => [name, summary]);
  const questionRows = questions.map(({ name, summary, rule = "", options }) => [
    name,
    rule,
    sentences(summary, options && `(${options.join(", ")})`),
  ]);
  return paragraphs(
    [theme.strong(name), ...(summary ? wrap(summary, theme.columns) : [])],
    inputSection(outline, theme),
    section("Questions (--choose QUESTION=A,B)", questionRows, theme),
    section("Policies (--policy [SIDE=]NAME)", rowsOf(policies), theme),
    section("Goals (--goal NAME)", goalRows(labels), theme),
    section("Outcome (--of FIELD, --goal FIELD=WORD)", fields.map(outcomeRow), theme),
    section("Examples (--example NAME)", rowsOf(examples), theme),
  );
}
