import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fieldOf } from "../../formats/schemas/fields.js";
import { Form } from "../form/editor.js";
import { FormContext, type FormSurroundings } from "../form/form-context.js";
import { ExamplePicker } from "./example-picker.js";
import { DraftContext, InputTools } from "./keeping-tools.js";
import { ListTools } from "./list-tools.js";
import type { CoveredDraft } from "./secrets.js";

interface InputCardProps extends Pick<FormSurroundings, "worthOf"> {
  readonly draft: CoveredDraft;
  /** What the figures of `worthOf` are. */
  readonly caption?: string;
}

/** The examples, and the board's own editor or else the generated form. */
export function InputCard({ draft, worthOf, caption }: InputCardProps): JSX.Element {
  const { procedure, board, input, house, run, problem, secrets, setInput } = draft;
  const warnings = useMemo(() => run?.warnings ?? [], [run]);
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
            <board.SetupEditor {...{ procedure, input, house, problem, secrets, form }} onChange={setInput} />
          ) : (
            form()
          )}
          {warnings.map((warning) => (
            <p class="notice small">{warning}</p>
          ))}
          <InputTools draft={draft} />
        </FormContext.Provider>
      </DraftContext.Provider>
    </section>
  );
}
