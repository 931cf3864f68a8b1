import type { Interval } from "../../engine/run/intervals.js";
import { valueAt, withValueAt, type Json } from "../../engine/definition/json.js";
import type { Report } from "../../engine/run/run.js";
import type { CompareResult } from "../../lab/compare.js";
import type { SweepResult } from "../../lab/sweep.js";
import type { Changes } from "../../lab/variant.js";
import { figure, percent } from "./chances.js";
import { showValue } from "./fields.js";
import { pathName, valueName, type Labels } from "./labels.js";

interface Reached {
  readonly method: "exact" | "iterated" | "estimated";
  readonly tolerance?: number;
  readonly runs?: number;
  readonly seed?: string | null;
}

const thousands = (count: number): string => count.toLocaleString("en");

/** How a result was reached, as a sentence or two. `paired` is for variants played on the same dice. */
export function methodLine({ method, tolerance, runs = 0, seed }: Reached, paired = false): string {
  if (method === "exact") return "Exact.";
  if (method === "iterated") return `Iterated: each chance is within ${tolerance} of exact.`;
  return `Estimated from ${thousands(runs)} ${paired ? "paired " : ""}${runs === 1 ? "run" : "runs"}. Seed: ${seed}`;
}

export function sweepMethodLine({ cells, seed }: SweepResult): string {
  const runs = cells.flatMap((cell) => (cell.method === "estimated" ? cell.runs : [])).sort((a, b) => a - b);
  const iterated = cells.find((cell) => cell.method === "iterated");
  const others = iterated ? `exact, or iterated to within ${(iterated as Reached).tolerance}` : "exact";
  if (runs.length === 0) return `Every cell is ${others}.`;
  const each = [...new Set([runs[0]!, runs.at(-1)!])].map(thousands).join(" to ");
  const which = runs.length === cells.length ? "Every cell is" : `${runs.length} of ${cells.length} cells are`;
  const rest = runs.length === cells.length ? "" : `; the rest are ${others}`;
  return `${which} estimated from ${each} runs, with 95% intervals${rest}. Seed: ${seed}`;
}

/** `A: as given` and `B: Threat = 4`. */
export function variantNames({ baseline, against }: CompareResult, labels: Labels = {}): [string, string] {
  const change = ([path, value]: [string, Json]): string =>
    `${pathName(path, labels)} = ${valueName(value, path, labels)}`;
  const name = (changes: Changes): string => Object.entries(changes).map(change).join(", ") || "as given";
  return [`A: ${name(baseline)}`, `B: ${name(against)}`];
}

/** What was asked: the input, and any house rules, choices and policies. */
export function setupLine({
  input,
  house,
  choose,
  policy,
  goal,
  side,
  effort,
}: Pick<Report, "input" | "house" | "choose" | "policy" | "goal" | "side" | "effort">): string {
  const policies = Object.keys(policy).join() === "*" ? policy["*"] : policy;
  const parts = {
    Input: input,
    "House options": house,
    Choices: choose,
    Policy: policies,
    Goal: goal,
    "Played for by": side,
    Effort: effort?.toString(),
  };
  return Object.entries(parts)
    .flatMap(([name, part]) => (Object.keys(part ?? {}).length > 0 ? `${name}: ${showValue(part)}.` : []))
    .join(" ");
}

/** What a sweep kept fixed. A varied part of a group or list is marked, so that it does not look left out. */
export function sweepSetupLine(result: SweepResult): string {
  const input = result.axes.reduce<unknown>((fixed, { path }) => {
    const keys = path.replace(/^input\./, "").split(".");
    const isGap =
      keys.length > 1 && valueAt(fixed, keys.slice(0, -1)) !== undefined && (valueAt(fixed, keys) ?? null) === null;
    return isGap ? withValueAt(fixed, keys, "varied") : fixed;
  }, result.input);
  return setupLine({ ...result, input: input as Json });
}

const withSign = (value: number, size: string): string => (value === 0 ? "0" : `${value < 0 ? "−" : "+"}${size}`);

/** A difference of chances in percentage points: `+3.2`, `−0.013`. */
export const points = (difference: number): string =>
  withSign(difference, percent(Math.abs(difference)).replace("%", ""));

export const signedFigure = (value: number): string => withSign(value, figure(Math.abs(value)));

/** `−1.2 to +3.4`, or nothing where the difference is exact. */
export function differenceRange({ low, high }: Partial<Interval>, show: (value: number) => string): string {
  return low === undefined ? "" : `${show(low)} to ${show(high!)}`;
}

/** Whether the runs leave it open which way a difference goes. */
export const isUnclear = ({ low, high }: Partial<Interval>): boolean => low !== undefined && low <= 0 && high! >= 0;
