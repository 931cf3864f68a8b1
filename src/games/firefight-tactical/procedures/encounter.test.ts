import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { playouts } from "../../../../tests/support/playouts.js";
import { leaves } from "../../../engine/definition/json.js";
import { Run } from "../../../engine/run/run.js";
import { SeededTable } from "../../../engine/simulate/seeded-table.js";
import { roll, simulate, startSession } from "../../../index.js";
import { firefightTactical } from "../index.js";

const { encounter } = firefightTactical.procedures;
const { bocage, village } = encounter.examples;

function checkUnit(unit, was, counter, setup) {
  if (was.steps === 0) assert(unit.zone === was.zone, "the dead stay where they fell");
  if (was.steps === 0) assert(!unit.givenDie || was.givenDie, "the dead get no die");
  assert(unit.steps <= was.steps, "no unit gains a step");
  assert(unit.valorEarned <= 1, "one Valor action for each die");
  assert(!counter.isVehicle || !(unit.pinned || unit.inCover), "vehicles are never pinned or in cover");
  assert(counter.isVehicle || !unit.bogged, "only vehicles bog");
  if (unit.zone === was.zone) return;
  assert(setup.zones.get(was.zone).neighbours.includes(setup.zones.get(unit.zone)), "a move is to a neighbour");
  assert(!unit.inCover, "moving loses cover");
}

const namesOf = (dice) => dice.map(({ colour, face }) => `${colour} ${face}`);
const diceIn = ({ pool, reserves }) => namesOf([...pool, ...reserves.attacker, ...reserves.defender]);

/** FT-32, worked from the menu's own entries. */
const fits = (die, entries) =>
  entries.some(({ colours, face }) => (face ?? die.face) === die.face && (!colours[0] || colours.includes(die.colour)));

function checkDraft(state, before, { draft, counters }) {
  if (before.agenda[0]?.kind === "roll-dice") {
    for (const { name, ...counts } of draft.dice) {
      const sets = { pool: state.pool, ...state.reserves };
      for (const owner in sets) assert.equal(sets[owner].filter(({ colour }) => colour === name).length, counts[owner]);
    }
    return assert(
      state.units.every(({ die, actionsLeft }) => !die && actionsLeft === 1),
      "a turn begins afresh",
    );
  }
  if (state.turn > before.turn) return assert.equal(diceIn(before).length, 0, "no turn ends with dice in the pool");
  const takers = state.units.flatMap(({ die }, index) => (die && !before.units[index].die ? index : []));
  before.units.forEach(({ die }, index) => die && assert.deepEqual(state.units[index].die, die, "one die a unit"));
  const isPick = before.agenda.length === 0 && !state.over && state.agenda.at(-1)?.kind !== "end-turn";
  if (!isPick) return assert(takers.length === 0 && [0, diceIn(before).length].includes(diceIn(state).length));
  assert.notEqual(state.toAct, before.toAct, "the sides alternate");
  assert.equal(diceIn(state).length, diceIn(before).length - 1, "a pick uses up one die");
  assert.deepEqual(state.reserves[state.toAct], before.reserves[state.toAct], "a reserve is its own side's");
  if (takers.length === 0) return assert.equal(state.pool.length, before.pool.length - 1, "a pass is from the pool");
  const [{ die }, was, { side, menu }] = [state.units[takers[0]], before.units[takers[0]], counters[takers[0]]];
  assert(
    takers.length === 1 && side === before.toAct && was.actionsLeft === 1,
    "a die goes on a fresh unit of the side",
  );
  assert.deepEqual([...diceIn(state), ...namesOf([die])].sort(), diceIn(before).sort(), "it is the die that was taken");
  assert(fits(die, was.pinned ? menu.pinned : was.inCover ? menu.inCover : menu.goodOrder), "its menu asks for it");
}

describe.each(Object.entries(encounter.examples))("%s", (_name, { input }) => {
  test.each([false, true])(
    "random playouts end, and keep their invariants (alternateActivation: %s)",
    (alternateActivation) => {
      const options = { runs: alternateActivation ? 25 : 50, policy: "random", house: { alternateActivation } };
      playouts(encounter, input, options, (state, before, setup) => {
        encounter.state.parse(state);
        assert(state.turn <= 6);
        if (!before) return;
        state.units.forEach((unit, index) => checkUnit(unit, before.units[index], setup.counters[index], setup));
        if (setup.draft) checkDraft(state, before, setup);
        else assert.equal(diceIn(state).length, 0, "FT-24 has no dice");
      });
    },
    1_200_000,
  );

  test("it is a contest", () => {
    const { outcomes } = simulate(encounter, input, { runs: 60, seed: "contest" });
    expect(outcomes.map(({ count }) => count >= 15)).toEqual([true, true]);
  });

  test("either side does far better by its defaults than at random", () => {
    const attackerWins = (policy) =>
      simulate(encounter, input, { runs: 40, seed: "defaults", policy }).outcomes.find(
        ({ outcome }) => outcome.winner === "attacker",
      )?.count ?? 0;
    const even = attackerWins("default");
    expect(attackerWins({ attacker: "random" })).toBeLessThan(even - 8);
    expect(attackerWins({ defender: "random" })).toBeGreaterThan(even + 8);
  });
});

test("every option is a listed one, and points at a unit or zone of the view", () => {
  const { setup } = new Run(encounter, village.input);
  const policy = ({ id, options, dataOf }, view, random) => {
    const listed = new Set(encounter.questions[id].optionsFor(setup));
    expect(options.filter((option) => !listed.has(option))).toEqual([]);
    for (const { verb, unit, zone } of options.map(dataOf)) {
      if (unit) assert(view.units.some(({ name }) => name === unit));
      else if (zone) assert(view.zones.some(({ name }) => name === zone));
      else assert(["pass", "hold", "cover", "rally", "wait"].includes(verb));
    }
    return options[random.below(options.length)];
  };
  simulate(encounter, village.input, { runs: 3, seed: "options", policy });
});

test("survivors go on to another map with their losses, and without their markers", () => {
  const { outcome, input } = roll(encounter, bocage.input, { seed: "carry" });
  const { attacker } = encounter.carry(outcome, input);
  const survivors = outcome.units.filter(({ side, steps }) => side === "attacker" && steps > 0);
  expect(outcome.attackerSteps).toBeLessThan(10);
  const { units } = opening({ ...village.input, attacker }).view;
  expect(units.filter(({ side }) => side === "attacker")).toMatchObject(
    survivors.map(({ name, steps }) => ({ name, steps, zone: "Road", status: "good-order" })),
  );
});

function opening(input) {
  const run = new Run(encounter, input);
  const table = new SeededTable(run, "opening");
  const state = table.advance(undefined);
  return { run, state, view: run.view(state, "defender") };
}

test("zones without a place are laid out apart, and the drawing names each zone and counter", () => {
  const zones = bocage.input.zones.map(({ x, y, ...zone }) => zone);
  const { view } = opening({ ...bocage.input, zones });
  expect(new Set(view.zones.map(({ x, y }) => `${x} ${y}`)).size).toBe(zones.length);
  const ids = new Set(encounter.draw(view).shapes.flatMap(({ id }) => id ?? []));
  expect(ids.size).toBe(zones.length + view.units.length);
  expect(ids).toContain("unit:MG42");
  expect(encounter.layout(view).at(-1).rows[0]).toEqual(["MG42", "Hedgerow", 2, "FP 9/4, Morale 7", "In Cover"]);
});

test("a correction that puts a unit off the map is refused", () => {
  const { run, state } = opening(bocage.input);
  const corrected = { ...state, units: state.units.with(0, { ...state.units[0], zone: "Barm" }) };
  expect(() => run.view(corrected, "attacker")).toThrow(/Did you mean "Barn"/);
});

const SQUAD = { soldiers: [4, 2], morale: 7 };
const SMALL = { zones: [{ name: "A", neighbours: ["B"] }, { name: "B" }], attacker: [SQUAD], defender: [SQUAD] };
const LINE = { from: "A", to: "B" };

test.each([
  ["zones.0.terrain", { zones: [{ name: "A", terrain: "swamp" }] }],
  ["zones.0.neighbours.0", { zones: [{ name: "A", neighbours: ["A"] }] }],
  ["zones.1.name", { zones: [{ name: "A" }, { name: "A" }] }],
  ["zones.0.name", { zones: [{ name: "Hill: top" }] }],
  ["sightLines.0.range", { zones: [{ name: "A" }, { name: "B" }], sightLines: [LINE] }],
  ["sightLines.1", { sightLines: [LINE, { from: "B", to: "A" }] }],
  ["attacker.0.zone", { attacker: [{ ...SQUAD, zone: "C" }] }],
  ["attacker.0.morale", { attacker: [{ soldiers: 2 }] }],
  ["attacker.0.steps", { attacker: [{ ...SQUAD, steps: 3 }] }],
  ["attacker.0.soldiers", { attacker: [{ ...SQUAD, firepower: [7, 5, 3] }] }],
  ["attacker.0.frontArmor", { attacker: [{ ...SQUAD, frontArmor: 9 }] }],
  ["attacker.0.commandRange", { attacker: [{ ...SQUAD, commandRange: 1 }] }],
  ["attacker.0.penetration", { attacker: [{ ...SQUAD, penetration: -1 }] }],
  ["attacker.0.antiTankRange", { attacker: [{ ...SQUAD, antiTankRange: 2 }] }],
  ["attacker.0.bogged", { attacker: [{ kind: "vehicle", frontArmor: 9, flankArmor: 8, bogged: true }] }],
  ["defender.0.name", { defender: [{ ...SQUAD, name: "Attacker 1" }] }],
])("a fault at %s is refused by its place", (path, change) => {
  expect(() => roll(encounter, { ...SMALL, ...change })).toThrow(expect.objectContaining({ path }));
});

test("an eliminated unit keeps no markers in the outcome", () => {
  const input = {
    zones: [{ name: "Barn" }],
    attacker: [{ soldiers: 1, morale: 7 }],
    defender: [{ soldiers: 1, morale: 7, inCover: true, disrupted: true }],
  };
  const { outcome } = roll(encounter, input, { dice: [1, 2], choose: { activate: "pass" } });
  expect(outcome.units[1]).toMatchObject({ status: "eliminated", inCover: false, disrupted: false });
});

test("every part of the state has a name for people", () => {
  playouts(encounter, village.input, { runs: 2 }, (state, _before, setup) => {
    for (const [path] of leaves(state)) assert(encounter.nameInState(path.split("."), state, setup), path);
  });
  const { run, state } = opening(bocage.input);
  expect(encounter.nameInState(["units", "6", "inCover"], state, run.setup)).toBe("MG42: In Cover");
});

describe("while a step waits for dice", () => {
  const TANK = { name: "Tank", kind: "vehicle", frontArmor: 9, flankArmor: 8, bog: 4 };
  const input = {
    zones: [
      { name: "A", neighbours: ["B"] },
      { name: "B", terrain: "ruins" },
      { name: "C", neighbours: ["B"] },
    ],
    attacker: [TANK],
    defender: [{ ...SQUAD, name: "Gun", antiTank: 9 }],
  };
  function driveIn() {
    const session = startSession(encounter, input, { ownDice: true, house: { alternateActivation: true } });
    for (const answer of ["activate:Tank", "move:B"]) session.answer(answer);
    return session;
  }

  test("a vehicle that rolls for bog is already in the bad ground", () => {
    const session = driveIn();
    expect(session.pending).toMatchObject({
      who: "Tank",
      label: "Bog Check",
      meaning: "passes on a total of 6 or less",
    });
    const { units, resolving } = session.view("attacker").position;
    expect([units[0].zone, resolving.kind]).toEqual(["B", "action"]);
  });

  test("a unit that takes opportunity fire is already exhausted", () => {
    const session = driveIn();
    session.enterDice([1, 2]);
    expect(session.pending.data).toEqual([{ verb: "shoot", unit: "Gun", target: 7 }, { verb: "hold" }]);
    session.answer("shoot:Gun");
    expect(session.pending).toMatchObject({ who: "Gun", meaning: "hits on a total of 7 or less" });
    expect(session.view("defender").position.units[1].exhausted).toBe(true);
  });
});
