/** A game that has been moved to a table is not played here too, unless its owner says so. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { PlayPage } from "../play/play-page.js";
import type { StoredTable } from "../storage/database.js";
import { releaseGame, tableOfGame } from "../storage/moved-games.js";
import { Heading } from "../ui/heading.js";
import { Loaded, useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import type { PageProps } from "../ui/route.js";
import { useAttempt } from "../ui/use-attempt.js";
import { askAbout, linkToTable } from "./holding.js";
import { takeHome } from "./stored-games.js";

const FORK = "Play on from where it was moved? It becomes a separate game, without whatever was played at the table.";

function Moved({ table, onHome }: { readonly table: StoredTable; onHome(): void }): JSX.Element {
  const found = useLoaded(() => askAbout(table));
  const [attempt, refusal] = useAttempt();
  const holding = found && "value" in found ? found.value : undefined;
  const isGone = found && "value" in found && !holding;
  const hasStopped = holding && holding.summary.status !== "playing";
  return (
    <div class="page narrow stack">
      <Heading title="This game is at a table">{table.title}</Heading>
      <p>
        {hasStopped
          ? "Play has stopped there. Take it home, and it takes the place of this browser's copy."
          : isGone
            ? "The table has been deleted, or this browser's links to it were replaced. The game is here as it was when it left."
            : "It is played there until it is over, or the referee ends the table. You can then take it home."}
      </p>
      <Problem error={refusal ?? (found && "error" in found ? found.error : undefined)} />
      <div class="row">
        {hasStopped && (
          <button class="button primary" onClick={() => attempt(() => takeHome(table.id, holding.token).then(onHome))}>
            Take it home
          </button>
        )}
        {!isGone && (
          <a class={`button ${hasStopped ? "" : "primary"}`} href={linkToTable(table.id)}>
            Go to the table
          </a>
        )}
        <button class="button" onClick={() => confirm(FORK) && releaseGame(table.movedFrom!).then(onHome)}>
          Play on from where it was moved
        </button>
      </div>
    </div>
  );
}

/** `game` gives the id of the stored game, if there is one. */
export function UnlessMoved(props: {
  game(): Promise<string | undefined>;
  readonly children: ComponentChildren;
}): JSX.Element {
  const [isHome, setHome] = useState(false);
  if (isHome) return <>{props.children}</>;
  return (
    <Loaded load={async () => tableOfGame((await props.game()) ?? "")}>
      {(table) => (table ? <Moved table={table} onHome={() => setHome(true)} /> : props.children)}
    </Loaded>
  );
}

export function PlayOrMovedPage({ route }: PageProps): JSX.Element {
  return (
    <UnlessMoved game={async () => route.parts[0]}>
      <PlayPage route={route} />
    </UnlessMoved>
  );
}
