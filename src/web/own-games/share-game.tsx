import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shortVersion } from "../storage/own-games.js";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { Sheet } from "../ui/sheet.js";
import { downloadSource } from "./files.js";
import { LinkField } from "./link-field.js";
import type { SharedGame } from "./link.js";

function Ways({ code }: { readonly code: SharedGame }): JSX.Element {
  const made = useLoaded(async () => (await import("./link.js")).linkToCode(code), [code.version]);
  return (
    <>
      {made && "error" in made && <Problem error={made.error} />}
      {made && "value" in made && made.value === undefined && (
        <p class="notice">This game is too large for a link. Send its file instead.</p>
      )}
      {made && "value" in made && made.value !== undefined && (
        <LinkField link={made.value}>
          It holds the whole of version {shortVersion(code.version)}, and nothing is sent to a server. Whoever opens it
          is asked before it runs. After a change, send a new link.
        </LinkField>
      )}
      <div class="row">
        <button class="button" onClick={() => downloadSource(code)}>
          <Icon name="export" /> Download the file
        </button>
      </div>
      <p class="small soft">
        The file is the game's code. The Kept page imports it, and the command takes it with --load.
      </p>
    </>
  );
}

interface ShareGameProps {
  /** Without it, there is nothing to share yet. */
  readonly code: SharedGame | undefined;
  /** For code that may have been typed on since. Where it gives nothing, nothing is shared. */
  findLatest?(): Promise<SharedGame | undefined>;
}

/** Hands one version of a game to others. */
export function ShareGame({ code, findLatest = async () => code }: ShareGameProps): JSX.Element {
  const [shared, setShared] = useState<SharedGame>();
  return (
    <>
      <button class="button" aria-haspopup="dialog" disabled={!code} onClick={() => findLatest().then(setShared)}>
        <Icon name="link" /> Share
      </button>
      {shared && (
        <Sheet title="Share this game" onClose={() => setShared(undefined)}>
          <Ways code={shared} />
        </Sheet>
      )}
    </>
  );
}
