import { describe, expect, test } from "vitest";
import { goalNamed, winOf } from "../src/engine/best/side-goal.js";
import { goalsOf } from "../src/engine/goals/named.js";
import { Run } from "../src/engine/run/run.js";
import { goalIn } from "../src/formats/wording/goals.js";
import { labelsOf } from "../src/formats/wording/labels.js";
import { makeCatalog } from "../src/games/catalog.js";
import { roll } from "../src/index.js";
import { simulate } from "../src/node/index.js";
import { folderWith, resultOf, sandtable } from "./support/command.js";

const procedures = (await makeCatalog().games()).flatMap((game) => Object.values(game.procedures));

test.each(procedures.filter(({ goals }) => goals))("every goal that $name lists scores a game of it", (procedure) => {
  const [{ input }] = Object.values(procedure.examples);
  const [run, { outcome }] = [new Run(procedure, input), roll(procedure, input, { seed: "goals" })];
  const labels = labelsOf(procedure, run.setup);
  for (const side of procedure.sides(run.setup)) {
    const listed = goalsOf(procedure, side, run.setup);
    expect(listed.length).toBeGreaterThan(1);
    for (const { name, goal: text } of listed) {
      const goal = goalNamed(run, side, name);
      expect(goal.score(outcome), text).toBeTypeOf("number");
      goal.checkField();
      expect(goalIn(text, labels).doubt, text).toBeUndefined();
    }
    expect(winOf(run, side)?.text).toBe(listed.find(({ name }) => name === "win")?.goal);
  }
});

test("a Squad would rather win with nobody lost than with a Trooper lost, and either than fall back", async () => {
  const engagement = await makeCatalog().procedure("danger-close/engagement");
  const goal = goalNamed(new Run(engagement, engagement.examples.crossroads.input), "squad", "careful");
  const worstFirst = [
    ["defeat", 5],
    ["disengaged", 0],
    ["victory", 1],
    ["victory", 0],
  ];
  const scores = worstFirst.map(([result, losses]) => goal.score({ result, losses }));
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
});

describe("the command", () => {
  const CONTACT = "danger-close/contact --threat 2 --of result";
  const PIG = "pig/game --load examples/pig.js";
  const chanceOf = (result, { outcomes }) =>
    outcomes.find(({ outcome }) => outcome.result === result)?.probability ?? 0;
  const textOf = async (line, options) => (await sandtable(line, options)).stdout.replace(/\s+/g, " ");

  test("plays for the goal in a sweep and a comparison as it does in odds and best", async () => {
    const goals = ["result=surprise", "result=bypass"];
    const { cells } = await resultOf(`sweep ${CONTACT} --policy best --vary goal=${goals.join()}`);
    const { a, b } = await resultOf(`compare ${CONTACT} --policy best --goal ${goals[0]} --against goal=Result=Bypass`);
    for (const [at, result] of ["surprise", "bypass"].entries()) {
      const { value } = await resultOf(`best danger-close/contact --threat 2 --goal ${goals[at]}`);
      const alone = await resultOf(`odds ${CONTACT} --policy best --goal ${goals[at]}`);
      for (const each of [alone, cells[at], [a, b][at]]) expect(chanceOf(result, each)).toBeCloseTo(value, 12);
    }
  });

  test("varies an input's own field of that name, and the setting as strong.goal", async () => {
    const own = await resultOf(`sweep ${PIG} --vary goal=2,3`);
    expect([own.cells.map(({ vary }) => vary), own.goal]).toEqual([[{ goal: 2 }, { goal: 3 }], undefined]);
    const { cells } = await resultOf(
      `sweep ${PIG} --set goal=3 --policy first=best --vary strong.goal=winner=first,winner!=first`,
    );
    expect(cells.map(({ strongPlay }) => strongPlay[0].goal)).toEqual(["winner=first", "winner!=first"]);
  });

  test("does not resume a checkpoint under another goal or effort", async () => {
    const sim = `sim ${CONTACT} --policy search --runs 2 --checkpoint ${folderWith()("work.json")}`;
    expect(await resultOf(`${sim} --goal result=bypass --effort 1`)).toMatchObject({
      goal: "result=bypass",
      effort: 1,
    });
    for (const flags of ["--goal result=surprise --effort 1", "--goal result=bypass --effort 2"])
      expect((await sandtable(`${sim} ${flags}`)).stderr).toContain("its input or options differ");
  });

  test("says how the decisions were made", async () => {
    expect(await textOf(`odds ${CONTACT}`)).toMatch(
      /left to the default player.*add --policy best or --policy search\./,
    );
    expect(await textOf(`sim ${CONTACT} --policy search --effort 1 --runs 2 --goal result!=ambushed`)).toContain(
      "The Squad: search at effort 1, for the goal (Result is not Ambushed).",
    );
    for (const line of ["odds 2d6", `odds ${CONTACT} --policy random`, `sweep ${CONTACT} --vary policy=default,random`])
      expect(await textOf(line)).not.toContain("default player");
  });

  test("lets a player pick what hints play for", async () => {
    const play = `play claustrophobia/fight --example --seed 1 --save ${folderWith()("game.json")}`;
    const text = await textOf(play, { stdin: "goal\ngoal survive\ngoal\nquit\n" });
    expect(text).toMatch(/> win Win at any cost.*Hints now play for the goal \(Come out alive\).*> survive Come out/);
  });
});

test("a function cannot be sent to a thread", async () => {
  const sent = simulate("danger-close/contact", { threat: 2 }, { policy: "best", goal: () => true });
  await expect(sent).rejects.toMatchObject({
    path: "goal",
    message: expect.stringContaining("Write the goal as text"),
  });
});
