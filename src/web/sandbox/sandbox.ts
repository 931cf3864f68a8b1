/** A host for one version of a user's game. */
import type { GameDescription } from "../../host/description.js";
import type { Host } from "../../host/host.js";
import type { Job } from "../../host/jobs/index.js";
import { isQuick } from "../../host/quick-jobs.js";
import { pinned } from "../storage/own-games.js";
import { poolOf, type Pool, type Report, type Thread } from "../threads/pool.js";
import { hasCrashed, heldBack } from "./crashes.js";
import { GameFault } from "./fault.js";
import type { GameCode } from "./find-code.js";
import { checkedProgress, checkedReply } from "./replies.js";
import { startThread } from "./thread.js";

/** So many versions keep their workers: two that are compared, and one that is being typed. */
const MOST_AWAKE = 3;

const HELD_BACK =
  "This version of the game was running when the app last stopped short, most likely for using too much memory. " +
  "It has not been run again, and nothing is lost.";

/** The ones that were used last come last. */
const awake = new Set<Pool>();

function wake(pool: Pool): void {
  awake.delete(pool);
  awake.add(pool);
  for (const oldest of [...awake].slice(0, -MOST_AWAKE)) {
    awake.delete(oldest);
    oldest.rest();
  }
}

/** Without `game`, it takes the id that the code first gives. */
export function makeSandbox({ source, version, game }: Omit<GameCode, "game"> & { game?: string }): Pool {
  let crashed: Promise<boolean> | undefined;

  function loadedThread(): Thread {
    const thread = startThread(version, source);
    crashed ??= hasCrashed(version);
    void crashed.then((isHeldBack) => isHeldBack || thread.tell({ kind: "load", source, version }));
    let waiting = 0;
    async function call(method: keyof Host, args: readonly unknown[], report?: Report): Promise<unknown> {
      wake(pool);
      waiting++;
      if (await crashed!.finally(() => waiting--)) {
        heldBack.value = version;
        throw new GameFault("unavailable", HELD_BACK);
      }
      const asked = { method, request: args[0], game, version };
      const isLong = method === "run" && !isQuick(args[0] as Job);
      const request = { kind: "call", method, args, wantsProgress: report !== undefined } as const;
      const onProgress: Report = (progress) => report?.(checkedProgress(asked, progress));
      const reply = checkedReply(
        asked,
        await thread.ask((id) => ({ ...request, id }), isLong ? onProgress : undefined),
      );
      if (method === "describe") game ??= (reply as GameDescription[])[0]!.id;
      return reply;
    }
    return {
      get isEnded() {
        return thread.isEnded;
      },
      isQuiet: () => waiting === 0 && thread.isQuiet(),
      call: call as Thread["call"],
      end: thread.end,
    };
  }

  const pool = poolOf(loadedThread);
  return pool;
}

/** By `GAME@VERSION`. */
export const sandboxes = new Map<string, Pool>();

export function sandboxOf(code: GameCode): Host {
  const name = pinned(code.game, code.version);
  if (!sandboxes.has(name)) sandboxes.set(name, makeSandbox(code));
  return sandboxes.get(name)!;
}
