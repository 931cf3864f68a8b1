import { counted, defineSubstep, listed, type Substep, type Table } from "../../../engine/index.js";
import { ATTRIBUTE_NAMES, diceOf, largest, shorthand, withDice, type Attribute } from "../attributes.js";
import { PHRASES } from "../phrases.js";
import type { Member } from "../roster.js";
import { fighting, isFighting, type Fighter, type Side, type Team } from "../state.js";
import type { Picks } from "./picks.js";

export interface Damage {
  readonly team: Team;
  readonly losses: number;
  /** What each gnome has just rolled. */
  readonly picks?: Picks;
}

/** Losses still to deal, and the place of whoever is dealt the first of them. */
interface Deal extends Damage {
  readonly first: number;
}

const enduranceOf = (fighter: Fighter): number => (isFighting(fighter) ? diceOf(fighter) + fighter.absorbs : 0);

/** CL-10: how many of the losses will fall on the one at this place. */
function shareOf({ team, losses, first }: Deal, place: number): number {
  const endurance = team.map(enduranceOf);
  const turnOf = (member: number): number => (member - first + team.length) % team.length;
  let share = 0;
  for (let left = losses; share < endurance[place]!; share++) {
    if (left <= endurance.filter((each, other) => each > share && turnOf(other) < turnOf(place)).length) break;
    left -= endurance.filter((each) => each > share).length;
  }
  return share;
}

/** For each who could take the first loss, a warning of who would then be left with no dice, if anyone would. */
export type FirstLossContext = { readonly warnings: Readonly<Record<string, string | null>> };

function warningOf(deal: Deal, members: readonly Member[]): string | undefined {
  const dying = fighting(deal.team).filter((place) => shareOf(deal, place) === enduranceOf(deal.team[place]!));
  return dying.length > 0 ? `leaves ${listed(dying.map((place) => members[place]!.name))} with no dice` : undefined;
}

/** CL-10: the place in the list of whoever takes the first loss. */
function chooseFirst(table: Table, side: Side, team: Team, losses: number, members: readonly Member[]): number {
  const living = fighting(team);
  if (living.length === 1) return living[0]!;
  const names = living.map((place) => members[place]!.name);
  const placeOf = (name: string): number => living[names.indexOf(name)]!;
  const sturdiest = living.reduce((best, place) => (diceOf(team[place]!) > diceOf(team[best]!) ? place : best));
  const warning = (name: string): string | undefined => warningOf({ team, losses, first: placeOf(name) }, members);
  const first = table.choose(side, "first", names, {
    default: members[sturdiest]!.name,
    prompt: () => `The ${side} take ${counted(losses, "loss", "losses")}. Who takes the first?`,
    label: (name) => [`${name} (${shorthand(team[placeOf(name)]!)})`, warning(name)].filter(Boolean).join(": "),
    context: (): FirstLossContext => ({
      warnings: Object.fromEntries(names.map((name) => [name, warning(name) ?? null])),
    }),
  });
  table.note("CL-10", () => `The ${side} share ${counted(losses, "loss", "losses")}, starting with ${first}.`);
  return placeOf(first);
}

function nextLiving(team: Team, after: number): number | undefined {
  for (let step = 1; step <= team.length; step++) {
    const place = (after + step) % team.length;
    if (isFighting(team[place]!)) return place;
  }
  return undefined;
}

/** CL-9: a die with a side for each attribute that has dice. */
function randomAttribute(table: Table, monster: Fighter): Attribute {
  const left = withDice(monster);
  return left[left.length > 1 ? table.die(left.length, "Attribute lost") - 1 : 0]!;
}

/** CL-11. A gnome who is about to lose every die has nothing to decide. */
function chosenAttribute(table: Table, deal: Deal, name: string, rolled: Attribute): Attribute {
  const gnome = deal.team[deal.first]!;
  const usual = gnome[rolled] > 0 ? rolled : largest(gnome);
  if (gnome[usual] === diceOf(gnome)) return usual;
  const toLose = shareOf(deal, deal.first);
  if (toLose === diceOf(gnome)) return usual;
  table.cite("CL-11");
  return table.choose("gnomes", "lose", withDice(gnome), {
    who: name,
    default: usual,
    prompt: () => `Which die does ${name} lose (${toLose} to go)?`,
    label: (attribute) => `${ATTRIBUTE_NAMES[attribute]} (${gnome[attribute]} left)`,
    context: () => ({ toLose, physical: gnome.physical, mental: gnome.mental, social: gnome.social }),
  });
}

/** CL-15. */
function absorb(table: Table, fighter: Fighter, name: string): Fighter {
  const absorbs = fighter.absorbs - 1;
  table.note("CL-15", () => `${PHRASES.absorbs(name)}, and can absorb ${absorbs || "no"} more.`);
  return { ...fighter, absorbs };
}

/** CL-9. */
function loseDie(table: Table, fighter: Fighter, name: string, attribute: Attribute): Fighter {
  const hurt = { ...fighter };
  if (attribute === "physical") hurt.physical--;
  else if (attribute === "mental") hurt.mental--;
  else hurt.social--;
  table.note("CL-9", () => {
    const result = diceOf(hurt) === 0 ? ", the last, and is dead" : `: now ${shorthand(hurt)}`;
    return `${PHRASES.loses(name, attribute)}${result}.`;
  });
  return hurt;
}

function takeLoss(table: Table, deal: Deal, name: string): Fighter {
  const fighter = deal.team[deal.first]!;
  if (fighter.absorbs > 0) return absorb(table, fighter, name);
  const rolled = deal.picks?.[deal.first];
  const lost = rolled ? chosenAttribute(table, deal, name, rolled) : randomAttribute(table, fighter);
  return loseDie(table, fighter, name, lost);
}

/** CL-10: losses go round the living, one at a time. Each is a substep, so that exact odds merge as they go. */
export function damageTo(side: Side, members: readonly Member[]): Substep<Damage, Team> {
  const dealing: Substep<Deal, Team> = defineSubstep((table, deal) => {
    const team = deal.team.slice();
    team[deal.first] = takeLoss(table, deal, members[deal.first]!.name);
    const first = deal.losses > 1 ? nextLiving(team, deal.first) : undefined;
    if (first === undefined) return team;
    return table.call(dealing, { team, losses: deal.losses - 1, picks: deal.picks, first });
  });
  return defineSubstep((table, { team, losses, picks }) => {
    if (losses === 0) return team;
    table.cite("CL-10");
    return table.call(dealing, { team, losses, picks, first: chooseFirst(table, side, team, losses, members) });
  });
}
