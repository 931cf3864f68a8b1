import { expect, test } from "vitest";
import { currentInterface, missedAmong, recordedInterface } from "../scripts/interface.js";

const [current, recorded] = [new Set(await currentInterface()), new Set(recordedInterface())];

test("nothing has been removed from the public interface, or changed its type so that a program would notice", () => {
  expect(recorded.size).toBeGreaterThan(1000);
  expect(missedAmong([...recorded].filter((line) => !current.has(line)))).toEqual([]);
});

test("a type that takes less or gives more than it did is missed, and so is whatever has gone", () => {
  const missed = [
    "export sandtable Table.die: (sides: string) => number",
    "export sandtable Table.die: (sides: number) => 1 | 2",
    "export sandtable Table.die: { (sides: number): number; (sides: boolean): number; (sides: string}",
    "export sandtable Table.shuffle: () => void",
    "export sandtable RollOptions.dice: readonly boolean[] | undefined",
    "export sandtable RollResult.seed: string",
    "export sandtable roll(dice: string): number",
    "command roll --loaded-dice",
  ];
  expect(missedAmong(missed)).toEqual(missed);
});

test("all that has been added is recorded: npm run interface", () => {
  expect([...current].filter((line) => !recorded.has(line))).toEqual([]);
});
