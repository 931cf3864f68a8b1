import type { JSX } from "preact";
import { rankOf, TableList, useTables } from "../lobby/table-list.js";
import { hostKey, seemsHosted } from "../lobby/this-host.js";
import { Icon } from "../ui/icon.js";
import { linkTo } from "../ui/route.js";

/** Tables that are done with fill the list only up to this many. */
const FEWEST_SHOWN = 2;

/** This device's tables. On a host, it also tells someone who has only its address what to do. */
export function Tables(): JSX.Element | null {
  const tables = useTables();
  if (!tables || (tables.length === 0 && !seemsHosted())) return null;
  const shown = tables.filter(
    (each, place) => rankOf(each) < 2 || (place < FEWEST_SHOWN && each.table.next === undefined),
  );
  const isNewcomer = tables.length === 0 && hostKey.value === undefined;
  return (
    <section class={`stack ${isNewcomer ? "card" : ""}`} aria-labelledby="tables">
      <h2 class="label" id="tables">
        Tables
      </h2>
      {isNewcomer && (
        <p>
          <strong>You have reached the host.</strong> To join a game, scan the code on the screen of whoever made the
          table, or open the link that they send you.
        </p>
      )}
      {shown.length > 0 && <TableList tables={shown} />}
      <div class="row">
        <a class={`button ${tables.length === 0 && !isNewcomer ? "primary" : ""}`} href={linkTo("tables/new")}>
          <Icon name="plus" /> Make a table
        </a>
        <a class="button quiet" href={linkTo("tables")}>
          {tables.length > 0 ? "All tables" : "Paste a link"}
        </a>
      </div>
    </section>
  );
}
