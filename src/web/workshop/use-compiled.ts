import { useLayoutEffect, useState } from "preact/hooks";
import { compile, type Compiled } from "../sandbox/compile.js";
import { GameFault } from "../sandbox/fault.js";
import { findGame, type DescribedGame } from "../worker/catalog.js";

/** Most keys of a word come closer together than this, and the odds page waits as long for a number. */
export const TYPING_PAUSE = 120;

const NO_PROCEDURE = "This game has no procedure yet. Make one with defineCheck, and list it under procedures.";

export interface LoadedGame {
  readonly code: Compiled;
  /** Its procedures are named by this very version. */
  readonly game: DescribedGame;
}

export interface Verdict {
  /** The last text that loaded. */
  readonly good?: LoadedGame;
  /** Why the last text that was tried did not. */
  readonly fault?: unknown;
  /** Whether that text is the present one. */
  readonly isCurrent: boolean;
}

/** Loads a text whenever typing pauses. A key stops the last attempt, so a half-typed endless loop holds nothing up. */
export function useCompiled(source: string): Verdict {
  const [last, setLast] = useState<Omit<Verdict, "isCurrent"> & { readonly source?: string }>({});
  const [first] = useState(source);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function load(): Promise<void> {
      try {
        const code = await compile(source, signal);
        const game = await findGame(code.pinned);
        if (game.procedures.length === 0) throw new GameFault("faulty-rule", NO_PROCEDURE);
        if (!signal.aborted) setLast({ source, good: { code, game } });
      } catch (fault) {
        if (!signal.aborted) setLast(({ good }) => ({ source, good, fault }));
      }
    }
    const timer = setTimeout(load, source === first && last.source === undefined ? 0 : TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [source]);
  return { good: last.good, fault: last.fault, isCurrent: last.source === source };
}
