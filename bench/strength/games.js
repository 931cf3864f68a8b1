// Plays some games of one match, in a process of its own: node games.js MATCH_AS_JSON FIRST STRIDE
import { Run } from "../../dist/engine/run/run.js";
import { streamsOf } from "../../dist/engine/run/random.js";
import { goalOf } from "../../dist/engine/best/side-goal.js";
import { Rollouts } from "../../dist/engine/search/rollouts.js";
import { searchStrategy } from "../../dist/engine/search/strategy.js";
import { SeededTable } from "../../dist/engine/simulate/seeded-table.js";
import { programsMove } from "../../dist/engine/step/moves.js";
import { BEFORE_THE_START } from "../../dist/engine/step/position.js";
import { playOn } from "../../dist/engine/step/step.js";
import { openQuestionOf } from "../../dist/engine/step/strategy.js";
import { makeCatalog } from "../../dist/games/catalog.js";
import { cpuSeconds, drawFrom } from "./match.js";

const match = JSON.parse(process.argv[2]);
const [first, stride] = process.argv.slice(3).map(Number);
const { side, effort, seed, policy, checks } = match;
const procedure = await makeCatalog().procedure(match.procedure);
const input = match.input ?? procedure.examples[match.example].input;
const run = new Run(procedure, input, { policy });
/** The same game with nothing guessed, in which a move is judged. */
const refereed = new Run({ ...procedure, view: undefined, assume: undefined }, input, { policy });
const search = searchStrategy(run, { effort, side, goal: match.goal });
const measures = match.measures.map((goal) => goalOf(run, side, { goal, side }).goal);
const measured = (outcome) => measures.map((goal) => goal.score(outcome));

/** What an answer gains over the default in each measure, by rollouts that search has not seen. */
function gainsOf(open, answer, name) {
  let latest;
  const goal = { score: (outcome) => ((latest = measured(outcome)), 0) };
  const rollouts = new Rollouts(refereed, open, { goal, wants: 1, isOwn: false }, { seed: name });
  const gains = measures.map(() => 0);
  for (let index = 0; index < checks; index++) {
    for (const [option, sign] of [
      [answer, 1],
      [open.usual, -1],
    ]) {
      rollouts.score(index, option);
      latest.forEach((score, at) => (gains[at] += (sign * score) / checks));
    }
  }
  return gains;
}

function playGame(index) {
  const [dice, random] = [streamsOf(seed, "dice")(index), streamsOf(seed, "policy")(index)];
  const mover = (need) => (need.side === side && !need.ask?.ruling ? undefined : programsMove(need, dice));
  const game = { decisions: 0, seconds: 0, gains: measures.map(() => 0) };
  for (let from = BEFORE_THE_START; ;) {
    const { position, next } = playOn(run, from, mover, random);
    if (next.kind === "end") return { ...game, scores: measured(next.outcome) };
    const open = openQuestionOf(position, next);
    const start = cpuSeconds();
    const answer = drawFrom(search(open), random);
    game.seconds += cpuSeconds() - start;
    game.decisions++;
    if (checks > 0 && answer !== open.usual)
      gainsOf(open, answer, `${seed} ${index} ${game.decisions}`).forEach((gain, at) => (game.gains[at] += gain));
    from = { ...position, moves: [...position.moves, programsMove({ ...next, auto: () => answer }, dice)] };
  }
}

const table = new SeededTable(run, `${seed} default`);
function playByDefault(index) {
  table.beginRun(index);
  return measured(table.playOut());
}

const share = (count) => Array.from({ length: Math.ceil((count - first) / stride) }, (_, at) => first + at * stride);
const usual = share(match.defaultGames).map(playByDefault);
console.log(JSON.stringify({ usual, games: share(match.games).map(playGame) }));
