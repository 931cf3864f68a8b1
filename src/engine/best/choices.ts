/**
 * What to take at a solved node. In a cycle, waiting is worth as much as the move that it puts off, so values alone do
 * not say: of the options that tie, a side takes the one that is fewest steps from getting on.
 */
import type { Mixes } from "./exact-simplex.js";
import { CHANCE, END, IN_CYCLE, IS_STATE, OURS, SECRET_PICKS, type GameGraph } from "./game-graph.js";
import { against, solveMatrix, transpose, widestMix } from "./matrix-game.js";

/** Values closer than this share of the largest score differ only by iteration, or else only by rounding. */
const TIES = { iterated: 1e-10, exact: 1e-13 };

/** The successors that sound play can reach, in groups. Whoever would stall picks a group, and cannot pick within it. */
type Groups = readonly (readonly number[])[];

/** Stands for a successor of another value, from which play cannot come round again for ever. */
const GETS_ON = -1;

export class Choices {
  /** The distance of each state in a cycle, once it has been asked for. */
  private readonly distances = new Map<number, number>();

  constructor(private readonly graph: GameGraph) {}

  get tie(): number {
    return this.graph.scale * (this.graph.isIterated ? TIES.iterated : TIES.exact);
  }

  /** Which of some edges of a node of one side's choice to take. */
  bestOf(targets: ArrayLike<number>, wants: 1 | -1): number {
    const { values, isIterated } = this.graph;
    const worths = Array.from(targets, (target) => wants * values[target]!);
    const least = worths.reduce((a, b) => Math.max(a, b)) - this.tie;
    const tied = [...worths.keys()].filter((at) => worths[at]! >= least);
    if (tied.length === 1 || !isIterated) return tied[0]!;
    const distances = this.distancesOf(tied.map((at) => targets[at]!));
    return tied[distances.indexOf(distances.reduce((a, b) => Math.min(a, b)))]!;
  }

  /** The mixes of a node of secret picks. A side that could be stalled spreads its mix over every sound option. */
  mixesOf(node: number): Mixes {
    const { graph, tie } = this;
    const matrix = graph.matrixOf(node);
    const mixes = solveMatrix(matrix);
    if (!graph.isIterated || Math.abs(graph.values[node]!) <= tie) return mixes;
    const canStall = this.groupsOfPicks(node, mixes).some((group) => !group.includes(GETS_ON));
    if (!canStall) return mixes;
    if (graph.values[node]! > 0) return { rows: widestMix(matrix, graph.scale, tie), columns: mixes.columns };
    const theirs = transpose(matrix).map((row) => row.map((payoff) => -payoff));
    return { rows: mixes.rows, columns: widestMix(theirs, graph.scale, tie) };
  }

  /** A successor, unless it has another value or is a state outside every cycle. */
  private onward(node: number, target: number): number {
    const { values, kinds, marks } = this.graph;
    const isOut = kinds[target] === END || marks[target] === IS_STATE;
    return isOut || Math.abs(values[target]! - values[node]!) > this.tie ? GETS_ON : target;
  }

  /** A group for each sound pick of the side that gains by stalling. */
  private groupsOfPicks(node: number, mixes: Mixes): Groups {
    const { values } = this.graph;
    const cells = this.graph.cellsOf(node);
    const [lines, mix] = values[node]! > 0 ? [transpose(cells), mixes.rows] : [cells, mixes.columns];
    const worthOf = (line: readonly number[]): number =>
      against(
        line.map((target) => values[target]!),
        mix,
      );
    return lines
      .filter((line) => Math.abs(worthOf(line) - values[node]!) <= this.tie)
      .map((line) => line.filter((_, at) => mix[at]! > 0).map((target) => this.onward(node, target)));
  }

  private groupsOf(node: number): Groups {
    const { graph, tie } = this;
    const [kind, value] = [graph.kinds[node], graph.values[node]!];
    if (kind === SECRET_PICKS) return this.groupsOfPicks(node, this.mixesOf(node));
    const targets = [...graph.targetsOf(node)];
    if (kind === CHANCE) return [targets.map((target) => this.onward(node, target))];
    const sound = targets.filter((target) => Math.abs(graph.values[target]! - value) <= tie);
    const onward = sound.map((target) => this.onward(node, target));
    const gainsByStalling = kind === OURS ? value < -tie : value > tie;
    return gainsByStalling ? onward.map((target) => [target]) : [onward];
  }

  /** For each node, in how many steps play has some chance of getting on, whatever a side that would stall does. */
  private distancesOf(nodes: readonly number[]): number[] {
    const { distances, graph } = this;
    const roots = nodes.map((node) => this.onward(node, node));
    const found = new Map<number, number>([[GETS_ON, 0]]);
    const distanceOf = (node: number): number => found.get(node) ?? distances.get(node) ?? Infinity;
    const region = new Map<number, Groups>();
    const comesFrom = new Map<number, number[]>();
    const waiting = new Set(roots);
    for (const node of waiting) {
      if (node === GETS_ON || distances.has(node)) continue;
      // Nothing is nearer than getting on at once, so the rest of such a group need not be followed.
      const groups = this.groupsOf(node).filter((group) => !group.includes(GETS_ON));
      region.set(node, groups);
      for (const target of groups.flat()) {
        waiting.add(target);
        if (!comesFrom.has(target)) comesFrom.set(target, []);
        comesFrom.get(target)!.push(node);
      }
    }
    const stale = new Set([...region.keys()].reverse());
    for (const node of stale) {
      stale.delete(node);
      const nearest = region.get(node)!.map((group) => group.reduce((a, b) => Math.min(a, distanceOf(b)), Infinity));
      const distance = nearest.reduce((a, b) => Math.max(a, b), 0) + (graph.marks[node]! & IS_STATE);
      if (distance >= distanceOf(node)) continue;
      found.set(node, distance);
      for (const earlier of comesFrom.get(node) ?? []) stale.add(earlier);
    }
    for (const node of region.keys()) {
      if (graph.marks[node] === (IS_STATE | IN_CYCLE)) distances.set(node, distanceOf(node));
    }
    return roots.map(distanceOf);
  }
}
