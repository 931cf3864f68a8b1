import { proxy, wrap } from "comlink";
import { SandtableError } from "../../engine/definition/errors.js";
import type { Host } from "../../host/host.js";
import { poolOf, type Thread } from "../threads/pool.js";
import type { Respond } from "./host.worker.js";

function startThread(): Thread {
  const worker = new Worker(new URL("./host.worker.ts", import.meta.url), { type: "module" });
  const respond = wrap<Respond>(worker);
  const waiting = new Set<(reason: unknown) => void>();
  const thread: Thread & { isEnded: boolean } = {
    isEnded: false,
    isQuiet: () => waiting.size === 0,
    call: (method, args, report) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        respond(method, args, report && proxy(report))
          .then((response) => {
            if ("result" in response) return resolve(response.result as never);
            const { code, message, path, rule } = response.refusal;
            reject(new SandtableError(code, message, { path: path ?? undefined, rule: rule ?? undefined }));
          }, reject)
          .finally(() => waiting.delete(reject));
      }),
    end(reason) {
      thread.isEnded = true;
      worker.terminate();
      for (const reject of waiting) reject(reason);
    },
  };
  worker.onerror = () => thread.end(new Error("The rules could not be run. Reload the page."));
  return thread;
}

/** The five games and plain dice. */
export const builtInHost: Host = poolOf(startThread);
