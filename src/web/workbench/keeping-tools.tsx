import { createContext, type JSX } from "preact";
import { fieldOf } from "../../formats/schemas/fields.js";
import { KeepButton } from "../keeping/keep-button.js";
import type { Draft } from "./draft.js";
import { readPart } from "./read-part.js";

export const DraftContext = createContext<Draft | undefined>(undefined);

export function InputTools({ draft }: { readonly draft: Draft }): JSX.Element {
  const { procedure, input, setInput } = draft;
  return (
    <div class="input-tools">
      <KeepButton
        label="Keep, import or export all this"
        title="This set-up"
        thing={{ kind: "input", owner: procedure.name, name: procedure.name, value: input }}
        fits={({ kind, owner }) => kind === "input" && owner === procedure.name}
        read={(file) => readPart(file, draft, fieldOf(procedure.input), [])}
        onUse={setInput}
      />
    </div>
  );
}
