import { SandtableError, unknownName } from "../../engine/definition/errors.js";
import { sameJson, valueAt } from "../../engine/definition/json.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import type { Option } from "../../engine/definition/table.js";
import { ownerOf, type Pending, type PendingQuestion } from "../../session/pending.js";
import { hidesFrom, secretsOpenedBy } from "../../session/secrets.js";
import type { Session } from "../../session/session.js";
import type { SeatCommand, QuestionRun, Skipped } from "./messages.js";

const COMMANDS = [
  "answer",
  "usual",
  "repeat",
  "dice",
  "roll",
  "undo",
  "narrate",
  "correct",
  "seat",
  "level",
  "computer",
  "look",
];

/** Open dice are anyone's to roll, and the referee may act for any side. */
function isTurnOf({ pending }: Session, seat: string): boolean {
  return seat === REFEREE || (ownerOf(pending) ?? seat) === seat;
}

export function checkTurn(session: Session, seat: string): void {
  if (!isTurnOf(session, seat)) throw new SandtableError("forbidden", "It is another side's turn.", { path: "seat" });
}

/** A refusal quotes the value, so a seat may name only the parts that it sees. */
export function checkSeen(session: Session, seat: string, path: string): void {
  const seen = session.correctableParts(seat).map((part) => part.path);
  if (!seen.includes(path)) throw unknownName("part of the position", path, seen, { path });
}

export const isSkipped = (pending: Pending | null, { questions = [], rulings = false }: Skipped = {}): boolean =>
  pending?.kind === "question" && (questions.includes(pending.question) || (rulings && pending.ruling));

export const hiddenRefusal = (): SandtableError =>
  new SandtableError("unavailable", "Part of the position is hidden, so give one answer at a time.");

/** A copy of the game that waits for every die and side. It would show what is hidden, if anything were. */
export function rehearsalFor(session: Session, seat: string): Session {
  if (!hidesFrom(session, seat)) return session.rehearse();
  throw hiddenRefusal();
}

function answerEach(session: Session, seat: string, answers: readonly Option[]): void {
  for (const answer of answers) {
    checkTurn(session, seat);
    session.answer(answer);
  }
}

/** A game as one seat plays it. */
export interface Turn {
  /** `null` unless it is the seat's. */
  pending(): Pending | null;
  position(): unknown;
  answer(answer: Option): void;
}

const turnOf = (session: Session, seat: string): Turn => ({
  pending: () => (isTurnOf(session, seat) ? session.pending : null),
  position: () => session.sightOf(seat).position,
  answer: (answer) => session.answer(answer),
});

export function answerAsUsual(turn: Turn, run: QuestionRun): void {
  const { side, questions, inOrder, who, whileSame = [] } = run;
  const watched = (): unknown[] => whileSame.map((field) => valueAt(turn.position(), [field]));
  const atFirst = watched();
  let left = questions;
  for (let pending = turn.pending(); pending?.kind === "question"; pending = turn.pending()) {
    if (pending.side !== (side ?? pending.side) || pending.who !== (who ?? pending.who)) return;
    if (left?.includes(pending.question) === false || !sameJson(watched(), atFirst)) return;
    if (inOrder) left = left?.slice(left.indexOf(pending.question) + 1);
    turn.answer(pending.default);
  }
}

/** Does what a seat asks. `undoTo` is how many of the session's actions an undo leaves standing. */
export function carryOut(session: Session, seat: string, command: SeatCommand, undoTo: number): void {
  switch (command.kind) {
    case "answer":
      // Several answers are tried on a copy, so that none is given unless all are legal.
      if (command.answers.length > 1) answerEach(rehearsalFor(session, seat), seat, command.answers);
      return answerEach(session, seat, command.answers);
    case "usual":
      checkTurn(session, seat);
      return answerAsUsual(turnOf(session, seat), command);
    case "repeat": {
      checkTurn(session, seat);
      const { side, who } = (session.pending ?? {}) as Partial<PendingQuestion>;
      return session.repeat((next) => next.side === side && (!command.samePerson || next.who === who));
    }
    case "dice":
      checkTurn(session, seat);
      return session.enterDice(command.faces);
    case "roll":
      checkTurn(session, seat);
      if (session.pending?.kind !== "dice") throw new SandtableError("bad-answer", "No dice are wanted just now.");
      do session.auto();
      while (command.rest && session.pending?.kind === "dice");
      return;
    case "undo":
      return session.undoTo(undoTo);
    case "narrate":
      return session.narrate(command.text);
    case "correct":
      checkSeen(session, seat, command.path);
      return session.correct(command.path, command.value);
    case "seat":
      for (const side of secretsOpenedBy(session, command)) session.markLook(seat, side);
      return session.seat(command);
    case "level":
      return session.setLevel(command.side, command.level);
    case "computer":
      if (seat !== REFEREE)
        throw new SandtableError("forbidden", "Only the referee moves for the computer.", { path: "seat" });
      return session.moveComputer(command.thought, command.isHurried);
    case "look":
      return session.markLook(seat);
    default:
      throw unknownName("command", String((command as SeatCommand).kind), COMMANDS, { path: "command" });
  }
}
