/** Taking moves back, with consent where someone has learned or done something since. */
import { SandtableError } from "../../engine/definition/errors.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import { isMark } from "../../session/snapshot.js";
import { patchBackFrom } from "../../session/undo-records.js";
import type { Play } from "./play.js";
import type { UndoRequest, Viewer } from "./protocol.js";
import { peopleSeated } from "./seating.js";

/** The number of the move that a viewer's undo goes back before. It is one whose position every side has seen. */
export function undoTarget({ moves, state, status }: Play, viewer: Viewer): number | undefined {
  const own = moves.findLastIndex(({ by }) => (viewer === REFEREE ? by.length > 0 : by.includes(viewer)));
  if (own < 0 || status !== "playing") return undefined;
  const open = moves.findLastIndex(({ wasOpen }, at) => wasOpen && at <= own);
  return state.firstMove + Math.max(0, open);
}

const othersThan = ({ state }: Play, seat: Viewer): number[] =>
  peopleSeated(state.seats).filter((each) => each !== seat);

/** Whether another has answered in secret is not looked at: it is enough that they may have. */
export function needsConsent(play: Play, viewer: Viewer): boolean {
  const target = undoTarget(play, viewer);
  if (viewer === REFEREE || target === undefined || play.picksOf(viewer).length > 0) return false;
  if (othersThan(play, viewer).length === 0) return false;
  const isOther = (each: Viewer): boolean => each !== viewer;
  const secret = play.session.pending?.secret;
  if (play.round?.seats.some(isOther) || (secret !== undefined && secret !== play.sideOf(viewer))) return true;
  return play.moves
    .slice(target - play.state.firstMove)
    .some(({ by, crosses }) => crosses.length > 0 || by.some(isOther));
}

export function openRequest(play: Play): UndoRequest | undefined {
  const { undoRequest } = play.state;
  if (!undoRequest) return undefined;
  const { seat, agreed } = undoRequest;
  return { seat, waitingFor: othersThan(play, seat).filter((other) => !agreed.includes(other)) };
}

/** As in a session, marks outlast an undo, and one that goes past a roll or a reveal leaves its own. */
function goBack(play: Play, target: number): void {
  const { session, moves, state } = play;
  const bookmark = play.bookmarkBefore(target);
  const [standing, undone] = [moves.slice(0, target - state.firstMove), moves.slice(target - state.firstMove)];
  for (const mark of session.timeline.cutTo(bookmark.snapshot, bookmark).filter(isMark)) session.timeline.mark(mark);
  const [roll, reveal] = (["roll", "reveal"] as const).map((what) =>
    undone.some(({ crosses }) => crosses.includes(what)),
  );
  if (roll || reveal) session.timeline.mark({ kind: "undo", roll: roll!, reveal: reveal! });

  // A mark gives the dice a new key, which the way further back must undo too.
  const last = standing.pop();
  if (last) standing.push({ ...last, back: patchBackFrom(session.timeline.snapshot, bookmark.snapshot, last.back) });
  play.moves = standing;
  play.forgetBookmarks();
  play.set({ picks: [], behind: {}, undos: state.undos + 1 });
  play.hidePresent(play.nextMove);
  play.moveOnForAll();
  // The computer may have been handed the seat that is now asked.
  play.move(undefined, () => undefined);
}

export function undo(play: Play, viewer: Viewer): void {
  const target = undoTarget(play, viewer);
  if (target === undefined) throw new SandtableError("bad-answer", "There is no move of yours to undo.");
  if (!needsConsent(play, viewer)) return goBack(play, target);
  const open = play.state.undoRequest;
  if (open?.seat === viewer) return;
  if (open) throw new SandtableError("bad-answer", "Someone has asked for an undo already. Agree or decline first.");
  play.set({ undoRequest: { seat: viewer as number, move: target, agreed: [] } });
  play.tell();
}

export function consent(play: Play, viewer: Viewer, agrees: boolean): void {
  const request = play.state.undoRequest;
  if (!request) throw new SandtableError("bad-answer", "Nobody is asking for an undo now.");
  if (agrees && (viewer === request.seat || request.agreed.includes(viewer as number))) return;
  play.tell();
  if (!agrees) return play.set({ undoRequest: null });
  if (typeof viewer === "number") play.set({ undoRequest: { ...request, agreed: [...request.agreed, viewer] } });
  if (viewer === REFEREE || openRequest(play)!.waitingFor.length === 0) goBack(play, request.move);
}
