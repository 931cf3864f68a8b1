import { SandtableError } from "../engine/definition/errors.js";
import type { HouseOption } from "../engine/definition/house.js";
import type { Json } from "../engine/definition/json.js";
import type { InputOf, OutcomeOf, Procedure, ViewOf } from "../engine/definition/procedure.js";
import { checkOptionNames, type Report, type Run } from "../engine/run/run.js";
import type { Checked } from "../engine/run/spelling.js";
import { Tabulation, type FieldPath, type Row, type Tabulated } from "../engine/run/tabulation.js";
import { methodOf, type Method } from "./compare.js";
import { contrast, type Contrast, type OutcomeDifference } from "./contrast.js";
import { distributionsOf, strongSettingsOf, usageIn } from "./distribution.js";
import {
  runOnThisThread,
  LAB_OPTIONS,
  makePlan,
  nothingFound,
  type Experiment,
  type LabOptions,
} from "./experiment.js";
import { runOf } from "./job.js";
import { variantOf, withChanges } from "./variant.js";

/** Another way to read a rule, and the house option that selects it. */
interface Alternative {
  readonly rule: string;
  readonly option: string;
  readonly value: Json;
  readonly summary: string;
}

export interface RankedReading<Outcome = Row> extends Alternative, Contrast<Outcome> {
  /** The outcome whose chance moves furthest, or `null` if no path ends. */
  readonly largest: OutcomeDifference<Outcome> | null;
}

export interface ReadingsResult<Outcome = Row> extends Report, Method {
  /** Each reading that played a part, the one that moves the result most first. */
  readonly readings: readonly RankedReading<Outcome>[];
  /** Readings that the result rests on, and that no option changes. */
  readonly unranked: readonly { readonly rule: string; readonly reason: string }[];
}

function otherValues(option: HouseOption, current: unknown): Json[] {
  return typeof current === "boolean" ? [!current] : (option.words ?? []).filter((word) => word !== current);
}

function alternativesIn(run: Run): Alternative[] {
  const { rules, house } = run.procedure.game;
  const readings = new Set(rules.filter(({ standing }) => standing === "reading").map(({ id }) => id));
  return Object.values(house)
    .filter((option) => readings.has(option.rule) && typeof option.default !== "object")
    .flatMap((option) => {
      const { rule, name, summary } = option;
      return otherValues(option, run.house(option)).map((value) => ({ rule, option: name, value, summary }));
    });
}

/** Why the rules refuse this input under another reading, if they do. */
function refusalOf(prepare: () => unknown): string | undefined {
  try {
    prepare();
    return undefined;
  } catch (error) {
    if (error instanceof SandtableError) return error.message;
    throw error;
  }
}

const sizeOf = (row: OutcomeDifference | null): number => Math.abs(row?.difference ?? 0);

/** Of two outcomes that move alike but for rounding, the first. */
function largestOf({ outcomes }: Contrast): OutcomeDifference | null {
  return outcomes.reduce((most, row) => (sizeOf(row) > sizeOf(most) * (1 + 1e-9) ? row : most), outcomes[0] ?? null);
}

export function planReadings(
  procedure: Procedure,
  input: unknown,
  options: LabOptions<string, never> = {},
): Experiment<ReadingsResult> {
  checkOptionNames(options, LAB_OPTIONS);
  const given = variantOf(input, options);
  const candidates = alternativesIn(runOf(procedure, given, options.limits)).map((alternative) => {
    const variant = withChanges(procedure, given, { [`house.${alternative.option}`]: alternative.value });
    return { alternative, variant, refusal: refusalOf(() => runOf(procedure, variant, options.limits)) };
  });
  const playable = candidates.filter(({ refusal }) => refusal === undefined);
  const variants = [given, ...playable.map(({ variant }) => variant)];
  const plan = makePlan(procedure, [variants], options);
  return {
    ...plan,
    conclude([output]) {
      const results = distributionsOf(plan, variants, output);
      const [base, ...others] = results;
      if (!base) throw nothingFound();
      const tabulation = new Tabulation(procedure, options.of);
      const usage = usageIn(output);
      const readings = playable
        .flatMap(({ alternative }, index) => {
          const pairs = output?.kind === "sample" ? output.sample.pairs[index] : undefined;
          const moved = contrast(base, others[index]!, pairs, tabulation);
          const largest = largestOf(moved);
          const isCited = base.assumptions.some(({ rule }) => rule === alternative.rule);
          // A rule may have several options, and not all of them need be read.
          const isUnread = usage[index + 1]!.uses.some(
            ({ kind, name, stage }) => kind === "house" && name === alternative.option && stage !== "used",
          );
          return (isCited && !isUnread) || sizeOf(largest) > 0 ? [{ ...alternative, largest, ...moved }] : [];
        })
        .sort((a, b) => sizeOf(b.largest) - sizeOf(a.largest));
      const unranked = [
        ...candidates.flatMap(({ alternative: { rule }, refusal }) => (refusal ? [{ rule, reason: refusal }] : [])),
        ...base.assumptions
          .filter(
            ({ rule, standing }) => standing === "reading" && !candidates.some((c) => c.alternative.rule === rule),
          )
          .map(({ rule }) => ({ rule, reason: "No option selects another reading." })),
      ];
      const { procedure: name, input: parsed, assumptions, house, choose, policy, warnings } = base;
      const report = {
        assumptions,
        house,
        choose,
        policy,
        ...strongSettingsOf(base),
        ...(base.strongPlay && { strongPlay: base.strongPlay }),
        warnings,
      };
      return { procedure: name, input: parsed, ...methodOf(results), readings, unranked, ...report };
    },
  };
}

/** Reads each ambiguous rule the other way in turn, and ranks them by how far that moves the result. */
export function rankReadings<
  P extends Procedure,
  const Path extends FieldPath<OutcomeOf<P>> = FieldPath<OutcomeOf<P>>,
  const Given = unknown,
>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<LabOptions<Path, ViewOf<P>, OutcomeOf<P>>, Given, P> = {},
): ReadingsResult<Tabulated<OutcomeOf<P>, Path>> {
  const result = runOnThisThread(planReadings(procedure, input, options), options.onProgress);
  return result as ReadingsResult<Tabulated<OutcomeOf<P>, Path>>;
}
