import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineGame } from "../definition/game.js";
import { defineHouse, type HouseOption } from "../definition/house.js";
import { defineCheck, defineSubstep } from "../definition/procedure.js";
import { roll } from "../drivers/roll.js";
import { chancesOf, meanOf } from "./chances.js";

const HOUSE = defineHouse({ target: { rule: "T-1", summary: "What a die needs.", default: 5 } });
const usual = <Value>(option: HouseOption<Value>): Value => option.default;
const hits = defineSubstep((table, bonus: number) => table.die(6) + bonus >= table.house(HOUSE.target));

describe("chancesOf", () => {
  it("joins the paths that give equal results", () => {
    expect(chancesOf(usual, (table) => ({ sum: table.die(2) + table.die(2) }))).toEqual([
      [{ sum: 2 }, 0.25],
      [{ sum: 3 }, 0.5],
      [{ sum: 4 }, 0.25],
    ]);
  });

  it("takes each question's default, and leaves out an abandoned path", () => {
    const chances = chancesOf(usual, (table) =>
      table.die(4) === 1 ? table.abandon("Too deep.") : table.choose("red", "go", ["no", "yes"], { default: "yes" }),
    );
    expect(chances).toEqual([["yes", 0.75]]);
  });

  it("leaves a path as soon as its result is known", () => {
    const anySix = meanOf(usual, (table, endEarly) => {
      let isSeen = false;
      endEarly(() => isSeen || undefined);
      for (let die = 0; die < 200; die++) if (table.tally(1, 6, [[6]])[0] === 1) isSeen = true;
      return isSeen;
    });
    expect(anySix).toBeCloseTo(1 - (5 / 6) ** 200, 12);
  });

  it("has a given player answer, and tells of the rules that it rests on", () => {
    const cited = new Set<string>();
    const conditions = { house: usual, player: { aim: () => 2 }, cite: (rule: string) => cited.add(rule) };
    const aimed = (table) => table.call(hits, table.choose("red", "aim", [0, 2], { situation: {} }));
    expect(meanOf(conditions, aimed)).toBeCloseTo(4 / 6);
    expect([...cited]).toEqual(["T-1"]);
  });

  it("follows the house rules of the game that asks, in called parts too, and cites nothing in its report", () => {
    const guess = defineCheck({
      input: z.object({}),
      prepare: (_, { house }) => ({ house }),
      resolve: (_, { house }) => ({ chance: meanOf(house, (table) => table.call(hits, 1)) }),
    });
    const rules = [{ id: "T-1", standing: "house" as const, title: "Hits", text: "A die needs 5." }];
    const { procedures } = defineGame({ id: "test", title: "Test", rules, house: HOUSE, procedures: { guess } });
    const plain = roll(procedures.guess, {});
    expect(plain.outcome?.chance).toBeCloseTo(3 / 6);
    expect(plain.assumptions).toEqual([]);
    expect(roll(procedures.guess, {}, { house: { target: 6 } }).outcome?.chance).toBeCloseTo(2 / 6);
  });
});
