import { defineCheck } from "../../engine/index.js";
import { declare, landLosses, prepareCombat } from "./combat.js";
import { ROUND_EXAMPLES } from "./examples.js";
import { combatInput } from "./input.js";
import { hearDoomMaster } from "./phases/doom-master.js";
import { scoreHits } from "./phases/hits.js";
import { rollPools } from "./phases/pools.js";
import { peopleIn, ROUND_QUESTIONS } from "./questions.js";
import { carryRound, combatantsOf } from "./roster.js";
import { openScene } from "./scene.js";
import { diceInFight, SIDES } from "./state.js";
import { warnOfNoDice } from "./warnings.js";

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
  questions: ROUND_QUESTIONS,
  prepare: prepareCombat,
  warnings: (combat) => warnOfNoDice(combat),
  sides: () => SIDES,
  people: (combat) => peopleIn(combat),
  goal: (side) => (side === "gnomes" ? "max:monsterLosses" : "max:gnomeLosses"),
  resolve(table, combat) {
    const before = openScene(table, combat);
    const attack = declare(table, before, combat, hearDoomMaster(table, before, combat).advantage);
    const faces = rollPools(table, attack.pools);
    const after = landLosses(table, before, attack, scoreHits(table, faces), combat);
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
