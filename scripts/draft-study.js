// Measures whether Firefight Tactical's default dice and menus make the draft a real choice: the default player
// against others that differ from it only in which die they pick. After a build: node scripts/draft-study.js [RUNS]
import { firefightTactical } from "../dist/games/firefight-tactical/index.js";
import { bestPick } from "../dist/games/firefight-tactical/players/drafting.js";
import { optionOf } from "../dist/games/firefight-tactical/rules/questions.js";
import { simulate } from "../dist/index.js";

const { encounter } = firefightTactical.procedures;
const runs = Number(process.argv[2] ?? 1000);

/** It needs no chance of its own, since the dice that it picks among are random already. */
function anyUsable({ field, placements, discards }) {
  const choices = placements.length > 0 ? placements : discards;
  return choices[field.state.pool.reduce((sum, { face }) => sum + face, 0) % choices.length];
}

const RIVALS = {
  "ignores denial": (situation) => bestPick(situation, 0),
  "takes any usable die": anyUsable,
};

/** The attacker's share of wins, with a rival drafting for one side. */
function attackerWins(input, side, rival) {
  const die = (situation) =>
    optionOf(situation.field, (situation.field.state.toAct === side ? rival : bestPick)(situation));
  const { outcomes } = simulate({ ...encounter, player: { ...encounter.player, die } }, input, { runs, seed: "draft" });
  return Math.round((1000 * (outcomes.find(({ outcome }) => outcome.winner === "attacker")?.count ?? 0)) / runs) / 10;
}

console.log(`The attacker's wins in ${runs} games each, as a percentage.`);
const rows = Object.entries(encounter.examples).map(([name, { input }]) => {
  const against = Object.entries(RIVALS).flatMap(([way, rival]) =>
    ["attacker", "defender"].map((side) => [`${side} ${way}`, attackerWins(input, side, rival)]),
  );
  return [name, { default: attackerWins(input), ...Object.fromEntries(against) }];
});
console.table(Object.fromEntries(rows));
