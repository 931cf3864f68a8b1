import type { InputOf, OutcomeOf, Procedure, ViewOf } from "../definition/procedure.js";
import { oddsOrRefusal, type OddsOptions, type OddsResult } from "../odds/odds.js";
import { withStatistics } from "../odds/statistics.js";
import { checkOptionNames } from "../run/run.js";
import type { Checked } from "../run/spelling.js";
import type { FieldPath, Tabulated } from "../run/tabulation.js";
import { StrongRun } from "../search/strong-run.js";

/**
 * The exact distribution of a procedure's outcome. It never estimates: a job too large is refused.
 *
 * @param procedure - The check or fight.
 * @param input - Its input, which is checked against its schema.
 * @param options - The fields to tabulate, and what every driver takes.
 */
export function odds<
  P extends Procedure,
  const Path extends FieldPath<OutcomeOf<P>> = FieldPath<OutcomeOf<P>>,
  const Given = unknown,
>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<OddsOptions<Path, ViewOf<P>, OutcomeOf<P>>, Given, P> = {},
): OddsResult<Tabulated<OutcomeOf<P>, Path>> {
  checkOptionNames(options, ["of", "exact", "onProgress"]);
  return withStatistics(oddsOrRefusal(new StrongRun(procedure, input, options), options)) as OddsResult<
    Tabulated<OutcomeOf<P>, Path>
  >;
}
