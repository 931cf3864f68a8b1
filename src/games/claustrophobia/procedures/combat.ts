/** One round, and a whole fight. */
import { defineCheck, defineFight } from "../../../engine/index.js";
import { ATTRIBUTE_NAMES, diceOf } from "../data/attributes.js";
import { diceInFight, ENDINGS, SIDE_NAMES, SIDES, winnerOf } from "../data/teams.js";
import type { BySide, Side, SideOrNone, State } from "../data/teams.js";
import { fightGoals } from "../players/goals.js";
import { player } from "../players/player.js";
import { hearDoomMaster } from "../rules/doom-master.js";
import { rollPools, scoreHits } from "../rules/hits.js";
import { openScene, type Scene } from "../rules/roster.js";
import { declare, landLosses, playRound, prepareCombat, type Combat } from "../rules/round.js";
import { combatInput } from "../schemas/input.js";
import { stateSchema } from "../schemas/state.js";
import { layOut, nameInState, viewOf } from "../view/view.js";
import { FIGHT_EXAMPLES, ROUND_EXAMPLES } from "./examples.js";
import { FIGHT_QUESTIONS, peopleIn, ROUND_QUESTIONS } from "./questions.js";
import { carryGnomes, carryRound, combatantsOf, type Combatant } from "./survivors.js";

/** CL-9: a name with no numbers is legal, and dead before the fight begins. */
function warnOfNoDice({ roster }: Scene): string[] {
  return SIDES.flatMap((side) => roster[side]).flatMap(({ name, atOutset, opensWith }) => {
    if (diceOf(atOutset) === 0) return `${name} has no dice, so counts as dead and takes no part (CL-9).`;
    if (!opensWith || atOutset[opensWith] > 0) return [];
    return `${name} has no ${ATTRIBUTE_NAMES[opensWith]} dice to open with, so picks the largest attribute (CL-5).`;
  });
}

const sideName = (side: string): string => SIDE_NAMES[side as Side];

export const round = defineCheck({
  summary: "One round of combat: advantage, secret picks, both pools, hits and damage.",
  input: combatInput,
  examples: ROUND_EXAMPLES,
  fields: {
    advantage: "The team that had the advantage, or none.",
    gnomeSuccesses: "The gnomes' successes, after bonuses.",
    monsterSuccesses: "The monsters' successes, after bonuses.",
    gnomeLosses: "Dice that the gnomes lost.",
    monsterLosses: "Dice that the monsters lost; absorbed losses do not count.",
    gnomes: "Each gnome after the round.",
    monsters: "Each monster after the round, with what it can still absorb.",
  },
  headline: ["gnomeLosses", "monsterLosses"],
  results: { advantage: { monsters: SIDE_NAMES.monsters, none: "Neither team", gnomes: SIDE_NAMES.gnomes } },
  questions: ROUND_QUESTIONS,
  player,
  prepare: prepareCombat,
  warnings: (combat) => warnOfNoDice(combat),
  sides: () => SIDES,
  sideName,
  people: (combat, side) => peopleIn(combat, side),
  goal: (side) => (side === "gnomes" ? "max:monsterLosses" : "max:gnomeLosses"),
  resolve(table, combat) {
    let before = openScene(table, combat);
    let say = hearDoomMaster(table, before, combat);
    while (say.changed) say = hearDoomMaster(table, (before = say.changed), combat);
    const attack = declare(table, before, combat, say.advantage);
    const faces = rollPools(table, attack.pools);
    const after = landLosses(table, before, attack, scoreHits(table, faces, combat.winnersPlaceHits), combat);
    return {
      advantage: attack.advantage,
      gnomeSuccesses: faces.gnomes.successes,
      monsterSuccesses: faces.monsters.successes,
      gnomeLosses: diceInFight(before.gnomes) - diceInFight(after.gnomes),
      monsterLosses: diceInFight(before.monsters) - diceInFight(after.monsters),
      gnomes: combatantsOf(combat.roster.gnomes, after.gnomes),
      monsters: combatantsOf(combat.roster.monsters, after.monsters),
    };
  },
  carry: carryRound,
});

export interface FightOutcome extends BySide<Combatant[]> {
  readonly winner: SideOrNone;
  readonly ending: "death" | "flight" | "surrender" | "truce";
  readonly gnomeDice: number;
  readonly monsterDice: number;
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
  results: {
    winner: { monsters: "Monsters win", none: "Nobody wins", gnomes: "Gnomes win" },
    ending: { death: "Death", surrender: "Surrender", flight: "Flight", truce: "Truce" },
  },
  questions: FIGHT_QUESTIONS,
  player,
  prepare: prepareCombat,
  warnings: warnOfNoDice,
  sides: () => SIDES,
  sideName,
  people: peopleIn,
  goals: fightGoals,
  start: openScene,
  step: playRound,
  outcome,
  state: stateSchema,
  version: 2,
  // Version 2 only added fields that may be left out.
  migrate: (state) => state as unknown as State,
  view: (state, _side, combat) => viewOf(state, combat),
  secretless: true,
  nameInState: (path, _state, combat) => nameInState(path, combat),
  layout: layOut,
  carry: carryGnomes,
});
