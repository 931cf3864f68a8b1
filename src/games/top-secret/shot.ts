import { defineCheck, forbid, z, type Preparation } from "../../engine/index.js";
import { readDamage } from "./damage.js";
import { damage, flag, luckPoints, modifier, skill, skillLevel, whole } from "./fields.js";
import { shotQuestions } from "./questions.js";
import { shoot, type Shot } from "./shooting.js";

export interface ShotSetup extends Shot {
  readonly luckPoints: number;
}

const input = z.strictObject({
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

function prepare({ aim, modifier, damage, ...rest }: z.output<typeof input>, preparation: Preparation): ShotSetup {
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
  input,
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
  prepare,
  warnings: ({ damage }) => damage.warnings,
  questions: shotQuestions((setup: ShotSetup) => [setup.damage]),
  sides: () => ["agent"],
  people: () => [],
  goal: () => "hit=true",
  resolve: (table, setup) => shoot(table, { side: "agent", luckPoints: setup.luckPoints }, setup),
});
