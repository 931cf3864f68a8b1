/** A review by solving. Each decision is measured against best play, so none gains anything. */
import { SolverSides, type Decision } from "../engine/best/decision.js";
import { solveExactly, type Solved } from "../engine/best/exact.js";
import { isOutOfReach } from "../engine/definition/limits.js";
import { Budget } from "../engine/odds/budget.js";
import { BEFORE_THE_START, type Position } from "../engine/step/position.js";
import type { Findings, Mistake, Subject } from "./findings.js";
import type { PlayedDecision } from "./played-game.js";

/** The solver's operations that take as long as one unit of effort. */
const OPERATIONS_PER_EFFORT = 40_000;
/** Smaller differences come from rounding, or from iterating a cycle. */
const NOTHING = 1e-9;

/** `undefined` where the game has secrets, or is too large. */
export function solvedFindings({ run, game, side, goal, own, effort, report }: Subject): Findings | undefined {
  if (game.hasSecrets || run.procedure.enumerable === false) return undefined;
  const sides = new SolverSides(run, side);
  const work = Math.min(run.limits.work, effort * OPERATIONS_PER_EFFORT);
  const budget = new Budget({ ...run.limits, work, memory: Infinity }, report);
  const solve = (position: Position): Solved => solveExactly(run, position, goal.goal, sides, budget);

  function decisionOf({ open: { position, picksBefore = 0, question } }: PlayedDecision): Decision | undefined {
    const { state, moves } = position;
    return solve({ state, moves: moves.slice(0, moves.length - picksBefore) }).decisions.find(
      (each) => each.side === question.side && each.question === question.id && each.who === question.who,
    );
  }

  try {
    const start = solve(BEFORE_THE_START).value;
    if (sides.metSecrets) return undefined;
    const totals = { own: 0, others: 0 };
    const mistakes: Mistake[] = [];
    const course = [];
    for (const played of game.decisions) {
      const decision = decisionOf(played);
      const [best, chosen] = [decision?.best, played.chosen].map((option) =>
        decision?.options.find((each) => each.option === option),
      );
      // The solver knows only the options on offer, and a free answer may be none of them.
      if (!best || !chosen) return undefined;
      const change = Math.abs(chosen.value - best.value) > NOTHING ? chosen.value - best.value : 0;
      const index = own.indexOf(played);
      totals[index < 0 ? "others" : "own"] += change;
      if (index < 0) continue;
      course.push({ index, value: chosen.value });
      if (change !== 0) mistakes.push({ index, better: best.option, cost: { value: Math.abs(change) } });
    }
    const referee = game.changes.reduce((sum, [before, after]) => sum + solve(after).value - solve(before).value, 0);
    return {
      start: { value: start },
      own: { value: totals.own },
      others: { value: totals.others },
      referee: { value: referee },
      result: { value: game.outcome === undefined ? solve(game.now).value : goal.goal.score(game.outcome) },
      ...{ mistakes, course },
      examined: own.length,
    };
  } catch (error) {
    if (isOutOfReach(error)) return undefined;
    throw error;
  }
}
