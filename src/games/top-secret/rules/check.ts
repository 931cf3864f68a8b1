/** TS-1, TS-14, TS-25: the d100 check, and the Luck Point that can be spent before it. */
import { applied, luckLeft, note, VERDICTS, type Purpose, type Rolled, type Terms } from "../data/events.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { twoDigits } from "../data/names.js";
import { YES_OR_NO, yesOrNo, type Firing, type Table } from "./table.js";

/** Whoever rolls, with the luck that they spend. A check or a shot on its own names nobody. */
export interface Actor {
  readonly side: string;
  readonly name?: string;
  readonly state: { luckPoints: number; hadLuckyRoll?: boolean };
}

const LAST_LUCKY_BREAK = 4;
export const FIRST_BAD_BREAK = 95;
export const WORST_ROLL = 99;

export const totalOf = (terms: Terms): number => terms.reduce((sum, term) => sum + term[1], 0);

/** TS-3 */
export function shareOfSkill(book: Rulebook, skill: number, divisor: number): number {
  if (skill % divisor !== 0) book.cite("TS-3");
  return Math.ceil(skill / divisor);
}

/** TS-1, TS-14: how many of the hundred rolls succeed. They are the lowest. */
export const chanceOf = (target: number, isLucky = false): number =>
  isLucky ? WORST_ROLL : Math.min(Math.max(target, LAST_LUCKY_BREAK) + 1, FIRST_BAD_BREAK);

export function noteTarget(table: Table, { name: who }: Actor, terms: Terms): void {
  note(table, "TS-1", () => ({ kind: "target", who, target: totalOf(terms), terms: applied(terms) }));
}

const SPEND_OR_ROLL = yesOrNo("Spend luck", "Just roll");

/** TS-14, TS-25 */
export function offerLuck(table: Table, { side, name: who, state }: Actor, target: number, firing?: Firing): boolean {
  if (state.luckPoints === 0) return false;
  if (state.hadLuckyRoll) {
    table.cite("TS-25");
    return false;
  }
  const answer = table.choose(side, "luck", YES_OR_NO, {
    who,
    situation: firing,
    default: "no",
    prompt: () =>
      `${who} needs ${twoDigits(chanceOf(target, false) - 1)} or less. Spend a Luck Point to fail only on ${WORST_ROLL}? (${luckLeft(state.luckPoints)})`,
    label: SPEND_OR_ROLL.label,
    data: SPEND_OR_ROLL.data,
  });
  if (answer === "no") return false;
  state.luckPoints -= 1;
  const mightSpendAgain = who !== undefined && state.luckPoints > 0;
  if (mightSpendAgain && table.house(HOUSE.luckOnceATurn)) state.hadLuckyRoll = true;
  note(table, "TS-14", () => ({ kind: "luck", who, luckPoints: state.luckPoints }));
  return true;
}

/** TS-1 */
export function rollAgainst(
  table: Table,
  who: string | undefined,
  target: number,
  lucky: boolean,
  purpose: Purpose,
): Rolled {
  const needed = chanceOf(target, lucky) - 1;
  const roll = table.dieFromZero(100, "Check", () => ({
    who,
    meaning: `${VERDICTS[purpose][0]} on ${twoDigits(needed)} or less`,
  }));
  const luckyBreak = roll <= LAST_LUCKY_BREAK;
  const badBreak = !lucky && roll >= FIRST_BAD_BREAK;
  const rolled = { target, roll, success: roll <= needed, luckyBreak, badBreak };
  note(table, "TS-1", () => ({ kind: "roll", who, purpose, lucky, needed, ...rolled }));
  return rolled;
}

/** A whole check: the target, the offer of luck and the roll. */
export function attempt(table: Table, actor: Actor, terms: Terms, purpose: Purpose): Rolled {
  noteTarget(table, actor, terms);
  const target = totalOf(terms);
  return rollAgainst(table, actor.name, target, offerLuck(table, actor, target), purpose);
}
