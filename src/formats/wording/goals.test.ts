import { expect, test } from "vitest";
import { goalName, tidyGoal } from "./goals.js";

const labels = {
  fields: ["result", "winner", "gnomeLosses", "kills", "down"],
  results: { result: { lost: "Defeat", held: "Held, and waited", won: "Victory" } },
  sides: { a: "The Marines", b: "Search and Rescue" },
  goals: [{ side: "a", name: "careful", title: "Win cheaply", goal: "max:10*(result=won)-kills" }],
};

test.each([
  ["kills>=2", "Kills is at least 2"],
  ["down and not (kills<1 or result!=won)", "Down and not (Kills is under 1 or Result is not Victory)"],
  ["result=lost,won and down=true", "(Result is Defeat or Victory) and Down is yes"],
  ["min:kills-(gnomeLosses-1)", "Kills − (Gnome losses − 1), as low as can be"],
  ["max:10*(result=won)-kills", "Win cheaply: 10 × (Result is Victory) − Kills; the weights are no part of the rules"],
])("%s reads as words", (goal, words) => expect(goalName(goal, labels).toLowerCase()).toBe(words.toLowerCase()));

test.each([
  ["Result=Victory,defeat", "result=won,lost"],
  ["result=held, and waited", "result=held"],
  ["MAX: gnome losses", "max:gnomeLosses"],
  ["max:10*(Result=Victory)-gnome-losses-kills", "max:10*(result=won)-gnomeLosses-kills"],
  ["winner=Search and Rescue and Kills>1", "winner=b and kills>1"],
  ["careful", "careful"],
])("%s is spelt as the procedure spells it", (typed, goal) => expect(tidyGoal(typed, labels)).toBe(goal));
