import { defineFight } from "../../../engine/index.js";
import { encounterInput } from "../data/encounter-input.js";
import { SIDE_NAMES, SIDES, WINNERS, type Side } from "../data/names.js";
import { SCENARIOS } from "../data/scenarios.js";
import { migrate, stateSchema, type State } from "../data/state.js";
import { encounterGoals } from "../players/goals.js";
import { player } from "../players/player.js";
import { battlefieldOf, objectivesHeld, unitsOf, winnerOf } from "../rules/battlefield.js";
import { stepsOf } from "../rules/casualties.js";
import { asItPlays, isDuel } from "../rules/duel.js";
import { QUESTIONS } from "../rules/questions.js";
import { prepare, type Setup } from "../rules/setup.js";
import { start, step } from "../rules/turn.js";
import { drawingOf } from "../view/drawing.js";
import { statusOf, viewOf } from "../view/encounter.js";
import { layoutOf } from "../view/layout.js";
import { PICKS_BY_UNIT } from "../view/picks.js";
import { nameInState } from "../view/state-names.js";
import type { UnitView } from "../view/types.js";
import { carry, DEPLOYMENT } from "./survivors.js";
import { warningsOf } from "./warnings.js";

export interface EncounterOutcome {
  readonly winner: Side;
  readonly turns: number;
  readonly attackerObjectives: number;
  readonly defenderObjectives: number;
  readonly attackerSteps: number;
  readonly defenderSteps: number;
  readonly units: readonly Pick<
    UnitView,
    "name" | "side" | "zone" | "status" | "steps" | "inCover" | "disrupted" | "bogged"
  >[];
}

const NO_MARKERS = { inCover: false, disrupted: false, bogged: false };

function outcome(state: State, setup: Setup): EncounterOutcome | undefined {
  if (!state.over) return undefined;
  const field = battlefieldOf(state, setup);
  const stepsLeft = (side: Side): number => stepsOf(unitsOf(field, side).map((unit) => unit.state));
  return {
    winner: winnerOf(field),
    turns: state.turn,
    attackerObjectives: objectivesHeld(field, "attacker"),
    defenderObjectives: objectivesHeld(field, "defender"),
    attackerSteps: stepsLeft("attacker"),
    defenderSteps: stepsLeft("defender"),
    units: field.units.map((unit) => {
      const [{ name, side }, { steps, inCover, disrupted, bogged }] = [unit, unit.state];
      const markers = steps > 0 ? { inCover, disrupted, bogged } : NO_MARKERS;
      return { name, side, zone: unit.zone.name, status: statusOf(unit), steps, ...markers };
    }),
  };
}

export const encounter = defineFight({
  summary: "A whole engagement on a map of zones, played by the dice draft.",
  input: encounterInput,
  prepare,
  warnings: warningsOf,
  examples: SCENARIOS,
  fields: {
    winner: "attacker or defender.",
    turns: "The Game Turn in which it ended.",
    attackerObjectives: "Objectives that the attacker alone occupies.",
    defenderObjectives: "Objectives that the defender alone occupies.",
    attackerSteps: "Steps left on the attacker's units.",
    defenderSteps: "Steps left on the defender's units.",
    units:
      "Each unit, the attacker's first: its zone, steps, markers and status (good-order, pinned, eliminated, destroyed or exploded).",
  },
  headline: ["winner"],
  results: { winner: { defender: WINNERS.defender, attacker: WINNERS.attacker } },
  enumerable: false,
  isSmall: isDuel,
  counts: { inState: [], inOutcome: [], keyOf: asItPlays },
  questions: { ...QUESTIONS, die: { ...QUESTIONS.die, grouping: PICKS_BY_UNIT } },
  player,
  sides: () => SIDES,
  sideName: (side) => SIDE_NAMES[side as Side],
  people: ({ counters }, side) => counters.filter((each) => !side || each.side === side).map(({ name }) => name),
  goals: encounterGoals,
  state: stateSchema,
  version: 2,
  migrate,
  nameInState,
  start,
  step,
  outcome,
  secretless: true,
  view: (state, _side, setup) => viewOf(state, setup),
  layout: layoutOf,
  draw: drawingOf,
  deployment: DEPLOYMENT,
  carry,
});
