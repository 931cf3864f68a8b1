import type { Run, RunOptions } from "../run/run.js";
import { Goal } from "./goal.js";

/** What one side plays for. */
export interface SideGoal {
  readonly goal: Goal;
  /** 1 where the side wants the goal's score high, and -1 where it wants it low. */
  readonly wants: 1 | -1;
  /** Whether it is the procedure's own for this side, which `evaluate` foretells. */
  readonly isOwn: boolean;
}

/** The goal that was given, which every side but its own opposes; otherwise the procedure's for this side. */
export function goalOf(run: Run, side: string, given: Pick<RunOptions, "goal" | "side">): SideGoal {
  const owner = given.side ?? side;
  const own = run.procedure.goal?.(owner, run.setup) ?? `winner=${owner}`;
  const goal = new Goal((given.goal as string) ?? own, run.procedure);
  const wants = owner === side ? goal.direction : goal.direction === 1 ? -1 : 1;
  return { goal, wants, isOwn: owner === side && (given.goal ?? own) === own };
}
