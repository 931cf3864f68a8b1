import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import { AskToRun } from "../own-games/consent.js";
import { sourceIn } from "../own-games/files.js";
import { ImportButton } from "../presets/import-button.js";
import { Problem } from "../ui/problem.js";
import { goTo } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { addDraft } from "./opening.js";

async function textOf(file: File): Promise<string> {
  const refuse = (reason: string): SandtableError => new SandtableError("bad-file", `${file.name} ${reason}`);
  if (/\.(json|ya?ml|[ct]sv|xlsx)$/i.test(file.name))
    throw refuse("is not a game's code, which is JavaScript or TypeScript. Import saves and set-ups on the Kept page.");
  const text = await sourceIn(file);
  if (text.includes("\0")) throw refuse("is not text in UTF-8. Give the game's .js or .ts file.");
  return text.replace(/\r\n?/g, "\n");
}

/** Shows a file's code, and opens it as a new draft once the user agrees to run it. */
export function OpenFile(): JSX.Element {
  const [found, setFound] = useState<{ name: string; source?: string; error?: unknown }>();
  const read = (file: File): void =>
    void textOf(file).then(
      (source) => setFound({ name: file.name, source }),
      (error: unknown) => setFound({ name: file.name, error }),
    );
  const close = (): void => setFound(undefined);
  return (
    <>
      <ImportButton label="Open a file" onFile={read} />
      {found && (
        <Sheet title={found.name} onClose={close}>
          <Problem error={found.error} />
          {found.source !== undefined && (
            <AskToRun source={found.source} onRun={() => goTo(addDraft(found.source!, found.name))} onCancel={close} />
          )}
        </Sheet>
      )}
    </>
  );
}
