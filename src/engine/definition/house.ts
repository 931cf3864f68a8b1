import type { Json } from "./json.js";

interface HouseDeclaration<Value> {
  /** The reading or house rule that this option belongs to. */
  readonly rule: string;
  /** A sentence on what it sets. */
  readonly summary: string;
  /** A flag, a number, a word, or a table of them; one entry of a table is overridden by its dotted path. */
  readonly default: Value;
  /** Bounds on every number in it. The default is -1000 to 1000. */
  readonly range?: readonly [lowest: number, highest: number];
  /** Admits numbers that are not whole. */
  readonly fractional?: boolean;
  /** The words that it admits. */
  readonly words?: readonly string[];
  /** @internal The flag that turns this option's rule on. Overriding the option sets that flag, unless it is given too. */
  readonly turnsOn?: string;
  /** Any further check of the whole value; it returns what is wrong. */
  check?(value: Value): string | undefined;
}

/** A value that users may override, which a rule reads with `table.house`. */
export interface HouseOption<Value = unknown> extends HouseDeclaration<Value> {
  /** Its key in `defineHouse`. */
  readonly name: string;
}

/** Overrides by option name or dotted path. */
export type HouseRules = Readonly<Record<string, Json>>;

/**
 * Declares a game's house options.
 *
 * @param options - Each option's rule, summary, default and bounds, by its name.
 */
export function defineHouse<Values extends Record<string, unknown>>(options: {
  readonly [Name in keyof Values]: HouseDeclaration<Values[Name]>;
}): { readonly [Name in keyof Values]: HouseOption<Values[Name]> } {
  // Rules read options all the time, which is far quicker if all have the same fields.
  const named = Object.entries(options as Record<string, HouseDeclaration<unknown>>).map(([name, option]) => {
    const { rule = name, summary, range, fractional, words, turnsOn, check } = option;
    const fields = { rule, summary, default: option.default, range, fractional, words, turnsOn, check };
    return [name, Object.assign(fields, option, { name })];
  });
  return Object.fromEntries(named) as { [Name in keyof Values]: HouseOption<Values[Name]> };
}

export const DEFAULT_HOUSE_RANGE = [-1000, 1000] as const;
