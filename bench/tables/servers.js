/** Servers in processes of their own, on loopback, each with a fresh folder. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, inProject } from "../measure.js";

export const KEY = "the-key-of-the-benchmark";

async function startServer(script, argumentsFor, env) {
  const data = mkdtempSync(join(tmpdir(), "sandtable-bench-"));
  const execArgv = ["--import", new URL("probe.js", import.meta.url).href];
  const child = fork(script, argumentsFor(data), { execArgv, silent: true, env: { ...process.env, ...env } });
  let printed = "";
  const exited = once(child, "exit");
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => (printed += text));
    child.stdout.on("data", (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec((printed += text)) ?? [];
      if (address) resolve(address);
    });
    void exited.then(() => reject(new Error(`The server did not start:\n${printed}`)));
  });
  const [{ hostname, port }, agent] = [new URL(url), new Agent({ keepAlive: true })];

  /** Gives the response as it begins. `fetch` would cost the client several times as much. */
  const open = (path, token, body) =>
    new Promise((resolve, reject) => {
      const headers = {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      };
      request({ hostname, port, path, agent, headers, method: body ? "POST" : "GET" }, resolve)
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });

  return {
    url,
    open,
    async ask(path, token, body) {
      const response = await open(path, token, body);
      let text = "";
      await once(
        response.setEncoding("utf8").on("data", (part) => (text += part)),
        "end",
      );
      if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${text}`);
      return text;
    },
    /** Its CPU time so far, and its peak resident memory. */
    usage: async () => (child.send("usage"), (await once(child, "message"))[0]),
    async stop() {
      agent.destroy();
      child.kill("SIGKILL");
      await exited;
      rmSync(data, { recursive: true });
    },
  };
}

/** The command as users run it, but that a seat may answer as fast as it can. */
export function startHost() {
  const flags = ["--port", "0", "--load", inProject("examples/pig.js"), "--limit", "requestRate=1000000"];
  return startServer(COMMAND, (data) => ["host", "--data", data, ...flags], { SANDTABLE_HOST_KEY: KEY });
}

export const startBoardgame = (installedIn) =>
  startServer(inProject("bench/peers/boardgame-server.js"), (data) => [installedIn, data], { NODE_ENV: "production" });
