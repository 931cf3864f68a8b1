import type { Budget } from "../odds/budget.js";
import { findComponents } from "../odds/components.js";
import { Cycle } from "./cycle.js";
import { CHANCE, IN_CYCLE, OURS, SECRET_PICKS, THEIRS, type GameGraph } from "./game-graph.js";
import { ROUNDING, solveMatrix } from "./matrix-game.js";

/** How far from its limit a cycle's iteration may stop, as a share of the largest score. */
export const TOLERANCE = 1e-11;
/** A small cycle costs little to take further, so that its errors never add up. */
const SMALL_CYCLE = { nodes: 64, tolerance: 1e-14 };
/** Reading an edge is far cheaper than the operations that the work limit counts. */
const EDGES_PER_OPERATION = 16;
const MATRIX_COST = 60;

/** A sum of chances can round to 1, but only what is sure may be worth exactly that. */
function keptShortOfSure(graph: GameGraph, node: number, value: number): number {
  const { starts, targets, values } = graph;
  let isSure = true;
  for (let edge = starts[node]!; edge < starts[node + 1]!; edge++) {
    const target = targets[edge]!;
    if (values[target]! > 1) return value;
    if (target !== node && values[target] !== 1) isSure = false;
  }
  return isSure ? 1 : 1 - ROUNDING;
}

/** Updates the nodes `order[from]` up to `order[to]` in place, to no more than `most`. Gives the most that any moved. */
function sweep(graph: GameGraph, order: Int32Array, from: number, to: number, most: number, budget: Budget): number {
  const { kinds, values, starts, targets, details, chances } = graph;
  let change = 0;
  let edges = 0;
  for (let index = from; index < to; index++) {
    const node = order[index]!;
    const kind = kinds[node];
    const first = starts[node]!;
    const end = starts[node + 1]!;
    let value = values[node]!;
    if (kind === CHANCE) {
      value = 0;
      let gross = 0;
      for (let edge = first, at = details[node]!; edge < end; edge++, at++) {
        const term = chances[at]! * values[targets[edge]!]!;
        value += term;
        gross += Math.abs(term);
      }
      // Gains and losses that cancel leave only rounding.
      if (Math.abs(value) < ROUNDING * gross) value = 0;
      if (Math.abs(value - 1) < ROUNDING) value = keptShortOfSure(graph, node, value);
    } else if (kind === OURS || kind === THEIRS) {
      value = values[targets[first]!]!;
      for (let edge = first + 1; edge < end; edge++) {
        const other = values[targets[edge]!]!;
        if (kind === OURS ? other > value : other < value) value = other;
      }
    } else if (kind === SECRET_PICKS) {
      budget.spend(MATRIX_COST * (end - first));
      value = solveMatrix(graph.matrixOf(node), budget).value;
    }
    if (value > most) value = most;
    const moved = Math.abs(value - values[node]!);
    if (moved > change) change = moved;
    values[node] = value;
    edges += end - first;
  }
  budget.spend(Math.ceil(edges / EDGES_PER_OPERATION));
  return change;
}

function leadsToItself({ starts, targets }: GameGraph, node: number): boolean {
  for (let edge = starts[node]!; edge < starts[node + 1]!; edge++) if (targets[edge] === node) return true;
  return false;
}

/** A roll that can lead straight back to itself has that chance shared among its other ends. */
function solveReroll(graph: GameGraph, node: number): void {
  const chances = graph.chancesOf(node);
  let [total, gross, onward] = [0, 0, 0];
  graph.targetsOf(node).forEach((target, at) => {
    if (target === node) return;
    total += chances[at]! * graph.values[target]!;
    gross += chances[at]! * Math.abs(graph.values[target]!);
    onward += chances[at]!;
  });
  const value = Math.abs(total) <= ROUNDING * gross ? 0 : total / onward;
  graph.values[node] = Math.abs(value - 1) < ROUNDING ? keptShortOfSure(graph, node, value) : value;
}

/** Sweeps until what is still to come is within the tolerance. */
function settle(sweepOnce: () => number, tolerance: number, scale: number): void {
  let change = sweepOnce();
  while (change > 1e-15 * scale) {
    const before = change;
    change = sweepOnce();
    // Changes shrink geometrically, so what is still to come is about change / (1 - rate).
    if (change < tolerance * (1 - change / before)) break;
  }
}

function iterate(graph: GameGraph, members: Int32Array, most: number, tolerance: number, budget: Budget): void {
  const cycle = members.length > SMALL_CYCLE.nodes && most === Infinity ? Cycle.of(graph, members) : undefined;
  if (!cycle) return settle(() => sweep(graph, members, 0, members.length, most, budget), tolerance, graph.scale);
  const sweepOnce = (): number => {
    budget.spend(Math.ceil(cycle.edges / EDGES_PER_OPERATION));
    return cycle.sweep();
  };
  settle(sweepOnce, tolerance, graph.scale);
  cycle.store();
  sweep(graph, members, 0, members.length, most, budget);
}

/** Whether some ways out of a cycle that is still at 0 are gains, and others losses. */
function cutsBothWays({ starts, targets, values }: GameGraph, members: Int32Array): boolean {
  let [gains, loses] = [false, false];
  for (const node of members) {
    for (let edge = starts[node]!; edge < starts[node + 1]!; edge++) {
      gains ||= values[targets[edge]!]! > 0;
      loses ||= values[targets[edge]!]! < 0;
    }
  }
  return gains && loses;
}

/**
 * Values start from 0, the score of a fight that never ends. A side that can wait keeps any value that iteration once
 * gave it, so gains must be reached from below and losses from above. Where there are both, they are found in turn.
 */
function solveCycle(graph: GameGraph, members: Int32Array, budget: Budget): void {
  const { values, marks, scale } = graph;
  const tolerance = scale * (members.length <= SMALL_CYCLE.nodes ? SMALL_CYCLE.tolerance : TOLERANCE);
  graph.isIterated = true;
  for (let at = 0; at < members.length; at++) marks[members[at]!]! |= IN_CYCLE;
  if (!graph.hasGains || !graph.hasLosses || !cutsBothWays(graph, members))
    return iterate(graph, members, Infinity, tolerance, budget);
  iterate(graph, members, 0, tolerance / 4, budget);
  for (let rise = Infinity; rise > Math.max(tolerance, TOLERANCE * scale * 0.1);) {
    iterate(graph, members, Infinity, tolerance / 64, budget);
    const losing = members.filter((node) => values[node]! < 0);
    const before = Float64Array.from(losing, (node) => values[node]!);
    for (const node of losing) values[node] = 0;
    iterate(graph, losing, 0, tolerance / 64, budget);
    rise = before.reduce((most, value, at) => Math.max(most, values[losing[at]!]! - value), 0);
  }
}

/** Gives a value to each node numbered `from` and up, component by component, successors first. */
export function solveGraph(graph: GameGraph, root: number, from: number, budget: Budget): void {
  if (root < from) return;
  const { starts, targets } = graph;
  const { order, bounds } = findComponents({ starts: starts.subarray(0, graph.nodes + 1), targets }, root, from);
  for (let component = 0; component < bounds.length - 1; component++) {
    const first = bounds[component]!;
    const end = bounds[component + 1]!;
    const node = order[first]!;
    if (end - first === 1 && !leadsToItself(graph, node)) sweep(graph, order, first, end, Infinity, budget);
    else if (end - first === 1 && graph.kinds[node] === CHANCE) solveReroll(graph, node);
    else solveCycle(graph, order.subarray(first, end), budget);
  }
}

/** The same for nodes that lead only to nodes made before them, as those of one step do. */
export function solveInOrder(graph: GameGraph, from: number, budget: Budget): void {
  const order = Int32Array.from({ length: graph.nodes - from }, (_, at) => from + at);
  sweep(graph, order, 0, order.length, Infinity, budget);
}
