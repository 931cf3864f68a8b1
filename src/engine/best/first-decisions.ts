import type { Mix, Option, SecretPick } from "../definition/table.js";
import { combination, headingOf, ranked, tidy, type Decision, type OptionValue } from "./decision.js";
import { against, transpose, wholeWeights } from "./matrix-game.js";
import type { FirstDecision, Solution } from "./solution.js";

/** Past this many, first decisions that differ only in their dice are listed once, and the rest are left out. */
const MOST_LISTED = 500;

/** The picks that one side makes at once, or the one question that it is asked. */
export interface Plan {
  readonly picks: readonly SecretPick[];
  /** The options of each combination of the picks, what it is worth to our side, and how often to take it. */
  readonly answers: readonly (readonly Option[])[];
  readonly values: readonly number[];
  readonly mix: readonly number[];
  readonly isSecret: boolean;
  readonly wants: 1 | -1;
}

/** A plan for each side that has a say at a decision. */
export function plansAt({ point, node }: Pick<FirstDecision, "point" | "node">, { graph, choices }: Solution): Plan[] {
  const matrix = graph.matrixOf(node);
  const isSecret = point.columns.length > 0;
  function planOf(picks: readonly SecretPick[], values: number[], mix: readonly number[], wants: 1 | -1): Plan {
    return { picks, answers: values.map((_, index) => combination(picks, index)), values, mix, isSecret, wants };
  }
  if (!isSecret) {
    const wants = point.ours ? 1 : -1;
    const best = choices.bestOf(graph.targetsOf(node), wants);
    const mix = matrix.map((_, index) => Number(index === best));
    return [planOf(point.rows, matrix.flat(), mix, wants)];
  }
  const { rows, columns } = choices.mixesOf(node);
  const ofRows = matrix.map((row) => against(row, columns));
  const ofColumns = transpose(matrix).map((column) => against(column, rows));
  return [planOf(point.rows, ofRows, rows, 1), planOf(point.columns, ofColumns, columns, -1)];
}

/** The plan that is left once some picks are made. Where they stray from the mix, it makes the best of them. */
export function planGiven(plan: Plan, given: ReadonlyMap<number, Option>): Plan {
  if (given.size === 0) return plan;
  const kept = [...plan.answers.keys()].filter((index) =>
    [...given].every(([at, answer]) => plan.answers[index]![at] === answer),
  );
  if (kept.length === 0) return plan;
  const values = kept.map((index) => plan.values[index]!);
  const total = kept.reduce((sum, index) => sum + plan.mix[index]!, 0);
  const best = values.reduce((most, value, at) => (plan.wants * (value - values[most]!) > 0 ? at : most), 0);
  const mix = kept.map((index, at) => (total > 0 ? plan.mix[index]! / total : Number(at === best)));
  return { ...plan, answers: kept.map((index) => plan.answers[index]!), values, mix };
}

/** The options of one pick, best first. An option is worth the best that its side can do with it. */
export function decisionOf(
  { picks, answers, values, mix, isSecret, wants }: Plan,
  at: number,
  direction: number,
): Decision {
  const pick = picks[at]!;
  const tallies = new Map(pick.options.map((option) => [option, { best: -Infinity, weight: 0 }]));
  answers.forEach((each, index) => {
    const tally = tallies.get(each[at]!)!;
    tally.best = Math.max(tally.best, wants * values[index]!);
    tally.weight += mix[index]!;
  });
  const weighed = [...tallies].map(([option, { best, weight }]) => ({
    option,
    value: tidy(direction * wants * best),
    weight,
  }));
  const inOrder = ranked(weighed, wants * direction);
  const options = isSecret ? inOrder : inOrder.map(({ option, value }): OptionValue => ({ option, value }));
  return { ...headingOf(pick), best: options[0]!.option, options };
}

/** How to draw one pick. */
export function mixOf({ picks, answers, mix }: Plan, at: number): Mix {
  const weights = wholeWeights(mix);
  const totals = new Map(picks[at]!.options.map((option) => [option, 0]));
  answers.forEach((each, index) => totals.set(each[at]!, totals.get(each[at]!)! + weights[index]!));
  return [...totals].filter(([, weight]) => weight > 0);
}

/** The first decisions that are worth listing. */
export function listedOf(firsts: readonly FirstDecision[], { graph }: Solution): readonly FirstDecision[] {
  const seen = new Set<string>();
  const isNew = ({ point: { rows }, node }: FirstDecision): boolean => {
    const key = JSON.stringify([
      rows.map(({ side, id, who, options }) => [side, id, who, options]),
      graph.matrixOf(node),
    ]);
    return !seen.has(key) && seen.add(key).size <= MOST_LISTED;
  };
  return firsts.length > MOST_LISTED ? firsts.filter(isNew) : firsts;
}

/** Every question that is asked at a decision. */
export function decisionsAt(first: FirstDecision, solution: Solution): Decision[] {
  return plansAt(first, solution).flatMap((plan) =>
    plan.picks.map((_, at) => {
      const { best, options, ...heading } = decisionOf(plan, at, solution.goal.direction);
      return { ...heading, ...(first.after && { after: first.after }), best, options };
    }),
  );
}
