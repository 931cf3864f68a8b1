/** The play screen, with the ways to the seats, to another of this device's seats, and home. */
import type { ComponentChildren, JSX } from "preact";
import { counted } from "../../engine/definition/wording.js";
import type { StoredTable } from "../storage/database.js";
import { findTable, tableChanges } from "../storage/tables.js";
import { TableScreen, type ExtraProps, type TableExtras } from "../tables/table-screen.js";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/loaded.js";
import { linkTo } from "../ui/route.js";
import { linkToNext, TableEnding } from "./ending.js";
import { holderOf, isFree, linkToSeats, linkToTable, seatsHeld } from "./holding.js";
import { WaysOn } from "./no-link.js";

function useStored(id: string): StoredTable | undefined {
  const found = useLoaded(() => findTable(id), [tableChanges.value]);
  return found && "value" in found ? found.value : undefined;
}

function Strip(props: {
  readonly link: string;
  readonly action: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="notice table-notice small">
      <p>{props.children}</p>
      <a class="button" href={props.link}>
        {props.action}
      </a>
    </div>
  );
}

/** A phone has room for one, and only while it is not this seat's move. */
function Banner({ id, update }: ExtraProps): JSX.Element | null {
  const stored = useStored(id);
  const { viewer, seats, waitingFor, status, next } = update.view.table;
  if (next !== undefined)
    return (
      <Strip link={linkToNext(id)} action="Go on">
        The next game is ready.
      </Strip>
    );
  if (!stored || status !== "playing" || waitingFor.includes(viewer)) return null;
  const own = seatsHeld(stored).find((seat) => waitingFor.includes(seat));
  if (own !== undefined)
    return (
      <Strip link={linkToTable(id, holderOf(own))} action="Switch">
        It is your move as {seats[own]!.name}.
      </Strip>
    );
  if (waitingFor.includes("referee") && stored.tokens.referee !== undefined)
    return (
      <Strip link={linkToSeats(id)} action="Referee">
        The table is waiting for the referee.
      </Strip>
    );
  const free = seats.filter((seat, place) => place !== viewer && isFree(seat)).length;
  if (free === 0) return null;
  return (
    <Strip link={linkToSeats(id)} action={viewer === "watcher" ? "Take one" : "Seats"}>
      {counted(free, "seat")} {free === 1 ? "is" : "are"} still free.
    </Strip>
  );
}

function Menu({ id, update }: ExtraProps): JSX.Element {
  const stored = useStored(id);
  const { viewer, seats } = update.view.table;
  const others = (stored ? seatsHeld(stored) : []).filter((seat) => seat !== viewer);
  return (
    <div class="row">
      <a class="button" href={linkToSeats(id)}>
        <Icon name="link" /> Seats and links
      </a>
      {others.map((seat) => (
        <a class="button" href={linkToTable(id, holderOf(seat))}>
          Switch to {seats[seat]!.name}
        </a>
      ))}
    </div>
  );
}

function Ending({ id, token, update }: ExtraProps): JSX.Element | null {
  const table = useStored(id);
  return table ? <TableEnding {...{ table, token }} status={update.view.table.status} /> : null;
}

const EXTRAS: TableExtras = { Banner, Menu, Ending, Gone: ({ id }) => <WaysOn id={id} /> };

export function AtTable({ table, holder }: { readonly table: StoredTable; readonly holder: string }): JSX.Element {
  const { id, title, tokens } = table;
  return <TableScreen {...{ id, title }} token={tokens[holder]!} back={{ link: linkTo(""), title }} extras={EXTRAS} />;
}
