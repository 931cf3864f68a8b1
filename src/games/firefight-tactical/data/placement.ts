/** Where zones are drawn and where units begin. The map editor shows both for an input that may not yet be playable. */
import type { Side } from "./names.js";

interface GivenZone {
  readonly name: string;
  readonly neighbours?: readonly string[] | undefined;
  readonly start?: Side | undefined;
  readonly x?: number | undefined;
  readonly y?: number | undefined;
}

/** The fewest moves to every zone that can be reached in at most so many, nearest first. */
export function movesFrom<Zone>(
  origin: Zone,
  nextTo: (zone: Zone) => Iterable<Zone>,
  most = Infinity,
): Map<Zone, number> {
  const reached = new Map([[origin, 0]]);
  for (const [zone, moves] of reached) {
    if (moves >= most) break;
    for (const next of nextTo(zone)) if (!reached.has(next)) reached.set(next, moves + 1);
  }
  return reached;
}

/** Zones that the user has not placed go in columns by their distance from the first, beneath any that are placed. */
export function placeZones(zones: readonly GivenZone[]): [column: number, row: number][] {
  const lists = (one: GivenZone, other: GivenZone): boolean => one.neighbours?.includes(other.name) ?? false;
  const moves = movesFrom(zones[0]!, (zone) => zones.filter((other) => lists(zone, other) || lists(other, zone)));
  const firstFreeRow = Math.max(0, ...zones.map(({ y }) => (y === undefined ? 0 : y + 1)));
  const filled: number[] = [];
  return zones.map((zone) => {
    const column = zone.x ?? moves.get(zone) ?? 0;
    if (zone.y !== undefined) return [column, zone.y];
    filled[column] = (filled[column] ?? 0) + 1;
    return [column, firstFreeRow + filled[column] - 1];
  });
}

/** The name of the zone in which each of a side's units begins. */
export function startingZones(
  zones: readonly GivenZone[],
  side: Side,
  units: readonly { readonly zone?: string | undefined }[],
): string[] {
  const marked = zones.filter(({ start }) => start === side);
  const starts = marked.length > 0 ? marked : [zones.at(side === "attacker" ? 0 : -1)!];
  let dealt = 0;
  return units.map(({ zone }) => zone ?? starts[dealt++ % starts.length]!.name);
}
