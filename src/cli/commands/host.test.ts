import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folderWith, sandtable } from "../../../tests/support/command.js";
import { closedPort, inProject, startCommand } from "../../../tests/support/processes.js";
import { clientOf, startTestHost } from "../../../tests/support/shared-host.js";
import { Flags } from "../arguments/flags.js";
import { hostBanner } from "../output/host-banner.js";
import { readListen } from "./host.js";

test("the chat bot plays at a host, which prints no secret, stops cleanly, and can be backed up", async () => {
  const [file, port] = [folderWith(), await closedPort()];
  const url = `http://127.0.0.1:${port}/`;
  const env = { ...process.env, XDG_DATA_HOME: file(), SANDTABLE_HOST_KEY: "" };
  const child = startCommand(["host", "--port", String(port), "--load", inProject("examples/pig.js")], { env });
  await child.says(/Ctrl-C/);
  const host = clientOf(url, readFileSync(file("sandtable/key"), "utf8").trim());
  expect(await (await fetch(url)).text()).toContain("<title>Sandtable</title>");
  expect((await (await fetch(`${url}games.json`)).json()).games).toMatchObject([{ id: "pig" }]);

  const seats = [{ name: "First", side: "first" }];
  const {
    id,
    referee,
    invitation,
    seats: made,
  } = await host.create({ procedure: "pig/game", example: "short", seats });
  const stream = await host.stream(id, referee);
  const link = `${url}#/table/${id}?token=${invitation}`;
  const bot = promisify(execFile)(process.execPath, [inProject("examples/chat-bot.js"), link]);
  bot.child.stdin.end("say Good luck\npass\nauto\n");
  expect((await bot).stdout).toMatch(/"pass" is not on offer.*first chooses.*The fight is over: (first|second)/s);
  expect(await stream.next("talk")).toMatchObject([{ name: "Bot", text: "Good luck" }]);

  const backup = ["host", "--data", file("sandtable"), "--backup", folderWith()("tables.sqlite")];
  expect((await sandtable(backup)).stdout).toMatch(/^Copied 1 table /);
  expect((await sandtable(backup)).stderr).toContain("--force");

  const { code, stdout, stderr } = await child.kill("SIGTERM");
  expect([code, await stream.next("closed")]).toEqual([0, { reason: "stopping" }]);
  expect(stdout).toMatch(new RegExp(`^Sandtable is at ${url}\n.*▄▄▄▄▄.*sandtable.key:\n${url}#/tables/new`, "s"));
  for (const secret of [host.key, referee, invitation, made[0].token]) expect(stdout + stderr).not.toContain(secret);

  const restored = await startTestHost({
    data: backup.at(-1).replace("tables.sqlite", ""),
    load: [inProject("examples/pig.js")],
  });
  expect((await restored.ask("GET", `tables/${id}/summary`, referee)).body.status).toBe("over");
});

test("the key is printed only to a terminal, and the code is of the address that phones can reach", () => {
  const [localUrl, lan] = ["http://127.0.0.1:7263/", "http://192.168.1.2:7263/"];
  const facts = { localUrl, addresses: [lan], isProxied: false, ownKey: "SECRET", keyPlace: "data/key", data: "data" };
  const banner = (isTTY, changes = {}, env = {}) => hostBanner({ stdout: { isTTY }, env }, { ...facts, ...changes });
  expect(banner(true)).toContain(`${localUrl}#/host?key=SECRET`);
  expect(banner(true, {}, { SSH_CONNECTION: "yes" })).toContain(`${lan}#/host?key=SECRET`);
  expect(banner(false)).not.toContain("SECRET");
  expect(banner(true, { ownKey: undefined })).toContain("#/tables/new");

  const codeIn = (text) => text.split("\n").filter((line) => line.includes("█"));
  expect(codeIn(banner(false))).toEqual(codeIn(banner(false, { localUrl: lan, addresses: [] })));
  expect(codeIn(banner(false))).not.toEqual(codeIn(banner(false, { addresses: [] })));
  expect(codeIn(banner(true)).filter((line) => !line.startsWith("\u001B[38;5;231;48;5;16m"))).toEqual([]);
});

test("it listens on loopback unless it is told otherwise", () => {
  const listenOf = (flags) => readListen(new Flags(new Map(Object.entries(flags))));
  expect([{}, { lan: [""] }, { listen: ["[::1]"] }].map(listenOf)).toEqual(["127.0.0.1", "0.0.0.0", "::1"]);
  expect(() => listenOf({ lan: [""], listen: ["::1"] })).toThrow("not both");
});

test.each([
  ["--listen 127.0.0.1:80", "A port goes in --port"],
  ["--url games.example.org", "https://games.example.org"],
  ["--url https://me:hunter2@games.example.org", "no password"],
  ["--limit stream=5", 'Did you mean "streams"'],
  ["--limit tables=0", "at least 1"],
  ["--backup copy.sqlite --port 0", "leave out --port"],
  ["--port 0", "SANDTABLE_HOST_KEY must be one line of ASCII", "hunter2\n"],
])("host %s is refused, with the cure", async (flags, cure, SANDTABLE_HOST_KEY = undefined) => {
  const env = { XDG_DATA_HOME: folderWith()(), SANDTABLE_HOST_KEY };
  const { code, stderr } = await sandtable(`host ${flags}`, { env });
  expect([code, stderr.includes(cure), stderr.includes("hunter2")], stderr).toEqual([2, true, false]);
});
