import { SandtableError } from "../../engine/definition/errors.js";
import { decodeText } from "../../formats/reading/decode.js";
import { placed } from "../../formats/reading/tree.js";
import { looksLikeDice } from "../../plain-dice/dice-check.js";
import { loadSession } from "../../session/open.js";
import { parseSave, type Save } from "../../session/save-format.js";
import { findProcedure } from "../find-procedure.js";
import { openFile, type FileRequest } from "./files.js";
import type { JobRunner } from "./job.js";

/** Refuses what is not laid out as a save. It may still not open. */
export const checkSaveFormat: JobRunner<{ readonly save: unknown }, null> = async ({ save }) => {
  parseSave(save);
  return null;
};

/** The save in a file, once it has been seen to open. With `admitsOwnGames`, that of a game which is not here is only read. */
export const readSave: JobRunner<FileRequest & { readonly admitsOwnGames?: boolean }, Save> = async (
  request,
  catalog,
) => {
  const { bytes, source } = openFile(request);
  const text = decodeText(bytes, source);
  try {
    const save = parseSave(text);
    const isOwn = save.procedure.includes("/") && !catalog.ids.includes(save.procedure.split("/")[0]!);
    if (request.admitsOwnGames && isOwn && !looksLikeDice(save.procedure)) return save;
    loadSession(await findProcedure(catalog, save.procedure), save);
    return save;
  } catch (error) {
    throw error instanceof SandtableError ? placed(error, source.name) : error;
  }
};
