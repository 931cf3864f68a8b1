import type { JSX } from "preact";
import { findTable } from "../storage/tables.js";
import { Heading } from "../ui/heading.js";
import { useLoaded } from "../ui/loaded.js";
import { linkTo } from "../ui/route.js";
import { askAbout, linkToSeats } from "./holding.js";
import { askToForget } from "./managing.js";
import { linkToStored } from "./stored-games.js";

/** What this device can still do, once one of its links to a table has failed. */
export function WaysOn({ id }: { readonly id: string }): JSX.Element | null {
  const found = useLoaded(async () => {
    const stored = await findTable(id);
    const holding = stored && (await askAbout(stored));
    return { holding, table: await findTable(id) };
  });
  const { holding, table } = found && "value" in found ? found.value : {};
  if (!table) return null;
  return (
    <div class="row">
      {holding ? (
        <a class="button primary" href={linkToSeats(id)}>
          See the table's seats
        </a>
      ) : (
        <button class="button" onClick={async () => (await askToForget(table)) && location.replace(linkTo(""))}>
          Forget this table
        </button>
      )}
      {!holding && table.movedFrom !== undefined && (
        <a class="button" href={linkToStored(table.movedFrom)}>
          Open this browser's copy
        </a>
      )}
    </div>
  );
}

/** With `isKnown`, there was a token, and the host refused it. */
export function NoLink({ id, isKnown }: { readonly id: string; readonly isKnown: boolean }): JSX.Element {
  return (
    <div class="page narrow stack">
      <Heading title={isKnown ? "This link does not open the table" : "This address is not an invitation"} />
      <p class="problem" role="alert">
        {isKnown
          ? "It has been revoked, replaced or cut short, or the table has been deleted. If the game goes on, ask its referee for a new link."
          : "An address that is copied from the browser's bar opens a table only in that browser. Ask for the table's code, or for the link beside it."}
      </p>
      <WaysOn id={id} />
      <div class="row">
        <a class="button" href={linkTo("")}>
          Back to the games
        </a>
      </div>
    </div>
  );
}
