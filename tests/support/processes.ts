import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { folderWith } from "./command.js";
import { findProgram } from "./programs.js";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const DAWDLE = inProject("tests/support/dawdle.js");

/** Starts a program, which is killed when the test ends if it has not ended by itself. */
function start(program, args, options = {}) {
  const child = spawn(program, args, options);
  const written = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (written[name] += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...written }));
  const kill = (signal = "SIGKILL") => (child.kill(signal), ended);
  onTestFinished(() => kill());
  const says = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(written.stdout + written.stderr) && resolve(undefined);
      for (const name of ["stdout", "stderr"]) child[name].on("data", look);
      void ended.then(() =>
        reject(new Error(`It ended without saying ${pattern}:\n${written.stdout}${written.stderr}`)),
      );
      look();
    });
  return { ended, kill, says };
}

/** The built command, in a process of its own. */
export const startCommand = (args, options?) =>
  start(process.execPath, [inProject("dist/cli/main.js"), ...args], options);

/** A server on a free loopback port that accepts connections and says nothing. */
export async function silentServer() {
  const server = createServer((socket) => socket.resume().on("error", () => undefined)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { server, port: server.address().port };
}

export async function closedPort() {
  const { server, port } = await silentServer();
  await once(server.close(), "close");
  return port;
}

export const QUEUE_SERVER = findProgram("Redis");

/** A real server on a free loopback port. It keeps nothing across a restart unless `settings` tell it to. */
export async function startQueueServer(...settings) {
  const [port, folder] = [await closedPort(), folderWith()()];
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", folder, "--save", "", ...settings];
  let server;
  const run = () => (server = start(QUEUE_SERVER, args)).says(/Ready to accept/);
  await run();
  return { port, url: `redis://127.0.0.1:${port}`, kill: () => server.kill(), run };
}
