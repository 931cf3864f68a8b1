/** The hidden units of which a side knows only that they are somewhere (BG-62), and what stands in for them. */
import { REFEREE } from "../../../engine/index.js";
import { enemyOf } from "../data/levels.js";
import type { Forces, Unit } from "../forces/forces.js";
import { withEntries } from "../forces/muster.js";
import { unitSchema, type UnitEntry } from "../forces/roster.js";
import { freshUnit, type State } from "../forces/state.js";
import { suppose } from "../rules/scene.js";
import { isMainGun } from "../rules/weapons.js";
import type { BattleSetup } from "./setup.js";

const MOST_CACHED = 16;
const PLAIN_TEAM = unitSchema.parse({ hidden: true });

export const knows = (viewer: string, { side }: Unit): boolean => viewer === REFEREE || viewer === side;

export function unknownTo(
  { forces, orderOfBattleKnown }: Pick<BattleSetup, "forces" | "orderOfBattleKnown">,
  state: State,
  viewer: string,
): Unit[] {
  if (orderOfBattleKnown) return [];
  return forces.units.filter((unit) => state.units[unit.index]!.hidden && unit.entry.hidden && !knows(viewer, unit));
}

/** Works a value out once for each key that a setup has lately been asked for. */
export function cachedBySetup<Value>(): (setup: BattleSetup, key: string, make: () => Value) => Value {
  const caches = new WeakMap<BattleSetup, Map<string, Value>>();
  return (setup, key, make) => {
    const cache = caches.get(setup) ?? new Map<string, Value>();
    if (cache.has(key)) return cache.get(key)!;
    if (cache.size >= MOST_CACHED) cache.clear();
    caches.set(setup, cache.set(key, make()));
    return cache.get(key)!;
  };
}

/** Numbered through both rosters, so that every viewer has the same number for it, whatever else is revealed. */
export function aliasOf({ units }: Forces, { index }: Unit, unknown: readonly Unit[]): string {
  const open = units.filter((unit) => !unknown.includes(unit)).flatMap((unit) => [unit, ...unit.men]);
  let alias = `Hidden unit ${units.filter((each) => each.entry.hidden && each.index <= index).length}`;
  while (open.some(({ name }) => name.startsWith(alias))) alias += "?";
  return alias;
}

type Replace = (setup: BattleSetup, unknown: readonly Unit[]) => Forces;

function replacing(kit: Partial<UnitEntry>): Replace {
  const cached = cachedBySetup<Forces>();
  return (setup, unknown) => {
    const { forces, quiet } = setup;
    if (unknown.length === 0) return forces;
    const entryOf = (unit: Unit): UnitEntry => ({ ...PLAIN_TEAM, name: aliasOf(forces, unit, unknown), ...kit });
    return cached(setup, unknown.map(({ index }) => index).join(), () =>
      withEntries(forces, new Map(unknown.map((unit) => [unit.index, entryOf(unit)])), quiet.house),
    );
  };
}

/** For showing: each unknown unit has an alias and no men. */
export const withBlanks = replacing({ size: 0 });

export const withTeams = replacing({ special: "lmg" });
const withGuns = replacing({ special: "75mm" });

const isTank = (unit: Unit): boolean => unit.arms.some(({ weapon }) => isMainGun(unit, weapon));

/** For planning: each is taken for a team with a gun if a tank is among the `guessers`, or else with a machine gun. */
export function withGuesses(setup: BattleSetup, unknown: readonly Unit[], guessers?: readonly Unit[]): Forces {
  if (unknown.length === 0) return setup.forces;
  const hasTank = (guessers ?? setup.forces.of[enemyOf(unknown[0]!.side)]).some(isTank);
  return (hasTank ? withGuns : withTeams)(setup, unknown);
}

/** The state with some hidden units as `forces` would have them at the start. */
export function withFreshUnits(state: State, forces: Forces, hidden: readonly Unit[]): State {
  if (hidden.length === 0) return state;
  const supposed = suppose(state).state;
  for (const { index } of hidden)
    supposed.units[index] = Object.assign(freshUnit(forces.units[index]!, forces), { hidden: true });
  return supposed;
}

/** A state that a hint plays on. It lists the units that are guesses, and is never saved. */
export type AssumedState = State & { readonly guessed?: readonly number[] };

/** Gives the set-up that a state is played with: for an assumed state, one with the guesses for the real units. */
export function setupFinder<Setup extends BattleSetup>(
  withForces: (setup: Setup, forces: Forces) => Setup,
): (setup: Setup, state: AssumedState) => Setup {
  const cached = cachedBySetup<Setup>();
  return (setup, { guessed }) => {
    if (!guessed) return setup;
    const unknown = guessed.map((index) => setup.forces.units[index]!);
    return cached(setup, guessed.join(), () => withForces(setup, withGuesses(setup, unknown)));
  };
}

/** Carries the list of guesses over a step, whose own draft `next` is. */
export const stillGuessing = ({ guessed }: AssumedState, next: State): AssumedState =>
  guessed ? Object.assign(next, { guessed }) : next;

/** The state with the enemy's hidden units as a side must take them to be, apart from where they are. */
export function assumeUnits(state: State, side: string, setup: BattleSetup): AssumedState {
  const unknown = unknownTo(setup, state, side);
  const hidden = setup.forces.units.filter((unit) => state.units[unit.index]!.hidden && !knows(side, unit));
  const assumed = withFreshUnits(state, withGuesses(setup, unknown), hidden);
  return unknown.length > 0 ? { guessed: unknown.map(({ index }) => index), ...assumed } : assumed;
}
