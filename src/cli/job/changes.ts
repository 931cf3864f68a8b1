import { leaves, type Json } from "../../engine/definition/json.js";
import { policiesOf } from "../../engine/run/policies.js";
import { STRONG_SETTINGS } from "../../engine/run/strong-settings.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { houseFieldOf, type Field } from "../../formats/schemas/fields.js";
import { fieldOf } from "../../formats/schemas/zod-fields.js";
import { matchName, tidyName } from "../../formats/names.js";
import { mergeLayers } from "../../formats/reading/layers.js";
import { followPath } from "../../formats/reading/paths.js";
import { readScalar } from "../../formats/reading/scalars.js";
import { tidyGoal } from "../../formats/wording/goals.js";
import { labelsOf } from "../../formats/wording/labels.js";
import { parseAxes, type Axis } from "../../lab/axes.js";
import { strongSettingAt, type Changes } from "../../lab/variant.js";
import type { Call } from "../command.js";
import { readCount, splitAssignment, uniquely } from "../arguments/flags.js";
import { splitAtCommas } from "./choices.js";
import { readAssignments, readFieldChange, readWhole } from "./input-layers.js";
import { readHouseRules, readStrongJob, type JobSpec } from "./job.js";

const PARTS = ["input", "house", "choose", "policy"];

/** What a path of `--vary` or `--against` leads to, as the procedure spells it. */
interface ChangeTarget {
  readonly part: string;
  /** Within the part; empty for the whole of it. */
  readonly inner: string;
  readonly path: string;
  tidy(value: Json): Json;
}

function fieldTarget(part: string, root: Field, typed: string, prefix: string): ChangeTarget {
  const steps = followPath(root, typed, part === "house" ? "house option" : "field");
  const inner = steps.map(({ key }) => key).join(".");
  const tidy = (value: Json): Json => {
    if (typeof value === "object") return value;
    return (readScalar(steps.at(-1)!.field, { kind: "scalar", line: 1, text: String(value) }) as Json) ?? value;
  };
  return { part, inner, path: prefix + inner, tidy };
}

function namesOf(procedure: Procedure, part: string, inner: string): readonly string[] | undefined {
  if (part === "policy") return Object.keys(policiesOf(procedure));
  const question = Object.entries(procedure.questions ?? {}).find(([id]) => inner.split(/[.@]/).includes(id));
  return question?.[1].options?.map(String);
}

function tidySetting(procedure: Procedure, setting: string, value: Json): Json {
  if (setting === "effort") return readCount("effort", String(value));
  return setting === "goal" ? tidyGoal(String(value), labelsOf(procedure)) : String(value);
}

function targetOf(procedure: Procedure, typed: string): ChangeTarget {
  const path = tidyName(typed, STRONG_SETTINGS);
  const setting = strongSettingAt(procedure, path);
  if (setting) return { part: "strong", inner: setting, path, tidy: (value) => tidySetting(procedure, setting, value) };
  const [head = "", ...rest] = typed.split(".");
  const part = matchName(head, PARTS);
  if (part === undefined) return fieldTarget("input", fieldOf(procedure.input), typed, "");
  const given = rest.join(".");
  if (given !== "" && (part === "input" || part === "house")) {
    const root = part === "input" ? fieldOf(procedure.input) : houseFieldOf(procedure.game.house);
    return fieldTarget(part, root, given, `${part}.`);
  }
  const inner = part === "choose" ? tidyName(given, Object.keys(procedure.questions ?? {})) : given;
  const tidy = (value: Json): Json =>
    typeof value === "string" ? tidyName(value, namesOf(procedure, part, inner)) : value;
  return { part, inner, path: inner ? `${part}.${inner}` : part, tidy };
}

/** The axes of `--vary`, and the job that they vary. */
export async function readVaried(call: Call): Promise<{ axes: Axis[]; job: JobSpec }> {
  const named = new Map<string, ChangeTarget>();
  const given = call.flags.all("vary").map((text) => {
    const [typed, values] = splitAssignment("vary", text, "PATH=1..4 or PATH=A,B");
    const target = targetOf(call.procedure!, typed);
    named.set(target.path, target);
    return [target.path, values] as const;
  });
  const parsed = parseAxes(uniquely("vary", given), call.limits);
  const targets = parsed.map(({ path }) => named.get(path)!);
  const axes = parsed.map(({ path, values }, at) => ({ path, values: values.map(targets[at]!.tidy) }));
  // Choices are read against a whole input, so each varied field is given its first value.
  const firsts = targets.flatMap(({ part, inner }, at) => {
    const value = axes[at]!.values[0];
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return part === "input" && inner !== "" ? [{ flag: `--vary ${inner}`, path: inner, text }] : [];
  });
  const fixed = call.fieldFlags.filter(({ path }) => !firsts.some((first) => first.path === path));
  return { axes, job: await readStrongJob({ ...call, fieldFlags: [...fixed, ...firsts] }) };
}

type Change = [path: string, value: Json];

/** A file may change more than its own path: a Squad brings its gear, and a set-up its house rules. */
async function readChanges(call: Call, given: string): Promise<Change[]> {
  const procedure = call.procedure!;
  const isSwitch = /^house\.[^=]+$/i.test(given);
  const [typed, text] = isSwitch ? [given, "yes"] : splitAssignment("against", given, "PATH=VALUE or input=FILE");
  const { part, inner, path, tidy } = targetOf(procedure, typed);
  if (part === "choose") return [[path, splitAtCommas(text, namesOf(procedure, part, inner) ?? []).map(tidy)]];
  if (part === "policy" || part === "strong") return [[path, tidy(text)]];
  const [field, house] = [fieldOf(procedure.input), houseFieldOf(procedure.game.house)];
  const flag = { flag: `--against ${path}`, path: inner, text };
  if (part === "house") {
    if (inner === "") return [[path, await readHouseRules(call, procedure, [text])]];
    const [layer] = await readAssignments(call, [flag], { field: house });
    return [[path, layer!.value as Json]];
  }
  if (inner !== "") {
    const changes = await readFieldChange(call, flag, { field });
    return changes.map(([each, value], at) => [at === 0 ? path : each, value as Json]);
  }
  const reading = await readWhole(call, "against", text, { field, house });
  const brought = leaves(reading.house?.value ?? {}, "house") as Change[];
  return [[path, mergeLayers(field, [reading]) as Json], ...brought];
}

/** What `--against` changes. */
export async function readAgainst(call: Call): Promise<Changes> {
  const changes: Change[] = [];
  for (const text of call.flags.all("against")) changes.push(...(await readChanges(call, text)));
  return uniquely("against", changes);
}
