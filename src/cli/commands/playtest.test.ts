import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, resultOf, sandtable } from "../../../tests/support/command.js";
import { topSecret } from "../../games/top-secret/index.js";
import { playtest } from "../../../dist/node/index.js";

const LOAD = "tests/support/race-game.js";
const RACE = ["playtest", "toy/race", "--load", LOAD, "--seed", "a", "--runs", "150"];
const PLANTED = [...RACE, "--useless", "--winning", "--dead", "--stall", "--error"];

const wordsOf = (line) =>
  execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" })
    .trimEnd()
    .split("\n");

test("it leads with its findings, and each command that it gives repeats its stall or error", async () => {
  const file = folderWith()("playtest.svg");
  const { stdout, code } = await sandtable([...PLANTED, "--svg", file]);
  expect(code).toBe(0);
  const findings = stdout.split("\n\n")[0].replace(/\s+/g, " ");
  expect(findings).toMatch(/^Findings ! .*Under best play, the share of wins is [\d.]+% \(.*?\) for Red/);
  expect(findings).toContain("For Red, in “Start”, “Jump” is always worth taking");
  expect(findings).toMatch(/1 rule never came up in 1,050 games: R-4 \(Photo finish\)/);
  expect(readFileSync(file, "utf8")).toContain("Pace: Stumble");
  const repeats = [...stdout.matchAll(/^Repeat one with: (.*)$/gm)].map(([, line]) =>
    sandtable(wordsOf(line).slice(1)),
  );
  const errors = (await Promise.all(repeats)).map(({ stderr }) => /track is missing|may never end/.exec(stderr)?.[0]);
  expect(errors.sort()).toEqual(["may never end", "track is missing"]);
});

test("the CSV has a row for each figure", async () => {
  const rows = (await sandtable([...RACE, "--csv"])).stdout.split(/\r?\n/);
  expect(rows[0]).toContain("measure,side,question,option,rule,policy,value,low,high");
  expect(rows.filter((row) => /^(wins,red,,,,best|cost,blue,pace,dash|share,,,,R-1),/.test(row))).toHaveLength(3);
});

test("one seed gives one result on any number of threads", async () => {
  const options = { seed: "a", runs: 4, effort: 2 };
  const input = topSecret.procedures.gunfight.examples["hotel-room"].input;
  let most = 0;
  const onProgress = ({ threads }) => (most = Math.max(most, threads));
  const several = await playtest("top-secret/gunfight", input, { ...options, threads: 2, onProgress });
  expect(several).toEqual(await playtest("top-secret/gunfight", input, { ...options, threads: 1 }));
  expect([several.strong.policy, most]).toEqual(["search", 2]);
});

test("a playtest that is stopped gives what it has", async () => {
  const stopper = new AbortController();
  const onProgress = ({ runs }) => runs > 2_100 && stopper.abort();
  const options = { load: [LOAD], seed: "a", runs: 1_000, threads: 1, signal: stopper.signal, onProgress };
  const result = await playtest("toy/race", {}, options);
  expect(result).toMatchObject({ interrupted: true, seats: [], warnings: [expect.stringMatching(/^Stopped \d+%/)] });
  expect(result.runs).toBeLessThan(1_000);
  expect(result.sides).toHaveLength(2);
});

// Only a side that plays well finds that it does best never to leave.
const SIEGE = `export default ({ defineGame, defineFight, z }) => defineGame({ id: "siege", procedures: { fight: defineFight({
  input: z.object({}),
  start: (table) => ({ isOver: false, loot: table.choose("raider", "loot", [1, 2]) }),
  step: (table, state) => ({ ...state, isOver: table.choose("guard", "gate", ["open", "shut"]) === "open" }),
  outcome: ({ isOver, loot }) => (isOver ? { loot } : undefined),
}) } });`;

test("a stall that only strong play meets is repeated by its command too", async () => {
  const file = folderWith({ "siege.mjs": SIEGE })("siege.mjs");
  const { faults } = await resultOf(["playtest", "siege/fight", "--load", file, "--goal", "max:loot", "--runs", "5"]);
  expect(faults).toMatchObject([
    { kind: "stall", roll: { policy: { "*": "best" }, goal: "max:loot", side: "raider" } },
  ]);
  expect((await sandtable(wordsOf(faults[0].command).slice(1))).stderr).toContain("may never end");
});
