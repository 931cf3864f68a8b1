/** This device's tables, with those where it is your move first. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, listed } from "../../engine/definition/wording.js";
import { whenOf, type StoredTable } from "../storage/database.js";
import { listTables, tableChanges } from "../storage/tables.js";
import { OutOfTouch } from "../tables/client.js";
import { Emblem } from "../ui/emblem.js";
import { useLoaded } from "../ui/loaded.js";
import { messageOf } from "../ui/problem.js";
import { linkTo } from "../ui/route.js";
import { askAbout, followOn, isFree, linkToSeats, linkToTable, seatsHeld, type Holding } from "./holding.js";
import { thisSite } from "./this-host.js";
import { useRepeated } from "./use-repeated.js";
import "./table-list.css";

const MILLISECONDS_BETWEEN_ASKS = 20_000;
/** A table where play has stopped is asked only whether another follows it. */
const MOST_STOPPED_ASKED = 3;

export interface ListedTable {
  readonly table: StoredTable;
  readonly holding?: Holding;
  readonly error?: unknown;
}

const isElsewhere = ({ site }: StoredTable): boolean => site !== thisSite();
const isAsked = (table: StoredTable): boolean => !isElsewhere(table) && !table.isGone && table.next === undefined;

/** Whether the table has a seat waiting for someone who was at the one before. */
const isInvited = ({ table, summary }: Holding): boolean =>
  table.earlierParts !== undefined && table.lastHolder === undefined && summary.seats.some(isFree);

/** Your move, then games in play, then the rest. */
export function rankOf({ table, holding }: ListedTable): number {
  if (table.stopped) return table.movedFrom === undefined ? 2 : 1;
  if (!holding) return isAsked(table) ? 1 : 2;
  return holding.toMove.length > 0 || isInvited(holding) ? 0 : 1;
}

/** It is `undefined` until the records have loaded. With none, the host is asked nothing. */
export function useTables(): ListedTable[] | undefined {
  const loaded = useLoaded(listTables, [tableChanges.value]);
  const tables = loaded && "value" in loaded ? loaded.value : undefined;
  const [known, setKnown] = useState<Readonly<Record<string, Omit<ListedTable, "table">>>>({});
  const askable = tables?.filter(isAsked) ?? [];
  const asked = [
    ...askable.filter(({ stopped }) => !stopped),
    ...askable.filter(({ stopped }) => stopped).slice(0, MOST_STOPPED_ASKED),
  ];
  async function askAll(isWanted: () => boolean): Promise<void> {
    for (const [place, table] of asked.entries()) {
      const news = await askAbout(table).then(
        (holding) => ({ holding, error: undefined }),
        (error: unknown) => ({ holding: undefined, error }),
      );
      if (!isWanted()) return;
      // One wait for a host that does not answer is enough.
      const told = news.error instanceof OutOfTouch ? asked.slice(place) : [table];
      setKnown((before) => ({ ...before, ...Object.fromEntries(told.map(({ id }) => [id, news])) }));
      if (news.error instanceof OutOfTouch) return;
      if (news.holding) await followOn(news.holding).catch(() => undefined);
    }
  }
  useRepeated(askAll, MILLISECONDS_BETWEEN_ASKS, [JSON.stringify(asked)]);
  return tables
    ?.map((table) => ({ table, ...(asked.includes(table) && known[table.id]) }))
    .sort((one, other) => rankOf(one) - rankOf(other));
}

function standingOf({ table, holding, error }: ListedTable): string {
  if (isElsewhere(table)) return `At ${new URL(table.site).host}`;
  if (table.isGone) return "Its link no longer works";
  if (table.next !== undefined) return "Its people have gone on to another";
  if (table.stopped) {
    const end = table.stopped === "over" ? "Finished" : "Ended";
    return table.movedFrom === undefined ? end : `${end}, and not yet taken home`;
  }
  if (!holding) return error instanceof OutOfTouch ? "Out of reach" : error ? messageOf(error) : "Asking the host…";
  const { seats, waitingFor } = holding.summary;
  const others = waitingFor.flatMap((each) => (typeof each === "number" ? (seats[each]?.player ?? []) : "the referee"));
  const free = seats.filter(isFree).length;
  if (holding.toMove.length > 0) {
    const people = seats.flatMap(({ player }, seat) => (seatsHeld(table).includes(seat) ? [] : (player ?? [])));
    return people.length > 0 ? `With ${listed([...new Set(people)])}` : "In play";
  }
  if (others.length > 0) return `Waiting for ${listed([...new Set(others)])}`;
  return free > 0 ? `${counted(free, "seat")} free` : "In play";
}

function linkOf({ table, holding }: ListedTable): string {
  const { id, site, tokens, lastHolder = "" } = table;
  if (isElsewhere(table)) {
    // Only a web address, since a backup is anybody's file.
    const token = tokens.referee ?? tokens[lastHolder] ?? Object.values(tokens)[0];
    return /^https?:/.test(site) ? site + linkTo(`table/${id}`, { token }) : linkToTable(id);
  }
  const [first] = holding?.toMove ?? [];
  return first === "referee" ? linkToSeats(id) : linkToTable(id, first);
}

interface TableListProps {
  readonly tables: readonly ListedTable[];
  actions?(table: StoredTable): ComponentChildren;
}

export function TableList({ tables, actions }: TableListProps): JSX.Element {
  return (
    <>
      {tables.some(({ table, error }) => !table.stopped && error instanceof OutOfTouch) && (
        <p class="notice small" role="status">
          The host is out of reach, so this device cannot tell whose move it is. It will keep trying.
        </p>
      )}
      <ul class="cards plain-list">
        {tables.map((each) => (
          <li class={`card kept ${rankOf(each) === 0 ? "is-your-move" : ""}`} key={each.table.id}>
            <a class="tile" href={linkOf(each)}>
              <Emblem of={each.table.procedure.split("/")[0]!} />
              <span>
                <strong>{each.table.title}</strong>
                <span class="small soft">
                  {rankOf(each) === 0 && (
                    <b class="tag">{each.holding!.toMove.length > 0 ? "Your move" : "Take your seat"}</b>
                  )}{" "}
                  {standingOf(each)} · {whenOf(each.table)}
                </span>
              </span>
            </a>
            {actions?.(each.table)}
          </li>
        ))}
      </ul>
    </>
  );
}
