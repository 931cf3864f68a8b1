import { listed } from "../../engine/definition/wording.js";
import { estimatedPercent, figure, percent } from "../../formats/wording/chances.js";
import { isChanceGoal, isWeighted, oneFieldOf, scoreInWords, titleOfGoal } from "../../formats/wording/goals.js";
import { pathName, valueName, type Labels } from "../../formats/wording/labels.js";

/** What a goal's values measure: `the chance of “Victory”`, or `the average of Losses`. */
export function goalInWords(goal: string, labels: Labels = {}): string {
  const { path: field = "", values } = oneFieldOf(goal, labels) ?? {};
  const title = isWeighted(goal, labels) && titleOfGoal(goal, labels);
  if (title) return `the average score for “${title}”, by our weights`;
  if (!values) return `${isChanceGoal(goal) ? "the chance that" : "the average of"} ${scoreInWords(goal, labels)}`;
  if (values.length === 1 && values[0] === true) return `the chance of ${pathName(field, labels)}`;
  const names = values.map((value) => valueName(value, field, labels));
  // The procedure's own name for a result may be a whole sentence, such as "The attacker wins".
  if (labels.results?.[field])
    return `the chance of ${listed(
      names.map((each) => `“${each}”`),
      "or",
    )}`;
  return `the chance that ${pathName(field, labels)} is ${listed(names, "or")}`;
}

/** `62.5%` or `2.25`, marked `≈` where it is an estimate. */
export function goalValueInWords(value: number, goal: string, isEstimate: boolean): string {
  const text = isChanceGoal(goal) ? (isEstimate ? estimatedPercent : percent)(value) : figure(value);
  return isEstimate && /\d/.test(text) ? `≈ ${text}` : text;
}
