import { defineCheck, defineFight, z } from "../../../engine/index.js";
import { count, flag, name, refuseRisingSoldiers, whole, withNames } from "../data/fields.js";
import { enemyOf, SIDE_NAMES, SIDES, WINNERS, type Side } from "../data/names.js";
import { meleeGoals } from "../players/goals.js";
import { countersInPlay, diceOf, meleeRound, meleeWinner, startMelee, stepMelee, strengthIn } from "../rules/melee.js";
import type { MeleeCounter, MeleeSetup, MeleeState } from "../rules/melee.js";
import { layoutOfMelee } from "../view/layout.js";
import type { MeleeFightView } from "../view/types.js";

const TWO_SIDES = { sides: () => SIDES, sideName: (side: string) => SIDE_NAMES[side as Side] };

const strengthInput = z.strictObject({
  soldiers: count("Soldiers", "Soldiers on all the side's counters.", 500),
  inCover: count("In Cover", "In Cover counters: each adds a die."),
  disrupted: count("Disrupted", "Disruption counters: each costs a die."),
  pinned: count("Pinned", "Pinned units: each costs a die."),
});

const diceOrStrength = (title: string): z.ZodDefault<z.ZodUnion<readonly [z.ZodNumber, typeof strengthInput]>> =>
  z
    .union([whole(0, 500), strengthInput])
    .default(0)
    .meta({ title, description: "A number of dice, or the soldiers and counters that they come from." });

export const melee = defineCheck({
  summary: "One round of melee: the reductions that each side takes.",
  input: z.strictObject({ attacker: diceOrStrength("Attacker"), defender: diceOrStrength("Defender") }),
  examples: {
    building: {
      summary: "Six soldiers storm a building held by five, one of whose units is pinned.",
      input: { attacker: { soldiers: 6 }, defender: { soldiers: 5, pinned: 1 } },
    },
  },
  fields: {
    attackerLosses: "Reductions that the attacker takes.",
    defenderLosses: "Reductions that the defender takes.",
  },
  headline: ["attackerLosses", "defenderLosses"],
  questions: {},
  ...TWO_SIDES,
  goal: (side) => `max:${enemyOf(side as Side)}Losses`,
  resolve: (table, sides) => meleeRound(table, sides),
});

const counterInput = z.strictObject({
  name: name.optional().meta({ title: "Name", description: "What to call the counter." }),
  soldiers: z
    .array(whole(0, 50))
    .min(1)
    .max(10)
    .meta({ title: "Soldiers", description: "Soldiers at each step, from full strength down, such as 4,2." }),
  inCover: flag("In Cover", "It has an In Cover counter."),
  disrupted: flag("Disrupted", "It has a Disruption counter."),
  pinned: flag("Pinned", "It is pinned."),
});

const counters = (title: string): z.ZodArray<typeof counterInput> =>
  z.array(counterInput).min(1).max(50).meta({ title, description: "The side's counters in the zone." });

const force = z.strictObject({ steps: z.array(whole(0, 10)).min(1).max(50), reductionsOwed: whole(0, 500) });

function survivors(state: MeleeState, side: Side, setup: MeleeSetup): MeleeCounter[] {
  return countersInPlay(state, side, setup).map(({ name, soldiers, steps, inCover, disrupted, pinned }) => ({
    name,
    soldiers: soldiers.slice(-steps),
    inCover,
    disrupted,
    pinned,
  }));
}

function prepareSide(given: readonly z.output<typeof counterInput>[], side: Side): MeleeCounter[] {
  given.forEach(({ soldiers }, index) => refuseRisingSoldiers(soldiers, `${side}.${index}.soldiers`));
  return withNames(given, SIDE_NAMES[side]);
}

const namesIn = (setup: MeleeSetup, only?: string): string[] => [
  ...new Set((only ? [only as Side] : SIDES).flatMap((side) => setup[side].map(({ name }) => name))),
];

export const meleeFight = defineFight({
  summary: "A melee fought turn after turn, until one side is left.",
  input: z.strictObject({ attacker: counters("Attacker"), defender: counters("Defender") }),
  examples: {
    farmhouse: {
      summary: "A squad rushes a smaller one that is In Cover. The soldier counts are our own.",
      input: { attacker: [{ soldiers: [4, 2] }], defender: [{ soldiers: [3, 2], inCover: true }] },
    },
    "gun-nest": {
      summary: "Two squads and a leader storm a pinned gun and its escort. The soldier counts are our own.",
      input: {
        attacker: [
          { name: "1st Squad", soldiers: [4, 2] },
          { name: "2nd Squad", soldiers: [4, 2], disrupted: true },
          { name: "Sergeant", soldiers: [1] },
        ],
        defender: [
          { name: "Grenadiers", soldiers: [4, 2], inCover: true },
          { name: "MG42", soldiers: [2], inCover: true, pinned: true },
        ],
      },
    },
  },
  fields: {
    winner: "attacker, defender or none.",
    attacker: "The attacker's surviving counters, with the soldiers at each step left.",
    defender: "The defender's surviving counters, likewise.",
    attackerSoldiers: "The attacker's soldiers left.",
    defenderSoldiers: "The defender's soldiers left.",
  },
  headline: ["winner"],
  results: { winner: WINNERS },
  questions: { reduction: { summary: "Which counter takes a reduction.", rule: "FT-22", optionsFor: namesIn } },
  prepare: ({ attacker, defender }): MeleeSetup => ({
    attacker: prepareSide(attacker, "attacker"),
    defender: prepareSide(defender, "defender"),
  }),
  ...TWO_SIDES,
  people: namesIn,
  goals: meleeGoals,
  state: z.strictObject({ attacker: force, defender: force }),
  nameInState([key, field, index], _state, setup) {
    const side = SIDES.find((each) => each === key);
    if (!side) return undefined;
    const counter = setup[side][Number(index)];
    if (counter) return `${counter.name}: Steps left`;
    return SIDE_NAMES[side] + (field === undefined ? "" : field === "steps" ? ": Steps left" : ": Reductions to take");
  },
  start: startMelee,
  step: stepMelee,
  outcome(state, setup) {
    const winner = meleeWinner(state, setup);
    if (!winner) return undefined;
    return {
      winner,
      attacker: survivors(state, "attacker", setup),
      defender: survivors(state, "defender", setup),
      attackerSoldiers: strengthIn(state, "attacker", setup).soldiers,
      defenderSoldiers: strengthIn(state, "defender", setup).soldiers,
    };
  },
  secretless: true,
  view(state, _side, setup): MeleeFightView {
    const seen = (side: Side): MeleeFightView[Side] => ({
      counters: survivors(state, side, setup),
      dice: diceOf(strengthIn(state, side, setup)),
      reductionsOwed: state[side].reductionsOwed,
    });
    return { attacker: seen("attacker"), defender: seen("defender") };
  },
  layout: layoutOfMelee,
  // A side with no survivors is left for the next fight's input to give.
  carry: (outcome) =>
    Object.fromEntries(SIDES.flatMap((side) => (outcome[side].length ? [[side, outcome[side]]] : []))),
});
