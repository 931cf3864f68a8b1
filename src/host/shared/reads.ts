/** What a viewer can ask that changes nothing. */
import { SandtableError } from "../../engine/definition/errors.js";
import { hidesState, REFEREE } from "../../engine/definition/procedure.js";
import { afterActionReport } from "../../formats/report.js";
import type { Session } from "../../session/session.js";
import type { Job } from "../jobs/index.js";
import { planAnswers } from "../sessions/reads.js";
import { isOwn, rehearsalAfter } from "./answers.js";
import { forbidden, notYourMove } from "./permissions.js";
import type { Play } from "./play.js";
import type { TableHintRequest, TableRead, Viewer } from "./protocol.js";
import { bookmarkFor } from "./views.js";

const sessionSeenBy = (play: Play, viewer: Viewer): Session =>
  play.firstUnseenBy(viewer) === undefined ? play.session : play.session.asAt(bookmarkFor(play, viewer));

export function read(play: Play, viewer: Viewer, request: TableRead): unknown {
  const { session } = play;
  switch (request.kind) {
    case "query":
      return sessionSeenBy(play, viewer).query(play.sideOf(viewer), request.name, request.request);
    case "report":
      return afterActionReport(sessionSeenBy(play, viewer), play.sideOf(viewer));
    case "rehearsal":
      if (!play.pendingFor(viewer)) throw notYourMove();
      return planAnswers(rehearsalAfter(play, viewer, []), request.picks, (next) => isOwn(play, viewer, next));
    case "correctable":
    case "lostByCorrecting":
      if (viewer !== REFEREE) throw forbidden("Only the referee corrects the position.");
      return request.kind === "correctable"
        ? session.correctableParts()
        : session.lostByCorrecting(request.path, request.value);
  }
}

/** The game at the question to weigh, with no other seat's pick in it. */
function gameToWeigh(play: Play, seat: number, after: NonNullable<TableHintRequest["after"]>): Session {
  if (after.length === 0) return play.round?.copyFor(seat, play.picksOf(seat)).copy ?? play.session;
  const copy = rehearsalAfter(play, seat, after);
  if (!isOwn(play, seat, copy.pending)) throw notYourMove();
  return copy;
}

/** The job holds the game's secrets, so it is for the server to run. Its result holds none. */
export function hintJob(play: Play, viewer: Viewer, { goal, after = [] }: TableHintRequest): Job<"hint"> {
  const { session } = play;
  if (!play.state.hints) throw forbidden("This table plays without hints.");
  const own = play.pendingFor(viewer);
  if (!own) throw notYourMove();
  if (own.kind !== "question") throw new SandtableError("bad-answer", "The game is waiting for dice.");
  const save = { ...gameToWeigh(play, viewer as number, after).saveOfPresent(), ...session.seats };
  return { kind: "hint", save, ...(goal !== undefined && { goal }), isGuessed: hidesState(session.procedure) };
}
