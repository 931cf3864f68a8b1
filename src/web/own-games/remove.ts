import { counted, listed } from "../../engine/definition/wording.js";
import { versionOf } from "../../formats/game-version.js";
import { unpinned } from "../sandbox/names.js";
import { listDrafts, removeDraft } from "../storage/drafts.js";
import { listGames, removeGame } from "../storage/games.js";
import { findOwnGame, listVersions, removeVersions } from "../storage/own-games.js";
import { listPresets, removePreset } from "../storage/presets.js";
import { listSourceDrafts, removeSourceDraft } from "../storage/source-drafts.js";
import { parseRoute } from "../ui/route.js";

/** What precedes a game's or a procedure's name in the key of a draft. */
const DRAFT = /^(input|kept|house|settings\/(odds|setup|lab))\//;

/** Says what else would go, and deletes it all if the user agrees. It gives whether they did. */
export async function confirmAndRemove(id: string): Promise<boolean> {
  const isOwn = (name = ""): boolean => unpinned(name).split("/")[0] === id;
  const [game, versions] = await Promise.all([findOwnGame(id), listVersions(id)]);
  const saves = (await listGames()).filter(({ save }) => isOwn(save.procedure));
  const presets = (await listPresets()).filter(({ owner }) => isOwn(owner));
  const drafts = Object.entries(await listDrafts()).filter(([key, value]) =>
    key === "question" ? isOwn(parseRoute(String(value)).parts[0]) : DRAFT.test(key) && isOwn(key.replace(DRAFT, "")),
  );
  const going = [
    `${counted(versions.length, "version")} of its code`,
    ...(saves.length > 0 ? [counted(saves.length, "saved game")] : []),
    ...(presets.length > 0 ? [counted(presets.length, "kept thing")] : []),
    ...(drafts.length > 0 ? ["its forms and house rules"] : []),
  ];
  const returns = game?.siteVersion ? " The game itself comes back for as long as this site gives it." : "";
  if (!confirm(`Delete "${game?.title ?? id}" for good? That deletes ${listed(going)}.${returns}`)) return false;
  await Promise.all([
    ...saves.map((save) => removeGame(save.id)),
    ...presets.map((preset) => removePreset(preset.id)),
    ...drafts.map(([key]) => removeDraft(key)),
  ]);
  // Typing that is in no version stays, as a draft in the Workshop.
  for (const draft of await listSourceDrafts()) {
    const isKept = versions.some(({ version }) => version === versionOf(draft.source));
    if (draft.game === id && isKept) await removeSourceDraft(draft);
  }
  // The code goes last, so that nothing is ever left that it alone could open.
  await removeVersions(id);
  return true;
}
