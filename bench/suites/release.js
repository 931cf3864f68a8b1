import { resolve } from "node:path";
import { faster, inProject, node, skipped, within } from "../measure.js";
import { WARM_SIMULATIONS, WORK } from "../peers/release-work.js";

/** `RELEASE` is the folder of a built copy of the last release. `ROWS` picks rows by words of theirs, with commas between. */
const { RELEASE, ROWS = "" } = process.env;
const PAIRS = Number(process.env.PAIRS ?? 5);

function chosenRows() {
  const words = ROWS.split(",").map((word) => word.trim());
  const unknown = words.find((word) => !Object.keys(WORK).some((work) => work.includes(word)));
  if (unknown) throw new Error(`No row has "${unknown}". The rows are:\n${Object.keys(WORK).join("\n")}`);
  return Object.keys(WORK).filter((work) => words.some((word) => work.includes(word)));
}

const milliseconds = (folder, work) => Number(node(inProject("bench/peers/release-work.js"), resolve(folder), work));

export default function* rows() {
  if (!RELEASE) return yield skipped("Every driver", "the last release", "RELEASE names no built copy of it");
  for (const work of chosenRows()) {
    // Fresh processes in turns. A busy machine only adds time, so the fastest of each counts.
    const pairs = Array.from({ length: PAIRS }, () => [inProject(""), RELEASE].map((each) => milliseconds(each, work)));
    const [ours, theirs] = [0, 1].map((side) => Math.min(...pairs.map((pair) => pair[side])));
    yield work in WARM_SIMULATIONS
      ? faster(work, "the last release", ours, theirs, 3)
      : within(work, "the last release", ours, theirs, 1.1);
  }
}
