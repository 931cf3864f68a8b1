import type { Json } from "../definition/json.js";
import { hidesState } from "../definition/procedure.js";
import type { Position } from "../step/position.js";
import type { Decision } from "./decision.js";
import { decisionsAt, listedOf, plansAt } from "./first-decisions.js";
import { fractionsAt } from "./fractions.js";
import { positionAfter, positionNames, sceneOf, sinceOf } from "./places.js";
import type { FirstDecision, Solution } from "./solution.js";

export interface Solved {
  readonly method: "exact" | "iterated";
  readonly tolerance?: number;
  readonly value: number;
  readonly fraction?: string;
  readonly decisions: readonly Decision[];
  /** How many more decisions can come first than are listed. */
  readonly omitted?: number;
}

/** Gives each option its fraction. What a secret pick's option is worth depends on which best mix it meets, so it has none. */
function withFractions(solution: Solution, listed: readonly FirstDecision[], advice: Decision[][]): Decision[][] {
  const { graph } = solution;
  const nodes = [
    ...new Set(listed.flatMap(({ point, node }) => (point.columns.length > 0 ? [] : [...graph.targetsOf(node)]))),
  ];
  const fractions = fractionsAt(solution, nodes);
  if (!fractions) return advice;
  const byNode = new Map(nodes.map((node, at) => [node, fractions[at]!]));
  return listed.map((first, index) => {
    const { answers, values, wants, isSecret } = plansAt(first, solution)[0]!;
    if (isSecret) return advice[index]!;
    const bestFirst = [...answers.keys()].sort((a, b) => wants * (values[b]! - values[a]!));
    return advice[index]!.map((decision, at) => ({
      ...decision,
      options: decision.options.map((each) => {
        const edge = bestFirst.find((combination) => answers[combination]![at] === each.option)!;
        return { ...each, fraction: byNode.get(graph.targetsOf(first.node)[edge]!) };
      }),
    }));
  });
}

/** Says where each decision stands. Nothing needs saying of one that comes before any dice. */
function withPlaces(
  { run, sides }: Solution,
  from: Position,
  listed: readonly FirstDecision[],
  advice: Decision[][],
): Decision[][] {
  if (hidesState(run.procedure) || sides.metSecrets) return advice;
  const positions = listed.map(({ state, since }) => {
    const start = { state, moves: state === from.state ? from.moves : [] };
    return since && positionAfter(run, start, since, sides);
  });
  const scenes = listed.map(({ state }, at) => sceneOf(run, positions[at] ?? { state, moves: [] }));
  const names = positionNames(run, scenes, advice);
  return listed.map(({ state, after }, at) => {
    const isOpening = from.state === undefined && from.moves.length === 0 && after?.length === 0;
    const place = {
      ...(state !== undefined && { state: state as Json }),
      ...(positions[at] && { since: sinceOf(positions[at].moves) }),
      ...(!isOpening && names[at] && { position: names[at] }),
    };
    return advice[at]!.map(({ best, options, ...heading }) => ({ ...heading, ...place, best, options }));
  });
}

/** How much is said, beyond the values: where each decision stands and the whole's fraction, or each option's too. */
export type Detail = "values" | "places" | "fractions";

/** Solves everything that can follow from a position, and lists the decisions that can come first. */
export function adviceFrom(solution: Solution, position: Position, detail: Detail): Solved {
  const { root, firsts } = solution.open(position, true);
  const listed = listedOf(firsts, solution);
  let advice = listed.map((first) => decisionsAt(first, solution));
  const [fraction] = (detail !== "values" && fractionsAt(solution, [root])) || [];
  if (detail === "fractions" && fraction) advice = withFractions(solution, listed, advice);
  if (detail !== "values") advice = withPlaces(solution, position, listed, advice);
  return {
    ...solution.method,
    value: solution.valueOf(root),
    ...(fraction !== undefined && { fraction }),
    decisions: advice.flat(),
    ...(firsts.length > listed.length && { omitted: firsts.length - listed.length }),
  };
}
