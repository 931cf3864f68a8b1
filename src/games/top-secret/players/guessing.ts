/** What one side supposes of the other's secret plans. */
import { REFEREE, type Random } from "../../../engine/index.js";
import type { Action } from "../data/names.js";
import type { State } from "../data/state.js";
import { completePlan, type Declared } from "../rules/declare.js";
import { sceneOf } from "../rules/scene.js";
import type { Setup } from "../rules/setup.js";
import type { Declaring } from "../rules/table.js";
import { usualAction } from "./tactics.js";

/** Our own guess at how often an agent does something other than the sensible thing. */
const SURPRISES_ONE_IN = 8;
const NEVER_EXPECTED: readonly Action[] = ["wait", "surrender"];

function drawnAction(situation: Declaring, random: Random): Declared {
  const plausible = situation.possible.filter((action) => !NEVER_EXPECTED.includes(action));
  if (plausible.length === 0 || random.below(SURPRISES_ONE_IN) > 0) return usualAction(situation);
  return plausible[random.below(plausible.length)]!;
}

/**
 * The other side's plans become what a sensible agent would declare or, with `random`, now and then something else.
 * Nobody is known to be about to act.
 */
export function assume(state: State, side: string, setup: Setup, random?: Random): State {
  const { agents } = sceneOf(state.agents, setup);
  const isKnown = (index: number): boolean => side === REFEREE || side === agents[index]!.side;
  const next = random ? (situation: Declaring): Declared => drawnAction(situation, random) : usualAction;
  const guessed = agents.map((agent) => {
    const { plan, acted } = agent.state;
    if (plan === null || isKnown(agent.index)) return agent.state;
    return { ...agent.state, plan: completePlan(agent, plan.slice(0, acted), next) };
  });
  return { ...state, agents: guessed, acting: state.acting.filter(isKnown) };
}
