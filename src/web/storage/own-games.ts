/** Users' games. A version is never changed, so keeping a new one loses nothing. */
import { signal } from "@preact/signals";
import { allOrNothing, newestFirst, reading, writing, type GameVersion, type OwnGame } from "./database.js";
import { tellOtherTabs, watchKey } from "./drafts.js";
import { askToPersist } from "./persistence.js";

const CHANGED = "own-games";

/** Goes up whenever any tab keeps or deletes a game or a version. */
export const ownGameChanges = signal(0);
watchKey(CHANGED, () => ownGameChanges.value++);

export function tellOfOwnGames(): void {
  ownGameChanges.value++;
  tellOtherTabs(CHANGED);
}

/** What storage would not take, which lasts as long as the page. */
const unstored = { games: new Map<string, OwnGame>(), versions: new Map<string, GameVersion>() };

/** `pig@0123456789abcdef`. It stands for that very version wherever a game's id can. */
export const pinned = (game: string, version: string): string => `${game}@${version}`;

/** A version as people see it. */
export const shortVersion = (version: string): string => version.slice(0, 7);

const versionKeys = (game: string): IDBKeyRange => IDBKeyRange.bound(`${game}@`, `${game}@\uffff`);

function withUnstored<Kept extends OwnGame | GameVersion>(held: Kept[], stored: Kept[] = []): Kept[] {
  return newestFirst([...held, ...stored.filter(({ id }) => !held.some((each) => each.id === id))]);
}

export async function listOwnGames(): Promise<OwnGame[]> {
  return withUnstored([...unstored.games.values()], await reading((database) => database.getAll("ownGames")));
}

export async function findOwnGame(id: string): Promise<OwnGame | undefined> {
  return unstored.games.get(id) ?? reading((database) => database.get("ownGames", id));
}

/** Those of one game or of all, the newest first. */
export async function listVersions(game?: string): Promise<GameVersion[]> {
  const held = [...unstored.versions.values()].filter((each) => game === undefined || each.game === game);
  const keys = game === undefined ? undefined : versionKeys(game);
  return withUnstored(held, await reading((database) => database.getAll("gameVersions", keys)));
}

export async function findVersion(game: string, version: string): Promise<GameVersion | undefined> {
  const id = pinned(game, version);
  return unstored.versions.get(id) ?? reading((database) => database.get("gameVersions", id));
}

export type NewVersion = Omit<GameVersion, "id" | "updated">;

/** Keeps a version, unless it is kept already, and makes it the one in use. It is false if storage refuses. */
export async function keepVersion({ game, version, title, summary, source, from }: NewVersion): Promise<boolean> {
  const words = { title, ...(summary !== undefined && { summary }), version, updated: Date.now() };
  const kept: GameVersion = { id: pinned(game, version), game, source, from, ...words };
  const inUse: OwnGame = { id: game, ...words, ...(from === "site" && { siteVersion: version }) };
  const isStored = await writing((database) => {
    const transaction = database.transaction(["ownGames", "gameVersions"], "readwrite");
    const [games, versions] = [transaction.objectStore("ownGames"), transaction.objectStore("gameVersions")];
    return allOrNothing(transaction, async () => {
      if (!(await versions.getKey(kept.id))) await versions.add(kept);
      const { siteVersion } = (await games.get(game)) ?? {};
      await games.put({ ...(siteVersion && { siteVersion }), ...inUse });
      return true;
    });
  });
  if (isStored) {
    unstored.games.delete(game);
    unstored.versions.delete(kept.id);
  } else {
    unstored.games.set(game, inUse);
    unstored.versions.set(kept.id, kept);
  }
  tellOfOwnGames();
  if (from !== "site") void askToPersist();
  return isStored ?? false;
}

/** Deletes a game's code. Its saves and presets are the caller's to delete. */
export async function removeVersions(game: string): Promise<void> {
  unstored.games.delete(game);
  for (const [id, version] of unstored.versions) if (version.game === game) unstored.versions.delete(id);
  await reading((database) => {
    const transaction = database.transaction(["ownGames", "gameVersions"], "readwrite");
    const versions = transaction.objectStore("gameVersions").delete(versionKeys(game));
    return Promise.all([transaction.objectStore("ownGames").delete(game), versions, transaction.done]);
  });
  tellOfOwnGames();
}
