/** Which seat answers for whom. */
import { quote, SandtableError, unknownName } from "../../engine/definition/errors.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import type { Run } from "../../engine/run/run.js";
import { inSentence, inWords } from "../../formats/wording/labels.js";
import type { Pending, PendingDice, PendingQuestion } from "../../session/pending.js";
import { isSkipped } from "../sessions/commands.js";
import { sidesOfSetup } from "../sides.js";
import type { Seat, Viewer } from "./protocol.js";
import type { TableState } from "./state.js";

/** A seat or the referee. `undefined` is the computer. */
export type Answerer = Exclude<Viewer, "watcher"> | undefined;

const peopleOf = ({ procedure, setup }: Run, side: string): readonly string[] | undefined =>
  procedure.people?.(setup, side);

/** The places of the seats that people play. */
export const peopleSeated = (seats: readonly Seat[], side?: string): number[] =>
  seats.flatMap((seat, place) => (!seat.computer && seat.side === (side ?? seat.side) ? place : []));

export const sidesOfPeople = (seats: readonly Seat[]): string[] => [
  ...new Set(peopleSeated(seats).map((place) => seats[place]!.side)),
];

function checkPeople(run: Run, { side, who = [] }: Seat, path: string): void {
  const known = peopleOf(run, side);
  const stray = who.find((name) => known && !known.includes(name));
  if (stray === undefined) return;
  const theirs = run.procedure.sides?.(run.setup).find((other) => peopleOf(run, other)!.includes(stray));
  if (theirs === undefined) throw unknownName("person", stray, known!, { path });
  const message = `${quote(stray)} is on the side ${theirs}, not ${side}. A seat's people are all of its side.`;
  throw new SandtableError("bad-input", message, { path });
}

function checkOverlap(run: Run, seat: Seat, other: Seat, path: string): void {
  const both = `The seats ${quote(other.name)} and ${quote(seat.name)}`;
  if (!seat.who || !other.who) {
    const side = inSentence(inWords(run.sideName(seat.side)));
    const message = `${both} both play ${side}, and one of them has the whole side. List each seat's people in "who".`;
    throw new SandtableError("bad-input", message, { path });
  }
  const shared = seat.who.find((name) => other.who!.includes(name));
  if (shared !== undefined)
    throw new SandtableError("bad-input", `${both} both have ${shared}. Give each person one seat.`, { path });
}

/** The computer would quietly play a side that was misspelt. */
function checkSide(run: Run, side: string, path: string): void {
  if (side === REFEREE) throw new SandtableError("bad-input", "The referee is no side, and needs no seat.", { path });
  const known = sidesOfSetup(run);
  if (known.length > 0 && !known.includes(side)) throw unknownName("side", side, known, { path });
}

export function checkSeating(run: Run, seats: readonly Seat[]): void {
  seats.forEach((seat, place) => {
    const path = `seats.${place}`;
    checkSide(run, seat.side, `${path}.side`);
    checkPeople(run, seat, `${path}.who`);
    for (const other of seats.slice(0, place))
      if (other.side === seat.side) checkOverlap(run, seat, other, `${path}.who`);
  });
}

/**
 * A question goes to the seat that lists whom it is about, and to the computer if that is one of the side whom no seat
 * lists. One about nobody, or about anyone else, goes to the side's first seat that a person plays.
 */
export function seatAsked(
  run: Run,
  seats: readonly Seat[],
  { side, who }: Pick<PendingQuestion, "side" | "who">,
): number | undefined {
  const own = seats.findIndex((seat) => seat.side === side && (!seat.who || seat.who.includes(who!)));
  if (own >= 0) return seats[own]!.computer ? undefined : own;
  const isUnseated = who !== undefined && (peopleOf(run, side)?.includes(who) ?? true);
  return isUnseated ? undefined : peopleSeated(seats, side)[0];
}

/** Real dice go to the seat whose person they are rolled for, or else to whoever moved last. */
function seatRolling(run: Run, { seats, roller }: TableState, { who, secret }: PendingDice): number | undefined {
  const able = peopleSeated(seats, secret).sort((a, b) => Number(b === roller) - Number(a === roller));
  const has = ({ who: listed, side }: Seat): boolean => !!(listed ?? peopleOf(run, side))?.includes(who!);
  return able.find((place) => has(seats[place]!)) ?? able[0];
}

export function answererOf(run: Run, state: TableState, pending: Pending): Answerer {
  if (pending.kind === "dice") return state.dice === "referee" ? REFEREE : seatRolling(run, state, pending);
  const seat = seatAsked(run, state.seats, pending);
  return seat === undefined || isSkipped(pending, state.skips[seat]) ? undefined : seat;
}
