/** The names that people see for a procedure's sides, fields and results. What has none is given as its id in words. */
import { isRecord } from "../../engine/definition/json.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { listed } from "../../engine/definition/wording.js";
import { goalsOf, type ListedGoal } from "../../engine/goals/named.js";
import { compareJson, type Row } from "../../engine/run/tabulation.js";
import type { Session } from "../../session/session.js";
import { capitalised, spacedName } from "../names.js";
import { showValue } from "./fields.js";

type Names = Readonly<Record<string, string>>;

/** Plain JSON, so that it can leave a worker. `{}` will do where nothing is known. */
export interface Labels {
  /** A procedure's `results`: for each outcome path, its words from worst to best, with their names. */
  readonly results?: Readonly<Record<string, Names>>;
  /** A procedure's `valueNames`: by the key of a field at any depth, the names of its values. */
  readonly values?: Readonly<Record<string, Names>>;
  /** By the side's id. */
  readonly sides?: Names;
  /** Titles by dotted path, such as those of the inputs that a sweep varies. */
  readonly paths?: Names;
  /** The fields of the outcome, where the procedure lists them. */
  readonly fields?: readonly string[];
  /** The goals that the sides can ask for by name. */
  readonly goals?: readonly (ListedGoal & { readonly side: string })[];
}

const valueLabels = ({ results, valueNames, fields }: Procedure): Labels => ({
  results,
  ...(fields && { fields: Object.keys(fields) }),
  ...(valueNames && { values: valueNames }),
});

function goalLabels(procedure: Procedure, sides: readonly string[], setups: readonly unknown[]): Labels {
  if (!procedure.goals) return {};
  const listedIn = (setup: unknown): NonNullable<Labels["goals"]> =>
    (sides.length > 0 ? sides : [""]).flatMap((side) =>
      goalsOf(procedure, side, setup).map((goal) => ({ side, ...goal })),
    );
  return { goals: [...new Map(setups.flatMap(listedIn).map((each) => [JSON.stringify(each), each])).values()] };
}

/** Given several set-ups, as in a comparison, a side has a name of its own only if it is the same in all. */
export function labelsOf(procedure: Procedure, ...setups: unknown[]): Labels {
  const sides = setups.length > 0 ? (procedure.sides?.(setups[0]) ?? []) : [];
  const named = sides.map((side) => {
    const [name, ...others] = new Set(setups.map((setup) => procedure.sideName?.(side, setup)));
    return [side, (others.length === 0 && name) || inWords(side)];
  });
  return { ...valueLabels(procedure), sides: Object.fromEntries(named), ...goalLabels(procedure, sides, setups) };
}

export function labelsOfSession(session: Session): Labels {
  const named = session.sides.map((side) => [side, inWords(session.sideName(side))]);
  return {
    ...valueLabels(session.procedure),
    sides: Object.fromEntries(named),
    ...goalLabels(session.procedure, session.sides, [session.setup]),
  };
}

const own = <Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** `in-cover` and `inCover` as `In cover`. Anything that is not such an id, as `M1`, `d6` or `-2`, is left alone. */
export function inWords(id: string | number | boolean): string {
  const text = showValue(id);
  return /^\p{Ll}[\p{L}\p{N}-]*$/u.test(text) && !/^d\d/.test(text) ? capitalised(spacedName(text)) : text;
}

/** A user's game may have digits and capitals in its names, and a version. What follows the stroke is never a die. */
const GAME_AND_PROCEDURE = /^[\p{L}\p{N}][\p{L}\p{N}_@-]*\/(?![dD](?:\d|[fF]$))(\p{L}[\p{L}\p{N}_-]*)$/u;

/** `Melee fight` for `firefight-tactical/melee-fight`. Dice stay as they are written. */
export const procedureName = (name: string): string => inWords(GAME_AND_PROCEDURE.exec(name)?.[1] ?? name);

/** The game's words for an option or, where it gives none, its id in words. */
export const optionName = (option: string | number, label?: string): string =>
  label === undefined || label === String(option) ? inWords(option) : label;

export const sideName = (side: string, labels: Labels): string => own(labels.sides, side) ?? inWords(side);

/** A name as it stands inside a sentence: `the Squad`. */
export const inSentence = (name: string): string => name.replace(/^The /, "the ");

/** `gnomes.0.physical` as `Gnomes 1 › Physical`. */
export function pathName(path: string, labels: Labels = {}): string {
  const word = (key: string): string => (/^\d+$/.test(key) ? ` ${Number(key) + 1}` : ` › ${sideName(key, labels)}`);
  const words = path.split(".").map(word);
  return own(labels.paths, path) ?? words.join("").replace(/^ (› )?/, "");
}

/** The game's own name for a value, by the last key of its path that is not a place in a list. */
export function ownName(value: unknown, path: string, labels: Labels): string | undefined {
  const key = path.split(".").findLast((each) => !/^\d+$/.test(each));
  return own(own(labels.values, key ?? ""), String(value));
}

/** The value at a path. A side with a name of its own, such as an army's, goes by that name. */
export function valueName(value: unknown, path = "", labels: Labels = {}): string {
  if (value === null || value === undefined) return own(own(labels.results, path), "null") ?? "None";
  if (Array.isArray(value)) return value.map((part) => innerName(part, path, labels)).join(", ") || "None";
  if (isRecord(value)) {
    const part = ([key, inner]: [string, unknown]): string =>
      `${sideName(key, labels)}: ${innerName(inner, path ? `${path}.${key}` : key, labels)}`;
    return Object.entries(value).map(part).join(", ") || "None";
  }
  const words = inWords(value as string | number | boolean);
  const side = typeof value === "string" ? sideName(value, labels) : words;
  return side !== words
    ? side
    : (own(own(labels.results, path), String(value)) ?? ownName(value, path, labels) ?? words);
}

function innerName(value: unknown, path: string, labels: Labels): string {
  const name = valueName(value, path, labels);
  return typeof value === "object" && Object.keys(value ?? {}).length > 0 ? `(${name})` : name;
}

/** Whether names such as `Miss` or `The attacker wins` can stand without their field's. */
export const saysAll = (path: string, names: readonly string[], labels: Labels): boolean =>
  own(own(labels.results, path), "true") !== undefined || names.every((name) => / wins?$/.test(name));

/** `Result: Surprise or Bypass`. */
export function resultName(path: string, values: readonly unknown[], labels: Labels): string {
  const names = values.map((value) => valueName(value, path, labels));
  return `${saysAll(path, names, labels) ? "" : `${pathName(path, labels)}: `}${listed(names, "or")}`;
}

/** A row's values with their paths, where those are needed. */
export const rowInFull = (row: Row, labels: Labels): string =>
  Object.entries(row)
    .map(([path, value]) => resultName(path, [value], labels))
    .join(", ");

/** The values of a row, without their paths. */
export const rowName = (row: Row, labels: Labels): string =>
  Object.entries(row)
    .map(([path, value]) => valueName(value, path, labels))
    .join(", ");

/** Compares two values of a path, the worse first. Those that the procedure does not rank come last, by size. */
export function worstFirst(path: string, labels: Labels): (a: unknown, b: unknown) => number {
  const ranked = Object.keys(own(labels.results, path) ?? {});
  if (ranked.length === 0) return compareJson;
  const rank = (value: unknown): number => ranked.indexOf(String(value)) + 1 || ranked.length + 1;
  return (a, b) => rank(a) - rank(b) || compareJson(a, b);
}

/** Rows from worst to best, by each of their paths in turn. */
export function sortedRows<Each extends { readonly outcome: Row }>(rows: readonly Each[], labels: Labels): Each[] {
  const orders = Object.keys(rows[0]?.outcome ?? {}).map((path) => ({ path, compare: worstFirst(path, labels) }));
  return rows.toSorted((a, b) =>
    orders.reduce((order, { path, compare }) => order || compare(a.outcome[path], b.outcome[path]), 0),
  );
}
