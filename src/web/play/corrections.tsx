import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { REFEREE } from "../../engine/definition/procedure.js";
import { readLike } from "../../formats/reading/scalars.js";
import { valueName } from "../../formats/wording/labels.js";
import type { CorrectablePart } from "../../host/sessions/messages.js";
import { useLoaded } from "../ui/loaded.js";
import { messageOf, Problem } from "../ui/problem.js";
import { TextEntry } from "../ui/text-entry.js";
import type { Game } from "./play.js";

export const LOGGED = "Everyone's log will say that you looked.";

/** A list of parts that is longer than this can be searched. */
const MOST_UNSEARCHED = 30;

/** A place on a map is held to many more digits than anyone measures. */
const rounded = (value: CorrectablePart["value"]): CorrectablePart["value"] =>
  typeof value === "number" ? Number(value.toFixed(2)) : value;

function partsMatching(parts: readonly CorrectablePart[], search: string): CorrectablePart[] {
  const words = search.toLowerCase().split(/\s+/);
  return parts.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
}

/** A referee's change to one part of the position. */
export function Corrections({ game, onClose }: { readonly game: Game; onClose(): void }): JSX.Element {
  const { view, revision } = game;
  const [hasLooked, setLooked] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const [picked, setPicked] = useState("");
  const [search, setSearch] = useState("");
  const [isChecking, setChecking] = useState(false);
  const seat = hasLooked ? REFEREE : view.side;
  const found = useLoaded(() => game.read("correctable", {}, seat), [revision, seat]);

  async function look(): Promise<void> {
    if (confirm(`This lists the referee's secrets. ${LOGGED}`)) setLooked(await game.submit({ kind: "look" }));
  }
  async function correct({ path, value: old }: CorrectablePart, text: string): Promise<void> {
    const value = readLike(old, text);
    const lost = (await game.read("lostByCorrecting", { path, value }, seat)).map((each) => `• ${each}`);
    if (lost.length > 0 && !confirm(["This correction sets aside:", ...lost, "Correct it?"].join("\n"))) return;
    if (await game.submit({ kind: "correct", path, value }, seat)) onClose();
  }
  /** The game is played out from the new position, which takes seconds in a battle. */
  function enter(part: CorrectablePart, text: string): void {
    if (isChecking) return;
    setChecking(true);
    setRefusal(undefined);
    void correct(part, text)
      .catch((error: unknown) => setRefusal(messageOf(error).replaceAll(part.path, part.name)))
      .finally(() => setChecking(false));
  }

  if (!found || "error" in found) return <Problem error={found?.error} />;
  const parts = partsMatching(found.value, search);
  const part = parts.find(({ path }) => path === picked) ?? parts[0];
  const hasSecrets = view.isPartial && !hasLooked;
  if (found.value.length === 0 && !hasSecrets) return <p class="soft">There is no position to correct yet.</p>;
  return (
    <>
      <p class="small soft">Everyone's log records it.{hasSecrets && " Only what you can see is listed."}</p>
      {(found.value.length > MOST_UNSEARCHED || search) && (
        <input
          type="search"
          aria-label="Find by name"
          placeholder="Find by name"
          autocomplete="off"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {!part && search && <p class="soft">Nothing has that name.</p>}
      {part && (
        <>
          <select
            aria-label="What to correct"
            value={part.path}
            onChange={(event) => setPicked(event.currentTarget.value)}
          >
            {parts.map(({ path, name, remark, value }) => (
              <option value={path}>
                {remark ? `${name} ${remark}` : name}: {valueName(rounded(value), path, view.labels)}
              </option>
            ))}
          </select>
          <TextEntry
            key={part.path}
            label="New value"
            action={isChecking ? "Checking…" : "Correct"}
            initial={typeof part.value === "boolean" ? valueName(part.value) : String(rounded(part.value))}
            onEnter={(text) => enter(part, text)}
          />
        </>
      )}
      <Problem error={refusal ?? game.refusal} />
      {hasSecrets && (
        <div class="row">
          <button class="button" onClick={look}>
            List the referee's secrets too
          </button>
        </div>
      )}
    </>
  );
}
