import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderWith, resultOf, sandtable } from "../../../tests/support/command.js";
import { pigGame } from "../../../tests/support/toy-games.js";
import { loadSession, startSession } from "../../index.js";

const PIG = "pig/game --load examples/pig.js --seed 1";
const ENGAGEMENT = "danger-close/engagement --example --seed 3";
const COMMAND = resolve("dist/cli/main.js");

const play = (line, ...answers) =>
  sandtable(`play ${line}`, { stdin: answers.map((answer) => `${answer}\n`).join("") });
const saved = (file) => JSON.parse(readFileSync(file, "utf8"));
const answersIn = (file) =>
  saved(file)
    .events.filter(({ kind, by }) => kind === "answer" && by === "player")
    .map(({ answer }) => answer);
const enters = (count) => new Array(count).fill("");

test("a whole mission can be stopped halfway and finished later, as if never stopped", async () => {
  const file = folderWith();
  const mission = "danger-close/mission --example --seed 5";
  const first = await play(`${mission} --save ${file("a.json")}`, ...enters(15), "quit");
  expect(first.stdout).toContain(`sandtable play ${file("a.json")}`);
  expect(saved(file("a.json")).outcome).toBeNull();
  await play(file("a.json"), ...enters(2000));
  expect(saved(file("a.json")).outcome).toEqual((await resultOf(`roll ${mission}`)).outcome);
  expect(await resultOf(`replay ${file("a.json")}`)).toMatchObject({ agrees: true });
});

test("the end of a game says how to carry your own survivors on, if you have any", async () => {
  const duel = (attacker, defender) =>
    play(
      `firefight-tactical/melee-fight --attacker '[{"soldiers":[${attacker}]}]' --defender '[{"soldiers":[${defender}]}]' --seed 1 --save ${folderWith()("game.json")}`,
    );
  expect((await duel(9, 0)).stdout).toMatch(/survivors\s+on\s+with\s+--carry/);
  expect((await duel(0, 9)).stdout).toMatch(/Saved\s+as\s+\S+\s*$/);
  expect((await duel(0, 0)).stdout).toMatch(/--carry\s+attacker=/);
});

test("people play both sides on a real table, and only the first on the program's", async () => {
  const playersOf = async (procedure) => {
    const file = folderWith()("game.json");
    await play(`boots-on-the-ground/${procedure} --example --seed 1 --save ${file}`);
    return saved(file).players;
  };
  expect([await playersOf("tabletop"), await playersOf("battle")]).toEqual([["attacker", "defender"], ["attacker"]]);
});

test("an option is picked by name in any case, by number or by how it starts, and several fit on a line", async () => {
  const file = folderWith()("game.json");
  await play(`${PIG} --side first --set goal=1000 --save ${file}`, "HOLD", "2", "h", "2 2", "hold; hold");
  expect(answersIn(file)).toEqual(new Array(7).fill("hold"));
});

test("a Squad's orders take one key: the suggestions, or as last time", async () => {
  const file = folderWith()("game.json");
  await play(`${ENGAGEMENT} --save ${file}`, "bounding", "!");
  expect(saved(file).events.filter(({ question }) => question === "intent")).toHaveLength(5);

  const again = folderWith()("game.json");
  await play(`${ENGAGEMENT} --save ${again}`, "bounding", "fire; fire; fire; fire; fire");
  while (saved(again).pending.question !== "intent") await play(again, "");
  const before = answersIn(again).length;
  await play(again, "=");
  expect(new Set(answersIn(again).slice(before))).toEqual(new Set(["fire"]));
  expect(answersIn(again).length - before).toBeGreaterThan(1);
});

test("a hint ranks the options, and changes nothing", async () => {
  const file = folderWith()("game.json");
  const { stdout } = await play(`${PIG} --set goal=2 --save ${file}`, "?");
  expect(stdout).toMatch(/> +Roll +85\.7%/);
  expect(saved(file).events).toEqual([]);
});

test("own dice, a correction, a line of story and undo all reach the log and the report", async () => {
  const file = folderWith();
  const flags = `--own-dice --save ${file("game.json")} --report ${file("report.md")}`;
  await play(`${PIG} ${flags}`, "roll", "6", "undo", "4", "set banked 50", "say The crowd gasps.");
  expect(saved(file("game.json")).state).toMatchObject({ banked: 50, turn: 4 });
  expect(readFileSync(file("report.md"), "utf8")).toMatch(
    /Rolled d6: 4\n- The referee corrects banked from 0 to 50.\n- _The crowd gasps._/,
  );
});

test("Claustrophobia! takes each player's own words, even those that start like a request", async () => {
  const file = folderWith()("game.json");
  await play(`claustrophobia/fight --example --seed 1 --side all --save ${file}`);
  while (!(saved(file).pending.free && saved(file).pending.side === "gnomes")) await play(file, "");
  const { stdout } = await play(file, "set fire to its tail; then run", ...enters(3));
  expect(stdout).toMatch(/CL-\d+ .*set fire to its tail; then run/);
});

test("a bad answer in a pipe names its line, and keeps what came before", async () => {
  const file = folderWith()("game.json");
  const { code, stderr } = await play(`${PIG} --save ${file}`, "hold", "fold", "hold");
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('Line 2 of the answers: "fold" is not on offer. Did you mean "hold"?'),
  ]);
  expect(answersIn(file)).toEqual(["hold"]);
});

test("the computer takes the sides that no person plays", async () => {
  const file = folderWith()("game.json");
  await play(`${PIG} --side second --save ${file}`);
  expect(saved(file).pending.side).toBe("second");
  await play(`${file} --load examples/pig.js --side none`);
  expect(saved(file).outcome).toEqual((await resultOf(`roll ${PIG}`)).outcome);
});

test.each([
  ["a truncated save", (text) => text.slice(0, 200), "cut short"],
  ["a save from a newer format", (text) => text.replace(/"version":\d+/, '"version":99'), "newer version"],
])("%s is refused with the reason, and left untouched", async (_, damage, reason) => {
  const file = folderWith()("game.json");
  await play(`${ENGAGEMENT} --save ${file}`, "");
  const damaged = damage(readFileSync(file, "utf8"));
  writeFileSync(file, damaged);
  for (const verb of ["play", "replay"]) {
    expect(await sandtable(`${verb} ${file}`, { stdin: "\n" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(reason),
    });
  }
  expect(readFileSync(file, "utf8")).toBe(damaged);
});

test("a game resumed at a roll of the player's own dice lays out the position first", async () => {
  const file = folderWith()("game.json");
  await play(`${PIG} --own-dice --save ${file}`, "roll", "4", "roll");
  expect((await play(`${file} --load examples/pig.js`)).stdout).toMatch(/^Turn +4$[^]*^Roll a d6/m);
});

test("a new game never overwrites another's save", async () => {
  const file = folderWith({ "game.json": "{}" })("game.json");
  expect(await play(`${PIG} --save ${file}`, "roll")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(readFileSync(file, "utf8")).toBe("{}");
});

test("replay names the first die that disagrees, and exits with 1", async () => {
  const file = folderWith()("game.json");
  await sandtable(`roll danger-close/contact --posture bounding --threat 2 --seed 1 --save ${file}`);
  const save = saved(file);
  save.events[1].faces[0] = (save.events[1].faces[0] % 6) + 1;
  writeFileSync(file, JSON.stringify(save));
  expect(await sandtable(`replay ${file}`)).toMatchObject({ code: 1, stdout: expect.stringContaining("Die 2 is") });
});

test("replay --commitment passes only the hash of the seed that the dice came from", async () => {
  const session = startSession(pigGame, { goal: 20 }, { players: [], sealed: "secret" });
  const file = folderWith({ "game.json": JSON.stringify(session.save()) })("game.json");
  const check = (hash) => sandtable(`replay ${file} --load examples/pig.js --commitment ${hash}`);
  expect(await check(session.commitment.toUpperCase())).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(session.commitment),
  });
  expect(await check("0".repeat(64))).toMatchObject({ code: 2, stderr: expect.stringMatching(/did not come from/) });
  expect((await check("2bb80d")).stderr).toMatch(/all 64/);
});

test("without --save, each fight is kept under a name of its own", () => {
  const folder = folderWith()();
  for (let games = 0; games < 2; games++)
    spawnSync(process.execPath, [COMMAND, "play", ...ENGAGEMENT.split(" ")], { cwd: folder, input: "\n" });
  expect(readdirSync(folder)).toEqual(["danger-close-engagement-1.json", "danger-close-engagement-2.json"]);
});

test("killed at any moment, it leaves a save that opens", async () => {
  for (const delay of [0, 3, 17, 40]) {
    const file = folderWith()("game.json");
    const child = spawn(process.execPath, [COMMAND, "play", ...PIG.split(" "), "--save", file], {
      stdio: ["pipe", "ignore", "inherit"],
    });
    const exit = once(child, "exit");
    child.stdin.on("error", () => {}).write("hold\n".repeat(10_000));
    while (!existsSync(file) && child.exitCode === null) await setTimeout(2);
    await setTimeout(delay);
    child.kill("SIGKILL");
    await exit;
    expect(loadSession(pigGame, readFileSync(file, "utf8")).pending.question).toBe("move");
  }
});

test.skipIf(process.platform === "win32")("when the disk takes no more, the last save stays whole", () => {
  const file = folderWith();
  // A limit on file size fails a write part of the way through, as a full disk does.
  const script = `trap '' XFSZ; ulimit -f 8; exec "$@"`;
  const args = ["-c", script, "sh", process.execPath, COMMAND, "play", ...PIG.split(" "), "--save", file("game.json")];
  const { status, stderr } = spawnSync("sh", args, { input: "hold\n".repeat(500), encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("game.json")]);
  expect(answersIn(file("game.json")).length).toBeGreaterThan(5);
  expect(readdirSync(file())).toEqual(["game.json"]);
});
