import type { Random } from "../definition/procedure.js";
import type { Mix, Option } from "../definition/table.js";

/** One option of a mix, by its weight. A mix of one option draws nothing. */
export function drawFrom(mix: Mix, random: Random): Option {
  if (mix.length === 1) return mix[0]![0];
  let left = random.below(mix.reduce((total, [, weight]) => total + weight, 0));
  return mix.find(([, weight]) => (left -= weight) < 0)![0];
}
