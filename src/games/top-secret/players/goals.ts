/** What a side may play for in a gunfight. The weights are ours. */
import type { NamedGoals } from "../../../engine/index.js";
import type { Setup } from "../rules/setup.js";

export function gunfightGoals(side: string, { profiles, exit }: Setup): NamedGoals {
  // Where there is an exit, getting away is as good as winning.
  const canEscape = side === "a" && exit !== null;
  const victory = canEscape ? "result=a-wins,escaped" : `winner=${side}`;
  const statuses = profiles.filter((each) => each.side === side).map((_, place) => `${side}.${place}.status`);
  return {
    win: { title: canEscape ? "Win, or get away" : "Win at any cost", goal: victory },
    careful: {
      title: "Win, and keep everyone standing",
      goal: `max:10*(${victory})${statuses.map((status) => `-3*(${status}=out)`).join("")}`,
    },
    survive: {
      title: "Lose nobody",
      goal: statuses.map((status) => `${status}=active,escaped`).join(" and "),
    },
    ...(canEscape && { escape: { title: "Get away", goal: "result=escaped" } }),
  };
}
