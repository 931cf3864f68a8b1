/** The parts of a backup that hold users' games, what is typed in the Workshop, and links to shared tables. */
import { freshId, reading, type Database } from "../storage/database.js";
import { listOwnGames, listVersions } from "../storage/own-games.js";
import type { WholeRecords } from "./backup-format.js";

export async function listWholeRecords(): Promise<WholeRecords> {
  const [ownGames, gameVersions, sourceDrafts = [], tables = []] = await Promise.all([
    listOwnGames(),
    listVersions(),
    reading((database) => database.getAll("sourceDrafts")),
    reading((database) => database.getAll("tables")),
  ]);
  return { ownGames, gameVersions, sourceDrafts, tables };
}

/** Those that are not here. A game that is here stays on its version, and a draft that differs comes as another. */
export async function newWholeRecords(database: Database, backup: WholeRecords): Promise<WholeRecords> {
  async function missing<Kept extends { id: string }>(
    store: keyof WholeRecords,
    all: readonly Kept[],
  ): Promise<Kept[]> {
    const ids = new Set(await database.getAllKeys(store));
    return all.filter(({ id }) => !ids.has(id) && ids.add(id));
  }
  const drafts = await database.getAll("sourceDrafts");
  return {
    ownGames: await missing("ownGames", backup.ownGames),
    gameVersions: await missing("gameVersions", backup.gameVersions),
    sourceDrafts: backup.sourceDrafts
      .filter(({ source }) => !drafts.some((here) => here.source === source))
      .map((draft) => (drafts.some(({ id }) => id === draft.id) ? { ...draft, id: freshId() } : draft)),
    tables: await missing("tables", backup.tables),
  };
}
