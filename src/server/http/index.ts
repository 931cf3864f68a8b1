/** A host of shared tables: the app and the routes, on one port. */
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { networkInterfaces } from "node:os";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { HostInfo } from "../../host/shared/routes.js";
import { listen, LOOPBACK, urlOf, type Listening } from "../../node/static-server.js";
import { openTables, type Tables } from "../tables/index.js";
import { isWildcard, reachableAddresses } from "./addresses.js";
import { apiOf } from "./api.js";
import { callersOf } from "./callers.js";
import { keptKey } from "./host-key.js";
import { HOST_LIMITS, type HostLimits } from "./limits.js";
import { ratesWithin } from "./rates.js";
import { sendRefusal, tooMany } from "./replies.js";
import { streamsOf } from "./streams.js";
import { webAppOf } from "./web-app.js";

export interface HostOptions {
  readonly data: string;
  /** The built app. Without it, there are only the routes. */
  readonly app?: string;
  /** 0 is any free one. */
  readonly port: number;
  /** By default, loopback. */
  readonly listen?: string;
  /** The address of a proxy before the host, ending in `/`. */
  readonly publicUrl?: string;
  /** By default, the one that is kept with the data. */
  readonly key?: string;
  readonly load?: readonly string[];
  /** The text of the app's `games.json`. */
  readonly games?: string;
  readonly limits?: Partial<HostLimits>;
  onNotice(message: string): void;
}

export interface RunningHost {
  /** For this computer. */
  readonly localUrl: string;
  /** For other devices, the likeliest first. A laptop may change networks, so they are looked up each time. */
  addresses(): string[];
  readonly key: string;
  /** Answers the requests that are under way, and then stops. */
  close(): Promise<void>;
}

/** In milliseconds. An idle connection outlasts a proxy's own, so that the proxy never sends on one as it closes. */
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 120_000,
  keepAliveTimeout: 130_000,
  connectionsCheckingInterval: 2000,
};
/** So many connections past the limit are told why they are refused. Any more are dropped. */
const SPARE_CONNECTIONS = 500;
const LAST_REPLIES_MS = 1000;

const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));

/** Gives the way to turn away a request that came on a connection past the limit. */
function limitConnections({ server }: Listening, most: number): (response: ServerResponse) => boolean {
  const spare = new WeakSet<object>();
  let open = 0;
  server.maxConnections = most + SPARE_CONNECTIONS;
  server.on("connection", (socket) => {
    if (open >= most) return void spare.add(socket);
    open++;
    socket.on("close", () => open--);
  });
  return function turnAway(response) {
    if (!spare.has(response.req.socket)) return false;
    const message = `The host has ${most} connections open, which is its limit. Try again later.`;
    sendRefusal(response.setHeader("Connection", "close"), tooMany(503, "connections", message, 5));
    return true;
  };
}

/** Waits a little for the last replies to be taken, and then closes whatever is still open. */
async function drain(listening: Listening, closed: Promise<unknown>): Promise<void> {
  const sweep = setInterval(() => listening.server.closeIdleConnections(), 10);
  const deadline = setTimeout(() => listening.server.closeAllConnections(), LAST_REPLIES_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

async function serve(tables: Tables, limits: HostLimits, options: HostOptions): Promise<RunningHost> {
  const { data, app, games, publicUrl, onNotice, listen: address = LOOPBACK, key = keptKey(data) } = options;
  const pages = app === undefined ? undefined : await webAppOf({ folder: app, games, publicUrl });
  let { port } = options;
  const addresses = (): string[] =>
    publicUrl ? [publicUrl] : reachableAddresses(address, networkInterfaces()).map((each) => urlOf(each, port));
  const info = (): HostInfo => ({ version, address: addresses()[0] ?? null, limits: { ...limits } });
  const [rates, streams] = [ratesWithin(limits), streamsOf(tables, limits)];
  const api = apiOf({
    tables,
    callers: callersOf(tables, key, rates),
    rates,
    streams,
    info,
    limits,
    publicUrl,
    onNotice,
  });

  const listening = await listen(
    (request, bindings) => {
      const { incoming, outgoing } = bindings as HttpBindings;
      if (turnAway(outgoing)) return RESPONSE_ALREADY_SENT;
      return (pages && !incoming.url?.startsWith("/api/") ? pages : api).fetch(request, bindings);
    },
    port,
    address,
    TIMEOUTS,
  ).catch((error: unknown) => {
    streams.close();
    throw error;
  });
  const turnAway = limitConnections(listening, limits.connections);
  port = listening.port;

  return {
    localUrl: urlOf(isWildcard(address) ? LOOPBACK : address, port),
    addresses,
    key,
    async close() {
      const closed = new Promise((resolve) => listening.server.close(resolve));
      streams.close();
      await tables.close();
      await drain(listening, closed);
    },
  };
}

export async function startHost(options: HostOptions): Promise<RunningHost> {
  const { data, load, onNotice } = options;
  const limits = { ...HOST_LIMITS, ...options.limits };
  const tables = await openTables({ data, load, limits, onNotice });
  return serve(tables, limits, options).catch(async (error: unknown) => {
    await tables.close();
    throw error;
  });
}
