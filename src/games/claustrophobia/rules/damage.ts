/** The last phase of a round: a team's losses are dealt out. */
import { counted, defineSubstep, listed, type Substep, type About } from "../../../engine/index.js";
import { ATTRIBUTE_NAMES, diceIn, diceOf, largest, shorthand, withDice, type Attribute } from "../data/attributes.js";
import { HOUSE } from "../data/house.js";
import {
  copyFighter,
  diceInFight,
  fighting,
  headCount,
  isFighting,
  type Fighter,
  type Side,
  type Team,
} from "../data/teams.js";
import type { Picks } from "./attack.js";
import type { Event, FirstLoss, Table } from "./events.js";
import type { Member } from "./roster.js";

export interface Damage {
  readonly team: Team;
  readonly losses: number;
  /** CL-18: how many of them are hits that the winners place. */
  readonly placed?: number;
  /** What each gnome has just rolled. */
  readonly picks?: Picks;
}

/** Losses still to deal, and the place of whoever is dealt the first of them. */
interface Deal extends Damage {
  readonly first: number;
}

const enduranceOf = (fighter: Fighter): number => (isFighting(fighter) ? diceOf(fighter) + fighter.absorbs : 0);

/** CL-10: losses go round the living in the order of the list. */
function nextLiving<Each>(team: readonly Each[], after: number, lives: (each: Each) => boolean): number | undefined {
  for (let step = 1; step <= team.length; step++) {
    const place = after + step < team.length ? after + step : after + step - team.length;
    if (lives(team[place]!)) return place;
  }
  return undefined;
}

/** How many more losses each could take, once these have gone round. */
function enduranceAfter({ team, losses, first }: Deal): number[] {
  const endurance = team.map(enduranceOf);
  let place: number | undefined = first;
  for (let left = losses; left > 0 && place !== undefined; left--) {
    endurance[place]!--;
    place = nextLiving(endurance, place, (each) => each > 0);
  }
  return endurance;
}

/** Who would be left with no dice. */
function dying(deal: Deal, members: readonly Member[]): string[] {
  const endurance = enduranceAfter(deal);
  return fighting(deal.team).flatMap((place) => (endurance[place] === 0 ? members[place]!.name : []));
}

/** CL-10: the place in the list of whoever takes the first loss. */
function chooseFirst(table: Table, side: Side, team: Team, losses: number, members: readonly Member[]): number {
  if (headCount(team) === 1) return team.findIndex(isFighting);
  const living = fighting(team);
  const names = living.map((place) => members[place]!.name);
  const placeOf = (name: string): number => living[names.indexOf(name)]!;
  const dyingIf = (name: string): string[] => dying({ team, losses, first: placeOf(name) }, members);
  const warning = (name: string): string | null =>
    dyingIf(name).length > 0 ? `leaves ${listed(dyingIf(name))} with no dice` : null;
  const who = table.choose(side, "first", names, {
    situation: { team, living },
    prompt: () => `The ${side} take ${counted(losses, "loss", "losses")}. Who takes the first?`,
    label: (name) => [`${name} (${shorthand(team[placeOf(name)]!)})`, warning(name)].filter(Boolean).join(": "),
    data: (name): FirstLoss => ({ who: name, dying: dyingIf(name) }),
    context: () => ({ warnings: Object.fromEntries(names.map((name) => [name, warning(name)])) }),
  });
  table.note(
    "CL-10",
    () => `The ${side} share ${counted(losses, "loss", "losses")}, starting with ${who}.`,
    () => ({ kind: "first-loss", side, losses, who }),
  );
  return placeOf(who);
}

/** CL-18: the place in the list of whoever the winners give their next hit. */
function chooseVictim(table: Table, side: Side, team: Team, hits: number, members: readonly Member[]): number {
  const living = fighting(team);
  const names = living.map((place) => members[place]!.name);
  const placeOf = (name: string): number => living[names.indexOf(name)]!;
  const isFatal = (name: string): boolean => enduranceOf(team[placeOf(name)]!) === 1;
  const winners = side === "gnomes" ? "monsters" : "gnomes";
  const who = table.choose(winners, "hit", names, {
    situation: { endurance: living.map((place) => enduranceOf(team[place]!)) },
    prompt: () => `The ${winners} have ${counted(hits, "hit")} to place. Who takes the next?`,
    label: (name) => `${name} (${shorthand(team[placeOf(name)]!)})${isFatal(name) ? ": its last die" : ""}`,
    data: (name): FirstLoss => ({ who: name, dying: isFatal(name) ? [name] : [] }),
  });
  table.note(
    "CL-18",
    () => `The ${winners} give a hit to ${who}.`,
    () => ({ kind: "hit-placed", side, who }),
  );
  return placeOf(who);
}

/** CL-9: a die with a side for each attribute that has dice. */
function randomAttribute(table: Table, monster: Fighter, who: string): Attribute {
  const left = withDice(monster);
  if (left.length === 1) return left[0]!;
  const about: About = () => ({
    who,
    meaning: left.map((attribute, index) => `${ATTRIBUTE_NAMES[attribute]} on ${index + 1}`).join(", "),
  });
  return left[table.die(left.length, "Attribute lost", about) - 1]!;
}

/** CL-11. A gnome who is about to lose every die has nothing to decide. */
function chosenAttribute(table: Table, deal: Deal, name: string, rolled: Attribute): Attribute {
  const gnome = deal.team[deal.first]!;
  const usual = diceIn(gnome, rolled) > 0 ? rolled : largest(gnome);
  if (diceIn(gnome, usual) === diceOf(gnome)) return usual;
  const toLose = (): number => diceOf(gnome) - enduranceAfter(deal)[deal.first]!;
  if (deal.losses >= diceOf(gnome) && toLose() === diceOf(gnome)) return usual;
  table.cite("CL-11");
  return table.choose("gnomes", "lose", withDice(gnome), {
    who: name,
    default: usual,
    prompt: () => `Which die does ${name} lose (${toLose()} to go)?`,
    label: (attribute) => `${ATTRIBUTE_NAMES[attribute]} (${gnome[attribute]} left)`,
    context: () => ({ toLose: toLose(), physical: gnome.physical, mental: gnome.mental, social: gnome.social }),
  });
}

/** CL-9, after any absorption (CL-15). */
function takeLoss(table: Table, deal: Deal, who: string): Fighter {
  const fighter = deal.team[deal.first]!;
  const hurt = copyFighter(fighter);
  if (fighter.absorbs > 0) {
    const absorbs = --hurt.absorbs;
    table.note(
      "CL-15",
      () => `${who} absorbs a loss, and can absorb ${absorbs || "no"} more.`,
      () => ({ kind: "absorb", who, absorbs }),
    );
    return hurt;
  }
  const rolled = deal.picks?.[deal.first];
  const attribute = rolled ? chosenAttribute(table, deal, who, rolled) : randomAttribute(table, fighter, who);
  // Named fields are much quicker than a computed one.
  if (attribute === "physical") hurt.physical--;
  else if (attribute === "mental") hurt.mental--;
  else hurt.social--;
  table.note(
    "CL-9",
    () =>
      `${who} loses a ${ATTRIBUTE_NAMES[attribute]} die${diceOf(hurt) === 0 ? ", the last, and is dead" : `: now ${shorthand(hurt)}`}.`,
    () => ({ kind: "loss", who, attribute, dead: diceOf(hurt) === 0 }),
  );
  return hurt;
}

/** A fighter is replaced, never changed. */
const copyTeam = (team: Team): Team => team.slice();

/** CL-10: losses are dealt one at a time. Each is a substep, so that exact odds merge as they go. */
export function damageTo(side: Side, members: readonly Member[]): Substep<Damage, Team> {
  const dealing: Substep<Deal, Team> = {
    drafts: side,
    ...defineSubstep((table: Table, deal: Deal): Team => {
      const team = table.draft(deal.team, copyTeam) as Fighter[];
      team[deal.first] = takeLoss(table, deal, members[deal.first]!.name);
      const first = deal.losses > 1 ? nextLiving(team, deal.first, isFighting) : undefined;
      if (first === undefined) return team;
      return table.call(dealing, { team, losses: deal.losses - 1, picks: deal.picks, first });
    }),
  };

  function share(table: Table, { team, losses, picks }: Damage): Team {
    if (losses === 0 || !team.some(isFighting)) return team;
    table.cite("CL-10");
    const first = chooseFirst(table, side, team, losses, members);
    const deal = { team, losses, picks, first };
    if (losses === 1) return table.call(dealing, deal);
    return table.action(
      "CL-10",
      () => table.call(dealing, deal),
      (after) => describeDamage(sumUp(side, deal, after, members)),
      (after) => sumUp(side, deal, after, members),
    );
  }

  /** CL-18: the hits land one by one where the winners say, and the wounds are then shared. */
  const placing: Substep<Damage, Team> = {
    drafts: side,
    ...defineSubstep((table: Table, damage: Damage): Team => {
      const { losses, placed = 0, picks } = damage;
      const team = table.draft(damage.team, copyTeam);
      if (placed === 0 || headCount(team) < 2) return share(table, damage);
      const first = chooseVictim(table, side, team, placed, members);
      const hurt = table.call(dealing, { team, losses: 1, picks, first });
      return table.call(placing, { team: hurt, losses: losses - 1, placed: placed - 1, picks });
    }),
  };

  return defineSubstep((table: Table, damage) => {
    const isShared = damage.losses === 0 || headCount(damage.team) < 2 || !table.house(HOUSE.winnersPlaceHits);
    return isShared ? share(table, damage) : table.call(placing, damage);
  });
}

type DamageEvent = Extract<Event, { kind: "damage" }>;

function sumUp(side: Side, { team, losses }: Damage, after: Team, members: readonly Member[]): DamageEvent {
  const dead = fighting(team).flatMap((place) => (isFighting(after[place]!) ? [] : members[place]!.name));
  return { kind: "damage", side, losses, dice: diceInFight(team) - diceInFight(after), dead };
}

function describeDamage({ side, losses, dice, dead }: DamageEvent): string {
  const deaths = dead.length === 0 ? "" : ` ${listed(dead)} ${dead.length === 1 ? "is" : "are"} dead.`;
  return `The ${side} take ${losses} losses, and lose ${counted(dice, "die", "dice")}.${deaths}`;
}
