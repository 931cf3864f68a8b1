/** Checks the goals of strong play before any work is done, and says afterwards what each side played for. */
import { SandtableError, suggestion } from "../definition/errors.js";
import { goalsOf } from "../goals/named.js";
import { names } from "../goals/scorer.js";
import { EVERY_SIDE } from "../run/policies.js";
import type { Run } from "../run/run.js";
import type { StrongSide } from "../run/strong-settings.js";
import { WrittenGoal } from "./goal.js";
import { goalNamed, goalOf, noGoal, ownerOf, tried, usualGoal, type GoalSettings } from "./side-goal.js";
import { sidesAsked } from "./trial-games.js";

const isWord = (value: string): boolean => !/^(true|false|yes|no|null|[-\d.]+)$/i.test(value);

/** Every option is as good as any other for a goal that is never met, so a misspelt one would pass for default play. */
function checkSpelling(run: Run, goal: WrittenGoal): string[] {
  const listedFor = (path: string): string[] => Object.keys(run.procedure.results?.[path] ?? {});
  const isOpen = ({ path, value }: WrittenGoal["unmet"][number]): boolean =>
    isWord(value) && !listedFor(path).some((word) => names(value, word));
  const isSettled = (each: WrittenGoal): boolean => each.isFound && !each.unmet.some(isOpen);
  // A sum must be scored once, to find that its fields are numbers.
  if (isSettled(goal) && goal.isOnlyOfValues) return [];
  return tried(run, goal.text, isSettled)
    .unmet.filter(isOpen)
    .map(({ path, value, cure }) => {
      if (listedFor(path).length === 0) return `No trial game ended with ${path}=${value}. ${cure}`;
      const message = `The goal wants ${path}=${value}, which is none of its results. ${suggestion(value, listedFor(path))}`;
      throw new SandtableError("unknown-name", message, { path: "goal" });
    });
}

function strongSides(run: Run): string[] {
  const { echo, strongOf } = run.policies;
  const sides = run.procedure.sides?.(run.setup) ?? (strongOf(EVERY_SIDE) ? sidesAsked(run) : Object.keys(echo));
  return sides.filter((side) => strongOf(side));
}

/** A goal that is plainly another side's has probably been given to the wrong one. */
function misplacement(run: Run, owner: string, goal: string): string[] {
  const isGoalOf = (side: string): boolean =>
    usualGoal(run, side) === goal || goalsOf(run.procedure, side, run.setup).some((each) => each.goal === goal);
  const sides = run.procedure.sides?.(run.setup) ?? sidesAsked(run);
  const other = isGoalOf(owner) ? undefined : sides.find(isGoalOf);
  if (other === undefined) return [];
  return [
    `The goal ${goal} was played for by ${owner}, though it is that of ${other}. Name its side, as with --side ${other}.`,
  ];
}

/** Refuses a goal that is unsound or missing, and gives warnings of one that is doubtful. */
export function checkGoals(run: Run, given: GoalSettings): string[] {
  const { isStrong } = run.policies;
  if (given.goal === undefined) {
    if (!isStrong) return [];
    const aimless = strongSides(run).find((side) => usualGoal(run, given.side ?? side) === undefined);
    if (aimless !== undefined && sidesAsked(run).includes(aimless)) throw noGoal(run, given.side ?? aimless);
  }
  const owner = isStrong ? ownerOf(run, given) : given.side;
  const goal = given.goal === undefined ? undefined : goalNamed(run, owner, given.goal);
  if (!isStrong) return [];
  if (given.side !== undefined && !run.procedure.sides && !sidesAsked(run).includes(given.side))
    return [`The side "${given.side}" was never asked anything. ${suggestion(given.side, sidesAsked(run))}`];
  if (!(goal instanceof WrittenGoal)) return [];
  const isGuessed = given.side === undefined && owner !== undefined;
  return [...checkSpelling(run, goal), ...(isGuessed ? misplacement(run, owner, goal.text) : [])];
}

/** `effort` is that of the policy `search`. */
export function playedFor(run: Run, given: GoalSettings, effort: number): StrongSide[] {
  return strongSides(run).flatMap((side) => {
    if (given.goal === undefined && usualGoal(run, given.side ?? side) === undefined) return [];
    const [policy, { goal, owner }] = [run.policies.strongOf(side)!, goalOf(run, side, given)];
    return {
      side,
      policy,
      goal: goal.text,
      ...(owner !== side && { against: owner }),
      ...(policy === "search" && { effort }),
    };
  });
}
