import { defineFight } from "../../../engine/index.js";
import { SIDES, type Side } from "../inputs.js";
import { stepsOf } from "../reduction.js";
import { DEPLOYMENT } from "./deployment.js";
import { drawingOf } from "./drawing.js";
import { openField, unitsOf } from "./field.js";
import { encounterInput, type EncounterInput, type UnitInput } from "./input.js";
import { layoutOf } from "./layout.js";
import { QUESTIONS } from "./options.js";
import { SCENARIOS } from "./scenarios.js";
import { start, step } from "./sequence.js";
import { prepare, type Setup } from "./setup.js";
import { stateSchema, type State } from "./state.js";
import { objectivesHeld, winnerOf } from "./victory.js";
import { statusOf, viewOf, type UnitView } from "./view.js";
import { unreachableObjectives } from "./warnings.js";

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
  const field = openField(state, setup);
  return {
    winner: winnerOf(field),
    turns: field.turn,
    attackerObjectives: objectivesHeld(field, "attacker"),
    defenderObjectives: objectivesHeld(field, "defender"),
    attackerSteps: stepsOf(unitsOf(field, "attacker")),
    defenderSteps: stepsOf(unitsOf(field, "defender")),
    units: field.units.map((unit) => {
      const { name, side, steps, inCover, disrupted, bogged } = unit;
      const markers = steps > 0 ? { inCover, disrupted, bogged } : NO_MARKERS;
      return { name, side, zone: unit.zone.name, status: statusOf(unit), steps, ...markers };
    }),
  };
}

/** Survivors keep their losses, and leave their markers and their places behind. */
function survivorsOf(side: Side, { units }: EncounterOutcome, input: EncounterInput): Partial<UnitInput>[] {
  return units
    .filter((unit) => unit.side === side)
    .map(({ name, steps }, index) => {
      const { zone, inCover, pinned, disrupted, bogged, ...printed } = input[side][index]!;
      return { ...printed, name, steps };
    })
    .filter(({ steps }) => steps > 0);
}

export const encounter = defineFight({
  summary: "A whole engagement on a map of zones, with house rules in place of the dice draft.",
  input: encounterInput,
  prepare,
  warnings: unreachableObjectives,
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
  enumerable: false,
  questions: QUESTIONS,
  sides: () => SIDES,
  people: ({ counters }) => counters.map(({ name }) => name),
  goal: (side) => `winner=${side}`,
  state: stateSchema,
  start,
  step,
  outcome,
  secretless: true,
  view: (state, _side, setup) => viewOf(state, setup),
  layout: layoutOf,
  draw: drawingOf,
  deployment: DEPLOYMENT,
  // A side with no survivors is left for the next fight's input to give.
  carry: (ended, input) =>
    Object.fromEntries(
      SIDES.map((side) => [side, survivorsOf(side, ended, input)] as const).filter(([, units]) => units.length > 0),
    ),
});
