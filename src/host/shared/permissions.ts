/** What each kind of viewer may do. */
import { SandtableError } from "../../engine/definition/errors.js";
import type { Play } from "./play.js";
import type { TableCommand, Viewer } from "./protocol.js";

type Kind = TableCommand["kind"];

interface Terms {
  /** `asked` is whoever must answer or roll now. Watchers may do nothing. */
  readonly by: readonly ("asked" | "seat" | "referee")[];
  /** Whether it must say which revision it was made at. */
  readonly needsRevision?: true;
  readonly isAllowedAfterPlay?: true;
  /** The referee is often a player too, so any other command of theirs is answered with a watcher's update. */
  readonly showsRefereeSecrets?: true;
}

const A_MOVE: Terms = { by: ["asked"], needsRevision: true, showsRefereeSecrets: true };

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
  correct: { by: ["referee"], needsRevision: true, showsRefereeSecrets: true },
  level: { by: ["referee"] },
  end: { by: ["referee"] },
  look: { by: ["referee"], isAllowedAfterPlay: true, showsRefereeSecrets: true },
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
