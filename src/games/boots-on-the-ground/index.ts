import { defineGame, fullyListed } from "../../engine/index.js";
import { HOUSE } from "./data/house.js";
import { RULES } from "./data/rules.js";
import { antiTank, sniper } from "./procedures/aimed-fire.js";
import { areaFireAid } from "./procedures/area-fire.js";
import { assault } from "./procedures/assault.js";
import { battle } from "./procedures/battle.js";
import { campaign } from "./procedures/campaign.js";
import { aftermath, direct, prisoners, scatter, suppression, test, wound } from "./procedures/checks.js";
import { radio, rally, recover } from "./procedures/command.js";
import { convalescence } from "./procedures/convalescence.js";
import { sprint } from "./procedures/sprint.js";
import { tabletop } from "./procedures/tabletop.js";

export type { Event } from "./rules/events.js";

export const bootsOnTheGround = fullyListed(
  defineGame({
    id: "boots-on-the-ground",
    title: "Boots on the Ground",
    revision: 3,
    rulesBefore: { 3: { supportNeverTests: true, rallyOnBestMorale: true, untestedAssaultsOnly: true } },
    summary: "Second World War platoon battles with miniatures, where fire pins men down and assaults decide.",
    credit: "Boots on the Ground is by Erik and Danny McGrath of Inspired Press.",
    sources: [
      "The designers' design diary, at inspiredwargaming.blogspot.com. It is a series of posts on a game in development, and no finished rulebook.",
      "Where two posts disagree we follow the newer, unless both can stand, and mark the rule as a reading. Most readings have the other post's version as an option.",
      "The designers' result tables were never published as text. The tables here, and most other numbers, are house rules tuned by simulation.",
    ],
    notCovered: [
      "Artillery barrages that go on through the turn, which the post “Revisions and edits” calls for. Here an explosive leaves no zone (BG-48).",
      "The medium and heavy mortars, howitzers and 88mm guns that the same post names.",
    ],
    rules: RULES,
    house: HOUSE,
    procedures: {
      test,
      wound,
      suppression,
      direct,
      scatter,
      prisoners,
      aftermath,
      convalescence,
      "area-fire": areaFireAid,
      sniper,
      "anti-tank": antiTank,
      rally,
      recover,
      radio,
      sprint,
      assault,
      tabletop,
      battle,
    },
    campaign,
  }),
);
