import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { onTestFinished } from "vitest";
import { inProject } from "./processes.js";

const APP = inProject("dist/web");

/** Talks to a host as a bot would. A path is taken from `api/`. */
export function clientOf(url, key) {
  const send = (method, path, token?, body?, headers = {}, signal?) =>
    fetch(new URL(path, `${url}api/`), {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
      signal,
    });

  async function ask(method, path, token?, body?, headers?) {
    const reply = await send(method, path, token, body, headers);
    const text = await reply.text();
    return { status: reply.status, headers: reply.headers, text, body: text ? JSON.parse(text) : undefined };
  }

  /** Makes a table, and gives its id and tokens. It must succeed. */
  async function create(request) {
    const { status, body, text } = await ask("POST", "tables", key, request);
    if (status !== 201) throw new Error(`${status}: ${text}`);
    return body;
  }

  /** Opens a stream. `next(name)` gives the data of the next event of that name, or nothing at the stream's end. */
  async function stream(id, token, query = "", headers = {}) {
    const hangUp = new AbortController();
    const reply = await send("GET", `tables/${id}/updates${query}`, token, undefined, headers, hangUp.signal);
    if (!reply.ok) throw new Error(`${reply.status}: ${await reply.text()}`);
    const reader = reply.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    async function next(name = "update") {
      for (;;) {
        const { done, value } = await reader.read();
        if (done || value.event === name) return value && JSON.parse(value.data);
      }
    }
    return { headers: reply.headers, next, close: () => hangUp.abort() };
  }

  return { url, key, ask, create, stream };
}

/**
 * A host in this process, on a free loopback port, until `close()`. It needs the build, whose threads run the rules,
 * and serves the app if that is built. Without `data`, its folder is a new one, which goes when it closes.
 * The other options are those of `startHost`, such as `load`, `limits` and `port`.
 */
export async function startLastingHost({ data = undefined, ...options } = {}) {
  const { startHost } = await import("../../dist/server/http/index.js");
  const folder = data ?? mkdtempSync(join(tmpdir(), "sandtable-"));
  const notices = [];
  const onNotice = (message) => void notices.push(message);
  const app = existsSync(APP) ? APP : undefined;
  const running = await startHost({ port: 0, data: folder, app, onNotice, ...options });
  let closed;
  const close = () => (closed ??= running.close().then(() => data ?? rmSync(folder, { recursive: true })));
  return { ...clientOf(running.localUrl, running.key), data: folder, notices, close };
}

/** The same, until the test ends. */
export async function startTestHost(options?) {
  const host = await startLastingHost(options);
  onTestFinished(() => host.close());
  return host;
}
