/** Takes a game from a link or a file into this browser, once the user agrees. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quote, SandtableError } from "../../engine/definition/errors.js";
import type { Compiled } from "../sandbox/compile.js";
import type { OwnGame } from "../storage/database.js";
import { findOwnGame, keepVersion, shortVersion } from "../storage/own-games.js";
import { Problem } from "../ui/problem.js";
import { AskToRun } from "./consent.js";

function Replaces({ here }: { readonly here: OwnGame }): JSX.Element {
  return (
    <p>
      <strong>You have another version of this game,</strong> “{here.title}” ({shortVersion(here.version)}). This one
      will be used from now on. Yours is kept, with its saves, and the game's page can put it back. If they are two
      different games, one of them needs another id than {quote(here.id)}.
    </p>
  );
}

interface TakeProps {
  readonly source: string;
  readonly from: "link" | "file";
  /** The id that a link says that it has, and this browser's game of that id. */
  readonly claimed?: { readonly game: string; readonly here: OwnGame | undefined };
  onTaken(game: string): void;
  onCancel(): void;
}

interface Progress {
  readonly isBusy?: boolean;
  readonly error?: unknown;
  /** It has turned out to be a version of a game that is here, which the user was not told. */
  readonly clash?: { readonly compiled: Compiled; readonly here: OwnGame };
}

export function TakeGame({ source, from, claimed, onTaken, onCancel }: TakeProps): JSX.Element {
  const [{ isBusy, error, clash }, show] = useState<Progress>({});
  async function keep(compiled: Compiled): Promise<void> {
    await keepVersion({ ...compiled, from });
    onTaken(compiled.game);
  }
  async function run(): Promise<void> {
    show({ isBusy: true });
    const compiled = await (await import("../sandbox/compile.js")).compile(source);
    if (claimed && compiled.game !== claimed.game) {
      const names = `${quote(claimed.game)}, but its code calls itself ${quote(compiled.game)}`;
      throw new SandtableError("bad-input", `The link says that it holds the game ${names}. It was not kept.`);
    }
    const here = await findOwnGame(compiled.game);
    const isNews = here && here.version !== compiled.version && here.version !== claimed?.here?.version;
    return isNews ? show({ clash: { compiled, here } }) : keep(compiled);
  }
  if (clash) {
    return (
      <div class="stack own-game" role="alert">
        <Replaces here={clash.here} />
        <div class="row">
          <button class="button primary" onClick={() => keep(clash.compiled)}>
            Use the new version
          </button>
          <button class="button" onClick={onCancel}>
            Cancel
          </button>
        </div>
      </div>
    );
  }
  return (
    <div class="stack own-game" aria-busy={isBusy}>
      <AskToRun {...{ source, isBusy, onCancel }} onRun={() => void run().catch((error: unknown) => show({ error }))}>
        {claimed?.here ? <Replaces here={claimed.here} /> : <p>It will be kept on this device, and work offline.</p>}
        <Problem error={error} />
      </AskToRun>
    </div>
  );
}
