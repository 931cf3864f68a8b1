/** What a team may play for in a whole fight. The weights are ours. */
import type { NamedGoals } from "../../../engine/index.js";

export function fightGoals(side: string): NamedGoals {
  const [ours, theirs] = side === "gnomes" ? ["gnomeDice", "monsterDice"] : ["monsterDice", "gnomeDice"];
  return {
    win: { title: "Win at any cost", goal: `winner=${side}` },
    careful: { title: "Win, with dice to spare", goal: `max:10*(winner=${side})+${ours}` },
    survive: { title: "Come out alive", goal: `${ours}>0` },
    harm: { title: "Do the most harm", goal: `min:${theirs}` },
  };
}
