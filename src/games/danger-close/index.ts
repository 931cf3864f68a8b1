import { defineGame, fullyListed } from "../../engine/index.js";
import { downtimeHouse } from "./data/downtime-house.js";
import { firstEngagementRules, house } from "./data/house.js";
import { firstMissionRules, missionHouse } from "./data/mission-house.js";
import { rules } from "./data/rule-list.js";
import { notCovered, sources } from "./data/sources.js";
import { campaign } from "./procedures/campaign.js";
import { breach, contact } from "./procedures/checks.js";
import { downtime } from "./procedures/downtime.js";
import { engagement } from "./procedures/engagement.js";
import { mission } from "./procedures/mission.js";
import { retreat } from "./procedures/retreat.js";
import { defense, offense, support } from "./procedures/rolls.js";

export type { Event } from "./rules/events.js";

export const dangerClose = fullyListed(
  defineGame({
    id: "danger-close",
    title: "DANGER CLOSE",
    revision: 3,
    rulesBefore: { 3: { ...firstEngagementRules, ...firstMissionRules } },
    summary: "A military skirmish role-playing game: five Troopers fight from Sector to Sector for Momentum.",
    credit: "DANGER CLOSE by Dice Goblin Games (designer Lars Huijbregts)",
    sources,
    notCovered,
    rules,
    house: { ...house, ...missionHouse, ...downtimeHouse },
    procedures: { contact, breach, offense, defense, support, retreat, engagement, mission, downtime },
    campaign,
  }),
);
