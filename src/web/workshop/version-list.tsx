import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { versionOf } from "../../formats/game-version.js";
import { whenOf, type GameVersion, type SourceDraft } from "../storage/database.js";
import { findOwnGame, ownGameChanges, shortVersion } from "../storage/own-games.js";
import { nameVersion, versionInFull, versionName, versionsOf } from "../storage/version-history.js";
import { Fold, Gist } from "../ui/fold.js";
import { Icon } from "../ui/icon.js";
import { Labelled } from "../ui/labelled.js";
import { useLoaded } from "../ui/loaded.js";
import { TextEntry } from "../ui/text-entry.js";
import { missingFrom } from "./lines.js";

/** A version's id, or `undefined` for the present text. */
export type Compared = string | undefined;

interface VersionListProps {
  readonly draft: SourceDraft;
  readonly canKeep: boolean;
  onKeep(): Promise<unknown>;
  onRestore(version: GameVersion): Promise<void>;
  onCompare(a: Compared, b: Compared): Promise<void>;
}

function Listing({ version, source }: { readonly version: GameVersion; readonly source: string }): JSX.Element {
  const isChanged = missingFrom(source);
  return (
    <>
      <pre class="version-text" role="group" aria-label="Its code" tabIndex={0}>
        {version.source.split("\n").map((line) => [isChanged(line) ? <mark>{line}</mark> : line, "\n"])}
      </pre>
      <p class="small soft">Marked lines are not in the present text.</p>
    </>
  );
}

interface ComparePickerProps extends Pick<VersionListProps, "onCompare"> {
  /** The newest is first. */
  readonly options: readonly { readonly id: Compared; readonly words: string }[];
}

function ComparePicker({ options, onCompare }: ComparePickerProps): JSX.Element {
  const [picked, setPicked] = useState<{ a?: string; b?: string }>({});
  const [a, b] = [picked.a ?? options[1]!.id ?? "", picked.b ?? options[0]!.id ?? ""];
  const select = (title: string, value: string, side: "a" | "b"): JSX.Element => (
    <Labelled title={title}>
      <select value={value} onChange={(event) => setPicked({ ...picked, [side]: event.currentTarget.value })}>
        {options.map(({ id = "", words }) => (
          <option value={id}>{words}</option>
        ))}
      </select>
    </Labelled>
  );
  return (
    <section class="card stack" aria-label="Compare two versions">
      {select("A, before", a, "a")}
      {select("B, after", b, "b")}
      <button class="button primary" disabled={a === b} onClick={() => onCompare(a || undefined, b || undefined)}>
        Compare in the Lab
      </button>
    </section>
  );
}

export function VersionList({ draft, canKeep, onKeep, onRestore, onCompare }: VersionListProps): JSX.Element | null {
  const loaded = useLoaded(
    () => Promise.all([versionsOf(draft), findOwnGame(draft.game ?? "")]),
    [draft.game, ownGameChanges.value],
  );
  if (!loaded || "error" in loaded) return null;
  const [all, own] = loaded.value;
  const present = versionOf(draft.source);
  const isKept = all.some(({ version, isFaulty }) => version === present && !isFaulty);
  const options = [
    ...(canKeep && !isKept ? [{ id: undefined, words: "The present text" }] : []),
    ...all.flatMap((each) => (each.isFaulty ? [] : { id: each.id, words: versionInFull(each, all) })),
  ];
  const gistOf = (each: GameVersion): string[] => [
    whenOf(each),
    shortVersion(each.version),
    ...(each.version === present ? ["the present text"] : each.version === own?.version ? ["in use"] : []),
    ...(each.isFaulty ? ["unfinished"] : []),
  ];
  return (
    <>
      <p class="small soft">
        A version is kept when you play, share or leave the game, and every few minutes while you work on it.
      </p>
      <div class="row">
        <button class="button" disabled={!canKeep || isKept} onClick={onKeep}>
          <Icon name="keep" /> {isKept ? "The present text is kept" : "Keep the present text"}
        </button>
      </div>
      {options.length > 1 && <ComparePicker {...{ options, onCompare }} />}
      <div class="versions">
        {all.map((each) => (
          <Fold key={each.id} summary={<Gist title={versionName(each, all)}>{gistOf(each).join(" · ")}</Gist>}>
            <Listing version={each} source={draft.source} />
            <TextEntry
              label="Its name"
              action="Name it"
              initial={each.name}
              onEnter={(name) => nameVersion(each, name)}
            />
            <div class="row">
              <button class="button" disabled={each.version === present} onClick={() => onRestore(each)}>
                <Icon name="undo" /> Restore it
              </button>
              <span class="small soft">The present text is kept first.</span>
            </div>
          </Fold>
        ))}
      </div>
    </>
  );
}
