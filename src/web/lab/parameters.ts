import { isRecord, valueAt, type Json } from "../../engine/definition/json.js";
import type { Option } from "../../engine/definition/table.js";
import { fieldsIn, houseFieldOf, type Field } from "../../formats/schemas/fields.js";
import { titleOf } from "../../formats/wording/fields.js";
import { inWords, pathName, sideName } from "../../formats/wording/labels.js";
import { asChoice, formOfValue } from "../form/values.js";
import { asksAnything, EFFORTS, isOffered } from "../odds/way-to-play.js";
import { optionAmong, valueOfOption } from "../rules/house-values.js";
import type { SetupDraft } from "../setup/draft.js";
import { host } from "../worker/host.js";

type Situation = Pick<SetupDraft, "procedure" | "input" | "house" | "checked">;

/** Something that can be varied. */
export interface Parameter {
  /** As `--vary` takes it. */
  readonly path: string;
  readonly title: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly field: Field;
  /** What it is when left alone, if anything. */
  readonly value?: Json;
  /** Values that are too slow to be tried unasked. */
  readonly slow?: readonly Json[];
  /** Those of some values that the rules allow while all else stays as it is. */
  allowed?(values: readonly Json[]): Promise<Json[]>;
}

/** An input field with one of these names is reached through `input.`. */
const PARTS = ["input", "house", "choose", "policy"];
const MERE_LABELS = /(^|\.)(name|names|title)(\.|$)/;

function partsOf(parameter: Parameter, field: Field): Parameter[] {
  const { path, title, value } = parameter;
  const part = (key: string | number, field: Field, title: string): Parameter => {
    const held = (valueAt(value, [key]) ?? field.default) as Json | undefined;
    return { ...parameter, path: `${path}.${key}`, title, field, value: held };
  };
  if (field.kind === "group") {
    return isRecord(value) ? field.fields.map((each) => part(each.name, each, `${title} › ${titleOf(each)}`)) : [];
  }
  if (!Array.isArray(value) || (field.kind !== "list" && field.kind !== "tuple")) return [];
  return value.flatMap((entry, at) => {
    const [item, name] = [field.kind === "list" ? field.item : field.items[at], valueAt(entry, ["name"])];
    return item ? part(at, item, typeof name === "string" ? `${title} › ${name}` : `${title} ${at + 1}`) : [];
  });
}

/** The single values in a field: itself, or those of each of its parts. */
function parametersIn(parameter: Parameter): Parameter[] {
  const { field: given, value, path } = parameter;
  const form = given.kind === "union" ? (asChoice(given) ?? formOfValue(given.forms, value)) : given;
  if (!form || MERE_LABELS.test(path)) return [];
  const field = { ...form, description: given.description };
  return ["flag", "number", "text", "choice"].includes(field.kind)
    ? [{ ...parameter, field }]
    : partsOf(parameter, field).flatMap(parametersIn);
}

function inputParameters({ procedure, input, checked }: Situation): Parameter[] {
  const parameters = fieldsIn(procedure.form).map((field) => {
    const path = PARTS.includes(field.name) ? `input.${field.name}` : field.name;
    const value = (valueAt(checked?.input ?? input, [field.name]) ?? field.default) as Json | undefined;
    const title = titleOf(field);
    return { path, title, field, value, group: typeof value === "object" ? title : "The situation" };
  });
  return parameters.flatMap(parametersIn);
}

function houseParameters({ procedure: { game }, house }: Situation): Parameter[] {
  return houseFieldOf(game.house).fields.flatMap((field) => {
    const option = game.house[field.name]!;
    const isReading = game.rules.some(({ id, standing }) => id === option.rule && standing === "reading");
    const [title, group] = [`${inWords(field.name)} (${option.rule})`, isReading ? "Readings" : "House rules"];
    return parametersIn({
      path: `house.${field.name}`,
      title,
      group,
      field,
      value: valueOfOption(optionAmong(option, game, house), house) as Json,
    });
  });
}

const choiceOf = (options: readonly Option[], description: string): Field => ({
  kind: "choice",
  required: true,
  options,
  description,
});

/** What strong play aims for, and how hard it tries. A goal's name is the same for every side. */
function strongParameters({ checked }: Pick<Situation, "checked">): Parameter[] {
  const [group, goals] = ["How it is played", checked?.labels.goals ?? []];
  const titles = new Map(goals.toReversed().map(({ name, title }) => [name, `${inWords(name)}: ${title}.`]));
  const names = [...new Set(goals.map(({ name }) => name))];
  const goal = choiceOf(names, `For Best or Search. ${names.map((name) => titles.get(name)).join(" ")}`);
  const effort = choiceOf(
    Object.keys(EFFORTS).map(Number),
    "For Search: about the milliseconds that a decision takes.",
  );
  return [
    ...(names.length > 1 ? [{ path: "goal", title: "Goal of strong play", group, field: goal }] : []),
    { path: "effort", title: "Effort of the search", group, field: effort, slow: [200, 1000] },
  ];
}

/** Policies and standing choices, for everyone and then for each side. */
function playParameters({ procedure, checked }: Situation): Parameter[] {
  if (!asksAnything({ procedure, checked })) return [];
  const { sides = [], labels = {} } = checked ?? {};
  const policies = Object.entries(procedure.policies).filter(([name]) => isOffered(procedure, name));
  const about = policies.map(([name, { summary }]) => `${inWords(name)}: ${summary}`).join(" ");
  const policy = choiceOf(
    policies.map(([name]) => name),
    about,
  );
  return [undefined, ...(sides.length > 1 ? sides : [])].flatMap((side) => {
    const [whose, group] = side
      ? [` (${sideName(side, labels)})`, `How ${sideName(side, labels)} plays`]
      : ["", "How it is played"];
    const choices = Object.entries(procedure.questions).flatMap(([id, question]) => {
      const options = checked?.options[id] ?? question.options ?? [];
      const [path, title] = [`choose.${side ? `${side}.` : ""}${id}`, `Choice of ${inWords(id).toLowerCase()}${whose}`];
      return options.length > 1 ? { path, title, group, field: choiceOf(options, question.summary) } : [];
    });
    return [
      {
        path: side ? `policy.${side}` : "policy",
        title: `Way to play${whose}`,
        group,
        field: policy,
        slow: ["best", "search"],
      },
      ...(side ? [] : strongParameters({ checked })),
      ...choices,
    ];
  });
}

/** All that can be varied in a draft, the input's own plain fields first. */
export function parametersOf(draft: Situation): Parameter[] {
  const parameters = [...inputParameters(draft), ...playParameters(draft), ...houseParameters(draft)];
  const setup = { procedure: draft.procedure.name, input: draft.input, house: draft.house };
  const groups = [...new Set(["The situation", ...parameters.map(({ group }) => group)])];
  return parameters
    .sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group))
    .map((parameter) => ({
      ...parameter,
      allowed: (values) => host.run({ kind: "allowedValues", ...setup, path: parameter.path, values }),
    }));
}

/** A link can name a path that is not listed, and an edit can take one away. */
export function parameterAt(parameters: readonly Parameter[], path: string): Parameter {
  const unlisted: Parameter = { path, title: pathName(path), group: "", field: { kind: "any", required: true } };
  return parameters.find((parameter) => parameter.path === path) ?? unlisted;
}

/** The titles of some paths. Two can read alike, as when two people share a name, and then go by their places. */
export function titlesOf(paths: readonly string[], parameters: readonly Parameter[]): Record<string, string> {
  const titles = paths.map((path) => parameterAt(parameters, path).title);
  const areDistinct = new Set(titles).size === paths.length;
  return Object.fromEntries(paths.map((path, at) => [path, areDistinct ? titles[at]! : pathName(path)]));
}
