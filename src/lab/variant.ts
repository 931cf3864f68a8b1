import { quote, SandtableError } from "../engine/definition/errors.js";
import type { HouseRules } from "../engine/definition/house.js";
import { isRecord, valueAt, withValueAt, type Json } from "../engine/definition/json.js";
import { EVERY_SIDE, type PolicyChoice } from "../engine/run/policies.js";
import type { Choices } from "../engine/run/preferences.js";
import type { Procedure } from "../engine/definition/procedure.js";
import type { RunOptions } from "../engine/run/run.js";
import { findUnknownField } from "../engine/run/json-schema.js";
import { STRONG_SETTINGS, strongSettingsIn, type StrongSettings } from "../engine/run/strong-settings.js";

/**
 * New values by path: a dotted path into the input, `house.NAME`, `choose.QUESTION`, `policy` or `policy.SIDE`.
 * `input.PATH` reaches a field that has one of those names. `input`, `house` or `choose` alone replaces the whole.
 * `goal`, `side` and `effort` are those of strong play, unless the input has such a field; `strong.goal` always is.
 */
export type Changes = Readonly<Record<string, Json>>;

/** One way to set a procedure up. */
export interface Variant extends StrongSettings {
  readonly input: unknown;
  readonly house?: HouseRules;
  readonly choose?: Choices;
  readonly policy?: PolicyChoice<never>;
  /** How it differs from what the user gave, so that an error can say which variant failed. */
  readonly changes?: Changes;
}

export function variantOf(input: unknown, options: RunOptions<never>): Variant {
  const { house, choose, policy } = options;
  return { input, house, choose, policy, ...strongSettingsIn(options) };
}

export const isPolicyPath = (path: string): boolean => path.split(".")[0] === "policy";

const describeValue = (value: Json): string => (typeof value === "string" ? value : quote(value));

/** `threat=3, posture=assault`. */
export function describeChanges(changes: Changes): string {
  return Object.entries(changes)
    .map(([path, value]) => `${path}=${describeValue(value)}`)
    .join(", ");
}

/** Does something with a variant, and names the variant in any error. */
export function namingVariant<Result>({ changes }: Variant, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    if (!changes || !(error instanceof SandtableError)) throw error;
    const place = { path: error.path ?? undefined, rule: error.rule ?? undefined };
    const named = new SandtableError(error.code, `With ${describeChanges(changes)}: ${error.message}`, place);
    // The stack is what leads to the line of a user's rule.
    throw Object.assign(named, { stack: error.stack });
  }
}

/** A change inside a field that was left to its default starts from that default. */
function withDefaultsOn(procedure: Procedure, input: unknown, path: readonly string[]): unknown {
  const missing = path.findIndex((_, depth) => valueAt(input, path.slice(0, depth + 1)) === undefined);
  if (missing === -1 || missing === path.length - 1) return input;
  const parent = path.slice(0, missing + 1);
  const usual = valueAt(procedure.input.safeParse(input).data, parent);
  return usual === undefined ? input : withValueAt(input, parent, usual);
}

function withInput(procedure: Procedure, given: unknown, path: readonly string[], value: Json): unknown {
  const input = withDefaultsOn(procedure, given, path);
  path.forEach((key, depth) => {
    const list = valueAt(input, path.slice(0, depth));
    if (!Array.isArray(list) || (/^\d+$/.test(key) && Number(key) < list.length)) return;
    const message = `${path.slice(0, depth).join(".")} is a list of ${list.length}, numbered from 0: it has no "${key}".`;
    throw new SandtableError("bad-input", message, { path: path.join(".") });
  });
  return withValueAt(input, path, value);
}

/** Later entries win, so one that is set again moves to the end. */
function withEntry(entries: unknown, part: string, name: string, value: Json): unknown {
  if (name === "") {
    if (isRecord(value) || (part === "policy" && typeof value === "string")) return value;
    throw new SandtableError("bad-input", `Say what to change, as ${part}.NAME.`, { path: part });
  }
  // Only a policy can be given as one value for all.
  const named = isRecord(entries) ? entries : entries === undefined ? {} : { [EVERY_SIDE]: entries };
  return Object.fromEntries([...Object.entries(named).filter(([key]) => key !== name), [name, value]]);
}

/** The setting of strong play that a path names, if it names one. A field of the input comes first. */
export function strongSettingAt({ input }: Procedure, path: string): keyof StrongSettings | undefined {
  const name = STRONG_SETTINGS.find((each) => path === each || path === `strong.${each}`);
  return name && findUnknownField(input, { [path.split(".")[0]!]: null }) ? name : undefined;
}

function withChange(procedure: Procedure, variant: Variant, path: string, value: Json): Variant {
  const segments = path.split(".");
  if (segments.includes("")) throw new SandtableError("bad-input", `"${path}" is not a dotted path.`, { path });
  const setting = strongSettingAt(procedure, path);
  if (setting) return { ...variant, [setting]: value };
  const [part, ...rest] = segments;
  if (part === "house" || part === "choose" || part === "policy") {
    return { ...variant, [part]: withEntry(variant[part], part, rest.join("."), value) };
  }
  return { ...variant, input: withInput(procedure, variant.input, part === "input" ? rest : segments, value) };
}

const depthOf = (path: string): number => (path === "input" ? 0 : path.split(".").length);

/** Outer paths are changed first, so that they never undo a change inside them. */
export function withChanges(procedure: Procedure, base: Variant, changes: Changes): Variant {
  const named = { ...base, changes };
  return namingVariant(named, () =>
    Object.entries(changes)
      .toSorted(([a], [b]) => depthOf(a) - depthOf(b))
      .reduce<Variant>((variant, [path, value]) => withChange(procedure, variant, path, value), named),
  );
}
