import { FLOATS } from "../odds/arithmetic.js";
import { Budget } from "../odds/budget.js";
import { DiceOdds } from "../odds/dice-odds.js";
import { ABANDONED, PathTable } from "../odds/path-table.js";
import { stateKey } from "../odds/state-space.js";
import type { Run } from "../run/run.js";
import { StateIndex } from "../run/state-index.js";
import type { Position } from "../step/position.js";
import type { Strategy } from "../step/strategy.js";
import { TrackingTable } from "../step/tracking-table.js";
import { answerAt, beforePicks, keyOf, type Answer } from "./answer.js";
import type { Solution } from "./solution.js";

/** A decision of one side. */
export interface Reached {
  /** One position at which it is made. */
  readonly position: Position;
  /** The same without the other sides' unrevealed picks, so ending in `ownPicks` of its own. */
  readonly seen: Position;
  readonly ownPicks: number;
  readonly answer: Required<Pick<Answer, "value" | "decision">>;
}

class EveryPath extends PathTable<number> {}

/**
 * Every decision of one side that can come up when it plays by a solution, whatever the dice and the other sides do.
 * `played` is the solution's game, with the policy `best` for every side that the solution decides for.
 */
export function* reachable(solution: Solution, played: Run, side: string | undefined): Generator<Reached> {
  const table = new EveryPath(played, new DiceOdds(FLOATS, new Budget({ ...played.limits, work: Infinity })));
  const [states, keyOfState] = [new StateIndex(), stateKey(played)];
  const waiting: unknown[] = [undefined];
  for (let next = 0; next < waiting.length; next++) {
    const state = waiting[next];
    waiting[next] = undefined;
    const [asked, mixes, found]: [StateIndex, ReturnType<Strategy>[], Reached[]] = [new StateIndex(), [], []];
    const strategy: Strategy = (open) => {
      const { question, picksBefore = 0 } = open;
      if (question.side !== side) return question.options.map((option) => [option, 1]);
      const before = beforePicks(open.position, picksBefore).moves;
      const own = open.position.moves
        .slice(before.length)
        .filter((move) => move.kind === "answer" && move.side === side);
      const position = { state, moves: [...before, ...own] };
      const id = asked.idOf(keyOf({ state: null, moves: position.moves }));
      if (mixes[id]) return mixes[id];
      solution.budget.restart();
      const { value, decision, mix } = answerAt(solution, position, { question, picksBefore: own.length });
      if (decision)
        found.push({ position: open.position, seen: position, ownPicks: own.length, answer: { value, decision } });
      return (mixes[id] = mix ?? [[open.usual, 1]]);
    };
    table.state = state;
    table.walk(
      () => {
        const tracked = new TrackingTable(table, state, () => strategy);
        return state === undefined ? played.start(tracked) : played.step(tracked, state);
      },
      (end) => {
        if (end === ABANDONED || played.outcome(end) !== undefined) return;
        if (states.idOf(keyOfState?.(end) ?? end) === waiting.length - 1) waiting.push(end);
      },
    );
    yield* found;
  }
}
