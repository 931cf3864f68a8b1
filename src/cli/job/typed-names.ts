import type { Procedure } from "../../engine/definition/procedure.js";
import { strongSettingsIn, type StrongEcho } from "../../engine/run/strong-settings.js";
import { matchName, tidyName } from "../../formats/names.js";
import { labelsOf, type Labels } from "../../formats/wording/labels.js";

/** A path into an outcome, with its field as the procedure spells it. */
export function outcomePath(procedure: Procedure, typed: string): string {
  const [field = "", ...inner] = typed.split(".");
  return [tidyName(field, Object.keys(procedure.fields ?? {})), ...inner.map((key) => key.trim())].join(".");
}

/** The id of what was typed, by its id or by the name that people see. Anything else is given back as it is. */
export function idNamed(typed: string, names: Readonly<Record<string, string>> = {}): string {
  const ids = Object.keys(names);
  const name = matchName(typed, Object.values(names));
  const named = ids.filter((id) => names[id] === name);
  return matchName(typed, ids) ?? (named.length === 1 ? named[0]! : typed.trim());
}

/** A goal with its field and values as the procedure spells them. The engine refuses any other shape. */
export function tidyGoal(typed: string, procedure: Procedure, { results, sides }: Labels): string {
  const [, extreme, field] = /^\s*(max|min)\s*:([^=]+)$/i.exec(typed) ?? [];
  if (extreme && field) return `${extreme.toLowerCase()}:${outcomePath(procedure, field)}`;
  const [, name, values] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
  if (name === undefined || values === undefined) return typed;
  const path = outcomePath(procedure, name);
  const idOf = (value: string): string => {
    const id = idNamed(idNamed(value, results?.[path]), sides);
    // The engine reads an id in any case or spacing, and the result repeats the goal as it was typed.
    return matchName(value, [id]) ? value : id;
  };
  // A name may hold a comma.
  const whole = idOf(values);
  return `${path}=${whole === values ? values.split(",").map(idOf).join(",") : whole}`;
}

/** The goal and the side as the procedure spells them. */
export function readStrongSettings(
  { goal, side, effort }: StrongEcho,
  procedure: Procedure,
  setup: unknown,
): StrongEcho {
  const labels = labelsOf(procedure, setup);
  return strongSettingsIn({
    goal: goal && tidyGoal(goal, procedure, labels),
    side: side && idNamed(side, labels.sides),
    effort,
  });
}
