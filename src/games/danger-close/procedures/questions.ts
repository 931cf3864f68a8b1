import type { QuestionInfo } from "../../../engine/index.js";
import { PICKS, POSTURES, POUR_TARGETS } from "../data/contact.js";
import { LAST_STANDS } from "../data/engagement.js";
import { IMPROVISE_COSTS, IMPROVISE_EFFECTS, RULED_AMOUNTS } from "../data/intents.js";
import { NOBODY } from "../data/squad.js";
import { positionOption, POSITIONS } from "../rules/moves.js";
import { gritOption } from "../rules/offense.js";
import type { Roster } from "../rules/roster.js";
import { YES_OR_NO } from "../rules/table.js";

export function contactQuestions<Setup>(
  names: (setup: Setup) => readonly string[],
): Record<"posture" | "pourItOn" | "pick" | "flanking" | "fortified", QuestionInfo<Setup>> {
  return {
    posture: { summary: "How the Squad goes in.", rule: "DC-2", options: POSTURES },
    pourItOn: { summary: "The better result to buy with Ammo.", rule: "DC-6", options: ["no", ...POUR_TARGETS] },
    pick: { summary: "What two passed Stealth checks buy.", rule: "DC-13", options: PICKS },
    flanking: { summary: "Who gets a scarce flanking slot.", rule: "DC-9", optionsFor: names },
    fortified: { summary: "Who gets a scarce fortified slot.", rule: "DC-9", optionsFor: names },
  };
}

export const pushThrough = {
  summary: "Whether to pay double for a call for Support that was refused.",
  rule: "DC-53",
  options: YES_OR_NO,
};

type Info = QuestionInfo<{ readonly roster: Roster }>;

const distinct = (options: readonly string[]): string[] => [...new Set(options)];
const troopers: Info["optionsFor"] = ({ roster }) => roster.names;
const troopersOrNobody: Info["optionsFor"] = ({ roster }) => [NOBODY, ...roster.names];

/** In the order of play. */
export const engagementQuestions = {
  ...contactQuestions<{ readonly roster: Roster }>(({ roster }) => roster.names),
  stack: { summary: "Who is next in the stack at a door.", rule: "DC-16", optionsFor: troopers },
  denied: { summary: "What the Squad does after a denied breach.", rule: "DC-18", options: ["fight", "withdraw"] },
  intent: {
    summary:
      "A Trooper's intent: fire, fire+ammo, fire+ITEM, fire+ammo+ITEM, move-up, fall-back, reposition, cover:NAME, stabilize:NAME, interact, improvise, disengage, or an order of the Trooper's gear. one-by-one changes to picking who acts next.",
    rule: "DC-21",
    optionsFor: ({ roster }) => distinct(roster.profiles.flatMap(({ ordersByOption }) => [...ordersByOption.keys()])),
  },
  nextToAct: {
    summary: "Who acts next, when orders are given one by one; nobody goes back to giving them together.",
    rule: "DC-54",
    optionsFor: troopersOrNobody,
  },
  jumpTo: { summary: "Where a jump pack lands its Trooper.", rule: "DC-52", options: POSITIONS.map(positionOption) },
  hmgCover: { summary: "Whom an HMG covers next.", rule: "DC-52", optionsFor: troopers },
  grenade: { summary: "Where the next grenade goes: hit:TARGET, flank:NAME or done.", rule: "DC-52" },
  aim: { summary: "What a rocket or plasma does: atk, or hit:TARGET.", rule: "DC-52" },
  pushThrough,
  taskLength: { summary: "How many Exchanges a task of Interact takes.", rule: "DC-54", options: RULED_AMOUNTS },
  improviseCost: { summary: "What an Improvise costs.", rule: "DC-71", options: Object.keys(IMPROVISE_COSTS) },
  improviseEffect: { summary: "What an Improvise gains.", rule: "DC-71", options: Object.keys(IMPROVISE_EFFECTS) },
  improviseAmount: { summary: "How much an Improvise gains.", rule: "DC-71", options: RULED_AMOUNTS },
  improviseTarget: { summary: "The Hard Target that an Improvise hits.", rule: "DC-71" },
  rerollMove: { summary: "Whether to spend Grit on a failed Move check.", rule: "DC-20", options: YES_OR_NO },
  hardTargetDice: { summary: "How many dice of the pool go to a Hard Target.", rule: "DC-30" },
  exposed: { summary: "Who takes −1 DEF to make a 4 or 5 a Hit.", rule: "DC-30", optionsFor: troopersOrNobody },
  attachedDice: { summary: "How many of an attached force's dice join the Offense Roll.", rule: "DC-56" },
  partialSuccess: {
    summary: "What to do with an Offense Roll of 4 or 5.",
    rule: "DC-22",
    options: ["hold", "at-a-cost"],
  },
  fullSuccess: { summary: "What to do with an Offense Roll of 6.", rule: "DC-22", options: ["advance", "hold"] },
  extraSix: {
    summary: "What each six beyond the second does: pressure, or grit:NAME.",
    rule: "DC-22",
    optionsFor: ({ roster }) => ["pressure", ...roster.names.map((name) => gritOption(name))],
  },
  defenseGear: {
    summary: "The item that a Trooper pays to use for a Defense Roll.",
    rule: "DC-35",
    optionsFor: ({ roster }) =>
      distinct(["no", ...roster.profiles.flatMap(({ guards }) => guards.map(({ name }) => name))]),
  },
  rerollDefense: { summary: "Whether to spend Grit on a Defense die.", rule: "DC-20", options: YES_OR_NO },
  hit: { summary: "How a Trooper takes a hit.", rule: "DC-25", options: ["injuries", "suppressed"] },
  useBond: { summary: "Whether a Bond cancels an Injury.", rule: "DC-58", options: YES_OR_NO },
  lastStand: { summary: "Whether a bleeding Trooper makes a Last Stand.", rule: "DC-26", options: LAST_STANDS },
  cancelTactics: { summary: "Whether the Sergeant cancels Enemy Tactics.", rule: "DC-28", options: YES_OR_NO },
  loseCover: { summary: "Who drops a Defense step to Enemy Tactics.", rule: "DC-28", optionsFor: troopers },
  sacrifice: { summary: "Who dies to spare the rest a Disengage.", rule: "DC-29", optionsFor: troopersOrNobody },
} satisfies Record<string, Info>;
