/** The users' games, as each thread loads them. All threads must play by the same rules. */
import { basename } from "node:path";
import { SandtableError } from "../../engine/definition/errors.js";
import { makeCatalog, type Catalog } from "../../games/catalog.js";
import type { OwnGame } from "./messages.js";

export interface ThreadGames {
  readonly catalog: Catalog;
  readonly own: readonly OwnGame[];
  /** Where in a user's game an error was thrown, without the host's folders. */
  placeOf(error: unknown): string | undefined;
}

/**
 * A game whose file has changed since the first thread loaded it is run from the source that was kept then. One that
 * cannot be kept as one module is refused, and the others play on.
 */
export async function loadOwnGames(wanted: readonly OwnGame[]): Promise<ThreadGames> {
  if (wanted.length === 0) return { catalog: makeCatalog(), own: [], placeOf: () => undefined };
  const { loadGame, loadKeptGame, sourceOfGame } = await import("../../node/load-game.js");
  const { placeInUsersCode } = await import("../../node/users-code.js");
  const games = await Promise.all(
    wanted.map(async ({ file, id, version, source }) => {
      if (id === undefined) return loadGame(file);
      const game = await loadGame(file).catch(() => undefined);
      if (game?.sourceVersion === version) return game;
      return source === undefined ? undefined : loadKeptGame(file, source).catch(() => undefined);
    }),
  );
  const own = await Promise.all(
    wanted.map(async (each, place) => {
      if (each.id !== undefined) return each;
      const { id, sourceVersion: version } = games[place]!;
      return { file: each.file, id, version, source: await sourceOfGame(each.file) };
    }),
  );
  const catalog = makeCatalog(games.filter((game) => game !== undefined));

  function checkUnchanged(name: string): void {
    const changed = wanted.find(({ id }, place) => !games[place] && id === name.split("/")[0]);
    if (!changed) return;
    const message = `${basename(changed.file)} has changed since the host started. Start the host again to go on.`;
    throw new SandtableError("unavailable", message, { path: "load" });
  }

  return {
    catalog: {
      ...catalog,
      game: async (id) => (checkUnchanged(id), catalog.game(id)),
      procedure: async (name) => (checkUnchanged(name), catalog.procedure(name)),
    },
    own,
    placeOf(error) {
      try {
        return (
          basename(
            placeInUsersCode(
              error,
              wanted.map(({ file }) => file),
            ) ?? "",
          ) || undefined
        );
      } catch {
        // The file is gone.
        return undefined;
      }
    },
  };
}
