import type { GameDescription } from "../../host/description.js";
import type { Host } from "../../host/host.js";
import type { NewVersion } from "../storage/own-games.js";
import { GameFault } from "./fault.js";

/** A source that loads. With a `from`, it is what `keepVersion` takes. */
export interface Compiled extends Omit<NewVersion, "from"> {
  /** `GAME@VERSION`. In this tab, `host` and `findGame` take it for a game's id, whether or not it is kept. */
  readonly pinned: string;
  readonly description: GameDescription;
  /** This version's sandbox, where procedures have their plain names. */
  readonly host: Host;
}

/** Loads a source in a sandbox, and stores nothing. It rejects with a `GameFault`, or with the signal's reason. */
export function compile(source: string, signal?: AbortSignal): Promise<Compiled> {
  signal?.throwIfAborted();
  return Promise.reject(new GameFault("unavailable", `This app cannot yet run ${source.length} characters of code.`));
}

/** Starts a spare sandbox, so that the next source answers quickly. */
export function warmUp(): void {}
