/** Who acts when: initiative, the cost of drawing, and the spacing of a turn's actions. */
import { signed } from "../../../engine/index.js";
import { applied, note, type Terms } from "../data/events.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import type { Holster, Timing } from "../data/names.js";
import { totalOf } from "./check.js";
import type { Table } from "./table.js";

/** TS-5 */
const STATED_HOLSTERS = { shoulder: -1, "rear-waistband": -2 };

const isStated = (holster: Holster): holster is keyof typeof STATED_HOLSTERS => holster in STATED_HOLSTERS;

/** TS-5, TS-6: what drawing and firing in one action adds to initiative. */
export function holsterModifier(book: Rulebook, holster: Holster): number {
  book.cite("TS-5");
  if (isStated(holster)) return STATED_HOLSTERS[holster];
  const others = book.house(HOUSE.holsters);
  return typeof holster === "number" ? holster : others[holster];
}

export function noteDrawing(table: Table, who: string, holster: Holster, modifier: number): void {
  note(table, isStated(holster) ? "TS-5" : "TS-6", () => ({ kind: "drawing", who, holster, modifier }));
}

/** TS-3 */
export function rollInitiative(table: Table, who: string, modifiers: Terms): number {
  const bonus = totalOf(modifiers);
  const meaning = (): string => `${bonus === 0 ? "" : `at ${signed(bonus)}, and `}the highest acts first`;
  const roll = table.die(table.house(HOUSE.initiativeDie), `Initiative, ${who}`, () => ({ who, meaning: meaning() }));
  const initiative = roll + bonus;
  note(table, "TS-3", () => ({ kind: "initiative", who, initiative, terms: applied([["roll", roll], ...modifiers]) }));
  return initiative;
}

/** TS-12, TS-13, TS-18: the count on which each of a turn's actions comes. */
export function spaceActions<Action>(
  book: Rulebook,
  initiative: number,
  actions: readonly Action[],
): { action: Action; at: number }[] {
  if (initiative < 0) book.cite("TS-18");
  const first = Math.max(initiative, 0);
  const timed: { action: Action; at: number }[] = [];
  for (let index = 0; index < actions.length; index++) {
    const at = (first * (actions.length - index)) / actions.length;
    timed.push({ action: actions[index]!, at: index === 0 || book.house(HOUSE.exactTiming) ? at : Math.floor(at) });
  }
  return timed;
}

type Drawer = Readonly<{ dexBonus: number; holster?: Holster | undefined; modifier: number }>;
type DrawResult = Readonly<{ aInitiative: number; bInitiative: number; first: "a" | "b" | "tie" }>;

/** TS-3, TS-5: two people go for their guns. */
export function drawAgainst(table: Table, { a, b }: Readonly<{ a: Drawer; b: Drawer }>): DrawResult {
  function initiativeOf(who: string, { dexBonus, holster, modifier }: Drawer): number {
    const drawing = holster === undefined ? 0 : holsterModifier(table, holster);
    if (holster !== undefined) noteDrawing(table, who, holster, drawing);
    return rollInitiative(table, who, [
      ["dex", dexBonus],
      ["drawing", drawing],
      ["modifier", modifier],
    ]);
  }
  const [aInitiative, bInitiative] = [initiativeOf("A", a), initiativeOf("B", b)];
  const first = aInitiative === bInitiative ? "tie" : aInitiative > bInitiative ? "a" : "b";
  note(table, "TS-3", () => ({ kind: "first-shot", who: first === "tie" ? null : first.toUpperCase() }));
  return { aInitiative, bInitiative, first };
}

/** TS-12. The sort is stable, so ties stay as listed and nobody's own actions change places. */
export function orderActions(
  table: Table,
  actors: readonly { name: string; initiative: number; actions: readonly string[] }[],
): Timing {
  const order = actors
    .flatMap(({ name, initiative, actions }) =>
      spaceActions(table, initiative, actions).map((timed) => ({ name, ...timed })),
    )
    .sort((a, b) => b.at - a.at);
  for (const { name: who, action, at } of order) note(table, "TS-12", () => ({ kind: "count", at, who, action }));
  return { order };
}
