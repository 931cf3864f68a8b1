/** The answers and dice of whoever is asked. */
import { SandtableError } from "../../engine/definition/errors.js";
import { sameJson } from "../../engine/definition/json.js";
import type { Option } from "../../engine/definition/table.js";
import { keyOfQuestion } from "../../session/history-index.js";
import type { Pending, PendingQuestion } from "../../session/pending.js";
import type { Session } from "../../session/session.js";
import { hiddenRefusal, type Turn } from "../sessions/commands.js";
import { notYourMove } from "./permissions.js";
import type { Play } from "./play.js";
import type { Viewer } from "./protocol.js";
import { isPick } from "./round.js";
import { peopleSeated } from "./seating.js";
import { mayHide, sidesStillHiding, waitsForHiddenUnit } from "./secrecy.js";
import { undo } from "./undo.js";

/** The other sides whose hidden units a person could be asked about, unknown to this viewer. */
export function hiddenEnemiesOf(play: Play, viewer: Viewer): string[] {
  if (typeof viewer !== "number") return [];
  const { seats } = play.state;
  return sidesStillHiding(play.session).filter(
    (side) => side !== seats[viewer]!.side && (play.state.dice === "referee" || peopleSeated(seats, side).length > 0),
  );
}

export const isOwn = (play: Play, viewer: Viewer, pending: Pending | null): pending is PendingQuestion =>
  pending?.kind === "question" && !isPick(play.session, pending) && play.answererOf(pending) === viewer;

/** A copy of the game after some answers, which must all be this viewer's to give. It rolls no die. */
export function rehearsalAfter(play: Play, viewer: Viewer, answers: readonly Option[]): Session {
  if (mayHide(play.session) || play.round) throw hiddenRefusal();
  const copy = play.session.rehearse();
  for (const answer of answers) {
    if (!isOwn(play, viewer, copy.pending)) throw notYourMove();
    copy.answer(answer);
  }
  return copy;
}

function give(play: Play, viewer: Viewer, answer: Option): void {
  if (!play.pendingFor(viewer)) throw notYourMove();
  const pick = play.round?.pick(viewer as number, play.picksOf(viewer), answer);
  if (pick) play.set({ picks: [...play.state.picks, pick] });
  else play.session.answer(answer);
}

export function answerEach(play: Play, viewer: Viewer, answers: readonly Option[]): void {
  // An answer that was refused after dice had fallen would tell what they show.
  if (answers.length > 1 && !play.round) rehearsalAfter(play, viewer, answers);
  for (const answer of answers) give(play, viewer, answer);
}

/** Against hidden units a run is one answer long, since where it was cut short would tell that one was asked. */
export function turnOf(play: Play, viewer: Viewer): Turn {
  let isOver = false;
  return {
    pending: () => (isOver ? null : play.pendingFor(viewer)),
    position: () => play.session.sightOf(play.sideOf(viewer)).position,
    answer(answer) {
      give(play, viewer, answer);
      play.playOn();
      isOver = hiddenEnemiesOf(play, viewer).length > 0;
    },
  };
}

export function repeat(play: Play, viewer: Viewer, samePerson: boolean): void {
  const { session } = play;
  const first = play.pendingFor(viewer);
  if (first?.kind !== "question" || session.lastAnswerTo(first) === undefined)
    throw new SandtableError("bad-answer", "Last time's answer is not on offer. Pick an option.");
  const fits = ({ who }: PendingQuestion): boolean => !samePerson || who === first.who;
  if (!play.round) {
    const isAlone = hiddenEnemiesOf(play, viewer).length > 0;
    return session.repeat((next) => next === first || (!isAlone && isOwn(play, viewer, next) && fits(next)));
  }
  const answered = new Set<string>();
  for (let next: Pending | null = first; next?.kind === "question" && fits(next); next = play.pendingFor(viewer)) {
    const [answer, key] = [session.lastAnswerTo(next), keyOfQuestion(next)];
    if (answer === undefined || answered.has(key)) return;
    answered.add(key);
    give(play, viewer, answer);
  }
}

export function roll(play: Play, viewer: Viewer, rest: boolean): void {
  const isWanted = (): boolean => play.pendingFor(viewer)?.kind === "dice";
  if (!isWanted()) throw new SandtableError("bad-answer", "No dice are wanted just now.");
  do play.session.auto();
  while (rest && isWanted() && hiddenEnemiesOf(play, viewer).length === 0);
}

/** Does something that may change a seat's own picks. Others learn of it only if it changes who is waited for. */
export function withPicks(play: Play, viewer: Viewer, act: () => void): void {
  const [{ snapshot }, waitingFor, picks] = [play.session.bookmark, play.waitingFor, play.state.picks];
  const asked = play.pendingFor(viewer);
  play.move(viewer, act);
  if (play.session.bookmark.snapshot !== snapshot) return;
  if (play.state.picks !== picks || !sameJson(play.pendingFor(viewer), asked)) play.moveOnFor(viewer);
  play.tell(sameJson(play.waitingFor, waitingFor) ? [viewer] : play.viewers);
}

export function makeMove(play: Play, viewer: Viewer, act: () => void): void {
  const { session, state } = play;
  if (typeof viewer === "number" && !waitsForHiddenUnit(session)) {
    // Nobody is told that the seat is taken until they are told of the move.
    const seat = state.seats[viewer]!;
    if (seat.player === undefined) play.set({ seats: state.seats.with(viewer, { ...seat, player: seat.name }) });
    if (!play.round && session.pending?.secret === undefined) play.set({ roller: viewer });
  }
  // This is the revision of the reply, which says only that the move was taken.
  if (hiddenEnemiesOf(play, viewer).length > 0) play.moveOnFor(viewer);
  withPicks(play, viewer, act);
}

export function takeBack(play: Play, viewer: Viewer): void {
  const last = play.picksOf(viewer).at(-1);
  if (!last) return undo(play, viewer);
  withPicks(play, viewer, () => play.set({ picks: play.state.picks.filter((pick) => pick !== last) }));
}
