/** What the default player has worked out about the units as they stand, kept until a change makes it stale. */
import { onceFor } from "../../../engine/index.js";
import type { Side } from "../data/names.js";
import { isReady, type Battlefield, type Unit } from "../rules/battlefield.js";
import type { Zone } from "../rules/map.js";
import type { Setup } from "../rules/setup.js";

/** A figure holds only while the count of changes that it rests on is the one at which it was worked out. */
export interface Figure {
  value: number;
  at: number;
}

interface SideMemory {
  /** How often one of its units has moved, been reduced, pinned or rallied, or any vehicle has. */
  changes: number;
  /** By zone: how many of its units are there. */
  readonly units: number[];
  /** By zone, on the enemy's changes. */
  readonly dangerToInfantry: readonly Figure[];
  readonly dangerToVehicles: readonly Figure[];
}

export interface UnitMemory {
  readonly own: SideMemory;
  readonly enemy: SideMemory;
  /** As it was last seen. */
  zone: Zone | undefined;
  face: number;
  markers: number;
  /** By zone, on the enemy's changes: 1 if it would have a target from there. */
  readonly hasTarget: readonly Figure[];
  /** On all changes: what its best action of each kind is worth. */
  readonly fire: Figure;
  readonly move: Figure;
  readonly cover: Figure;
  readonly rally: Figure;
}

export interface Memory {
  /** Rises when the Game Turn or anything of any unit changes, short of a unit's being exhausted. */
  changes: number;
  /** Rises with that too, which bears only on who could still join a melee. */
  changesOfAnyKind: number;
  turn: number;
  readonly units: readonly UnitMemory[];
}

const NEVER = -1;
const unknown = (): Figure => ({ value: NaN, at: NEVER });

const memories = onceFor(({ counters, zones }: Setup): Memory => {
  const byZone = (): Figure[] => Array.from(zones, unknown);
  const side = (): SideMemory => ({
    changes: 0,
    units: Array.from(zones, () => 0),
    dangerToInfantry: byZone(),
    dangerToVehicles: byZone(),
  });
  const [attacker, defender] = [side(), side()];
  const unitOf = (its: Side): UnitMemory => ({
    own: its === "attacker" ? attacker : defender,
    enemy: its === "attacker" ? defender : attacker,
    zone: undefined,
    face: NEVER,
    markers: NEVER,
    hasTarget: byZone(),
    fire: unknown(),
    move: unknown(),
    cover: unknown(),
    rally: unknown(),
  });
  return { changes: 0, changesOfAnyKind: 0, turn: 0, units: counters.map((counter) => unitOf(counter.side)) };
});

function follow(memory: Memory, known: UnitMemory, unit: Unit): void {
  const { steps, pinned, inCover, disrupted } = unit.state;
  const face = 2 * steps + (pinned ? 1 : 0);
  const markers = (inCover ? 4 : 0) + (disrupted ? 2 : 0) + (isReady(unit) ? 1 : 0);
  const hasMovedOrTurned = known.zone !== unit.zone || known.face !== face;
  if (!hasMovedOrTurned && known.markers === markers) return;
  memory.changesOfAnyKind++;
  if (hasMovedOrTurned || known.markers >> 1 !== markers >> 1) memory.changes = memory.changesOfAnyKind;
  known.markers = markers;
  if (!hasMovedOrTurned) return;
  known.own.changes++;
  // Its Wreck would shelter both sides.
  if (unit.counter.isVehicle) known.enemy.changes++;
  if (known.face >= 2) known.own.units[known.zone!.index]!--;
  if (steps > 0) known.own.units[unit.zone.index]!++;
  if (known.face !== face) for (const figure of known.hasTarget) figure.at = NEVER;
  known.zone = unit.zone;
  known.face = face;
}

/** The encounter's one memory, brought up to this position. It serves until the next call. */
export function memoryOf({ setup, state, units }: Battlefield): Memory {
  const memory = memories(setup);
  if (memory.turn !== state.turn) memory.changes = ++memory.changesOfAnyKind;
  memory.turn = state.turn;
  for (const unit of units) follow(memory, memory.units[unit.index]!, unit);
  return memory;
}

export function remember(figure: Figure, at: number, value: number): number {
  figure.at = at;
  return (figure.value = value);
}
