import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, resultOf, sandtable } from "../../../tests/support/command.js";

const LOAD = "--load examples/pig.js";
const PIG = `pig/game ${LOAD} --set goal=6`;

test("a save is answered for the side that is asked, and keeps its own input", async () => {
  const save = folderWith({})("pig.json");
  await sandtable(`play ${PIG} --seed 1 --save ${save}`, { stdin: "quit\n" });
  const { value, fraction } = await resultOf(`best ${PIG} --goal winner=first`);
  expect(await resultOf(`best ${save} ${LOAD}`)).toMatchObject({ side: "first", value, fraction });
  expect((await sandtable(`best ${save} ${LOAD} --dice 3`)).stderr).toContain("leave out --dice");
});

test("the whole strategy is a table, as text or CSV", async () => {
  const line = `best ${PIG} --goal winner=first --strategy`;
  expect((await sandtable(line)).stdout).toMatch(/0 +2 +Move +Roll +82.8%/);
  expect((await sandtable(`${line} --csv`)).stdout).toMatch(
    /^Rival,Turn,Question,Take,Option,Value\n0,0,Move,Roll,roll,0\./,
  );
});

test("a chart has a bar for each option, and exact shows the fractions", async () => {
  const chart = folderWith({})("pig.svg");
  const { stdout } = await sandtable(`best pig/game ${LOAD} --set goal=2 --goal winner=first --exact --svg ${chart}`);
  expect(stdout).toMatch(/Hold +14.3% +1\/7/);
  expect(readFileSync(chart, "utf8")).toMatch(/Roll.*85.7%.*Hold.*14.3%/s);
});

test("plain dice may still be several words", async () => {
  expect(await resultOf("best 2d6 + 3 --goal max:total")).toMatchObject({ value: 10 });
});
