/** A session as the parts of a page see it, whether it is a whole fight or one roll. */
import { useSignal, type ReadonlySignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import type { Connection, Seen } from "../../host/sessions/connection.js";
import type { SeatCommand } from "../../host/sessions/messages.js";
import type { ProcedureInfo } from "../worker/catalog.js";

export interface Play extends Seen {
  readonly procedure: ProcedureInfo;
  readonly connection: Connection;
  /** Why the last command was refused. */
  readonly refusal: unknown;
  /** Gives whether the command was carried out. The seat is the viewer's, unless another is named. */
  submit(command: SeatCommand, seat?: string): Promise<boolean>;
}

/** These mean the same whatever the computer has done since the screen was drawn. */
const ASIDES: readonly SeatCommand["kind"][] = ["narrate", "seat", "level", "look"];

/** An undo applies to whatever the last command left. A move is meant for the revision that was on the screen. */
export function revisionFor({ kind }: SeatCommand, shown: Seen, latest: Seen): number {
  const isAside = shown.view.thinking !== undefined && ASIDES.includes(kind);
  return (kind === "undo" || isAside ? latest : shown).revision;
}

interface Changing<State> {
  readonly state: State;
  readonly refusal: unknown;
  /** Bind it to an attribute, so that it draws nothing again. */
  readonly isBusy: ReadonlySignal<boolean>;
  /** Waits for earlier changes, and gives whether this one was made. */
  readonly change: (next: (state: State) => Promise<State>) => Promise<boolean>;
}

const isStale = (error: unknown): boolean => error instanceof SandtableError && error.path === "revision";

/** What a page shows of a session, which changes only when the host has replied. It closes the session when it goes. */
export function useSessionState<State>(connection: Connection, first: State): Changing<State> {
  const [shown, show] = useState<{ state: State; refusal?: unknown }>({ state: first });
  const queue = useRef({ state: first, last: Promise.resolve(true) }).current;
  const isBusy = useSignal(false);
  useEffect(() => () => void queue.last.then(() => connection.close()), []);

  function change(next: (state: State) => Promise<State>): Promise<boolean> {
    isBusy.value = true;
    const made = queue.last.then(async () => {
      try {
        queue.state = await next(queue.state);
        show({ state: queue.state });
        return true;
      } catch (refusal) {
        // The second half of a double tap needs no explaining.
        if (!isStale(refusal) || shown.state === queue.state) show({ state: queue.state, refusal });
        return false;
      } finally {
        isBusy.value = queue.last !== made;
      }
    });
    return (queue.last = made);
  }
  return { state: shown.state, refusal: shown.refusal, isBusy, change };
}
