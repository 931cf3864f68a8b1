import { ONLOOKER, REFEREE } from "../engine/definition/procedure.js";
import type { Run } from "../engine/run/run.js";
import { commitmentTo } from "./commitment.js";
import { hidesPartFrom, reveals } from "./hidden-state.js";
import { notice, shownState, type GameEvent, type Mark, type SessionLogEntry, type Snapshot } from "./snapshot.js";

function describe(run: Run, mark: Mark): string {
  if (mark.kind === "seal") return `The dice are sealed. Their seed's SHA-256 is ${commitmentTo(mark.seed)}.`;
  if (mark.kind === "undo") {
    const crossed = [...(mark.roll ? ["a roll"] : []), ...(mark.reveal ? ["a reveal"] : [])];
    return `An undo goes back across ${crossed.join(" and ")}.`;
  }
  const deed =
    mark.at === REFEREE
      ? "looks at the referee's secrets"
      : `takes over ${run.sideName(mark.at)}, and sees its secrets`;
  return `${mark.viewer === ONLOOKER ? "A player" : `The player of ${run.sideName(mark.viewer)}`} ${deed}.`;
}

export const markLine = (run: Run, mark: Mark): SessionLogEntry => notice(describe(run, mark));

const picksBefore = ({ pending }: Snapshot): number | undefined =>
  pending?.kind === "question" ? pending.picksBefore : undefined;

/** What the sides that people play learned from one action, given with its events and the snapshots on either side. */
export function crossedBy(
  run: Run,
  people: readonly string[],
  before: Snapshot,
  events: readonly GameEvent[],
  after: Snapshot,
): { readonly roll: boolean; readonly reveal: boolean } {
  const [picked, answers] = [picksBefore(before), events.filter(({ kind }) => kind === "answer").length];
  const picksShown = picked !== undefined && answers > 0 && picksBefore(after) !== picked + answers;
  // The end of a game opens every secret.
  const learns = (side: string): boolean =>
    reveals(run, shownState(before), shownState(after), side) ||
    (!after.pending && hidesPartFrom(run, after.state, side));
  return {
    roll: events.some(({ kind }) => kind === "dice"),
    reveal: picksShown || (before.pending !== null && shownState(before) !== undefined && people.some(learns)),
  };
}
