/** Values in fractions, worked out again over only the nodes that best play can reach. */
import { gcd, lowestTerms, type Ratio } from "../definition/fractions.js";
import { MOST_WAYS, ratio } from "../odds/arithmetic.js";
import { findComponents } from "../odds/components.js";
import { exactValue } from "./exact-simplex.js";
import { CHANCE, END, OURS, SECRET_PICKS } from "./game-graph.js";
import type { Solution } from "./solution.js";

const MOST_EDGES = 200_000;
const LARGEST_CYCLE = 120;
/** Nobody reads a longer fraction, and each costs more to reduce. */
const LARGEST_BOTTOM = 10n ** 100n;
/** Thrown where a value is not a fraction that can be had. */
const NO_FRACTION = Symbol("no fraction");

const ZERO: Ratio = [0n, 1n];
const ONE: Ratio = [1n, 1n];

function reduced(top: bigint, bottom: bigint): Ratio {
  const lowest = lowestTerms([top, bottom]);
  if (lowest[1] > LARGEST_BOTTOM) throw NO_FRACTION;
  return lowest;
}

const times = ([a, b]: Ratio, [c, d]: Ratio): Ratio => reduced(a * c, b * d);
const plus = ([a, b]: Ratio, [c, d]: Ratio): Ratio => reduced(a * d + c * b, b * d);
const exceeds = ([a, b]: Ratio, [c, d]: Ratio): boolean => a * d > c * b;
const commonBottom = (fractions: readonly Ratio[]): bigint =>
  fractions.reduce((all, [, bottom]) => (all % bottom === 0n ? all : (all / gcd(all, bottom)) * bottom), 1n);

/** A score is taken as it is written, so 0.8 is 4/5. One with many digits is the rounding of something else. */
function fractionOfScore(score: number): Ratio {
  if (Number.isSafeInteger(score)) return [BigInt(score), 1n];
  const [, whole, decimals] = /^(-?\d+)\.(\d{1,9})$/.exec(String(score)) ?? [];
  if (decimals === undefined) throw NO_FRACTION;
  return reduced(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}

function valuesOf({ graph, choices }: Solution, roots: readonly number[]): Ratio[] {
  const known = new Map<number, Ratio>();

  /** How many of a roll's ways lead to each target. */
  function waysTo(node: number): bigint[] {
    const ways = graph.waysOf(node);
    const counts = Array.from(graph.chancesOf(node), (chance) => Math.round(chance * ways));
    if (!(ways <= MOST_WAYS) || counts.reduce((a, b) => a + b) !== ways) throw NO_FRACTION;
    return counts.map(BigInt);
  }

  /** Of one side's options, only those that floats cannot tell from the best. */
  function successors(node: number): number[] {
    const targets = [...graph.targetsOf(node)];
    if (graph.kinds[node] === CHANCE || graph.kinds[node] === SECRET_PICKS) return targets;
    return targets.filter((target) => Math.abs(graph.values[target]! - graph.values[node]!) <= choices.tie);
  }

  function valueOf(node: number): Ratio {
    const kind = graph.kinds[node];
    if (kind === END) return fractionOfScore(graph.values[node]!);
    const values = successors(node).map((target) => known.get(target)!);
    if (kind !== CHANCE && kind !== SECRET_PICKS)
      return values.reduce((a, b) => (exceeds(b, a) === (kind === OURS) ? b : a));
    const bottom = commonBottom(values);
    const tops = values.map(([top, own]) => top * (bottom / own));
    if (kind === CHANCE) {
      const total = waysTo(node).reduce((sum, count, at) => sum + count * tops[at]!, 0n);
      return reduced(total, bottom * BigInt(graph.waysOf(node)));
    }
    const rows = graph.cellsOf(node).map((row, at) => tops.slice(at * row.length, (at + 1) * row.length));
    const [top, parts] = exactValue(rows);
    return reduced(top, parts * bottom);
  }

  /** Where a node of a cycle leads when each side takes what is advised. A secret pick there may be worth a square root. */
  function stepsFrom(node: number): Map<number, Ratio> {
    const [kind, targets] = [graph.kinds[node], graph.targetsOf(node)];
    if (kind === SECRET_PICKS) throw NO_FRACTION;
    if (kind !== CHANCE) return new Map([[targets[choices.bestOf(targets, kind === OURS ? 1 : -1)]!, ONE]]);
    const steps = new Map<number, Ratio>();
    waysTo(node).forEach((count, at) => addTo(steps, targets[at]!, [count, BigInt(graph.waysOf(node))]));
    return steps;
  }

  function addTo(steps: Map<number, Ratio>, target: number, chance: Ratio): void {
    steps.set(target, plus(steps.get(target) ?? ZERO, chance));
  }

  /** Eliminates the members one by one. A member that can only lead to itself never ends, and is worth 0. */
  function solveCycle(members: readonly number[]): void {
    const rows = members.map(stepsFrom);
    members.forEach((member, at) => {
      const row = rows[at]!;
      const [stays, all] = row.get(member) ?? ZERO;
      row.delete(member);
      if (stays < all) for (const [target, chance] of row) row.set(target, times(chance, [all, all - stays]));
      for (const later of rows.slice(at + 1)) {
        const through = later.get(member);
        later.delete(member);
        if (through) for (const [target, chance] of row) addTo(later, target, times(through, chance));
      }
    });
    for (let at = members.length - 1; at >= 0; at--) {
      const terms = [...rows[at]!].map(([target, chance]) => times(chance, known.get(target)!));
      known.set(members[at]!, terms.reduce(plus, ZERO));
    }
    // An option that tied in floats may turn out better.
    for (const member of members) if (valueOf(member).join() !== known.get(member)!.join()) throw NO_FRACTION;
  }

  // Number 0 stands above the roots.
  const numbers = new Map([[-1, 0]]);
  const [starts, targets]: [number[], number[]] = [[0], []];
  for (const node of numbers.keys()) {
    for (const target of node < 0 ? roots : successors(node)) {
      if (!numbers.has(target)) numbers.set(target, numbers.size);
      targets.push(numbers.get(target)!);
    }
    if (starts[starts.push(targets.length) - 1]! > MOST_EDGES) throw NO_FRACTION;
  }
  const nodes = [...numbers.keys()];
  const { order, bounds } = findComponents({ starts, targets }, 0);
  if (bounds.some((end, at) => end - (bounds[at - 1] ?? 0) > LARGEST_CYCLE)) throw NO_FRACTION;
  for (let component = 0; component < bounds.length - 2; component++) {
    const members = Array.from(order.subarray(bounds[component], bounds[component + 1]), (number) => nodes[number]!);
    const first = members[0]!;
    if (members.length > 1 || graph.targetsOf(first).includes(first)) solveCycle(members);
    else known.set(first, valueOf(first));
  }
  return roots.map((root) => known.get(root)!);
}

/** The goal's value at each of some nodes, in lowest terms; or `undefined` where they cannot all be had. */
export function fractionsAt(solution: Solution, nodes: readonly number[]): string[] | undefined {
  const { graph, goal } = solution;
  try {
    const fractions = valuesOf(solution, nodes);
    const agrees = ([top, bottom]: Ratio, at: number): boolean =>
      Math.abs((top < 0n ? -ratio(-top, bottom) : ratio(top, bottom)) - graph.values[nodes[at]!]!) <=
      1e-9 * graph.scale;
    return fractions.every(agrees)
      ? fractions.map(([top, bottom]) => `${top * BigInt(goal.direction)}/${bottom}`)
      : undefined;
  } catch (error) {
    if (error === NO_FRACTION) return undefined;
    throw error;
  }
}
