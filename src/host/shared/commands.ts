/** What each kind of viewer may do, and doing it. */
import { SandtableError } from "../../engine/definition/errors.js";
import { sameJson } from "../../engine/definition/json.js";
import { ONLOOKER, REFEREE } from "../../engine/definition/procedure.js";
import type { Option } from "../../engine/definition/table.js";
import { keyOfQuestion } from "../../session/history-index.js";
import type { Pending, PendingQuestion } from "../../session/pending.js";
import type { Session } from "../../session/session.js";
import { answerAsUsual, hiddenRefusal, type Turn } from "../sessions/commands.js";
import type { Play } from "./play.js";
import type { Seat, TableCommand, Viewer } from "./protocol.js";
import { isPick } from "./round.js";
import { MOST_SEATS } from "./schemas.js";
import { checkSeating, peopleSeated, sidesOfPeople } from "./seating.js";
import { mayHide, sidesWithHiddenUnits, waitsForHiddenUnit } from "./secrecy.js";
import { consent, undo } from "./undo.js";

type Kind = TableCommand["kind"];
type Command<Of extends Kind> = Extract<TableCommand, { kind: Of }>;

interface Terms {
  /** `asked` is whoever must answer or roll now. Watchers may do nothing. */
  readonly by: readonly ("asked" | "seat" | "referee")[];
  /** Whether it must say which revision it was made at. */
  readonly needsRevision?: true;
  readonly isAllowedAfterPlay?: true;
}

const A_MOVE: Terms = { by: ["asked"], needsRevision: true };

export const TERMS: Readonly<Record<Kind, Terms>> = {
  answer: A_MOVE,
  usual: A_MOVE,
  repeat: A_MOVE,
  dice: A_MOVE,
  roll: A_MOVE,
  narrate: { by: ["asked", "referee"] },
  undo: { by: ["seat", "referee"], needsRevision: true },
  consent: { by: ["seat", "referee"], needsRevision: true },
  skip: { by: ["seat"] },
  correct: { by: ["referee"], needsRevision: true },
  level: { by: ["referee"] },
  end: { by: ["referee"] },
  look: { by: ["referee"], isAllowedAfterPlay: true },
  seat: { by: ["referee"], isAllowedAfterPlay: true },
};

export const forbidden = (message: string): SandtableError =>
  new SandtableError("forbidden", message, { path: "seat" });
export const notYourMove = (): SandtableError => forbidden("It is not your move. Wait until you are asked.");

export function checkAllowed(play: Play, viewer: Viewer, kind: Kind): void {
  const { by } = TERMS[kind];
  const isSeat = typeof viewer === "number";
  if (viewer === "watcher") throw forbidden("A watcher cannot play. Take a seat first.");
  if (isSeat && play.state.seats[viewer]!.computer)
    throw forbidden("The computer plays this seat now. Ask the referee to hand it back.");
  if (by.includes(isSeat ? "seat" : "referee") || (by.includes("asked") && play.pendingFor(viewer))) return;
  if (!by.includes("asked")) throw forbidden(isSeat ? "Only the referee may do that." : "Only a seat may do that.");
  throw isSeat ? notYourMove() : forbidden("The referee answers for no seat. Hand it to someone, or to the computer.");
}

/** The other sides whose hidden units a person could be asked about, unknown to this viewer. */
export function hiddenEnemiesOf(play: Play, viewer: Viewer): string[] {
  if (typeof viewer !== "number") return [];
  const { seats } = play.state;
  return sidesWithHiddenUnits(play.session).filter(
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

function answerEach(play: Play, viewer: Viewer, answers: readonly Option[]): void {
  // An answer that was refused after dice had fallen would tell what they show.
  if (answers.length > 1 && !play.round) rehearsalAfter(play, viewer, answers);
  for (const answer of answers) give(play, viewer, answer);
}

/** Against hidden units a run is one answer long, since where it was cut short would tell that one was asked. */
function turnOf(play: Play, viewer: Viewer): Turn {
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

function repeat(play: Play, viewer: Viewer, samePerson: boolean): void {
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

function roll(play: Play, viewer: Viewer, rest: boolean): void {
  const isWanted = (): boolean => play.pendingFor(viewer)?.kind === "dice";
  if (!isWanted()) throw new SandtableError("bad-answer", "No dice are wanted just now.");
  do play.session.auto();
  while (rest && isWanted() && hiddenEnemiesOf(play, viewer).length === 0);
}

/** Does something that may change a seat's own picks. Others learn of it only if it changes who is waited for. */
function withPicks(play: Play, viewer: Viewer, act: () => void): void {
  const [{ snapshot }, waitingFor, picks] = [play.session.bookmark, play.waitingFor, play.state.picks];
  const asked = play.pendingFor(viewer);
  play.move(viewer, act);
  if (play.session.bookmark.snapshot !== snapshot) return;
  if (play.state.picks !== picks || !sameJson(play.pendingFor(viewer), asked)) play.moveOnFor(viewer);
  play.tell(sameJson(play.waitingFor, waitingFor) ? [viewer] : play.viewers);
}

function makeMove(play: Play, viewer: Viewer, act: () => void): void {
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

function takeBack(play: Play, viewer: Viewer): void {
  const last = play.picksOf(viewer).at(-1);
  if (!last) return undo(play, viewer);
  withPicks(play, viewer, () => play.set({ picks: play.state.picks.filter((pick) => pick !== last) }));
}

/** A line of story changes no question, so it makes no answer stale. */
function narrate(play: Play, viewer: Viewer, text: string): void {
  const before = play.session.bookmark;
  play.session.narrate(text, nameOf(play, viewer));
  play.record(before, [viewer], []);
  play.tell(play.viewersOfPresent);
}

export function nameOf({ state }: Play, viewer: Viewer): string {
  if (typeof viewer !== "number") return viewer === REFEREE ? "Referee" : "Watcher";
  const { player, name } = state.seats[viewer]!;
  return player ?? name;
}

/** For a change that everyone is told of, even those who may not see what the game now waits for. */
function movePublicly(play: Play, by: Viewer | undefined, act: () => void): void {
  const { publicMoves } = play.state;
  play.move(by, act);
  if (play.state.publicMoves === publicMoves) play.moveOnForAll();
}

function changedSeat(seats: readonly Seat[], { seat: place, ...given }: Command<"seat">): Seat {
  const refuse = (message: string, path: string): never => {
    throw new SandtableError("bad-input", message, { path: `command.${path}` });
  };
  const old = seats[place];
  if (place > seats.length) refuse(`There is no seat ${place}. A new one would be seat ${seats.length}.`, "seat");
  if (place >= MOST_SEATS) refuse(`A table has at most ${MOST_SEATS} seats.`, "seat");
  const { name = old?.name, side = old?.side, who = old?.who, player = old?.player, computer = old?.computer } = given;
  if (name === undefined || side === undefined) return refuse("A new seat needs a name and a side.", "seat");
  if (old && side !== old.side) refuse("A seat keeps its side, whose secrets it knows. Add another seat.", "side");
  return { name, side, ...(who && { who }), ...(player && { player }), ...(computer && { computer }) };
}

export function changeSeat(play: Play, command: Command<"seat">): void {
  const { seats: before, skips } = play.state;
  const [old, seat] = [before[command.seat], changedSeat(before, command)];
  if (sameJson(old, seat)) return;
  const seats = before.toSpliced(command.seat, 1, seat);
  checkSeating(play.run, seats);
  // What one person would rather not be asked is not the next one's choice.
  const isNewHolder = old?.player !== undefined && old.player !== seat.player;
  play.set({ seats, ...(isNewHolder && { skips: { ...skips, [command.seat]: {} } }) });
  const playsAsBefore = old && sameJson([old.who, old.computer], [seat.who, seat.computer]);
  if (playsAsBefore || play.status !== "playing") return play.tell();
  movePublicly(play, undefined, () => play.session.seat({ players: sidesOfPeople(seats) }));
}

export function carryOut(play: Play, viewer: Viewer, command: TableCommand): void {
  const { session } = play;
  switch (command.kind) {
    case "answer":
      return makeMove(play, viewer, () => answerEach(play, viewer, command.answers));
    case "usual":
      return makeMove(play, viewer, () => answerAsUsual(turnOf(play, viewer), command));
    case "repeat":
      return makeMove(play, viewer, () => repeat(play, viewer, command.samePerson ?? false));
    case "dice":
      return makeMove(play, viewer, () => {
        if (play.round) throw new SandtableError("bad-answer", "The game is waiting for an answer.");
        session.enterDice(command.faces);
      });
    case "roll":
      return makeMove(play, viewer, () => roll(play, viewer, command.rest ?? false));
    case "narrate":
      return narrate(play, viewer, command.text);
    case "undo":
      return takeBack(play, viewer);
    case "consent":
      return consent(play, viewer, command.agrees);
    case "skip": {
      const { kind: _, ...skip } = command;
      if (sameJson(skip, play.state.skips[viewer as number] ?? {})) return;
      withPicks(play, viewer, () => play.set({ skips: { ...play.state.skips, [viewer]: skip } }));
      return play.tell([viewer]);
    }
    case "correct":
      return movePublicly(play, viewer, () => {
        session.correct(command.path, command.value);
        play.set({ picks: [] });
      });
    case "level":
      return movePublicly(play, undefined, () => session.setLevel(command.side, command.level));
    case "look":
      if (play.status !== "playing") return;
      session.markLook(ONLOOKER);
      return play.tell(play.viewersOfPresent);
    case "seat":
      return changeSeat(play, command);
    case "end":
      play.set({ isEnded: true, picks: [], behind: {} });
      return play.moveOnForAll();
  }
}
