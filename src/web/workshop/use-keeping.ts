/** When versions are kept: whenever a game is used elsewhere, and unasked at moments worth coming back to. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { compile, type Compiled } from "../sandbox/compile.js";
import type { GameVersion, OwnGame } from "../storage/database.js";
import { ownGameChanges } from "../storage/own-games.js";
import type { OpenSourceDraft } from "../storage/source-drafts.js";
import { announce } from "../ui/announce.js";
import { useLoaded } from "../ui/loaded.js";
import { isReplaced } from "./lines.js";
import { keep, rivalOf, setAside } from "./keeping.js";

const REST_MILLISECONDS = 10_000;
const MILLISECONDS_BETWEEN_VERSIONS = 5 * 60_000;

export interface Keeping {
  /** Another game that has this one's id. While there is one, nothing is kept unasked. */
  readonly rival: OwnGame | undefined;
  /** Set while the user is being asked whether to take that game over. */
  readonly answer: ((takesOver: boolean) => void) | undefined;
  /** Keeps the present text. It gives nothing if that does not load, or if the user leaves a rival alone. */
  keepNow(): Promise<Compiled | undefined>;
  /** The same without asking. It gives the code even where a rival kept it from being kept. */
  keepIfFree(): Promise<Compiled | undefined>;
  /** Puts a version in place of the present text, once that is kept. It is false if that cannot be done. */
  restore(version: GameVersion): Promise<boolean>;
  /** For each change that the user makes to the text. */
  type(source: string, isOverwrite: boolean): void;
}

interface Texts {
  /** The last text that loaded. */
  readonly loaded: Compiled | undefined;
  /** The last whose rules ran too. */
  readonly working: Compiled | undefined;
  /** Whether the present text is known to have a fault. */
  readonly isFaulty: boolean;
}

export function useKeeping(open: OpenSourceDraft, { loaded, working, isFaulty }: Texts): Keeping {
  const held = useRef({ working, isFaulty, hasTyped: false, hasPasted: false, keptAt: -Infinity }).current;
  Object.assign(held, { working, isFaulty });
  const loadPresent = (): Promise<Compiled | undefined> => compile(open.draft.peek().source).catch(() => undefined);
  const [answer, setAnswer] = useState<Keeping["answer"]>();
  const { game, source } = open.draft.value;
  const found = useLoaded(
    async () => loaded && rivalOf(open.draft.peek(), loaded),
    [loaded?.pinned, game, ownGameChanges.value],
  );

  const isNew = (code?: Compiled): code is Compiled =>
    held.hasTyped && code !== undefined && code.version !== open.draft.peek().version;
  function keepUnasked(code = held.working): void {
    if (!isNew(code)) return;
    held.keptAt = Date.now();
    void keep(open, code);
  }

  // The text that a draft began as is its first version, so that the first change can be compared with it.
  const first = useRef<Compiled>(undefined);
  if (!held.hasTyped && game === undefined) first.current = working;
  useEffect(() => {
    const start = first.current;
    if (!start || !open.isStarted.peek()) return;
    first.current = undefined;
    if (open.draft.peek().game === undefined && !isReplaced(start.source, working!.source)) void keep(open, start);
  }, [working]);

  useEffect(() => {
    const isDue = Date.now() - held.keptAt > MILLISECONDS_BETWEEN_VERSIONS;
    if (working?.source !== source || !(isDue || held.hasPasted)) return undefined;
    const timer = setTimeout(keepUnasked, held.hasPasted ? 0 : REST_MILLISECONDS);
    held.hasPasted = false;
    return () => clearTimeout(timer);
  }, [working, source]);
  useLayoutEffect(
    () => () => {
      // The rest of the app is about to be looked at, and the last keys may not have been loaded yet.
      if (held.hasTyped && !held.isFaulty) void loadPresent().then(keepUnasked);
      else keepUnasked();
    },
    [],
  );

  async function keepNow(): Promise<Compiled | undefined> {
    const code = await loadPresent();
    if (!code) return undefined;
    held.keptAt = Date.now();
    if (!(await keep(open, code))) return code;
    const takesOver = await new Promise<boolean>((resolve) => setAnswer(() => resolve));
    setAnswer(undefined);
    if (takesOver) await keep(open, code, true);
    return takesOver ? code : undefined;
  }

  async function keepIfFree(): Promise<Compiled | undefined> {
    const code = await loadPresent();
    if (code && !held.isFaulty) await keep(open, code);
    return code;
  }

  async function restore(version: GameVersion): Promise<boolean> {
    const code = await loadPresent();
    const runs = code !== undefined && !held.isFaulty && code.game === open.draft.peek().game;
    const isKept = runs && !(await keep(open, code));
    if (!isKept && !(await setAside(open.draft.peek()))) return false;
    Object.assign(held, { hasTyped: true, hasPasted: true });
    open.type(version.source);
    announce("Restored. The text that was here is among the versions.");
    return true;
  }

  function type(next: string, isOverwrite: boolean): void {
    if (isOverwrite) {
      keepUnasked();
      held.hasPasted = true;
    }
    held.hasTyped = true;
    open.type(next);
  }

  return { rival: found && "value" in found ? found.value : undefined, answer, keepNow, keepIfFree, restore, type };
}
