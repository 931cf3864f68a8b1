import type { Refusal } from "../../../engine/index.js";
import {
  describeOrder,
  HOLD,
  ORDER_QUESTIONS,
  parseOrder,
  verbsFor,
  type Order,
  type OrderQuestion,
  type Verb,
} from "../data/orders.js";
import type { Unit } from "../forces/forces.js";
import { perform } from "../rules/actions.js";
import { discreetly, knownTo, reveal, withPlaces } from "../rules/hiding.js";
import { thinking, withState, type Scene } from "../rules/scene.js";
import { tell } from "../rules/wording.js";
import { ruleRefusal } from "./eligibility.js";
import { turnsOf, type BattleSetup, type Candidate, type OrderRules, type Turn } from "./setup.js";
import { unknownTo, withFreshUnits, withGuesses } from "./unknown-units.js";

export function orderRefusal(
  scene: Scene,
  ground: OrderRules,
  unit: Unit,
  question: OrderQuestion,
  text: string,
): Refusal | undefined {
  const order = parseOrder(text, verbsFor(question));
  if (!("verb" in order)) return order;
  return ruleRefusal(scene, unit, question, order) ?? ground.refusal(scene, unit, question, order);
}

/** What a unit does when its side has no more orders to give. */
function standingOrder(scene: Scene, unit: Unit, question: OrderQuestion): Order {
  return ruleRefusal(scene, unit, question, { verb: "maintain" }) ? HOLD : { verb: "maintain" };
}

/** The position as a unit's commander knows it, with guesses for the enemy's unknown units. */
export function commandersScene(setup: BattleSetup, whole: Scene, unit: Unit): Scene {
  const unknown = unknownTo(setup, whole.state, unit.side);
  const forces = withGuesses(setup, unknown, [unit]);
  const state = withFreshUnits(knownTo(whole, unit), forces, unknown);
  return { rules: setup.quiet, forces, ground: whole.ground, state };
}

/** For what only the unit's own side reads, which may speak of that side's hidden units. */
export const withHiddenFriends = (scene: Scene, { side }: Unit): Scene =>
  withState(scene, scene.forces.of[side].reduce(withPlaces, scene.state));

function labelOf(turn: Turn, unit: Unit, question: OrderQuestion, order: Order): string {
  const remark = turn.setup.orders.remark(withHiddenFriends(thinking(turn), unit), unit, question, order);
  return remark ? `${describeOrder(order)} (${remark})` : describeOrder(order);
}

/** What a computer player is told when it is asked for an order. */
export interface OrderSituation {
  readonly scene: Scene;
  readonly unit: Unit;
  readonly question: OrderQuestion;
  readonly candidates: readonly Candidate[];
  /** Counting this one. */
  readonly turnsLeft: number;
}

/** The `context` of every question that an order answers. */
export interface OrderContext {
  /** Its name, which is also the `id` of its shapes in the drawing. */
  readonly unit: string;
  readonly question: OrderQuestion;
  /** The verbs that it can use now. */
  readonly verbs: readonly Verb[];
}

export function askOrder(turn: Turn, unit: Unit, question: OrderQuestion): Order {
  const { table, setup, state } = turn;
  const scene = commandersScene(setup, turn, unit);
  const inItsOwnStep = state.phase === question || question === "dig";
  if (state.passing && inItsOwnStep) return standingOrder(scene, unit, question);
  const candidates = setup.orders.candidates(scene, unit, question, table.takesDefaults);
  const options: string[] = [];
  for (const { option } of candidates) options.push(option);
  const orderOf = (option: string): Order =>
    options.includes(option) ? candidates[options.indexOf(option)]!.order : (parseOrder(option) as Order);
  const turnsLeft = turnsOf(setup.quiet, setup) - state.turn + 1;
  const answer = discreetly(turn, unit, () =>
    table.choose(unit.side, question, options, {
      who: unit.name,
      situation: { scene, unit, question, candidates, turnsLeft } satisfies OrderSituation,
      free: (text) => orderRefusal(scene, setup.orders, unit, question, text),
      prompt: () => `${ORDER_QUESTIONS[question].step}: what are the orders for ${unit.name}?`,
      label: (text) => labelOf(turn, unit, question, orderOf(text)),
      data: orderOf,
      context: () =>
        ({
          unit: unit.name,
          question,
          verbs: verbsFor(question).filter((verb) => {
            const named = verb === "board" || verb === "assault";
            return named
              ? candidates.some(({ order }) => order.verb === verb)
              : !ruleRefusal(scene, unit, question, { verb });
          }),
        }) satisfies OrderContext,
    }),
  );
  const order = orderOf(answer);
  if (order.verb !== "done") return order;
  if (inItsOwnStep) state.passing = true;
  return standingOrder(scene, unit, question);
}

/** Carries an order out as one action, which reveals the unit. `act` returns whether anything came of it. */
export function carryOut(
  turn: Turn,
  kind: "fire" | "move",
  unit: Unit,
  step: OrderQuestion,
  order: Order,
  act: () => boolean,
): void {
  const rule = ORDER_QUESTIONS[step].rule!;
  perform(turn, rule, () => {
    reveal(turn, unit, kind === "fire" ? "fires" : "moves");
    tell(turn.table, rule, { kind: "order", who: unit.name, step, ...order });
    return act() ? { kind, who: unit.name, step, ...order } : { kind, who: unit.name, step, ...order, failed: true };
  });
}
