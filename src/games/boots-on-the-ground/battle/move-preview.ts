/** What a move would mean for every man, by the rule's own steps with no dice. It goes by one side's view alone. */
import type { Point } from "../../../engine/index.js";
import type { Pace } from "../data/levels.js";
import type { Unit } from "../forces/forces.js";
import type { Hazard } from "../forces/ground.js";
import { manWith, stateOf, stateWith, unitWith, type Scene } from "../forces/scene.js";
import { lengthOf, type Polygon } from "../map/geometry.js";
import { strideOf, wayTo } from "../map/legality.js";
import { isInCommand } from "../rules/leaders.js";
import { callsForRoll, isWinding, type March } from "../rules/movement.js";
import { marchOf, paceChangeOf, routesOf } from "../rules/team-movement.js";
import { ruleRefusal } from "../turn/eligibility.js";
import { MOST_INCHES, type MoveQuestion } from "../turn/maneuver.js";
import { PACE_OF, type Verb } from "../turn/orders.js";
import { positionOf, type BattleView } from "./view.js";

export type HazardKind = Hazard["kind"];

/** One man's move, if no roll halts him on the way. */
export interface Walk {
  readonly pace: Pace;
  readonly path: Polygon;
  /** What he will roll for, in the order that he meets it. */
  readonly hazards: readonly HazardKind[];
  /** He will test Endurance for a sprint (BG-25). */
  readonly winded: boolean;
}

export interface Mover extends Walk {
  /** A man's name, or a vehicle's. */
  readonly name: string;
  /** The ground or his wounds keep him from the pace ordered. */
  readonly slowed: boolean;
  /** If he must test to change pace (BG-9): his move should he fail. */
  readonly ifHeFails?: Walk;
}

export interface Way {
  /** The pacemaker's, to the point ordered. */
  readonly path: Polygon;
  readonly inches: number;
  readonly movers: readonly Mover[];
  /** With every test passed it ends at its exit, and so leaves the table (BG-96). */
  readonly leaves: boolean;
}

function walkOf(scene: Scene, march: March): Walk {
  const { soldier, route, pace, inches } = march;
  const met = inches > 0 ? route.hazards(scene, inches) : scene.ground.dangersAt(scene, soldier);
  const hazards = met.filter((hazard) => callsForRoll(scene, march, hazard)).map(({ kind }) => kind);
  return { pace, path: route.path(inches), hazards, winded: isWinding(scene, march) };
}

function endsAtExit(scene: Scene, unit: Unit, marches: readonly March[]): boolean {
  const own = stateOf(scene, unit);
  const men = own.men.map((man, slot) => {
    const march = marches.find(({ soldier }) => unit.vehicle || soldier.slot === slot);
    return march ? manWith(man, { at: march.route.path(march.inches).at(-1)! }) : man;
  });
  const state = stateWith(scene.state, { units: scene.state.units.with(unit.index, unitWith(own, { men })) });
  return scene.ground.isAtExit({ ...scene, state }, unit);
}

/** Null if the move is not legal. */
export function wayOf(view: BattleView, name: string, question: MoveQuestion, verb: Verb, to: Point): Way | null {
  const [found, wanted] = [positionOf(view, name), PACE_OF[verb]];
  if (!found || !wanted || ruleRefusal(found.scene, found.unit, question, { verb })) return null;
  const { battle, scene, unit } = found;
  const path = wayTo(battle.field, scene, strideOf(scene, unit, question, wanted), to);
  if (!path) return null;
  const plans = routesOf(scene, unit, wanted, to, MOST_INCHES[question]).map(({ soldier, route }) => {
    const { able, otherwise } = paceChangeOf(scene, soldier, wanted);
    const at = (pace: Pace): March => marchOf(scene, soldier, route, pace, MOST_INCHES[question]);
    return { march: at(able), failed: otherwise && !isInCommand(scene, soldier) ? at(otherwise) : undefined };
  });
  // BG-45: the unit's own zones end with its first step.
  const moves = plans.some(({ march }) => march.inches > 0);
  const isLasting = ({ unit: owner }: { unit: number }): boolean => !moves || owner !== unit.index;
  const during = { ...scene, state: stateWith(scene.state, { zones: scene.state.zones.filter(isLasting) }) };
  const movers = plans.map(({ march, failed }): Mover => ({
    name: unit.vehicle ? unit.name : march.soldier.name,
    slowed: march.pace !== wanted,
    ...walkOf(during, march),
    ...(failed && { ifHeFails: walkOf(during, failed) }),
  }));
  const leaves = endsAtExit(
    scene,
    unit,
    plans.map(({ march }) => march),
  );
  return { path, inches: lengthOf(path), movers, leaves };
}
