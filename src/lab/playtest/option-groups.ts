import { isRecord } from "../../engine/definition/json.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import type { Ask, Option } from "../../engine/definition/table.js";

/** What an option is counted and forbidden as. */
export interface Group {
  readonly option: Option;
  /** Whether other options, which name another person or place, are counted with it. */
  readonly isGrouped: boolean;
}

export type Grouping = (question: string, option: Option, ask: Ask | undefined) => Group;

/** The fields of an option's data that say what it does, the likeliest first. */
const DEEDS = ["verb", "action", "use", "item"];
/** These name a person or a place even by a number. */
const NUMBERED = ["who", "unit", "target", "zone", "sector", "to"];
const SOMEONE: Group = { option: "someone", isGrouped: true };
const SOMEWHERE: Group = { option: "somewhere", isGrouped: true };

const isNameOrPlace = (value: unknown): boolean => typeof value === "string" || (typeof value === "object" && !!value);

/** An option stands alone unless its data, or the procedure's list of people, shows that it names a person or place. */
export function groupingOf({ questions, people }: Procedure, setup: unknown): Grouping {
  const names = new Set<unknown>(people?.(setup));
  return (question, option, ask) => {
    const alone = { option, isGrouped: false };
    if (questions?.[question]?.options) return alone;
    const data = ask?.data?.(option);
    if (Array.isArray(data) && data.length === 2 && data.every(Number.isFinite) && ask?.free) return SOMEWHERE;
    if (!isRecord(data)) return names.has(option) ? SOMEONE : alone;
    const deed = DEEDS.find((field) => typeof data[field] === "string");
    if (deed === undefined) return data.who === option || names.has(option) ? SOMEONE : alone;
    const namesAny = Object.entries(data).some(
      ([field, value]) => field !== deed && (isNameOrPlace(value) || NUMBERED.includes(field)),
    );
    return namesAny ? { option: data[deed] as string, isGrouped: true } : alone;
  };
}
