import { expect, test } from "vitest";
import { defineHouse } from "../../engine/definition/house.js";
import { rulesWithOptions } from "./listed-rules.js";

test("every house option has a rule to be changed at, whether or not its game lists or names one", () => {
  const listed = { id: "A-1", standing: "reading", title: "Cover", text: "Cover counts." };
  const house = defineHouse({
    cover: { rule: "A-1", default: true },
    hitsOn: { rule: "A-2", default: 5 },
    critsOn: { rule: "A-2", default: 6 },
    armour: { default: 1 },
  });
  expect(rulesWithOptions({ rules: [listed], house })).toEqual([
    listed,
    { id: "A-2", standing: "house", title: "Hits on, Crits on", text: "" },
    { id: "armour", standing: "house", title: "Armour", text: "" },
  ]);
});
