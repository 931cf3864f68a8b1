import { expect, test } from "vitest";
import { procedureName } from "./labels.js";

test.each([
  ["firefight-tactical/melee-fight", "Melee fight"],
  ["40k/toHit", "To hit"],
  ["my-game-2@0123456789abcdef/draw", "Draw"],
  ["d20/d6", "d20/d6"],
  ["d20/2", "d20/2"],
  ["3d6/dF", "3d6/dF"],
])("%s is called %s", (name, words) => expect(procedureName(name)).toBe(words));
