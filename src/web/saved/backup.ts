/** Backs up everything, and restores it beside what is there. */
import { SandtableError } from "../../engine/definition/errors.js";
import type { HouseRules } from "../../engine/definition/house.js";
import { sameJson } from "../../engine/definition/json.js";
import { counted, listed } from "../../engine/definition/wording.js";
import { jsonText } from "../../formats/printable.js";
import { openRoute } from "../lab/opening.js";
import { unpinned } from "../sandbox/names.js";
import { draftsForCopy, listCampaigns, recordsOf, tellOfCampaigns, campaignWithSaves } from "../storage/campaigns.js";
import type { CampaignWithSaves } from "../storage/campaigns.js";
import {
  allOrNothing,
  freshId,
  writing,
  type Database,
  type StoredGame,
  type SavedPreset,
} from "../storage/database.js";
import { download } from "../storage/download.js";
import { listDrafts, tellOtherTabs, presetOfDraft } from "../storage/drafts.js";
import { listGames } from "../storage/games.js";
import { listOwnGames, tellOfOwnGames } from "../storage/own-games.js";
import { askToPersist } from "../storage/persistence.js";
import { addPreferences, listPreferences } from "../storage/preferences.js";
import { asAutosave, holds, isSame, listPresets, presetChanges, type Preset } from "../storage/presets.js";
import { messageOf } from "../ui/problem.js";
import { parseRoute } from "../ui/route.js";
import { findProcedure } from "../worker/catalog.js";
import { host, saveOf } from "../worker/host.js";
import { BACKUP_FORMAT, BACKUP_VERSION, WHOLE_STORES, type Backup, type WholeRecords } from "./backup-format.js";
import { listWholeRecords, newWholeRecords } from "./backup-own-games.js";
import { inputsAround } from "./preset-link.js";

const allCampaigns = async (): Promise<CampaignWithSaves[]> =>
  Promise.all((await listCampaigns()).map(({ id }) => campaignWithSaves(id)));

export async function downloadBackup(): Promise<void> {
  const [games, presets, drafts] = await Promise.all([listGames(), listPresets(), listDrafts()]);
  const campaigns = await allCampaigns();
  const preferences = listPreferences();
  const backup: Backup = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    games,
    campaigns,
    things: presets,
    ...(await listWholeRecords()),
    drafts,
    preferences,
  };
  download(`sandtable backup ${new Date().toISOString().slice(0, 10)}`, "json", jsonText(backup, 0));
}

const COPY = " (from a backup)";
const isCopyOf = (name: string, original: string): boolean => name === original || name === original + COPY;
const isGameOf = (here: StoredGame, { title, save }: StoredGame): boolean =>
  isCopyOf(here.title, title) && sameJson(here.save, save);
const isPresetOf = (here: SavedPreset, preset: SavedPreset): boolean =>
  isCopyOf(here.name, preset.name) && isSame(here, preset);

/** The games that are not here. One that has been played on since, on either side, comes as a copy. */
function newGames(here: readonly StoredGame[], { games }: Backup): StoredGame[] {
  return games
    .filter((game) => !here.some((saved) => isGameOf(saved, game)))
    .map((game) =>
      here.some(({ id }) => id === game.id) ? { ...game, id: freshId(), title: game.title + COPY } : game,
    );
}

function newPresets(here: readonly SavedPreset[], backup: Backup): SavedPreset[] {
  const isNamesake = (a: SavedPreset, b: SavedPreset): boolean =>
    a.id === b.id || (a.name === b.name && a.owner === b.owner);
  return backup.things
    .filter((preset) => !here.some((saved) => isPresetOf(saved, preset)))
    .map((preset) =>
      here.some((saved) => isNamesake(saved, preset)) ? { ...preset, id: freshId(), name: preset.name + COPY } : preset,
    );
}

/** With only the campaigns that are not here. One that has moved on since, on either side, comes as a copy. */
function withNewCampaigns(here: readonly CampaignWithSaves[], backup: Backup): Backup {
  const isCampaignOf = (kept: CampaignWithSaves, { campaign, saves, isDeleted }: CampaignWithSaves): boolean =>
    (isDeleted === true || !kept.isDeleted) &&
    isCopyOf(kept.campaign.name, campaign.name) &&
    sameJson({ ...kept.campaign, name: campaign.name }, campaign) &&
    sameJson(kept.saves, saves);
  const ids = new Set(here.map(({ id }) => id));
  const drafts = { ...backup.drafts };
  const campaigns = backup.campaigns
    .filter((each) => !here.some((kept) => isCampaignOf(kept, each)))
    .map((each) => {
      const { id, campaign } = each;
      const hasNamesake = here.some((kept) => !kept.isDeleted && kept.campaign.name === campaign.name);
      const added = { ...each, id: ids.has(id) ? freshId() : id };
      ids.add(id);
      Object.assign(drafts, Object.fromEntries(draftsForCopy(backup.drafts, id, added.id)));
      return hasNamesake ? { ...added, campaign: { ...campaign, name: campaign.name + COPY } } : added;
    });
  return { ...backup, campaigns, drafts };
}

interface Additions extends WholeRecords {
  readonly games: readonly StoredGame[];
  readonly presets: readonly SavedPreset[];
  readonly drafts: readonly (readonly [key: string, value: unknown])[];
  /** The backup's drafts, where this browser has others or they are damaged. */
  readonly autosaves: readonly SavedPreset[];
}

/** In one transaction, so that it is all or nothing. It only ever adds. */
async function merge(
  database: Database,
  backup: Backup,
  damagedDrafts: ReadonlyMap<string, string>,
): Promise<Additions> {
  const whole = await newWholeRecords(database, backup);
  const names = ["games", "campaigns", "campaignGames", "things", "drafts", ...WHOLE_STORES] as const;
  const transaction = database.transaction(names, "readwrite");
  const stores = {
    games: transaction.objectStore("games"),
    presets: transaction.objectStore("things"),
    drafts: transaction.objectStore("drafts"),
  };
  async function write(): Promise<Additions> {
    const [games, here] = [newGames(await stores.games.getAll(), backup), await stores.presets.getAll()];
    const presets = newPresets(here, backup);
    const drafts: [string, unknown][] = [];
    const autosaves: SavedPreset[] = [];
    for (const [key, value] of Object.entries(backup.drafts)) {
      const present = await stores.drafts.get(key);
      const work = presetOfDraft(key, value);
      if (present === undefined && !damagedDrafts.has(key)) drafts.push([key, value]);
      else if (work && !sameJson(present, value) && ![...here, ...presets].some((saved) => holds(saved, work)))
        autosaves.push(asAutosave({ ...work, name: work.name + COPY }));
    }
    for (const game of games) await stores.games.put(game);
    for (const records of backup.campaigns.map(recordsOf)) {
      // `add` refuses a key that another tab has taken meanwhile.
      await transaction.objectStore("campaigns").add({ ...records.stored, revision: 1 });
      for (const game of Object.values(records.games))
        await transaction.objectStore("campaignGames").add({ ...game!, revision: 1 });
    }
    for (const preset of [...presets, ...autosaves]) await stores.presets.put(preset);
    for (const [key, value] of drafts) await stores.drafts.put(value, key);
    for (const store of WHOLE_STORES)
      for (const record of whole[store]) await transaction.objectStore(store).add(record);
    return { games, presets, drafts, autosaves, ...whole };
  }
  return allOrNothing(transaction, write);
}

/** Work that the rules refuse, but that a form can mend, is only unfinished. */
async function openPreset(preset: Preset): Promise<unknown> {
  const { kind, owner, value, house = {} } = preset;
  if (kind === "question") return openRoute(parseRoute(value as string));
  if (kind === "house") return host.run({ kind: "checkNames", game: owner, house: value as HouseRules });
  const procedure = await findProcedure(owner);
  const inputs = kind === "list" ? await inputsAround(preset, procedure) : [value];
  return host.run({ kind: "checkNames", game: procedure.game.id, house, procedure: owner, inputs });
}

/** Why it does not open; `undefined` if it does. */
const faultIn = (opening: Promise<unknown>): Promise<string | undefined> => opening.then(() => undefined, messageOf);

/** Whether a game's or a procedure's name is of a user's game. A restore runs nobody's code, so those go unchecked. */
type IsOwn = (name: string) => boolean;

/** What is wrong with each draft that does not open, by its key. Such a draft must not take over its page. */
async function draftFaults({ drafts }: Backup, isOwn: IsOwn): Promise<Map<string, string>> {
  const faults = new Map<string, string>();
  for (const [key, value] of Object.entries(drafts)) {
    const work = presetOfDraft(key, value);
    const fault = work && !isOwn(work.owner) && (await faultIn(openPreset(work)));
    if (fault) faults.set(key, `The draft "${key}", which was not put in its form: ${fault}`);
  }
  return faults;
}

/** By the names that they have here, so that a damaged copy is not taken for its sound original. */
async function savedFaults(backup: Backup, isOwn: IsOwn): Promise<string[]> {
  const games = (await listGames()).filter((saved) => backup.games.some((game) => isGameOf(saved, game)));
  const presets = (await listPresets()).filter((saved) => backup.things.some((preset) => isPresetOf(saved, preset)));
  const faults = await Promise.all([
    ...games
      .filter(({ save }) => !isOwn(save.procedure))
      .map(async (game) => [`game "${game.title}"`, await faultIn(saveOf({ save: game.save }))]),
    ...backup.campaigns.map(async ({ campaign, saves }) => [
      `campaign "${campaign.name}"`,
      await faultIn(host.run({ kind: "campaignHistory", campaign, saves })),
    ]),
    ...presets
      .filter(({ owner }) => !isOwn(owner))
      .map(async (preset) => [`kept thing "${preset.name}"`, await faultIn(openPreset(preset))]),
  ]);
  return faults.flatMap(([what, fault]) => (fault ? `The ${what}: ${fault}` : []));
}

interface Restoration {
  /** What was done, in words. */
  readonly news: string;
  /** Each record that does not open, and why. It is kept all the same, since it may be the only copy. */
  readonly damaged: readonly string[];
}

export async function restore(whole: Backup): Promise<Restoration> {
  const backup = withNewCampaigns(await allCampaigns(), whole);
  const ownIds = [...backup.ownGames, ...(await listOwnGames())].map(({ id }) => id);
  const isOwn: IsOwn = (name) => ownIds.includes(unpinned(name).split("/")[0]!);
  const damagedDrafts = await draftFaults(backup, isOwn);
  const added = await writing((database) => merge(database, backup, damagedDrafts));
  if (!added)
    throw new SandtableError("unavailable", "Nothing was restored: this browser's storage is full or blocked.");
  const { games, presets, drafts, autosaves } = added;
  for (const [key] of drafts) tellOtherTabs(key);
  presetChanges.value++;
  tellOfCampaigns();
  tellOfOwnGames();
  void askToPersist();
  const counts = {
    campaign: backup.campaigns.length,
    game: games.length,
    "own game": added.ownGames.length,
    "game version": added.gameVersions.length,
    "table link": added.tables.length,
    "kept thing": presets.length,
    draft: drafts.length + autosaves.length + added.sourceDrafts.length,
    preference: addPreferences(backup.preferences),
  };
  const restored = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  // After the merge, since a list may have its place in a restored draft.
  const damaged = [...(await savedFaults(backup, isOwn)), ...damagedDrafts.values()];
  if (restored.length === 0)
    return {
      news: "There was nothing to add: this browser has all that could be read, or settings of its own.",
      damaged,
    };
  const where = autosaves.length > 0 ? " A draft that was not put in its form is under Autosaved." : "";
  const code =
    added.gameVersions.length > 0
      ? " Its games are someone's own code, which runs in a sandbox when you open one."
      : "";
  return { news: `Restored ${listed(restored)}. Nothing here was replaced.${where}${code}`, damaged };
}
