import { z } from "../../../engine/index.js";
import { MOST_AGENTS_A_SIDE, MOST_BOXES, MOST_RELOADS, MOST_ROUNDS } from "./gunfight-input.js";
import { ACTIONS, LOCATIONS } from "./names.js";

const upTo = (highest: number): z.ZodNumber => z.number().int().min(0).max(highest);
/** A place in `agents`, which lists side a and then side b. */
const agentIndex = upTo(2 * MOST_AGENTS_A_SIDE - 1);
const location = z.enum(LOCATIONS);

const agent = z.strictObject({
  status: z.enum(["active", "out", "surrendered", "escaped"]),
  /** Feet from side a's starting line, towards side b. */
  position: z.number().min(-1_000_000).max(1_000_000),
  wounds: z.record(location, upTo(MOST_BOXES)),
  luckPoints: upTo(100),
  /** Only with `luckOnceATurn`: they have had this turn's lucky roll. */
  hadLuckyRoll: z.boolean().optional(),
  /** `owner` brought it to the fight. */
  gun: z.strictObject({ owner: agentIndex, rounds: upTo(MOST_ROUNDS), drawn: z.boolean() }).nullable(),
  reloads: upTo(MOST_RELOADS),
  aimed: z.boolean(),
  /** This turn's actions, once declared. All but the first `acted` are secret. */
  plan: z.array(z.enum(ACTIONS)).max(6).nullable(),
  acted: upTo(6),
  /** Before any holster's modifier, which would give the plan away. */
  initiative: z.number().int().min(-1000).max(1000).nullable(),
});

const hit = z.strictObject({ victim: agentIndex, location, damage: upTo(1_000_000), critical: z.boolean() });

const state = z.strictObject({
  turn: z.number().int().min(1).max(1001),
  /** `null` until initiative is rolled. */
  count: z.number().min(0).max(2000).nullable(),
  agents: z.array(agent).min(2),
  /** Those still to act on this count. */
  acting: z.array(agentIndex),
  /** Shots that are owed at someone who has just rushed in. */
  rushes: z.array(z.strictObject({ shooter: agentIndex, rusher: agentIndex })),
  /** They land once everyone on this count has acted. */
  hits: z.array(hit),
});

function namesOnlyItsAgents({ agents, acting, rushes, hits }: State): boolean {
  const named = [
    ...agents.flatMap(({ gun }) => gun?.owner ?? []),
    ...acting,
    ...rushes.flatMap(({ shooter, rusher }) => [shooter, rusher]),
    ...hits.map(({ victim }) => victim),
  ];
  return named.every((index) => index < agents.length);
}

export const gunfightState = state.refine(
  namesOnlyItsAgents,
  "Every agent's number must be a place in agents, from 0.",
);

export type State = z.output<typeof state>;
export type AgentState = z.output<typeof agent>;
export type Wounds = Readonly<AgentState["wounds"]>;
export type PendingHit = z.output<typeof hit>;

/**
 * Wounds and plans are replaced whole and never changed in place, so the copy shares them. Every field is spelt out,
 * since spreading them makes a whole game much slower.
 */
export function copyAgent(agent: AgentState): AgentState {
  const { status, position, wounds, luckPoints, reloads, aimed, plan, acted, initiative } = agent;
  const gun = agent.gun && { owner: agent.gun.owner, rounds: agent.gun.rounds, drawn: agent.gun.drawn };
  const copy: AgentState = { status, position, wounds, luckPoints, gun, reloads, aimed, plan, acted, initiative };
  if (agent.hadLuckyRoll !== undefined) copy.hadLuckyRoll = agent.hadLuckyRoll;
  return copy;
}

export function copyState({ turn, count, agents, acting, rushes, hits }: State): State {
  const copies = agents.slice();
  for (let index = 0; index < agents.length; index++) copies[index] = copyAgent(agents[index]!);
  return { turn, count, agents: copies, acting: acting.slice(), rushes: rushes.slice(), hits: hits.slice() };
}
