import { once } from "node:events";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { builtInFingerprint } from "../../../dist/node/fingerprint.js";
import { simulate, startWorker } from "../../../dist/node/index.js";
import { sandtable } from "../../../tests/support/command.js";
import { DAWDLE, silentServer, startCommand, startQueueServer } from "../../../tests/support/processes.js";
import { needs } from "../../../tests/support/programs.js";
import { parseAddress } from "./address.js";

const PATIENT = { timeout: 60_000 };
const RIGHTS = ["~sandtable:*", "+@all", "-@admin"];
const BARRED = /bars this user .*\(.+\)\. Allow them, scripts included, as with "ACL SETUSER NAME ~sandtable:\* /;

/** A server with a user for the worker and one for the command, who have just the rights that the cure names. */
async function serverWithUsers() {
  const { port } = await startQueueServer();
  const admin = new Redis(port, "127.0.0.1").on("error", () => undefined);
  onTestFinished(() => admin.disconnect());
  const allow = (user, ...rules) => admin.acl("SETUSER", user, "reset", "on", ">sesame", ...RIGHTS, ...rules);
  await Promise.all([allow("worker"), allow("command")]);
  return { admin, allow, as: (user) => `redis://${user}:sesame@127.0.0.1:${port}` };
}

async function working(queue, options = {}) {
  const notices = [];
  const worker = await startWorker({ queue, threads: 1, onNotice: (notice) => notices.push(notice), ...options });
  onTestFinished(() => worker.close());
  return notices;
}

describe("with a server", () => {
  beforeEach(needs("Redis"));

  test("a worker that is barred from scripts is never ready, and the command says why it has none", async () => {
    const { allow, as } = await serverWithUsers();
    await allow("worker", "-@scripting");
    const worker = await startCommand(["worker", "--queue", as("worker"), "--threads", "1"]).ended;
    const command = await sandtable(`sim d6 --queue ${as("command")}`);
    for (const { code, stderr } of [worker, command]) {
      expect([code, stderr]).toEqual([1, expect.stringMatching(BARRED)]);
      expect(stderr).not.toMatch(/Ready|sesame/);
    }
    expect(command.stderr).toContain("error: A worker was turned away.");
  });

  const barring = (rule) => (server) => Promise.all(["worker", "command"].map((user) => server.allow(user, rule)));
  test.each([
    ["bars scripts", barring("-@scripting"), BARRED],
    ["bars its keys", barring("resetkeys"), BARRED],
    ["bars a command that only a script uses", barring("-lpush"), BARRED],
    ["is full", ({ admin }) => admin.config("SET", "maxmemory", "1"), /out of memory .* raise its maxmemory/],
    ["wants replicas", ({ admin }) => admin.config("SET", "min-replicas-to-write", "1"), /without more replicas/],
    [
      "is a replica",
      async ({ admin }) => admin.replicaof("127.0.0.1", (await silentServer()).port),
      /read-only replica .* address of its primary/,
    ],
  ])("a server that %s is reported by both", async (_, harm, message) => {
    const server = await serverWithUsers();
    await harm(server);
    await expect(startWorker({ queue: server.as("worker") })).rejects.toThrow(message);
    await expect(simulate("d6", {}, { queue: server.as("command") })).rejects.toThrow(message);
  });

  test("only a worker needs the right to wait, and a trial leaves no keys", async () => {
    const { admin, allow, as } = await serverWithUsers();
    await Promise.all([allow("worker", "-@blocking"), allow("command", "-@blocking")]);
    await expect(startWorker({ queue: as("worker") })).rejects.toThrow(BARRED);
    await allow("worker");
    await working(as("worker"));
    expect((await simulate("d6", {}, { queue: as("command"), runs: 50 })).runs).toBe(50);
    expect(await admin.keys("*trial*")).toEqual([]);
  });

  test("rights that are lost in mid-job are reported by both, and the job goes on when they return", async () => {
    const { allow, as } = await serverWithUsers();
    const job = { load: [DAWDLE], runs: 1500, seed: "barred" };
    const said = { worker: await working(as("worker"), { load: [DAWDLE] }), command: [] };
    let barred;
    const onProgress = ({ runs }) => runs > 300 && (barred ??= allow("worker", "-@scripting"));
    const onNotice = (notice) => said.command.push(notice);
    const result = simulate("dawdle/roll", {}, { ...job, queue: as("command"), onProgress, onNotice });
    await vi.waitUntil(() => Object.values(said).every((notices) => BARRED.test(notices.join())), PATIENT);
    await allow("worker");
    const unbroken = await simulate("dawdle/roll", { pause: 0 }, { ...job, threads: 1 });
    expect((await result).outcomes).toEqual(unbroken.outcomes);
    await vi.waitUntil(() => said.worker.at(-1) === "The queue is back.", PATIENT);
  });

  test("a job that the server has dropped from its line is sent again", async () => {
    const { admin, as } = await serverWithUsers();
    const rules = builtInFingerprint();
    // A worker in name only, so that the job is sent and stays in line.
    await admin.set("sandtable:workers:idle", JSON.stringify({ threads: 1, fingerprints: [rules] }));
    await admin.sadd("sandtable:workers", "idle");
    const result = simulate("d6", {}, { queue: as("command"), runs: 1 });
    await vi.waitUntil(() => admin.del(`sandtable:${rules}:wait`), PATIENT);
    await working(as("worker"));
    expect((await result).runs).toBe(1);
  });
});

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("rediss://%s sends the server names %j", async (host, expected) => {
  const names = [];
  // The name comes in the first message, so the server needs no certificate to see it.
  const server = createServer({ SNICallback: (name, done) => (names.push(name), done(null)) }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const greeted = once(server, "tlsClientError");
  const { stderr } = await sandtable(`sim d6 --queue rediss://${host}:${server.address().port}`);
  await greeted;
  expect([...new Set(names)]).toEqual(expected);
  expect(stderr).toContain("Cannot reach the queue");
});

test("a server name is never an IPv6 address, and has no final dot", () => {
  expect(parseAddress("rediss://[::1]").options.tls).toEqual({});
  expect(parseAddress("rediss://localhost.").options.tls).toEqual({ servername: "localhost" });
});
