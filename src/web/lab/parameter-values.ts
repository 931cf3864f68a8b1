import type { Json } from "../../engine/definition/json.js";
import { resolveLimits } from "../../engine/definition/limits.js";
import { readScalar } from "../../formats/reading/scalars.js";
import type { Field, FieldOfKind } from "../../formats/schemas/fields.js";
import { parseAxes, parseValue, type Axes } from "../../lab/axes.js";
import { parameterAt, type Parameter } from "./parameters.js";
import type { Mode } from "./question.js";

const MOST_VALUES = 7;
const MOST_OPTIONS = 6;
/** From this size up, a number moves in tens. */
const LARGE = 30;

export function optionsOf(field: Field): readonly (string | number | boolean)[] | undefined {
  return field.kind === "flag" ? [false, true] : field.kind === "choice" ? field.options : undefined;
}

/** A few even steps to each side of the present value, within the field's bounds. */
function stepsAround(field: FieldOfKind<"number">, value: unknown): { values: number[]; step: number } {
  const { min = -Infinity, max = Infinity, minExcluded, maxExcluded, whole } = field;
  const here = typeof value === "number" ? value : Math.min(Math.max(0, min), max);
  const step = Math.abs(here) >= LARGE ? 10 : !whole && max - min <= 2 ? 0.25 : 1;
  const reach = (max - min) / step < MOST_VALUES ? MOST_VALUES - 1 : (MOST_VALUES - 1) / 2;
  const values = Array.from({ length: 2 * reach + 1 }, (_, at) => Number((here + (at - reach) * step).toFixed(10)));
  const isWithin = (each: number): boolean =>
    (minExcluded ? each > min : each >= min) && (maxExcluded ? each < max : each <= max);
  return { values: values.some(isWithin) ? values.filter(isWithin) : [here], step };
}

/** Values as `--vary` takes them. A word that would be read as anything else is quoted. */
export function valuesText(values: Axes[string]): string {
  if (typeof values === "string") return values;
  const isPlain = (value: Json): boolean =>
    typeof value === "string" && parseValue(value) === value && !/^$|^\s|\s$|\.\.|[,"[\]{}]/.test(value);
  return values.map((value) => (isPlain(value) ? value : JSON.stringify(value))).join(",");
}

const candidatesOf = ({ field, value = "", slow = [] }: Parameter): readonly Json[] =>
  field.kind === "number"
    ? stepsAround(field, value).values
    : (optionsOf(field)?.filter((each) => !slow.includes(each)) ?? [value]);

function sweptValues(parameter: Parameter, values: readonly Json[]): Axes[string] {
  const { field } = parameter;
  if (field.kind !== "number") return optionsOf(field) ? values.slice(0, MOST_OPTIONS) : valuesText(values);
  const { step } = stepsAround(field, parameter.value);
  const [first, last] = [values[0] as number, values.at(-1) as number];
  const hasGaps = Math.round((last - first) / step) >= values.length;
  return hasGaps ? valuesText(values) : `${first}..${last}${step === 1 ? "" : `:${step}`}`;
}

function comparedValues(parameter: Parameter, values: readonly Json[]): Json[] {
  const a = parameter.value ?? values[0]!;
  return [a, values[values.indexOf(a) + 1] ?? values.at(-2) ?? ""];
}

/** What is filled in when a parameter is first picked, before the rules have had their say. */
export const usualValues = (parameter: Parameter, mode: Mode, values = candidatesOf(parameter)): Axes[string] =>
  (mode === "compare" ? comparedValues : sweptValues)(parameter, values);

/**
 * Varies the first of some parameters that the rules leave free, over the values that they allow.
 * It is `undefined` if they leave none free.
 */
export async function allowedAxes(parameters: readonly Parameter[], mode: Mode): Promise<Axes | undefined> {
  if (mode === "readings") return {};
  for (const parameter of parameters) {
    const allowed = (await parameter.allowed?.(candidatesOf(parameter))) ?? [];
    if (allowed.length > 1) return { [parameter.path]: usualValues(parameter, mode, allowed) };
  }
  return undefined;
}

/** Each axis as a list of values of its field's own type, as the command reads them. */
export function listedAxes(vary: Axes, parameters: readonly Parameter[]): Axes {
  const lists = parseAxes(vary, resolveLimits()).map(({ path, values }) => {
    const { field } = parameterAt(parameters, path);
    const read = (value: Json): unknown =>
      typeof value === "object" || field.kind === "any"
        ? value
        : readScalar(field, { kind: "scalar", line: 1, text: String(value) });
    return [path, values.map((value) => read(value) ?? value)];
  });
  return Object.fromEntries(lists) as Axes;
}
