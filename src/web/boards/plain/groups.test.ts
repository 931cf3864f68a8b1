import { expect, test } from "vitest";
import { pictureOf } from "../../../host/sessions/picture.js";
import { defineFight, startSession, z } from "../../../index.js";
import { groupsOf } from "./groups.js";

const labels = { sides: { red: "The Reds", blue: "Blue" } };

/** A line for each figure, as `Card › Name: value (change)`. */
function linesOf({ figures, groups, gone, more }, above = "") {
  const textOf = ({ value, most, text, cells, rows }) =>
    text ??
    (cells ?? rows?.flat())?.map((cell) => cell.text + (cell.isChanged ? "!" : "")).join("|") ??
    (most ? `${value}/${most}` : value);
  return [
    ...figures.map(
      (figure) => `${above}${figure.name}: ${textOf(figure)}${figure.change ? ` (${figure.change})` : ""}`,
    ),
    ...groups.flatMap((group) => linesOf(group, `${above}${group.name} › `)),
    ...gone.map((name) => `${above}gone: ${name}`),
    ...(more ? [`${above}${more} more`] : []),
  ];
}
const shown = (position, was = undefined, names = undefined) => linesOf(groupsOf(position, was, { labels, names }));

test("fields are named in words, with what has changed, and a flag that stays down is left out", () => {
  const was = {
    toMove: "blue",
    hitPoints: 0.3,
    fled: false,
    inCover: true,
    map: [
      ["", ""],
      ["x", ""],
    ],
  };
  const now = {
    toMove: "red",
    hitPoints: 0.1,
    fled: false,
    inCover: false,
    map: [
      ["", "o"],
      ["x", ""],
    ],
  };
  expect(shown(now, was)).toEqual([
    "To move: The Reds (was Blue)",
    "Hit points: 0.1 (−0.2)",
    "In cover: No (was Yes)",
    "Map: |O!|X| (changed)",
  ]);
});

test("all that is a side's goes on its card", () => {
  const position = { score: { red: 1, blue: 2 }, red: { ammo: 3, maxAmmo: 5 }, hands: { red: ["ace"], blue: [] } };
  expect(shown(position)).toEqual([
    ...["The Reds › Ammo: 3/5", "The Reds › Score: 1", "The Reds › Hands: Ace"],
    ...["Blue › Score: 2", "Blue › Hands: None"],
  ]);
  expect(shown({ players: { red: { gold: 1 }, blue: { gold: 2 } } })).toEqual(["The Reds › Gold: 1", "Blue › Gold: 2"]);
});

test("people are followed by name when the list closes up, and the nameless are not compared then", () => {
  const [ann, bo] = [
    { name: "Ann", hp: 1 },
    { name: "Bo", hp: 4 },
  ];
  expect(shown({ crew: [{ ...bo, hp: 3 }] }, { crew: [ann, bo] })).toEqual([
    "Crew › Bo › Hp: 3 (−1)",
    "Crew › gone: Ann",
  ]);
  expect(shown({ crew: [] }, { crew: [ann] })).toEqual(["Crew › gone: Ann"]);
  expect(shown({ crew: [{ hp: 4 }] }, { crew: [{ hp: 1 }, { hp: 4 }] })).toEqual(["Crew › Crew 1 › Hp: 4"]);
});

test("any JSON can be shown, and a page is spared the most of a huge one", () => {
  expect([shown(7, 5), shown([1, null]), shown({}), shown({ constructor: 1 }, {})]).toEqual([
    ["Position: 7 (+2)"],
    ["Position: 1|"],
    [],
    ["Constructor: 1"],
  ]);
  expect(shown({ army: Array.from({ length: 1000 }, () => ({ hp: 1 })) }).slice(60)).toEqual(["Army › 940 more"]);
});

test("a fight's own names are used, but are never asked of a state that a view may hide", () => {
  const fight = {
    input: z.object({}),
    start: () => ({ crew: [{ name: "Ann", hp: 1 }] }),
    step: (table, state) => (table.choose("red", "wait", [1, 2]), state),
    outcome: () => undefined,
    nameInState: ([, place, field], { crew }) => (field === "hp" ? `${crew[place].name}: Hit points` : undefined),
  };
  const namesIn = (definition) => {
    const session = startSession(defineFight(definition), {});
    return pictureOf(session, session.view("red").position).names;
  };
  expect(shown(fight.start(), undefined, namesIn(fight))).toEqual(["Crew › Ann › Hit points: 1"]);
  expect(namesIn({ ...fight, view: () => ({}) })).toBeUndefined();
});
