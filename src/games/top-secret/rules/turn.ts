/** A gunfight in the order of play: declarations, initiative, and then count by count the actions and their hits. */
import { luckLeft, note } from "../data/events.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { spoken, type Action, type Result, type Side } from "../data/names.js";
import { copyState, type AgentState, type PendingHit, type State } from "../data/state.js";
import { fireAtRusher, perform } from "./actions.js";
import { boxesOf, injuryFrom, isVital, woundedLocations } from "./body.js";
import { declare } from "./declare.js";
import { holsterModifier, noteDrawing, rollInitiative, spaceActions } from "./initiative.js";
import { isActive, sceneOf, type Agent, type Scene } from "./scene.js";
import { startingAgents, type Setup } from "./setup.js";
import { YES_OR_NO, yesOrNo, type Table } from "./table.js";

export function start(table: Table, setup: Setup): State {
  note(table, "TS-20", () => ({ kind: "turn-begins", turn: 1 }));
  const agents = startingAgents(table, setup);
  // Old wounds count against the boxes even if no new hit lands.
  if (agents.some(({ wounds }) => woundedLocations(wounds).length > 0)) table.cite("TS-4");
  return { turn: 1, count: null, agents, acting: [], rushes: [], hits: [] };
}

/** A step is one declaration, the roll for initiative, one action, or one hit landing. */
export function step(table: Table, before: State, setup: Setup): State {
  const fight = table.draft(before, copyState);
  const undeclared = fight.agents.findIndex(({ status, plan }) => status === "active" && plan === null);
  if (fight.count === null && undeclared >= 0) {
    declare(table, sceneOf(fight.agents, setup).agents[undeclared]!);
    return fight;
  }
  const scene = sceneOf(fight.agents, setup, table);
  if (fight.count === null) rollInitiatives(table, scene);
  else playCount(table, fight, scene);
  if (!isMidCount(fight)) endCount(table, fight, scene);
  return fight;
}

/** TS-3, TS-18. Then each side alone is told when its own actions will come. */
function rollInitiatives(table: Table, { agents }: Scene): void {
  const active = agents.filter(isActive);
  for (const { name, profile, state } of active) {
    const wounded = woundedLocations(state.wounds).length;
    state.initiative = rollInitiative(table, name, [
      ["dex", profile.dexBonus],
      ["wounds", wounded === 0 ? 0 : wounded * table.house(HOUSE.woundInitiative)],
    ]);
  }
  for (const agent of active) {
    table.secretly(agent.side, () => {
      const [drawing, actions] = [drawingModifier(table, agent), actionsToCome(table, agent)];
      if (drawing !== 0) noteDrawing(table, agent.name, agent.profile.holster!, drawing);
      note(table, "TS-12", () => ({ kind: "timing", who: agent.name, actions }));
    });
  }
}

/** TS-5: what drawing and firing costs this turn. */
const drawingModifier = (book: Rulebook, { profile: { holster }, state }: Agent): number =>
  holster !== undefined && state.plan?.includes("draw-fire") ? holsterModifier(book, holster) : 0;

/** TS-12: the actions that an agent has yet to take this turn, with their counts. Empty until initiative is rolled. */
export function actionsToCome(book: Rulebook, agent: Agent): { action: Action; at: number }[] {
  const { plan, initiative, acted } = agent.state;
  if (!isActive(agent) || plan === null || initiative === null) return [];
  return spaceActions(book, initiative + drawingModifier(book, agent), plan).slice(acted);
}

export const isMidCount = ({ acting, rushes, hits }: State): boolean => acting.length + rushes.length + hits.length > 0;

/** TS-11, TS-20: a shot at someone who has rushed in comes at once, and hits land after the count's last action. */
function playCount(table: Table, fight: State, { agents }: Scene): void {
  const rush = fight.rushes[0];
  const index = fight.acting[0];
  const hit = fight.hits[0];
  if (rush) {
    fireAtRusher(table, fight, agents[rush.shooter]!, agents[rush.rusher]!);
    fight.rushes.shift();
  } else if (index !== undefined) {
    takeAction(table, fight, agents[index]!);
    fight.acting.shift();
  } else if (hit) {
    land(table, agents[hit.victim]!, hit);
    fight.hits.shift();
  }
}

function takeAction(table: Table, fight: State, agent: Agent): void {
  const action = agent.state.plan?.[agent.state.acted];
  // A referee's correction can take away the actor or the action.
  if (!isActive(agent) || action === undefined) return;
  perform(table, fight, agent, action);
  agent.state.acted += 1;
}

/** TS-4: a hit fills its boxes, unless luck cancels it. */
function land(table: Table, victim: Agent, hit: PendingHit): void {
  const { name: who, profile, state } = victim;
  const { location, damage, critical } = hit;
  if (state.status === "out") return;
  const { wounds, overflow, isOut } = injuryFrom(table, profile, state.wounds, hit);
  if (isOut && offerLuckSave(table, victim, hit)) return;
  state.wounds = wounds;
  const boxes = boxesOf(table, profile);
  const filled = wounds[location];
  const { abdomen } = wounds;
  const useless = filled === boxes && !isVital(table, location);
  note(table, "TS-4", () => ({
    kind: "wound",
    who,
    location,
    damage,
    critical,
    filled,
    boxes,
    useless,
    overflow,
    abdomen,
  }));
  if (!isOut) return;
  state.status = "out";
  note(table, "TS-4", () => ({ kind: "out", who }));
}

const CANCEL_OR_TAKE = yesOrNo("Spend luck to cancel it", "Take the hit");

function offerLuckSave(table: Table, { side, name: who, state }: Agent, { location }: PendingHit): boolean {
  if (state.luckPoints === 0) return false;
  const prompt = (): string =>
    `The hit in the ${spoken(location)} would put ${who} out. Spend a Luck Point to cancel it? (${luckLeft(state.luckPoints)})`;
  if (table.choose(side, "luckSave", YES_OR_NO, { who, default: "yes", prompt, ...CANCEL_OR_TAKE }) === "no")
    return false;
  state.luckPoints -= 1;
  note(table, "TS-4", () => ({ kind: "luck-save", who, luckPoints: state.luckPoints }));
  return true;
}

/** TS-20: on a shared count, anything else comes before these, which come in this order. */
const LATE_ACTIONS: readonly Action[] = ["grab", "break-away", "retreat", "approach", "advance", "surrender"];

const lateness = ({ state }: Agent): number => LATE_ACTIONS.indexOf(state.plan![state.acted]!);

/** Once a count is played out, goes to the end of the fight, the next count or the next turn. */
function endCount(table: Table, fight: State, { setup, agents }: Scene): void {
  if (noteAnyEnding(table, fight, setup)) return;
  // Plans are secret, so what their timing rests on was cited where each side was told it.
  let at = -1;
  let acting: Agent[] = [];
  for (const agent of agents) {
    const next = actionsToCome(setup.uncited, agent)[0];
    if (!next || next.at < at) continue;
    if (next.at > at) acting = [];
    at = next.at;
    acting.push(agent);
  }
  if (at < 0) return endTurn(table, fight, setup);
  if (acting.length > 1) acting.sort((a, b) => lateness(a) - lateness(b));
  fight.count = at;
  fight.acting = [];
  for (const { index } of acting) fight.acting.push(index);
  note(table, "TS-12", () => ({ kind: "count", at }));
}

function endTurn(table: Table, fight: State, setup: Setup): void {
  for (const agent of fight.agents) {
    agent.plan = agent.initiative = null;
    agent.acted = 0;
    if (agent.hadLuckyRoll) delete agent.hadLuckyRoll;
  }
  fight.turn += 1;
  fight.count = null;
  if (!noteAnyEnding(table, fight, setup)) note(table, "TS-20", () => ({ kind: "turn-begins", turn: fight.turn }));
}

/** TS-19 */
export function resultOf(book: Rulebook, { agents, turn }: State, { profiles }: Setup): Result | undefined {
  const has = (side: Side, status: AgentState["status"]): boolean =>
    agents.some((agent, index) => agent.status === status && profiles[index]?.side === side);
  const aHasLost = !has("a", "active") && !has("a", "escaped");
  if (!has("b", "active")) return aHasLost ? "both-lose" : "a-wins";
  if (!has("a", "active")) return aHasLost ? "b-wins" : "escaped";
  return turn > book.house(HOUSE.turnLimit) ? "stalemate" : undefined;
}

function noteAnyEnding(table: Table, fight: State, setup: Setup): boolean {
  const result = resultOf(table, fight, setup);
  if (!result) return false;
  const { a, b } = setup.sideNames;
  const sideName = result === "b-wins" ? b : result === "a-wins" || result === "escaped" ? a : undefined;
  note(table, "TS-19", () => ({ kind: "ending", result, sideName }));
  return true;
}
