import type { Json, Panel, Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { SIDES, type Side } from "../data/levels.js";
import type { Unit } from "../forces/forces.js";
import type { State } from "../forces/state.js";
import { withPlaces } from "../rules/hiding.js";
import type { Scene } from "../rules/scene.js";
import { viewFight, type FightView } from "../turn/unit-views.js";
import { fightPanels } from "../turn/unit-words.js";
import { cachedBySetup, knows, unknownTo, withBlanks } from "../turn/unknown-units.js";
import type { PlacedUnit, Scenario } from "./scenario.js";
import { assemble, sceneOf, type Battle } from "./setup.js";

export interface BattleView extends FightView {
  /** The map and the rosters, less the enemy's secrets: his hidden units, and his bore sights. */
  readonly scenario: Scenario;
  /** The house options that differ from the usual, by name. */
  readonly house: Readonly<Record<string, Json>>;
  readonly objectives: readonly { readonly name: string; readonly at: Point; readonly occupiers: readonly Side[] }[];
  readonly objectiveRadius: number;
}

/** What a viewer is shown of a unit's entry. A bore sight that has been lost is left out for everyone. */
interface Disclosure {
  readonly roster: boolean;
  readonly place: boolean;
  readonly boreSight: boolean;
}

const cachedScenario = cachedBySetup<Scenario>();

function scenarioFor(battle: Battle, state: State, viewer: string): Scenario {
  const unknown = unknownTo(battle, state, viewer);
  const disclosures = battle.forces.units.map((unit): Disclosure => {
    const isOwn = knows(viewer, unit);
    return {
      roster: !unknown.includes(unit),
      place: isOwn || !state.units[unit.index]!.hidden,
      boreSight: isOwn && state.boreSights.some((each) => each.unit === unit.index),
    };
  });
  const shown = (unit: Unit): PlacedUnit => {
    const { place, boreSight } = disclosures[unit.index]!;
    const withheld = [...(place ? [] : ["at", "facing", "line"]), ...(boreSight ? [] : ["boreSight"])];
    return Object.fromEntries(Object.entries(unit.entry).filter(([field]) => !withheld.includes(field))) as PlacedUnit;
  };
  // The same object is given for as long as it holds, since `positionIn` keeps what it works out from it.
  const key = disclosures.map(({ roster, place, boreSight }) => `${+roster}${+place}${+boreSight}`).join();
  return cachedScenario(battle, key, () => {
    const { of } = withBlanks(battle, unknown);
    const [attacker, defender] = SIDES.map((side) => ({ ...battle.scenario[side], units: of[side].map(shown) }));
    return { ...battle.scenario, attacker: attacker!, defender: defender! };
  });
}

export function viewBattle(state: State, side: string, battle: Battle): BattleView {
  const seen = viewFight(sceneOf(battle, state), battle, side);
  const own = battle.forces.units.filter((unit) => state.units[unit.index]!.hidden && knows(side, unit));
  const scene = sceneOf(battle, own.reduce(withPlaces, state));
  const objectives = battle.objectives.map(({ name }, place) => {
    return { name, at: battle.field.objectives[place]!, occupiers: battle.ground.occupiers(scene, place) };
  });
  const objectiveRadius = battle.quiet.house(HOUSE.objectiveRadius);
  return { ...seen, scenario: scenarioFor(battle, state, side), house: battle.house, objectives, objectiveRadius };
}

const stateIn = (view: FightView): State => ({ ...view, next: 0, passing: false, hideouts: [] });

const battlesSeen = new WeakMap<Scenario, Battle>();

/** The position that a view describes, so that a named policy can ask the rules about it. */
export function positionIn(view: BattleView): { battle: Battle; scene: Scene } {
  const { scenario, house } = view;
  if (battlesSeen.get(scenario)?.house !== house) battlesSeen.set(scenario, assemble(scenario, house));
  const battle = battlesSeen.get(scenario)!;
  return { battle, scene: sceneOf(battle, stateIn(view)) };
}

export function layOutBattle(view: BattleView): Panel[] {
  const lines = view.objectives.map(({ name, at, occupiers }) => {
    const held = occupiers.length === 1 ? `held by the ${occupiers[0]}` : occupiers.length > 0 ? "contested" : "empty";
    return `${name}, at ${at.join(" ")}: ${held}`;
  });
  return [
    ...fightPanels(view, true),
    ...(lines.length > 0 ? [{ kind: "text", title: "Objectives", lines } as const] : []),
  ];
}
