import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import { ImportButton } from "../presets/import-button.js";
import { MOST_SOURCE_BYTES } from "../sandbox/names.js";
import { Problem } from "../ui/problem.js";
import { goTo } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { addDraft } from "./opening.js";

async function sourceIn(file: File): Promise<string> {
  const refuse = (reason: string): SandtableError => new SandtableError("bad-file", `${file.name} ${reason}`);
  if (/\.(json|ya?ml|[ct]sv|xlsx)$/i.test(file.name))
    throw refuse("is not a game's code, which is JavaScript or TypeScript. Import saves and set-ups on the Kept page.");
  if (file.size > MOST_SOURCE_BYTES)
    throw refuse(`is larger than the ${MOST_SOURCE_BYTES / 1000} kB that a game can be.`);
  const text = await file.text();
  if (text.includes("\0")) throw refuse("is not text in UTF-8. Give the game's .js or .ts file.");
  return text.replace(/\r\n?/g, "\n");
}

/** Shows a file's code, and opens it as a new draft once the user agrees to run it. */
export function OpenFile(): JSX.Element {
  const [found, setFound] = useState<{ name: string; source?: string; error?: unknown }>();
  const read = (file: File): void =>
    void sourceIn(file).then(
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
            <>
              <p class="notice">
                This is someone's own code, and no part of Sandtable. The Workshop runs it at once, in a sandbox with no
                way to the network or to what you have kept.
              </p>
              <pre class="version-text" role="group" aria-label="Its code" tabIndex={0}>
                {found.source}
              </pre>
              <div class="row">
                <button class="button primary" onClick={() => goTo(addDraft(found.source!, found.name))}>
                  Open and run it
                </button>
                <button class="button" onClick={close}>
                  Cancel
                </button>
              </div>
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
