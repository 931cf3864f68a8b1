/**
 * Compares two versions of a procedure. Their code may not share a thread, so each is played apart, and gives JSON.
 * A run's dice depend only on the seed and the run's number, so their runs can still be paired.
 */
import { quote, SandtableError } from "../engine/definition/errors.js";
import { leaves, sameJson, valueAt } from "../engine/definition/json.js";
import type { Procedure } from "../engine/definition/procedure.js";
import { Tabulation, type Row } from "../engine/run/tabulation.js";
import { addCounts, MOST_ENDLESS_RUNS_FIRST, runCounter, type Counts } from "../engine/simulate/simulate.js";
import { methodOf, type CompareResult } from "./compare.js";
import { contrast } from "./contrast.js";
import { distributionsOf, type Distribution } from "./distribution.js";
import { makePlan, type LabOptions } from "./experiment.js";
import { makeJobRunner, runOf } from "./job.js";
import { countPairs, UNRESOLVED } from "./sample.js";
import { variantOf } from "./variant.js";

export interface PlayedVersion {
  readonly distribution: Distribution;
  /** Only for an estimate: the rows that came up, with their counts, and which of them each run fell in. */
  readonly runs?: { readonly rows: Counts["rows"]; readonly rowOfRun: readonly number[] };
}

export type VersionOptions = Omit<LabOptions<string, never>, "precision">;

const STRETCH_MILLISECONDS = 100;

/** Exact odds where they are in reach and no estimate is asked for, and otherwise runs that can be paired. */
export function playOneVersion(procedure: Procedure, input: unknown, options: VersionOptions): PlayedVersion {
  const variants = [variantOf(input, options)];
  const plan = makePlan(procedure, [variants], options);
  const { of, limits, seed, fractions, tryExact, runs } = plan.settings;
  if (tryExact) {
    const job = { kind: "exact", procedure: procedure.name, variants, of, limits, fractions } as const;
    const { output } = makeJobRunner()(procedure, job, () => options.onProgress?.({ share: 0, runs: 0 }));
    const [distribution] = distributionsOf(plan, variants, output);
    if (distribution) return { distribution };
  }

  const count = runCounter(runOf(procedure, variants[0]!, limits), of, seed);
  const rowOfRun = new Int32Array(runs!).fill(UNRESOLVED);
  let counts: Counts | undefined;
  // The first stretch is long enough for the counter to refuse a fight that never ends.
  for (let [from, size] = [0, MOST_ENDLESS_RUNS_FIRST + 1]; from < runs!;) {
    const [to, start] = [Math.min(runs!, from + size), performance.now()];
    const stretch = count(from, to, rowOfRun.subarray(from, to));
    counts = counts ? addCounts(counts, stretch) : stretch;
    options.onProgress?.({ share: to / runs!, runs: to });
    if (performance.now() - start < STRETCH_MILLISECONDS) size *= 2;
    from = to;
  }
  const tabulation = new Tabulation(procedure, of);
  const rows = counts!.rows.map(([key, times]) => [tabulation.rowOf(key), times] as const);
  const [distribution] = distributionsOf(plan, variants, { kind: "sample", sample: { counts: [counts!], pairs: [] } });
  return { distribution: distribution!, runs: { rows, rowOfRun: [...rowOfRun] } };
}

/** A changed default moves the odds as much as a changed rule, and is easily overlooked. */
function changedDefaults(a: Distribution, b: Distribution): string[] {
  const changes = leaves(b.input).flatMap(([path, value]) => {
    const before = valueAt(a.input, path.split("."));
    return before === undefined || sameJson(before, value)
      ? []
      : `${path} is ${quote(before)} in A and ${quote(value)} in B`;
  });
  return changes.length > 0 ? [`Each version uses its own defaults: ${changes.join("; ")}.`] : [];
}

function pairsOf({ runs: first }: PlayedVersion, { runs: second }: PlayedVersion): Counts | undefined {
  if (first?.rowOfRun.length !== second?.rowOfRun.length) {
    throw new SandtableError("bad-input", "Both versions must be exact, or estimated from the same runs.");
  }
  const played = ({ rows, rowOfRun }: NonNullable<typeof first>): Parameters<typeof countPairs>[0] => ({
    counts: { rows, runs: rowOfRun.length },
    rowOfRun,
  });
  return first && second && countPairs(played(first), played(second));
}

/** How the second differs from the first. `names` are what people call them. */
export function versionsCompared(
  first: PlayedVersion,
  second: PlayedVersion,
  names: readonly [string, string],
): CompareResult {
  const [a, b] = [first.distribution, second.distribution];
  const own = (name: string, { warnings }: Distribution, other: Distribution): string[] =>
    warnings.map((warning) => (other.warnings.includes(warning) ? warning : `With ${name}: ${warning}`));
  const assumptions = new Map([...a.assumptions, ...b.assumptions].map((each) => [each.rule, each]));
  return {
    procedure: b.procedure,
    baseline: { version: names[0] },
    against: { version: names[1] },
    ...methodOf([a, b]),
    ...contrast(a, b, pairsOf(first, second), { rowOf: (key) => key as Row }),
    a,
    b,
    assumptions: [...assumptions.values()],
    warnings: [...new Set([...changedDefaults(a, b), ...own("A", a, b), ...own("B", b, a)])],
  };
}
