/** Under `serve --load`: follows the game's file. It is fetched only then. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { refreshSiteGames, siteList } from "../sandbox/site-games.js";
import { current } from "../ui/route.js";

const gamesNow = (): string => JSON.stringify(siteList.value.games);

function follow(): () => void {
  let shown = gamesNow();
  let changes: EventSource | undefined;
  async function catchUp(): Promise<void> {
    await refreshSiteGames();
    if (gamesNow() === shown) return;
    shown = gamesNow();
    // The Workshop shows what is typed there, and not the file.
    if (current.value.route.page !== "workshop") location.reload();
  }
  // A browser allows six connections to an address, so a hidden tab holds none.
  function listenIfSeen(): void {
    changes?.close();
    changes = document.hidden ? undefined : new EventSource("./changes");
    changes?.addEventListener("message", () => void catchUp());
  }
  listenIfSeen();
  document.addEventListener("visibilitychange", listenIfSeen);
  return () => {
    document.removeEventListener("visibilitychange", listenIfSeen);
    changes?.close();
  };
}

export function LiveGames(): JSX.Element | null {
  useEffect(follow, []);
  const { faults } = siteList.value;
  if (!Array.isArray(faults) || faults.length === 0) return null;
  return (
    <p class="problem banner lines" role="alert">
      {faults.join("\n")}
      {"\n"}
      <b>This is the last version that worked.</b>
    </p>
  );
}
