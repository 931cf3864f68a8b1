/** One worker of a sandbox, as the page sees it: what it is sent, how its messages are read, and when it is stopped. */
import type { Report, Thread } from "../threads/pool.js";
import { whileRunning } from "./crashes.js";
import { GameFault } from "./fault.js";
import { MOST_CHARACTERS } from "./frame-script.js";
import { takeWorker, type FreshWorker } from "./frame.js";
import type { Request } from "./messages.js";
import { readMessage } from "./replies.js";

/** Seconds are counted one by one, so that a phone that sleeps is not taken for a game that is stuck. */
const MOST_SILENT_SECONDS = 8;
const MOST_SECONDS_TO_START = 60;
/** For what nobody can cancel, such as loading or a move. */
const MOST_SECONDS_TO_ANSWER = 60;

const STOPS = {
  loop: `The game's code ran for ${MOST_SILENT_SECONDS} seconds without finishing a rule, so it was stopped. Look for an endless loop.`,
  slow: `The game's code had not answered after ${MOST_SECONDS_TO_ANSWER} seconds, so it was stopped. Look for an endless loop.`,
  memory: "The game's code was stopped, most likely for using too much memory. Look for a list that grows without end.",
  large: `The game's answer is over ${MOST_CHARACTERS.toLocaleString("en")} characters long, so it was stopped. Keep less in its state and outcome.`,
  unasked: "The game's code sent the app what it had not asked for, so it was stopped.",
  error: "This browser could not start the sandbox that users' games run in. Reload the page, or try another browser.",
};

interface Call {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  readonly report?: Report;
  seconds: number;
}

export interface SandboxThread extends Pick<Thread, "isEnded" | "isQuiet" | "end"> {
  tell(request: Request): void;
  /** The reply is JSON of any shape. Without `report`, it must come within a minute. */
  ask(request: (id: number) => Request, report?: Report): Promise<unknown>;
}

export function startThread(version: string, source?: string): SandboxThread {
  const starting = takeWorker();
  const calls = new Map<number, Call>();
  let [lastId, silence, frameSilence, hasStarted] = [0, 0, 0, false];
  let watch: ReturnType<typeof setInterval> | undefined;

  const use = (act: (worker: FreshWorker) => void): void => void starting.then(act).catch(thread.end);
  const stop = (why: keyof typeof STOPS): void => thread.end(new GameFault("faulty-rule", STOPS[why]));

  function eachSecond(): void {
    if (calls.size === 0) {
      clearInterval(watch);
      watch = undefined;
      return;
    }
    use(({ port }) => port.postMessage("ping"));
    frameSilence++;
    if (++silence > (hasStarted ? MOST_SILENT_SECONDS : MOST_SECONDS_TO_START)) {
      // A frame that is alive answers at once, whatever its workers do.
      const isFrameDead = frameSilence > MOST_SILENT_SECONDS / 2;
      if (isFrameDead) use((worker) => worker.dropFrame());
      stop(!hasStarted ? "error" : isFrameDead ? "memory" : "loop");
    }
    for (const call of calls.values()) if (!call.report && ++call.seconds > MOST_SECONDS_TO_ANSWER) stop("slow");
  }

  function hear(text: string): void {
    [silence, hasStarted] = [0, true];
    const message = readMessage(text);
    const call = message.kind === "alive" ? undefined : calls.get(message.id);
    if (message.kind === "alive" || !call) return;
    if (message.kind === "progress") return call.report?.(message.value as never);
    calls.delete(message.id);
    if (message.kind !== "fault") return call.resolve(message.value);
    const { code, message: reason, path, rule, line, column } = message.value;
    call.reject(
      new GameFault(code, reason, { path: path ?? undefined, rule: rule ?? undefined, line, column }, source),
    );
  }

  function receive({ data }: MessageEvent<string | { notice: "pong" | "error" | "large" | "unasked" }>): void {
    frameSilence = 0;
    try {
      if (typeof data === "string") hear(data);
      // Once it has started, an error that no call waits for is only the game's own affair.
      else if (data.notice !== "pong" && !(data.notice === "error" && hasStarted)) stop(data.notice);
    } catch (error) {
      thread.end(error);
    }
  }

  let ending: unknown;
  const thread: SandboxThread & { isEnded: boolean } = {
    isEnded: false,
    isQuiet: () => calls.size === 0,
    tell: (request) => use(({ port }) => port.postMessage(request)),
    ask: (request, report) =>
      whileRunning(
        version,
        () =>
          new Promise((resolve, reject) => {
            if (thread.isEnded) return reject(ending);
            if (calls.size === 0) silence = frameSilence = 0;
            calls.set(++lastId, { resolve, reject, report, seconds: 0 });
            watch ??= setInterval(eachSecond, 1000);
            thread.tell(request(lastId));
          }),
      ),
    end(reason) {
      if (thread.isEnded) return;
      [thread.isEnded, ending] = [true, reason];
      use(({ port }) => {
        port.postMessage("end");
        port.close();
      });
      for (const call of calls.values()) call.reject(reason);
      calls.clear();
    },
  };
  use(({ port }) => (port.onmessage = receive));
  return thread;
}
