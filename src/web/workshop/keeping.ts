/** A draft becomes a game of the app, and a version of it, when it is kept. Typing alone keeps nothing. */
import { versionOf } from "../../formats/game-version.js";
import type { Compiled } from "../sandbox/compile.js";
import { reading, writing } from "../storage/database.js";
import type { OwnGame, SourceDraft } from "../storage/database.js";
import { listGames } from "../storage/games.js";
import { findOwnGame, findVersion, keepVersion, listVersions, pinned, tellOfOwnGames } from "../storage/own-games.js";
import { listPresets } from "../storage/presets.js";
import { listSourceDrafts, removeSourceDraft, type OpenSourceDraft } from "../storage/source-drafts.js";
import { isReplaced } from "./lines.js";

/** Another game that has the id which this code gives. */
export async function rivalOf(draft: SourceDraft, code: Compiled): Promise<OwnGame | undefined> {
  const other = code.game === draft.game ? undefined : await findOwnGame(code.game);
  return other?.version === code.version ? undefined : other;
}

/** Takes a renamed game's old id off the lists, unless someone gave it or what is kept needs it. Its versions stay. */
async function retire(id: string): Promise<void> {
  const [versions, saved, presets, drafts] = await Promise.all([
    listVersions(id),
    listGames(),
    listPresets(),
    listSourceDrafts(),
  ]);
  const isNeeded =
    versions.some(({ from }) => from !== "workshop") ||
    saved.some(({ save }) => save.procedure.startsWith(`${id}/`)) ||
    presets.some(({ owner, isAutosave }) => !isAutosave && owner.split("/")[0] === id) ||
    drafts.some(({ game }) => game === id);
  if (isNeeded) return;
  await reading((database) => database.delete("ownGames", id));
  tellOfOwnGames();
}

/** The other drafts of a game that this one has taken over would only repeat a version. Unkept typing stays. */
async function removeRepeats({ id, game }: SourceDraft): Promise<void> {
  for (const other of await listSourceDrafts()) {
    if (other.id !== id && other.game === game && (await findVersion(game!, versionOf(other.source))))
      await removeSourceDraft({ id: other.id });
  }
}

async function keepNow(open: OpenSourceDraft, code: Compiled, takesOver: boolean): Promise<OwnGame | undefined> {
  if (open.isRemoved()) return undefined;
  const before = open.draft.peek();
  const rival = await rivalOf(before, code);
  if (rival && !takesOver) return rival;
  const { game, version, title } = code;
  const hasNewId = before.game !== undefined && before.game !== game;
  const last = hasNewId ? await findVersion(before.game!, before.version ?? "") : undefined;
  // Another game that is pasted over this one leaves it as it was.
  const isRenamed = last !== undefined && (before.formerIds?.includes(game) || !isReplaced(last.source, code.source));
  const formerIds = isRenamed ? [...(before.formerIds ?? []), last.game].filter((id) => id !== game) : undefined;
  await keepVersion({ ...code, from: "workshop" });
  open.change({ game, version, title, ...(hasNewId && { formerIds }) });
  open.start();
  if (isRenamed) await retire(last.game);
  if (before.game !== game) await removeRepeats(open.draft.peek());
  return undefined;
}

let keeping: Promise<unknown> = Promise.resolve();

/** Each builds on the last, so they take turns. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = keeping.then(work);
  keeping = result.catch(() => undefined);
  return result;
}

export const untilKept = (): Promise<unknown> => keeping;

/** Makes the code its game's version in use. If another game has its id, it gives that game and keeps nothing. */
export const keep = (open: OpenSourceDraft, code: Compiled, takesOver = false): Promise<OwnGame | undefined> =>
  inTurn(() => keepNow(open, code, takesOver));

/** Keeps text that cannot be the version in use among the draft's versions. It is false if storage refuses. */
export function setAside({ game, title = "", source }: SourceDraft): Promise<boolean> {
  const version = versionOf(source);
  const kept = { id: pinned(game!, version), game: game!, version, title, source, updated: Date.now() };
  return inTurn(async () => {
    if (await findVersion(game!, version)) return true;
    const key = await writing((database) =>
      database.put("gameVersions", { ...kept, from: "workshop", isFaulty: true }),
    );
    tellOfOwnGames();
    return key !== undefined;
  });
}
