import { defineFight, forbid, z, type Preparation } from "../../../engine/index.js";
import { OPENING_NAMES } from "../data/contact.js";
import { RESULT_NAMES } from "../data/engagement.js";
import { engagementExamples } from "../data/scenarios.js";
import { SQUAD, THE_SQUAD } from "../data/squad.js";
import { squadGoals } from "../players/goals.js";
import { player } from "../players/player.js";
import { checkPosture } from "../rules/contact.js";
import { asItPlays, isLoneFight } from "../rules/lone-fight.js";
import { beginFight, enterSector, playPhase } from "../rules/engagement.js";
import { areChargesSet } from "../rules/interact.js";
import { migrateEngagement } from "../rules/migrate.js";
import { makeRoster } from "../rules/roster.js";
import {
  copyState,
  fightOptions,
  hardTargetsOf,
  resultOf,
  setOut,
  totalAmmo,
  type Arrival,
  type Ground,
} from "../rules/state.js";
import { base } from "../schemas/downtime-base.js";
import * as field from "../schemas/fields.js";
import { checkHardTargetTypes, checkSector, hardTargetTypes, sectorInput } from "../schemas/sector.js";
import { backingFields, squadFields } from "../schemas/squad.js";
import { engagementState, type EngagementState } from "../schemas/state.js";
import { layOutEngagement } from "../view/layout.js";
import { nameInEngagement } from "../view/state-names.js";
import { viewEngagement } from "../view/view.js";
import { VALUE_NAMES } from "../view/value-names.js";
import { checkStart, openFrom, startInput, type Start } from "./given-start.js";
import { engagementQuestions } from "./questions.js";
import { BACKING_OUTCOME_FIELDS, backingOutcome, SQUAD_OUTCOME_FIELDS, squadOutcome, survivors } from "./survivors.js";

export interface Setup extends Ground {
  readonly arrival: Arrival;
  readonly start: Start | undefined;
}

const input = z.strictObject({
  ...sectorInput.shape,
  ...squadFields,
  base,
  posture: field.posture,
  stealth: field.stealth,
  advances: field.advances,
  ...backingFields,
  airSupport: z
    .boolean()
    .default(true)
    .meta({ title: "Air support", rare: true, description: "A flare can call a strike." }),
  hardTargetTypes,
  start: startInput.optional().meta({
    title: "Start",
    description: "The outcome of a contact or a breach already rolled. Left out, it is rolled.",
  }),
});

function prepare(given: z.output<typeof input>, preparation: Preparation): Setup {
  const { squad, gear, hardTargetTypes, posture, stealth, advances, start, ...rest } = given;
  const { supportPriority, attached, vip, airSupport, ...sector } = rest;
  checkHardTargetTypes(hardTargetTypes);
  checkSector(sector, "", hardTargetTypes);
  const ground: Ground = {
    roster: makeRoster({ squad, gear }),
    sector,
    hardTargets: hardTargetsOf(sector, hardTargetTypes),
    options: fightOptions(preparation),
    posture,
    support: true,
    airSupport,
    sectorsAhead: 0,
  };
  const arrival = setOut(given);
  const ammo = totalAmmo(arrival.squad);
  if (posture && sector.defensive && !start) {
    forbid("DC-70", "A defensive fight has no Contact Roll. Leave the posture out.", "posture");
  }
  if (posture && sector.kind === "room") forbid("DC-16", "A room is breached. Leave the posture out.", "posture");
  if (start) checkStart(start, ground, ammo);
  else checkPosture({ posture, convoy: sector.kind === "convoy", ammo, stealth });
  return { ...ground, arrival, start };
}

const victoryIn = ({ sector }: Setup): string =>
  sector.defensive === "extraction" ? "result=victory,disengaged" : "result=victory";

export const engagement = defineFight({
  summary: "One Sector, from contact or the breach through every Exchange to victory or retreat.",
  input,
  examples: engagementExamples,
  fields: {
    result: "victory (also by overwhelm or bypass), disengaged or defeat.",
    opening: "The result of the Contact Roll or the breach.",
    exchanges: "How many Exchanges were begun.",
    stealth: "Whether the Squad's stealth still holds.",
    advances: "Advances and Retreats made, this Sector's included.",
    ...SQUAD_OUTCOME_FIELDS,
    ...BACKING_OUTCOME_FIELDS,
    chargesSet: "Whether a demolition's charges were set, in the fight or after winning it.",
    extracted: "Whether the transport lifted the Squad out of an extraction.",
  },
  headline: ["result", "losses"],
  valueNames: VALUE_NAMES,
  results: { result: RESULT_NAMES, opening: OPENING_NAMES },
  questions: engagementQuestions,
  player,
  // Exchanges are counted, and there is no last one.
  enumerable: false,
  isSmall: (ground: Setup, state?: EngagementState) => isLoneFight(ground, state),
  counts: {
    inState: ["exchange", "opening"],
    inOutcome: ["exchanges", "opening", "injuries", "squad"],
    keyOf: (state: EngagementState, ground: Setup) => asItPlays({ state, ground }),
  },
  prepare,
  sides: () => [SQUAD],
  sideName: () => THE_SQUAD,
  people: ({ roster, hardTargets }, side) =>
    side ? roster.names : [...new Set([...roster.names, ...hardTargets.map(({ name }) => name)])],
  goals: (_side, setup) => squadGoals(victoryIn(setup)),
  victory: (_side, setup) => victoryIn(setup),
  warnings: ({ roster }) => roster.warnings,
  state: engagementState,
  version: 2,
  migrate: (state, _version, setup: Setup) => migrateEngagement(state, setup, setup.arrival),

  start(table, setup: Setup): EngagementState {
    const state = table.draft(enterSector(table, setup, setup.arrival), copyState);
    const fight = { table, ground: setup, state };
    if (setup.start) beginFight(fight, openFrom(fight, setup.start));
    return state;
  },
  step(table, before: EngagementState, ground: Setup) {
    const state = table.draft(before, copyState);
    playPhase({ table, ground, state });
    return state;
  },
  outcome(state: EngagementState, ground: Setup) {
    const result = resultOf(state);
    if (!result) return undefined;
    const { opening, exchange: exchanges, stealth, advances } = state;
    return {
      result,
      opening,
      exchanges,
      stealth,
      advances,
      ...squadOutcome(state.squad, ground.roster),
      ...backingOutcome(state),
      chargesSet: areChargesSet({ state, ground }),
      extracted: state.extracted && result !== "defeat",
    };
  },
  // Stealth that holds is left unsaid, since the next fight may forbid it (DC-3).
  carry: (outcome, given) =>
    survivors(outcome, given, { advances: outcome.advances, ...(!outcome.stealth && { stealth: false }) }),
  resetByCarry: ["base"],

  secretless: true,
  view: (state: EngagementState, _side, ground: Setup) => viewEngagement({ state, ground }),
  nameInState: (path, _state, ground: Setup) => nameInEngagement(path, ground),
  layout: layOutEngagement,
});
