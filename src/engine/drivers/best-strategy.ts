import { answerAt } from "../best/answer.js";
import { SolverSides, type Decision } from "../best/decision.js";
import { playGiven, sinceOf } from "../best/places.js";
import { reachable, type Reached } from "../best/reachable.js";
import { goalNamed } from "../best/side-goal.js";
import { Solution } from "../best/solution.js";
import { strategyRows, type StrategyRows } from "../best/strategy-table.js";
import { remembering } from "../best/strategy.js";
import { SandtableError, unknownName } from "../definition/errors.js";
import type { Json } from "../definition/json.js";
import {
  hidesState,
  type InputOf,
  type OutcomeOf,
  type Policy,
  type Procedure,
  type ViewOf,
} from "../definition/procedure.js";
import type { Option } from "../definition/table.js";
import { Budget } from "../odds/budget.js";
import { parseWith } from "../run/input.js";
import { drawFrom } from "../run/mixes.js";
import { EVERY_SIDE, type PolicyChoice } from "../run/policies.js";
import { checkOptionNames, Run, type Report } from "../run/run.js";
import type { Checked } from "../run/spelling.js";
import { BEFORE_THE_START, type Position } from "../step/position.js";
import { StrongRun } from "../search/strong-run.js";
import { PEEKING, type AnyGoalOptions } from "./best.js";

/** One position of a solved game. */
export interface SolvedPosition {
  /** The goal's chance or mean from here, with best play. */
  readonly value: number;
  /** What each option is worth, where a question waits. Its `state` and `since` say where. */
  readonly decision?: Decision;
}

interface Solving extends Omit<Report, "goal" | "side"> {
  /** What is played for. */
  readonly goal: string;
  /** Who plays for it; `null` if nobody is ever asked. */
  readonly side: string | null;
  /** `iterated` where the game has cycles. */
  readonly method: "exact" | "iterated";
  /** Only when iterated: how far off a value can be. */
  readonly tolerance?: number;
  /** The goal's chance or mean, from the start. */
  readonly value: number;
}

/** One side's whole strategy, as JSON. */
export interface StrategyTable extends Solving, StrategyRows {
  /** The side whose decisions the rows are. */
  readonly player: string | null;
}

/** A solved game. Iterating it gives `decisions()`. */
export interface BestStrategy extends Omit<Solving, "policy">, Iterable<Decision> {
  /**
   * The value and the waiting decision at any position. One that the solution has not met is solved now.
   *
   * @param state - A state of the fight. Leave it out for the start, or for a check.
   * @param since - The faces rolled and the answers given since that state, in order.
   */
  at(state?: unknown, since?: readonly Option[]): SolvedPosition;
  /** Plays by the solution, for any side, in a driver that is given the same procedure and input. */
  readonly policy: Policy;
  /**
   * Each decision that a side can meet when it plays best, whatever the dice and the other sides do.
   *
   * @param side - By default, the one that plays for the goal.
   */
  decisions(side?: string): Iterable<Decision>;
  /**
   * The same as a table, with a column for each part of the state that matters.
   *
   * @param side - By default, the one that plays for the goal.
   */
  table(side?: string): StrategyTable;
}

const placed = ({ state, moves }: Position, { after: _, ...decision }: Decision): Decision => ({
  ...(state !== undefined && { state: state as Json }),
  since: sinceOf(moves),
  ...decision,
});

/**
 * Solves a whole game, and keeps the solution. It never estimates: a game too large is refused.
 *
 * @param procedure - The check or fight.
 * @param input - Its input, which is checked against its schema.
 * @param options - The goal, who plays for it, and what every driver takes.
 */
export function bestStrategy<P extends Procedure, const Given = unknown>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<Omit<AnyGoalOptions<ViewOf<P>, OutcomeOf<P>>, "exact" | "seed" | "runs" | "dice">, Given, P>,
): BestStrategy {
  checkOptionNames(options ?? {}, ["onProgress"]);
  const run = new StrongRun(procedure, input, options);
  const goal = goalNamed(run, options?.side, options?.goal);
  const sides = new SolverSides(run, options.side);
  const solution = new Solution(run, goal, sides, new Budget(run.limits, options.onProgress));
  const { value, ...method } = answerAt(solution, BEFORE_THE_START);
  goal.checkField();
  const peeks = sides.metSecrets || hidesState(procedure);
  const whole = run.report({ goal: goal.text, side: sides.side ?? null, ...method, value }, "everyPath", [
    ...goal.warnings,
    ...sides.warnings,
    ...(peeks ? [PEEKING] : []),
  ]);

  let failure: { readonly error: unknown } | undefined;
  /** A solution that has failed halfway is of no more use. */
  const answer: typeof answerAt = (...given) => {
    if (failure) throw failure.error;
    try {
      solution.budget.restart();
      return answerAt(...given);
    } catch (error) {
      throw (failure = { error }).error;
    }
  };

  function at(state?: unknown, since: readonly Option[] = []): SolvedPosition {
    if (state !== undefined && procedure.kind === "fight" && procedure.state)
      parseWith(procedure.state, state, "The state");
    const { position, next } = playGiven(run.imagined(), state, since);
    const waiting = next.kind === "end" || next.kind === "dice" ? undefined : next;
    const question = waiting && {
      question: { side: waiting.side, id: waiting.id, who: waiting.ask?.who },
      picksBefore: waiting.picksBefore,
    };
    const { value, decision } = answer(solution, position, question);
    return { value, ...(decision && { decision: placed(position, decision) }) };
  }

  const strategy = remembering((open) => answer(solution, open.position, open).mix);
  /** Drivers give `strategy` the whole position. Called by hand, it has only a state to go by. */
  const byState: Policy = (question, view, random) => {
    const { mix } = answer(solution, { state: procedure.kind === "fight" ? view : undefined, moves: [] }, { question });
    if (mix) return drawFrom(mix, random);
    throw new SandtableError(
      "unavailable",
      "This question comes within a step. Ask the strategy with at(state, since).",
    );
  };

  function reached(side: string | undefined): Iterable<Reached> {
    const known = procedure.sides?.(run.setup) ?? [...sides.asked];
    if (side !== undefined && !known.includes(side)) throw unknownName("side", side, known, { path: "side" });
    const given = typeof options.policy === "object" ? options.policy : { [EVERY_SIDE]: options.policy ?? "best" };
    const policy = { [EVERY_SIDE]: "best", ...given, ...(sides.side !== undefined && { [sides.side]: "best" }) };
    const played = new Run({ ...procedure, policies: withoutBest(procedure) }, input, {
      ...options,
      policy: policy as PolicyChoice,
    });
    return reachable(solution, played, side);
  }

  function* decisions(side = sides.side): Generator<Decision> {
    for (const { position, answer } of reached(side)) yield placed(position, answer.decision);
  }

  return {
    ...whole,
    at,
    policy: Object.assign(byState, { strategy }),
    decisions,
    [Symbol.iterator]: () => decisions(),
    table: (side = sides.side) => ({ ...whole, player: side ?? null, ...strategyRows(run.imagined(), reached(side)) }),
  };
}

/** A game's own policy of that name would come first. */
const withoutBest = ({ policies = {} }: Procedure): Procedure["policies"] =>
  Object.fromEntries(Object.entries(policies).filter(([name]) => name !== "best"));
