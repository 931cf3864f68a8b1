import pig from "../../examples/pig.js";
import * as library from "../../dist/index.js";
import { COMMAND, inProject, node, time, within } from "../measure.js";
import { solvePigByHand } from "../peers/pig.js";

export default function* rows() {
  const { game } = pig(library).procedures;
  let [solved, byHand] = [];
  const { ours, theirs } = time(
    {
      ours: () => (solved = library.best(game, { goal: 100 }, { goal: "winner=first" })),
      theirs: () => (byHand = solvePigByHand(100, solved.tolerance)),
    },
    { iterations: 3 },
  );
  if (Math.abs(solved.value - byHand) > 1e-9) throw new Error(`Pig is worth ${solved.value}, but ${byHand} by hand.`);
  yield within("`best`, Pig to 100", "hand-written value iteration, same tolerance", ours, theirs, 2);

  const reportPeak = "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  const flags = ["--load", inProject("examples/pig.js"), "--set", "goal=100", "--goal", "winner=first"];
  const peak = Number(
    node("--import", reportPeak, COMMAND, "best", "pig/game", ...flags)
      .trim()
      .split("\n")
      .at(-1),
  );
  yield within("the same, peak memory of the whole process", "200 MB", peak / 1024, 200, 1, "MB");
}
