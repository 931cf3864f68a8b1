/** What the default player has worked out about the units as they stand, kept until a change makes it stale. */
import { onceFor } from "../../../engine/index.js";
import { enemyOf, type Side } from "../data/names.js";
import { isReady, type Action, type Battlefield, type Unit } from "../rules/battlefield.js";
import type { Zone } from "../rules/map.js";
import type { Setup } from "../rules/setup.js";

/** Each figure is NaN until it has been worked out. */
export interface Memory {
  /** By `placeOfDanger`. It rests on where the enemy are, their faces, and the Wrecks. */
  readonly dangers: Float64Array;
  /** By `placeOfWorth`. It rests on the Game Turn, and on all that `standingOf` and `markersOf` tell of every unit. */
  readonly worths: Float64Array;
  readonly zones: number;
  readonly standings: Int32Array;
  readonly markers: Int32Array;
  turn: number;
}

const memories = onceFor(({ counters: { length: units }, zones: { size: zones } }: Setup): Memory => ({
  dangers: new Float64Array(4 * zones),
  worths: new Float64Array(units * (2 * zones + units)),
  zones,
  standings: new Int32Array(units).fill(-1),
  markers: new Int32Array(units),
  turn: 0,
}));

const standingOf = ({ zone, state }: Unit): number => (zone.index << 8) | (state.steps << 1) | (state.pinned ? 1 : 0);

const markersOf = (unit: Unit): number =>
  (unit.state.inCover ? 4 : 0) | (unit.state.disrupted ? 2 : 0) | (isReady(unit) ? 1 : 0);

const firstDangerTo = ({ zones }: Memory, side: Side): number => (side === "attacker" ? 0 : 2 * zones);

function forgetDangersTo(memory: Memory, side: Side): void {
  const first = firstDangerTo(memory, side);
  memory.dangers.fill(NaN, first, first + 2 * memory.zones);
}

/** The encounter's one memory, less all that no longer holds. It serves until the next call. */
export function memoryOf({ setup, state, units }: Battlefield): Memory {
  const memory = memories(setup);
  const { standings, markers } = memory;
  let hasChanged = memory.turn !== state.turn;
  memory.turn = state.turn;
  for (const unit of units) {
    if (standings[unit.index] !== standingOf(unit)) {
      standings[unit.index] = standingOf(unit);
      forgetDangersTo(memory, enemyOf(unit.side));
      if (unit.counter.isVehicle) forgetDangersTo(memory, unit.side);
      hasChanged = true;
    }
    if (markers[unit.index] !== markersOf(unit)) {
      markers[unit.index] = markersOf(unit);
      hasChanged = true;
    }
  }
  if (hasChanged) memory.worths.fill(NaN);
  return memory;
}

/** A side's infantry all face the same danger in a zone, and so do its vehicles. */
export const placeOfDanger = (memory: Memory, unit: Unit, zone: Zone): number =>
  firstDangerTo(memory, unit.side) + 2 * zone.index + (unit.counter.isVehicle ? 1 : 0);

/** A unit has a place for each zone to move to, each to fire at, and each unit to aim at. Its own is for taking cover. */
export function placeOfWorth({ zones, markers }: Memory, unit: Unit, action: Action): number {
  const first = unit.index * (2 * zones + markers.length);
  if (action.verb === "move") return first + action.zone.index;
  if (action.verb === "fire") return first + zones + action.zone.index;
  return first + 2 * zones + ("unit" in action ? action.unit : unit).index;
}
