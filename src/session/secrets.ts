import { isRecord, sameJson } from "../engine/json.js";
import { REFEREE } from "../engine/procedure.js";
import type { Session } from "./session.js";

/** A view may say whose it is, which is no secret. */
function positionSeen(session: Session, side: string): unknown {
  const { position } = session.view(side);
  return isRecord(position) && position.side === side ? { ...position, side: undefined } : position;
}

/** Whether what one person's side now sees, in its position, log or prompt, holds something that another may not. */
export function seesSecrets(session: Session, side: string): boolean {
  const { pending, seats, sides } = session;
  const others = (seats.players ?? sides).filter((other) => other !== side);
  const isAlone = others.length === 0 && (seats.players !== null || sides.length > 0);
  if (pending === null || isAlone) return false;
  if (pending.kind === "dice" && pending.secret === side) return true;
  if (pending.kind === "question" && pending.picksBefore !== undefined) {
    if (pending.side === side || pending.picksBefore > 0) return true;
  }
  if (session.log(side).some(({ secret }) => secret !== undefined)) return true;
  const own = positionSeen(session, side);
  return others.some((other) => {
    const theirs = positionSeen(session, other);
    // Nothing is kept from a side that sees all that the referee does.
    return !sameJson(own, theirs) && !sameJson(theirs, positionSeen(session, REFEREE));
  });
}
