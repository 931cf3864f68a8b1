/** A game's way from this browser to a table, and home again. It is in one place at a time. */
import type { Save } from "../../session/save-format.js";
import { findCampaign, gameWriter } from "../storage/campaigns.js";
import type { StoredGame, StoredTable } from "../storage/database.js";
import { removeDraft } from "../storage/drafts.js";
import { addGame, findGame, picksKey, saveGame } from "../storage/games.js";
import { campaignOf, findAnyGame, isWaitingFor } from "../storage/moved-games.js";
import { changeTable, findTable } from "../storage/tables.js";
import { request } from "../tables/client.js";
import { linkTo } from "../ui/route.js";
import { saveOf } from "../worker/host.js";

export function linkToStored(game: string): string {
  const campaign = campaignOf(game);
  return linkTo(campaign === undefined ? `play/${game}` : `campaign/${campaign}/play`);
}

/** A campaign's game counts only while it is in progress: once it is recorded, nothing may change it. */
export async function findStored(game: string): Promise<StoredGame | undefined> {
  const campaign = campaignOf(game);
  const stored = await findAnyGame(game);
  if (campaign === undefined) return stored;
  return (await findCampaign(campaign))?.campaign.playing?.id === Number(game.split("/")[1]) ? stored : undefined;
}

/** Gives whether the game was still as it had been read. Any tab that has it open can then no longer write over it. */
export async function rewrite(game: StoredGame): Promise<boolean> {
  const campaign = campaignOf(game.id);
  return (await (campaign === undefined ? saveGame : gameWriter(campaign))(game)) !== "conflict";
}

/** The host gives it only once the game is over, or the table is ended. */
export const saveAt = (id: string, token: string): Promise<Save> =>
  request(`tables/${id}/save`, { token, patience: 60_000 });

async function putInPlace(table: StoredTable, save: Save): Promise<string> {
  const { movedFrom, title } = table;
  const waiting = movedFrom === undefined ? undefined : await findStored(movedFrom);
  if (!waiting || !(await isWaitingFor(table, waiting))) return addGame({ title, curtain: true, save });
  if (!(await rewrite({ ...waiting, save }))) throw new Error("Another tab has just changed this game. Try again.");
  await removeDraft(picksKey(waiting.id));
  return waiting.id;
}

/**
 * Gives the id of the stored game that the table's save has become: the one that was moved there, if it is as it
 * left, or else a new one. It is done once, so that whatever has been played at home since is never written over.
 */
export async function takeHome(id: string, token: string): Promise<string> {
  const save = await saveOf({ save: await saveAt(id, token) });
  const table = await findTable(id);
  if (!table) throw new Error("This browser has forgotten the table. Open its link again.");
  const { takenHome } = table;
  if (takenHome !== undefined && (campaignOf(takenHome) !== undefined || (await findGame(takenHome)))) return takenHome;
  const game = await putInPlace(table, save);
  await changeTable(id, () => ({ movedFrom: undefined, movedAs: undefined, takenHome: game }));
  return game;
}
