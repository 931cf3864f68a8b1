import type { Hint } from "../../engine/search/hint.js";
import type { Option } from "../../engine/definition/table.js";
import { resumeSession } from "../../session/open.js";
import type { Save } from "../../session/save-format.js";
import { guessesSecrets } from "../../session/secrets.js";
import { findProcedure } from "../find-procedure.js";
import type { JobRunner } from "./job.js";

export interface HintRequest {
  readonly save: Save;
  readonly goal?: string;
  /** Answers that are not yet given, and that lead to the question to weigh. */
  readonly after?: readonly Option[];
}

/** What each option of a saved game's question is worth, from what the side that is asked can see. */
export const hint: JobRunner<HintRequest, Hint & { readonly isGuessed: boolean }> = async (
  { save, goal, after = [] },
  catalog,
  report,
) => {
  const session = resumeSession(await findProcedure(catalog, save.procedure), save, true);
  for (const answer of after) session.answer(answer);
  return { ...session.hint({ goal, onProgress: (share) => report({ share }) }), isGuessed: guessesSecrets(session) };
};
