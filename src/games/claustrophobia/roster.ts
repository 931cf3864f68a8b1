import { forbid, numberNamesakes, SandtableError, type Preparation, type Table } from "../../engine/index.js";
import { ATTRIBUTE_NAMES, ATTRIBUTES, attributesOf, diceOf, shorthand, type Attributes } from "./attributes.js";
import { BESTIARY, GARGOYLE, type Kind, type Profile } from "./bestiary.js";
import type { CombatInput, Entry } from "./input.js";
import { bySide, isFighting, SIDES, type BySide, type Fighter, type Team } from "./state.js";

/** What never changes about one combatant. */
export interface Member {
  readonly name: string;
  readonly kind: Kind | undefined;
  readonly starting: Attributes;
  /** A name for every piece; the first `namedGear` of them were given. */
  readonly gear: readonly string[];
  readonly namedGear: number;
  readonly atOutset: Fighter;
}

export type Roster = BySide<readonly Member[]>;

/** A combatant as an outcome gives it, which is also how an input takes it. */
export interface Combatant extends Attributes {
  readonly name: string;
  readonly gear: number;
  readonly gearNames?: string[];
  readonly absorbs: number;
  readonly starting: Attributes;
  readonly reserve?: boolean;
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
  };
  const starting = entry.starting ?? attributesOf(atOutset);
  const over = ATTRIBUTES.find((attribute) => atOutset[attribute] > starting[attribute]);
  if (over) {
    const message = `${name} has ${ATTRIBUTE_NAMES[over]} ${atOutset[over]}, but started with only ${starting[over]}. Lower it, or raise ${path}.starting.${over}.`;
    forbid("CL-13", message, `${path}.${over}`);
  }
  return { name, kind: entry.kind, starting, atOutset, ...gearOf(entry, profile, path) };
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
    table.note(profile.rule, () => `A ready-made ${profile.title} is ${shorthand(profile.dice)}${extrasOf(profile)}.`);
  }
}

export function combatantsOf(members: readonly Member[], team: Team): Combatant[] {
  return members.map(({ name, gear, namedGear, starting }, place) => {
    const { physical, mental, social, absorbs, reserve } = team[place]!;
    const combatant = { name, physical, mental, social, gear: gear.length, absorbs, starting };
    if (namedGear === 0 && !reserve) return combatant;
    return { ...combatant, ...(namedGear > 0 && { gearNames: gear.slice(0, namedGear) }), ...(reserve && { reserve }) };
  });
}

/** A referee's correction can leave more dice than one started with, and those are then its full strength. */
function atLeastAsStrong(combatant: Combatant): Combatant {
  const starting = { ...combatant.starting };
  for (const attribute of ATTRIBUTES) starting[attribute] = Math.max(starting[attribute], combatant[attribute]);
  return { ...combatant, starting };
}

const living = (team: readonly Combatant[]): Combatant[] =>
  team.filter((each) => diceOf(each) > 0).map(atLeastAsStrong);

/** The living gnomes, as the input of a rest or another fight. Absorption is whole again in each combat (CL-14). */
export function carryGnomes(
  outcome: { readonly gnomes: readonly Combatant[] },
  input: { readonly gnomes: readonly Entry[] },
): { gnomes?: Combatant[] } {
  const gnomes = outcome.gnomes.map(({ reserve, ...gnome }, place) => {
    const { absorbs, kind } = input.gnomes[place] ?? {};
    return { ...gnome, absorbs: absorbs ?? (kind === "gargoyle" ? GARGOYLE.absorbs : gnome.absorbs) };
  });
  return living(gnomes).length > 0 ? { gnomes: living(gnomes) } : {};
}

/** While both teams can fight on, the combat goes on as the round left it, and the surprise is over (CL-3). */
export function carryRound(outcome: BySide<readonly Combatant[]>, input: CombatInput): Partial<CombatInput> {
  if (!SIDES.every((side) => outcome[side].some(isFighting))) return carryGnomes(outcome, input);
  const teams = bySide((side) => living(outcome[side]));
  const { advantage } = input;
  if (typeof advantage !== "object" || !SIDES.some((side) => advantage[side]?.surprise)) return teams;
  return { ...teams, advantage: bySide((side) => advantage[side] && { ...advantage[side], surprise: false }) };
}
