/** The people at a table, in words. */
import { listed } from "../../engine/definition/wording.js";
import { sideName } from "../../formats/wording/labels.js";
import type { Seat, SharedView, Viewer } from "../../host/shared/protocol.js";
import type { PlayerOf } from "../boards/played-by.js";

export function nameOf({ table }: SharedView, viewer: Viewer): string {
  if (typeof viewer === "number") return table.seats[viewer]?.name ?? "someone";
  return viewer === "referee" ? "the referee" : "a watcher";
}

/** `Pip and Moss`, or `Monsters`. */
export const partOf = ({ labels }: SharedView, { side, who }: Seat): string =>
  who?.length ? listed([...who]) : sideName(side, labels);

/** `Ana · Pip`: whose phone this is. */
export function ownTitle(view: SharedView): string {
  const { viewer, seats } = view.table;
  if (typeof viewer !== "number") return viewer === "referee" ? "Referee" : "Watching";
  const [name, part] = [seats[viewer]!.name, partOf(view, seats[viewer]!)];
  return name === part ? name : `${name} · ${part}`;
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
    return seat && !seat.computer ? { name: seat.name, isYou: place === viewer } : undefined;
  };
}
