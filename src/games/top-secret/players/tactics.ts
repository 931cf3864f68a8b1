/** What a sensible agent declares. Nothing here reads another agent's plan. */
import { meanOf, type Preparation } from "../../../engine/index.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import type { Action } from "../data/names.js";
import type { Damage, Shot } from "../data/shot.js";
import { blowDamage, shotTerms } from "../rules/attack.js";
import { uselessLegs } from "../rules/body.js";
import { chanceOf, rollAgainst, totalOf } from "../rules/check.js";
import { costOf, DONE, unmetRequirement, type Declared } from "../rules/declare.js";
import { armsOf, enemiesOf, exitFor, feetBetween, gunFitsCloseCombat, gunsInReach } from "../rules/scene.js";
import { hasArmsForGun, isActive, isInCloseCombat, shotAt, speedOf, weaponOf, type Agent } from "../rules/scene.js";
import { startingPosition, type Profile } from "../rules/setup.js";
import type { Declaring, Table } from "../rules/table.js";

/** Below this chance, out of 100, it is better to close the range than to fire. */
const POOR_CHANCE = 10;
const FAIR_CHANCE = 40;
/** An exit this many moves away is worth running for, even with the upper hand. */
const MOVES_TO_A_NEAR_EXIT = 4;
/** For each move that a rush takes, close combat must better the odds by this share. */
const PRICE_OF_A_MOVE = 0.4;
const MOVES_TO_CORNER = 3;

/** Out of 100. */
export const chanceOfShot = (book: Rulebook, shot: Shot, isCalled = false): number =>
  chanceOf(totalOf(shotTerms(book, shot, isCalled)));

export const chanceToHit = (shooter: Agent, victim: Agent): number =>
  chanceOfShot(shooter.scene.book, shotAt(shooter, victim, isInCloseCombat(shooter)));

/** A guess that is exact for dice that are simply added. */
export const typicalDamage = ({ lowest, highest }: Damage): number => Math.max(0, lowest + highest) / 2;

function canStillShoot(agent: Agent): boolean {
  const { gun, reloads } = agent.state;
  return gun !== null && gun.rounds + reloads > 0 && hasArmsForGun(agent);
}

const knownHarmByHand = new WeakMap<Profile, number>();

/**
 * The damage to be expected of a hundred blows. These tactics are tuned to a rough figure for the usual rules, and the
 * rules themselves say how much the house adds to it.
 */
function harmByHand({ profile, scene }: Agent): number {
  const known = knownHarmByHand.get(profile);
  if (known !== undefined) return known;
  const exactly = (house: Preparation["house"]): number =>
    meanOf(house, (table: Table) => {
      const { success, roll } = rollAgainst(table, undefined, profile.handToHand, false, "attack");
      return success ? 100 * blowDamage(table, roll) : 0;
    });
  const chance = chanceOf(profile.handToHand);
  const byHouse = exactly(scene.setup.uncited.house) - exactly((option) => option.default);
  return knownHarmByHand.set(profile, (chance * chance) / 20 + byHouse).get(profile)!;
}

/** The same, of a hundred shots with the gun in hand. */
function harmByGun(shooter: Agent, victim: Agent, closeCombat: boolean): number {
  if (!canStillShoot(shooter) || (closeCombat && !gunFitsCloseCombat(shooter))) return 0;
  const shot = shotAt(shooter, victim, closeCombat, false);
  return chanceOfShot(shooter.scene.book, shot) * typicalDamage(weaponOf(shooter).dice);
}

/** Whether `rusher` fares so much better against `enemy` hand to hand than at range that it is worth these moves. */
function gainsByClosing(rusher: Agent, enemy: Agent, moves: number): boolean {
  const close = (one: Agent, other: Agent): number => Math.max(harmByHand(one), harmByGun(one, other, true));
  const dealt = harmByGun(rusher, enemy, false);
  const taken = harmByGun(enemy, rusher, false);
  return close(rusher, enemy) * taken > (1 + PRICE_OF_A_MOVE * moves) * close(enemy, rusher) * dealt;
}

function isWorthRushing(agent: Agent, enemy: Agent): boolean {
  const { setup, book } = agent.scene;
  const gap = feetBetween(agent, enemy);
  const hasGivenGround = gap > Math.abs(startingPosition(setup, enemy.profile) - agent.state.position);
  const moves = Math.ceil((gap - book.house(HOUSE.closeCombatFeet)) / speedOf(agent));
  // One who has backed off once will do it again, firing.
  return gainsByClosing(agent, enemy, hasGivenGround ? moves + MOVES_TO_CORNER : moves);
}

const alliesOf = ({ side, scene }: Agent): Agent[] =>
  scene.agents.filter((each) => each.side === side && isActive(each));

function wantsOut(agent: Agent): boolean {
  const exit = exitFor(agent);
  if (exit === null) return false;
  const moves = (agent.state.position - exit) / speedOf(agent);
  return moves <= MOVES_TO_A_NEAR_EXIT || enemiesOf(agent).length > alliesOf(agent).length || !canStillShoot(agent);
}

/** Too hurt to rush, alone and under a gun. */
function isHopeless(agent: Agent): boolean {
  const isCrippled = uselessLegs(agent.scene.book, agent.profile, agent.state.wounds) > 0 || armsOf(agent) === 0;
  return isCrippled && alliesOf(agent).length === 1 && enemiesOf(agent).some(canStillShoot);
}

/** TS-24: of the actions in this turn and the next, the share that would be shots. */
function shareOfShots({ state, scene: { book } }: Agent): number {
  return state.gun!.drawn ? 1 : 1 - (costOf(book, "draw-fire") - 1) / (2 * book.house(HOUSE.actionsPerTurn));
}

function wishesInCloseCombat(agent: Agent): Action[] {
  const nearest = enemiesOf(agent)[0]!;
  const canGetFree = chanceOf(agent.profile.handToHand) >= FAIR_CHANCE;
  if (canGetFree && (wantsOut(agent) || gainsByClosing(nearest, agent, 1))) return ["break-away"];
  if (!unmetRequirement(agent, "fire") || !unmetRequirement(agent, "draw-fire")) {
    const isGunBetter = harmByGun(agent, nearest, true) * shareOfShots(agent) >= harmByHand(agent);
    return isGunBetter ? ["fire", "draw-fire", "strike"] : ["strike"];
  }
  const isWorthTaking = (enemy: Agent): boolean => enemy.state.gun!.rounds > 0 && gunFitsCloseCombat(enemy);
  return gunsInReach(agent).some(isWorthTaking) ? ["grab", "strike"] : ["strike"];
}

function wishesAtRange(agent: Agent): Action[] {
  if (wantsOut(agent)) return ["retreat"];
  if (!canStillShoot(agent)) return [isHopeless(agent) ? "surrender" : "advance"];
  const [nearest] = enemiesOf(agent);
  if (nearest && isWorthRushing(agent, nearest)) return ["advance"];
  const isLongShot = nearest && chanceToHit(agent, nearest) < POOR_CHANCE;
  return isLongShot ? ["draw-fire", "advance"] : ["fire", "draw-fire", "reload", "draw"];
}

export function usualAction({ expected, plan, possible }: Declaring): Declared {
  const idle = plan.length > 0 ? DONE : "wait";
  if (possible.length === 0) return idle;
  const wishes = isInCloseCombat(expected) ? wishesInCloseCombat(expected) : wishesAtRange(expected);
  return wishes.find((action) => possible.includes(action)) ?? idle;
}
