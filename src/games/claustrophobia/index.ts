import { defineGame, fullyListed } from "../../engine/index.js";
import { HOUSE } from "./data/house.js";
import { RULES } from "./data/rule-list.js";
import { campaign } from "./procedures/campaign.js";
import { fight, round } from "./procedures/combat.js";
import { heal, rest } from "./procedures/healing.js";

export type { Event } from "./rules/events.js";

export const claustrophobia = fullyListed(
  defineGame({
    id: "claustrophobia",
    title: "Claustrophobia!",
    revision: 2,
    summary:
      "A light role-playing game in which gnomes voyage to the centre of the Earth and fight with pools of dice.",
    credit: "Claustrophobia! is by Rodney Sloan, and is published by Rising Phoenix Games.",
    sources: [
      "The designer's “Combat, Version 2”, in his post “Combat Revisited” at risingphoenixgames.com.",
      "His post “More Beasties”, written before the game's beta, for the Gargoyle and the Pink Flamingo.",
    ],
    notCovered: [
      "The later “Claustrophobia Combat Update”, in which individuals fight in place of teams.",
      "The zombie template, and the effect of a human's gaze on a Pink Flamingo, both from “More Beasties”.",
      "The game's book, which we have not seen, and whose rules may differ from these posts.",
    ],
    rules: RULES,
    house: HOUSE,
    procedures: { round, fight, heal, rest },
    campaign,
  }),
);
