import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { closeSync, openSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { folderWith, sandtable } from "../../../tests/support/command.js";
import { inProject } from "../../../tests/support/processes.js";
import { main } from "../dispatch.js";

const LOAD = "--load examples/pig.js";
const PIG = `pig/game ${LOAD} --seed 1 --side all`;
const BATTLE = "firefight-tactical/encounter --example --seed 1";
const text = (file) => readFileSync(file, "utf8");
const answersIn = (file) =>
  JSON.parse(text(file)).events.flatMap((event) => (event.by === "player" ? event.answer : []));

/** A folder with a save, `o.json`, and other ways to name it and the unwritten `new.json`. */
async function folderWithSave(game = PIG) {
  const at = folderWith({ "in.yaml": "night: true\n" });
  expect((await sandtable(`play ${game} --save ${at("o.json")}`)).code).toBe(0);
  mkdirSync(at("deep"));
  symlinkSync(at("o.json"), at("soft.json"));
  linkSync(at("o.json"), at("hard.json"));
  symlinkSync(at(), at("deep/up"));
  symlinkSync("new.json", at("ahead.json"));
  return at;
}

test("no output lands on an input or another output, by any name, even with --force", async () => {
  const at = await folderWithSave(BATTLE);
  const contents = () => [readdirSync(at()), text(at("o.json")), text(at("in.yaml"))];
  const before = contents();
  for (const [line, message] of [
    ["play @o.json --report @o.json", "is an input"],
    ["play @o.json --report @./deep/../o.json", "is an input"],
    ["play @o.json --svg @soft.json", "is an input"],
    ["play @soft.json --report @hard.json", "is an input"],
    ["play @o.json --save @new.json --report @deep/up/o.json", "is an input"],
    ["replay @o.json --report @soft.json", "is an input"],
    ["replay @o.json --report @new.json --svg @deep/up/new.json", "name the same file"],
    [`play ${BATTLE} --save @new.json --report @ahead.json`, "name the same file"],
    [`play ${BATTLE} --input @in.yaml --save @in.yaml`, "is an input"],
    [`roll ${BATTLE} --save @ahead.json --svg @new.json`, "name the same file"],
    [`roll ${BATTLE} --input @in.yaml --svg @deep/up/in.yaml`, "is an input"],
    ["sim 2d6 --checkpoint @new.json --svg @ahead.json", "name the same file"],
  ]) {
    const result = await sandtable(`${line.replaceAll("@", `${at()}/`)} --force`);
    expect(result, line).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(contents(), line).toEqual(before);
  }
});

test("nor on a file that the shell has joined to the command", () => {
  const at = folderWith({ "in.yaml": "threat: 2\n", "out.txt": "" });
  const stdio = [openSync(at("in.yaml"), "r"), openSync(at("out.txt"), "a"), "pipe"];
  const saveAs = (file) => {
    const args = ["roll", "danger-close/contact", "--input", "-", "--force", "--save", at(file)];
    return spawnSync(process.execPath, [inProject("dist/cli/main.js"), ...args], { stdio, encoding: "utf8" }).stderr;
  };
  expect(saveAs("in.yaml")).toContain("is an input");
  closeSync(stdio[0]);
  stdio[0] = openSync(at("in.yaml"), "r");
  expect(saveAs("out.txt")).toContain("is where this command prints");
  stdio.slice(0, 2).forEach((descriptor) => closeSync(descriptor));
});

test("nor does a file that is named in mid-game", async () => {
  const at = folderWith();
  const typing = async (line) =>
    (await sandtable(`play ${PIG} --save ${at("g.json")} --report ${at("r.md")} --force`, { stdin: line })).stderr;
  expect(await typing(`save ${at("h.json")}\nreport ${at("h.json")}`)).toContain("is this game's save");
  expect(await typing(`save ${at("r.md")}`)).toContain("name the same file");
  expect(await typing(`report ${at("g.json")}`)).toContain("is this game's save");
  expect([answersIn(at("g.json")), answersIn(at("h.json"))]).toEqual([[], []]);
});

test("--save may name the save that is resumed, by any spelling", async () => {
  const at = await folderWithSave();
  await sandtable(`play ${at("o.json")} ${LOAD} --save ${at("soft.json")}`, { stdin: "hold\n" });
  expect(answersIn(at("o.json"))).toEqual(["hold"]);
});

/** Resumes a save, and waits for its first question. */
async function resumed(file, isTTY) {
  const io = {
    stdin: Object.assign(new PassThrough(), { isTTY }),
    stdout: new PassThrough(),
    stderr: new PassThrough(),
  };
  const ended = main(["play", file, ...LOAD.split(" ")], { ...io, env: {} });
  await vi.waitUntil(() => io.stdout.readableLength > 0, { timeout: 60_000 });
  io.stdout.resume();
  return async (lines) => (io.stdin.end(lines), { code: await ended, told: String(io.stderr.read() ?? "") });
}

test.each([
  ["from a pipe it stops", false, 2, ["roll"]],
  ["at a terminal it plays on there", true, 0, ["roll", "hold"]],
])("of two games on one save, the second to answer is told and kept in a copy: %s", async (_, isTTY, code, kept) => {
  const at = await folderWithSave();
  const file = at("o.json");
  const [first, second, idle] = [await resumed(file), await resumed(file, isTTY), await resumed(file)];
  expect(await first("hold\n")).toEqual({ code: 0, told: "" });
  expect(await idle("help\n")).toEqual({ code: 0, told: "" });
  expect(await second("roll\nhold\n")).toEqual({
    code,
    told: expect.stringContaining(`kept in ${at("o-copy-1.json")}`),
  });
  expect([answersIn(file), answersIn(at("o-copy-1.json"))]).toEqual([["hold"], kept]);
});

test("resuming a game clears what a killed one left, though nothing is answered", async () => {
  const at = await folderWithSave();
  const before = readdirSync(at());
  writeFileSync(at(`.o.json.sandtable-${crypto.randomUUID()}.tmp`), "half");
  await sandtable(`play ${at("o.json")} ${LOAD}`);
  expect(readdirSync(at())).toEqual(before);
});

test("a file named in mid-game is read as a shell would, and the game's own report can be written again", async () => {
  const at = folderWith({ "old.json": "old" });
  const lines = [
    `report "${at("my notes.md")}"`,
    "hold",
    "say It rains.",
    `report ${at("my notes.md")}`,
    `save ${at("old.json")} --force`,
  ];
  const stdin = [...lines, `save ${at("night two.json")}`].join("\n");
  const { stdout } = await sandtable(`play ${PIG} --save ${at("g.json")}`, { stdin });
  expect(readdirSync(at()).sort()).toEqual(["g.json", "my notes.md", "night two.json", "old.json"]);
  expect(readFileSync(at("my notes.md"), "utf8")).toContain("It rains.");
  expect(answersIn(at("old.json"))).toEqual(["hold"]);
  expect(stdout.replaceAll("\n", " ")).toContain(`sandtable play '${at("night two.json")}'`);
});
