import { checkRuns, DEFAULT_RUNS } from "../definition/limits.js";
import type { InputOf, OutcomeOf, Procedure, ViewOf } from "../definition/procedure.js";
import { withStatistics } from "../odds/statistics.js";
import { seedOrFresh } from "../run/random.js";
import { checkOptionNames } from "../run/run.js";
import type { Checked } from "../run/spelling.js";
import type { FieldPath, Tabulated } from "../run/tabulation.js";
import { StrongRun } from "../search/strong-run.js";
import { estimateFrom, runCounter, type SimulateOptions, type SimulateResult } from "../simulate/simulate.js";

/**
 * Estimates a distribution from seeded runs, with 95% intervals.
 *
 * @param procedure - The check or fight.
 * @param input - Its input, which is checked against its schema.
 * @param options - The runs, the seed, the fields to tabulate, and what every driver takes.
 */
export function simulate<
  P extends Procedure,
  const Path extends FieldPath<OutcomeOf<P>> = FieldPath<OutcomeOf<P>>,
  const Given = unknown,
>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<SimulateOptions<Path, ViewOf<P>, OutcomeOf<P>>, Given, P> = {},
): SimulateResult<Tabulated<OutcomeOf<P>, Path>> {
  checkOptionNames(options, ["runs", "seed", "of"]);
  const { runs = DEFAULT_RUNS, of } = options;
  checkRuns(runs);
  const run = new StrongRun(procedure, input, options);
  const seed = seedOrFresh(options.seed);
  return withStatistics(estimateFrom(run, of, seed, runCounter(run, of, seed)(0, runs))) as SimulateResult<
    Tabulated<OutcomeOf<P>, Path>
  >;
}
