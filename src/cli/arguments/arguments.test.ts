import { describe, expect, test } from "vitest";
import { folderWith, resultOf, sandtable } from "../../../tests/support/command.js";
import { splitAtCommas } from "../job/choices.js";

const LOAD = "--load tests/support/patrol.js";
const SWEEP = `patrol/sweep ${LOAD}`;
const inputOf = (flags, options) => resultOf(`input ${SWEEP} ${flags}`, options);

describe("a field as a flag", () => {
  test.each([
    ["--tem -3", { tem: -3 }],
    ["--tem=-3", { tem: -3 }],
    ["--tem −3", { tem: -3 }],
    ["--tem +1", { tem: 1 }],
    ["--pace 2,5", { pace: 2.5 }],
    ["--at-night", { atNight: true }],
    ["--atNight TRUE", { atNight: true }],
    ["—at-night", { atNight: true }],
    ["--no-stealth", { stealth: false }],
    ["--stealth no", { stealth: false }],
    ["--posture 'All Out'", { posture: "all-out" }],
    ["--threat-level 3", { threat: 3 }],
    ["--mobility 4,4,5", { mobility: [4, 4, 5] }],
    ["--mobility '4 4 5'", { mobility: [4, 4, 5] }],
    ["--mobility 5", { mobility: [5] }],
    [`--weather '{"rain": 0}'`, { weather: { wind: 5, rain: 0 } }],
    ["--weather '{rain: 0}'", { weather: { wind: 5, rain: 0 } }],
    ["--weather.rain 0", { weather: { wind: 5, rain: 0 } }],
    ["--set mobility.1=9", { mobility: [1, 9, 3] }],
    ["--set scouts.0.name=007", { scouts: [{ name: "007" }] }],
    ["--set seed=a=b", { seed: "a=b" }],
  ])("%s", async (flags, expected) => {
    expect(await inputOf(`--example ${flags}`)).toMatchObject(expected);
  });

  test("a switch takes neither the procedure nor a flag for its value", async () => {
    const { input } = await resultOf(`roll --example --at-night patrol/sweep --threat 2 ${LOAD}`);
    expect(input).toMatchObject({ atNight: true, threat: 2, mobility: [1, 2, 3] });
  });

  test("a reserved flag keeps its meaning, and a later one yields to a field", async () => {
    const { seed, input } = await resultOf(`roll ${SWEEP} --threat 1 --seed x --carry 3`);
    expect([seed, input.seed, input.carry]).toEqual(["x", undefined, 3]);
  });
});

describe("merging", () => {
  test("flags outrank --input and --input the example, wherever each stands", async () => {
    const input = await inputOf(`--tem 2 --input '{"tem": 1, "threat": 2, "mobility": [9]}' --example`);
    expect(input).toMatchObject({ tem: 2, threat: 2, mobility: [9], weather: { wind: 5, rain: 5 } });
  });

  test("an object merges with its default, and so does one entry of a list", async () => {
    const input = await inputOf("--threat 1 --set weather.rain=7 --set mobility.0=1");
    expect(input).toMatchObject({ weather: { wind: 1, rain: 7 }, mobility: [1, 4] });
  });

  test("- is standard input", async () => {
    expect((await inputOf("--input -", { stdin: "Threat Level: 3\n" })).threat).toBe(3);
  });
});

test("names and values of every option are taken in any case or spacing", async () => {
  const flags = `--example 'Hot Wood' --set 'scouts.0.name=Ann Lee' --choose 'Patrol.Push On@ann lee=Fall Back, TRUE'`;
  const more = "--policy PATROL=Random --house 'Sixes Hit=yes' --house Cover.Light=+2 --of 'Face Value'";
  const result = await resultOf(`odds Patrol/SWEEP ${LOAD} ${flags} ${more}`);
  expect(result).toMatchObject({
    input: { threat: 4 },
    choose: { "patrol.pushOn@Ann Lee": ["fall-back", "yes"] },
    policy: { patrol: "random" },
    house: { sixesHit: true, "cover.light": 2 },
  });
  expect(result.outcomes[0].outcome).toEqual({ faceValue: 1 });
});

test.each([
  ["5,2", [5, 2]],
  ["'5 2'", [5, 2]],
  ["'5, 2'", [5, 2]],
])("--dice %s", async (typed, dice) => {
  expect((await resultOf(`roll danger-close/contact --posture Assault --threat 3 --dice ${typed}`)).dice).toEqual(dice);
});

test.each([
  ["00", 0],
  ["07", 7],
])("%s on a d100 is %i", async (typed, face) => {
  expect((await resultOf(`roll top-secret/check --skill 50 --dice ${typed}`)).outcome.roll).toBe(face);
});

test("dice that the shell has split are one expression", async () => {
  expect((await resultOf("roll 2d6 + 3 --dice 1,4")).outcome).toEqual({ total: 8 });
});

test.each([
  ["rol x", 'Did you mean "roll"?'],
  ["patrol/sweep", "Put a command first"],
  ["roll", "Name a procedure"],
  [`roll patrol ${LOAD}`, "patrol is a game"],
  [`roll patrol/swep ${LOAD}`, 'Did you mean "patrol/sweep"?'],
  [`roll ${SWEEP}`, "threat is missing"],
  [`roll ${SWEEP} --thret 1`, "Did you mean --threat?"],
  [`roll ${SWEEP} --threat`, "--threat needs a value"],
  [`roll ${SWEEP} --threat 5`, "at most 4, not 5"],
  [`roll ${SWEEP} --threat 1 --threat 2`, "threat is given twice"],
  [`roll ${SWEEP} --example --stealth --no-stealth`, "stealth is given twice"],
  [`roll ${SWEEP} --example --seed a --seed b`, "--seed is given twice"],
  [`roll ${SWEEP} --example --no-threat`, "not a yes or no"],
  [`roll ${SWEEP} --example --tem 1.000`, 'not "1.000"'],
  [`roll ${SWEEP} --example --mobility 4,,5`, "mobility.1 is empty"],
  [`roll ${SWEEP} --example --set mobility.7=1`, "There is no mobility.7"],
  [`roll ${SWEEP} --example --set weather.snow=1`, 'Unknown field of weather: "snow"'],
  [`roll ${SWEEP} --example --set __proto__.x=1`, 'Unknown field "__proto__"'],
  [`roll ${SWEEP} --example --input [1]`, "must hold names with values"],
  [`roll ${SWEEP} --example hot`, 'Did you mean "hot-wood"?'],
  [`roll ${SWEEP} --example --dice 5 2`, 'no use for "2"'],
  [`roll ${SWEEP} --example --dice five`, 'Die 1 is "five"'],
  [`roll ${SWEEP} --example --choose pushOn`, "Write --choose as"],
  [`roll ${SWEEP} --example --choose pushOn=yse`, 'Did you mean "yes"?'],
  [`roll ${SWEEP} --example --choose pushOn=yes --choose pushOn=no`, "given twice"],
  [`roll ${SWEEP} --example --house sixes=1`, 'Unknown house option "sixes". Did you mean "sixesHit"?'],
  [`roll ${SWEEP} --example --house ranges=1,2`, "must have 3 entries, not 2"],
  [`roll ${SWEEP} --example --limit unit=3`, 'Did you mean "units"?'],
  [`roll ${SWEEP} --example --limit units=2`, "more than 2 entries"],
  ["new raid --ts", "does not take --ts"],
  [`roll ${SWEEP} --example --exact`, "does not take --exact"],
  [`roll ${SWEEP} --example --json --csv`, "not both"],
])("%s is refused", async (line, message) => {
  const { code, stdout, stderr } = await sandtable(line);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test("a preference keeps an option whose name holds a comma", () => {
  const options = ["fire", "fire+Rifle, scoped"];
  expect(splitAtCommas("fire+Rifle, scoped,fire,hold", options)).toEqual(["fire+Rifle, scoped", "fire", "hold"]);
});

describe("a field keeps a flag that the command came to share", () => {
  const game = `export default ({ defineGame, defineCheck, z }) => {
      const input = z.object({
        goal: z.number().default(1),
        vary: z.number().default(1),
        dice: z.number().int().default(2),
        side: z.enum(["left", "right"]).default("left"),
      });
      const resolve = (table, { dice }) => ({ top: table.pool(dice, 6)[0] + table.choose("red", "add", [0, 1]) });
      return defineGame({ id: "duel", title: "Duel", procedures: { draw: defineCheck({ input, resolve }) } });
    };`;
  const answerTo = (command, flags) =>
    resultOf(`${command} duel/draw --load ${folderWith({ "duel.js": game })("duel.js")} ${flags}`);

  test.each([
    ["roll", "--goal 20", { goal: 20 }],
    ["odds", "--goal 20 --side right --vary 3", { goal: 20, side: "right", vary: 3 }],
    ["sim", "--goal=20 --side right --vary 3 --runs 2", { goal: 20, side: "right", vary: 3 }],
    ["best", "--dice 3 --goal max:top", { dice: 3, goal: 1 }],
  ])("%s %s", async (command, flags, input) => expect((await answerTo(command, flags)).input).toMatchObject(input));

  test("a value that the field cannot hold is the command's", async () => {
    const { input, outcomes } = await answerTo("odds", "--goal 20 --policy best --goal max:top --side red");
    expect([input.goal, input.side, outcomes.at(-1).outcome]).toEqual([20, "left", { top: 7 }]);
    expect((await answerTo("best", "--dice 4,3 --goal max:top")).value).toBe(5);
  });

  test("strong. before it makes it the command's", async () => {
    expect((await answerTo("best", "--dice 1 --strong.dice 3 --goal max:top")).value).toBe(4);
  });
});
