import { leavesDecisions, sidesAsked } from "../engine/best/trial-games.js";
import { sameJson } from "../engine/definition/json.js";
import type { Procedure } from "../engine/definition/procedure.js";
import type { Run } from "../engine/run/run.js";

/** A host's tables mostly share a set-up, and each would otherwise play the trial games again whenever it is opened. */
const lastTried = new WeakMap<Procedure, { readonly asked: Run["asked"]; readonly sides: readonly string[] }>();
const ofRuns = new WeakMap<Run, readonly string[]>();

function sidesTried(run: Run): readonly string[] {
  if (ofRuns.has(run)) return ofRuns.get(run)!;
  const { procedure, asked } = run;
  const last = lastTried.get(procedure);
  const sides = last && sameJson(last.asked, asked) ? last.sides : sidesAsked(run);
  lastTried.set(procedure, { asked, sides });
  ofRuns.set(run, sides);
  return sides;
}

/** The sides that people can be seated on. A fight that lists none has those that it asks in a few trial games. */
export function sidesToSeat(run: Run): readonly string[] {
  const { procedure, setup } = run;
  return procedure.sides?.(setup) ?? (procedure.kind === "fight" ? sidesTried(run) : []);
}

/** The same, and those that a user's check asks. Most checks ask nobody, which a brief look shows. */
export function sidesOfSetup(run: Run): readonly string[] {
  const { kind, sides, game } = run.procedure;
  const mayAsk = kind === "check" && !sides && game.sourceVersion !== undefined;
  return mayAsk && leavesDecisions(run) ? sidesAsked(run) : sidesToSeat(run);
}
