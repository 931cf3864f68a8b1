/** How an assault begins: the charge, and the defenders' answer to it (BG-74 to BG-78). */
import { HOUSE } from "../data/house.js";
import type { Result } from "../data/levels.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { change, changeUnit, manOf, stateOf, unitOf, type Play, type Scene } from "../forces/scene.js";
import { canAct, fitMen, isDisrupted, isFit, isInAssault, isOnHisFeet, menOnTable } from "../rules/condition.js";
import { moraleTest, subStatTest, vehicleOf } from "../rules/condition.js";
import { passed, passesTest, takeTest, type Modifier } from "../rules/d12.js";
import { reveal } from "../rules/hiding.js";
import { commandersOf, commandRange } from "../rules/leaders.js";
import { addCounters, applyMorale, casualtyTest, moraleEffect, testMorale } from "../rules/morale.js";
import { endZones, zonesOf } from "../rules/zones.js";
import { advance, changeAssault, currentAssault, enlist, fallBack, fightersOf } from "./fighters.js";

export const ASSAULT_RANGE = 4;
export const CHARGE = 4;
export const SHORT_ADVANCE = 2;
const FLIGHT_COUNTERS = 3;

const headcount = (scene: Scene, men: readonly Soldier[]): number =>
  men.filter((each) => isOnHisFeet(manOf(scene, each))).length;

export const footmenOf = (scene: Scene, men: readonly Soldier[]): Soldier[] =>
  fitMen(scene, men).filter((each) => !vehicleOf(scene, each));

/** Everyone of a unit who can be fought: passengers are out of reach. */
export const targetsIn = (scene: Scene, unit: Unit): Soldier[] =>
  menOnTable(scene, unit).filter((each) => manOf(scene, each).aboard === null);

export function mayAssaultUntested(scene: Scene, unit: Unit, enemy: Unit): boolean {
  return !isDisrupted(scene, unit.men) && headcount(scene, unit.men) > headcount(scene, enemy.men);
}

export function assaultLeaders(scene: Scene, unit: Unit): Soldier[] {
  const leaders = footmenOf(scene, unit.men).flatMap((each) => commandersOf(scene, each));
  return footmenOf(scene, [...new Set(leaders)]);
}

/** BG-78. */
function leaderModifiers(scene: Scene, own: readonly Soldier[], enemy: readonly Soldier[]): Modifier[] {
  const { outnumbering, disrupted } = scene.rules.house(HOUSE.assaultBonus);
  return [
    [headcount(scene, own) > headcount(scene, enemy) ? outnumbering : 0, "outnumbering"],
    [isDisrupted(scene, enemy) ? disrupted : 0, "enemy disrupted"],
  ];
}

/** The men whom the first leader to pass takes with him; none if every leader fails. */
function whipUp(play: Play, unit: Unit, enemy: Unit): Soldier[] {
  const failed: Soldier[] = [];
  const isFree = (soldier: Soldier): boolean => {
    const own = unitOf(play, soldier);
    const { spent, hidden } = stateOf(play, own);
    if (own === unit || !(spent || hidden || isInAssault(play, own))) return true;
    play.rules.cite("BG-95");
    return false;
  };
  const leaders = assaultLeaders(play, unit);
  if (leaders.length === 0) play.table.note("BG-74", () => `${unit.name} has no fit leader to take it in.`);
  for (const leader of leaders) {
    const near = play.ground.followersWithin(play, leader, commandRange(play, leader));
    const men = footmenOf(play, near).filter((each) => !failed.includes(each) && isFree(each));
    const test = subStatTest(play, leader, "command", "leading the assault", leaderModifiers(play, men, enemy.men));
    if (passesTest(play.table, "BG-74", test, "They go in.", "He stays behind.")) return men;
    play.rules.cite("BG-75");
    failed.push(leader);
  }
  return [];
}

const CHARGE_EFFECTS: Readonly<Record<Result, string>> = {
  critical: "He charges.",
  success: "He charges.",
  failure: "He follows, for the firefight only.",
  fumble: "He stays out.",
};

/** BG-74 and BG-75. If anyone goes in, the assault is left standing in the state. */
export function charge(play: Play, unit: Unit, enemy: Unit): void {
  const { table } = play;
  const automatic = table.house(HOUSE.automaticAssault);
  table.note("BG-74", () => `${unit.name} ${automatic ? "assaults" : "is ordered to assault"} ${enemy.name}.`);
  changeUnit(play, unit, { spent: true });
  const men = automatic ? footmenOf(play, unit.men) : whipUp(play, unit, enemy);
  if (men.length === 0) return;
  const assault = { attacker: unit.index, defender: enemy.index, stage: "stand", round: 1, fighters: [] } as const;
  change(play, { assaults: [...play.state.assaults, assault] });
  for (const soldier of men) {
    const own = unitOf(play, soldier);
    reveal(play, own, "it assaults");
    if (!stateOf(play, own).spent) changeUnit(play, own, { spent: true });
    const result = automatic ? "success" : testMorale(play, "BG-75", soldier, "to charge", (r) => CHARGE_EFFECTS[r]);
    if (result === "fumble" || !canAct(manOf(play, soldier))) continue;
    enlist(play, soldier, passed(result) ? "both-stages" : "firefight");
    endZones(play, own, "its owner assaults");
    advance(play, soldier, targetsIn(play, enemy), passed(result) && !automatic ? CHARGE : SHORT_ADVANCE);
  }
  if (fightersOf(play, unit.side).length > 0) return;
  changeAssault(play, null);
  table.note("BG-75", () => "Nobody goes in, and the assault comes to nothing.");
}

/** BG-76: each critical may lift a friend's result in place of its rally. Returns those who spent theirs so. */
function lift(play: Play, results: Map<Soldier, Result>): Soldier[] {
  const having = (wanted: Result): Soldier[] => [...results.keys()].filter((each) => results.get(each) === wanted);
  return having("critical").filter((hero) => {
    const friends = [...having("fumble"), ...having("failure")];
    const answer = play.table.choose(hero.side, "lift", [...friends.map(({ name }) => name), "rally"], {
      who: unitOf(play, hero).name,
      prompt: () => `${hero.name} rolled a critical. Whose result does he lift, or does he rally a friend?`,
    });
    const friend = friends.find(({ name }) => name === answer);
    if (!friend) return false;
    results.set(friend, results.get(friend) === "fumble" ? "failure" : "success");
    play.table.note("BG-76", () => `${hero.name} lifts the result of ${friend.name} to a ${results.get(friend)}.`);
    return true;
  });
}

/** BG-77. */
function bolt(play: Play, soldier: Soldier, attackers: readonly Soldier[]): void {
  play.table.note("BG-77", () => `${soldier.name} flees with ${FLIGHT_COUNTERS} counters.`);
  enlist(play, soldier, "fleeing");
  addCounters(play, soldier, FLIGHT_COUNTERS);
  casualtyTest(play, soldier);
  if (canAct(manOf(play, soldier))) fallBack(play, soldier, attackers, play.rules.house(HOUSE.retreatDistance));
}

function counterCharge(play: Play, unit: Unit, men: readonly Soldier[], attackers: readonly Soldier[]): void {
  if (men.length === 0) return;
  const answer = play.table.choose(unit.side, "counter-charge", ["no", "yes"], {
    who: unit.name,
    default: () => (men.length > attackers.length && !manOf(play, men[0]!).entrenched ? "yes" : "no"),
    prompt: () => `Do the men of ${unit.name} who passed counter-charge ${SHORT_ADVANCE} inches?`,
  });
  if (answer === "no") return;
  play.table.note("BG-76", () => `${unit.name} counter-charges.`);
  for (const soldier of men) advance(play, soldier, attackers, SHORT_ADVANCE);
}

function steel(play: Play, unit: Unit, attackers: readonly Soldier[]): void {
  const roll = (soldier: Soldier): Result =>
    takeTest(play.table, "BG-76", moraleTest(soldier, "facing the charge"), (result) => {
      if (result === "fumble") return "His nerve goes.";
      return passed(result) ? "He will fight both stages." : `He holds, for the firefight only.${moraleEffect(result)}`;
    });
  const results = new Map(footmenOf(play, unit.men).map((soldier) => [soldier, roll(soldier)]));
  const lifters = lift(play, results);
  for (const [soldier, result] of results) {
    if (passed(result)) enlist(play, soldier, "both-stages");
    if (result === "fumble") bolt(play, soldier, attackers);
    else if (!lifters.includes(soldier)) applyMorale(play, soldier, result);
  }
  const eager = [...results.keys()].filter((each) => passed(results.get(each)!) && isFit(play, each));
  counterCharge(play, unit, eager, attackers);
}

/** BG-76 and BG-78. */
export function stand(play: Play): void {
  const { attacker, defender } = currentAssault(play)!;
  const unit = play.forces.units[defender]!;
  const attackers = fightersOf(play, play.forces.units[attacker]!.side);
  if (zonesOf(play, unit).length > 0) play.rules.cite("BG-95");
  endZones(play, unit, "its owner is assaulted");
  for (const soldier of targetsIn(play, unit)) enlist(play, soldier, "firefight");
  const [leader] = assaultLeaders(play, unit);
  if (leader) {
    const test = subStatTest(play, leader, "command", "steadying his men", leaderModifiers(play, unit.men, attackers));
    const rallied = passesTest(play.table, "BG-76", test, "They rally.", "They hold, for the firefight only.");
    if (rallied) steel(play, unit, attackers);
  } else {
    play.table.note("BG-78", () => `${unit.name} is not rallied, and holds for the firefight only.`);
  }
  changeAssault(play, { stage: "firefight" });
}
