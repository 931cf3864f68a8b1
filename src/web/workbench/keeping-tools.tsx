import { createContext, type JSX } from "preact";
import { KeepButton } from "../keeping/keep-button.js";
import { readSetup, type Contents } from "../keeping/setup-file.js";
import type { Draft } from "./draft.js";

export const DraftContext = createContext<Draft | undefined>(undefined);

export function InputTools({ draft }: { readonly draft: Draft }): JSX.Element {
  const { procedure, input, house } = draft;
  const use = (contents: Contents): void => draft.replace(contents.value, contents.house);
  return (
    <div class="input-tools">
      <KeepButton
        label="Keep, import or export all this"
        title="This set-up"
        thing={{ kind: "input", owner: procedure.name, name: procedure.name, value: input, house }}
        fits={({ kind, owner }) => kind === "input" && owner === procedure.name}
        read={(file) => readSetup(file, procedure)}
        onUse={(read, kept) => use(kept ?? (read as Contents))}
      />
    </div>
  );
}
