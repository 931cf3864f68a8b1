/**
 * A trial is a scene with one or two fresh units on it, whose ground gives stated answers. The computer runs the rules
 * in one to learn a chance, and remembers the chance by the facts that were stated.
 */
import type { Rulebook } from "../data/house.js";
import type { Side } from "../data/levels.js";
import type { Unit } from "../forces/forces.js";
import { freshState, freshUnit, type ManState, type UnitState } from "../forces/state.js";
import { draftMan, suppose, unitOf, type Scene, type Shelter, type Sighting } from "../rules/scene.js";

/** What the ground says in a trial, of the target and of any fire at it. */
export interface Facts {
  readonly shelter: Shelter;
  readonly range: number;
  /** The target is a vehicle that faces the firers. */
  readonly front?: boolean;
  /** The target is outside the firers' own front arc. */
  readonly abeam?: boolean;
}

/** A unit in a trial, with whatever sets it and all its men apart from fresh ones. */
type Entrant = readonly [unit: Unit, state?: Partial<UnitState>, men?: Partial<ManState>];

const FRESH_UNIT = { hidden: false, ready: true, emplaced: true, moved: false } as const;
const FRESH_MAN = { counters: 0, wound: "unhurt", status: "steady", entrenched: false, aboard: null } as const;

export function trialOf({ rules, forces, ground }: Scene, facts: Facts, ...entrants: Entrant[]): Scene {
  const draft = suppose(freshState({ ...forces, units: [] }));
  for (const [unit, state, men] of entrants) {
    const fresh = Object.assign(freshUnit(unit, forces), FRESH_UNIT, state);
    // The units keep their numbers. Nothing reads the places between, but a list with gaps would slow every rule.
    while (draft.state.units.length < unit.index) draft.state.units.push(fresh);
    draft.state.units[unit.index] = fresh;
    for (const soldier of unit.men) Object.assign(draftMan(draft, soldier), FRESH_MAN, men);
  }
  const of = (side: Side): Unit[] => entrants.map(([unit]) => unit).filter((unit) => unit.side === side);
  const { units, named, armies, optionsRead, remarks } = forces;
  return {
    rules,
    forces: { units, of: { attacker: of("attacker"), defender: of("defender") }, named, armies, optionsRead, remarks },
    ground: {
      ...ground,
      leadersOver: (trial, soldier) => unitOf(trial, soldier).leaders,
      shelterOf: () => facts.shelter,
      rangeBetween: () => facts.range,
      showsFront: () => !!facts.front,
      placesRound: () => [],
    },
    state: draft.state,
  };
}

/** The whole of a target in plain view. A template is never laid in a trial. */
export function trialSighting({ men }: Unit, { shelter, range, abeam }: Facts): Sighting {
  return {
    mark: men.at(-1)!,
    shelter,
    bearing: null,
    rangeFrom: () => range,
    seenBy: () => men,
    inFrontArc: () => !abeam,
    boreSighted: () => false,
    land: () => ({ beneath: [], area: [] }),
  };
}

const kinds = new WeakMap<Unit, number>();
const kindsByStats = new Map<string, number>();

/** The same for units that the rules cannot tell apart in a trial. */
export function kindOf(unit: Unit): number {
  let kind = kinds.get(unit);
  if (kind !== undefined) return kind;
  const unnamed = { name: undefined, unit: undefined, slot: undefined };
  const men = unit.men.map((man) => ({ ...man, ...unnamed, entry: { ...man.entry, ...unnamed } }));
  const stats = JSON.stringify([unit.vehicle, unit.support, men]);
  kind = kindsByStats.get(stats) ?? kindsByStats.size;
  kindsByStats.set(stats, kind);
  kinds.set(unit, kind);
  return kind;
}

type Key = string | number | boolean | null;
type Memo = Map<Key, unknown>;

/** A long sweep of rosters would otherwise fill the memory. */
const MOST_VALUES = 50_000;

/** By the house rules that they were worked out under. */
const memos = new WeakMap<Rulebook, { readonly root: Memo; values: number }>();

/** Gives the function that works a value out once for each number. Each list of keys has values of its own. */
export function memoFor<Value>(rules: Rulebook, ...keys: Key[]): (key: number, reckon: () => Value) => Value {
  let all = memos.get(rules)!;
  if (!all || all.values > MOST_VALUES) memos.set(rules, (all = { root: new Map(), values: 0 }));
  let memo = all.root;
  for (const key of keys) {
    let inner = memo.get(key) as Memo | undefined;
    if (!inner) memo.set(key, (inner = new Map()));
    memo = inner;
  }
  return (key, reckon) => {
    let value = memo.get(key) as Value | undefined;
    if (value !== undefined) return value;
    memo.set(key, (value = reckon()));
    all.values += 1;
    return value;
  };
}
