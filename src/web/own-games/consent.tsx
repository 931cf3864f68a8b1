import type { ComponentChildren, JSX } from "preact";
import { counted } from "../../engine/definition/wording.js";
import { printable } from "../../formats/printable.js";
import { Fold } from "../ui/fold.js";
import "./own-games.css";

interface AskProps {
  readonly source: string;
  /** What else running it does. */
  readonly children?: ComponentChildren;
  readonly isBusy?: boolean;
  onRun(): void;
  onCancel(): void;
}

/** Stands between a link or a file and the first run of its code. */
export function AskToRun({ source, children, isBusy, onRun, onCancel }: AskProps): JSX.Element {
  return (
    <>
      <p class="notice">
        <strong>This is someone's own code,</strong> and not one of Sandtable's games. None of it has run yet.
      </p>
      <p>
        It runs in a sandbox, where it cannot reach the network, this page or anything that you keep here. Its words and
        its figures are its author's, and we have not checked them.
      </p>
      {children}
      <div class="row">
        <button class="button primary" disabled={isBusy} onClick={onRun}>
          Run this game
        </button>
        <button class="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
      <Fold summary={`Read its code (${counted(source.trimEnd().split("\n").length, "line")})`}>
        <pre class="game-code small" tabIndex={0} role="region" aria-label="Its code">
          {printable(source)}
        </pre>
      </Fold>
    </>
  );
}
