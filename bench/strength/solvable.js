// How much search gives up, with solving turned off, at positions whose exact values are known:
// node solvable.js JOB_AS_JSON FIRST STRIDE
import { goalOf } from "../../dist/engine/best/side-goal.js";
import { streamsOf } from "../../dist/engine/run/random.js";
import { Run } from "../../dist/engine/run/run.js";
import { searchMove } from "../../dist/engine/search/strategy.js";
import { solved } from "../../dist/engine/search/weigh.js";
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
  for (let from = BEFORE_THE_START; ; ) {
    const { position, next } = playOn(run, from, (need) => (need.kind === "dice" ? programsMove(need, dice) : undefined));
    if (next.kind === "end") return found.length > 0 ? found[dice.below(found.length)] : positionIn(index + positions);
    found.push(openQuestionOf(position, next));
    const auto = dice.below(3) > 0 ? next.auto : () => next.options[dice.below(next.options.length)];
    from = { ...position, moves: [...position.moves, programsMove({ ...next, auto }, dice)] };
  }
}

const losses = [];
for (let index = first; index < positions; index += stride) {
  const open = positionIn(index);
  const { side } = open.question;
  const sideGoal = goalOf(run, side, { goal, side });
  const { value, decision } = solved(run, open, sideGoal, run.limits.work);
  const lossOf = (option) => Math.abs(value - decision.options.find((each) => each.option === option).value);
  const [[option]] = searchMove(run, open, { effort, goal, side, solves: false });
  losses.push({ search: lossOf(option), usual: lossOf(open.usual) });
}
console.log(JSON.stringify(losses));
