// How well the computer and search play battles. It takes the same STRENGTH_ variables as strength.js.
import { bootsOnTheGround } from "../../dist/games/boots-on-the-ground/index.js";
import { simulate } from "../../dist/index.js";
import { HELD_OUT, sitter } from "../strength/battles.js";
import { inPercent, inPoints, playMatch } from "../strength/match.js";

const { STRENGTH_ROWS = "", STRENGTH_GAMES = 1, STRENGTH_EFFORT } = process.env;
const { battle } = bootsOnTheGround.procedures;
const SEED = "held out";

const sized = (games) => Math.max(2, Math.round(games * Number(STRENGTH_GAMES)));

function sitterRow() {
  const runs = sized(400);
  const [computer, sitting] = [undefined, { defender: sitter }].map((policy) => {
    const { outcomes } = simulate(battle, battle.examples["tarawa-seawall"].input, { runs, seed: SEED, policy });
    const won = outcomes.find(({ outcome }) => outcome.winner === "defender");
    return { mean: won?.probability ?? 0, low: won?.low ?? 0, high: won?.high ?? 0 };
  });
  return {
    beside: "the computer in that seat",
    result: `won ${inPercent(sitting)} against ${inPercent(computer)}; ${runs} games each`,
    target: "no better",
    met: sitting.mean <= computer.mean,
  };
}

/** The target is judged by the summed gain, which is the surer figure, and is not met while that may be none. */
async function gainRow(match) {
  const played = await playMatch({ ...match, measures: [`winner=${match.side}`, "max:turns"] });
  const [{ search, usual, summed }, turns] = played.results;
  const secondsATurn = played.secondsAGame / turns.search.mean;
  const cost = `${played.games} games, effort ${match.effort}, ${secondsATurn.toFixed(1)} s a turn`;
  return {
    beside: "the computer in that seat",
    result: `gains ${inPoints(summed)}; won ${inPercent(search)} against ${inPercent(usual)}; ${cost}`,
    target: "10 points more, at 10 s a turn",
    met: summed.mean >= 0.1 && summed.low > 0 && secondsATurn <= 10,
  };
}

/** Each row's name, and how to measure it. */
function* plannedRows() {
  yield ["Tarawa: a defender who sits still until turn 6, then walks to the objective", sitterRow];
  // The efforts keep a turn within about ten seconds. So few games take twenty minutes of one core in all.
  for (const [name, games, effort] of [
    ["sherman-in-the-ruins", 6, 1_000],
    ["normandy-bridge", 2, 200],
    ["tarawa-seawall", 2, 200],
    [HELD_OUT.title, 4, 300],
  ]) {
    const input = battle.examples[name]?.input ?? HELD_OUT;
    const title = input === HELD_OUT ? `${name} (held out)` : `\`${name}\``;
    for (const side of ["attacker", "defender"]) {
      const sizes = {
        games: sized(games),
        defaultGames: sized(100),
        checks: 8,
        effort: Number(STRENGTH_EFFORT ?? effort),
      };
      const match = { procedure: "boots-on-the-ground/battle", input, side, seed: SEED, ...sizes };
      yield [`Battle ${title}, search as the ${side}`, () => gainRow(match)];
    }
  }
}

export default async function* rows() {
  const wanted = new RegExp(STRENGTH_ROWS, "i");
  for (const [work, measure] of plannedRows()) if (wanted.test(work)) yield { ...(await measure()), work };
}
