import { commonWays } from "../odds/arithmetic.js";
import type { Budget } from "../odds/budget.js";
import { grown } from "../run/state-index.js";

export const END = 0;
export const CHANCE = 1;
export const OURS = 2;
export const THEIRS = 3;
export const SECRET_PICKS = 4;

/** The marks that a node can have. */
export const IS_STATE = 1;
export const IN_CYCLE = 2;

const ROLLS_REMEMBERED = 1024;
const FEW_TARGETS = 12;

/** Where some dice lead, with the chance of each target. It can be emptied and used again. */
export class Roll {
  size = 0;
  targets = new Int32Array(8);
  chances = new Float64Array(8);
  /** A whole number that makes every chance whole. */
  ways = 1;
  /** Where each target is, once there are too many to look through. */
  private places: Map<number, number> | undefined = undefined;

  add(target: number, chance: number, ways: number): void {
    if (ways !== this.ways) this.ways = commonWays(this.ways, ways);
    const { size, targets, places } = this;
    let place = 0;
    if (places) place = places.get(target) ?? size;
    else while (place < size && targets[place] !== target) place++;
    if (place < size) {
      this.chances[place]! += chance;
      return;
    }
    if (size === targets.length) {
      this.targets = grown(targets);
      this.chances = grown(this.chances);
    }
    this.targets[size] = target;
    this.chances[this.size++] = chance;
    if (places) places.set(target, size);
    else if (size === FEW_TARGETS) this.places = this.placesSoFar();
  }

  private placesSoFar(): Map<number, number> {
    const places = new Map<number, number>();
    for (let place = 0; place < this.size; place++) places.set(this.targets[place]!, place);
    return places;
  }

  clear(): void {
    this.size = 0;
    this.ways = 1;
    this.places = undefined;
  }
}

/**
 * A game as nodes in typed arrays. Values are held so that our side always wants them high.
 * While it is being built, an edge to a state whose node does not exist yet holds `~state`.
 */
export class GameGraph {
  nodes = 0;
  edges = 0;
  kinds = new Uint8Array(8);
  marks = new Uint8Array(8);
  values = new Float64Array(8);
  starts = new Int32Array(9);
  targets = new Int32Array(8);
  /** For dice, where their chances start. For secret picks, how many columns they have; edges run row by row. */
  details = new Int32Array(8);
  /** For each different roll, its ways and then its chances. Most nodes of a large game share a few. */
  chances = new Float64Array(8);
  chancesUsed = 0;
  private recentRolls: Int32Array | undefined = undefined;
  /** The size of the largest score, and whether any cycle had to be iterated. Both say how close values can be. */
  scale = Number.MIN_VALUE;
  isIterated = false;
  /** Whether any score is above 0 for our side, and any below. */
  hasGains = false;
  hasLosses = false;

  constructor(private readonly budget: Budget) {}

  /** Adds an edge to the node that `closeNode` makes next. */
  addEdge(target: number): void {
    if (this.edges === this.targets.length) this.targets = grown(this.targets);
    this.targets[this.edges++] = target;
  }

  closeNode(kind: number, detail = 0): number {
    const { nodes } = this;
    if (nodes === this.kinds.length) {
      this.kinds = grown(this.kinds);
      this.marks = grown(this.marks);
      this.values = grown(this.values);
      this.starts = grown(this.starts);
      this.details = grown(this.details);
    }
    const size = 2 + this.edges - this.starts[nodes]!;
    this.budget.hold(size);
    this.budget.spend(size);
    this.kinds[nodes] = kind;
    this.details[nodes] = detail;
    this.starts[nodes + 1] = this.edges;
    return this.nodes++;
  }

  addRoll({ size, targets, chances, ways }: Pick<Roll, "size" | "targets" | "chances" | "ways">): number {
    for (let at = 0; at < size; at++) this.addEdge(targets[at]!);
    return this.closeNode(CHANCE, this.placeOfChances(chances, size, ways));
  }

  private placeOfChances(chances: Float64Array, size: number, ways: number): number {
    const slot = (size * 31 + chances[0]! * 7919 + chances[size >> 1]! * 104729) & (ROLLS_REMEMBERED - 1);
    if (this.nodes > FEW_TARGETS) this.recentRolls ??= new Int32Array(ROLLS_REMEMBERED);
    const recent = this.recentRolls?.[slot] ?? 0;
    if (recent > 0 && recent + size <= this.chancesUsed && this.chances[recent - 1] === ways) {
      let same = 0;
      while (same < size && this.chances[recent + same] === chances[same]) same++;
      if (same === size) return recent;
    }
    while (this.chancesUsed + size >= this.chances.length) this.chances = grown(this.chances);
    this.chances[this.chancesUsed++] = ways;
    const place = this.chancesUsed;
    for (let at = 0; at < size; at++) this.chances[this.chancesUsed++] = chances[at]!;
    if (this.recentRolls) this.recentRolls[slot] = place;
    return place;
  }

  addEnd(value: number): number {
    const node = this.closeNode(END);
    this.values[node] = value;
    this.scale = Math.max(this.scale, Math.abs(value));
    this.hasGains ||= value > 0;
    this.hasLosses ||= value < 0;
    return node;
  }

  targetsOf(node: number): Int32Array {
    return this.targets.subarray(this.starts[node], this.starts[node + 1]);
  }

  chancesOf(node: number): Float64Array {
    const place = this.details[node]!;
    return this.chances.subarray(place, place + this.starts[node + 1]! - this.starts[node]!);
  }

  waysOf(node: number): number {
    return this.chances[this.details[node]! - 1]!;
  }

  /** Points every edge to a state at that state's node, in the nodes numbered `from` and up. */
  link(nodeOfState: Int32Array, from: number): void {
    const { targets, edges } = this;
    for (let edge = this.starts[from]!; edge < edges; edge++) {
      if (targets[edge]! < 0) targets[edge] = nodeOfState[~targets[edge]!]!;
    }
  }

  /** Gives the function that forgets every node made from now on. */
  checkpoint(): () => void {
    const { nodes, edges, chancesUsed } = this;
    return () => {
      this.budget.hold(2 * (nodes - this.nodes) + edges - this.edges);
      this.values.fill(0, nodes, this.nodes);
      this.nodes = nodes;
      this.edges = edges;
      this.chancesUsed = chancesUsed;
    };
  }

  /** A node's successors, in rows. */
  cellsOf(node: number): number[][] {
    const width = this.kinds[node] === SECRET_PICKS ? this.details[node]! : 1;
    const rows: number[][] = [];
    for (let edge = this.starts[node]!; edge < this.starts[node + 1]!; edge += width) {
      const row: number[] = [];
      for (let column = 0; column < width; column++) row.push(this.targets[edge + column]!);
      rows.push(row);
    }
    return rows;
  }

  /** Their values. */
  matrixOf(node: number): number[][] {
    return this.cellsOf(node).map((row) => row.map((target) => this.values[target]!));
  }
}

/**
 * The dice and decisions of one called part, with `~n` for its nth distinct result. What follows the call is explored
 * once for each result, and the subgame is grafted on above. It is copied often, so it keeps itself small.
 */
export class Subgame extends GameGraph {
  root = 0;
  private readonly known = new Map<string, number>();

  /** A choice among choices of the same side is one choice, in the order offered, and equal nodes are one node. */
  override closeNode(kind: number, detail = 0): number {
    const first = this.starts[this.nodes]!;
    if (kind === OURS || kind === THEIRS) {
      const offered = Array.from(this.targets.subarray(first, this.edges)).flatMap((target) =>
        target >= 0 && this.kinds[target] === kind ? [...this.targetsOf(target)] : target,
      );
      const distinct = [...new Set(offered)];
      this.edges = first;
      if (distinct.length === 1) return distinct[0]!;
      for (const target of distinct) this.addEdge(target);
    }
    const rest = kind === CHANCE ? this.chances.subarray(detail - 1, detail + this.edges - first).join() : detail;
    const key = `${kind} ${this.targets.subarray(first, this.edges).join()} ${rest}`;
    if (!this.known.has(key)) this.known.set(key, super.closeNode(kind, detail));
    this.edges = this.starts[this.nodes]!;
    return this.known.get(key)!;
  }

  /** Copies it into a graph, where each result leads to the target given for it. Gives the copy's root. */
  graftOnto(graph: GameGraph, results: readonly number[]): number {
    const copies: number[] = [];
    const copyOf = (node: number): number => {
      if (node < 0) return results[~node]!;
      if (copies[node] !== undefined) return copies[node];
      const targets = this.targetsOf(node).map(copyOf);
      if (this.kinds[node] === CHANCE) {
        const roll = { size: targets.length, targets, chances: this.chancesOf(node), ways: this.waysOf(node) };
        return (copies[node] = graph.addRoll(roll as Roll));
      }
      for (const target of targets) graph.addEdge(target);
      return (copies[node] = graph.closeNode(this.kinds[node]!, this.details[node]));
    };
    return copyOf(this.root);
  }
}
