import { versionOf } from "../../formats/game-version.js";
import type { GameDescription } from "../../host/description.js";
import type { Host } from "../../host/host.js";
import { pinned, type NewVersion } from "../storage/own-games.js";
import { GameFault } from "./fault.js";
import { rememberCode } from "./find-code.js";
import { keepSpares } from "./frame.js";
import { MOST_SOURCE_BYTES } from "./names.js";
import { makeSandbox, sandboxes, sandboxOf } from "./sandbox.js";
import { startThread } from "./thread.js";

/** A source that loads. With a `from`, it is what `keepVersion` takes. */
export interface Compiled extends Omit<NewVersion, "from"> {
  /** `GAME@VERSION`. In this tab, `host` and `findGame` take it for a game's id, whether or not it is kept. */
  readonly pinned: string;
  readonly description: GameDescription;
  /** This version's sandbox, where procedures have their plain names. */
  readonly host: Host;
}

/** By version. */
const compiled = new Map<string, Compiled>();

/** Loads a source in a sandbox, and stores nothing. It rejects with a `GameFault`, or with the signal's reason. */
export async function compile(source: string, signal?: AbortSignal): Promise<Compiled> {
  signal?.throwIfAborted();
  if (new Blob([source]).size > MOST_SOURCE_BYTES)
    throw new GameFault("limit", `A game in the app is at most ${MOST_SOURCE_BYTES / 1000} kB of code. Shorten it.`);
  const version = versionOf(source);
  const known = compiled.get(version);
  if (known) return { ...known, source };
  const sandbox = makeSandbox({ source, version });
  const stop = (): void => sandbox.rest(signal!.reason);
  signal?.addEventListener("abort", stop);
  try {
    const description = (await sandbox.describe())[0]!;
    const { id: game, title, summary } = description;
    const [code, name] = [{ game, version, source }, pinned(game, version)];
    rememberCode(code);
    if (sandboxes.has(name)) sandbox.rest();
    else sandboxes.set(name, sandbox);
    compiled.set(version, { ...code, title, summary, description, pinned: name, host: sandboxOf(code) });
    return compiled.get(version)!;
  } catch (error) {
    sandbox.rest(error);
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}

/** Starts spare sandboxes, so that the next source answers quickly. */
export const warmUp = keepSpares;

/** The ending that a source's file needs. It is only read, and not run. */
export async function extensionOf(source: string): Promise<"js" | "ts"> {
  const thread = startThread("reading");
  const language = await thread.ask((id) => ({ kind: "language", id, source })).catch(() => undefined);
  thread.end();
  return language === "ts" ? "ts" : "js";
}
