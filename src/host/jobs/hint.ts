import type { Hint, HintSolvers } from "../../engine/search/hint.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import type { Option } from "../../engine/definition/table.js";
import { resumeSession } from "../../session/open.js";
import type { Save } from "../../session/save-format.js";
import { guessesSecrets } from "../../session/secrets.js";
import { findProcedure } from "../find-procedure.js";
import type { JobRunner } from "./job.js";
import { keyOfGame } from "./think.js";

export interface HintRequest {
  readonly save: Save;
  readonly goal?: string;
  /** Answers that are not yet given, and that lead to the question to weigh. */
  readonly after?: readonly Option[];
  /** What to say in place of whether it had to guess, where that could tell of a secret. */
  readonly isGuessed?: boolean;
}

/** What was solved for the last game's hints. A hint is the same without it, but would solve the game again. */
let last: { readonly key: string; readonly procedure: Procedure; readonly solvers: HintSolvers } | undefined;

/**
 * What each option of a saved game's question is worth, from what the side that is asked can see. Where solving takes
 * long, its progress holds an estimate.
 */
export const hint: JobRunner<HintRequest, Hint & { readonly isGuessed: boolean }> = async (
  { save, goal, after = [], ...given },
  catalog,
  report,
) => {
  const procedure = await findProcedure(catalog, save.procedure);
  const session = resumeSession(procedure, save, true);
  for (const answer of after) session.answer(answer);
  const [key, isGuessed] = [keyOfGame(save), given.isGuessed ?? guessesSecrets(session)];
  if (last?.key !== key || last.procedure !== procedure) last = { key, procedure, solvers: new Map() };
  const found = session.hint({
    goal,
    solvers: last.solvers,
    onProgress: (share) => report({ share }),
    onEstimate: (estimate) => report({ partial: { ...estimate, isGuessed } }),
  });
  return { ...found, isGuessed };
};
