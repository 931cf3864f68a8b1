/**
 * Keeps a device in touch with a table. All news comes through one loop, and so in order: from the stream while the
 * page is on show, and otherwise by asking now and then, since a browser allows a host only six connections.
 */
import { createParser } from "eventsource-parser";
import type { TableUpdate, TableUpdateOptions } from "../../host/shared/protocol.js";
import type { StreamEvents, TalkLine } from "../../host/shared/routes.js";
import { Refused, request, respond } from "./client.js";

export interface TableAddress {
  readonly id: string;
  readonly token: string;
}

/** In milliseconds. The host pings every 15 seconds. */
const PATIENCE = { firstEvent: 6_000, silence: 35_000, asking: 10_000 };
const PAUSE = { least: 500, most: 5_000, hidden: 20_000 };

export interface Follower {
  /** What the device has, and wants. */
  position(): TableUpdateOptions & { readonly talkAfter: number };
  onUpdate(update: TableUpdate): Promise<void>;
  onTalk(lines: readonly TalkLine[]): void;
  /** The host answers, but cannot go on with the table. */
  onFault(fault: Refused): void;
  onTouch(isInTouch: boolean): void;
  /** The token opens the table no more. Nothing follows. */
  onGone(refusal: Refused): void;
}

export interface Following {
  /** Distrusts the connection and makes another. It settles once the host has been heard from, or never will be. */
  catchUp(): Promise<void>;
  stop(): void;
}

export function queryOf(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== false);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export const isGone = (error: unknown): error is Refused => error instanceof Refused && error.status === 401;

type StreamEvent = { [Name in keyof StreamEvents]: { name: Name; data: StreamEvents[Name] } }[keyof StreamEvents];

/** It throws once the stream has been silent for too long, as it is when a phone has changed networks. */
async function* eventsOf(path: string, token: string, attempt: AbortController): AsyncGenerator<StreamEvent> {
  let silence = setTimeout(() => attempt.abort(), PATIENCE.firstEvent);
  try {
    const reader = (await respond(path, { token, signal: attempt.signal })).body!.getReader();
    const [events, decoder] = [[] as StreamEvent[], new TextDecoder()];
    const parser = createParser({
      onEvent: ({ event, data }) => events.push({ name: event, data: JSON.parse(data) as unknown } as StreamEvent),
    });
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(() => attempt.abort(), PATIENCE.silence);
      parser.feed(decoder.decode(part.value, { stream: true }));
      yield* events.splice(0);
    }
  } finally {
    clearTimeout(silence);
    attempt.abort();
  }
}

export function follow({ id, token }: TableAddress, follower: Follower): Following {
  let isStopped = false;
  let failures = 0;
  /** Aborting it ends whatever the loop is waiting for, and begins again. */
  let round = new AbortController();
  const waiting: (() => void)[] = [];

  function heard(): void {
    follower.onTouch(true);
    for (const settle of waiting.splice(0)) settle();
  }

  async function listen(signal: AbortSignal): Promise<void> {
    const attempt = new AbortController();
    signal.addEventListener("abort", () => attempt.abort());
    for await (const event of eventsOf(`tables/${id}/updates?${queryOf(follower.position())}`, token, attempt)) {
      if (signal.aborted || event.name === "closed") return;
      if (event.name === "update") await follower.onUpdate(event.data);
      if (event.name === "talk") follower.onTalk(event.data);
      if (event.name === "fault") follower.onFault(new Refused(500, event.data.error));
      if (event.name === "ping") failures = 0;
      if (event.name !== "talk" && !signal.aborted) heard();
    }
  }

  /** This also keeps play going where no stream gets through, and learns why one was closed. */
  async function ask(signal: AbortSignal): Promise<void> {
    const [{ talkAfter, ...wanted }, options] = [follower.position(), { token, signal, patience: PATIENCE.asking }];
    try {
      await follower.onUpdate(await request(`tables/${id}?${queryOf(wanted)}`, options));
      follower.onTalk(await request(`tables/${id}/talk?after=${talkAfter}`, options));
      heard();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refused)) return follower.onTouch(false);
      if (isGone(error)) {
        follower.onGone(error);
        return stop();
      }
      follower.onFault(error);
      heard();
    }
  }

  function pause(signal: AbortSignal): Promise<void> {
    // Chance spreads out the phones that a restart has dropped together.
    const soon = Math.min(PAUSE.most, PAUSE.least * 2 ** failures++) * (1 - Math.random() / 4);
    return new Promise((resolve) => {
      setTimeout(resolve, document.hidden ? PAUSE.hidden : soon);
      signal.addEventListener("abort", () => resolve());
    });
  }

  async function run(): Promise<void> {
    while (!isStopped) {
      const { signal } = (round = new AbortController());
      if (!document.hidden) await listen(signal).catch(() => undefined);
      if (!signal.aborted) await ask(signal);
      if (!signal.aborted) await pause(signal);
    }
  }

  function beginAgain(): void {
    failures = 0;
    round.abort();
  }

  const listening = new AbortController();
  function stop(): void {
    isStopped = true;
    listening.abort();
    round.abort();
    for (const settle of waiting.splice(0)) settle();
  }

  // A page that was frozen, or has lost its network, may hold a connection that only looks open.
  for (const type of ["online", "offline", "pageshow"]) addEventListener(type, beginAgain, listening);
  for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, beginAgain, listening);
  void run();
  return {
    stop,
    catchUp: () =>
      new Promise((settle) => {
        if (isStopped) return settle();
        waiting.push(settle);
        round.abort();
      }),
  };
}
