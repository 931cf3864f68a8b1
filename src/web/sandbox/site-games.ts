/** The games that `site`, `serve --load` or `host --load` gave the app. They are the site's own, so nobody is asked. */
import { signal } from "@preact/signals";
import { isRecord } from "../../engine/definition/json.js";
import { findOwnGame, keepVersion } from "../storage/own-games.js";
import { isOwnName } from "./names.js";

/** A weak signal must not keep a game that is here already from opening. */
const PATIENCE_MILLISECONDS = 3_000;

/** `games.json`, as it was last fetched. */
export const siteList = signal<Readonly<Record<string, unknown>>>({});

async function keep({ id, title, summary, source }: Record<string, unknown>): Promise<void> {
  if (typeof id !== "string" || !isOwnName(id) || typeof source !== "string") return;
  const version = (await import("../../formats/game-version.js")).versionOf(source);
  // Whoever has since changed it here stays on their own version, until the site's changes.
  if ((await findOwnGame(id))?.siteVersion === version) return;
  const words = { title: typeof title === "string" ? title : id, ...(typeof summary === "string" && { summary }) };
  await keepVersion({ game: id, version, source, from: "site", ...words });
}

async function fetchGames(): Promise<void> {
  // Those that came before are kept, so they serve when the list cannot be had.
  const list: unknown = await fetch("./games.json", { cache: "no-cache" })
    .then((response) => response.json())
    .catch(() => undefined);
  const games: unknown[] = isRecord(list) && Array.isArray(list.games) ? list.games : [];
  for (const game of games.filter(isRecord)) await keep(game);
  if (isRecord(list)) siteList.value = list;
}

let fetched: Promise<void> | undefined;

/** Resolves once they are among this browser's games. */
export const siteGames = (): Promise<void> => (fetched ??= fetchGames());

let patience: Promise<void> | undefined;

/** The same, but it gives up waiting after a while. */
export const siteGamesIfQuick = (): Promise<void> =>
  (patience ??= Promise.race([
    siteGames(),
    new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
  ]));

/** Asks the site again. A game whose source has changed moves on to that version. */
export const refreshSiteGames = (): Promise<void> => (fetched = siteGames().then(fetchGames));
