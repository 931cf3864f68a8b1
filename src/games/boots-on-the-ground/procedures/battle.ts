import { defineFight } from "../../../engine/index.js";
import { assumeBattle } from "../battle/guesses.js";
import { scenarioSchema } from "../battle/scenario.js";
import { battleFor, deploy, prepareBattle, type Battle } from "../battle/setup.js";
import { layOutBattle, viewBattle, type BattleView } from "../battle/view.js";
import { battleWarnings } from "../battle/warnings.js";
import { HOUSE } from "../data/house.js";
import type { Side } from "../data/levels.js";
import { stateSchema, type State } from "../forces/state.js";
import { drawBattle } from "../picture/draw.js";
import { MAP_PLAYER, variantsFor } from "../players/computer.js";
import { extraEffort, isFarEnough } from "../players/horizon.js";
import { POLICIES } from "../players/policies.js";
import { chanceOfWinning } from "../players/prospects.js";
import { forecastOf } from "../previews/forecast.js";
import { previewOf, surroundingsOf } from "../previews/order.js";
import { sketchOf } from "../previews/sketch.js";
import { revealNear } from "../rules/hiding.js";
import { NORMANDY_BRIDGE } from "../scenarios/normandy-bridge.js";
import { SHERMAN_IN_THE_RUINS } from "../scenarios/sherman-in-the-ruins.js";
import { TARAWA_SEAWALL } from "../scenarios/tarawa-seawall.js";
import { startBattle, stepBattle } from "../turn/sequence.js";
import { beginTurn } from "../turn/setup.js";
import { stillGuessing } from "../turn/unknown-units.js";
import { outcomeOf, type Outcome } from "../turn/victory.js";
import { carryArmies } from "./carrying.js";
import { BATTLE_DESCRIPTION, TURN_QUESTIONS } from "./description.js";

const QUESTIONS = {
  ...TURN_QUESTIONS,
  place: { rule: "BG-50", summary: "The point where the opponent puts a fumbled template." },
};

export const battle = defineFight<
  typeof scenarioSchema,
  Outcome,
  State,
  Battle,
  BattleView,
  Side,
  keyof typeof QUESTIONS,
  string
>({
  ...BATTLE_DESCRIPTION,
  summary: "Fight a whole battle on a map, against the computer or a friend.",
  input: scenarioSchema,
  examples: {
    "normandy-bridge": { summary: "A US platoon attacks a bridge through hedgerows.", input: NORMANDY_BRIDGE },
    "tarawa-seawall": { summary: "Marines wade ashore against a defended seawall.", input: TARAWA_SEAWALL },
    "sherman-in-the-ruins": { summary: "One Sherman must get past three hidden enemies.", input: SHERMAN_IN_THE_RUINS },
  },
  questions: QUESTIONS,
  player: MAP_PLAYER,
  variants: (side, { forces }) => variantsFor(forces.of[side as Side]),
  policies: POLICIES,
  prepare: prepareBattle,
  warnings: battleWarnings,
  state: stateSchema,
  start(table, setup) {
    const { attacker, defender } = setup.scenario;
    table.house(HOUSE.terrain);
    table.house(HOUSE.spacing);
    if (!attacker.deployment || !defender.deployment) table.house(HOUSE.deployment);
    const turn = beginTurn(table, setup, setup.ground, deploy(setup));
    for (const unit of setup.forces.units) revealNear(turn, unit);
    return startBattle(turn);
  },
  step(table, state, setup) {
    const played = battleFor(setup, state);
    return stillGuessing(state, stepBattle(beginTurn(table, played, played.ground, state)));
  },
  outcome: (state, setup) => outcomeOf(state, battleFor(setup, state)),
  view: (state, side, setup) => viewBattle(state, side, battleFor(setup, state)),
  assume: assumeBattle,
  evaluate: chanceOfWinning,
  isFarEnough,
  extraEffort,
  queries: {
    position: { surroundings: surroundingsOf, preview: previewOf, forecast: forecastOf },
    input: { sketch: sketchOf },
  },
  layout: layOutBattle,
  draw: drawBattle,
  carry: carryArmies,
});
