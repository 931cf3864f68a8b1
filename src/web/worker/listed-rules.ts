import type { GameInfo, Rule } from "../../engine/definition/procedure.js";
import { inWords } from "../../formats/wording/labels.js";

/** An option is changed at its rule, so one is made for each option of a user's game whose rule is not listed. */
export function rulesWithOptions({ rules, house }: Pick<GameInfo, "rules" | "house">): Rule[] {
  const unlisted = Object.values(house).filter(({ rule }) => !rules.some(({ id }) => id === rule));
  const made = [...new Set(unlisted.map(({ rule }) => rule))].map((id): Rule => {
    const titles = unlisted.filter(({ rule }) => rule === id).map(({ name }) => inWords(name));
    return { id, standing: "house", title: titles.join(", "), text: "" };
  });
  return [...rules, ...made];
}
