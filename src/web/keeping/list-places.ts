import { valueAt } from "../../engine/json.js";
import { fieldsIn, itemOf, type Field } from "../../formats/schemas/fields.js";
import { isScalar } from "../form/values.js";

export interface ListPlace {
  readonly path: readonly string[];
  readonly field: Field;
}

/** Each place in an input where a list of entries, such as a squad, stands or could be added. */
export function listPlaces(field: Field, value: unknown, path: readonly string[] = []): ListPlace[] {
  const item = itemOf(field);
  if (!item) {
    if (value === undefined && path.length > 0) return [];
    return fieldsIn(field).flatMap((each) => listPlaces(each, valueAt(value, [each.name]), [...path, each.name]));
  }
  // The form types a list of plain values on one line, with no Keep button.
  if (isScalar(item)) return [];
  const entries: readonly unknown[] = Array.isArray(value) ? value : [];
  return [{ path, field }, ...entries.flatMap((entry, index) => listPlaces(item, entry, [...path, String(index)]))];
}
