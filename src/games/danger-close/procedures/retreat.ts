import { defineCheck, z } from "../../../engine/index.js";
import { MANEUVERS, RETREAT_NAMES } from "../data/retreat.js";
import { SQUAD, THE_SQUAD } from "../data/squad.js";
import { MOMENTUM_NAMES } from "../data/tracks.js";
import { makeRetreat, type Flight } from "../rules/retreat.js";
import * as field from "../schemas/fields.js";
import { maneuverQuestion } from "./mission-questions.js";
import { contactQuestions } from "./questions.js";

const { flanking, fortified } = contactQuestions(({ names }: Flight) => names);

export const retreat = defineCheck({
  summary: "Falling back after a Disengage: whether the Squad gets away, and what follows it.",
  input: z.strictObject({
    maneuver: z
      .enum(MANEUVERS)
      .optional()
      .meta({ title: "Maneuver", description: "How the Squad falls back. Left out, it is asked." }),
    threat: field.threat.meta({ title: "Base TL", description: "The Threat Level of the force that it flees." }),
    mobility: field.mobilities.meta({ title: "Mobility", description: "Each Trooper's Mobility, in Squad order." }),
    known: z
      .boolean()
      .default(true)
      .meta({ title: "Known ground", description: "The Squad knows the Sector behind: +1 on the Threat Roll." }),
    prepared: z
      .boolean()
      .default(false)
      .meta({ title: "Prepared", description: "The Sector behind was made ready: +1 on the Threat Roll." }),
    advances: field.advances,
    flankingSlots: field.flankingSlots,
    fortifiedSlots: field.fortifiedSlots,
    names: field.names,
  }),
  examples: {
    "fighting-withdrawal": {
      summary: "A full Squad draws a Threat 3 force back onto ground that it knows.",
      input: { maneuver: "fighting-withdrawal", threat: 3 },
    },
    "break-contact": {
      summary: "Four tired Troopers, two of them slowed by wounds, run from a Threat 4 force.",
      input: { maneuver: "break-contact", threat: 4, mobility: [4, 4, 3, 2], advances: 4, fortifiedSlots: 2 },
    },
  },
  fields: {
    result: "disorderly, harried, controlled, clean-break or kill-funnel.",
    withdrawal: "The Mobility Checks passed, less what the Threat Roll took; 5 at most.",
    pursuit: "The pursuers' Threat Level; 0 with no fight.",
    threat: "The Base TL afterwards.",
    momentum: "Where Momentum starts; null with no fight.",
    troopers: "Each Trooper's offense and defense positions; empty with no fight.",
  },
  headline: ["result", "pursuit"],
  results: { result: RETREAT_NAMES, momentum: MOMENTUM_NAMES },
  questions: { maneuver: maneuverQuestion, flanking, fortified },
  prepare: (input) => ({ ...input, names: field.namesFor(input) }),
  sides: () => [SQUAD],
  sideName: () => THE_SQUAD,
  people: ({ names }) => names,
  goal: () => "result=controlled,clean-break,kill-funnel",
  resolve: makeRetreat,
});
