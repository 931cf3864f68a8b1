/** From a scenario to a battle that is ready to start. */
import type { Json, Point, Preparation } from "../../../engine/index.js";
import type { Rulebook } from "../data/house.js";
import type { Forces, Unit } from "../forces/forces.js";
import { muster } from "../forces/muster.js";
import { freshState, type State } from "../forces/state.js";
import { checkArmies } from "../forces/validate-roster.js";
import type { Battlefield } from "../map/battlefield.js";
import { mapOrders } from "../map/candidates.js";
import { formUp } from "../map/formation.js";
import { heading, plainPoint } from "../map/geometry.js";
import { mapGround } from "../map/map-ground.js";
import { barredTerrain, Pathfinder } from "../map/pathfinder.js";
import { makeMap } from "../map/terrain-map.js";
import { placeUnit } from "../rules/hiding.js";
import { quietly, suppose, type Ground, type Scene } from "../rules/scene.js";
import { nameObjectives, type BattleSetup } from "../turn/setup.js";
import { setupFinder } from "../turn/unknown-units.js";
import type { PlacedUnit, Scenario } from "./scenario.js";
import { checkForces, checkShapes } from "./validate-scenario.js";

export interface Battle extends BattleSetup {
  readonly scenario: Scenario;
  readonly field: Battlefield;
  readonly ground: Ground;
  /** The house options that differ from the usual, by name. */
  readonly house: Readonly<Record<string, Json>>;
}

const placingOf = ({ entry }: Unit): PlacedUnit => entry as PlacedUnit;

type Land = Pick<Battlefield, "map" | "foot" | "wheels">;

function landOf(rules: Rulebook, { width, height, ground, terrain }: Scenario): Land {
  const map = makeMap(width, height, ground, terrain);
  const [foot, wheels] = [false, true].map((vehicle) => new Pathfinder(map, barredTerrain(rules, vehicle)));
  return { map, foot: foot!, wheels: wheels! };
}

function layOut({ map, foot, wheels }: Land, scenario: Scenario, forces: Forces): Battlefield {
  const lines = forces.units.flatMap((unit) => {
    const { line } = placingOf(unit);
    return line ? [[unit.index, line] as const] : [];
  });
  return {
    map,
    foot,
    wheels,
    minefields: scenario.minefields.map(({ outline }) => ({ area: outline.map(plainPoint) })),
    objectives: scenario.objectives.map(({ at }) => plainPoint(at)),
    exits: { attacker: scenario.attacker.exit, defender: scenario.defender.exit },
    homes: forces.units.map((unit) => placingOf(unit).at),
    landlines: new Map(lines),
    spreads: [],
  };
}

/** One for every battle that changes no house rule, so that what a player works out in one serves the next. */
const USUAL_RULES = quietly((option) => option.default);

/** Takes the scenario on trust. It shares all that is known of the land and the rules with a battle that is `alike`. */
export function assemble(scenario: Scenario, changed: Battle["house"], alike?: Battle): Battle {
  const house: Rulebook["house"] = (option) => (changed[option.name] as typeof option.default) ?? option.default;
  const quiet = alike?.quiet ?? (Object.keys(changed).length > 0 ? quietly(house) : USUAL_RULES);
  const forces = muster(scenario, house);
  const field = layOut(alike?.field ?? landOf(quiet, scenario), scenario, forces);
  return {
    scenario,
    forces,
    field,
    quiet,
    ground: mapGround(field),
    orders: mapOrders(field),
    turns: scenario.turns,
    orderOfBattleKnown: scenario.orderOfBattleKnown ?? false,
    objectives: nameObjectives(scenario.objectives, forces),
    exitPoints: { attacker: scenario.attacker.exit?.points ?? 0, defender: scenario.defender.exit?.points ?? 0 },
    house: changed,
  };
}

export function prepareBattle(scenario: Scenario, preparation: Preparation): Battle {
  checkShapes(scenario, preparation);
  const battle = assemble(scenario, preparation.changedHouse);
  checkForces(battle.quiet, scenario, battle.field, battle.forces);
  return { ...battle, forces: checkArmies(battle.forces) };
}

export const battleFor = setupFinder<Battle>((battle, { armies }) =>
  assemble(
    { ...battle.scenario, attacker: armies.attacker, defender: armies.defender } as Scenario,
    battle.house,
    battle,
  ),
);

export const sceneOf = ({ quiet, forces, ground }: Battle, state: State): Scene => ({
  rules: quiet,
  forces,
  ground,
  state,
});

export function placesOf({ quiet, field }: Battle, unit: Unit, at: Point, facing: Point): Point[] {
  const together = unit.vehicle || unit.entry.aboard !== undefined;
  return together ? unit.men.map(() => at) : formUp(quiet, field, at, facing, unit.men.length);
}

/** From here on the state alone says where everyone is, hidden or not. */
export function deploy(battle: Battle): State {
  const { forces } = battle;
  const draft = suppose(freshState(forces));
  const { state } = draft;
  for (const unit of forces.units) {
    const { aboard, facing: towards, hidden, boreSight } = placingOf(unit);
    const at = plainPoint(placingOf(aboard === undefined ? unit : forces.named.get(aboard)!).at!);
    const facing = towards ? heading(at, towards) : state.units[unit.index]!.hull;
    const placed = { unit: unit.index, places: placesOf(battle, unit, at, facing), facing };
    if (hidden) state.hideouts = [...state.hideouts, placed];
    else placeUnit(draft, unit, placed);
    if (boreSight) state.boreSights = [...state.boreSights, { unit: unit.index, at: boreSight }];
  }
  return state;
}
