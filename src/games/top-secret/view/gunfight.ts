import { REFEREE } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import { LOCATIONS } from "../data/names.js";
import type { State } from "../data/state.js";
import { boxesOf, isVital } from "../rules/body.js";
import { enemiesInReach, isActive, sceneOf, weaponOf, type Agent } from "../rules/scene.js";
import { capacityOf, type Setup } from "../rules/setup.js";
import { actionsToCome } from "../rules/turn.js";
import type { AgentView, GunfightView, GunView } from "./types.js";

function gunView(agent: Agent): GunView | null {
  const { gun } = agent.state;
  if (!gun) return null;
  const weapon = weaponOf(agent);
  return {
    owner: weapon.name,
    damage: weapon.dice.text,
    rounds: gun.rounds,
    capacity: capacityOf(agent.scene.book, weapon),
    twoHanded: weapon.twoHanded,
    holster: gun.drawn ? null : (agent.profile.holster ?? 0),
  };
}

function planView(agent: Agent): AgentView["toCome"] {
  const { plan, initiative } = agent.state;
  return initiative === null
    ? (plan ?? []).map((action) => ({ action, at: null }))
    : actionsToCome(agent.scene.book, agent);
}

function agentView(agent: Agent, viewer: string): AgentView {
  const [{ name, side, profile }, { book }] = [agent, agent.scene];
  const { status, position, luckPoints, reloads, aimed, initiative, wounds, plan, acted } = agent.state;
  const [{ skill, handToHand }, boxes] = [profile, boxesOf(book, profile)];
  return {
    name,
    side,
    status,
    position,
    skill,
    handToHand,
    luckPoints,
    reloads,
    aimed,
    initiative,
    hadLuckyRoll: agent.state.hadLuckyRoll ?? false,
    body: LOCATIONS.map((location) => ({ location, boxes, filled: wounds[location], vital: isVital(book, location) })),
    gun: gunView(agent),
    inCloseCombatWith: isActive(agent) ? enemiesInReach(agent).map((enemy) => enemy.name) : [],
    taken: plan?.slice(0, acted) ?? [],
    toCome: viewer === REFEREE || viewer === side ? planView(agent) : null,
  };
}

export function view(state: State, side: string, setup: Setup): GunfightView {
  const { book, agents } = sceneOf(state.agents, setup);
  const turnLimit = book.house(HOUSE.turnLimit);
  return {
    turn: Math.min(state.turn, turnLimit),
    turnLimit,
    count: state.count,
    exit: setup.exit,
    ranges: {
      closeCombat: book.house(HOUSE.closeCombatFeet),
      pointBlank: book.house(HOUSE.pointBlankFeet),
      long: book.house(HOUSE.longRangeFeet),
    },
    sideNames: setup.sideNames,
    agents: agents.map((agent) => agentView(agent, side)),
    hits: state.hits.map((hit) => ({ ...hit, victim: agents[hit.victim]!.name })),
  };
}
