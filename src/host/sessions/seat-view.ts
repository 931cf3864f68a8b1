import { labelsOfSession, type Labels } from "../../formats/wording/labels.js";
import type { Session } from "../../session/session.js";
import { sidesToSeat } from "../sides.js";
import type { SeatView } from "./messages.js";
import { pictureOf } from "./picture.js";

type SharedParts = Pick<SeatView, "isPlanning" | "levels" | "sides" | "labels" | "players" | "ownDice" | "picture">;

/** They rest on the set-up alone. */
const knownLabels = new WeakMap<Session, Labels>();

/** What a seat's view holds on one device and at a shared table alike. */
export function sharedPartsOf(session: Session, position: unknown, withPicture: boolean): SharedParts {
  const sides = sidesToSeat(session.timeline.run);
  if (!knownLabels.has(session)) knownLabels.set(session, labelsOfSession(session));
  return {
    levels: Object.fromEntries(sides.map((side) => [side, session.levelOf(side)])),
    sides,
    labels: knownLabels.get(session)!,
    players: session.people,
    ownDice: session.seats.ownDice,
    picture: withPicture ? pictureOf(session, position) : undefined,
    ...(session.planning !== undefined && { isPlanning: true }),
  };
}
