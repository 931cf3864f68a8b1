/** Where everyone stands and what they hold, and how moving and handling a gun change that. */
import { refuse } from "../data/fields.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import type { Side } from "../data/names.js";
import type { Shot } from "../data/shot.js";
import { copyAgent, type AgentState } from "../data/state.js";
import { uselessLegs, workingArms } from "./body.js";
import { capacityOf, type Profile, type Setup } from "./setup.js";

export interface Agent {
  readonly index: number;
  readonly name: string;
  readonly side: Side;
  readonly profile: Profile;
  /** Their own part of the fight's state. */
  readonly state: AgentState;
  readonly scene: Scene;
}

/** The agents' states, as they are or as someone expects them to be, each joined to its profile. */
export interface Scene {
  readonly book: Rulebook;
  readonly setup: Setup;
  readonly agents: readonly Agent[];
}

export function sceneOf(states: readonly AgentState[], setup: Setup, book = setup.uncited): Scene {
  const agents: Agent[] = [];
  const scene = { book, setup, agents };
  for (let index = 0; index < states.length; index++) {
    const profile = setup.profiles[index] ?? refuse(`There must be ${setup.profiles.length} agents.`, "agents");
    agents.push({ index, name: profile.name, side: profile.side, profile, state: states[index]!, scene });
  }
  return scene;
}

/** The same agent in a copy of the scene, where nothing is cited, after any change that is supposed. */
export function imagined({ index, scene }: Agent, change?: (agent: Agent) => void): Agent {
  const states: AgentState[] = [];
  for (const { state } of scene.agents) states.push(copyAgent(state));
  const agent = sceneOf(states, scene.setup).agents[index]!;
  change?.(agent);
  return agent;
}

export const isActive = ({ state }: Agent): boolean => state.status === "active";

export const feetBetween = (one: Agent, other: Agent): number => Math.abs(one.state.position - other.state.position);

const isEnemyWithin = (agent: Agent, other: Agent, feet: number): boolean =>
  other.side !== agent.side && isActive(other) && feetBetween(agent, other) <= feet;

/** Those still fighting on the other side, nearest first. */
export function enemiesOf(agent: Agent, withinFeet = Infinity): Agent[] {
  const enemies = agent.scene.agents.filter((other) => isEnemyWithin(agent, other, withinFeet));
  return enemies.length > 1 ? enemies.sort((a, b) => feetBetween(agent, a) - feetBetween(agent, b)) : enemies;
}

export const hasEnemyWithin = (agent: Agent, feet: number): boolean =>
  agent.scene.agents.some((other) => isEnemyWithin(agent, other, feet));

/** TS-17 */
export const enemiesInReach = (agent: Agent): Agent[] =>
  enemiesOf(agent, agent.scene.book.house(HOUSE.closeCombatFeet));

export const isInCloseCombat = (agent: Agent): boolean =>
  hasEnemyWithin(agent, agent.scene.book.house(HOUSE.closeCombatFeet));

export const armsOf = ({ scene, profile, state }: Agent): number =>
  workingArms(scene.setup.uncited, profile, state.wounds);

// Moving.

/** TS-17, TS-21. Kept to quarter feet, which add up without rounding error. */
export function speedOf({ scene: { book, setup }, profile, state }: Agent): number {
  const legsLost = uselessLegs(setup.uncited, profile, state.wounds);
  if (legsLost > 1) book.cite("TS-21");
  let feet = book.house(HOUSE.moveFeet);
  for (let leg = 0; leg < legsLost; leg++) feet /= book.house(HOUSE.lameDivisor);
  return Math.ceil(feet * 4) / 4;
}

/** TS-20: an advance stops in close combat, and an approach at point-blank range. */
export function closeIn(agent: Agent, action: "advance" | "approach"): void {
  const stopAt = agent.scene.book.house(action === "advance" ? HOUSE.closeCombatFeet : HOUSE.pointBlankFeet);
  const gap = enemiesOf(agent)[0]!.state.position - agent.state.position;
  agent.state.position += Math.min(speedOf(agent), Math.abs(gap) - stopAt) * Math.sign(gap);
}

const BACKWARD = { a: -1, b: 1 };

/** TS-20: the exit is open to side a alone. */
export const exitFor = ({ side, scene }: Agent): number | null => (side === "a" ? scene.setup.exit : null);

/** TS-19, TS-20 */
export function fallBack(agent: Agent): void {
  const { state, side } = agent;
  const exit = exitFor(agent);
  state.position += speedOf(agent) * BACKWARD[side];
  if (exit === null || state.position > exit) return;
  state.position = exit;
  state.status = "escaped";
}

// Guns. Each of these but the first takes an agent who is known to hold one.

/** TS-8: the enemies whose guns could be grabbed. */
export const gunsInReach = (agent: Agent): Agent[] => enemiesInReach(agent).filter(({ state }) => state.gun?.drawn);

/** A gun keeps the particulars of whoever brought it. */
export const weaponOf = ({ scene, state }: Agent): Profile => scene.setup.profiles[state.gun!.owner]!;

/** TS-21 */
export const hasArmsForGun = (agent: Agent): boolean => armsOf(agent) >= (weaponOf(agent).twoHanded ? 2 : 1);

/** TS-7 */
export const gunFitsCloseCombat = (agent: Agent): boolean => !weaponOf(agent).twoHanded;

export function spendRound({ state }: Agent): void {
  state.gun!.drawn = true;
  state.gun!.rounds -= 1;
  state.aimed = false;
}

/** TS-21 */
export function refillGun(agent: Agent): void {
  agent.state.gun!.rounds = capacityOf(agent.scene.book, weaponOf(agent));
  agent.state.reloads -= 1;
}

/** TS-11, TS-21 */
export function seizeGun(taker: Agent, holder: Agent): void {
  taker.state.gun = holder.state.gun;
  holder.state.gun = null;
  taker.state.aimed = holder.state.aimed = false;
}

/** TS-8, TS-17: the range and the aim of a shot. */
export function shotAt(
  shooter: Agent,
  victim: Agent,
  closeCombat: boolean,
  drawAttack = !shooter.state.gun!.drawn,
): Shot {
  const { profile, state } = shooter;
  const { book } = shooter.scene;
  const feet = feetBetween(shooter, victim);
  const isLong = !closeCombat && feet > book.house(HOUSE.longRangeFeet);
  return {
    skill: profile.skill,
    skillLevel: profile.skillLevel,
    closeCombat,
    drawAttack,
    pointBlank: feet <= book.house(HOUSE.pointBlankFeet),
    modifiers: [
      ["aim", state.aimed && !closeCombat ? book.house(HOUSE.aimBonus) : 0],
      ["longRange", isLong ? book.house(HOUSE.longRangeModifier) : 0],
    ],
    damage: weaponOf(shooter).dice,
  };
}
