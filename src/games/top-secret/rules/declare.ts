/** TS-12, TS-17, TS-24: what each action requires, and how an agent lists a turn's actions. */
import { note } from "../data/events.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { ACTIONS, spoken, type Action, type Move } from "../data/names.js";
import { armsOf, closeIn, fallBack, gunFitsCloseCombat, gunsInReach, hasArmsForGun, hasEnemyWithin } from "./scene.js";
import { imagined, isActive, isInCloseCombat, refillGun, seizeGun, spendRound, weaponOf, type Agent } from "./scene.js";
import { capacityOf } from "./setup.js";
import type { Declaring, Table } from "./table.js";

interface Requirement {
  readonly rule: string;
  /** Why the action cannot be taken, where this is not met. */
  readonly reason: string;
  readonly isMet: (agent: Agent) => boolean;
}

const requirement = (rule: string, reason: string, isMet: Requirement["isMet"]): Requirement => ({
  rule,
  reason,
  isMet,
});

const gunInHand = requirement("TS-20", "there is no gun in hand", ({ state }) => state.gun?.drawn === true);
const gunToDraw = requirement("TS-20", "there is no gun to draw", ({ state }) => state.gun?.drawn === false);
const loaded = requirement("TS-20", "the gun is empty", ({ state }) => state.gun!.rounds > 0);
const spareLoad = requirement("TS-21", "there are no spare rounds", ({ state }) => state.reloads > 0);
const roomInGun = requirement(
  "TS-20",
  "the gun is full",
  (agent) => agent.state.gun!.rounds < capacityOf(agent.scene.book, weaponOf(agent)),
);
const notYetAimed = requirement("TS-17", "the aim is already taken", ({ state }) => !state.aimed);
const anArm = requirement("TS-21", "neither arm works", (agent) => armsOf(agent) > 0);
const armsForGun = requirement("TS-21", "too few arms work for the gun", hasArmsForGun);
const roomForGun = requirement(
  "TS-7",
  "a two-handed gun is no use in close combat",
  (agent) => gunFitsCloseCombat(agent) || !isInCloseCombat(agent),
);
const anEnemy = requirement("TS-20", "no enemy is left", (agent) => hasEnemyWithin(agent, Infinity));
const inReach = requirement("TS-20", "nobody is in reach", isInCloseCombat);
const gunInReach = requirement("TS-20", "no drawn gun is in reach", (agent) => gunsInReach(agent).length > 0);
const roomToApproach = requirement("TS-20", "there is no nearer range to stop at", (agent) => {
  const pointBlank = agent.scene.book.house(HOUSE.pointBlankFeet);
  return pointBlank > agent.scene.book.house(HOUSE.closeCombatFeet) && !hasEnemyWithin(agent, pointBlank);
});
const outOfReach = (rule: string): Requirement =>
  requirement(rule, "an enemy is in close combat", (agent) => !isInCloseCombat(agent));

/** Checked in order, so that a later requirement can rely on an earlier one. */
const REQUIREMENTS: Readonly<Record<Action | "rushed-shot", readonly Requirement[]>> = {
  fire: [gunInHand, loaded, armsForGun, roomForGun, anEnemy],
  "draw-fire": [gunToDraw, loaded, armsForGun, roomForGun, anEnemy],
  "rushed-shot": [gunInHand, loaded, armsForGun],
  draw: [gunToDraw, armsForGun],
  aim: [gunInHand, armsForGun, outOfReach("TS-8"), notYetAimed],
  reload: [gunInHand, armsForGun, outOfReach("TS-8"), spareLoad, roomInGun],
  advance: [anEnemy, outOfReach("TS-20")],
  approach: [anEnemy, roomToApproach],
  retreat: [outOfReach("TS-20")],
  strike: [inReach],
  grab: [anArm, gunInReach],
  "break-away": [inReach],
  wait: [],
  surrender: [],
};

/** What stops an agent from doing something now. It decides both what is offered and what is lost. */
export const unmetRequirement = (agent: Agent, action: keyof typeof REQUIREMENTS): Requirement | undefined =>
  REQUIREMENTS[action].find(({ isMet }) => !isMet(agent));

/** How things could stand after an action if nobody else moved. The first is the one to plan for. */
function prospectsAfter(agent: Agent, action: Action): Agent[] {
  switch (action) {
    case "fire":
    case "draw-fire":
      return [imagined(agent, spendRound)];
    case "aim":
      return [imagined(agent, ({ state }) => (state.aimed = true))];
    case "reload":
      return [imagined(agent, refillGun)];
    case "advance":
    case "approach":
      return [imagined(agent, (mover) => closeIn(mover, action))];
    case "retreat":
      return [imagined(agent, fallBack)];
    case "break-away":
      return [imagined(agent, fallBack), agent];
    case "grab":
      return [agent, imagined(agent, (taker) => seizeGun(taker, gunsInReach(taker)[0]!))];
    default:
      return [agent];
  }
}

const COMBINED_ACTION = 2;

export const DONE = "done";
export type Declared = Action | typeof DONE;

/** TS-5, TS-17, TS-24: how many of a turn's actions one takes. Drawing without firing takes them all. */
export function costOf(book: Rulebook, action: Action): number {
  if (action === "draw") return book.house(HOUSE.actionsPerTurn);
  if (action !== "draw-fire" || book.house(HOUSE.drawAttackIsOneAction)) return 1;
  return Math.min(COMBINED_ACTION, book.house(HOUSE.actionsPerTurn));
}

const isFull = (plan: readonly Action[], left: number): boolean => left <= 0 || plan.includes("surrender");

const EVERY_ACTION = ACTIONS.map((action) => ({ action, requirements: REQUIREMENTS[action] }));

/** What an agent could do with so many of the turn's actions left. */
function possibleFor(agent: Agent, left: number): Action[] {
  const possible: Action[] = [];
  if (!isActive(agent)) return possible;
  for (const { action, requirements } of EVERY_ACTION) {
    if (requirements.every(({ isMet }) => isMet(agent)) && costOf(agent.scene.book, action) <= left)
      possible.push(action);
  }
  return possible;
}

const eitherOf = (some: Action[], others: Action[]): Action[] =>
  ACTIONS.filter((action) => some.includes(action) || others.includes(action));

/** Adds to the actions already taken until the turn is full or `next` is done. Whatever could be possible is offered. */
export function completePlan(
  agent: Agent,
  taken: readonly Action[],
  next: (situation: Declaring, offered: readonly Action[]) => Declared,
): Action[] {
  const { book } = agent.scene;
  const plan = [...taken];
  let left = plan.reduce((rest, action) => rest - costOf(book, action), book.house(HOUSE.actionsPerTurn));
  let prospects = [agent];
  while (!isFull(plan, left)) {
    const possible = prospects.map((prospect) => possibleFor(prospect, left));
    const offered = possible.reduce(eitherOf);
    const action = offered.length > 0 ? next({ expected: prospects[0]!, plan, possible: possible[0]! }, offered) : DONE;
    if (action === DONE) break;
    plan.push(action);
    left -= costOf(book, action);
    if (isFull(plan, left)) break;
    const after: Agent[] = [];
    prospects.forEach((prospect, place) => {
      after.push(...(possible[place]!.includes(action) ? prospectsAfter(prospect, action) : [prospect]));
    });
    prospects = after;
  }
  return plan;
}

const LABELS: Readonly<Record<Declared, string>> = {
  fire: "Fire",
  "draw-fire": "Draw and fire, at half skill",
  draw: "Draw, and nothing else this turn",
  aim: "Aim the next shot",
  reload: "Reload",
  advance: "Advance on the nearest enemy",
  approach: "Approach, stopping at point-blank range",
  retreat: "Retreat",
  strike: "Strike",
  grab: "Grab for a gun",
  "break-away": "Break away and retreat",
  wait: "Wait",
  surrender: "Surrender",
  done: "Nothing more",
};

/** TS-12, TS-20: one agent lists the turn's actions, unseen by the other side. Their scene must cite nothing. */
export function declare(table: Table, agent: Agent): void {
  const { side, name: who, state } = agent;
  const most = table.house(HOUSE.actionsPerTurn);
  const drawingCost = unmetRequirement(agent, "draw") ? 1 : costOf(table, "draw-fire");
  const drawingCatch = drawingCost === 1 ? "" : drawingCost === most ? ": the whole turn" : ": two actions";
  if (armsOf(agent) < 2) table.cite("TS-21");
  function ask(situation: Declaring, offered: readonly Action[]): Declared {
    const { plan } = situation;
    const isFirst = plan.length === 0;
    if (!isFirst) state.plan = [...plan];
    return table.choose<Declared, "action" | "nextAction">(
      side,
      isFirst ? "action" : "nextAction",
      isFirst ? offered : [...offered, DONE],
      {
        who,
        situation,
        prompt: () =>
          isFirst ? `What does ${who} do first?` : `${who} will ${plan.map(spoken).join(", then ")}. What next?`,
        label: (action) => LABELS[action] + (action === "draw-fire" ? drawingCatch : ""),
        data: (action): Move => (action === DONE ? { verb: "decline" } : { verb: "declare", action }),
        context: () => ({ declared: [...plan] }),
      },
    );
  }
  table.secretly(side, () => {
    const actions = (state.plan = completePlan(agent, [], ask));
    note(table, "TS-12", () => ({ kind: "declare", who, actions }));
  });
}
