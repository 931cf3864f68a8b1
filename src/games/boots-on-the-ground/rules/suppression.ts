/** The suppression roll (BG-46, BG-49), and the fire zones and minefields that call for it (BG-44, BG-45, BG-53). */
import { counted, type Point } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { LEVEL, type Result } from "../data/levels.js";
import { WEAPONS, type Weapon } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { isOnHisFeet, isOnTable } from "../forces/man.js";
import type { UnitState, Zone } from "../forces/state.js";
import { perform } from "./actions.js";
import { armourRoll, exposedParts, flankOf } from "./armour.js";
import { isDisrupted, moraleTest, onTheirFeet, vehicleOf } from "./condition.js";
import { passed, takeTest, type Test } from "./d12.js";
import type { Event, Modifier, Roll, ZoneEnd } from "./events.js";
import { discreetly, reveal } from "./hiding.js";
import { addCounters, rallyFriend, testIfBroken } from "./morale.js";
import { coverModifier, coverOf, IMMUNITIES, immunityOf, isDistant, isInside, partial } from "./protection.js";
import {
  draftMan,
  draftUnit,
  manOf,
  stateOf,
  unitOf,
  type Hazard,
  type Play,
  type Scene,
  type Shelter,
  type Table,
  type Template,
} from "./scene.js";
import { againstInfantry, mannedGuns, type Gun } from "./weapons.js";
import { tell } from "./wording.js";
import { countFire, fumbleWound, injure, injureByFire, woundRoll } from "./wounds.js";

export interface Fire {
  /** For off-board fire, the observers. */
  readonly firers: Unit;
  readonly weapon: Weapon;
  readonly penetration: number;
}

interface Protection {
  readonly shelter: Shelter;
  readonly cover: number;
  readonly distant: boolean;
  /** The rule that spares him the roll. */
  readonly immunity: ReturnType<typeof immunityOf>;
}

export function protectionFrom(scene: Scene, soldier: Soldier, { firers, weapon }: Fire): Protection {
  const shelter = scene.ground.shelterOf(scene, soldier, WEAPONS[weapon].class === "off-board" ? null : firers);
  const cover = coverOf(scene, soldier, shelter);
  const distant = isDistant(scene, soldier, weapon, firers);
  return { shelter, cover, distant, immunity: immunityOf(scene, cover, distant) };
}

/** BG-21 and BG-22. */
export function protectionModifiers(
  { rules }: Scene,
  { weapon, penetration }: Fire,
  { shelter, cover, distant }: Protection,
): Modifier[] {
  const modifiers = [coverModifier(rules, partial(cover), againstInfantry(rules, weapon, penetration))];
  if (!distant || shelter.paved) return modifiers;
  rules.cite("BG-22");
  return [...modifiers, [rules.house(HOUSE.unpavedBonus), "distant fire on unpaved ground"]];
}

/** One man under a template, or in a fire zone. A hidden man who is safe stays hidden. */
export function suppress(
  play: Play,
  soldier: Soldier,
  fire: Fire,
  others: readonly Modifier[] = [],
  purpose = "suppression roll",
): void {
  if (!isOnTable(manOf(play, soldier))) return;
  const unit = unitOf(play, soldier);
  const who = soldier.name;
  const protection = discreetly(play, unit, () => {
    const found = protectionFrom(play, soldier, fire);
    const rule = found.immunity;
    if (rule) tell(play.table, rule, { kind: "no-roll", who, why: IMMUNITIES[rule] });
    return found;
  });
  if (protection.immunity) return;
  reveal(play, unit, "under-fire");
  const test = moraleTest(soldier, purpose, protectionModifiers(play, fire, protection).concat(others));
  const result = undergo(play, "suppression", soldier, test, () =>
    hitByFire(play, soldier, fire, protection.shelter.cover),
  );
  if (!passed(result)) countFire(play, "disrupted");
}

function undergo(
  play: Play,
  name: "suppression" | "endurance",
  soldier: Soldier,
  test: Test,
  ifFumbled: () => void,
): Result {
  const { result, counters } = suppressionRoll(play.table, test, name);
  if (result === "critical") rallyFriend(play, soldier);
  if (counters > 0) addCounters(play, soldier, counters);
  if (result === "fumble") ifFumbled();
  if (counters > 0) testIfBroken(play, soldier);
  return result;
}

export function suppressionRoll(
  table: Table,
  test: Test,
  name: "suppression" | "endurance" = "suppression",
): { result: Result; counters: number } {
  const { failure, fumble } = table.house(HOUSE.suppressionCounters);
  const countersOf = (result: Result): number => (result === "fumble" ? fumble : result === "failure" ? failure : 0);
  const effect = (result: Result): string => {
    if (result === "critical") return "He may rally a friend.";
    return result === "success" ? "No effect." : `He takes ${counted(countersOf(result), "counter")}.`;
  };
  const event = (roll: Roll): Event => ({ kind: "test", test: name, ...roll, counters: countersOf(roll.result) });
  table.cite("BG-46");
  const result = takeTest(table, name === "endurance" ? "BG-29" : "BG-49", name, test, effect, event);
  return { result, counters: countersOf(result) };
}

function hitByFire(play: Play, soldier: Soldier, { firers, weapon, penetration }: Fire, cover: number): void {
  const vehicle = shieldOf(play, soldier);
  if (!vehicle) return injureByFire(play, soldier, fumbleWound(play.table, soldier.name, soldier.physical));
  const part = exposedParts(play, vehicle, firers, cover)[0]!;
  armourRoll(play, vehicle, { part, penetration, cover, light: WEAPONS[weapon].light });
}

/** The vehicle that takes a hit in his place. */
function shieldOf(play: Play, soldier: Soldier): Unit | null {
  const vehicle = vehicleOf(play, soldier);
  return vehicle && isInside(soldier, vehicle) ? vehicle : null;
}

/** BG-44 and BG-49: cover is no help against mines. */
function treadOnMines(play: Play, soldier: Soldier, modifiers: readonly Modifier[]): void {
  if (!isOnTable(manOf(play, soldier))) return;
  const { table } = play;
  undergo(play, "suppression", soldier, moraleTest(soldier, "among mines", modifiers), () => {
    const vehicle = shieldOf(play, soldier);
    if (!vehicle) return injure(play, soldier, fumbleWound(table, soldier.name, soldier.physical));
    const penetration = table.house(HOUSE.minePenetration);
    armourRoll(play, vehicle, { part: flankOf(play, vehicle), penetration, cover: 0, light: false });
  });
}

/** BG-29: a suppression roll for exertion or wading, which never does worse than leave a man ambulatory. */
export function enduranceRoll(play: Play, soldier: Soldier, test: Test): Result {
  const { table } = play;
  const modifiers: Modifier[] = [[table.house(HOUSE.enduranceBonus), "not under fire"], ...(test.modifiers ?? [])];
  return undergo(play, "endurance", soldier, { ...test, modifiers }, () => {
    const wound = woundRoll(table, soldier.name, soldier.physical, false, "ambulatory");
    if (manOf(play, soldier).wound === "unhurt") draftMan(play, soldier).wound = wound;
  });
}

export const zonesOf = ({ state }: Scene, { index }: Unit): Zone[] => state.zones.filter(({ unit }) => unit === index);

/** The weapons that are still firing on a zone. */
export const gunsOn = (scene: Scene, { unit, arms }: Zone): Gun[] =>
  mannedGuns(scene, scene.forces.units[unit]!).filter(({ arm }) => arms.includes(arm!));

/** Without `zones`, all that the unit has. */
export function endZones({ table, state }: Play, unit: Unit, why: ZoneEnd, zones: readonly Zone[] = state.zones): void {
  const ends = (zone: Zone): boolean => zone.unit === unit.index && zones.includes(zone);
  if (!zones.some(ends)) return;
  state.zones = state.zones.filter((zone) => !ends(zone));
  tell(table, "BG-45", { kind: "zone-ends", who: unit.name, why });
}

/** Ends the zones of units that have changed since `before`, and can no longer keep them up. */
export function endLapsedZones(play: Play, before: readonly UnitState[]): void {
  for (const zone of play.state.zones) {
    if (play.state.units[zone.unit] === before[zone.unit]) continue;
    const unit = play.forces.units[zone.unit]!;
    if (isDisrupted(play, unit.men)) endZones(play, unit, "pinned");
    else if (gunsOn(play, zone).length === 0) endZones(play, unit, "unmanned", [zone]);
  }
}

export function fireIn({ forces }: Scene, { unit, arms, penetration }: Zone): Fire {
  const firers = forces.units[unit]!;
  return { firers, weapon: firers.arms[arms[0]!]!.weapon, penetration };
}

/** The suppression roll for being in a zone or a minefield. */
export function rollForDanger(
  play: Play,
  soldier: Soldier,
  { zone }: Hazard,
  modifiers: readonly Modifier[] = [],
): void {
  play.rules.cite("BG-44");
  play.rules.cite("BG-93");
  if (!zone) return treadOnMines(play, soldier, modifiers);
  const fire = fireIn(play, zone);
  const { firers } = fire;
  if (firers.side === soldier.side) play.rules.cite("BG-48");
  suppress(play, soldier, fire, modifiers, `in the fire zone of ${firers.name}`);
}

/** Men who do anything in a zone or a minefield must roll for it. */
export function actUnderFire(play: Play, men: readonly Soldier[]): void {
  for (const soldier of men) {
    for (const danger of play.ground.dangersAt(play, soldier)) {
      if (isOnHisFeet(manOf(play, soldier))) rollForDanger(play, soldier, danger);
    }
  }
}

/** So must men who keep still there with no cover. */
export function lieUnderFire(play: Play, unit: Unit): void {
  const { ground } = play;
  const exposed = onTheirFeet(play, unit.men).filter(
    (soldier) =>
      ground.dangersAt(play, soldier).length > 0 &&
      coverOf(play, soldier, ground.shelterOf(play, soldier, null)) === LEVEL.none,
  );
  if (exposed.length === 0) return;
  perform(play, "BG-44", () => {
    actUnderFire(play, exposed);
    return { kind: "lie-under-fire", who: unit.name };
  });
}

/** What an explosive does to the ground: BG-39, BG-52 and BG-53. */
export function crater(play: Play, area: readonly Point[], template: Template): void {
  const { table, state } = play;
  const { zones, mines, lines } = play.ground.underBlast(play, area, template);
  if (zones.length > 0 || mines) {
    const holed = (zone: Zone): Zone => {
      const { unit, arms, penetration, craters } = zone;
      return zones.includes(zone) ? { unit, arms, penetration, area: zone.area, craters: [...craters, area] } : zone;
    };
    state.zones = Array.from(state.zones, holed);
    if (mines) state.cleared = [...state.cleared, area];
    table.cite("BG-52");
    tell(table, "BG-53", { kind: "crater", clears: mines ? "mines" : "zone" });
  }
  for (const { unit, at } of lines) {
    if (!stateOf(play, unit).linked) continue;
    const own = draftUnit(play, unit);
    const who = unit.name;
    own.linked = false;
    own.lineBreak = at;
    discreetly(play, unit, () => tell(table, "BG-39", { kind: "line-cut", who }));
  }
}
