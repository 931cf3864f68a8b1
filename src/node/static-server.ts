import { once } from "node:events";
import { realpath } from "node:fs/promises";
import { createServer, type Server, type ServerOptions } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { SandtableError } from "../engine/definition/errors.js";

export const LOOPBACK = "127.0.0.1";

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Gives a folder's files under the path `base`, but not its links or hidden files. `first` answers before them. */
export async function folderRoutes(folder: string, base = "/", first = new Hono()): Promise<Hono> {
  const root = await realpath(folder);
  const inFolder = (path: string): string => path.slice(base.length - 1).replace(/\/$/, "/index.html");
  return new Hono()
    .use(async (context, next) => {
      context.header("X-Content-Type-Options", "nosniff");
      context.header("Cache-Control", "no-cache");
      const { method } = context.req;
      return method === "GET" || method === "HEAD" ? next() : context.body(null, 405, { Allow: "GET, HEAD" });
    })
    .route(base, first)
    .use(async (context, next) => {
      const { path } = context.req;
      const file = join(root, inFolder(path));
      const isPlain = !path.includes("/.") && (await realpath(file).catch(() => undefined)) === file;
      return isPlain ? next() : context.notFound();
    })
    .use(`${base}*`, serveStatic({ root, rewriteRequestPath: inFolder }))
    .notFound((context) => context.body("Not found.\n", 404, { "Content-Type": "text/plain" }));
}

function listenFailure(error: NodeJS.ErrnoException, port: number, address: string): Error {
  if (error.code === "EADDRNOTAVAIL" || error.code === "EAFNOSUPPORT") {
    const message = `${address} is not an address of this computer. Give --listen one that is, or use --lan.`;
    return new SandtableError("unavailable", message, { path: "listen" });
  }
  const cause = error.code === "EADDRINUSE" ? "is in use" : error.code === "EACCES" ? "is not open to you" : undefined;
  if (cause === undefined) return error;
  return new SandtableError("unavailable", `Port ${port} ${cause}. Choose another with --port N.`, { path: "port" });
}

export const urlOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;

export interface Listening {
  readonly server: Server;
  readonly port: number;
  close(): Promise<void>;
}

/** Port 0 is any free one. */
export async function listen(
  answer: Parameters<typeof getRequestListener>[0],
  port: number,
  address = LOOPBACK,
  options: ServerOptions = {},
): Promise<Listening> {
  const server = createServer(options, getRequestListener(answer, { overrideGlobalObjects: false }));
  server.listen(port, address);
  await once(server, "listening").catch((error: Error) => Promise.reject(listenFailure(error, port, address)));
  return {
    server,
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Serves `folderRoutes` on loopback. */
export async function serveFolder(folder: string, port: number, base = "/", first?: Hono): Promise<Site> {
  const listening = await listen((await folderRoutes(folder, base, first)).fetch, port);
  return { url: urlOf(LOOPBACK, listening.port) + base.slice(1), close: listening.close };
}
