/** A viewer's updates, put together. It keeps whatever has not changed, so that others' moves disturb no choice. */
import { sameJson, valueAt } from "../../engine/definition/json.js";
import type { SharedView, TableCommand, TableUpdate } from "../../host/shared/protocol.js";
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

/** Where there is no knowing what is new, this many lines say where the game stands. */
const RECENT_LINES = 3;

/** `missed` is the same update, as it is given to a device that has been away since its last move. */
export function firstSight({ revision, view, log, cursor }: TableUpdate, missed?: TableUpdate): Sight {
  const { news, frames } = missed?.cursor === cursor && missed.news > 0 ? missed : { news: RECENT_LINES, frames: [] };
  const latest = log.slice(-news);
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
  const latest = log.slice(isUndone ? -RECENT_LINES : kept);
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

/** Whether a command that takes a run of questions or dice has more to take, after the move from `last` to `now`. */
export function runGoesOn(command: TableCommand, last: Sight, now: Sight): boolean {
  const { pending } = now.view;
  if (now.asking === last.asking) return false;
  if (command.kind === "roll") return command.rest === true && pending?.kind === "dice";
  if (command.kind !== "usual" || !command.whileSame || pending?.kind !== "question") return false;
  const watched = ({ view }: Sight): unknown => command.whileSame!.map((field) => valueAt(view.position, [field]));
  return sameJson(watched(last), watched(now));
}
