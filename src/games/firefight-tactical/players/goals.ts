/** What a side may play for in a whole fight. The weights are ours. */
import type { NamedGoals } from "../../../engine/index.js";

const otherThan = (side: string): string => (side === "attacker" ? "defender" : "attacker");

export function encounterGoals(side: string): NamedGoals {
  const enemy = otherThan(side);
  return {
    win: { title: "Win at any cost", goal: `winner=${side}` },
    careful: { title: "Win, and keep the force whole", goal: `max:10*(winner=${side})+${side}Steps` },
    ground: { title: "Hold the most objectives", goal: `max:${side}Objectives-${enemy}Objectives` },
    attrition: { title: "Wear the enemy down", goal: `max:${side}Steps-${enemy}Steps` },
  };
}

export function meleeGoals(side: string): NamedGoals {
  return {
    win: { title: "Win at any cost", goal: `winner=${side}` },
    careful: { title: "Win, with soldiers to spare", goal: `max:10*(winner=${side})+${side}Soldiers` },
    harm: { title: "Do the most harm", goal: `min:${otherThan(side)}Soldiers` },
  };
}
