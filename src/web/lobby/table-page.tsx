/** `table/ID`. It stores a link's token, and then opens what this device's tokens hold. */
import type { ComponentChildren, JSX } from "preact";
import type { StoredTable } from "../storage/database.js";
import { changeTable, findTable, isStored } from "../storage/tables.js";
import { WhenInTouch } from "../tables/when-in-touch.js";
import { showAddress, type PageProps, type Route } from "../ui/route.js";
import { AtTable } from "./at-table.js";
import { acceptToken, askAbout, followOn, holderOf, linkToSeats, linkToTable } from "./holding.js";
import { seatsHeld, takeEarlierSeats } from "./holding.js";
import { NoLink } from "./no-link.js";
import { SeatsPage } from "./seats-page.js";
import { canBeToken, isUnauthorized } from "./this-host.js";

/** A token leaves the address only once it is stored, so that a reload works where storage does not. */
function showPlace(id: string, link: string): void {
  if (isStored(id)) showAddress(link);
}

/** The address names the holder, so that each tab keeps its own seat. */
async function play(table: StoredTable, holder: string): Promise<ComponentChildren> {
  const { id } = table;
  // The referee's view is never where this device comes back to unasked.
  await changeTable(id, () => ({ updated: Date.now(), ...(holder !== "referee" && { lastHolder: holder }) }));
  showPlace(id, linkToTable(id, holder));
  return <AtTable table={table} holder={holder} />;
}

async function open({ parts: [id = "", part], query }: Route): Promise<ComponentChildren> {
  const token = query.get("token");
  let holder = query.get("as") ?? undefined;
  if (!/^[\w-]+$/.test(id) || (token !== null && !canBeToken(token))) return <NoLink id={id} isKnown />;
  if (token !== null) {
    const accepted = await acceptToken(id, token).catch((error: unknown) => {
      if (!isUnauthorized(error)) throw error;
    });
    // A replaced invitation is no news to someone who has their seat.
    const known = accepted ? undefined : await findTable(id);
    if (!accepted && known?.tokens.invitation !== token) return <NoLink id={id} isKnown />;
    holder = accepted === "invitation" || accepted === "referee" ? undefined : (accepted ?? undefined);
  }
  const stored = await findTable(id);
  if (!stored) return <NoLink id={id} isKnown={false} />;
  if (holder !== undefined && Object.hasOwn(stored.tokens, holder)) return play(stored, holder);

  let holding = await askAbout(stored);
  if (!holding) return <NoLink id={id} isKnown />;
  const next = part === "next" ? await followOn(holding) : undefined;
  if (next !== undefined) return void location.replace(linkToTable(next));
  if (stored.earlierParts && stored.lastHolder === undefined && part === undefined) {
    await takeEarlierSeats(holding);
    holding = (await askAbout((await findTable(id)) ?? stored)) ?? holding;
  }
  const { table, toMove } = holding;
  const seats = seatsHeld(table).map(holderOf);
  const last =
    token === null && table.lastHolder === "invitation" && table.tokens.invitation ? "invitation" : undefined;
  const usual = [...toMove, table.lastHolder, ...seats].find((each) => seats.includes(each!)) ?? last;
  if (part !== "seats" && usual !== undefined && table.tokens.referee !== token) return play(table, usual);
  showPlace(id, linkToSeats(id));
  return <SeatsPage first={holding} />;
}

export function TablePage({ route }: PageProps): JSX.Element {
  return <WhenInTouch id={route.parts[0] ?? ""} open={() => open(route)} />;
}
