/** What is said of a save whose game has changed since. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Save } from "../../session/save-format.js";
import { findCode } from "../sandbox/find-code.js";
import { gameIn, isOwnName } from "../sandbox/names.js";
import type { StoredGame } from "../storage/database.js";
import { addGame } from "../storage/games.js";
import { shortVersion } from "../storage/own-games.js";
import { useLoaded } from "../ui/loaded.js";
import { messageOf, Problem } from "../ui/problem.js";
import { goTo, linkTo } from "../ui/route.js";
import { saveOf } from "../worker/host.js";

export interface VersionChange {
  readonly saved: string;
  readonly inUse: string;
  /** Whether the version that made the save is here, in which case it plays it. */
  readonly isKept: boolean;
}

/** `undefined` where the save's game has not changed, or nobody can tell. */
export async function versionChangeOf({ procedure, gameVersion: saved }: Save): Promise<VersionChange | undefined> {
  const game = gameIn(procedure);
  if (saved === undefined || game === undefined || !isOwnName(game)) return undefined;
  const [inUse, playing] = await Promise.all([findCode(game), findCode(game, saved)]);
  return inUse && inUse.version !== saved
    ? { saved, inUse: inUse.version, isKept: playing?.version === saved }
    : undefined;
}

/** Adds to why a save does not open that its game has changed, if it has. */
export async function withVersionChange(error: unknown, save: Save): Promise<never> {
  const change = await versionChangeOf(save);
  if (!change || change.isKept) throw error;
  const made = `This save was made with version ${shortVersion(change.saved)} of the game, which this browser does not have`;
  throw new Error(`${made}. Open that version's link or file first. It does not fit this version: ${messageOf(error)}`);
}

interface NoticeProps {
  /** As it was opened. */
  readonly stored: StoredGame;
  /** As it is now. */
  readonly save: Save;
}

export function VersionNotice({ stored, save }: NoticeProps): JSX.Element | null {
  const loaded = useLoaded(() => versionChangeOf(stored.save));
  const [isClosed, setClosed] = useState(false);
  const [error, setError] = useState<unknown>();
  const change = loaded && "value" in loaded ? loaded.value : undefined;
  if (!change || isClosed) return null;
  const [saved, inUse] = [shortVersion(change.saved), shortVersion(change.inUse)];
  async function copyToNewVersion(): Promise<void> {
    const moved = await saveOf({ save: { ...save, gameVersion: change!.inUse } });
    goTo(
      linkTo(`play/${await addGame({ title: `${stored.title} (${inUse})`, curtain: stored.curtain, save: moved })}`),
    );
  }
  return (
    <div class="notice small stack" role="status">
      <p>
        The game has changed since this was saved with version {saved}.{" "}
        {change.isKept
          ? "It goes on with that version."
          : `This browser does not have that version, so it goes on with ${inUse}, whose rules may differ. To keep the old rules, open the old link or file before you move.`}
      </p>
      <Problem error={error && `It does not fit the new version: ${messageOf(error)}`} />
      <div class="row">
        <button class="button" onClick={() => setClosed(true)}>
          {change.isKept ? "Keep to it" : "Go on"}
        </button>
        {change.isKept && (
          <button class="button" onClick={() => copyToNewVersion().catch(setError)}>
            Copy to the new one
          </button>
        )}
      </div>
    </div>
  );
}
