/** What a side may play for in a battle. The points are the scenario's; the weights are ours. */
import type { NamedGoals } from "../../../engine/index.js";

export function battleGoals(side: string): NamedGoals {
  const enemy = side === "attacker" ? "defender" : "attacker";
  return {
    win: { title: "Win at any cost", goal: `winner=${side}` },
    careful: { title: "Win, and spare the men", goal: `max:20*(winner=${side})-losses.${side}` },
    points: { title: "Win by the most points", goal: `max:points.${side}-points.${enemy}` },
    survive: { title: "Lose the fewest men", goal: `min:losses.${side}` },
  };
}
