/** Shortest ways round impassable ground, by way of points just off its corners. */
import type { Point } from "../../../engine/index.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { LEVEL } from "../data/levels.js";
import { TERRAINS, type Terrain } from "../data/terrain.js";
import { FeatureGrid, type Feature } from "./feature-grid.js";
import { addCrossings, between, byTheClock, distance, edgesOf, heading, offset, type Polygon } from "./geometry.js";
import { isOnMap, stretchesOf, terrainAt, type TerrainMap } from "./terrain-map.js";

export const CLEARANCE = 0.1;
const FIRST_CHART = 48;

/** BG-24. */
export function barredTerrain(rules: Rulebook, vehicle: boolean): ReadonlySet<Terrain> {
  const figures = rules.house(HOUSE.terrain);
  const stopsVehicles = (terrain: Terrain): boolean =>
    terrain === "marsh" || LEVEL[figures[terrain].cover] >= LEVEL.heavy;
  return new Set(TERRAINS.filter((each) => figures[each].going === "impassable" || (vehicle && stopsVehicles(each))));
}

/** Points just either side of each corner. */
function cornersOf({ outline }: Feature): Point[] {
  const edges = edgesOf(outline);
  return edges.flatMap(([from, corner], place) => {
    const into = heading(from, corner);
    const back = heading(edges[(place + 1) % edges.length]![1], corner);
    const outward = heading([0, 0], [into[0] + back[0], into[1] + back[1]]);
    return [offset(corner, outward, CLEARANCE), offset(corner, outward, -CLEARANCE)];
  });
}

/** Points just either side of where the edges of a bridge, or a ford, meet those of what it crosses. */
function abutmentsOf({ outline }: Feature, obstacle: Feature): Point[] {
  return edgesOf(outline).flatMap(([a, b]) =>
    addCrossings([], a, b, obstacle.outline).flatMap((share) =>
      [3, 9].map((hour) => byTheClock(between(a, b, share), heading(a, b), hour, CLEARANCE)),
    ),
  );
}

/** How far each waypoint is from one goal, and which is the next on the way. */
interface Chart {
  readonly goal: Point;
  readonly inches: Map<number, number>;
  readonly onward: Map<number, number>;
}

/** Its caches hold only what follows from the map, so they never change an answer. */
export class Pathfinder {
  private readonly obstacles: FeatureGrid;
  private readonly isGroundOpen: boolean;
  private readonly waypoints: readonly Point[];
  private readonly legs = new Map<number, boolean>();
  /** By radius. */
  private readonly charts = new Map<number, Chart[]>();

  constructor(
    private readonly map: TerrainMap,
    private readonly barred: ReadonlySet<Terrain>,
  ) {
    const isBarred = ({ kind }: Feature): boolean => barred.has(kind as Terrain);
    this.obstacles = new FeatureGrid(map.surface.all.filter(isBarred), map.width, map.height);
    this.isGroundOpen = !barred.has(map.ground);
    const waysideOf = (feature: Feature): Point[] => {
      if (isBarred(feature) || barred.has(map.ground)) return cornersOf(feature);
      const crossed = this.obstacles.touching(feature.box).filter(({ layer }) => layer < feature.layer);
      return crossed.length > 0
        ? [...cornersOf(feature), ...crossed.flatMap((each) => abutmentsOf(feature, each))]
        : [];
    };
    this.waypoints = map.surface.all.flatMap(waysideOf).filter((point) => this.admits(point));
  }

  admits(point: Point): boolean {
    if (!isOnMap(this.map, point)) return false;
    return (
      (this.isGroundOpen && this.obstacles.about(point).length === 0) || !this.barred.has(terrainAt(this.map, point))
    );
  }

  isClear(a: Point, b: Point): boolean {
    if (this.isGroundOpen && !this.obstacles.mayMeet(a, b)) return true;
    return stretchesOf(this.map, a, b).every(({ terrain }) => !this.barred.has(terrain));
  }

  private isLeg(a: number, b: number): boolean {
    const [low, high] = a < b ? [a, b] : [b, a];
    const key = low * this.waypoints.length + high;
    let clear = this.legs.get(key);
    if (clear === undefined) this.legs.set(key, (clear = this.isClear(this.waypoints[low]!, this.waypoints[high]!)));
    return clear;
  }

  /** Dijkstra's method, outward from the goal over some of the waypoints. */
  private chart(goal: Point, among: readonly number[]): Chart {
    const { waypoints } = this;
    const seen = among.filter((place) => this.isClear(waypoints[place]!, goal));
    const inches = new Map(seen.map((place) => [place, distance(waypoints[place]!, goal)]));
    const onward = new Map<number, number>();
    const open = new Set(among);
    for (;;) {
      let nearest = -1;
      let least = Infinity;
      for (const [place, far] of inches) if (far < least && open.has(place)) [nearest, least] = [place, far];
      if (!open.delete(nearest)) return { goal, inches, onward };
      for (const place of open) {
        const far = least + distance(waypoints[nearest]!, waypoints[place]!);
        if (far >= (inches.get(place) ?? Infinity) || !this.isLeg(nearest, place)) continue;
        inches.set(place, far);
        onward.set(place, nearest);
      }
    }
  }

  private follow(from: Point, { goal, inches, onward }: Chart, most: number): Polygon | null {
    const { waypoints } = this;
    // The best start is mostly open, so they are tried in order of length without being sorted.
    const places: number[] = [];
    const wholes: number[] = [];
    inches.forEach((far, place) => {
      const whole = far + distance(from, waypoints[place]!);
      if (whole > most) return;
      places.push(place);
      wholes.push(whole);
    });
    let start: number | undefined;
    for (let left = places.length; left > 0 && start === undefined; left--) {
      let best = 0;
      for (let each = 1; each < wholes.length; each++) if (wholes[each]! < wholes[best]!) best = each;
      wholes[best] = Infinity;
      if (this.isClear(from, waypoints[places[best]!]!)) start = places[best];
    }
    if (start === undefined) return null;
    const path = [from];
    for (let place: number | undefined = start; place !== undefined; place = onward.get(place)) {
      path.push(waypoints[place]!);
    }
    path.push(goal);
    return path;
  }

  /** The shortest way, if there is one no longer than `most`. */
  path(from: Point, to: Point, most: number): Polygon | null {
    if (distance(from, to) > most || !this.admits(to)) return null;
    if (this.isClear(from, to)) return [from, to];
    const near: number[] = [];
    for (let place = 0; place < this.waypoints.length; place++) {
      const point = this.waypoints[place]!;
      if (Math.abs(point[1] - to[1]) <= most && distance(from, point) + distance(point, to) <= most) near.push(place);
    }
    return this.follow(from, this.chart(to, near), most);
  }

  private chartRound(goal: Point, radius: number): Chart {
    const charts = this.charts.get(radius) ?? [];
    const known = charts.find((each) => distance(each.goal, goal) === 0);
    if (known) return known;
    const near = [...this.waypoints.keys()].filter((place) => distance(this.waypoints[place]!, goal) <= radius);
    const chart = this.chart(goal, near);
    this.charts.set(radius, [...charts, chart]);
    return chart;
  }

  /** The way to one of a scenario's few fixed goals, however far. Only as much is charted as the way needs. */
  pathToGoal(from: Point, goal: Point): Polygon | null {
    if (this.isClear(from, goal)) return [from, goal];
    for (let radius = FIRST_CHART; radius < this.map.width + this.map.height; radius *= 2) {
      const path = distance(from, goal) < radius && this.follow(from, this.chartRound(goal, radius), radius);
      if (path) return path;
    }
    return this.follow(from, this.chartRound(goal, Infinity), Infinity);
  }
}
