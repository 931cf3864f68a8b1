/** The goals that a procedure lists. */
import { SandtableError } from "../definition/errors.js";
import type { NamedGoal, Procedure } from "../definition/procedure.js";

export interface ListedGoal extends NamedGoal {
  /** What `--goal` takes for it. */
  readonly name: string;
}

/** Those that a side can ask for by name, the usual one first. */
export function goalsOf(procedure: Procedure, side: string, setup: unknown): ListedGoal[] {
  return Object.entries(procedure.goals?.(side, setup) ?? {}).map(([name, each]) => {
    if (typeof each?.goal === "string" && typeof each.title === "string")
      return { name, title: each.title, goal: each.goal };
    const shape = '{ title: "Lose nobody", goal: "losses=0" }';
    throw new SandtableError("faulty-rule", `Write the goal ${name} of ${procedure.name} as ${shape}.`);
  });
}

const loose = (name: string): string => name.toLowerCase().replace(/[\s_,-]+/g, "");

/** The one that some text names, by its name or its title. */
export const listedGoal = <Goal extends ListedGoal>(text: string, goals: readonly Goal[]): Goal | undefined =>
  goals.find(({ name, title }) => loose(name) === loose(text) || loose(title) === loose(text));
