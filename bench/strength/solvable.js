// How much search gives up, with solving turned off, at positions whose exact values are known:
// node solvable.js JOB_AS_JSON FIRST STRIDE
import { goalOf } from "../../dist/engine/best/side-goal.js";
import { Solver } from "../../dist/engine/best/solver.js";
import { streamsOf } from "../../dist/engine/run/random.js";
import { Run } from "../../dist/engine/run/run.js";
import { searchStrategy } from "../../dist/engine/search/strategy.js";
import { programsMove } from "../../dist/engine/step/moves.js";
import { BEFORE_THE_START } from "../../dist/engine/step/position.js";
import { playOn } from "../../dist/engine/step/step.js";
import { openQuestionOf } from "../../dist/engine/step/strategy.js";
import { SOLVABLE } from "./solvable-games.js";

const { name, effort, positions, seed } = JSON.parse(process.argv[2]);
const [first, stride] = process.argv.slice(3).map(Number);
const { procedure, input, goal } = SOLVABLE[name];
const run = new Run(procedure, input);

/** One of the questions of a game in which one answer in three is random. */
function positionIn(index) {
  const dice = streamsOf(seed, "dice")(index);
  const found = [];
  for (let from = BEFORE_THE_START; ;) {
    const { position, next } = playOn(run, from, (need) =>
      need.kind === "dice" || need.ask?.ruling ? programsMove(need, dice) : undefined,
    );
    if (next.kind === "end") return found.length > 0 ? found[dice.below(found.length)] : positionIn(index + positions);
    found.push(openQuestionOf(position, next));
    const auto = dice.below(3) > 0 ? next.auto : () => next.options[dice.below(next.options.length)];
    from = { ...position, moves: [...position.moves, programsMove({ ...next, auto }, dice)] };
  }
}

const solvers = new Map();
function solve(open) {
  const { side } = open.question;
  if (!solvers.has(side)) {
    solvers.set(side, new Solver(run, goalOf(run, side, { goal, side }).goal, side));
    solvers.get(side).solveWithin(BEFORE_THE_START, run.limits.work);
  }
  return solvers.get(side).solveWithin(open.position, run.limits.work, open);
}

const losses = [];
for (let index = first; index < positions; index += stride) {
  const open = positionIn(index);
  const { value, decision } = solve(open);
  const lossOf = (option) => Math.abs(value - decision.options.find((each) => each.option === option).value);
  const [[option]] = searchStrategy(run, { effort, goal, side: open.question.side, solves: false })(open);
  losses.push({ search: lossOf(option), usual: lossOf(open.usual) });
}
console.log(JSON.stringify(losses));
