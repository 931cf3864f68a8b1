import { defineGame, fullyListed } from "../../engine/index.js";
import { HOUSE } from "./data/house.js";
import { RULES } from "./data/rulebook.js";
import { campaign } from "./procedures/campaign.js";
import { check, draw, shot, timing } from "./procedures/checks.js";
import { gunfight } from "./procedures/gunfight.js";

export type { Event } from "./data/events.js";

export const topSecret = fullyListed(
  defineGame({
    id: "top-secret",
    title: "TOP SECRET/S.I.: At Close Quarters",
    revision: 3,
    rulesBefore: { 3: { drawAttackIsOneAction: true } },
    summary: "Spies at pistol range: quick draws, guns in close combat, split-second timing and Luck Points.",
    credit: 'Optional "reality rules" by Jeffrey A. Sullivan and Bruce W. Onder, for TSR\'s TOP SECRET/S.I.',
    sources: [
      "The article “At Close Quarters”, by Jeffrey A. Sullivan and Bruce W. Onder, as reprinted at modus-operandi.co.uk. The stated rules are the article's.",
      "We have not seen the TOP SECRET/S.I. rulebooks. What we give of the core game comes from the article's examples, from players' accounts and from the answers in “Spy's Advice” on the same site, so it stands as readings and house rules, and the books may differ.",
    ],
    notCovered: [
      "The core game's own rules for turns, movement, ranges, weapons and wounds, and its “Modifying Initiative Rolls” rule, which the article recommends. TS-3, TS-4 and TS-17 to TS-21 stand in for them.",
      "The article's table of holsters, beyond the two figures in its example. TS-6 stands in for the rest.",
      "The techniques of the hand-to-hand styles, bruise damage and CON damage.",
      "Healing, and gaining Luck Points. In a campaign, the Administrator changes the roster.",
    ],
    rules: RULES,
    house: HOUSE,
    procedures: { draw, timing, check, shot, gunfight },
    campaign,
  }),
);
