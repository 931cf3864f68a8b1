import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { leaves, sameJson } from "../../engine/json.js";
import { listed } from "../../engine/wording.js";
import { whenOf } from "../home/game-list.js";
import { useThings } from "../keeping/use-things.js";
import { Labelled } from "../ui/labelled.js";
import { inWords } from "../ui/wording.js";
import { checkDraft, type Draft } from "./draft.js";
import { fieldsOf, withFields } from "./survivors.js";

const MOST_AUTOSAVES = 8;

interface Start {
  readonly key: string;
  readonly words: string;
  readonly input: unknown;
  readonly summary?: string;
  readonly isBarred?: boolean;
}

function noteOn(force: Readonly<Record<string, unknown>>): string {
  const note = `What was carried takes the place of its ${listed(Object.keys(force))}.`;
  const isPlaced = leaves(force).some(([path]) => path.includes(".at."));
  return isPlaced ? `${note} Each unit keeps its position from the last table, so check where they stand.` : note;
}

/** The examples. Where there are survivors, each has them in place of its own force, if they fit it. */
function useExamples({ procedure, input, house, survivors }: Draft): Start[] {
  const force = survivors && fieldsOf(input, survivors.fields);
  return useMemo(() => {
    return Object.entries(procedure.examples ?? {}).map(([name, example]) => {
      const start = { ...example, key: `example ${name}`, words: `Example: ${inWords(name)}` };
      if (!force) return start;
      const joined = withFields(example.input, force);
      const isBarred = checkDraft({ procedure, input: joined, house }).problem !== undefined;
      const words = isBarred ? `${start.words} (the survivors do not fit it)` : start.words;
      return { key: start.key, words, input: joined, summary: `${example.summary} ${noteOn(force)}`, isBarred };
    });
  }, [procedure, house, JSON.stringify(force)]);
}

function useOwn({ procedure, own, survivors }: Draft): Start[] {
  const autosaves = useThings()
    .filter(({ isAutosave, kind, owner }) => isAutosave && kind === "input" && owner === procedure.name)
    .filter(({ value }) => !sameJson(value, own))
    .slice(0, MOST_AUTOSAVES)
    .map((kept) => ({ key: kept.id, words: `${kept.name}, ${whenOf(kept)}`, input: kept.value }));
  const words = survivors ? "Your own, carried on" : "Your own";
  return [...(own === undefined ? [] : [{ key: "own", words, input: own }]), ...autosaves];
}

/** Shows an example or an earlier set-up in the form. Looking costs nothing. */
export function ExamplePicker({ draft }: { readonly draft: Draft }): JSX.Element {
  const [examples, own] = [useExamples(draft), useOwn(draft)];
  const starts = [...examples, ...own];
  // Two examples can differ only in the force that the survivors replace.
  const [picked, setPicked] = useState<string>();
  const alike = starts.filter(({ input, isBarred }) => !isBarred && sameJson(input, draft.input));
  const shown = alike.find(({ key }) => key === picked) ?? alike[0];
  const summary = useRef<string | undefined>(undefined);
  summary.current = shown?.summary ?? summary.current;
  function pick(key: string): void {
    setPicked(key);
    draft.setInput(starts.find((start) => start.key === key)!.input, "look");
  }
  const option = ({ key, words, isBarred }: Start): JSX.Element => (
    <option key={key} value={key} disabled={isBarred}>
      {words}
    </option>
  );
  const earlier = own.filter(({ key }) => key !== "own");
  return (
    <div class="field field-stack example-picker">
      <Labelled title="Start from">
        <select value={shown?.key} onChange={(event) => pick(event.currentTarget.value)}>
          {[...own.filter(({ key }) => key === "own"), ...examples].map(option)}
          {earlier.length > 0 && <optgroup label="Your own, autosaved">{earlier.map(option)}</optgroup>}
        </select>
      </Labelled>
      <div class="example-note small soft">
        <p aria-hidden={!shown?.summary}>{summary.current}</p>
        <p aria-hidden={!!shown?.summary}>What you make stays in this list.</p>
      </div>
    </div>
  );
}
