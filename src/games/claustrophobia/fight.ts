import { defineFight, defineSubstep, type Table } from "../../engine/index.js";
import { landLosses, prepareCombat, type Combat } from "./combat.js";
import { FIGHT_EXAMPLES } from "./examples.js";
import { combatInput } from "./input.js";
import { scoreHits } from "./phases/hits.js";
import type { Pool } from "./phases/picks.js";
import { rollPools } from "./phases/pools.js";
import { FIGHT_QUESTIONS, peopleIn } from "./questions.js";
import { carryGnomes, combatantsOf, type Combatant } from "./roster.js";
import { openScene } from "./scene.js";
import { diceInFight, ENDINGS, SIDES, stateSchema, winnerOf } from "./state.js";
import type { BySide, SideOrNone, State } from "./state.js";
import { layOut, viewOf } from "./view.js";
import { warnOfNoDice } from "./warnings.js";

export interface FightOutcome extends BySide<Combatant[]> {
  readonly winner: SideOrNone;
  readonly ending: "death" | "flight" | "surrender" | "truce";
  readonly gnomeDice: number;
  readonly monsterDice: number;
}

const clash = defineSubstep((table, pools: BySide<Pool>) => scoreHits(table, rollPools(table, pools)));

/** CL-1: a round, unless the Doom Master changes the position first. */
function step(table: Table, state: State, combat: Combat): State {
  const opening = table.call(combat.opening, state);
  if ("changed" in opening) return opening.changed;
  return landLosses(table, state, opening, table.call(clash, opening.pools), combat);
}

function outcome(state: State, { roster }: Combat): FightOutcome | undefined {
  const winner = winnerOf(state);
  if (winner === undefined) return undefined;
  return {
    winner,
    ending: state.ending ? ENDINGS[state.ending].reason : "death",
    gnomeDice: diceInFight(state.gnomes),
    monsterDice: diceInFight(state.monsters),
    gnomes: combatantsOf(roster.gnomes, state.gnomes),
    monsters: combatantsOf(roster.monsters, state.monsters),
  };
}

export const fight = defineFight({
  summary: "Rounds of combat until a team is dead, or the Doom Master ends it.",
  input: combatInput,
  examples: FIGHT_EXAMPLES,
  fields: {
    winner: "gnomes or monsters; none if both teams died or made a truce.",
    ending: "How it ended: death, flight, surrender or truce.",
    gnomeDice: "Dice left to the gnomes in the fight.",
    monsterDice: "Dice left to the monsters in the fight.",
    gnomes: "Each gnome as the fight left them, with their starting dice.",
    monsters: "Each monster as the fight left it.",
  },
  headline: ["winner"],
  questions: FIGHT_QUESTIONS,
  prepare: prepareCombat,
  warnings: warnOfNoDice,
  sides: () => SIDES,
  people: peopleIn,
  goal: (side) => `winner=${side}`,
  start: openScene,
  step,
  outcome,
  state: stateSchema,
  view: (state, _side, combat) => viewOf(state, combat),
  secretless: true,
  layout: layOut,
  carry: carryGnomes,
});
