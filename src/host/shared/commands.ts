/** Carries out a command that `permissions.ts` has allowed. */
import { SandtableError } from "../../engine/definition/errors.js";
import { sameJson } from "../../engine/definition/json.js";
import { ONLOOKER, REFEREE } from "../../engine/definition/procedure.js";
import { answerAsUsual } from "../sessions/commands.js";
import { answerEach, makeMove, repeat, roll, takeBack, turnOf, withPicks } from "./answers.js";
import type { Play } from "./play.js";
import type { Seat, TableCommand, Viewer } from "./protocol.js";
import { MOST_SEATS } from "./schemas.js";
import { checkSeating, sidesOfPeople } from "./seating.js";
import { consent } from "./undo.js";

type SeatChange = Extract<TableCommand, { kind: "seat" }>;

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

function changedSeat(seats: readonly Seat[], { seat: place, ...given }: SeatChange): Seat {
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

export function changeSeat(play: Play, command: SeatChange): void {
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
