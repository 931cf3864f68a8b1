import { sidesAsked } from "../engine/best/trial-games.js";
import type { Run } from "../engine/run/run.js";

/** The sides that people can be seated on. A fight that lists none has those that it asks in a few trial games. */
export function sidesToSeat(run: Run): readonly string[] {
  const { procedure, setup } = run;
  return procedure.sides?.(setup) ?? (procedure.kind === "fight" ? sidesAsked(run) : []);
}
