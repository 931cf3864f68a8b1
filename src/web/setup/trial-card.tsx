import type { JSX } from "preact";
import { Form } from "../form/editor.js";
import { FormContext } from "../form/form-context.js";
import { ExamplePicker } from "./example-picker.js";
import type { TrialDraft } from "./trial.js";

/** A trial's form, with the examples if there are any. A procedure that takes no input has no card. */
export function TrialCard({ draft }: { readonly draft: TrialDraft }): JSX.Element | null {
  const { procedure, input, problem, isChecked, setInput, reset } = draft;
  const { form, examples } = procedure;
  if (form.kind === "group" && form.fields.length === 0) return null;
  return (
    <section class="card situation" aria-label="The situation" aria-busy={!isChecked}>
      <FormContext.Provider value={{ problem }}>
        {Object.keys(examples).length > 0 && <ExamplePicker draft={draft} />}
        <Form field={form} value={input} onChange={setInput} />
      </FormContext.Provider>
      {reset && (
        <button class="button quiet" onClick={reset}>
          Use the code's own values
        </button>
      )}
    </section>
  );
}
