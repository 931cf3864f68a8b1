/** One round of an assault: firefight, hand-to-hand and nerve (BG-79 to BG-81, BG-95). */
import { HOUSE, type Rulebook } from "../data/house.js";
import { enemyOf, SIDES } from "../data/levels.js";
import { isCrewed, WEAPONS } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { manOf, stateOf, unitOf, type Play } from "../forces/scene.js";
import { armourRoll, exposedParts, flankOf } from "../rules/armour.js";
import { canAct, combatTest, isOnHisFeet, isOnTable } from "../rules/condition.js";
import type { Modifier } from "../rules/d12.js";
import { attack, woundMan } from "../rules/direct-fire.js";
import { raiseAlarm } from "../rules/hiding.js";
import { testMorale } from "../rules/morale.js";
import { suppress } from "../rules/suppression.js";
import { mannedGuns, type Gun } from "../rules/volleys.js";
import { boltActionModifier, canAim, figuresOf, reaches } from "../rules/weaponry.js";
import { advance, changeAssault, currentAssault, fightersOf, HAIR, nearestOf, standingOf } from "./fighters.js";

const HAND_TO_HAND_REACH = 2;
const ADVANCE_BETWEEN_STAGES = 2;

/** Every blow of a stage is settled on before any is rolled, so that they fall together. */
type Blow = () => void;

function enemiesOf(play: Play, { side }: Soldier): Soldier[] {
  return fightersOf(play, enemyOf(side)).filter((each) => isOnHisFeet(manOf(play, each)));
}

/** Deals out the nearest enemies, so that equally near men are attacked in turn. */
function dealer(play: Play): (soldier: Soldier) => Soldier | undefined {
  const dealt: Soldier[] = [];
  const times = (soldier: Soldier): number => dealt.filter((each) => each === soldier).length;
  return (soldier) => {
    const nearest = nearestOf(play, soldier, enemiesOf(play, soldier));
    if (nearest.length > 1) play.rules.cite("BG-95");
    const [victim] = nearest.sort((a, b) => times(a) - times(b));
    if (victim) dealt.push(victim);
    return victim;
  };
}

export const handToHandReach = (rules: Rulebook): number =>
  rules.house(HOUSE.baseContactMelee) ? rules.house(HOUSE.contact) : HAND_TO_HAND_REACH;

export const meleeReach = ({ rules }: Play): number => handToHandReach(rules) + HAIR;

function hitVehicle(play: Play, firers: Unit, victim: Soldier, gun: Gun | null, unlikely: boolean): void {
  const vehicle = unitOf(play, victim);
  const { cover } = play.ground.shelterOf(play, victim, firers);
  const part = exposedParts(play, vehicle, firers, cover).at(-1)!;
  const penetration = gun ? figuresOf(play.rules, gun.weapon).penetration : 0;
  armourRoll(play, vehicle, { part, penetration, cover, light: !gun || !!WEAPONS[gun.weapon].light, unlikely });
}

function blow(play: Play, soldier: Soldier, victim: Soldier, gun: Gun | null, stage: "firing" | "striking"): Blow {
  const { rules } = play;
  const target = unitOf(play, victim);
  const modifiers: Modifier[] = target.vehicle ? [[rules.house(HOUSE.vehicleBonus), "vehicle"]] : [];
  if (gun) modifiers.push(boltActionModifier(rules, gun.weapon, true));
  if (gun && WEAPONS[gun.weapon].automatic) modifiers.push([rules.house(HOUSE.automaticBonus), "automatic"]);
  const deed = gun?.weapon === "grenade" ? "throwing a grenade" : stage;
  const test = combatTest(play, soldier, `${deed} at ${target.vehicle ? target.name : victim.name}`, modifiers);
  const hit = (unlikely: boolean): void => {
    if (!target.vehicle) return woundMan(play, victim, unlikely);
    if (stage === "firing") return hitVehicle(play, unitOf(play, soldier), victim, gun, unlikely);
    const penetration = rules.house(HOUSE.meleePenetration);
    armourRoll(play, target, { part: flankOf(play, target), penetration, cover: 0, light: false, unlikely });
  };
  return () => void attack(play, test, gun, hit);
}

function throwersOf(play: Play, men: readonly Soldier[]): Soldier[] {
  if (currentAssault(play)!.round > 1) return [];
  const isRifleman = ({ weapon }: Soldier): boolean => !weapon || (!isCrewed(weapon) && !WEAPONS[weapon].automatic);
  const teams = [...new Set(men.map((each) => unitOf(play, each)))].filter(
    ({ entry, vehicle }) => entry.grenades && !vehicle,
  );
  const throwers = teams.map(({ index }) => {
    const own = men.filter(({ unit }) => unit === index);
    return own.findLast(isRifleman) ?? own.at(-1)!;
  });
  return throwers.length > 0 && !play.rules.house(HOUSE.earlyGrenades) ? throwers : [];
}

function grenadeBlows(play: Play, firer: Soldier, victim: Soldier): Blow[] {
  const { width } = figuresOf(play.rules, "grenade");
  const beside = enemiesOf(play, firer).filter(
    (each) => each !== victim && play.ground.gap(play, victim, each) <= width,
  );
  const caught = [victim, ...beside].slice(0, play.rules.house(HOUSE.grenadeVictims));
  return caught.map((each) => blow(play, firer, each, { weapon: "grenade", firer, arm: null }, "firing"));
}

function shotBlows(play: Play, soldier: Soldier, victim: Soldier): Blow[] {
  const unit = unitOf(play, soldier);
  const manned = mannedGuns(play, unit).find(({ firer }) => firer === soldier);
  const jammed = unit.arms.some(({ owner, index }) => owner === soldier && stateOf(play, unit).jammed.includes(index));
  if (!manned && (unit.vehicle || jammed)) return [];
  // Crews who cannot bring a heavy weapon to bear defend themselves with side arms.
  const gun = manned && WEAPONS[manned.weapon].class !== "mortar" ? manned : null;
  if (!gun) play.rules.cite("BG-95");
  if (!gun || canAim(play.rules, soldier, gun.weapon)) return [blow(play, soldier, victim, gun, "firing")];
  const { penetration } = figuresOf(play.rules, gun.weapon);
  return [() => suppress(play, victim, { firers: unit, weapon: gun.weapon, penetration })];
}

export function firefight(play: Play): void {
  const { table, ground } = play;
  table.cite("BG-81");
  table.note("BG-80", () => `Round ${currentAssault(play)!.round}: the firefight.`);
  const contactOnly = table.house(HOUSE.baseContactMelee);
  const men = SIDES.flatMap((side) => standingOf(play, side));
  const brawlers = SIDES.flatMap((side) => standingOf(play, side, ["both-stages"]));
  const [throwers, deal] = [throwersOf(play, men), dealer(play)];
  const blows = men.flatMap((soldier) => {
    const victim = deal(soldier);
    if (!victim) return [];
    const gap = ground.gap(play, soldier, victim);
    if (contactOnly && brawlers.includes(soldier) && gap <= meleeReach(play)) return [];
    const throws = throwers.includes(soldier) && !unitOf(play, victim).vehicle && reaches(table, "grenade", gap);
    return throws ? grenadeBlows(play, soldier, victim) : shotBlows(play, soldier, victim);
  });
  for (const fall of blows) fall();
  raiseAlarm(play);
  changeAssault(play, { stage: "hand-to-hand" });
}

export function handToHand(play: Play): void {
  const { table, ground } = play;
  const brawlers = (): Soldier[] => SIDES.flatMap((side) => standingOf(play, side, ["both-stages"]));
  if (table.house(HOUSE.firefightAdvance)) {
    for (const soldier of brawlers()) advance(play, soldier, enemiesOf(play, soldier), ADVANCE_BETWEEN_STAGES);
  }
  const deal = dealer(play);
  const blows = brawlers().flatMap((soldier) => {
    const victim = deal(soldier);
    const inReach = victim && ground.gap(play, soldier, victim) <= meleeReach(play);
    return inReach ? [blow(play, soldier, victim, null, "striking")] : [];
  });
  table.note("BG-79", () => (blows.length > 0 ? "Hand-to-hand." : "Nobody is able to fight hand-to-hand."));
  for (const fall of blows) fall();
  changeAssault(play, { stage: "nerve" });
}

export function testNerve(play: Play): void {
  for (const soldier of SIDES.flatMap((side) => fightersOf(play, side, ["both-stages", "firefight"]))) {
    const man = manOf(play, soldier);
    if (isOnTable(man) && canAct(man)) testMorale(play, "BG-80", soldier, "after the round");
  }
  changeAssault(play, { stage: "verdict" });
}
