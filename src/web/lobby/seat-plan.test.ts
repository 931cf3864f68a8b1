import { expect, test } from "vitest";
import { seatSchema } from "../../host/shared/schemas.js";
import { choicesIn, firstPlan, seatsOfPlan, sharedOut, withPersonIn } from "./seat-plan.js";

const gnomes = { side: "gnomes", name: "Gnomes", people: ["Pip", "Moss", "Fern"] };
const monsters = { side: "monsters", name: "Doom Master", people: ["Rat", "Bat"] };
const squad = { side: "squad", name: "Squad", people: ["A", "B", "C", "D", "E"] };
const whoIn = (seats) => seats.map(({ who }) => who.join(""));

test("each gnome has a seat, and the Doom Master has the whole side", () => {
  const sides = [gnomes, monsters];
  expect(seatsOfPlan(sides, firstPlan("claustrophobia", sides))).toEqual([
    { name: "Pip", side: "gnomes", who: ["Pip"] },
    { name: "Moss", side: "gnomes", who: ["Moss"] },
    { name: "Fern", side: "gnomes", who: ["Fern"] },
    { name: "Doom Master", side: "monsters" },
  ]);
});

test("Troopers are shared out, and any other game has a seat for each side", () => {
  expect(whoIn(firstPlan("danger-close", [squad]).squad)).toEqual(["ABC", "DE"]);
  expect(whoIn(sharedOut(squad, 4))).toEqual(["AB", "C", "D", "E"]);
  expect(whoIn(firstPlan("constructor", [squad]).squad)).toEqual([""]);
});

test("last time's seats come again, with a newcomer in the place of the fallen", () => {
  const last = { gnomes: sharedOut(gnomes, 3).with(2, { who: ["Fern"], computer: true }) };
  const again = (people) => firstPlan("claustrophobia", [{ ...gnomes, people }], last).gnomes;
  expect(whoIn(again(["Pip", "Fern", "Newt"]))).toEqual(["Pip", "Newt", "Fern"]);
  expect(again(["Fern", "Pip"])).toEqual([last.gnomes[0], last.gnomes[2]]);
  expect(again(["X", "Y"]).map(({ computer }) => computer)).toEqual([false, false]);
});

test("one seat for a side is offered again only if it was chosen", () => {
  const alone = [{ ...gnomes, people: ["Pip"] }];
  const after = (sides, plan) => whoIn(firstPlan("claustrophobia", [gnomes], choicesIn(sides, plan)).gnomes);
  expect(after(alone, firstPlan("claustrophobia", alone))).toEqual(["Pip", "Moss", "Fern"]);
  expect(after([gnomes], { gnomes: sharedOut(gnomes, 1) })).toEqual([""]);
});

test("moving a person leaves no seat empty, and nobody out", () => {
  const seats = withPersonIn(sharedOut(squad, 2), "D", 0);
  expect(whoIn(seats)).toEqual(["ABCD", "E"]);
  expect(whoIn(withPersonIn(seats, "E", 0))).toEqual(["BCDE", "A"]);
});

test("the host takes a seat's name, whatever its people and side are called", () => {
  const sides = [
    { side: "a", name: "😀".repeat(30), people: ["x".repeat(50), "two\nlines\u202e"] },
    { side: "b", name: "😀".repeat(30), people: [] },
  ];
  const seats = seatsOfPlan(sides, firstPlan("top-secret", sides));
  expect(seats.map((seat) => seatSchema.safeParse(seat).success)).toEqual([true, true, true]);
});
