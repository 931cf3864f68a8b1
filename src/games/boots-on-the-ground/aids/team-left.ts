import { rankOf } from "../forces/muster.js";
import { soldierSchema, teamSchema, type SoldierEntry, type TeamEntry } from "../forces/roster.js";
import type { Condition } from "../rules/condition.js";
import type { ManReport } from "./exercise.js";

const GONE: readonly Condition[] = ["killed", "routed", "captured", "executed"];

type GivenTeam = Pick<TeamEntry, "quality" | "leader" | "vehicle" | "men">;

/** The men as an aid leaves them, with their counters and wounds, as the input of another. Where they stood is not kept. */
export function teamLeft({ men }: { readonly men: readonly ManReport[] }, given: GivenTeam): Record<string, unknown> {
  const { quality, leader, vehicle } = given;
  const team = { ...teamSchema.parse({ leader }), men: given.men };
  const left = men.flatMap(({ name, condition, counters, wound }, slot): SoldierEntry[] => {
    const { panicked, ...own } = soldierSchema.strip().parse(given.men?.[slot] ?? {});
    const now = {
      name,
      rank: rankOf(team, slot),
      counters,
      wound,
      ...(condition === "panicked" && { panicked: true }),
    };
    return GONE.includes(condition) ? [] : [{ ...own, ...now }];
  });
  // What is undefined clears the same field of the input that these are laid over.
  return left.length > 0 ? { men: left, size: left.length, quality, vehicle, counters: undefined } : {};
}
