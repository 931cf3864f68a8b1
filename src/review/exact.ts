/** A review by solving. Each decision is measured against best play, so none gains anything. */
import type { Answer, Waiting } from "../engine/best/answer.js";
import { Solver } from "../engine/best/solver.js";
import { OPERATIONS_PER_EFFORT } from "../engine/search/effort.js";
import { BEFORE_THE_START, type Position } from "../engine/step/position.js";
import type { Findings, Mistake, Subject } from "./findings.js";

/** Smaller differences come from rounding, or from iterating a cycle. */
const NOTHING = 1e-9;

/** `undefined` where the game has secrets, or is too large. */
export function solvedFindings({ run, game, side, goal, own, effort, report }: Subject): Findings | undefined {
  if (game.hasSecrets) return undefined;
  const solver = new Solver(run, goal.goal, side);
  const solve = (position: Position, waiting?: Waiting): Answer | undefined =>
    solver.solveWithin(position, effort * OPERATIONS_PER_EFFORT, waiting, report);
  const start = solve(BEFORE_THE_START);
  if (!start) return undefined;

  const totals = { own: 0, others: 0, referee: 0 };
  const mistakes: Mistake[] = [];
  const course = [];
  for (const played of game.decisions) {
    const { decision } = solve(played.open.position, played.open) ?? {};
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
  for (const positions of game.changes) {
    const [before, after] = positions.map((position) => solve(position));
    if (!before || !after) return undefined;
    totals.referee += after.value - before.value;
  }
  const result = game.outcome === undefined ? solve(game.now)?.value : goal.goal.score(game.outcome);
  if (result === undefined) return undefined;
  return {
    start: { value: start.value },
    own: { value: totals.own },
    others: { value: totals.others },
    referee: { value: totals.referee },
    result: { value: result },
    ...{ mistakes, course },
    examined: own.length,
  };
}
