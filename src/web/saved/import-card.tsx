/** Takes back any file that the app or the command wrote, and makes the backup. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import { placed } from "../../formats/reading/tree.js";
import type { Imported } from "../campaign/files.js";
import { importCampaign, ImportChoice } from "../campaign/import.js";
import { isGameFile, sourceIn } from "../own-games/files.js";
import { TakeGame } from "../own-games/take-game.js";
import { withVersionChange } from "../own-games/version-notice.js";
import { fileForHost } from "../presets/files.js";
import { ImportButton } from "../presets/import-button.js";
import { gameIn, isOwnName } from "../sandbox/names.js";
import { EvictionNotice } from "../storage/eviction-notice.js";
import { addGame } from "../storage/games.js";
import { askToPersist, isPersistent } from "../storage/persistence.js";
import { isSame, savePreset, listPresets, type Preset } from "../storage/presets.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo, linkToGame } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { gameTitle, findPlayed, type ProcedureInfo } from "../worker/catalog.js";
import { host, saveOf } from "../worker/host.js";
import { kindInWords } from "./preset-list.js";

const BYTES_SEARCHED = 1_000_000;

/** Saves, campaigns and backups name their format, even when they are cut short. */
async function formatOf(file: File): Promise<string | undefined> {
  // UTF-16 has a zero byte between letters.
  const start = (await file.slice(0, BYTES_SEARCHED).text()).replaceAll("\0", "");
  return /"format"\s*:\s*"sandtable-(save|campaign|backup)"/.exec(start)?.[1];
}

async function restoreFrom(file: File): Promise<Outcome> {
  const [{ parseBackup }, { restore }] = await Promise.all([import("./backup-format.js"), import("./backup.js")]);
  try {
    const { backup, unread } = await parseBackup(await file.text());
    return { ...(await restore(backup)), unread };
  } catch (error) {
    throw error instanceof SandtableError ? placed(error, file.name) : error;
  }
}

interface Outcome {
  readonly news?: string;
  readonly error?: unknown;
  /** The records of a backup that were left out, and those that were kept but do not open. */
  readonly unread?: readonly string[];
  readonly damaged?: readonly string[];
  /** What the file could be, for the user to say. */
  readonly choices?: readonly Preset[];
  /** A campaign of which this browser has another copy. */
  readonly imported?: Imported;
  /** A game's code, which has not been run. */
  readonly code?: { readonly name: string; readonly source: string };
}

async function add(preset: Preset): Promise<Outcome> {
  if (await savePreset(preset)) return { news: `Kept as "${preset.name}": ${kindInWords(preset)}.` };
  return { error: "It could not be saved, since this browser's storage is full or blocked." };
}

async function importSave(file: File): Promise<Outcome> {
  const save = await host.run({ kind: "readSave", file: await fileForHost(file), admitsOwnGames: true });
  const find = async (): Promise<ProcedureInfo> => {
    const procedure = await findPlayed(save.procedure, save.gameVersion);
    if (isOwnName(gameIn(save.procedure) ?? "")) await saveOf({ save });
    return procedure;
  };
  const title = gameTitle(await find().catch((error: unknown) => withVersionChange(error, save)));
  goTo(linkTo(`play/${await addGame({ title, curtain: true, save })}`));
  return {};
}

async function importFile(file: File): Promise<Outcome> {
  if (isGameFile(file)) return { code: { name: file.name, source: await sourceIn(file) } };
  const format = await formatOf(file);
  if (format === "backup") return restoreFrom(file);
  if (format === "campaign") return { imported: await importCampaign(file) };
  if (format === "save") return importSave(file);
  const choices = await host.run({ kind: "identify", file: await fileForHost(file) });
  const isAlike = (saved: Preset, preset: Preset): boolean =>
    isSame(saved, preset.kind === "list" ? { ...preset, owner: saved.owner } : preset);
  const twin = (await listPresets()).find(
    (saved) => !saved.isAutosave && choices.some((preset) => isAlike(saved, preset)),
  );
  if (twin) return { news: `${file.name} is here already, as "${twin.name}".` };
  return choices.length > 1 ? { choices } : add(choices[0]!);
}

function Faults({
  title,
  faults = [],
}: {
  readonly title: string;
  readonly faults?: readonly string[];
}): JSX.Element | null {
  if (faults.length === 0) return null;
  return (
    <div class="problem small" role="alert">
      <strong>{title}</strong>
      <ul>
        {faults.map((fault) => (
          <li>{fault}</li>
        ))}
      </ul>
    </div>
  );
}

export function ImportCard(): JSX.Element {
  const [{ news, error, choices, imported, unread, damaged, code }, show] = useState<Outcome>({});
  const report = (outcome: Promise<Outcome>): Promise<void> => outcome.then(show, (error: unknown) => show({ error }));
  async function backUp(): Promise<Outcome> {
    await (await import("./backup.js")).downloadBackup();
    return { news: "The backup is in your downloads. Import it here, or in another browser, to restore it." };
  }
  async function ask(): Promise<Outcome> {
    await askToPersist();
    const refused = "The browser has refused. Installing the app may change its mind; a backup is surer.";
    return { news: isPersistent.value ? "The browser has promised to keep it." : refused };
  }
  return (
    <section class="card stack" aria-label="Backing up and importing">
      <EvictionNotice>Back it up to a file.</EvictionNotice>
      <div class="row">
        <button class="button primary" onClick={() => report(backUp())}>
          <Icon name="export" /> Back up everything
        </button>
        <ImportButton label="Import a save, backup or other file" onFile={(file) => report(importFile(file))} />
        {isPersistent.value === false && (
          <button class="button quiet" onClick={() => report(ask())}>
            Ask the browser to keep it
          </button>
        )}
      </div>
      <p class="small soft" role="status">
        {news ??
          "A backup holds your campaigns, games, own games' code, kept things, forms, house rules, preferences and the links to your seats at tables. Importing only ever adds."}
      </p>
      <Problem error={error} />
      <Faults
        title="These are saved, but are damaged and do not open. Import a sound copy, or mend the file."
        faults={damaged}
      />
      <Faults title="These cannot be read, and were left out. Keep the file, which still holds them." faults={unread} />
      {imported && <ImportChoice imported={imported} onClose={() => show({})} />}
      {code && (
        <Sheet title={`Open ${code.name}?`} onClose={() => show({})}>
          <TakeGame source={code.source} from="file" onTaken={(id) => goTo(linkToGame(id))} onCancel={() => show({})} />
        </Sheet>
      )}
      {choices && (
        <Sheet title={`What is "${choices[0]!.name}"?`} onClose={() => show({})}>
          <p class="small soft">The file does not say, and it could be any of these.</p>
          {choices.map((preset) => (
            <button class="button" onClick={() => report(add(preset))}>
              {kindInWords(preset)}
            </button>
          ))}
        </Sheet>
      )}
    </section>
  );
}
