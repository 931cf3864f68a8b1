/** The two teams, and the state of a fight between them. */
import { diceOf, type Attributes } from "./attributes.js";

export const SIDES = ["gnomes", "monsters"] as const;
export type Side = (typeof SIDES)[number];
export type BySide<Value> = Readonly<Record<Side, Value>>;

export const SIDES_OR_NONE = [...SIDES, "none"] as const;
export type SideOrNone = (typeof SIDES_OR_NONE)[number];

export const SIDE_NAMES = { gnomes: "Gnomes", monsters: "Monsters" } as const;

/** The Doom Master's answer that changes nothing. */
export const PLAY_ON = "play-on";

/** CL-16: the ways that the Doom Master can stop a fight. */
export const ENDINGS = {
  truce: { reason: "truce", winner: "none", told: "The teams agree a truce" },
  "monsters-flee": { reason: "flight", winner: "gnomes", told: "The monsters flee" },
  "monsters-surrender": { reason: "surrender", winner: "gnomes", told: "The monsters surrender" },
  "gnomes-flee": { reason: "flight", winner: "monsters", told: "The gnomes flee" },
  "gnomes-surrender": { reason: "surrender", winner: "monsters", told: "The gnomes surrender" },
} as const;
export type Ending = keyof typeof ENDINGS;
export const ENDING_NAMES = Object.keys(ENDINGS) as Ending[];

export const MOST_STUN = 100;
export const MOST_GEAR = 50;
export const MOST_ABSORBED = 1_000;

/** What a fight can change about one combatant. */
export interface Fighter extends Attributes {
  /** Losses that it can still ignore. */
  readonly absorbs: number;
  readonly reserve?: boolean;
  /** The pieces of its gear that the Doom Master has refused, by their place in its list. */
  readonly refused?: readonly number[];
  /** CL-19: the rounds that it has still to miss. */
  readonly stunned?: number;
  /** CL-20: it has rolled for a stun before this round, and was not stunned. */
  readonly unfazed?: boolean;
}

/** A copy to change. The usual fields are spelt out, since spreading them makes a whole fight much slower. */
export function copyFighter(fighter: Fighter): { -readonly [Field in keyof Fighter]: Fighter[Field] } {
  const { physical, mental, social, absorbs, reserve, refused, stunned, unfazed } = fighter;
  return (reserve ?? refused ?? stunned ?? unfazed) === undefined
    ? { physical, mental, social, absorbs }
    : { ...fighter };
}

export type Team = readonly Fighter[];

export interface State extends BySide<Team> {
  readonly firstRound?: boolean;
  readonly ending?: Ending;
  /** Only in a draft, while some of a round's losses are still to land. */
  readonly isDealing?: boolean;
}

export const isFighting = (fighter: Fighter): boolean => !fighter.reserve && diceOf(fighter) > 0;

/** The places in its list of those who are alive and in the fight. */
export function fighting(team: Team): number[] {
  const places: number[] = [];
  for (let place = 0; place < team.length; place++) if (isFighting(team[place]!)) places.push(place);
  return places;
}

export const headCount = (team: Team): number =>
  team.reduce((count, fighter) => count + (isFighting(fighter) ? 1 : 0), 0);

export const diceInFight = (team: Team): number =>
  team.reduce((sum, fighter) => sum + (fighter.reserve ? 0 : diceOf(fighter)), 0);

export const bySide = <Value>(valueOf: (side: Side) => Value): BySide<Value> => ({
  gnomes: valueOf("gnomes"),
  monsters: valueOf("monsters"),
});

export const sideAhead = ({ gnomes, monsters }: BySide<number>): SideOrNone =>
  gnomes > monsters ? "gnomes" : monsters > gnomes ? "monsters" : "none";

/** `undefined` while the fight goes on. */
export function winnerOf({ gnomes, monsters, ending, isDealing }: State): SideOrNone | undefined {
  if (isDealing) return undefined;
  if (ending) return ENDINGS[ending].winner;
  if (gnomes.some(isFighting)) return monsters.some(isFighting) ? undefined : "gnomes";
  return monsters.some(isFighting) ? "monsters" : "none";
}

export const holderOf = (advantage: SideOrNone): string => (advantage === "none" ? "neither team" : `the ${advantage}`);
