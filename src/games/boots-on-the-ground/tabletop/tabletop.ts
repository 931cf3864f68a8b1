import { defineFight, z, type Preparation, type Table } from "../../../engine/index.js";
import { exitPointsField, objectiveFields, orderOfBattleField, turnsField } from "../battle/scenario.js";
import { flagField } from "../data/fields.js";
import { SIDES } from "../data/levels.js";
import { inspectArmies } from "../forces/inspection.js";
import { muster } from "../forces/muster.js";
import { armyFields, optional, unitSchema } from "../forces/roster.js";
import { quietly } from "../forces/scene.js";
import { freshState, stateSchema, type State } from "../forces/state.js";
import { mayBoreSight } from "../rules/positions.js";
import { carryArmies } from "../turn/carrying.js";
import { nameObjectives, TURN_QUESTIONS, WAR_DESCRIPTION } from "../turn/description.js";
import { viewWar, warPanels, type WarView } from "../turn/roll-call.js";
import { startBattle, stepBattle } from "../turn/sequence.js";
import { assumeUnits, setupFinder, stillGuessing, unknownTo } from "../turn/unknown-units.js";
import { outcomeOf, type Outcome } from "../turn/victory.js";
import { beginTurn, type Turn, type War } from "../turn/war.js";
import { askPlayers, givenAnswers, MEASURES } from "./measures.js";
import { tapeGround, type Fixtures } from "./tape-ground.js";
import { TAPE_STAFF } from "./tape-staff.js";

const army = z.strictObject({
  ...armyFields,
  exit: optional(z.strictObject({ points: exitPointsField }), "Exit", "Lets its units score by leaving the table."),
  units: z.array(unitSchema).min(1).meta({ title: "Units", description: "Its teams and vehicles." }),
});

const input = z.strictObject({
  turns: turnsField,
  orderOfBattleKnown: orderOfBattleField,
  minefields: flagField("Minefields", "The table has mines on it, so moves are asked about them."),
  objectives: z
    .array(z.strictObject(objectiveFields))
    .default([])
    .meta({ title: "Objectives", description: "The places to be held at the end." }),
  attacker: army.meta({ title: "Attacker", description: "The side that moves first." }),
  defender: army.meta({ title: "Defender", description: "The side that moves second." }),
});

export interface Tabletop extends War {
  readonly fixtures: Fixtures;
}

export type TabletopView = WarView;

function prepare(rosters: z.output<typeof input>, { house }: Preparation): Tabletop {
  const forces = inspectArmies(muster(rosters, house));
  const objectives = nameObjectives(rosters.objectives, forces);
  const { orderOfBattleKnown = false } = rosters;
  const exits = SIDES.filter((side) => rosters[side].exit);
  return {
    forces,
    objectives,
    quiet: quietly(house),
    staff: TAPE_STAFF,
    turns: rosters.turns,
    orderOfBattleKnown,
    exitPoints: { attacker: rosters.attacker.exit?.points ?? 0, defender: rosters.defender.exit?.points ?? 0 },
    fixtures: { mined: rosters.minefields, orderOfBattleKnown, exits, objectives: objectives.map(({ name }) => name) },
  };
}

const tabletopFor = setupFinder<Tabletop>((war, forces) => ({ ...war, forces }));

const turnAt = (table: Table, state: State, war: Tabletop): Turn =>
  beginTurn(table, war, tapeGround(askPlayers(table, war.quiet), war.fixtures), state);

export const tabletop = defineFight<typeof input, Outcome, State, Tabletop, TabletopView>({
  ...WAR_DESCRIPTION,
  summary: "Walk the phases of a battle on your own table, keeping every soldier's state while you measure.",
  input,
  examples: {
    farmhouse: {
      summary: "A US squad with a mortar attacks a dug-in German squad.",
      input: {
        objectives: [{ name: "The farmhouse" }],
        attacker: {
          units: [
            { name: "Able", leader: "sergeant", weapon: "semi-automatic" },
            { name: "Baker", weapon: "semi-automatic", special: "bar" },
            { name: "Mortar", size: 3, weapon: "semi-automatic", special: "light-mortar" },
          ],
        },
        defender: {
          units: [
            { name: "Anton", leader: "sergeant", entrenched: true },
            { name: "Berta", special: "lmg", entrenched: true },
          ],
        },
      },
    },
  },
  questions: { ...TURN_QUESTIONS, ...MEASURES },
  needsPeople: true,
  prepare,
  state: stateSchema,
  start(table, war) {
    table.note(
      "BG-97",
      () => "Each side measures for its own units. One left to the computer takes the default answers.",
    );
    const boreSights = war.forces.units.filter(mayBoreSight).map(({ index }) => ({ unit: index, at: null }));
    return startBattle(turnAt(table, { ...freshState(war.forces), boreSights }, war));
  },
  step: (table, state, war) => stillGuessing(state, stepBattle(turnAt(table, state, tabletopFor(war, state)))),
  outcome: (state, war) => outcomeOf(state, tabletopFor(war, state)),
  view(state, side, setup) {
    const war = tabletopFor(setup, state);
    const ground = tapeGround(givenAnswers({}), war.fixtures);
    return viewWar({ rules: war.quiet, forces: war.forces, ground, state }, war, side);
  },
  // The places of hidden units are on the players' own paper, so only the units themselves are guessed at.
  assume(state, side, war) {
    const unknown = unknownTo(war, state, side).map(({ index }) => index);
    const boreSights = state.boreSights.filter(({ unit }) => !unknown.includes(unit));
    return { ...assumeUnits(state, side, war), boreSights };
  },
  layout: (view) => warPanels(view, false),
  carry: carryArmies,
});
