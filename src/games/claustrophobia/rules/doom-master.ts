/** What the Doom Master may rule before a round. */
import type { Draft } from "../../../engine/index.js";
import { diceOf } from "../data/attributes.js";
import {
  ENDING_NAMES,
  ENDINGS,
  fighting,
  headCount,
  holderOf,
  isFighting,
  PLAY_ON,
  SIDE_NAMES,
  SIDES,
  SIDES_OR_NONE,
} from "../data/teams.js";
import type { Fighter, SideOrNone, State, Team } from "../data/teams.js";
import { advantageIn } from "./advantage.js";
import type { Change, Table } from "./events.js";
import type { Member, Roster, Scene } from "./roster.js";
import { anyCanBeStunned, dazzle } from "./stun.js";

const MENU = {
  [PLAY_ON]: "Play on",
  advantage: "Overrule the advantage",
  gear: "Allow or refuse a piece of gear",
  combatant: "Bring someone in, or take someone out",
  ending: "End the fight",
  stun: "A Pink Flamingo meets bright light or erratic movement",
} as const;
type Ruling = keyof typeof MENU;
export const RULINGS = Object.keys(MENU) as Ruling[];

/** A change's name as an answer. */
export function optionOf(change: Change): string {
  if (change.kind === "ending") return change.ending;
  if (change.kind === "gear") return `${change.allowed ? "allow" : "refuse"}:${change.who}:${change.piece}`;
  return `${change.joins ? "in" : "out"}:${change.who}`;
}

function describeChange(change: Change): string {
  if (change.kind === "ending") return ENDINGS[change.ending].told;
  if (change.kind === "gear") return `${change.who}'s ${change.piece} is ${change.allowed ? "allowed" : "refused"}`;
  return `${change.who} ${change.joins ? "joins" : "leaves"} the fight`;
}

/** CL-16: what he could change, under each ruling. */
const CHANGES: Readonly<Record<Change["kind"], (state: State, roster: Roster) => Change[]>> = {
  gear: (state, roster) =>
    SIDES.flatMap((side) =>
      fighting(state[side]).flatMap((place) => {
        const { name: who, gear } = roster[side][place]!;
        const { refused = [] } = state[side][place]!;
        return gear.map((piece, index): Change => ({ kind: "gear", who, piece, allowed: refused.includes(index) }));
      }),
    ),
  // The last of a team cannot be taken out: that is ending the fight, which needs a reason.
  combatant: (state, roster) =>
    SIDES.flatMap((side) =>
      state[side].flatMap((fighter, place): Change[] => {
        if (diceOf(fighter) === 0 || (!fighter.reserve && headCount(state[side]) === 1)) return [];
        return [{ kind: "combatant", who: roster[side][place]!.name, joins: fighter.reserve === true }];
      }),
    ),
  ending: () => ENDING_NAMES.map((ending) => ({ kind: "ending", ending })),
};

/** A field that no longer applies is removed, so that equal positions stay equal. */
function applyChange(state: Draft<State>, change: Change, roster: Roster): void {
  if (change.kind === "ending") return void (state.ending = change.ending);
  const members = [...roster.gnomes, ...roster.monsters];
  const place = members.findIndex(({ name }) => name === change.who);
  const fighter = [...state.gnomes, ...state.monsters][place]!;
  if (change.kind === "combatant") {
    if (change.joins) delete fighter.reserve;
    else fighter.reserve = true;
    return;
  }
  const piece = members[place]!.gear.indexOf(change.piece);
  const others = fighter.refused?.filter((each) => each !== piece) ?? [];
  fighter.refused = change.allowed ? others : [...others, piece].sort((a, b) => a - b);
  if (fighter.refused.length === 0) delete fighter.refused;
}

function makeChange(table: Table, ruling: Change["kind"], state: State, roster: Roster): State | undefined {
  const changes = new Map(CHANGES[ruling](state, roster).map((change) => [optionOf(change), change]));
  const answer = table.choose("monsters", ruling, [PLAY_ON, ...changes.keys()], {
    ruling: true,
    prompt: () => `${MENU[ruling]}?`,
    label: (option) => (changes.has(option) ? describeChange(changes.get(option)!) : "No: play on"),
    data: (option) => changes.get(option),
  });
  const change = changes.get(answer);
  if (!change) return undefined;
  const draft = table.draft(state);
  applyChange(draft, change, roster);
  table.note(
    "CL-16",
    () => `${describeChange(change)}, by the Doom Master's ruling.`,
    () => change,
  );
  return draft;
}

/** CL-2: for this round only. */
function overrule(table: Table, state: State, scene: Scene): SideOrNone {
  return table.choose("monsters", "advantage", SIDES_OR_NONE, {
    ruling: true,
    default: advantageIn(state, scene),
    prompt: () => "Who has the advantage this round?",
    label: (holder) => (holder === "none" ? "Neither team" : SIDE_NAMES[holder]),
  });
}

const isAlive = (fighter: Fighter): boolean => diceOf(fighter) > 0;

const hasGear = (team: Team, members: readonly Member[]): boolean =>
  members.some(({ gear }, place) => gear.length > 0 && isFighting(team[place]!));

const hasCompany = (team: Team): boolean => team.reduce((count, fighter) => count + (isAlive(fighter) ? 1 : 0), 0) > 1;

function rulingsOpen(state: State, roster: Roster): Ruling[] {
  const open: Ruling[] = [PLAY_ON, "advantage"];
  // CL-16: the story moves on only between rounds.
  if (!state.firstRound) {
    if (hasGear(state.gnomes, roster.gnomes) || hasGear(state.monsters, roster.monsters)) open.push("gear");
    if (hasCompany(state.gnomes) || hasCompany(state.monsters)) open.push("combatant");
    open.push("ending");
  }
  if (anyCanBeStunned(state, roster)) open.push("stun");
  return open;
}

export interface Say {
  /** The advantage, where he has overruled it. */
  readonly advantage?: SideOrNone;
  /** The position, where he has changed it. He then has another say before the round begins. */
  readonly changed?: State;
}

/** The Doom Master's one menu before a round: the advantage (CL-2), a stun (CL-19) and, between rounds, the story (CL-16). */
export function hearDoomMaster(table: Table, state: State, scene: Scene): Say {
  const ruling = table.choose("monsters", "ruling", rulingsOpen(state, scene.roster), {
    ruling: true,
    prompt: () => `The advantage goes to ${holderOf(advantageIn(state, scene))}. Any ruling, Doom Master?`,
    label: (option) => MENU[option],
  });
  if (ruling === PLAY_ON) return {};
  if (ruling === "advantage") return { advantage: overrule(table, state, scene) };
  if (ruling === "stun") return { changed: dazzle(table, state, scene.roster) };
  return { changed: makeChange(table, ruling, state, scene.roster) };
}
