import type { Procedure } from "../../engine/definition/procedure.js";
import { strongSettingsIn, type StrongEcho } from "../../engine/run/strong-settings.js";
import { idNamed, tidyName } from "../../formats/names.js";
import { tidyGoal } from "../../formats/wording/goals.js";
import { labelsOf } from "../../formats/wording/labels.js";

/** A path into an outcome, with its field as the procedure spells it. */
export function outcomePath(procedure: Procedure, typed: string): string {
  const [field = "", ...inner] = typed.split(".");
  return [tidyName(field, Object.keys(procedure.fields ?? {})), ...inner.map((key) => key.trim())].join(".");
}

/** The goal and the side as the procedure spells them. */
export function readStrongSettings(
  { goal, side, effort }: StrongEcho,
  procedure: Procedure,
  setup: unknown,
): StrongEcho {
  const labels = labelsOf(procedure, setup);
  return strongSettingsIn({
    goal: goal && tidyGoal(goal, labels),
    side: side && idNamed(side, labels.sides),
    effort,
  });
}
