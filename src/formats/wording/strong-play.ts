/** How the decisions behind a result were made, in sentences. */
import { listed } from "../../engine/definition/wording.js";
import type { StrongSide } from "../../engine/run/strong-settings.js";
import { goalName } from "./goals.js";
import { inSentence, sideName, type Labels } from "./labels.js";

type Played = { readonly strongPlay?: readonly StrongSide[] };

/** A sentence for each side with a strong policy, in any of some results. */
export function strongPlayLines(results: readonly Played[], labels: Labels): string[] {
  const all = results.flatMap(({ strongPlay = [] }) => strongPlay);
  const lines = all.map((each) => {
    const { side, policy, goal, against } = each;
    const alike = all.filter((other) => other.side === side && other.policy === policy && other.goal === goal);
    const efforts = [...new Set(alike.flatMap(({ effort }) => effort?.toLocaleString("en") ?? []))];
    const how = policy === "best" ? "best play" : `search at effort ${listed(efforts, "or")}`;
    const aim = against === undefined ? "for the goal" : `against the goal of ${inSentence(sideName(against, labels))}`;
    return `${sideName(side, labels)}: ${how}, ${aim} (${goalName(goal, labels)}).`;
  });
  return [...new Set(lines)];
}

/** Only some were, if another side played strongly. */
export const usualPlayLine = (results: readonly Played[]): string =>
  results.some(({ strongPlay }) => strongPlay)
    ? "The other decisions were left to the default player."
    : "Decisions were left to the default player, who may not play well.";
