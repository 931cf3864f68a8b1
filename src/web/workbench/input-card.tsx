import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { sameJson } from "../../engine/json.js";
import { fieldOf } from "../../formats/schemas/fields.js";
import { Form } from "../form/editor.js";
import { FormContext, type FormSurroundings } from "../form/form-context.js";
import { Labelled } from "../ui/labelled.js";
import { inWords } from "../ui/wording.js";
import type { Draft } from "./draft.js";
import { DraftContext, InputTools } from "./keeping-tools.js";
import { ListTools } from "./list-tools.js";

function ExamplePicker({ draft }: { readonly draft: Draft }): JSX.Element {
  const examples = Object.entries(draft.procedure.examples ?? {});
  const at = examples.findIndex(([, example]) => sameJson(example.input, draft.input));
  // Looking at an example does not lose what the user had made.
  const own = useRef<unknown>(undefined);
  if (at < 0) own.current = draft.input;
  const pick = (index: number): void => draft.setInput(examples[index]?.[1].input ?? own.current);
  return (
    <div class="field field-stack example-picker">
      <Labelled title="Start from">
        <select value={at} onChange={(event) => pick(Number(event.currentTarget.value))}>
          {own.current !== undefined && <option value={-1}>Your own</option>}
          {examples.map(([name], index) => (
            <option value={index}>Example: {inWords(name)}</option>
          ))}
        </select>
      </Labelled>
      {at >= 0 && <p class="small soft">{examples[at]![1].summary}</p>}
    </div>
  );
}

interface InputCardProps extends Pick<FormSurroundings, "worthOf"> {
  readonly draft: Draft;
  /** What the figures of `worthOf` are. */
  readonly caption?: string;
}

/** The examples, and the board's own editor or else the generated form. */
export function InputCard({ draft, worthOf, caption }: InputCardProps): JSX.Element {
  const { procedure, board, input, house, problem, setInput } = draft;
  const field = useMemo(() => fieldOf(procedure.input), [procedure]);
  const form = (only?: readonly string[]): JSX.Element => (
    <Form field={field} only={only} value={input} onChange={setInput} />
  );
  return (
    <section class="card" aria-label="The situation">
      <DraftContext.Provider value={draft}>
        <FormContext.Provider value={{ problem, worthOf, ListTools }}>
          <ExamplePicker draft={draft} />
          {caption && <p class="caption small">{caption}</p>}
          {board.SetupEditor ? (
            <board.SetupEditor {...{ procedure, input, house, problem, form }} onChange={setInput} />
          ) : (
            form()
          )}
          <InputTools draft={draft} />
        </FormContext.Provider>
      </DraftContext.Provider>
    </section>
  );
}
