import { leaves } from "../../engine/definition/json.js";
import { LIMITS } from "../../engine/definition/limits.js";
import { DIALECTS } from "../../engine/notation/dialect-names.js";
import { policiesOf } from "../../engine/run/policies.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { fieldsIn, formsOf, houseFieldOf, type Field, type NamedField } from "../../formats/schemas/fields.js";
import { fieldOf } from "../../formats/schemas/zod-fields.js";
import { hyphenatedName, matchField } from "../../formats/names.js";
import type { Catalog } from "../../games/catalog.js";
import type { Call, Command, Listing, Subject } from "../command.js";
import { findRules, idsWithRules } from "../job/find-procedure.js";
import { tokenize } from "../arguments/arguments.js";
import { RESERVED_FLAGS } from "../arguments/flags.js";
import { exampleLabels } from "../job/example-labels.js";

const inputsOf = (procedure: Procedure | undefined): NamedField[] =>
  procedure ? fieldsIn(fieldOf(procedure.input)) : [];

function flagsFor({ name, kind }: NamedField): string[] {
  const flag = hyphenatedName(name);
  return RESERVED_FLAGS.has(flag) ? [] : kind === "flag" ? [`--${flag}`, `--no-${flag}`] : [`--${flag}`];
}

function wordsFor(field: Field | undefined): string[] {
  return (field ? formsOf(field) : []).flatMap((form) => {
    if (form.kind === "list") return wordsFor(form.item);
    return form.kind === "choice" ? form.options.map(String) : form.kind === "flag" ? ["yes", "no"] : [];
  });
}

/** `NAME=` for each name and then, once one is typed, its values. */
function assignments(
  typed: string,
  names: readonly string[],
  valuesOf: (name: string) => readonly unknown[],
): string[] {
  const [name = "", value] = typed.split("=");
  return value === undefined ? names.map((each) => `${each}=`) : valuesOf(name).map((each) => `${name}=${each}`);
}

function flagValues(flag: string, typed: string, procedure: Procedure): string[] {
  const { examples = {}, fields = {}, questions = {}, game } = procedure;
  const inputs = inputsOf(procedure);
  const house = houseFieldOf(game.house).fields;
  const names = inputs.map(({ name }) => name);
  switch (flag) {
    case "example":
      return Object.keys(examples);
    case "of":
      return Object.keys(fields).map((name) => typed.replace(/[^,]*$/, name));
    case "goal":
      return [
        ...new Set(exampleLabels(procedure).goals?.map(({ name }) => name)),
        ...assignments(typed, Object.keys(fields), (name) => Object.keys(procedure.results?.[name] ?? {})),
        ...Object.keys(fields).flatMap((name) => [`max:${name}`, `min:${name}`]),
      ];
    case "side":
      return Object.keys(exampleLabels(procedure).sides ?? {});
    case "policy":
      return Object.keys(policiesOf(procedure)).map((name) => typed.replace(/[^=]*$/, name));
    case "choose":
      return assignments(typed, Object.keys(questions), (name) => questions[name]?.options ?? []);
    case "house": {
      const paths = house.flatMap((option) => leaves(option.default, option.name).map(([path]) => path));
      return assignments(typed, paths, (name) => wordsFor(matchField(name, house)));
    }
    case "vary":
      return assignments(typed, [...new Set([...names, "policy", "goal", "effort"])], (name) =>
        name === "policy" ? Object.keys(policiesOf(procedure)) : wordsFor(matchField(name, inputs)),
      );
    case "set":
      return assignments(typed, names, (name) => wordsFor(matchField(name, inputs)));
    case "limit":
      return assignments(typed, Object.keys(LIMITS), () => []);
    default:
      return RESERVED_FLAGS.has(flag) ? [] : wordsFor(matchField(flag, inputs));
  }
}

async function operands(name: string, command: Command, words: readonly string[], catalog: Catalog): Promise<string[]> {
  const [first = "", ...rest] = words;
  const id = catalog.ids.find((each) => words.at(-1)!.startsWith(`${each}/`));
  if (name === "completion") return ["bash", "zsh", "fish"];
  if (name === "rules") {
    if (rest.length === 0) return idsWithRules(catalog);
    return idsWithRules(catalog).includes(first) ? (await findRules(catalog, first)).rules.map((rule) => rule.id) : [];
  }
  if (name !== "list" && !command.takesProcedure) return [];
  if (id !== undefined) return Object.values((await catalog.game(id)).procedures).map((procedure) => procedure.name);
  return catalog.ids.map((each) => (name === "list" ? each : `${each}/`));
}

/** Nothing is known of a file that is not there yet, or that cannot be read. */
async function subjectOf(
  command: Extract<Command, { open: unknown }>,
  words: readonly string[],
  catalog: Catalog,
): Promise<Subject | undefined> {
  const firstFlag = [...words, "-"].findIndex((word) => word.startsWith("-"));
  return command.open(words.slice(0, firstFlag), tokenize(words), catalog).catch(() => undefined);
}

async function following(
  name: string,
  listing: Listing,
  words: readonly string[],
  catalog: Catalog,
): Promise<string[]> {
  const { command } = await listing.load();
  if ("verbs" in command) {
    const [verb = "", ...rest] = words;
    if (rest.length === 0) return [...Object.keys(command.verbs), "--help"];
    return Object.hasOwn(command.verbs, verb) ? following(verb, command.verbs[verb]!, rest, catalog) : [];
  }
  const [before = "", typed = ""] = ["", ...words].slice(-2);
  const named = words.slice(0, -1).find((word) => catalog.ids.some((id) => word.startsWith(`${id}/`)));
  const subject = "open" in command ? await subjectOf(command, words.slice(0, -1), catalog) : undefined;
  const procedure = subject?.procedure ?? (named === undefined ? undefined : await catalog.procedure(named));
  const inputs = subject?.fields ?? inputsOf(procedure);
  if (typed.startsWith("-")) {
    const own = inputs.flatMap(flagsFor);
    return [...own, ...[...Object.keys(command.flags), "help"].map((flag) => `--${flag}`)];
  }
  const flag = before.startsWith("--") ? before.slice(2) : "";
  const own = subject?.candidates?.(flag);
  if (own) return [...own];
  if (flag === "dialect" && !procedure) return DIALECTS;
  if (flag === "limit" && command.ownLimits) return assignments(typed, command.ownLimits, () => []);
  if (procedure) return flagValues(flag, typed, procedure);
  return command.flags[flag]?.value === undefined ? operands(name, command, words, catalog) : [];
}

/** What the last word of a command line could become. A `--load` on the line is not obeyed: a tab must run no code. */
export async function candidatesFor(line: string, call: Call): Promise<string[]> {
  const [, name = "", ...words] = line.trimStart().split(/\s+/);
  const commands = Object.keys(call.commands);
  if (words.length === 0) return [...commands, "--help", "--version"].filter((word) => word.startsWith(name));
  const all = commands.includes(name) ? await following(name, call.commands[name]!, words, call.catalog) : [];
  return all.filter((word) => word.startsWith(words.at(-1)!));
}
