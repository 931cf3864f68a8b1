/** How well the computer can be asked to play. */
import type { JSX } from "preact";
import { inWords } from "../../formats/wording/labels.js";
import type { Level } from "../../host/sessions/messages.js";
import type { ProcedureInfo } from "../worker/catalog.js";

/** By the names that a link gives them. An effort of 1,000 takes about a second on a laptop. */
export const LEVELS: Readonly<Record<string, { readonly words: string; readonly level: Level }>> = {
  default: { words: "Usual: the game's own computer", level: { policy: "usual" } },
  "quick-search": { words: "Good: looks ahead for a moment", level: { policy: "search", effort: 150 } },
  search: { words: "Strong: about a second a move", level: { policy: "search", effort: 1_000 } },
  "deep-search": { words: "Stronger: about five seconds a move", level: { policy: "search", effort: 5_000 } },
  best: { words: "Perfect: for fights small enough to solve", level: { policy: "best" } },
};

/** The name of a level, unless it is one that only the command can set. */
export function levelName({ policy, effort }: Level): string | undefined {
  return Object.keys(LEVELS).find((name) => {
    const { level } = LEVELS[name]!;
    return level.policy === policy && (policy !== "search" || level.effort === effort);
  });
}

/** `Strong`, or the name of a policy that is no level. */
export const levelTitle = (name: string): string =>
  Object.hasOwn(LEVELS, name) ? LEVELS[name]!.words.split(":")[0]! : inWords(name);

/** A session's options, from the name of each side's level or policy. */
export function optionsOfLevels(names: Readonly<Record<string, string>>): {
  policy: Record<string, string>;
  levels: Record<string, Level>;
} {
  const entries = Object.entries(names);
  const isStrong = (name: string): boolean => name !== "default" && Object.hasOwn(LEVELS, name);
  return {
    policy: Object.fromEntries(entries.filter(([, name]) => !isStrong(name))),
    levels: Object.fromEntries(
      entries.flatMap(([side, name]) => (isStrong(name) ? [[side, LEVELS[name]!.level]] : [])),
    ),
  };
}

/** The other way about, so that the next game is seated like this one. */
export function namesOfLevels(
  policy: Readonly<Record<string, string>>,
  levels: Readonly<Record<string, Level>>,
): Record<string, string> {
  const plain = Object.entries(policy).filter(([, name]) => name !== "best" && name !== "search");
  const strong = Object.entries(levels).filter(([, level]) => level.policy !== "usual");
  return Object.fromEntries([...plain, ...strong.map(([side, level]) => [side, levelName(level) ?? "search"])]);
}

interface LevelPickerProps {
  readonly procedure: ProcedureInfo;
  readonly label: string;
  /** Whether the side has anything to play for. */
  readonly hasGoal: boolean;
  /** The other ways to play that are on offer, each with its words. */
  readonly others: Readonly<Record<string, string>>;
  readonly name: string;
  onChange(name: string): void;
}

/** The policies of a procedure that are no level, such as `random`. */
export function otherPolicies({ policies }: ProcedureInfo): Record<string, string> {
  const others = Object.entries(policies).filter(([name]) => !Object.hasOwn(LEVELS, name));
  const inList = (summary: string): string =>
    summary.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()).replace(/\.$/, "");
  return Object.fromEntries(others.map(([name, { summary }]) => [name, `${inWords(name)}: ${inList(summary)}`]));
}

export function LevelPicker({ procedure, label, hasGoal, others, name, onChange }: LevelPickerProps): JSX.Element {
  // Solving sees the whole position, so it is no fair opponent where there are secrets.
  const canSolve = procedure.enumerable !== false && !procedure.hidesState;
  const levels = Object.entries(LEVELS).filter(
    ([each]) => each === name || each === "default" || (hasGoal && (each !== "best" || canSolve)),
  );
  const offered = { ...Object.fromEntries(levels.map(([each, { words }]) => [each, words])), ...others };
  return (
    <select aria-label={label} value={name} onChange={(event) => onChange(event.currentTarget.value)}>
      {Object.entries(offered).map(([each, words]) => (
        <option value={each}>{words}</option>
      ))}
    </select>
  );
}
