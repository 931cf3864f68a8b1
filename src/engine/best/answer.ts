import type { Mix, Option, SecretPick } from "../definition/table.js";
import type { Move } from "../step/moves.js";
import type { Position } from "../step/position.js";
import type { Decision } from "./decision.js";
import { decisionOf, mixOf, planGiven, plansAt } from "./first-decisions.js";
import type { Solution } from "./solution.js";

/** The question that a position waits for. */
export interface Waiting {
  readonly question: Pick<SecretPick, "side" | "id" | "who">;
  /** For a secret pick: how many of the position's last moves are picks that are to be revealed with it. */
  readonly picksBefore?: number | undefined;
}

/** What a solution says of one position. */
export interface Answer {
  readonly method: "exact" | "iterated";
  readonly tolerance?: number;
  /** The goal's chance or mean, before any waiting pick is made. */
  readonly value: number;
  /** Both are absent where no question was given, or it is not one that the solution decides. */
  readonly decision?: Decision;
  readonly mix?: Mix;
}

const isOf = (move: Move | undefined, { side, id, who }: Waiting["question"]): boolean =>
  move?.kind === "answer" && move.side === side && move.question === id && move.who === who;

/** The position as it was before any of the picks that wait to be revealed. */
export const beforePicks = ({ state, moves }: Position, picksBefore = 0): Position => ({
  state,
  moves: moves.slice(0, moves.length - picksBefore),
});

/**
 * Solves a position, and says how to answer its question. A pick follows from the earlier picks of its own side, and of
 * any side that it `drawsWith`, and from no others.
 */
export function answerAt(
  solution: Solution,
  position: Position,
  waiting?: Waiting,
  drawsWith: (side: string) => boolean = () => false,
): Answer {
  const before = beforePicks(position, waiting?.picksBefore);
  const { root, firsts } = solution.open(before);
  const whole = { ...solution.method, value: solution.valueOf(root) };
  if (!waiting || firsts.length !== 1 || firsts[0]!.after?.length !== 0) return whole;
  const { question } = waiting;
  const earlier = position.moves.slice(before.moves.length);
  for (const plan of plansAt(firsts[0]!, solution)) {
    const given = new Map<number, Option>();
    let at = 0;
    for (const move of earlier) {
      if (move.kind !== "answer" || at === plan.picks.length || !isOf(move, plan.picks[at]!)) continue;
      if (move.side === question.side || drawsWith(move.side)) given.set(at, move.answer);
      at++;
    }
    const pick = plan.picks[at];
    if (pick?.side !== question.side || pick.id !== question.id || pick.who !== question.who) continue;
    const left = planGiven(plan, given);
    const decision = { ...decisionOf(left, at, solution.goal.direction), after: [] };
    return { ...whole, decision, mix: mixOf(left, at) };
  }
  return whole;
}

/** All that an answer depends on, as JSON. */
export const keyOf = ({ state, moves }: Position, waiting?: Waiting): unknown => [
  state ?? null,
  moves.map((move) => (move.kind === "dice" ? move.faces : move.answer)),
  waiting?.question.side ?? null,
];
