/** A viewer's updates, put together. It keeps whatever has not changed, so that others' moves disturb no choice. */
import { sameJson } from "../../engine/definition/json.js";
import type { SharedView, TableUpdate } from "../../host/shared/protocol.js";
import type { Play, Shown } from "../play/play.js";

export interface Sight extends Shown, Pick<Play, "asking"> {
  readonly view: SharedView;
  readonly cursor: string;
  /** The lines that came with the last update. `news` goes back to this seat's own last move. */
  readonly latest: Shown["news"];
}

export const isAsked = ({ pending }: SharedView): boolean => pending !== null && pending.kind !== "waiting";

/** How many have picked before is no part of what is asked. */
const askedIn = ({ pending, position }: SharedView): unknown => [pending && { ...pending, picksBefore: 0 }, position];

export function firstSight({ revision, view, log, news, frames, cursor }: TableUpdate): Sight {
  const latest = log.slice(log.length - news);
  return { revision, view, log, frames, cursor, latest, news: latest, asking: 0 };
}

/** `hasMoved` says that the update follows this device's own move, after which even the same question is a new one. */
export function nextSight(last: Sight, update: TableUpdate, hasMoved: boolean): Sight {
  const { revision, view, kept, cursor } = update;
  const isUndone = kept < last.log.length;
  const log = isUndone || update.log.length > 0 ? [...last.log.slice(0, kept), ...update.log] : last.log;
  const isSame = !hasMoved && !isUndone && sameJson(askedIn(last.view), askedIn(view));
  // Someone with no seat makes no move, so their news begins with each side's turn.
  const isNextTurn = typeof view.table.viewer !== "number" && view.waitingFor !== last.view.waitingFor;
  const beginsNews = !isSame && (hasMoved || isUndone || isNextTurn || isAsked(last.view));
  const latest = log.slice(Math.max(kept, isUndone ? log.length - update.news : 0));
  const hasNews = latest.length > 0 || update.frames.length > 0;
  const { pending, position } = isSame ? last.view : view;
  return {
    ...{ revision, log, cursor, latest },
    view: { ...view, pending, position },
    asking: last.asking + Number(!isSame),
    news: beginsNews ? latest : hasNews ? [...last.news, ...latest] : last.news,
    frames: beginsNews ? update.frames : hasNews ? [...last.frames, ...update.frames] : last.frames,
  };
}

/** Names the point of the game in a way that a reload, a line of story and a correction leave as it is. */
export function pointOf({ log, view: { pending } }: Sight): string {
  const lines = log.filter(({ kind }) => kind === undefined).length;
  return `${lines} ${(pending?.kind === "question" && pending.who) || ""}`;
}
