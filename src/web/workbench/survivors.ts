/** The part of an input that was carried from a finished game. */
import { isRecord, sameJson, valueAt } from "../../engine/json.js";

export interface Survivors {
  /** The top-level fields of the input that hold them. */
  readonly fields: readonly string[];
  /** Those fields as they were carried; `undefined` where the link says that they have been changed since. */
  readonly asLeft: Readonly<Record<string, unknown>> | undefined;
}

/** `carried=yes` names no fields. These are all that a game could carry when links were written so. */
const UNNAMED_FIELDS = ["squad", "gear", "stealth", "advances", "gnomes", "attacker", "defender", "a", "b"];

export const fieldsOf = (input: unknown, fields: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(fields.map((name) => [name, valueAt(input, [name])]));

export function survivorsInLink(query: URLSearchParams, input: unknown): Survivors | undefined {
  const carried = query.get("carried");
  const named = carried === "yes" ? UNNAMED_FIELDS : (carried?.split(",") ?? []);
  const fields = named.filter((name) => valueAt(input, [name]) !== undefined);
  if (fields.length === 0) return undefined;
  return { fields, asLeft: query.has("altered") ? undefined : fieldsOf(input, fields) };
}

export const areAsLeft = ({ fields, asLeft }: Survivors, input: unknown): boolean =>
  sameJson(asLeft, fieldsOf(input, fields));

export const withFields = (input: unknown, fields: Readonly<Record<string, unknown>>): unknown => ({
  ...(isRecord(input) && input),
  ...fields,
});
