/** Who takes part, and how a fight opens. */
import { forbid, numberNamesakes, SandtableError, type Preparation } from "../../../engine/index.js";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  attributesOf,
  shorthand,
  type Attribute,
  type Attributes,
} from "../data/attributes.js";
import { BESTIARY, type Kind, type Profile } from "../data/bestiary.js";
import { bySide, isFighting, SIDES, type BySide, type Fighter, type State } from "../data/teams.js";
import type { CombatInput, Entry } from "../schemas/input.js";
import type { Table } from "./events.js";

/** What never changes about one combatant. */
export interface Member {
  readonly name: string;
  readonly kind: Kind | undefined;
  readonly starting: Attributes;
  /** A name for every piece; the first `namedGear` of them were given. */
  readonly gear: readonly string[];
  readonly namedGear: number;
  readonly atOutset: Fighter;
  readonly opensWith: Attribute | undefined;
}

export type Roster = BySide<readonly Member[]>;

/** Who is fighting, and on what ground. */
export interface Scene {
  readonly roster: Roster;
  readonly advantage: NonNullable<CombatInput["advantage"]>;
}

const badInput = (message: string, path: string): SandtableError => new SandtableError("bad-input", message, { path });

function gearOf(entry: Entry, profile: Profile | undefined, path: string): Pick<Member, "gear" | "namedGear"> {
  const names = entry.gearNames ?? profile?.gearNames?.slice(0, entry.gear) ?? [];
  const count = entry.gear ?? names.length;
  if (count < names.length) {
    throw badInput(
      `${path}.gear is ${count}, but ${names.length} are named. Raise it or leave it out.`,
      `${path}.gear`,
    );
  }
  const gear = Array.from({ length: count }, (_, piece) => names[piece] ?? `gear ${piece + 1}`);
  const twice = gear.find((name, piece) => gear.indexOf(name) < piece);
  if (twice) throw badInput(`${path} has two pieces of gear called "${twice}". Rename one.`, `${path}.gearNames`);
  return { gear, namedGear: names.length };
}

function enlist(entry: Entry, name: string, profile: Profile | undefined, path: string): Member {
  const atOutset: Fighter = {
    physical: entry.physical ?? profile?.dice.physical ?? 0,
    mental: entry.mental ?? profile?.dice.mental ?? 0,
    social: entry.social ?? profile?.dice.social ?? 0,
    absorbs: entry.absorbs ?? profile?.absorbs ?? 0,
    ...(entry.reserve && { reserve: true }),
    ...(entry.stunned ? { stunned: entry.stunned } : {}),
  };
  const starting = entry.starting ?? attributesOf(atOutset);
  const over = ATTRIBUTES.find((attribute) => atOutset[attribute] > starting[attribute]);
  if (over) {
    const message = `${name} has ${ATTRIBUTE_NAMES[over]} ${atOutset[over]}, but started with only ${starting[over]}. Lower it, or raise ${path}.starting.${over}.`;
    forbid("CL-13", message, `${path}.${over}`);
  }
  return { name, kind: entry.kind, starting, atOutset, opensWith: entry.opensWith, ...gearOf(entry, profile, path) };
}

const UNNAMED = { gnomes: "Gnome", monsters: "Monster" } as const;

export function rosterOf(teams: BySide<readonly Entry[]>, { house }: Preparation): Roster {
  const profileOf = ({ kind }: Entry): Profile | undefined => kind && BESTIARY[kind](house);
  const names = numberNamesakes(
    SIDES.flatMap((side) => teams[side].map((entry) => entry.name ?? profileOf(entry)?.title ?? UNNAMED[side])),
  );
  return bySide((side) => {
    const first = side === "gnomes" ? 0 : teams.gnomes.length;
    return teams[side].map((entry, place) =>
      enlist(entry, names[first + place]!, profileOf(entry), `${side}.${place}`),
    );
  });
}

export const namesOf = (members: readonly Member[]): string[] => members.map(({ name }) => name);

const extrasOf = ({ absorbs, gearNames = [] }: Profile): string =>
  [absorbs ? ` and absorbs ${absorbs}` : "", ...gearNames.map((piece) => `, with a +1 ${piece}`)].join("");

/** Says which numbers came from the bestiary. */
export function introduce(table: Table, members: readonly Member[]): void {
  const told: Kind[] = [];
  for (const { kind } of members) {
    if (!kind || told.includes(kind)) continue;
    told.push(kind);
    const profile = BESTIARY[kind]((option) => table.house(option));
    table.note(
      profile.rule,
      () => `A ready-made ${profile.title} is ${shorthand(profile.dice)}${extrasOf(profile)}.`,
      () => ({ kind: "ready-made", combatant: kind, ...attributesOf(profile.dice) }),
    );
  }
}

export function sceneOf(input: CombatInput, preparation: Preparation): Scene {
  const roster = rosterOf(input, preparation);
  for (const side of SIDES) {
    if (roster[side].some(({ atOutset }) => isFighting(atOutset))) continue;
    forbid("CL-9", `None of the ${side} can fight. Give dice, or a kind, to one who is not in reserve.`, side);
  }
  return { roster, advantage: input.advantage ?? {} };
}

export function openScene(table: Table, { roster }: Scene): State {
  table.cite("CL-1");
  for (const side of SIDES) {
    introduce(table, roster[side]);
    for (const { name, atOutset } of roster[side]) {
      if (atOutset.reserve)
        table.note(
          "CL-16",
          () => `${name} waits in reserve.`,
          () => ({ kind: "reserve", who: name }),
        );
    }
  }
  const { gnomes, monsters } = bySide((side) => roster[side].map(({ atOutset }) => atOutset));
  return { gnomes, monsters, firstRound: true };
}
