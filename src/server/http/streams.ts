/** A table's updates, as server-sent events. */
import type { ServerResponse } from "node:http";
import type { StreamEvents } from "../../host/shared/routes.js";
import type { Access, TableEvent, Tables, WatchOptions } from "../tables/index.js";
import type { HttpLimits } from "./limits.js";
import { API_HEADERS, tooMany } from "./replies.js";

const PING_SECONDS = 15;
/** A reader is behind when more than this waits for it. It is over the socket's own mark, so a `drain` will follow. */
const BYTES_BEHIND = 131_072;
/** A reader that is still behind after so many pings is dropped. */
const PINGS_BEHIND = 8;
const RETRY_SECONDS = 5;

const STREAM_HEADERS = {
  ...API_HEADERS,
  "Content-Type": "text/event-stream; charset=utf-8",
  // A proxy that compresses or buffers would hold events back.
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

const eventText = (name: keyof StreamEvents, json: string, id?: string): string =>
  `event: ${name}\n${id === undefined ? "" : `id: ${id}\n`}data: ${json}\n\n`;

function textOf(event: TableEvent): string {
  switch (event.kind) {
    case "update":
      return eventText("update", event.json, event.cursor);
    case "talk":
      return eventText("talk", JSON.stringify(event.lines));
    case "fault":
      return eventText("fault", JSON.stringify({ error: { path: null, rule: null, ...event.error } }));
    case "closed":
      return eventText("closed", JSON.stringify({ reason: event.reason }));
  }
}

/**
 * Sends a viewer's events until either end closes. Nothing is queued for a reader that falls behind: the watch stops,
 * and starts again from the last event once that has been taken. Gives the way to ping.
 */
async function follow(
  tables: Tables,
  access: Access,
  from: WatchOptions,
  response: ServerResponse,
): Promise<() => void> {
  let { after, talkAfter } = from;
  let current: { stop?: () => void } | undefined;
  let pingsBehind = 0;

  function stopWatching(): void {
    current?.stop?.();
    current = undefined;
  }

  function send(event: TableEvent, isFirstOfKind: boolean): void {
    if (!response.headersSent) response.writeHead(200, STREAM_HEADERS);
    if (event.kind === "closed") {
      stopWatching();
      return void response.end(textOf(event));
    }
    // A watch begins with an update and the talk. Both must go, however large, or it would start again for ever.
    if (!isFirstOfKind && response.writableLength > BYTES_BEHIND) {
      stopWatching();
      // If it is refused now, the reader learns why by connecting again.
      return void response.once("drain", () => watch().catch(() => response.end()));
    }
    if (event.kind === "update") after = event.cursor;
    if (event.kind === "talk") talkAfter = event.lines.at(-1)?.number ?? talkAfter;
    response.write(textOf(event));
  }

  async function watch(): Promise<void> {
    const own: typeof current = (current = {});
    const kinds = new Set<string>();
    const listener = (event: TableEvent): void => {
      if (current === own) send(event, !kinds.has(event.kind));
      kinds.add(event.kind);
    };
    own.stop = await tables.watch(access, { ...from, after, talkAfter }, listener);
    if (current !== own) own.stop();
  }

  response.on("close", stopWatching).on("drain", () => (pingsBehind = 0));
  await watch();
  if (!response.headersSent) response.writeHead(200, STREAM_HEADERS).flushHeaders();
  return function ping() {
    if (!response.writableNeedDrain && !response.writableEnded) response.write(eventText("ping", "{}"));
    else if (++pingsBehind >= PINGS_BEHIND) response.destroy();
  };
}

export interface Streams {
  /** Settles once the stream has begun. */
  open(access: Access, options: WatchOptions, response: ServerResponse): Promise<void>;
  close(): void;
}

export function streamsOf(tables: Tables, limits: HttpLimits): Streams {
  const pings = new Map<ServerResponse, (() => void) | undefined>();
  const countByToken = new Map<string, number>();
  const timer = setInterval(() => pings.forEach((ping) => ping?.()), PING_SECONDS * 1000).unref();

  function admit({ tokenHash }: Access, response: ServerResponse): void {
    const count = countByToken.get(tokenHash) ?? 0;
    if (count >= limits.streamsPerToken) {
      const message = `This token has ${count} streams open, which is the limit. Close one first.`;
      throw tooMany(429, "streamsPerToken", message, RETRY_SECONDS);
    }
    if (pings.size >= limits.streams) {
      const message = `The host has ${pings.size} streams open, which is its limit. Try again later.`;
      throw tooMany(503, "streams", message, RETRY_SECONDS);
    }
    countByToken.set(tokenHash, count + 1);
    pings.set(response, undefined);
    response.on("close", () => {
      pings.delete(response);
      const left = countByToken.get(tokenHash)! - 1;
      if (left > 0) countByToken.set(tokenHash, left);
      else countByToken.delete(tokenHash);
    });
  }

  return {
    async open(access, options, response) {
      if (response.destroyed) return;
      admit(access, response);
      const ping = await follow(tables, access, options, response);
      if (pings.has(response)) pings.set(response, ping);
    },
    close: () => clearInterval(timer),
  };
}
