/** How a game's sides are shared out into seats, before there is a table. */
import { listed } from "../../engine/definition/wording.js";
import type { OfferedSide } from "../../host/jobs/seating.js";
import type { Seat } from "../../host/shared/protocol.js";

export interface PlannedSeat {
  /** Empty where it has the whole side. */
  readonly who: readonly string[];
  readonly computer: boolean;
}

/** By side. Every person of a side is in one of its seats. */
export type SeatPlan = Readonly<Record<string, readonly PlannedSeat[]>>;

/** The host's limits. */
const [NAME_LENGTH, MOST_SEATS_OF_A_SIDE] = [40, 12];

/** How many of a side's people one player usually takes, by `game` or `game/side`. Any other side is one seat. */
const PEOPLE_PER_SEAT: Readonly<Record<string, number>> = {
  "claustrophobia/gnomes": 1,
  "danger-close": 3,
  "top-secret": 1,
};

export const mostSeats = ({ people }: OfferedSide): number =>
  Math.max(1, Math.min(people.length, MOST_SEATS_OF_A_SIDE));

/** Shares a side's people out evenly, in their order. */
export function sharedOut({ people }: OfferedSide, count: number): PlannedSeat[] {
  if (count <= 1) return [{ who: [], computer: false }];
  const start = (seat: number): number => Math.ceil((seat * people.length) / count);
  return Array.from({ length: count }, (_, seat) => ({
    who: people.slice(start(seat), start(seat + 1)),
    computer: false,
  }));
}

function usualSeats(game: string, offered: OfferedSide): PlannedSeat[] {
  const each = PEOPLE_PER_SEAT[`${game}/${offered.side}`] ?? PEOPLE_PER_SEAT[game];
  const count = typeof each === "number" ? Math.ceil(offered.people.length / each) : 1;
  return sharedOut(offered, Math.min(count, mostSeats(offered)));
}

/** Last time's seats, less whoever has gone. A newcomer takes a seat that has emptied, or else joins the smallest. */
function seatsAgain({ people }: OfferedSide, last: readonly PlannedSeat[]): PlannedSeat[] | undefined {
  if (last[0]?.who.length === 0) return [...last];
  const seats = last.map((seat) => ({ ...seat, who: seat.who.filter((person) => people.includes(person)) }));
  if (seats.every(({ who }) => who.length === 0)) return undefined;
  for (const person of people.filter((each) => seats.every(({ who }) => !who.includes(each))))
    seats.reduce((least, seat) => (seat.who.length < least.who.length ? seat : least)).who.push(person);
  return seats.filter(({ who }) => who.length > 0);
}

export function firstPlan(game: string, sides: readonly OfferedSide[], last: SeatPlan = {}): SeatPlan {
  const seatsOf = (offered: OfferedSide): readonly PlannedSeat[] =>
    (Object.hasOwn(last, offered.side) ? seatsAgain(offered, last[offered.side]!) : undefined) ??
    usualSeats(game, offered);
  return Object.fromEntries(sides.map((offered) => [offered.side, seatsOf(offered)]));
}

/** What is worth offering again. That one person had one seat says nothing of how three would sit. */
export const choicesIn = (sides: readonly OfferedSide[], plan: SeatPlan): SeatPlan =>
  Object.fromEntries(
    sides.map((offered) => {
      const seats = plan[offered.side]!;
      return [offered.side, mostSeats(offered) > 1 || seats[0]!.computer ? seats : []];
    }),
  );

/** Moves one person to the seat at `place`. A seat that this empties gets one of that seat's people in exchange. */
export function withPersonIn(seats: readonly PlannedSeat[], person: string, place: number): PlannedSeat[] {
  const from = seats.findIndex(({ who }) => who.includes(person));
  if (from === place) return [...seats];
  const left = seats[from]!.who.filter((each) => each !== person);
  const back = left.length === 0 ? seats[place]!.who.slice(0, 1) : [];
  return seats.map((seat, each) => {
    if (each === from) return { ...seat, who: [...left, ...back] };
    return each === place ? { ...seat, who: [...seat.who.slice(back.length), person] } : seat;
  });
}

function cutTo(text: string, most: number): string {
  const plain = text.replace(/[\p{C}\s]+/gu, " ").trim();
  // Half of a surrogate pair is no text.
  return plain.length <= most ? plain : `${plain.slice(0, most - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** Its people, where their names fit. */
function seatName(offered: OfferedSide, { who }: PlannedSeat, place: number): string {
  const numbered = `${cutTo(offered.name, NAME_LENGTH - 3)} ${place + 1}`;
  if (who.length === 0) return cutTo(offered.name, NAME_LENGTH);
  const names = listed([...who]);
  return names.length > NAME_LENGTH ? numbered : cutTo(names, NAME_LENGTH) || numbered;
}

export const seatsOfPlan = (sides: readonly OfferedSide[], plan: SeatPlan): Seat[] =>
  sides.flatMap((offered) =>
    plan[offered.side]!.map((seat, place) => ({
      name: seatName(offered, seat, place),
      side: offered.side,
      ...(seat.who.length > 0 && { who: seat.who }),
      ...(seat.computer && { computer: true }),
    })),
  );
