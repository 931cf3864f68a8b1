import type { JSX } from "preact";
import type { Choices } from "../../engine/preferences.js";
import type { Run } from "../../engine/run.js";
import { Form } from "../form/editor.js";
import { Fold } from "../ui/fold.js";

interface StandingChoicesProps {
  readonly run: Run;
  readonly choose: Choices;
  onChange(choose: Choices): void;
}

/** How the odds answer each question: by its usual answer, unless the user settles another. */
export function StandingChoices({
  run: { procedure, setup },
  choose,
  onChange,
}: StandingChoicesProps): JSX.Element | null {
  const fields = Object.entries(procedure.questions ?? {}).flatMap(([name, question]) => {
    const options = question.optionsFor?.(setup) ?? question.options ?? [];
    return options.length > 1
      ? [{ kind: "choice", name, description: question.summary, required: false, options } as const]
      : [];
  });
  const settled = Object.keys(choose).length;
  if (fields.length === 0 && settled === 0) return null;
  return (
    <Fold summary={`Standing answers${settled > 0 ? ` (${settled} set)` : ""}`}>
      <p class="small soft">
        The odds take each question's usual answer. One that you set here is taken instead, whenever it is on offer.
      </p>
      <Form
        field={{ kind: "group", required: true, fields }}
        value={choose}
        onChange={(next) => onChange(next as Choices)}
      />
      {settled > 0 && (
        <button class="button" onClick={() => onChange({})}>
          Take the usual answers
        </button>
      )}
    </Fold>
  );
}
