import { resolveLimits } from "../engine/definition/limits.js";
import type { InputOf, OutcomeOf, Procedure, ViewOf } from "../engine/definition/procedure.js";
import { checkOptionNames, type Report } from "../engine/run/run.js";
import { isRecord, sameJson, valueAt, type Json } from "../engine/definition/json.js";
import type { OddsResult } from "../engine/odds/odds.js";
import type { Checked } from "../engine/run/spelling.js";
import type { SimulateResult } from "../engine/simulate/simulate.js";
import type { FieldPath, Row, Tabulated } from "../engine/run/tabulation.js";
import { gridOf, parseAxes, type Axes, type Axis } from "./axes.js";
import { distributionsOf, joinAssumptions, joinWarnings, strongSettingsOf, type Distribution } from "./distribution.js";
import {
  runOnThisThread,
  LAB_OPTIONS,
  makePlan,
  nothingFound,
  type Experiment,
  type LabOptions,
} from "./experiment.js";
import { meansOf, type Mean } from "./means.js";
import { describeChanges, variantOf, withChanges, type Changes } from "./variant.js";

export interface SweepOptions<Path extends string = string, View = unknown, Outcome = never> extends LabOptions<
  Path,
  View,
  Outcome
> {
  readonly vary: Axes;
}

type Body<Result> = Omit<Result, keyof Report | "seed">;

/** What `odds` gives for the cell or, where that is out of reach, what `simulate` gives. `method` says which. */
export type SweepCell<Outcome = Row> = { readonly vary: Changes; readonly means: readonly Mean[] } & Pick<
  Report,
  "strongPlay"
> &
  (Body<OddsResult<Outcome>> | Body<SimulateResult<Outcome>>);

/** `input`, `house`, `choose`, `policy` and the settings of strong play hold what all the cells share. */
export interface SweepResult<Outcome = Row> extends Report {
  readonly axes: readonly Axis[];
  /** `null` where no cell was estimated. */
  readonly seed: string | null;
  readonly cells: readonly SweepCell<Outcome>[];
}

function cellOf(vary: Changes, distribution: Distribution): SweepCell {
  const { procedure, input, assumptions, house, choose, policy, goal, side, effort, warnings, seed, ...body } =
    distribution as SimulateResult;
  return { vary, ...body, means: meansOf(distribution) };
}

/**
 * What some values all have alike, at any depth. A place in a list where they differ is `null`, so that the rest keep
 * their numbers. Nothing is taken from inside a path that is itself varied.
 */
function sharedPart(values: readonly unknown[], varied: readonly string[], path = ""): unknown {
  const [first] = values;
  if (values.every((value) => sameJson(value, first))) return first;
  if (path !== "" && varied.includes(path)) return undefined;
  const inner = (key: string | number): unknown =>
    sharedPart(
      values.map((value) => valueAt(value, [key])),
      varied,
      path === "" ? String(key) : `${path}.${key}`,
    );
  if (Array.isArray(first)) {
    const isLevel = values.every((value) => Array.isArray(value) && value.length === first.length);
    return isLevel ? first.map((_, index) => inner(index) ?? null) : undefined;
  }
  if (!values.every(isRecord)) return undefined;
  const entries = Object.keys(first as object).map((key) => [key, inner(key)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The entries that every one of some records has alike. */
function sharedEntries<Value>(records: readonly Readonly<Record<string, Value>>[]): Record<string, Value> {
  const entries = Object.entries(records[0]!);
  return Object.fromEntries(entries.filter(([key, value]) => records.every((record) => sameJson(record[key], value))));
}

export function planSweep(
  procedure: Procedure,
  input: unknown,
  options: SweepOptions<string, never>,
): Experiment<SweepResult> {
  checkOptionNames(options ?? {}, ["vary", ...LAB_OPTIONS]);
  const limits = resolveLimits(options?.limits);
  const axes = parseAxes(options?.vary, limits);
  const grid = gridOf(axes, limits);
  const tasks = grid.map((changes) => [withChanges(procedure, variantOf(input, options), changes)]);
  const plan = makePlan(procedure, tasks, options);
  return {
    ...plan,
    conclude(outputs) {
      const found = grid.flatMap((vary, cell) =>
        distributionsOf(plan, tasks[cell]!, outputs[cell]).map((result) => ({ vary, result })),
      );
      if (found.length === 0) throw nothingFound();
      const results = found.map(({ result }) => result);
      return {
        procedure: procedure.name,
        input: (sharedPart(
          results.map((result) => result.input),
          axes.map(({ path }) => path.replace(/^input\./, "")),
        ) ?? {}) as Json,
        axes,
        seed: results.some(({ method }) => method === "estimated") ? plan.settings.seed : null,
        cells: found.map(({ vary, result }) => cellOf(vary, result)),
        assumptions: joinAssumptions(procedure, results),
        house: sharedEntries(results.map(({ house }) => house)),
        choose: sharedEntries(results.map(({ choose }) => choose)),
        policy: sharedEntries(results.map(({ policy }) => policy)),
        ...sharedEntries(results.map((result) => ({ ...strongSettingsOf(result) }))),
        warnings: joinWarnings(results, outputs, (index) => describeChanges(found[index]!.vary)),
      };
    },
  };
}

/** The distribution at every point of a grid: exact where it can be, and otherwise estimated. */
export function sweep<
  P extends Procedure,
  const Path extends FieldPath<OutcomeOf<P>> = FieldPath<OutcomeOf<P>>,
  const Given = unknown,
>(
  procedure: P,
  input: Partial<InputOf<P>>,
  options: Checked<SweepOptions<Path, ViewOf<P>, OutcomeOf<P>>, Given, P>,
): SweepResult<Tabulated<OutcomeOf<P>, Path>> {
  const result = runOnThisThread(planSweep(procedure, input, options), options.onProgress);
  return result as SweepResult<Tabulated<OutcomeOf<P>, Path>>;
}
