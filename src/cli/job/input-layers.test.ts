import { describe, expect, test } from "vitest";
import { folderWith, resultOf, sandtable } from "../../../tests/support/command.js";
import { workbookOf } from "../../../tests/support/workbook.js";

const FIGHT = "danger-close/engagement --threat 2";
const GEAR = `--gear '[{"name":"radio"},{"name":"LMG","atk":2,"ammo":1}]'`;
const ARMED = `${FIGHT} ${GEAR} --squad '[{"name":"Ann","gear":["LMG"]},{},{"gear":["LMG"]}]'`;
const WEAK = `'[{"name":"LMG","atk":1,"mobility":-1}]'`;
const LMG = { name: "LMG", mobility: 0, atk: 2, def: 0, ammo: 1 };
const exported = async (flag = "--csv") => (await sandtable(`input ${ARMED} --list squad ${flag}`)).stdout;

describe("a Squad's file brings its gear", () => {
  test.each(["--csv", ""])("written with %j", async (flag) => {
    const { squad, gear } = await resultOf(`input ${FIGHT} --squad -`, { stdin: await exported(flag) });
    expect([squad, gear]).toEqual([(await resultOf(`input ${ARMED}`)).squad, [LMG]]);
  });

  test("but JSON is the field's own value, and says so", async () => {
    const { stdout, stderr } = await sandtable(`input ${ARMED} --list squad --json`);
    expect(JSON.parse(stdout)).toEqual((await resultOf(`input ${ARMED}`)).squad);
    expect(stderr).toContain("lacks the definitions");
  });

  test.each([
    [`--input '{"gear":[{"name":"LMG","atk":1,"mobility":-1}]}' --squad -`, {}, "It is used"],
    [`--gear ${WEAK} --squad -`, { atk: 1, ammo: 0, mobility: -1 }, "The one from --gear is used"],
    [`--squad - --gear ${WEAK}`, { atk: 1, ammo: 0, mobility: -1 }, "The one from --gear is used"],
    ["--set gear.0.atk=3 --squad -", { atk: 3 }, /^$/],
  ])("and %s settles which LMG it is", async (flags, changed, warning) => {
    const { stdout, stderr } = await sandtable(`input ${FIGHT} ${flags} --json`, { stdin: await exported() });
    expect(JSON.parse(stdout).gear).toEqual([{ ...LMG, ...changed }]);
    expect(stderr).toMatch(warning);
  });

  test("to the other side of a comparison", async () => {
    const line = `compare ${FIGHT} --against squad=- --estimate --runs 10 --threads 1`;
    const { against } = await resultOf(line, { stdin: await exported() });
    expect(against.gear).toEqual([LMG]);
  });

  test.each([
    [["1", "2"], 'line 3: "LMG" differs from the one on line 2'],
    [["11", "11"], "line 2: gear.0.atk must be at most 10"],
  ])("and a fault in it names its line: %j", async (atks, message) => {
    const stdin = ["gear,brings.gear.0.name,brings.gear.0.atk", ...atks.map((atk) => `LMG,LMG,${atk}`)].join("\n");
    expect((await sandtable(`input ${FIGHT} --squad -`, { stdin })).stderr).toContain(message);
  });
});

test("a Squad's file from the first release reads, with its gear given beside it", async () => {
  const stdin = `name,sergeant,grit,ammo,injuries,armor,gear,mobility,atk,def
Ann,false,1,3,0,standard,LMG,4,0,0
,false,1,3,0,standard,,4,0,0
`;
  const { squad } = await resultOf(`input ${FIGHT} ${GEAR} --squad -`, { stdin });
  expect(squad).toMatchObject([{ name: "Ann", gear: ["LMG"] }, { gear: [] }]);
});

test("one workbook gives several lists, and an error names its sheet and row", async () => {
  const sheets = (atk) => ({ Squad: [["Gear"], ["LMG"]], Gear: [["Name", "ATK", "Ammo"], [], ["LMG", atk, 1]] });
  const at = folderWith({ "good.xlsx": await workbookOf(sheets(2)), "bad.xlsx": await workbookOf(sheets(11)) });
  const line = (file) => `input ${FIGHT} --squad ${at(file)} --gear ${at(file)}`;
  expect(await resultOf(line("good.xlsx"))).toMatchObject({ squad: [{ gear: ["LMG"] }], gear: [LMG] });
  expect((await sandtable(line("bad.xlsx"))).stderr).toContain('bad.xlsx, sheet "Gear", row 3: gear.0.atk must be');
});

test("input keeps the house rules that a set-up brings", async () => {
  const stdin = "$house: {monstersRollWholePool: true}";
  const { $house } = await resultOf("input claustrophobia/fight --example --input -", { stdin });
  expect($house).toEqual({ monstersRollWholePool: true });
});
