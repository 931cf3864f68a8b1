import type { Limits } from "../definition/limits.js";
import { onceFor } from "../definition/once.js";
import type { GameInfo, Rule } from "../definition/procedure.js";
import { DICE_READINGS, readDice, type Dice } from "../notation/index.js";

/** A rule may write its notation afresh from its state, so only so many are kept. */
const MOST_KEPT = 5_000;

const readUnder = onceFor((_limits: Limits) => ({ size: 0, byText: new Map<string, Map<string | undefined, Dice>>() }));

/** Reads a rule's notation once. Exact odds keep what they have worked out of it for as long as it is the same object. */
export function notationOf(text: string, label: string | undefined, limits: Limits): Dice {
  const read = readUnder(limits);
  const known = read.byText.get(text)?.get(label);
  if (known) return known;
  const dice = readDice(text, { path: "roll", label, limits });
  if (++read.size > MOST_KEPT) {
    read.byText.clear();
    read.size = 1;
  }
  read.byText.set(text, (read.byText.get(text) ?? new Map<string | undefined, Dice>()).set(label, dice));
  return dice;
}

/** Any rule may roll notation, so its readings count among every game's rules. */
export const withDiceReadings = /* @__PURE__ */ onceFor(({ rules }: GameInfo): readonly Rule[] => [
  ...rules,
  ...DICE_READINGS.filter((reading) => !rules.some(({ id }) => id === reading.id)),
]);

/** Notation that earns a warning is cited too, since citations reach a result from every thread, checkpoint and save. */
const DOUBTFUL = "notation: ";

export const doubtfulCitation = (text: string): string => DOUBTFUL + text;

export const isDoubtful = (citation: string): boolean => citation.startsWith(DOUBTFUL);

/** A rule may write many texts with one fault, which a few are enough to show. */
const MOST_WARNED_OF = 3;

export function notationWarnings(cited: Iterable<string>, limits: Limits): string[] {
  const texts = [...cited].filter(isDoubtful).sort().slice(0, MOST_WARNED_OF);
  return [...new Set(texts.flatMap((text) => notationOf(text.slice(DOUBTFUL.length), undefined, limits).warnings))];
}
