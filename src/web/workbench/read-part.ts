import { locateError, mergeLayers } from "../../formats/reading/layers.js";
import { fieldOf, type Field } from "../../formats/schemas/fields.js";
import { readFileAs } from "../keeping/files.js";
import { checkDraft, type Draft } from "./draft.js";

/** Reads a file as one part of a draft. A fault in that part is refused, with its line, and changes nothing. */
export async function readPart(file: File, draft: Draft, field: Field, at: readonly string[]): Promise<unknown> {
  const layer = { ...(await readFileAs(file, { field, at })), at };
  const whole = fieldOf(draft.procedure.input);
  const input = at.length === 0 ? layer.value : mergeLayers(whole, [{ value: draft.input }, layer]);
  const { problem } = checkDraft({ ...draft, input });
  const isOwn = at.length === 0 || `${problem?.path}.`.startsWith(`${at.join(".")}.`);
  if (problem && isOwn) throw locateError(problem, [layer]);
  return layer.value;
}
