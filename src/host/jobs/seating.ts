import { Run } from "../../engine/run/run.js";
import { inWords } from "../../formats/wording/labels.js";
import { playOf } from "../../session/open.js";
import { readSave } from "../../session/save-format.js";
import { findProcedure } from "../find-procedure.js";
import { sidesOfSetup } from "../sides.js";
import type { JobRunner } from "./job.js";
import type { Setup } from "./setup.js";

/** A side of a set-up, and the people in it whom a seat at a shared table can take. */
export interface OfferedSide {
  readonly side: string;
  readonly name: string;
  /** Hidden units too. Empty where the game does not list them. */
  readonly people: readonly string[];
}

export const seating: JobRunner<Setup | { readonly save: unknown }, OfferedSide[]> = async (request, catalog) => {
  async function runOf(): Promise<Run> {
    if (!("save" in request))
      return new Run(await findProcedure(catalog, request.procedure), request.input, { house: request.house });
    const save = readSave(request.save);
    return playOf(await findProcedure(catalog, save.procedure), save).run;
  }
  const run = await runOf();
  const { procedure, setup } = run;
  return sidesOfSetup(run).map((side) => ({
    side,
    name: inWords(run.sideName(side)),
    people: procedure.people?.(setup, side) ?? [],
  }));
};
