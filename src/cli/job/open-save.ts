import { SandtableError } from "../../engine/definition/errors.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { decodeText } from "../../formats/reading/decode.js";
import { placed } from "../../formats/reading/tree.js";
import { badSave, parseSave, type Save } from "../../session/save-format.js";
import type { Call } from "../command.js";
import { readNamed } from "../files.js";
import { warn } from "../output/output.js";
import { findProcedure } from "./find-procedure.js";

function changeOfVersion({ gameVersion: saved }: Save, { game }: Procedure): string | undefined {
  if (saved === undefined || saved === game.sourceVersion) return undefined;
  const now = game.sourceVersion ? `is now version ${game.sourceVersion.slice(0, 7)}` : "is now the built-in game";
  const cure = "Its rules may differ; to keep the old ones, give the old file to --load.";
  return `The game has changed: this was saved with version ${saved.slice(0, 7)} of ${game.id}, which ${now}. ${cure}`;
}

/** Reads a save and hands it to `use` with its procedure. Any error on the way names the file. */
export async function withSave<Result>(
  call: Call,
  file: string,
  use: (save: Save, procedure: Procedure, bytes: Uint8Array) => Result,
): Promise<Result> {
  const { name, bytes } = await readNamed(call, file);
  const text = decodeText(bytes, { name, limits: call.limits });
  try {
    const save = parseSave(text);
    const procedure = await findProcedure(call.catalog, save.procedure).catch((error: unknown) => {
      if (!(error instanceof SandtableError) || error.code !== "unknown-name") throw error;
      throw badSave(error.message, "procedure");
    });
    const change = changeOfVersion(save, procedure);
    if (change === undefined) return use(save, procedure, bytes);
    try {
      const result = use(save, procedure, bytes);
      warn(call.io, `${name}: ${change}`);
      return result;
    } catch (error) {
      throw error instanceof SandtableError ? badSave(`${change} ${error.message}`, error.path) : error;
    }
  } catch (error) {
    throw error instanceof SandtableError ? placed(error, name) : error;
  }
}
