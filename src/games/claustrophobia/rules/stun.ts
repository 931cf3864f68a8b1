/** A Pink Flamingo's stun: the roll for it (CL-19), and the rounds that it misses (CL-20). */
import { counted } from "../../../engine/index.js";
import { diceOf } from "../data/attributes.js";
import { bySide, isFighting, PLAY_ON, SIDES, type Fighter, type State, type Team } from "../data/teams.js";
import type { Dazzled, Table } from "./events.js";
import type { Member, Roster } from "./roster.js";

const STUNS_ON = 6;

export const ALL_FLAMINGOS = "all";
export const only = (name: string): string => `only:${name}`;

export const isFlamingo = ({ kind }: Member): boolean => kind === "pink-flamingo";

export const canAttack = (fighter: Fighter): boolean => isFighting(fighter) && !fighter.stunned;

const canBeStunned = (member: Member, fighter: Fighter): boolean =>
  isFlamingo(member) && canAttack(fighter) && !fighter.unfazed;

const anyOfTeam = (team: Team, members: readonly Member[]): boolean =>
  members.some((member, place) => canBeStunned(member, team[place]!));

export const anyCanBeStunned = (state: State, roster: Roster): boolean =>
  anyOfTeam(state.gnomes, roster.gnomes) || anyOfTeam(state.monsters, roster.monsters);

/** CL-19. */
function rollForStun(table: Table, who: string, fighter: Fighter): Fighter {
  const isStunned = table.die(6, "Stun", () => ({ who, meaning: `stunned on ${STUNS_ON}` })) === STUNS_ON;
  const rounds = isStunned ? table.die(6, "Rounds stunned", () => ({ who, meaning: "the rounds that it misses" })) : 0;
  table.note(
    "CL-19",
    () =>
      `${who} meets bright light or erratic movement, and is ${isStunned ? `stunned for ${counted(rounds, "round")}` : "not stunned"}.`,
    () => ({ kind: "stun", who, rounds }),
  );
  return isStunned ? { stunned: rounds, ...withoutStun(fighter) } : { unfazed: true, ...withoutStun(fighter) };
}

/** CL-20: the Doom Master says who meets bright light or erratic movement. Nothing is given if he thinks better of it. */
export function dazzle(table: Table, state: State, roster: Roster): State | undefined {
  const names = SIDES.flatMap((side) =>
    roster[side].flatMap((member, place) => (canBeStunned(member, state[side][place]!) ? member.name : [])),
  );
  const singly = names.length > 1 ? names.map((name): [string, string[]] => [only(name), [name]]) : [];
  const groups = new Map([[ALL_FLAMINGOS, names], ...singly]);
  const answer = table.choose("monsters", "stun", [...groups.keys(), PLAY_ON], {
    ruling: true,
    prompt: () => "Who meets bright light or erratic movement?",
    label(option) {
      const group = groups.get(option);
      return !group ? "Nobody: play on" : group.length > 1 ? `All ${group.length} Pink Flamingos` : group[0]!;
    },
    data: (option): Dazzled => ({ who: groups.get(option) ?? [] }),
  });
  const dazzled = groups.get(answer);
  if (!dazzled) return undefined;
  table.cite("CL-20");
  const draft = table.draft(state, (before) => ({ ...before, ...bySide((side) => before[side].slice()) }));
  for (const side of SIDES) {
    const team = draft[side] as Fighter[];
    roster[side].forEach(({ name }, place) => {
      if (dazzled.includes(name)) team[place] = rollForStun(table, name, team[place]!);
    });
  }
  return draft;
}

/** CL-20. */
export function missRound(table: Table, who: string, stunned: number): void {
  const rounds = stunned - 1;
  table.note(
    "CL-20",
    () => `${who} is stunned, and misses this round${rounds > 0 ? ` and ${rounds} more` : ""}.`,
    () => ({ kind: "misses-round", who, rounds }),
  );
}

function withoutStun({ stunned, unfazed, ...fighter }: Fighter): Fighter {
  return fighter;
}

/** CL-20: a round has passed. A field that no longer applies is removed, so that equal positions stay equal. */
export function wearOff(team: Team): Team {
  if (!team.some(({ stunned, unfazed }) => stunned || unfazed)) return team;
  return team.map((fighter) => {
    const rounds = diceOf(fighter) > 0 ? (fighter.stunned ?? 0) - 1 : 0;
    return rounds > 0 ? { stunned: rounds, ...withoutStun(fighter) } : withoutStun(fighter);
  });
}
