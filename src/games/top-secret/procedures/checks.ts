import { defineCheck, forbid, z, type Preparation, type QuestionInfo } from "../../../engine/index.js";
import type { Dice } from "../../../engine/notation/index.js";
import { damage, dexBonus, flag, holster, luckPoints, modifier, name, refuseNamesakes } from "../data/fields.js";
import { skill, skillLevel, whole } from "../data/fields.js";
import { capitalised, LOCATIONS, spoken } from "../data/names.js";
import { readDamage, type Shot } from "../data/shot.js";
import { damageRange, NO_OR_LOCATION, shoot } from "../rules/attack.js";
import { attempt } from "../rules/check.js";
import { drawAgainst, orderActions } from "../rules/initiative.js";
import { YES_OR_NO } from "../rules/table.js";

const ONE_AGENT = { sides: () => ["agent"] as const, sideName: () => "The agent", people: () => [] };

const luckQuestion: QuestionInfo = {
  summary: "Whether to spend a Luck Point before the roll, so that only 99 fails.",
  rule: "TS-14",
  options: YES_OR_NO,
};

/** All that a shot can ask, given the weapons that could fire it. */
export function shotQuestions<Setup>(
  weapons: (setup: Setup) => readonly Dice[],
): Record<"luck" | "call" | "luckLocation" | "bump" | "luckDamage", QuestionInfo<Setup>> {
  return {
    luck: luckQuestion,
    call: { summary: "The location to call before the roll, at half skill.", rule: "TS-4", options: NO_OR_LOCATION },
    luckLocation: { summary: "Where a Luck Point places a hit.", rule: "TS-15", options: NO_OR_LOCATION },
    bump: { summary: "The location to bump a hit to, within the skill level.", rule: "TS-4", options: NO_OR_LOCATION },
    luckDamage: {
      summary: "The damage that a Luck Point gives a hit, within the weapon's range.",
      rule: "TS-15",
      optionsFor: (setup) => ["no", ...new Set(weapons(setup).flatMap(damageRange))],
    },
  };
}

const drawer = z.strictObject({
  dexBonus,
  holster,
  modifier: whole(-100, 100, "Modifier", "Anything else that is added to initiative.").default(0),
});

const person = (title: string): z.ZodDefault<typeof drawer> =>
  drawer.default({ dexBonus: 0, modifier: 0 }).meta({ title, description: "One of the two who go for their guns." });

export const draw = defineCheck({
  summary: "Two people draw and fire: who shoots first?",
  input: z.strictObject({ a: person("A"), b: person("B") }),
  examples: {
    "shoulder-or-waistband": {
      summary: "Equally quick hands: a shoulder holster against the rear waistband.",
      input: { a: { dexBonus: 4, holster: "shoulder" }, b: { dexBonus: 4, holster: "rear-waistband" } },
    },
    "ankle-gun": {
      summary: "A quick agent goes for an ankle gun, against a guard's hip holster.",
      input: { a: { dexBonus: 6, holster: "ankle" }, b: { dexBonus: 2, holster: "hip" } },
    },
  },
  fields: {
    aInitiative: "A's initiative.",
    bInitiative: "B's initiative.",
    first: "Who fires first: a, b or tie.",
  },
  headline: ["first"],
  results: { first: { b: "B fires first", tie: "They fire together", a: "A fires first" } },
  questions: {},
  resolve: drawAgainst,
});

const actor = z.strictObject({
  name,
  initiative: whole(-1000, 1000, "Initiative", "This turn's initiative, with its modifiers.").default(0),
  actions: z
    .array(z.string().min(1).max(100))
    .max(100)
    .meta({ title: "Actions", description: "What they do this turn, in order and in any words." }),
});

export const timing = defineCheck({
  summary: "Puts everyone's actions for a turn in order on the initiative count.",
  input: z.strictObject({
    actors: z.array(actor).min(1).max(100).meta({ title: "Actors", description: "Everyone who acts this turn." }),
  }),
  examples: {
    getaway: {
      summary: "John is off before Mel can both close in and attack.",
      input: {
        actors: [
          { name: "John", initiative: 5, actions: ["move"] },
          { name: "Mel", initiative: 8, actions: ["move", "attack"] },
        ],
      },
    },
  },
  fields: { order: "Each action as it comes: the actor's name, the action, and the count that it is at." },
  headline: ["order"],
  questions: {},
  prepare({ actors }) {
    const named = actors.map((each, index) => ({ ...each, name: each.name ?? `Actor ${index + 1}` }));
    refuseNamesakes(named.map(({ name }, index) => ({ name, path: `actors.${index}` })));
    return named;
  },
  resolve: orderActions,
});

export const check = defineCheck({
  summary: "A d100 check against a skill, with or without a Luck Point.",
  input: z.strictObject({ skill, modifier, luckPoints }),
  examples: {
    "hard-lock": {
      summary: "Skill 55 at −20, with a Luck Point to spare.",
      input: { skill: 55, modifier: -20, luckPoints: 1 },
    },
  },
  fields: {
    target: "The highest roll that succeeds, Breaks and luck aside.",
    roll: "The d100, from 0 to 99.",
    success: "Whether the check succeeds.",
    luckyBreak: "Whether the roll is a Lucky Break.",
    badBreak: "Whether the roll is a Bad Break.",
    luckPoints: "Luck Points left.",
  },
  headline: ["success"],
  results: { success: { false: "Failure", true: "Success" } },
  questions: { luck: luckQuestion },
  ...ONE_AGENT,
  goal: () => "success=true",
  resolve(table, { skill, modifier, luckPoints }) {
    const state = { luckPoints };
    const terms = [
      ["skill", skill],
      ["modifier", modifier],
    ] as const;
    return { ...attempt(table, { side: "agent", state }, terms, "check"), luckPoints: state.luckPoints };
  },
});

export interface ShotSetup extends Shot {
  readonly luckPoints: number;
}

const shotInput = z.strictObject({
  skill,
  drawAttack: flag("Draw and fire", "One action both draws the gun and fires it, which halves skill."),
  closeCombat: flag("Close combat", "The shooter is fighting hand to hand: a quarter of skill, plus 30."),
  pointBlank: flag("Point-blank", "The range is point-blank: +30. Close combat always is."),
  aim: whole(0, 500, "Aim", "The bonuses for a prepared, braced or scoped shot.").default(0),
  modifier,
  damage,
  luckPoints,
  skillLevel,
});

function prepareShot(
  { aim, modifier, damage, ...rest }: z.output<typeof shotInput>,
  preparation: Preparation,
): ShotSetup {
  if (rest.closeCombat && aim > 0) {
    forbid("TS-8", "A shot in close combat cannot be prepared, braced or scoped. Leave out aim.", "aim");
  }
  const modifiers = [
    ["aim", aim],
    ["modifier", modifier],
  ] as const;
  return { ...rest, modifiers, damage: readDamage(damage, "damage", preparation) };
}

export const shot = defineCheck({
  summary: "One shot: whether it hits, whom, where and how hard.",
  input: shotInput,
  examples: {
    struggle: { summary: "A pistol fired in close combat, at skill 76.", input: { skill: 76, closeCombat: true } },
    "quick-draw": {
      summary: "Drawn and fired at skill 60, with three Luck Points to spend.",
      input: { skill: 60, drawAttack: true, luckPoints: 3 },
    },
    marksman: {
      summary: "A braced rifle in skilled hands, able to bump its hit.",
      input: { skill: 70, aim: 15, damage: "1d10", skillLevel: 2 },
    },
  },
  fields: {
    target: "The highest roll that hits, Breaks and luck aside.",
    roll: "The d100, from 0 to 99.",
    hit: "Whether the shot hits its target.",
    critical: "Whether the hit is critical.",
    victim: "Who is wounded: target, self or null.",
    location: "Where the victim is wounded, or null.",
    damage: "The damage done to the victim.",
    luckPoints: "Luck Points left.",
  },
  headline: ["victim"],
  results: {
    victim: { self: "The firer is hit", null: "Nobody is hit", target: "The target is hit" },
    hit: { false: "Miss", true: "Hit" },
    critical: { false: "Not critical", true: "Critical" },
    location: {
      null: "No wound",
      ...Object.fromEntries(LOCATIONS.toReversed().map((each) => [each, capitalised(spoken(each))])),
    },
  },
  prepare: prepareShot,
  warnings: ({ damage }) => damage.warnings,
  questions: shotQuestions((setup: ShotSetup) => [setup.damage]),
  ...ONE_AGENT,
  goal: () => "hit=true",
  resolve: (table, setup) => shoot(table, { side: "agent", state: { luckPoints: setup.luckPoints } }, setup),
});
