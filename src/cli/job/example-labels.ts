import { SandtableError } from "../../engine/definition/errors.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { Run } from "../../engine/run/run.js";
import { labelsOf, type Labels } from "../../formats/wording/labels.js";

/** Sides and goals depend on the input. Help and completion have none, and go by the first example or the defaults. */
export function exampleLabels(procedure: Procedure): Labels {
  const [{ input } = { input: {} }] = Object.values(procedure.examples ?? {});
  try {
    return labelsOf(procedure, new Run(procedure, input).setup);
  } catch (error) {
    if (error instanceof SandtableError) return labelsOf(procedure);
    throw error;
  }
}
