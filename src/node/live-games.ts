/** Keeps the app's games as their files are, for `serve --load`. */
import { statSync } from "node:fs";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { siteGameOf, withoutNamesakes, type SiteGame } from "./site-games.js";

/** Looking at a path outlasts an editor that saves by renaming, and works on every kind of disk. A watcher does neither. */
const LOOK_EVERY_MILLISECONDS = 200;

export type Change = { readonly game: SiteGame } | { readonly fault: string };

export interface LiveGames {
  /** `games.json`, and `changes`, which sends an event whenever that has changed. */
  readonly routes: Hono;
  /** As they were at the start. */
  readonly first: readonly SiteGame[];
  close(): void;
}

interface Followed {
  readonly file: string;
  /** The last that was sound. */
  game: SiteGame;
  fault?: string;
  stamps: Map<string, string>;
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return "";
  }
}

const read = (file: string, stamps: Followed["stamps"]): SiteGame =>
  siteGameOf(file, { onFile: (path) => stamps.has(path) || stamps.set(path, stampOf(path)) });

function readAgain(followed: Followed): Change | undefined {
  if ([...followed.stamps].every(([path, stamp]) => stampOf(path) === stamp)) return undefined;
  const { game, fault } = followed;
  try {
    followed.game = read(followed.file, (followed.stamps = new Map()));
    followed.fault = undefined;
    return fault === undefined && followed.game.source === game.source ? undefined : { game: followed.game };
  } catch (error) {
    followed.fault = (error as Error).message;
    return followed.fault === fault ? undefined : { fault: followed.fault };
  }
}

/** It refuses a file that is faulty to begin with. */
export function followGames(files: readonly string[], onChange: (change: Change) => void): LiveGames {
  const all = files.map((file): Followed => {
    const stamps = new Map<string, string>();
    return { file, game: read(file, stamps), stamps };
  });
  const games = (): SiteGame[] => withoutNamesakes(all.map(({ game }) => game));
  const listeners = new Set<() => void>();

  function look(): void {
    const changes = all.flatMap((each) => readAgain(each) ?? []);
    changes.forEach(onChange);
    if (changes.length > 0) for (const listener of listeners) listener();
  }

  const routes = new Hono()
    .get("/games.json", (context) => {
      // A page that is loaded straight after a save must not get the game from before it.
      look();
      return context.json({ games: games(), live: true, faults: all.flatMap(({ fault }) => fault ?? []) });
    })
    .get("/changes", (context) =>
      streamSSE(context, async (stream) => {
        const tell = (): void => void stream.writeSSE({ data: "changed" });
        listeners.add(tell);
        // Whatever changed while the page was not listening.
        tell();
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        listeners.delete(tell);
      }),
    );
  const timer = setInterval(look, LOOK_EVERY_MILLISECONDS).unref();
  return { routes, first: games(), close: () => clearInterval(timer) };
}
