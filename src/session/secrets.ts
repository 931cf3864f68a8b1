/** What the people at one screen must keep from each other, as a game stands. A finished game keeps nothing. */
import { leaves, sameJson } from "../engine/definition/json.js";
import { hidesState, plansOnce, REFEREE } from "../engine/definition/procedure.js";
import { withoutViewer } from "./hidden-state.js";
import type { Seats } from "./seats.js";
import type { Session } from "./session.js";

const positionSeen = (session: Session, side: string): unknown => withoutViewer(session.sightOf(side).position, side);

/** Whether one side's log or position holds something that another's does not. */
function knowsMore(session: Session, side: string, other: string): boolean {
  if (session.sightOf(side).readsMoreThan(other)) return true;
  const theirs = positionSeen(session, other);
  // Nothing is kept from a side that sees all that the referee does.
  return !sameJson(positionSeen(session, side), theirs) && !sameJson(theirs, positionSeen(session, REFEREE));
}

/** Whether what one person's side now sees, in its position, log or prompt, holds something that another may not. */
export function seesSecrets(session: Session, side: string): boolean {
  const { pending, seats, sides } = session;
  if (pending === null) return false;
  const picksBefore = pending.kind === "question" ? pending.picksBefore : undefined;
  const asked = pending.kind === "question" ? pending.side : side;
  const isSecretPrompt = pending.secret === side || (picksBefore !== undefined && (asked === side || picksBefore > 0));
  // A game that lists no sides may have any number of people.
  if (seats.players === null && sides.length === 0) {
    return isSecretPrompt || session.sightOf(side).readsMoreThan() || knowsMore(session, side, asked);
  }
  const others = session.people.filter((other) => other !== side);
  return others.some((other) => isSecretPrompt || knowsMore(session, side, other));
}

/** Whether the referee sees anything that a side does not. */
export function hidesFrom(session: Session, side: string): boolean {
  return session.pending !== null && side !== REFEREE && knowsMore(session, REFEREE, side);
}

/**
 * Whether the computer is asked in secret about a hidden unit. To pause for thought would tell people that it is
 * there, so a front end gives the usual answer at once. A search that plans once is waited for: it does so whoever
 * is asked, and then never pauses.
 */
export function pauseWouldTell(session: Session): boolean {
  const { pending, thinking, people, procedure } = session;
  if (thinking === undefined || !procedure.secrets || pending?.secret === undefined) return false;
  if (plansOnce(procedure)) return false;
  return people.some((side) => !leaves(session.view(side).position).some(([, value]) => value === pending.who));
}

/** Whether a hint must guess at part of the position. */
export function guessesSecrets(session: Session): boolean {
  const { pending, procedure } = session;
  if (pending?.kind !== "question" || !hidesState(procedure)) return false;
  return !sameJson(positionSeen(session, pending.side), positionSeen(session, REFEREE));
}

/** The sides whose secrets people would see for the first time in these seats. Those who play no side see the referee's. */
export function secretsOpenedBy(session: Session, changes: Partial<Seats>): string[] {
  const { pending, people, seats, sides } = session;
  const { players = seats.players, ownDice = seats.ownDice } = changes;
  if (pending === null || people.length === 0) return [];
  const viewers = players?.length === 0 && ownDice ? [REFEREE] : (players ?? sides);
  return viewers.filter((viewer) => people.every((person) => person !== viewer && knowsMore(session, viewer, person)));
}
