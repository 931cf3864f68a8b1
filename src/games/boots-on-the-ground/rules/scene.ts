/** A position, the draft that a step makes of it, and the questions that the rules ask of the ground. */
import type { GameTable, HouseOption, Point } from "../../../engine/index.js";
import type { Rulebook } from "../data/house.js";
import type { Pace, Side } from "../data/levels.js";
import type { Terrain } from "../data/terrain.js";
import type { Forces, Soldier, Unit } from "../forces/forces.js";
import type { Assault, ManState, State, UnitState, Zone } from "../forces/state.js";
import type { Event, LaidTemplate } from "./events.js";

/** What a computer player is told with each of the smaller questions. */
export interface Situations {
  readonly "go-to-ground": Pick<ManState, "pace" | "entrenched"> & { readonly cover: number };
  readonly interrupt: { readonly pace: Pace };
  /** The men are the options. */
  readonly victim: { readonly isFirer: boolean; readonly men: readonly Soldier[] };
  /** The options run from the best armoured. */
  readonly part: { readonly isFirer: boolean };
  /** The men in sight whom the template would cover, at each option. */
  readonly place: { readonly firers: Side; beneath(option: string): readonly Soldier[] };
  readonly "counter-charge": { readonly men: number; readonly attackers: number; readonly entrenched: boolean };
}

export type Table = GameTable<Event, Situations>;

/** A position, to be looked at. */
export interface Scene {
  readonly rules: Rulebook;
  readonly forces: Forces;
  readonly ground: Ground;
  readonly state: State;
}

/** Reads house options for thinking ahead, so that only what happens is cited. */
export function quietly(house: Rulebook["house"]): Rulebook {
  return { house, cite: () => undefined };
}

/** Whether a house option stands in place of a published rule. A result rests on it only if it does. */
export function isReplacedBy(scene: Scene | Play, option: HouseOption<boolean>): boolean {
  return ("quiet" in scene ? scene.quiet : scene.rules).house(option) && scene.rules.house(option);
}

export const manOf = ({ state }: Scene, { unit, slot }: Soldier): ManState => state.units[unit]!.men[slot]!;
export const stateOf = ({ state }: Scene, { index }: Unit): UnitState => state.units[index]!;
export const unitOf = ({ forces }: Scene, { unit }: Soldier): Unit => forces.units[unit]!;

type Changing<Value> = { -readonly [Field in keyof Value]: Value[Field] };

/** Its own fields and its assaults change in place. Its other lists are replaced whole, and are shared till then. */
interface StateDraft extends Changing<Omit<State, "units" | "assaults">> {
  readonly units: UnitState[];
  assaults: Changing<Assault>[];
}

/** A step touches few units of many, so each is copied only when it first changes. */
export interface Draft {
  readonly state: StateDraft;
  /** The units that an earlier state still holds. */
  shared: readonly UnitState[];
}

/** A position in the middle of a step. */
export interface Play extends Scene, Draft {
  readonly table: Table;
  readonly quiet: Rulebook;
  readonly state: StateDraft;
}

// The copies name every field because a spread gives objects of many shapes, which halves the speed of every rule.

function copyState(state: State): StateDraft {
  const { turn, active, phase, next, passing, called, zones, smoke, cleared, missions } = state;
  const { hideouts, boreSights, fire, holders } = state;
  const units = state.units.slice();
  const assaults = state.assaults.length > 0 ? state.assaults.map((each) => ({ ...each })) : [];
  // prettier-ignore
  return { turn, active, phase, next, passing, called, units, zones, smoke, cleared, missions, assaults, hideouts, boreSights, fire, holders };
}

export function draftUnit({ state, shared }: Draft, { index }: Pick<Unit, "index">): Changing<UnitState> {
  const unit = state.units[index]!;
  if (unit !== shared[index]) return unit;
  const { men, fate, hidden, ready, emplaced, moved, committed, ducked, spent, jammed, linked, lineBreak } = unit;
  const { hull, turret } = unit;
  // prettier-ignore
  return (state.units[index] = { men, fate, hidden, ready, emplaced, moved, committed, ducked, spent, jammed, linked, lineBreak, hull, turret });
}

/** Change him at once: he is put in a new list of men, since the map keeps what it has worked out from each list. */
export function draftMan(draft: Draft, { unit: index, slot }: Soldier): Changing<ManState> {
  const unit = draftUnit(draft, { index });
  const { counters, wound, status, pace, entrenched, aboard, at } = unit.men[slot]!;
  const man = { counters, wound, status, pace, entrenched, aboard, at };
  const men = (unit.men = unit.men.slice());
  return (men[slot] = man);
}

/** Its fields begin as a scene's do, so that a rule finds them in the same place in both. */
export function beginPlay(table: Table, { rules: quiet, forces, ground, state }: Scene): Play {
  return { rules: table, forces, ground, state: table.draft(state, copyState), table, quiet, shared: state.units };
}

/** A draft that is only thought about, such as what a commander knows. */
export const suppose = (state: State): Draft => ({ state: copyState(state), shared: state.units });

/** The state as it stands, which later changes to the draft leave alone. */
export function snapshot(draft: Draft): State {
  const state = copyState(draft.state);
  draft.shared = state.units;
  return state;
}

/** Not a spread, for the same reason as the copies. */
export const withState = ({ rules, forces, ground }: Scene, state: State): Scene => ({ rules, forces, ground, state });

/** The position, to be thought about without citing any rule. */
export const thinking = ({ quiet, forces, ground, state }: Play): Scene => ({ rules: quiet, forces, ground, state });

/** What terrain gives a man, before his pace and footing count. Levels run from 0 (none) to 4 (total). */
export interface Shelter {
  readonly cover: number;
  readonly concealment: number;
  readonly low: boolean;
  readonly paved: boolean;
}

export interface Template {
  readonly width: number;
  readonly depth: number;
}

export interface Scatter {
  /** After a fumble, the most that the opponent may move the template. */
  readonly distance: number;
  /** The hour on a clock whose 12 points away from the firer. */
  readonly direction: number | null;
}

/** A named enemy, or a point on the map. */
export interface Aim {
  readonly unit?: Unit;
  readonly at?: Point;
}

export interface Landing {
  readonly beneath: readonly Soldier[];
  /** Empty where there is no map. */
  readonly area: readonly Point[];
  /** Where it was fired from and aimed, and where its centre lies, as events give them. */
  readonly places?: Pick<LaidTemplate, "from" | "aim" | "landed">;
}

/** What a unit can make out of its target. */
export interface Sighting {
  /** The man whom the fire is centred on, if it is on anyone. */
  readonly mark: Soldier | null;
  readonly shelter: Shelter;
  /** From the firers toward the target, one inch long; null where there is no map. */
  readonly bearing: Point | null;
  /** Null if this man cannot see the target. */
  rangeFrom(firer: Soldier): number | null;
  seenBy(firer: Soldier): readonly Soldier[];
  inFrontArc(): boolean;
  boreSighted(): boolean;
  land(play: Play, template: Template, scatter: Scatter): Landing;
}

export interface Hazard {
  readonly kind: "broken" | "water" | "zone" | "mines";
  /** Inches along the route: just inside it, and just short of it. `edge` is null if he starts inside. */
  readonly at: number;
  readonly edge: number | null;
  readonly zone?: Zone;
}

/** The way that one man, or one vehicle, would go. Distances are inches from its start. */
export interface Route {
  readonly length: number;
  /** Empty where there is no map. */
  path(inches: number): readonly Point[];
  crosses(inches: number): readonly Terrain[];
  /** The first of each kind, nearest first, as things stand in the scene. */
  hazards(scene: Scene, inches: number): readonly Hazard[];
  go(play: Play, inches: number): void;
  /** The hidden enemies that he comes near enough to reveal. */
  stumblesOn(play: Play, inches: number): readonly Unit[];
  /** The ground that he has passed over, as strips of this width. */
  trail(inches: number, width: number): readonly (readonly Point[])[];
}

/**
 * Every question of distance, sight and cover. A battle's map answers them by geometry; at a real table the players
 * do, and a table aid has the answers in its input.
 */
export interface Ground {
  /** Where he is, as events give it; undefined where there is no map. */
  whereIs(scene: Scene, soldier: Soldier): Point | undefined;

  /** The leaders, in any state, whose command radius he is in: those of his own unit first. */
  leadersOver(scene: Scene, soldier: Soldier): readonly Soldier[];
  /** The men of his side on the table within some inches of him, himself included. */
  friendsWithin(scene: Scene, soldier: Soldier, inches: number): readonly Soldier[];
  /** The same, for those who may be swept up in a charge. */
  followersWithin(scene: Scene, leader: Soldier, inches: number): readonly Soldier[];

  sighting(scene: Scene, firers: Unit, aim: Aim): Sighting | null;
  /** Without `from`, only the terrain that he is in counts. */
  shelterOf(scene: Scene, soldier: Soldier, from: Unit | null): Shelter;
  rangeBetween(scene: Scene, firers: Unit, target: Soldier): number;
  showsFront(scene: Scene, vehicle: Unit, part: "hull" | "turret", to: Unit): boolean;
  terrainUnder(scene: Scene, soldier: Soldier): Terrain;
  /** The zone and minefield that he is standing in. */
  dangersAt(scene: Scene, soldier: Soldier): readonly Hazard[];
  underBlast(scene: Scene, area: readonly Point[], template: Template): Blast;

  /** One route for each man, to his place in a team that forms up on the point, which is within some inches. */
  routesTo(scene: Scene, men: readonly Soldier[], at: Point | undefined, inches: number): readonly Route[];
  routeToCover(scene: Scene, soldier: Soldier, inches: number): Route;
  /** Where men stand as they get off a vehicle. */
  placesRound(scene: Scene, vehicle: Unit, count: number): readonly (Point | null)[];
  canReach(scene: Scene, soldier: Soldier, vehicle: Unit, inches: number): boolean;
  /** The direction, one inch long, from a unit to a point; null where there is no map. */
  headingTo(scene: Scene, unit: Unit, at: Point | undefined): Point | null;
  /** The hidden enemies that a unit is near enough to reveal. */
  hiddenNear(play: Play, unit: Unit): readonly Unit[];
  isAtExit(scene: Scene, unit: Unit): boolean;

  /** Whether an assault is worth asking about: an enemy is this near, or may be. */
  mayBeNearEnemy(scene: Scene, unit: Unit, inches: number): boolean;
  /** Inches between the nearest men of two units that are about to fight. */
  closeWith(play: Play, unit: Unit, enemy: Unit): number;
  gap(scene: Scene, a: Soldier, b: Soldier): number;
  routeToward(scene: Scene, soldier: Soldier, enemy: Soldier): Route;
  routeAway(scene: Scene, soldier: Soldier, enemy: Soldier, inches: number): Route;

  touchesTelephone(scene: Scene, unit: Unit): boolean;
  /** A fit man in contact with the break in this unit's line. */
  linesman(scene: Scene, unit: Unit): Soldier | undefined;
  /** The sides that have unbroken infantry near an objective. */
  occupiers(scene: Scene, objective: number): readonly Side[];
}

export interface Blast {
  readonly zones: readonly Zone[];
  readonly mines: boolean;
  readonly lines: readonly { readonly unit: Unit; readonly at: Point | null }[];
}
