import { expect, test } from "vitest";
import { box, play, procedures, scenario } from "../../../../tests/support/boots-on-the-ground.js";
import { streamsOf } from "../../../engine/run/random.js";
import { Run } from "../../../engine/run/run.js";

const { battle } = procedures;

function guesses(d) {
  const setting = {
    terrain: [
      { kind: "ruins", outline: box(50, 10, 60, 20) },
      { kind: "river", outline: box(62, 0, 72, 48) },
    ],
    a: { at: [50, 15] },
    d: { hidden: true, ...d },
    defender: { deployment: box(40, 0, 72, 48) },
  };
  const [{ state }, { setup }] = [play("move", setting, { steps: 0 }), new Run(battle, scenario(setting))];
  const stream = streamsOf("guesses", "policy");
  return Array.from({ length: 100 }, (_, draw) => battle.assume(state, "attacker", setup, stream(draw)));
}

test("a hidden unit is guessed to be in its deployment, mostly in cover, and nowhere that it would have been found", () => {
  const places = guesses({ at: [45, 40] }).map(({ hideouts }) => hideouts[0].places);
  expect(new Set(places.map(String)).size).toBeGreaterThan(90);
  expect(places.filter(([[x]]) => x < 40 || x > 62)).toEqual([]);
  expect(places.flat().filter(([x, y]) => Math.hypot(x - 50, y - 15) <= 4)).toEqual([]);
  // The ruins are a tenth of the dry ground.
  expect(places.filter(([[x, y]]) => x > 50 && x < 60 && y > 10 && y < 20).length).toBeGreaterThan(30);
});

test("the guesses owe nothing to what the unit is, or where", () => {
  expect(guesses({ vehicle: "stug", at: [58, 12], boreSight: [5, 5] })).toEqual(guesses({ at: [45, 40] }));
});
