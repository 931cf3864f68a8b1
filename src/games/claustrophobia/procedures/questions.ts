import type { QuestionInfo } from "../../../engine/index.js";
import { ATTRIBUTES } from "../data/attributes.js";
import { BONUSES } from "../data/dice.js";
import { ENDING_NAMES, PLAY_ON, SIDES_OR_NONE } from "../data/teams.js";
import { optionOf, RULINGS } from "../rules/doom-master.js";
import { namesOf, type Member, type Scene } from "../rules/roster.js";
import { ALL_FLAMINGOS, isFlamingo, only } from "../rules/stun.js";

type Questions = Readonly<Record<string, QuestionInfo<Scene>>>;

const everyone = ({ roster }: Scene): Member[] => [...roster.gnomes, ...roster.monsters];

export const peopleIn = (scene: Scene, side?: string): string[] =>
  namesOf(side ? scene.roster[side as keyof Scene["roster"]] : everyone(scene));

export const ROUND_QUESTIONS = {
  ruling: { summary: "Whether the Doom Master steps in.", rule: "CL-2", options: [PLAY_ON, "advantage", "stun"] },
  advantage: {
    summary: "Who has the advantage, once the ruling is to overrule it.",
    rule: "CL-2",
    options: SIDES_OR_NONE,
  },
  stun: {
    summary: "Which Pink Flamingos meet bright light or erratic movement, once the ruling is stun.",
    rule: "CL-19",
    optionsFor: (scene) => [ALL_FLAMINGOS, ...namesOf(everyone(scene).filter(isFlamingo)).map(only), PLAY_ON],
  },
  attribute: { summary: "The attribute that a combatant picks in secret.", rule: "CL-4", options: ATTRIBUTES },
  describe: { summary: "What a gnome, or the Doom Master, tries: any text, or skip.", rule: "CL-4" },
  bonus: { summary: "The die that a bonus raises by 1.", rule: "CL-7", options: BONUSES },
  narrate: { summary: "How the winners say that the round went: any text, or skip.", rule: "CL-8" },
  hit: { summary: "Who takes a hit, with winnersPlaceHits. The winners answer.", rule: "CL-18", optionsFor: peopleIn },
  first: { summary: "Who takes the first of a team's losses.", rule: "CL-10", optionsFor: peopleIn },
  lose: { summary: "The attribute that a gnome loses a die from.", rule: "CL-11", options: ATTRIBUTES },
} satisfies Questions;

export const FIGHT_QUESTIONS = {
  ...ROUND_QUESTIONS,
  ruling: { summary: "Whether the Doom Master steps in before a round, and how.", rule: "CL-16", options: RULINGS },
  gear: {
    summary: "The piece of gear allowed or refused, once the ruling is gear.",
    rule: "CL-16",
    optionsFor: (scene) => [
      PLAY_ON,
      ...everyone(scene).flatMap(({ name, gear }) =>
        gear.flatMap((piece) => [false, true].map((allowed) => optionOf({ kind: "gear", who: name, piece, allowed }))),
      ),
    ],
  },
  combatant: {
    summary: "Who comes in or goes out, once the ruling is combatant.",
    rule: "CL-16",
    optionsFor: (scene) => [
      PLAY_ON,
      ...peopleIn(scene).flatMap((who) => [true, false].map((joins) => optionOf({ kind: "combatant", who, joins }))),
    ],
  },
  ending: {
    summary: "Why the fight stops, once the ruling is ending.",
    rule: "CL-16",
    options: [PLAY_ON, ...ENDING_NAMES],
  },
} satisfies Questions;
