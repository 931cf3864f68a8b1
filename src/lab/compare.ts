import { SandtableError } from "../engine/definition/errors.js";
import { isRecord, sameJson, valueAt } from "../engine/definition/json.js";
import type { InputOf, OutcomeOf, Procedure, ViewOf } from "../engine/definition/procedure.js";
import { checkOptionNames, type Assumption } from "../engine/run/run.js";
import type { Checked } from "../engine/run/spelling.js";
import { Tabulation, type FieldPath, type Row, type Tabulated } from "../engine/run/tabulation.js";
import { contrast, type Contrast } from "./contrast.js";
import { distributionsOf, joinAssumptions, joinWarnings, strongSettingsOf, type Distribution } from "./distribution.js";
import {
  runOnThisThread,
  LAB_OPTIONS,
  makePlan,
  nothingFound,
  type Experiment,
  type LabOptions,
} from "./experiment.js";
import { variantOf, withChanges, type Changes } from "./variant.js";

export interface CompareOptions<Path extends string = string, View = unknown, Outcome = never> extends LabOptions<
  Path,
  View,
  Outcome
> {
  /** What the second variant changes. */
  readonly against: Changes;
  /** What the first changes, if anything. */
  readonly baseline?: Changes;
}

/** How some distributions that are set side by side were reached. */
export interface Method {
  readonly method: Distribution["method"];
  /** Only when iterated. */
  readonly tolerance?: number;
  /** `null` unless estimated. */
  readonly seed: string | null;
  /** Only when estimated: the runs of each variant, all on the same dice. */
  readonly runs?: number;
}

export interface CompareResult<Outcome = Row> extends Method, Contrast<Outcome> {
  readonly procedure: string;
  readonly baseline: Changes;
  readonly against: Changes;
  /** What `odds` or `simulate` gives for each variant alone. */
  readonly a: Distribution<Outcome>;
  readonly b: Distribution<Outcome>;
  readonly assumptions: readonly Assumption[];
  readonly warnings: readonly string[];
}

export function methodOf(results: readonly Distribution[]): Method {
  const roughest = results.find(({ method }) => method !== "exact") ?? results[0]!;
  if (roughest.method === "estimated") return { method: "estimated", seed: roughest.seed, runs: roughest.runs };
  const { method, tolerance } = roughest;
  return { method, ...(tolerance !== undefined && { tolerance }), seed: null };
}

const ALIKE = "A and B are set up alike, so they cannot differ. Give B a value that A does not already have.";

/** A house option that is set to its default is no change. */
function setupOf({ game }: Procedure, result: Distribution): unknown {
  const { input, house, choose, policy } = result;
  const changed = Object.entries(house).filter(([path, value]) => {
    const [name = "", ...inner] = path.split(".");
    return value !== valueAt(game.house[name]!.default, inner);
  });
  return { input, house: Object.fromEntries(changed), choose, policy, ...strongSettingsOf(result) };
}

export function planComparison(
  procedure: Procedure,
  input: unknown,
  options: CompareOptions<string, never>,
): Experiment<CompareResult> {
  checkOptionNames(options ?? {}, ["against", "baseline", ...LAB_OPTIONS]);
  if (!isRecord(options?.against) || Object.keys(options.against).length === 0) {
    const message = "Say what to compare it with, such as --against threat=4 or --against house.NAME=true.";
    throw new SandtableError("bad-input", message, { path: "against" });
  }
  const { against, baseline = {} } = options;
  const given = variantOf(input, options);
  const first = Object.keys(baseline).length > 0 ? withChanges(procedure, given, baseline) : given;
  const variants = [first, withChanges(procedure, given, against)];
  const plan = makePlan(procedure, [variants], options);
  return {
    ...plan,
    conclude([output]) {
      const [a, b] = distributionsOf(plan, variants, output);
      if (!a || !b) throw nothingFound();
      const pairs = output?.kind === "sample" ? output.sample.pairs[0] : undefined;
      return {
        procedure: procedure.name,
        baseline,
        against,
        ...methodOf([a, b]),
        ...contrast(a, b, pairs, new Tabulation(procedure, options.of)),
        a,
        b,
        assumptions: joinAssumptions(procedure, [a, b]),
        warnings: [
          ...(sameJson(setupOf(procedure, a), setupOf(procedure, b)) ? [ALIKE] : []),
          ...joinWarnings([a, b], [output], (index) => (index === 0 ? "A" : "B")),
        ],
      };
    },
  };
}

/** How a change moves a distribution: exactly where both sides can be had so, and otherwise on paired runs. */
export function compare<
  P extends Procedure,
  const Path extends FieldPath<OutcomeOf<P>> = FieldPath<OutcomeOf<P>>,
  const Given = unknown,
>(
  procedure: P,
  input: Partial<InputOf<P>>,
  options: Checked<CompareOptions<Path, ViewOf<P>, OutcomeOf<P>>, Given, P>,
): CompareResult<Tabulated<OutcomeOf<P>, Path>> {
  const result = runOnThisThread(planComparison(procedure, input, options), options.onProgress);
  return result as CompareResult<Tabulated<OutcomeOf<P>, Path>>;
}
