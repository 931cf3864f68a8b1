import { defineFight, z } from "../../../engine/index.js";
import { MISSION_RESULT_NAMES } from "../data/engagement.js";
import { HARD_TARGETS } from "../data/hard-targets.js";
import { missionExamples } from "../data/mission-examples.js";
import { SQUAD, THE_SQUAD } from "../data/squad.js";
import { squadGoals } from "../players/goals.js";
import { missionPlayer } from "../players/mission.js";
import { player } from "../players/player.js";
import { migrateMission } from "../rules/mission/migrate.js";
import { makeRoute, warningsOf } from "../rules/mission/route.js";
import { EMPTY_SECTOR, isBehind, objectivesTaken } from "../rules/mission/state.js";
import type { Route } from "../rules/mission-types.js";
import { startMission, stepMission } from "../rules/mission/mission.js";
import { hardTargetsOf } from "../rules/state.js";
import { base } from "../schemas/downtime-base.js";
import * as field from "../schemas/fields.js";
import { missionFields } from "../schemas/mission-input.js";
import { missionState, type MissionState } from "../schemas/mission-state.js";
import { hardTargetTypes } from "../schemas/sector.js";
import { backingFields, squadFields } from "../schemas/squad.js";
import { layOutMission } from "../view/mission-layout.js";
import { nameInMission } from "../view/mission-names.js";
import { viewMission } from "../view/mission.js";
import { VALUE_NAMES } from "../view/value-names.js";
import { missionQuestions } from "./mission-questions.js";
import { engagementQuestions } from "./questions.js";
import { BACKING_OUTCOME_FIELDS, backingOutcome, SQUAD_OUTCOME_FIELDS, squadOutcome, survivors } from "./survivors.js";

/** A retreat can bring the Hard Targets of several Sectors together, and each of a kind is then numbered. */
function hardTargetNames({ sectors, isRandomRow, hardTargetTypes: types }: Route): string[] {
  if (isRandomRow) return Object.values(HARD_TARGETS).map(({ title }) => title);
  const hardTargets = sectors.flatMap((sector) => sector.hardTargets);
  return hardTargetsOf({ ...EMPTY_SECTOR, hardTargets }, types).map(({ name }) => name);
}

const VICTORY = "result=victory";

export const mission = defineFight({
  summary: "An assault, raid, sweep or defense on a map of Sectors, which you write or leave to the dice.",
  input: z.strictObject({
    ...missionFields,
    ...squadFields,
    ...backingFields,
    hardTargetTypes,
    base,
    stealth: field.stealth,
    advances: field.advances,
  }),
  examples: missionExamples,
  fields: {
    result: "victory, aborted, or defeat when no Trooper is left.",
    kind: "assault, raid, sweep or defense.",
    cleared: "How many Sectors were won, overrun or bypassed.",
    objectives: "How many objectives were achieved.",
    setbacks: "How often the Squad retreated, or was turned back by a Challenge.",
    stealth: "Whether the Squad's stealth held to the end.",
    advances: "Advances and Retreats made.",
    ...BACKING_OUTCOME_FIELDS,
    ...SQUAD_OUTCOME_FIELDS,
  },
  headline: ["result", "cleared", "losses"],
  valueNames: VALUE_NAMES,
  results: { result: MISSION_RESULT_NAMES },
  questions: { ...engagementQuestions, ...missionQuestions },
  player: { ...player, ...missionPlayer },
  // Exchanges are counted, and there is no last one.
  enumerable: false,
  prepare: makeRoute,
  warnings: warningsOf,
  sides: () => [SQUAD],
  sideName: () => THE_SQUAD,
  people: (route, side) =>
    side ? route.roster.names : [...new Set([...route.roster.names, ...hardTargetNames(route)])],
  goals: () => squadGoals(VICTORY),
  victory: () => VICTORY,
  state: missionState,
  version: 2,
  migrate: (old, _version, route: Route) => migrateMission(old, route),

  start: startMission,
  step: stepMission,
  outcome(state: MissionState, route: Route) {
    const { result, kind, setbacks, engagement } = state;
    if (!result) return undefined;
    const { stealth, advances, squad } = engagement;
    const [cleared, objectives] = [state.sites.filter(isBehind).length, objectivesTaken({ state, route })];
    const progress = { result, kind, cleared, objectives, setbacks, stealth, advances };
    return { ...progress, ...backingOutcome(engagement), ...squadOutcome(squad, route.roster) };
  },
  carry: survivors,
  resetByCarry: ["base"],

  secretless: true,
  view: (state: MissionState, _side, route: Route) => viewMission({ state, route }),
  nameInState: (path, state: MissionState, route: Route) => nameInMission(path, { state, route }),
  layout: layOutMission,
});
