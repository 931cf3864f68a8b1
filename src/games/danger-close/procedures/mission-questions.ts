import type { QuestionInfo } from "../../../engine/index.js";
import { CHALLENGE_ENDS } from "../data/missions.js";
import { MANEUVERS } from "../data/retreat.js";
import { NOBODY } from "../data/squad.js";
import type { Route } from "../rules/mission-types.js";

export const maneuverQuestion = { summary: "How the Squad falls back.", rule: "DC-44", options: MANEUVERS };

/** What is asked between fights. A rolled map's Sectors have no names yet, so options that name one are not listed. */
export const missionQuestions = {
  landingZone: { summary: "Which of several landing zones the Squad uses.", rule: "DC-48" },
  next: {
    summary:
      "What the Squad does between fights: advance:SECTOR, treat:NAME, resupply:NAME, bombard, mine, leave or abort.",
    rule: "DC-48",
  },
  challenge: { summary: "What the players rule that a Challenge came to.", rule: "DC-79", options: CHALLENGE_ENDS },
  hurt: { summary: "Who is hurt by a Challenge.", rule: "DC-79", optionsFor: ({ roster }) => roster.names },
  takeWeapon: {
    summary: "Who takes a weapon that was found.",
    rule: "DC-49",
    optionsFor: ({ roster }) => [NOBODY, ...roster.names],
  },
  bombard: { summary: "Which Sector is bombarded.", rule: "DC-53" },
  coverAfter: { summary: "The fortified slots of a bombarded Sector.", rule: "DC-53" },
  spaceAfter: { summary: "The flanking slots of a bombarded Sector.", rule: "DC-53" },
  minefield: { summary: "Between which two Sectors a minefield is laid, as A to B.", rule: "DC-53" },
  fallBackTo: { summary: "Where a Squad that began in a Sector retreats to.", rule: "DC-81" },
  maneuver: maneuverQuestion,
  shotDown: {
    summary: "What a Squad does once shot down on its way out.",
    rule: "DC-51",
    options: ["defend", "march"],
  },
  drivenOut: {
    summary: "What a Squad does once driven out of a Sector, under the house rule that has no retreat.",
    rule: "DC-33",
    options: ["abort", "retry"],
    turnsOn: "retryWhenDrivenOut",
  },
} satisfies Record<string, QuestionInfo<Route>>;
