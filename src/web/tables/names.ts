/** The people at a table, in words. */
import { listed } from "../../engine/definition/wording.js";
import { sideName } from "../../formats/wording/labels.js";
import type { Seat, SharedView, Viewer } from "../../host/shared/protocol.js";
import type { PlayerOf } from "../boards/played-by.js";

/** Whoever has joined in a seat, or else the seat's own name. */
export const playerName = ({ player, name }: Seat): string => player ?? name;

export function nameOf({ table }: SharedView, viewer: Viewer): string {
  if (typeof viewer === "number") return playerName(table.seats[viewer]!);
  return viewer === "referee" ? "the referee" : "a watcher";
}

/** What a seat plays, in words other than its player's name: `Pip and Moss`, `Doom Master` or `Monsters`. */
export function partOf({ labels }: SharedView, seat: Seat): string {
  const part = seat.who?.length ? listed([...seat.who]) : seat.name;
  return seat.computer || part !== playerName(seat) ? part : sideName(seat.side, labels);
}

/** Whose phone this is. */
export function ownName({ table: { viewer, seats } }: SharedView): string {
  if (typeof viewer === "number") return playerName(seats[viewer]!);
  return viewer === "referee" ? "Referee" : "Watching";
}

/** `Ana · Pip`. */
export function ownTitle(view: SharedView): string {
  const { viewer, seats } = view.table;
  return [...new Set([ownName(view), ...(typeof viewer === "number" ? [partOf(view, seats[viewer]!)] : [])])].join(
    " · ",
  );
}

/** `Waiting for Ben and Cleo`. Where it is a secret who is asked, it names their side. */
export function waitInWords(view: SharedView): string {
  const { table, pending, labels } = view;
  const others = table.waitingFor.filter((each) => each !== table.viewer).map((each) => nameOf(view, each));
  if (others.length > 0) return `Waiting for ${listed(others)}`;
  if (view.isPlanning) return "The computer is choosing its plan…";
  if (view.thinking !== undefined) return "The computer is thinking…";
  return pending?.kind === "waiting" && view.sides.includes(pending.side)
    ? `Waiting for ${sideName(pending.side, labels)}`
    : "Waiting";
}

export function playersIn({ table: { seats, viewer } }: SharedView): PlayerOf {
  return (who, side) => {
    const place = seats.findIndex((seat) => seat.side === (side ?? seat.side) && seat.who?.includes(who));
    const seat = seats[place];
    const isYou = place === viewer;
    return seat && !seat.computer && (isYou || playerName(seat) !== who)
      ? { name: playerName(seat), isYou }
      : undefined;
  };
}
