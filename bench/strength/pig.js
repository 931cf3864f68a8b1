// Plays some games of Pig between search and boardgame.io's MCTS bot: node pig.js JOB_AS_JSON FIRST STRIDE
import { createRequire } from "node:module";
import { streamsOf } from "../../dist/engine/run/random.js";
import { Run } from "../../dist/engine/run/run.js";
import { searchStrategy } from "../../dist/engine/search/strategy.js";
import * as library from "../../dist/index.js";
import pig from "../../examples/pig.js";
import { cpuSeconds } from "./match.js";

const { goal, effort, games, seed, folder } = JSON.parse(process.argv[2]);
const [first, stride] = process.argv.slice(3).map(Number);

// The library is quicker without its checks for developers.
process.env.NODE_ENV = "production";
const load = createRequire(`${folder}/`);
const { MCTSBot } = load("boardgame.io/ai");
const { InitializeGame } = load("boardgame.io/internal");

const SEATS = ["first", "second"];
const DIE = "die";
const FACES = [1, 2, 3, 4, 5, 6];

/**
 * The bot has no notion of chance, and with the library's own dice it would either foresee them or plan on one made-up
 * roll. So the die is a player of its own, who never wins, and whose six moves the bot therefore tries equally often.
 * Turns are kept in `G`, which spares the bot the library's slow change of turn.
 */
const game = {
  moves: {
    roll: ({ G }) => ({ ...G, isRolling: true }),
    hold: ({ G }) => ({ mover: 1 - G.mover, banked: G.rival, rival: G.banked + G.turn, turn: 0 }),
    fall: ({ G: { mover, banked, rival, turn } }, face) =>
      face === 1
        ? { mover: 1 - mover, banked: rival, rival: banked, turn: 0 }
        : { mover, banked, rival, turn: turn + face },
  },
  endIf: ({ G }) => (G.banked + G.turn >= goal ? { winner: SEATS[G.mover] } : undefined),
  setup: () => ({ mover: 0, banked: 0, rival: 0, turn: 0 }),
};
/** It is never offered the useless move of holding nothing. */
const movesOf = (G) =>
  G.isRolling ? FACES.map((face) => ["fall", face]) : G.turn > 0 ? [["roll"], ["hold"]] : [["roll"]];

class PigBot extends MCTSBot {
  constructor(options) {
    super({ game, playoutDepth: 10_000, enumerate: () => [], ...options });
    this.enumerate = (G) =>
      movesOf(G).map(([type, ...args]) => ({
        type: "MAKE_MOVE",
        payload: { type, args, playerID: G.isRolling ? DIE : SEATS[G.mover] },
      }));
    // The library lets only the player whose turn it is move.
    const { reducer } = this;
    this.reducer = (state, action) => reducer(state, { ...action, payload: { ...action.payload, playerID: "0" } });
  }
}

const run = new Run(pig(library).procedures.game, { goal });
const start = InitializeGame({ game, numPlayers: 2 });
const spent = { search: 0, bot: 0 };
const decisions = { search: 0, bot: 0 };
let iterations = 0;

function searchPlays({ player, banked, rival, turn }) {
  const question = { side: player, id: "move", options: ["roll", "hold"] };
  const position = { state: { player, banked, rival, turn }, moves: [] };
  // Made afresh and without the solver, so that nothing is carried from one decision to the next.
  const search = searchStrategy(run, { effort, solves: false });
  return search({ position, question, usual: turn < 20 ? "roll" : "hold" })[0][0];
}

/** It gets the iterations that fill a millisecond for each unit of search's effort, or search's own time if that is more. */
async function botPlays({ player, banked, rival, turn }, botSeed) {
  const allowed = Math.max(effort / 1000, spent.search / decisions.search) * (decisions.bot + 1) - spent.bot;
  const affordable = iterations ? Math.max(2, Math.round(allowed / (spent.bot / iterations))) : 10;
  iterations += affordable;
  const state = { ...start, G: { mover: SEATS.indexOf(player), banked, rival, turn } };
  return (await new PigBot({ iterations: affordable, seed: botSeed }).play(state, "0")).action.payload.type;
}

async function playGame(index) {
  // Each pair of games has the same dice, with the seats changed.
  const [dice, seat] = [streamsOf(seed, "dice")(index >> 1), SEATS[index % 2]];
  let state = run.start(undefined);
  while (!run.outcome(state)) {
    const who = state.player === seat ? "search" : "bot";
    const before = cpuSeconds();
    let move = "roll";
    if (who === "search") move = searchPlays(state);
    else if (state.turn > 0) move = await botPlays(state, `${seed} ${index} ${decisions.bot}`);
    if (who === "search" || state.turn > 0) {
      spent[who] += cpuSeconds() - before;
      decisions[who]++;
    }
    state = run.step({ choose: () => move, die: (sides) => dice.below(sides) + 1 }, state);
  }
  return Number(run.outcome(state).winner === seat);
}

// Both warm up on a game that is not counted.
await playGame(2 * games);
[spent.search, spent.bot, decisions.search, decisions.bot, iterations] = [effort / 1000, 0, 1, 0, 0];
const wins = [];
for (let index = first; index < games; index += stride) wins.push(await playGame(index));
console.log(JSON.stringify({ wins, spent, decisions, iterations }));
