import type { JSX } from "preact";
import { counted } from "../../engine/definition/wording.js";
import { inWords, procedureName } from "../../formats/wording/labels.js";
import { useDetails } from "../presets/autosave-labels.js";
import { exportPreset } from "../presets/files.js";
import type { SavedPreset } from "../storage/database.js";
import { removePreset, type Preset } from "../storage/presets.js";
import { Emblem } from "../ui/emblem.js";
import { Icon } from "../ui/icon.js";
import { linkTo } from "../ui/route.js";
import { GAME_TITLES } from "../threads/game-titles.js";

interface ActionsProps {
  readonly name: string;
  onExport?(): void;
  onRemove?(): void;
  /** In place of `onRemove`, for what has its own question to put. */
  askAndRemove?(): void;
}

export function Actions({ name, onExport, onRemove, askAndRemove }: ActionsProps): JSX.Element {
  return (
    <>
      {onExport && (
        <button class="button quiet" aria-label={`Export ${name}`} title="Export" onClick={onExport}>
          <Icon name="export" />
        </button>
      )}
      <button
        class="button quiet"
        aria-label={`Delete ${name}`}
        title="Delete"
        onClick={askAndRemove ?? (() => confirm(`Delete "${name}" for good?`) && onRemove?.())}
      >
        <Icon name="remove" />
      </button>
    </>
  );
}

export function kindInWords({ kind, owner, field = "", house = {} }: Preset): string {
  const game = GAME_TITLES.find(({ id }) => id === owner.split("/")[0])?.title ?? owner.split("/")[0]!;
  const changed = Object.keys(house).length;
  const what = {
    input: `${procedureName(owner)} set-up${changed > 0 ? `, with ${counted(changed, "house option")}` : ""}`,
    list: inWords(field),
    house: "House rules",
    question: `${procedureName(owner)} in the Lab`,
  }[kind];
  return `${game} · ${what}`;
}

interface PresetListProps {
  readonly presets: readonly SavedPreset[];
  onError(error: unknown): void;
}

export function PresetList({ presets, onError }: PresetListProps): JSX.Element {
  const detailsOf = useDetails(presets);
  return (
    <ul class="cards plain-list">
      {presets.map((preset) => (
        <li class="card kept" key={preset.id}>
          <a class="tile" href={linkTo(`kept/${preset.id}`)}>
            <Emblem of={preset.owner.split("/")[0]!} />
            <span>
              <strong>{preset.name}</strong>
              <span class="small soft">
                {kindInWords(preset)} · {detailsOf(preset)}
              </span>
            </span>
          </a>
          <Actions
            name={preset.name}
            onExport={preset.kind === "question" ? undefined : () => exportPreset(preset).catch(onError)}
            onRemove={() => removePreset(preset.id)}
          />
        </li>
      ))}
    </ul>
  );
}
