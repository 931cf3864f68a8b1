import { headingOf } from "../best/decision.js";
import { goalOf } from "../best/side-goal.js";
import type { Run, RunOptions } from "../run/run.js";
import type { Strategy } from "../step/strategy.js";
import { asSeenBy } from "./opening.js";
import { Rollouts } from "./rollouts.js";

const DEFAULT_EFFORT = 1_000_000;

/** The policy `search`. */
export function searchStrategy(run: Run, options: RunOptions<never>): Strategy {
  const effort = options.effort ?? DEFAULT_EFFORT;
  const plan = { seed: "search", runs: undefined, effort, mostRuns: 1_000, onProgress: undefined };
  return ({ position, picksBefore, question, usual }) => {
    const { goal, wants } = goalOf(run, question.side, options);
    const rollouts = new Rollouts(run, asSeenBy(question.side, run, position, picksBefore), goal, plan);
    return [[rollouts.weigh({ ...headingOf(question), options: question.options, default: usual }, wants).best, 1]];
  };
}
