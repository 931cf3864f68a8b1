import type { Json } from "../engine/definition/json.js";
import { addCounts, type Counts, type RunCounter } from "../engine/simulate/simulate.js";

/** What the same runs came to under each of some variants. */
export interface Sample {
  readonly counts: readonly Counts[];
  /** For each variant after the first, how often each two rows fell together, keyed `[first's, its own]`. */
  readonly pairs: readonly Counts[];
}

/** The keys of two rows; `null` stands for a run that did not end. */
export type PairKey = readonly [Json, Json];

export const UNRESOLVED = -1;

interface Played {
  readonly counts: Pick<Counts, "runs" | "rows">;
  readonly rowOfRun: Int32Array | readonly number[];
}

export function countPairs(first: Played, other: Played): Counts {
  const width = other.counts.rows.length + 1;
  const pairs = new Map<number, number>();
  first.rowOfRun.forEach((row, index) => {
    const pair = (row + 1) * width + other.rowOfRun[index]! + 1;
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
  });
  const keyOf = ({ counts }: Played, row: number): Json => (row === UNRESOLVED ? null : counts.rows[row]![0]);
  const rows = [...pairs].map(([pair, count]): [PairKey, number] => [
    [keyOf(first, Math.floor(pair / width) - 1), keyOf(other, (pair % width) - 1)],
    count,
  ]);
  return { runs: first.counts.runs, rows, cited: [] };
}

/** Plays a stretch of runs under each variant, with the same dice. */
export function takeSample(counters: readonly RunCounter[], from: number, to: number): Sample {
  const played = counters.map((count) => {
    const rowOfRun = counters.length > 1 ? new Int32Array(to - from).fill(UNRESOLVED) : undefined;
    return { counts: count(from, to, rowOfRun), rowOfRun: rowOfRun! };
  });
  return {
    counts: played.map(({ counts }) => ({ ...counts, rows: counts.rows.filter(([, count]) => count > 0) })),
    pairs: played.slice(1).map((other) => countPairs(played[0]!, other)),
  };
}

export function addSamples(a: Sample, b: Sample): Sample {
  return {
    counts: a.counts.map((counts, index) => addCounts(counts, b.counts[index]!)),
    pairs: a.pairs.map((pairs, index) => addCounts(pairs, b.pairs[index]!)),
  };
}

export const runsIn = (sample: Sample | undefined): number => sample?.counts[0]!.runs ?? 0;
