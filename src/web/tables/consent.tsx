/** Undo at a shared table, which may need the others to agree. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed } from "../../engine/definition/wording.js";
import { announce } from "../ui/announce.js";
import { Icon } from "../ui/icon.js";
import { nameOf } from "./names.js";
import type { TableGame } from "./table-game.js";

export function UndoButton({ game: { view, command } }: { readonly game: TableGame }): JSX.Element | null {
  const { viewer, status, undoRequest, undoNeedsConsent } = view.table;
  if (viewer === "watcher" || status !== "playing") return null;
  return (
    <button
      class="button quiet"
      title={undoNeedsConsent ? "Asks the others to let you take back your last move" : undefined}
      disabled={!view.canUndo || undoRequest !== undefined}
      onClick={() => command({ kind: "undo" })}
    >
      <Icon name="undo" /> {undoNeedsConsent ? "Undo…" : "Undo"}
    </button>
  );
}

/** Whether this seat's request has just come to nothing. It is said until the seat is asked anew. */
function useDeclined({ view: { table }, asking }: TableGame): [isDeclined: boolean, forget: () => void] {
  const isAsking = table.undoRequest?.seat === table.viewer;
  const askedAt = useRef<number | undefined>(undefined);
  const [declinedAt, setDeclinedAt] = useState<number>();
  useLayoutEffect(() => {
    setDeclinedAt(isAsking ? undefined : askedAt.current);
    askedAt.current = isAsking ? asking : undefined;
  }, [isAsking]);
  return [declinedAt === asking, () => setDeclinedAt((askedAt.current = undefined))];
}

export function UndoNotice({ game }: { readonly game: TableGame }): JSX.Element | null {
  const { view, command } = game;
  const { viewer, undoRequest } = view.table;
  const [isDeclined, forget] = useDeclined(game);
  const isOwn = undoRequest?.seat === viewer;
  const isToSay = viewer === "referee" || undoRequest?.waitingFor.some((seat) => seat === viewer);
  const awaited = `Waiting for ${listed(undoRequest?.waitingFor.map((seat) => nameOf(view, seat)) ?? []) || "the referee"} to agree.`;
  const words = !undoRequest
    ? isDeclined && "Your undo was not agreed to."
    : isOwn
      ? `You have asked to undo. ${awaited}`
      : `${nameOf(view, undoRequest.seat)} asks to undo their last move, and all since. ${isToSay ? "" : awaited}`;
  useLayoutEffect(() => void (words && announce(words)), [words]);
  if (!words) return null;
  const reply = (agrees: boolean): Promise<boolean> => command({ kind: "consent", agrees });
  function withdraw(): Promise<boolean> {
    forget();
    return reply(false);
  }
  return (
    <section class="notice table-notice small" aria-label="A request to undo">
      <p>{words}</p>
      {!undoRequest && (
        <button class="button" onClick={forget}>
          OK
        </button>
      )}
      {isOwn && (
        <button class="button" onClick={withdraw}>
          Withdraw
        </button>
      )}
      {undoRequest && isToSay && (
        <>
          <button class="button" onClick={() => reply(true)}>
            Agree
          </button>
          <button class="button" onClick={() => reply(false)}>
            Decline
          </button>
        </>
      )}
    </section>
  );
}
