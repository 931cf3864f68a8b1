/** FT-3, FT-27, FT-28: zones, their terrain, and what each sees. */
import { unknownName, type HouseOption } from "../../../engine/index.js";
import type { EncounterInput } from "../data/encounter-input.js";
import { refuse } from "../data/fields.js";
import { HOUSE } from "../data/house.js";
import { BUILT_IN_TERRAIN } from "../data/names.js";
import { movesFrom } from "../data/placement.js";
import { PUBLISHED } from "../data/published.js";
import type { Rulebook } from "./checks.js";

/** A number from the designer or the user, or a house option that stands in for one. */
type TerrainValue = number | HouseOption<number>;

export interface Terrain {
  readonly name: string;
  readonly tem: TerrainValue;
  readonly hindrance: number;
  readonly bog?: TerrainValue | undefined;
}

const TERRAIN: Record<(typeof BUILT_IN_TERRAIN)[number], Omit<Terrain, "name">> = {
  open: { tem: HOUSE.openTem, hindrance: 0 },
  bocage: { tem: PUBLISHED.bocageTem, hindrance: 0, bog: HOUSE.bocageBog },
  brush: { tem: HOUSE.brushTem, hindrance: PUBLISHED.brushHindrance },
  ruins: { tem: HOUSE.ruinsTem, hindrance: 0, bog: PUBLISHED.ruinsBog },
};

const read = (book: Rulebook, value: TerrainValue): number => (typeof value === "number" ? value : book.house(value));

export const temOf = (book: Rulebook, { terrain }: Zone): number => read(book, terrain.tem);

export const bogOf = (book: Rulebook, { terrain: { bog } }: Zone): number | undefined =>
  bog === undefined ? undefined : read(book, bog);

export interface SightLine {
  readonly range: number;
  readonly hindrance: number;
}

export interface Zone {
  /** Its place among the zones. */
  readonly index: number;
  readonly name: string;
  readonly terrain: Terrain;
  readonly objective: boolean;
  readonly neighbours: Zone[];
  /** The line to each other zone that it sees, by that zone's index. */
  readonly sight: (SightLine | undefined)[];
  /** The fewest moves to each zone that can be reached, by that zone's index. */
  readonly moves: (number | undefined)[];
}

export type Zones = ReadonlyMap<string, Zone>;

export function named<Value>(kind: string, all: ReadonlyMap<string, Value>, name: string, path: string): Value {
  const found = all.get(name);
  if (found === undefined) throw unknownName(kind, name, [...all.keys()], { path });
  return found;
}

export const movesBetween = (from: Zone, to: Zone): number => from.moves[to.index] ?? Infinity;

export const sightLine = (from: Zone, to: Zone): SightLine | undefined => from.sight[to.index];

/** FT-28 */
export const rangeBetween = (from: Zone, to: Zone): number => sightLine(from, to)?.range ?? movesBetween(from, to);

export function refuseRepeats(entries: readonly { readonly name: string }[], list: string): void {
  const repeat = entries.findIndex(({ name }, index) => entries.findIndex((each) => each.name === name) < index);
  if (repeat < 0) return;
  refuse(
    `Two entries of ${list} are named "${entries[repeat]!.name}". Give each its own name.`,
    `${list}.${repeat}.name`,
  );
}

function joinNeighbours(zones: Zones, input: EncounterInput): void {
  input.zones.forEach(({ name, neighbours }, index) => {
    const zone = zones.get(name)!;
    neighbours.forEach((other, place) => {
      const path = `zones.${index}.neighbours.${place}`;
      const next = named("zone", zones, other, path);
      if (next === zone) refuse(`${name} cannot be its own neighbour.`, path);
      if (zone.neighbours.includes(next)) return;
      zone.neighbours.push(next);
      next.neighbours.push(zone);
    });
  });
  for (const zone of zones.values()) {
    for (const [other, moves] of movesFrom(zone, (each) => each.neighbours)) zone.moves[other.index] = moves;
    for (const next of zone.neighbours) zone.sight[next.index] = { range: 1, hindrance: 0 };
  }
}

function drawSightLines(zones: Zones, input: EncounterInput): void {
  const drawn = new Set<SightLine | undefined>();
  input.sightLines.forEach((given, index) => {
    const path = `sightLines.${index}`;
    const from = named("zone", zones, given.from, `${path}.from`);
    const to = named("zone", zones, given.to, `${path}.to`);
    const crossed = given.through.map((name, place) => named("zone", zones, name, `${path}.through.${place}`));
    const subject = `The sight line from ${from.name} to ${to.name}`;
    if (new Set([from, to, ...crossed]).size < crossed.length + 2) refuse(`${subject} names a zone twice.`, path);
    if (drawn.has(sightLine(from, to))) refuse(`${subject} is listed twice. One entry serves both ways.`, path);
    const range = given.range ?? from.moves[to.index];
    if (range === undefined) refuse(`${subject} needs a range, since no neighbours join them.`, `${path}.range`);
    const line = { range, hindrance: crossed.reduce((sum, { terrain }) => sum + terrain.hindrance, given.hindrance) };
    drawn.add(line);
    from.sight[to.index] = line;
    to.sight[from.index] = line;
  });
}

export function makeZones(input: EncounterInput): Zones {
  refuseRepeats(input.zones, "zones");
  refuseRepeats(input.terrain, "terrain");
  // The user's own terrain replaces any that is built in under the same name.
  const kinds = [...BUILT_IN_TERRAIN.map((name) => ({ name, ...TERRAIN[name] })), ...input.terrain];
  const terrains = new Map<string, Terrain>(kinds.map((terrain) => [terrain.name, terrain]));
  const zones = new Map<string, Zone>();
  input.zones.forEach(({ name, objective, ...given }, index) => {
    const terrain = named("terrain", terrains, given.terrain, `zones.${index}.terrain`);
    const [sight, moves] = [input.zones.map(() => undefined), input.zones.map(() => undefined)];
    zones.set(name, { index, name, terrain, objective, neighbours: [], sight, moves });
  });
  joinNeighbours(zones, input);
  drawSightLines(zones, input);
  return zones;
}
