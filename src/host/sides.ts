import { leavesDecisions, sidesAsked } from "../engine/best/trial-games.js";
import type { Run } from "../engine/run/run.js";

/** The sides that people can be seated on. A fight that lists none has those that it asks in a few trial games. */
export function sidesToSeat(run: Run): readonly string[] {
  const { procedure, setup } = run;
  return procedure.sides?.(setup) ?? (procedure.kind === "fight" ? sidesAsked(run) : []);
}

/** The same, and those that a user's check asks. Most checks ask nobody, which a brief look shows. */
export function sidesOfSetup(run: Run): readonly string[] {
  const { kind, sides, game } = run.procedure;
  const mayAsk = kind === "check" && !sides && game.sourceVersion !== undefined;
  return mayAsk && leavesDecisions(run) ? sidesAsked(run) : sidesToSeat(run);
}
