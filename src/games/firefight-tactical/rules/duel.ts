/** An encounter of one unit against one can be solved, once states that play on alike are counted as one. */
import { copyState, type AgendaItem, type State } from "../data/state.js";
import type { Setup } from "./setup.js";

/** Each die more makes several times as many states. Our own thirteen make millions for one position of the units. */
const MOST_DICE = 2;

export function isDuel({ draft, counters }: Setup): boolean {
  const dice = draft?.dice.reduce((total, { pool, attacker, defender }) => total + pool + attacker + defender, 0);
  return counters.length <= 2 && (dice ?? 0) <= MOST_DICE;
}

const AFTER_THE_ACTIONS: readonly AgendaItem["kind"][] = ["melee", "melee-reductions", "end-turn"];

/** The state without what no rule will read again. */
export function asItPlays(state: State): State {
  const key = copyState(state);
  const next = state.agenda[0]?.kind;
  const isDieInUse = state.agenda.some(({ kind }) => kind === "action");
  const areActionsOver = next !== undefined && AFTER_THE_ACTIONS.includes(next);
  if (areActionsOver) [key.toAct, key.passes] = ["attacker", 0];
  for (const unit of key.units) {
    if (!isDieInUse) unit.die = null;
    // The next die to be given lets every unit earn Valor again.
    if (areActionsOver || next === undefined || next === "roll-dice") unit.valorEarned = 0;
    if (areActionsOver) [unit.actionsLeft, unit.givenDie] = [0, unit.givenDie && unit.disrupted];
  }
  return key;
}
