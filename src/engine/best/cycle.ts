import { CHANCE, OURS, SECRET_PICKS, type GameGraph } from "./game-graph.js";

/** A mark that no node keeps. */
const COPIED = 4;

/** Only one cycle is out at a time, and a game can have thousands, so most take turns with the same arrays. */
const SHARED_SIZE = 32_768;
const scratchOf = (size: number): { floats: Float64Array; wholes: Int32Array } => ({
  floats: new Float64Array(size),
  wholes: new Int32Array(size),
});
let shared: ReturnType<typeof scratchOf> | undefined;

/**
 * A large cycle, copied out to be swept many times. Its members lie side by side, and whatever they lead to outside it
 * is folded into one number each. It must have no secret picks.
 */
export class Cycle {
  edges = 0;
  private readonly kinds: Int32Array;
  private readonly values: Float64Array;
  /** For dice, what their ways out add up to. For a choice, its best way out. */
  private readonly outside: Float64Array;
  private readonly ends: Int32Array;
  private readonly targets: Int32Array;
  private readonly chances: Float64Array;

  static of(graph: GameGraph, members: Int32Array): Cycle | undefined {
    let edges = 0;
    for (let at = 0; at < members.length; at++) {
      const node = members[at]!;
      if (graph.kinds[node] === SECRET_PICKS) return undefined;
      edges += graph.starts[node + 1]! - graph.starts[node]!;
    }
    return new Cycle(graph, members, edges);
  }

  private constructor(
    private readonly graph: GameGraph,
    private readonly members: Int32Array,
    mostEdges: number,
  ) {
    const { length } = members;
    const size = 2 * length + mostEdges;
    const own = size > SHARED_SIZE ? scratchOf(size) : (shared ??= scratchOf(SHARED_SIZE));
    const { floats, wholes } = own;
    this.values = floats.subarray(0, length);
    this.outside = floats.subarray(length, 2 * length);
    this.chances = floats.subarray(2 * length);
    this.ends = wholes.subarray(0, length);
    this.kinds = wholes.subarray(length, 2 * length);
    this.targets = wholes.subarray(2 * length);
    // Until `store`, a member's value in the graph stands aside for its place here.
    for (let at = 0; at < length; at++) {
      this.values[at] = graph.values[members[at]!]!;
      graph.values[members[at]!] = at;
      graph.marks[members[at]!]! |= COPIED;
    }
    for (let at = 0; at < length; at++) this.copy(at);
  }

  private copy(at: number): void {
    const { kinds, marks, values, starts, targets, details, chances } = this.graph;
    const node = this.members[at]!;
    const kind = (this.kinds[at] = kinds[node]!);
    let outside = kind === CHANCE ? 0 : kind === OURS ? -Infinity : Infinity;
    for (let edge = starts[node]!, place = details[node]!; edge < starts[node + 1]!; edge++, place++) {
      const target = targets[edge]!;
      const value = values[target]!;
      if (marks[target]! & COPIED) {
        this.chances[this.edges] = kind === CHANCE ? chances[place]! : 0;
        this.targets[this.edges++] = value;
      } else if (kind === CHANCE) outside += chances[place]! * value;
      else if (kind === OURS ? value > outside : value < outside) outside = value;
    }
    this.outside[at] = outside;
    this.ends[at] = this.edges;
  }

  /** Updates every member in place, and gives the most that any moved. */
  sweep(): number {
    const { kinds, values, outside, ends, targets, chances } = this;
    let change = 0;
    let edge = 0;
    for (let at = 0; at < kinds.length; at++) {
      const kind = kinds[at];
      const end = ends[at]!;
      let value = outside[at]!;
      if (kind === CHANCE) for (; edge < end; edge++) value += chances[edge]! * values[targets[edge]!]!;
      else {
        for (; edge < end; edge++) {
          const other = values[targets[edge]!]!;
          if (kind === OURS ? other > value : other < value) value = other;
        }
      }
      const moved = Math.abs(value - values[at]!);
      if (moved > change) change = moved;
      values[at] = value;
    }
    return change;
  }

  store(): void {
    const { graph, members, values } = this;
    for (let at = 0; at < members.length; at++) {
      graph.values[members[at]!] = values[at]!;
      graph.marks[members[at]!]! &= ~COPIED;
    }
  }
}
