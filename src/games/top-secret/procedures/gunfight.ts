import { defineFight } from "../../../engine/index.js";
import { gunfightInput, type AgentInput, type GunfightInput } from "../data/gunfight-input.js";
import { ACTIONS, LOCATIONS, SIDES, spoken, type Result, type Side } from "../data/names.js";
import { SCENARIOS } from "../data/scenarios.js";
import { gunfightState, type AgentState, type State, type Wounds } from "../data/state.js";
import { gunfightGoals } from "../players/goals.js";
import { assume } from "../players/guessing.js";
import { player } from "../players/player.js";
import { woundedLocations } from "../rules/body.js";
import { DONE } from "../rules/declare.js";
import { asItPlays, isShortDuel } from "../rules/duel.js";
import { sceneOf } from "../rules/scene.js";
import { prepare, type Setup } from "../rules/setup.js";
import { YES_OR_NO } from "../rules/table.js";
import { isMidCount, resultOf, start, step } from "../rules/turn.js";
import { view } from "../view/gunfight.js";
import { layout } from "../view/layout.js";
import { shotQuestions } from "./checks.js";

interface AgentOutcome {
  readonly name: string;
  readonly status: AgentState["status"];
  readonly wounds: Wounds;
  /** Whose gun they hold. */
  readonly gun: string | null;
  readonly rounds: number;
  readonly reloads: number;
  readonly luckPoints: number;
}

export interface GunfightOutcome extends Readonly<Record<Side, readonly AgentOutcome[]>> {
  readonly winner: Side | "none";
  readonly result: Result;
  readonly turns: number;
}

function outcome(state: State, setup: Setup): GunfightOutcome | undefined {
  const result = isMidCount(state) ? undefined : resultOf(setup.uncited, state, setup);
  if (!result) return undefined;
  const { agents } = sceneOf(state.agents, setup);
  const agentsOf = (side: Side): AgentOutcome[] =>
    agents
      .filter((agent) => agent.side === side)
      .map(({ name, state: { status, wounds, gun, reloads, luckPoints } }) => {
        const held = { gun: gun && agents[gun.owner]!.name, rounds: gun?.rounds ?? 0 };
        return { name, status, wounds, ...held, reloads, luckPoints };
      });
  const winner = result === "a-wins" ? "a" : result === "b-wins" ? "b" : "none";
  const turns = result === "stalemate" ? state.turn - 1 : state.turn;
  return { winner, result, turns, a: agentsOf("a"), b: agentsOf("b") };
}

/** Those who are neither out nor captured (a side that wins frees its own), each with the gun that they ended up holding. */
function carry(ended: GunfightOutcome, input: GunfightInput): Partial<Record<Side, Partial<AgentInput>[]>> {
  const given = new Map(SIDES.flatMap((side) => ended[side].map(({ name }, index) => [name, input[side][index]!])));
  const carried = ({ name, wounds, gun, rounds, reloads, luckPoints }: AgentOutcome): Partial<AgentInput> => {
    const { skill, skillLevel, handToHand, dexBonus, boxes, holster } = given.get(name)!;
    const { damage, capacity, twoHanded } = given.get(gun ?? name)!;
    const fields = {
      ...{ name, skill, skillLevel, handToHand, dexBonus, boxes, luckPoints, reloads },
      wounds: Object.fromEntries(woundedLocations(wounds).map((location) => [location, wounds[location]])),
      ...(gun === null ? { unarmed: true } : { damage, capacity, twoHanded, rounds, holster }),
    };
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  };
  const forces = SIDES.map((side) => {
    const survivors = ended[side].filter(({ status }) =>
      status === "surrendered" ? side === ended.winner : status !== "out",
    );
    return [side, survivors.map(carried)] as const;
  });
  return Object.fromEntries(forces.filter(([, survivors]) => survivors.length > 0));
}

const STATE_NAMES = new Map([
  ...LOCATIONS.map((location) => [location, `Wounds in the ${spoken(location)}`] as const),
  ...Object.entries({
    turn: "Turn",
    count: "Count",
    agents: "Agents",
    acting: "Still to act on this count",
    rushes: "Shot at a rusher",
    hits: "Hit about to land",
    status: "Status",
    position: "Position in feet",
    wounds: "Wounds",
    luckPoints: "Luck Points",
    hadLuckyRoll: "Has had this turn's lucky roll",
    gun: "Gun",
    owner: "Number of the agent who brought the gun",
    rounds: "Rounds in the gun",
    drawn: "Gun in hand",
    reloads: "Spare loads",
    aimed: "Has aimed",
    plan: "Declared action",
    acted: "Actions taken",
    initiative: "Initiative",
    shooter: "Shooter's number",
    rusher: "Rusher's number",
    victim: "Victim's number",
    location: "Location",
    damage: "Damage",
    critical: "Critical",
  }),
]);

function nameInState([list, index, ...inner]: readonly string[], _state: State, setup: Setup): string | undefined {
  const whole = STATE_NAMES.get(list!);
  if (index === undefined) return whole;
  const entry = list === "agents" ? setup.profiles[Number(index)]?.name : whole && `${whole} ${Number(index) + 1}`;
  if (inner.length === 0) return entry;
  const part =
    inner[0] === "plan" && inner[1] ? `Declared action ${Number(inner[1]) + 1}` : STATE_NAMES.get(inner.at(-1)!);
  return entry && part && `${entry}: ${part}`;
}

const names = ({ profiles }: Setup): string[] => profiles.map(({ name }) => name);

export const gunfight = defineFight({
  summary: "Two sides shoot it out, count by count, until one is beaten or gets away.",
  input: gunfightInput,
  examples: SCENARIOS,
  fields: {
    winner: "a, b or none.",
    result: "How it ended: a-wins, b-wins, escaped, both-lose or stalemate.",
    turns: "How many turns it took.",
    a: "Each agent of side a: name, status, wounds, whose gun they hold, rounds, reloads and luckPoints.",
    b: "The same for side b.",
  },
  headline: ["result"],
  results: {
    result: {
      "b-wins": "The opponents win",
      "both-lose": "Both sides lose",
      stalemate: "Time runs out",
      escaped: "The agents escape",
      "a-wins": "The agents win",
    },
    winner: { b: "The opponents win", none: "Nobody wins", a: "The agents win" },
  },
  enumerable: false,
  isSmall: isShortDuel,
  counts: { inState: [], inOutcome: [], keyOf: asItPlays },
  prepare,
  warnings: ({ profiles }: Setup) =>
    profiles.flatMap(({ name, dice }) => dice.warnings.map((each) => `${name}: ${each}`)),
  sides: () => SIDES,
  sideName: (side: string, { sideNames }: Setup) => sideNames[side as Side],
  people: (setup: Setup, side?: string) => names(setup).filter((_, at) => !side || setup.profiles[at]!.side === side),
  goals: gunfightGoals,
  questions: {
    action: {
      summary: "An agent's first action of the turn, declared in secret.",
      rule: "TS-17",
      options: ACTIONS,
      isSimultaneous: true,
    },
    nextAction: {
      summary: "Each later action of the turn, or done.",
      rule: "TS-12",
      options: [...ACTIONS.filter((action) => action !== "draw"), DONE],
      turnsOn: { "draw-fire": "drawAttackIsOneAction" },
      isSimultaneous: true,
    },
    target: { summary: "Whom to fire at, strike or disarm.", rule: "TS-20", optionsFor: names },
    rushedShot: { summary: "Whether to fire at someone who rushes in.", rule: "TS-11", options: YES_OR_NO },
    ...shotQuestions(({ profiles }: Setup) => profiles.map(({ dice }) => dice)),
    luckSave: {
      summary: "Whether to spend a Luck Point to cancel a hit that would put an agent out.",
      rule: "TS-4",
      options: YES_OR_NO,
    },
  },
  player,
  state: gunfightState,
  version: 2,
  // Version 2 only added a field that may be left out.
  migrate: (state) => state as State,
  nameInState,
  start,
  step,
  outcome,
  view,
  assume,
  layout,
  carry,
});
