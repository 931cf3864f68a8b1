import { defineGame, fullyListed } from "../../engine/index.js";
import { HOUSE } from "./data/house.js";
import { RULES } from "./data/rulebook.js";
import { campaign } from "./procedures/campaign.js";
import { armor, attack, bog, fire, morale, rally } from "./procedures/checks.js";
import { encounter } from "./procedures/encounter.js";
import { melee, meleeFight } from "./procedures/melee.js";

export type { Event } from "./data/events.js";

export const firefightTactical = fullyListed(
  defineGame({
    id: "firefight-tactical",
    title: "Firefight Tactical",
    revision: 3,
    rulesBefore: { 3: { alternateActivation: true, withoutWrecks: true } },
    summary:
      "Squad combat in the Second World War, played by a draft of coloured dice, from the designer's published articles. Pools, menus and most values are ours until you enter your own.",
    credit: "Firefight Tactical is designed by Sam London and published by GMT Games.",
    sources: [
      "Sam London's “Firefight Friday” articles, chiefly the one on checks, for FT-1 to FT-23. The game's rulebook was not used.",
      "The openings of his other articles, and an interview that he marked as not final, for the draft, the menus, sniping and wrecks (FT-31 to FT-36). The finished game may differ.",
    ],
    notCovered: [
      "Concealment and decoys.",
      "Terrain cards: a map here is zones, neighbours and sight lines that you enter.",
      "Reinforcement timers.",
      "Withdrawal Limits.",
      "Suppressing fire, beyond its Fire Check, and any action on a menu but Fire, Snipe, Move, Take Cover and Rally.",
      "The game's own scenarios, pool sizes, menus, and the unit and terrain values that FT-2 does not give. Enter them from your copy.",
    ],
    rules: RULES,
    house: HOUSE,
    procedures: { fire, morale, rally, armor, bog, attack, melee, "melee-fight": meleeFight, encounter },
    campaign,
  }),
);
