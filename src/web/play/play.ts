/** A session as the parts of a page see it, whether it is a whole fight or one roll. */
import { useSignal, type ReadonlySignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import type { HouseRules } from "../../engine/definition/house.js";
import type { JobOptions } from "../../host/host.js";
import type { HintRequest } from "../../host/jobs/hint.js";
import type { JobResult } from "../../host/jobs/index.js";
import type { Connection, Seen } from "../../host/sessions/connection.js";
import type { ReadDetails, ReadReply, SeatCommand } from "../../host/sessions/messages.js";
import type { AnswerSheet, Board } from "../boards/board.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { host } from "../worker/host.js";

/** What one seat knows of a game. */
export type Shown = Omit<Seen, "save" | "answers">;

/** It holds no save, input or seed, so it may be a seat at a shared table. */
export interface Play extends Shown {
  readonly procedure: ProcedureInfo;
  /** It changes whenever this seat is asked anew. Until then, what they have half chosen must stay. */
  readonly asking: number;
  /** Why the last command was refused. */
  readonly refusal: unknown;
  /** Gives whether the command was carried out. A device that holds the game may name a seat other than the viewer's. */
  submit(command: SeatCommand, seat?: string): Promise<boolean>;
  read<Kind extends SeatRead>(kind: Kind, details: ReadDetails<Kind>, seat?: string): Promise<ReadReply<Kind>>;
  hint(request: Omit<HintRequest, "save">, options: JobOptions<JobResult<"hint">>): Promise<JobResult<"hint">>;
}

export type SeatRead = "query" | "report" | "correctable" | "lostByCorrecting";

/** A session that this device holds. */
export interface LocalPlay extends Play, Seen {
  readonly connection: Connection;
}

export function localPlay(
  seen: Seen,
  parts: Pick<LocalPlay, "procedure" | "connection" | "refusal" | "submit">,
): LocalPlay {
  return {
    ...seen,
    ...parts,
    asking: seen.revision,
    read: (kind, details, seat = seen.view.side) => parts.connection.read(seat, kind, details),
    hint: (request, options) => host.run({ kind: "hint", save: seen.save, ...request }, options),
  };
}

/** What fills the play screen: a game on this device, or a seat at a shared table. */
export interface Game extends Play {
  readonly title: string;
  readonly house: HouseRules;
  readonly board: Board;
  /** The people whom this device answers for, where it has only some of a side. */
  readonly own?: readonly string[];
  readonly sheet: AnswerSheet | undefined;
  /** Bind it to an attribute, so that it draws nothing again. */
  readonly isBusy: ReadonlySignal<boolean>;
  /** Where the game stands, so that a throw that is half entered is found again after a reload. */
  readonly place: string;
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
  readonly isBusy: Game["isBusy"];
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
