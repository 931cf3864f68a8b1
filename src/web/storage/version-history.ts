/** A game's versions as its author sees them. */
import { newestFirst, whenOf, writing, type GameVersion, type SourceDraft } from "./database.js";
import { listVersions, tellOfOwnGames } from "./own-games.js";

/** Those of a draft's game, under every id that it has had. The newest is first. */
export async function versionsOf({
  game,
  formerIds = [],
}: Pick<SourceDraft, "game" | "formerIds">): Promise<GameVersion[]> {
  const ids = game === undefined ? [] : [game, ...formerIds];
  return newestFirst((await Promise.all(ids.map((id) => listVersions(id)))).flat());
}

/** Its name, or else its number among them all. */
export const versionName = (version: GameVersion, all: readonly GameVersion[]): string =>
  version.name ?? `Version ${all.length - all.findIndex(({ id }) => id === version.id)}`;

export const versionInFull = (version: GameVersion, all: readonly GameVersion[]): string =>
  `${versionName(version, all)}, ${whenOf(version)}`;

export async function nameVersion(version: GameVersion, name: string): Promise<void> {
  await writing((database) => database.put("gameVersions", { ...version, name }));
  tellOfOwnGames();
}
