import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../engine/definition/wording.js";
import { KeptCampaigns } from "../campaign/kept-campaigns.js";
import { GameList } from "../home/game-list.js";
import { downloadSave } from "../storage/download.js";
import { listGames, removeGame } from "../storage/games.js";
import { ownGameChanges } from "../storage/own-games.js";
import { listPresets, removePreset, presetChanges } from "../storage/presets.js";
import { Fold } from "../ui/fold.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Loaded, useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { linkTo, type PageProps } from "../ui/route.js";
import { ImportCard } from "./import-card.js";
import { OwnGameList } from "./own-game-list.js";
import { Actions, PresetList } from "./preset-list.js";

function Everything(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const [error, setError] = useState<unknown>();
  const saved = useLoaded(
    () => Promise.all([listGames(), listPresets()]),
    [changes, presetChanges.value, ownGameChanges.value],
  );
  const [games, presets] = saved && "value" in saved ? saved.value : [];
  const named = presets?.filter(({ isAutosave }) => !isAutosave);
  const autosaves = presets?.filter(({ isAutosave }) => isAutosave) ?? [];
  async function removeAutosaves(): Promise<void> {
    if (!confirm(`Delete ${counted(autosaves.length, "autosave")} for good?`)) return;
    await Promise.all(autosaves.map(({ id }) => removePreset(id)));
  }
  return (
    <div class="page stack">
      <Heading title="Kept">All this is in this browser alone. Export a thing to use it with the command.</Heading>
      <ImportCard />
      <OwnGameList />
      <section class="stack">
        <h2 class="label">Campaigns</h2>
        <KeptCampaigns />
        <div class="row">
          <a class="button" href={linkTo("campaigns")}>
            <Icon name="plus" /> Start a campaign
          </a>
        </div>
      </section>
      <section class="stack">
        <h2 class="label">Games</h2>
        {games?.length === 0 && <p class="card soft">Every game that you start is kept here, move by move.</p>}
        <GameList
          games={games ?? []}
          actions={({ id, title, save }) => (
            <Actions
              name={title}
              onExport={() => downloadSave(title, save)}
              onRemove={() => removeGame(id).then(() => setChanges(changes + 1))}
            />
          )}
        />
      </section>
      <section class="stack">
        <h2 class="label">Squads, units, terrain, set-ups and house rules</h2>
        <p class={named?.length === 0 ? "card soft" : "small soft"}>
          Keep one or use one with the Keep button beside any list, form or set of house rules.
        </p>
        <Problem error={error} />
        <PresetList presets={named ?? []} onError={setError} />
      </section>
      {autosaves.length > 0 && (
        <Fold summary={`Autosaved (${autosaves.length})`}>
          <div class="row spread">
            <p class="small soft">Your work that something else replaced, and what you changed in a copy.</p>
            <button class="button" onClick={removeAutosaves}>
              Delete them all
            </button>
          </div>
          <PresetList presets={autosaves} onError={setError} />
        </Fold>
      )}
    </div>
  );
}

/** `kept/ID` gives way to the page that shows that preset. */
export function SavedPage({ route }: PageProps): JSX.Element {
  const [id] = route.parts;
  if (id === undefined) return <Everything />;
  const open = async (): Promise<void> => location.replace(await (await import("./preset-link.js")).linkToPreset(id));
  return <Loaded load={open}>{() => null}</Loaded>;
}
