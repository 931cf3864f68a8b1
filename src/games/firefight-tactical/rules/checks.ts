/** FT-1 to FT-19: the standard check, and the five checks that two dice decide. */
import { defineSubstep, type HouseOption } from "../../../engine/index.js";
import { action, CHECKS, note, type Check, type Modifier, type Named, type Table } from "../data/events.js";
import type { ArmorResult, BogResult, FireResult, FireTarget } from "../data/events.js";
import type { MoraleResult, RallyResult, Rolled } from "../data/events.js";
import { HOUSE } from "../data/house.js";
import { PUBLISHED } from "../data/published.js";

/** As much of a table as it takes to look a value up. */
export interface Rulebook {
  house<Value>(option: HouseOption<Value>): Value;
  cite(rule: string): void;
}

const MODIFIER_LIMIT = 4;
const ALWAYS_PASSES = 2;
const ALWAYS_FAILS = 12;

function netModifier({ modifiers }: Check): number {
  let net = 0;
  for (const modifier in modifiers) net += modifiers[modifier as Modifier]!;
  return net;
}

const withinLimit = (modifier: number): number => Math.max(-MODIFIER_LIMIT, Math.min(MODIFIER_LIMIT, modifier));

/** FT-1 */
export const targetOf = (check: Check): number => check.base + withinLimit(netModifier(check));

/** FT-1 */
const highestPass = (target: number): number => Math.max(ALWAYS_PASSES, Math.min(ALWAYS_FAILS - 1, target));

/** FT-8: whether the target would be another if a margin were applied outside the limit. */
function isMarginLimited(check: Check): boolean {
  const [net, margin = 0] = [netModifier(check), check.modifiers.margin];
  return withinLimit(net) !== withinLimit(net - margin) + margin;
}

function noteTarget(table: Table, check: Check, target: number): void {
  note(table, CHECKS[check.check].rule, () => {
    const applied = Object.entries(check.modifiers).filter(([, amount]) => amount !== 0);
    return { kind: "target", ...check, modifiers: Object.fromEntries(applied), target };
  });
}

type TwoDice = readonly [high: number, low: number];

function rollTwoDice(table: Table, { check, who }: Check, passesOn: number): TwoDice {
  const meaning = (): string => `${check === "fire" ? "hits" : "passes"} on a total of ${passesOn} or less`;
  return table.pool(2, 6, CHECKS[check].title, () => ({ who, meaning: meaning() })) as [number, number];
}

/** FT-1 */
export function standardCheck(table: Table, check: Check): Rolled & { readonly dice: TwoDice } {
  const target = targetOf(check);
  if (isMarginLimited(check)) table.cite("FT-8");
  noteTarget(table, check, target);
  const passesOn = highestPass(target);
  const dice = rollTwoDice(table, check, passesOn);
  const total = dice[0] + dice[1];
  const success = total <= passesOn;
  const doubles = dice[0] === dice[1];
  note(table, "FT-1", () => ({ kind: "roll", check: check.check, who: check.who, target, total, success, doubles }));
  return { target, total, success, doubles, dice };
}

export interface Shot extends Named {
  readonly firepower: number;
  readonly tem: number;
  readonly hindrance: number;
  readonly leadership: number;
  readonly night: boolean;
  readonly modifier: number;
}

/** FT-4 */
export function fireCheck({ who, firepower, tem, hindrance, leadership, night, modifier }: Shot): Check {
  const modifiers = { tem, hindrance, leadership, night: night ? PUBLISHED.night : 0, other: modifier };
  return { check: "fire", who, base: firepower, modifiers };
}

/** FT-5, FT-7. The dice are for a sniper, who may need a third to match them. */
export function rollShot(table: Table, shot: Shot, at?: FireTarget): { fired: FireResult; dice: TwoDice } {
  function roll(): { fired: FireResult; dice: TwoDice } {
    if (at) note(table, "FT-38", () => ({ kind: "opens-fire", who: shot.who!, at }));
    if (shot.night) table.cite("FT-2");
    const { target, total, success, doubles, dice } = standardCheck(table, fireCheck(shot));
    if (success) table.cite(total > target ? "FT-8" : "FT-7");
    const margin = success ? Math.max(0, target - total) : 0;
    const [reduction, disrupted] = [success && doubles, !success && doubles];
    return { fired: { target, total, success, doubles, margin, reduction, disrupted }, dice };
  }
  return action(table, "FT-5", roll, ({ fired }) => ({ kind: "fire", who: shot.who, at, ...fired }));
}

export const rollFire = (table: Table, shot: Shot, at?: FireTarget): FireResult => rollShot(table, shot, at).fired;

export interface UnderFire extends Named {
  readonly morale: number;
  readonly margin: number;
  readonly leadership: number;
  readonly tem: number;
  readonly inCover: boolean;
  readonly pinned: boolean;
  readonly modifier: number;
}

/** FT-10 */
export function moraleCheck({ who, morale, margin, leadership, tem, inCover, pinned, modifier }: UnderFire): Check {
  const modifiers = { margin: 0 - margin, leadership, terrain: inCover || pinned ? 0 - tem : 0, other: modifier };
  return { check: "morale", who, base: morale, modifiers };
}

/** FT-11 */
export function rollMorale(table: Table, unit: UnderFire): MoraleResult {
  function roll(): MoraleResult {
    const { target, total, success, doubles } = standardCheck(table, moraleCheck(unit));
    const status = success ? (unit.pinned ? "pinned" : "good-order") : unit.pinned ? "routed" : "pinned";
    return { target, total, success, doubles, status, reduction: !success && doubles, valor: success && doubles };
  }
  return action(table, "FT-11", roll, (result) => ({ kind: "morale", who: unit.who, ...result }));
}

/** The same as a called part, in which totals with the same effects are one result. */
export const moraleRoll = {
  ...defineSubstep(rollMorale),
  keyOf: ({ status, reduction, valor }: MoraleResult) => [status, reduction, valor],
};

export interface VehicleHit extends Named {
  readonly armor: number;
  readonly margin: number;
  readonly penetration: number;
  readonly modifier: number;
}

/** FT-14 */
export function armorCheck({ who, armor, margin, penetration, modifier }: VehicleHit): Check {
  return { check: "armor", who, base: armor, modifiers: { margin: 0 - margin, penetration, other: modifier } };
}

/** FT-14 */
export function rollArmor(table: Table, hit: VehicleHit): ArmorResult {
  function roll(): ArmorResult {
    const { target, total, success, doubles } = standardCheck(table, armorCheck(hit));
    const status = success ? "intact" : doubles ? "exploded" : "destroyed";
    return { target, total, success, doubles, status, valor: success && doubles };
  }
  return action(table, "FT-14", roll, (result) => ({ kind: "armor", who: hit.who, ...result }));
}

export interface Rallying extends Named {
  readonly morale: number;
  readonly tem: number;
  readonly leadership: number;
  readonly enemyZones: number;
  readonly adjacentEnemies: number;
  readonly canRout: boolean;
  readonly modifier: number;
}

/** FT-15, FT-16 */
export function rallyCheck(book: Rulebook, unit: Rallying): Check {
  const { who, morale, leadership, adjacentEnemies } = unit;
  const modifiers = {
    leadership,
    terrain: 0 - unit.tem,
    enemyZones: 0 - unit.enemyZones,
    adjacentEnemies: adjacentEnemies > 0 ? -adjacentEnemies * book.house(HOUSE.adjacentEnemyPenalty) : 0,
    other: unit.modifier,
  };
  return { check: "rally", who, base: morale, modifiers };
}

/** FT-17 */
export function rollRally(table: Table, unit: Rallying): RallyResult {
  function roll(): RallyResult {
    const { target, total, success, doubles } = standardCheck(table, rallyCheck(table, unit));
    const status = success ? "good-order" : doubles && unit.canRout ? "routed" : "pinned";
    return { target, total, success, doubles, status, valor: success && doubles };
  }
  return action(table, "FT-17", roll, (result) => ({ kind: "rally", who: unit.who, ...result }));
}

/** FT-18, FT-19. The two numbers are bog exponents. */
export function rollBog(
  table: Table,
  { who, vehicle, terrain }: Named & { vehicle: number; terrain: number },
): BogResult {
  const check: Check = { check: "bog", who, base: vehicle, modifiers: { terrain } };
  const target = vehicle + terrain;
  noteTarget(table, check, target);
  const passesOn = table.house(HOUSE.bogUsesExtremes) ? highestPass(target) : target;
  const [high, low] = rollTwoDice(table, check, passesOn);
  const result = { target, total: high + low, bogged: high + low > passesOn };
  note(table, "FT-19", () => ({ kind: "bog", who, ...result }));
  return result;
}
