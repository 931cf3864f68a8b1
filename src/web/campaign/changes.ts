/** The host works out each change to a campaign. This stores it, unless another tab has made one first. */
import type { Change } from "../../campaign/types.js";
import { SandtableError } from "../../engine/definition/errors.js";
import { findCampaign, findCampaignGame, gameKey, writeCampaign } from "../storage/campaigns.js";
import type { StoredCampaign, StoredGame } from "../storage/database.js";
import { removeDraft } from "../storage/drafts.js";
import { picksKey } from "../storage/games.js";
import { releaseGame } from "../storage/moved-games.js";
import { linkTo } from "../ui/route.js";
import { host } from "../worker/host.js";

export const linkToCampaign = (id: string, ...parts: readonly (string | number)[]): string =>
  linkTo(["campaign", id, ...parts].join("/"));

export async function storedCampaign(id: string): Promise<StoredCampaign> {
  const stored = await findCampaign(id);
  if (stored) return stored;
  const cure = "To move a campaign between devices, export it and import the file.";
  throw new SandtableError("unavailable", `This browser keeps no such campaign. ${cure}`);
}

const overtaken = (): SandtableError =>
  new SandtableError(
    "unavailable",
    "The campaign was changed in another tab, so this was not done. Look, and try again.",
  );

/** `game` is the stored game that is being recorded, or else holds the curtain of one that is being begun. */
export async function changeCampaign(
  stored: StoredCampaign,
  change: Change,
  game: Partial<Pick<StoredGame, "revision" | "curtain">> = {},
): Promise<void> {
  const { id } = stored;
  const { campaign, keep, drop } = await host.run({ kind: "changeCampaign", campaign: stored.campaign, change });
  const [games, updated] = [{} as Record<string, StoredGame | null>, Date.now()];
  if (keep) {
    const [key, { revision = 0, curtain = true }] = [gameKey(id, keep.id), game];
    games[key] = { id: key, revision, title: campaign.name, updated, curtain, save: keep.save };
  }
  if (drop !== undefined) games[gameKey(id, drop)] = null;
  if ((await writeCampaign(id, { stored: { ...stored, campaign, updated }, games })) === "conflict") throw overtaken();
  for (const key of Object.keys(games)) void removeDraft(picksKey(key));
  // A table's save must never come home over a game that is recorded, or over another that takes this one's id.
  await Promise.all(Object.keys(games).map(releaseGame));
}

/** Records the game in progress as it is stored, if that is the revision which the player has seen. */
export async function recordGame(id: string, entry: number, revision: number): Promise<void> {
  const [stored, game] = await Promise.all([storedCampaign(id), findCampaignGame(id, entry)]);
  if (stored.campaign.entries.some((each) => each.id === entry))
    throw new SandtableError("unavailable", "This is recorded already, and can be recorded only once.");
  if (game?.revision !== revision) {
    const message = "This game was played on or abandoned in another tab, so it was not recorded. Reload to see it.";
    throw new SandtableError("unavailable", message);
  }
  await changeCampaign(stored, { kind: "record", save: game.save }, game);
}
