import { defineFight, z, type Preparation } from "../../../engine/index.js";
import { exitPointsField, objectiveFields, orderOfBattleField, turnsField } from "../battle/scenario.js";
import type { Side } from "../data/levels.js";
import { flagField } from "../data/fields.js";
import { SIDES } from "../data/levels.js";
import { muster } from "../forces/muster.js";
import { armyFields, optional, unitSchema } from "../forces/roster.js";
import { freshState, stateSchema, type State } from "../forces/state.js";
import { checkArmies } from "../forces/validate-roster.js";
import { TABLETOP_PLAYER } from "../players/computer.js";
import { mayBoreSight } from "../rules/command.js";
import { quietly, type Table } from "../rules/scene.js";
import { askPlayers, givenAnswers, MEASURES } from "../tabletop/measures.js";
import { tapeGround, type Fixtures } from "../tabletop/tape-ground.js";
import { TAPE_ORDERS } from "../tabletop/tape-orders.js";
import { startBattle, stepBattle } from "../turn/sequence.js";
import { beginTurn, nameObjectives, type BattleSetup, type Turn } from "../turn/setup.js";
import { viewFight, type FightView } from "../turn/unit-views.js";
import { fightPanels } from "../turn/unit-words.js";
import { assumeUnits, setupFinder, stillGuessing, unknownTo } from "../turn/unknown-units.js";
import { outcomeOf, type Outcome } from "../turn/victory.js";
import { carryArmies } from "./carrying.js";
import { BATTLE_DESCRIPTION, TURN_QUESTIONS } from "./description.js";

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

export interface Tabletop extends BattleSetup {
  readonly fixtures: Fixtures;
}

export type TabletopView = FightView;

function prepare(rosters: z.output<typeof input>, { house }: Preparation): Tabletop {
  const forces = checkArmies(muster(rosters, house));
  const objectives = nameObjectives(rosters.objectives, forces);
  const { orderOfBattleKnown = false } = rosters;
  const exits = SIDES.filter((side) => rosters[side].exit);
  return {
    forces,
    objectives,
    quiet: quietly(house),
    orders: TAPE_ORDERS,
    turns: rosters.turns,
    orderOfBattleKnown,
    exitPoints: { attacker: rosters.attacker.exit?.points ?? 0, defender: rosters.defender.exit?.points ?? 0 },
    fixtures: { mined: rosters.minefields, orderOfBattleKnown, exits, objectives: objectives.map(({ name }) => name) },
  };
}

const tabletopFor = setupFinder<Tabletop>((setup, forces) => ({ ...setup, forces }));

const turnAt = (table: Table, state: State, setup: Tabletop): Turn =>
  beginTurn(table, setup, tapeGround(askPlayers(table, setup.quiet), setup.fixtures), state);

const QUESTIONS = { ...TURN_QUESTIONS, ...MEASURES };

export const tabletop = defineFight<
  typeof input,
  Outcome,
  State,
  Tabletop,
  TabletopView,
  Side,
  keyof typeof QUESTIONS,
  string
>({
  ...BATTLE_DESCRIPTION,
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
  questions: QUESTIONS,
  needsPeople: true,
  player: TABLETOP_PLAYER,
  prepare,
  state: stateSchema,
  start(table: Table, setup) {
    table.note(
      "BG-97",
      () => "Each side measures for its own units. One left to the computer takes the default answers.",
      () => ({ kind: "remark" }),
    );
    const boreSights = setup.forces.units.filter(mayBoreSight).map(({ index }) => ({ unit: index, at: null }));
    return startBattle(turnAt(table, { ...freshState(setup.forces), boreSights }, setup));
  },
  step: (table, state, setup) => stillGuessing(state, stepBattle(turnAt(table, state, tabletopFor(setup, state)))),
  outcome: (state, setup) => outcomeOf(state, tabletopFor(setup, state)),
  view(state, side, given) {
    const setup = tabletopFor(given, state);
    const ground = tapeGround(givenAnswers({}), setup.fixtures);
    return viewFight({ rules: setup.quiet, forces: setup.forces, ground, state }, setup, side);
  },
  // The places of hidden units are on the players' own paper, so only the units themselves are guessed at.
  assume(state, side, setup) {
    const unknown = unknownTo(setup, state, side).map(({ index }) => index);
    const boreSights = state.boreSights.filter(({ unit }) => !unknown.includes(unit));
    return { ...assumeUnits(state, side, setup), boreSights };
  },
  layout: (view) => fightPanels(view, false),
  carry: carryArmies,
});
