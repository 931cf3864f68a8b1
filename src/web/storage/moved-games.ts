/**
 * Which stored games are being played at a table. A game waits for one only while it is as it left: a backup or a
 * campaign's file can bring a table's record together with a game that has since been played on.
 */
import type { Save } from "../../session/save-format.js";
import { findCampaignGame } from "./campaigns.js";
import type { StoredGame, StoredTable } from "./database.js";
import { findGame } from "./games.js";
import { changeTable, listTables } from "./tables.js";

/** A campaign's game is stored as `CAMPAIGN/ENTRY`. */
export const campaignOf = (game: string): string | undefined => (game.includes("/") ? game.split("/")[0] : undefined);

export function findAnyGame(game: string): Promise<StoredGame | undefined> {
  const campaign = campaignOf(game);
  return campaign === undefined ? findGame(game) : findCampaignGame(campaign, Number(game.split("/")[1]));
}

export async function digestOf({ procedure, seed, events }: Save): Promise<string> {
  return (await import("../../formats/game-version.js")).versionOf(JSON.stringify([procedure, seed, events]));
}

export const isWaitingFor = async ({ movedAs }: StoredTable, game: StoredGame | undefined): Promise<boolean> =>
  game !== undefined && movedAs === (await digestOf(game.save));

/** The tables that a stored game waits for. */
export async function tablesWithGames(): Promise<StoredTable[]> {
  const tables = (await listTables()).filter(({ movedFrom }) => movedFrom !== undefined);
  const waits = await Promise.all(tables.map(async (each) => isWaitingFor(each, await findAnyGame(each.movedFrom!))));
  return tables.filter((_, place) => waits[place]);
}

/** The table at which a stored game is being played, if it has been moved to one. */
export const tableOfGame = async (game: string): Promise<StoredTable | undefined> =>
  (await tablesWithGames()).find(({ movedFrom }) => movedFrom === game);

/** From now on, a stored game has nothing to do with any table that it was moved to. */
export async function releaseGame(game: string): Promise<void> {
  for (const { id, movedFrom } of await listTables())
    if (movedFrom === game) await changeTable(id, () => ({ movedFrom: undefined, movedAs: undefined }));
}
