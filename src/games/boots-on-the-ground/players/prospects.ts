/**
 * A side's chance of winning, judged from its view, so that search need not play every battle out. It is our own
 * estimate and no rule of the game. Its weights were fitted to battles of the computer against itself.
 */
import type { Point } from "../../../engine/index.js";
import type { Battle } from "../battle/setup.js";
import type { BattleView } from "../battle/view.js";
import { HOUSE } from "../data/house.js";
import { enemyOf, SIDES, type Side } from "../data/levels.js";
import { PHASES } from "../data/phases.js";
import { VEHICLES } from "../data/vehicles.js";
import { WEAPONS, type Weapon } from "../data/weapons.js";
import { canAct, isOnTable } from "../forces/man.js";
import { inchesToEdge } from "../map/battlefield.js";
import { distance } from "../map/geometry.js";
import { BASE_SPEED, REACTIVE_MOVE } from "../rules/movement.js";
import type { ManView, UnitView } from "../turn/unit-views.js";

/** What each of the attacker's leads is worth, in points at the end. */
const WEIGHTS = {
  points: 1,
  fighters: 0.66,
  dugIn: 0.56,
  presence: 1.53,
  numbers: 1.34,
  exits: 2.79,
  armour: 1,
  attacking: 0.29,
};
/** The lead that is won three times in four, at the end, and for the square root of the turns left. */
const DOUBT = { last: 3.6, turn: 3.2 };

/** What a man counts for, beside one who is fit. */
const SHAKEN = { disrupted: 0.7, broken: 0.35, down: 0.15 };
/** A hidden enemy is taken for so many men, with a gun among them, as in `withGuesses`. */
const UNKNOWN_TEAM = 5;
/** Inches a turn that infantry make good. */
const MARCH = BASE_SPEED + REACTIVE_MOVE / 2;
/** The share of its top speed that a vehicle makes good. */
const DRIVE = 0.7;
/** That one gun wrecks a vehicle in one turn. */
const WRECKS = 0.05;

type Leads = Record<keyof typeof WEIGHTS, number>;

/** Rises from 0 to 1, passing a half at 0 and three quarters at 1. */
const rising = (lead: number): number => 0.5 + lead / (2 * Math.sqrt(3 + lead * lead));
/** Rises in the same way but sooner, as the odds of a battle do. */
const chanceOf = (lead: number): number => rising(lead * Math.sqrt((3 + lead * lead) / 4));

function fitnessOf(man: ManView): number {
  if (!canAct(man)) return isOnTable(man) ? SHAKEN.down : 0;
  return man.condition === "broken" ? SHAKEN.broken : man.condition === "disrupted" ? SHAKEN.disrupted : 1;
}

const total = <Each>(list: readonly Each[], count: (each: Each) => number): number =>
  list.reduce((sum, each) => sum + count(each), 0);

const strengthOf = ({ men }: UnitView): number => (men.length === 0 ? UNKNOWN_TEAM : total(men, fitnessOf));
const placeOf = ({ men }: UnitView): Point | undefined => men.find(canAct)?.at ?? undefined;
const isAntiTank = (weapon: Weapon | null): boolean => weapon !== null && WEAPONS[weapon].class === "anti-tank";

function gunsOf(unit: UnitView): number {
  const { men, vehicle } = unit;
  if (men.length === 0) return 1;
  const weapons = vehicle ? VEHICLES[vehicle].weapons : men.map(({ weapon }) => weapon);
  return weapons.some(isAntiTank) ? strengthOf(unit) / men.length : 0;
}

/** The Movement steps that a side has still to come. */
function movesLeft({ turn, turns, active, phase }: BattleView, side: Side): number {
  const hasMoved = active === side ? PHASES.indexOf(phase) > PHASES.indexOf("move") : side === "attacker";
  return turns - turn + (hasMoved ? 0 : 1);
}

/** By objective: the men of a side who can be expected to reach it. Each makes for the nearest. */
function claimsOf(view: BattleView, teams: readonly UnitView[], moves: number): number[] {
  const claims = view.objectives.map(() => 0);
  for (const { men } of teams) {
    for (const man of men) {
      if (!man.at || claims.length === 0) continue;
      const gaps = view.objectives.map(({ at }) => distance(at, man.at!) - view.objectiveRadius);
      const gap = Math.min(...gaps);
      const fitness = fitnessOf(man);
      // Only the unbroken hold ground, and the rest need time to rally.
      const able = fitness >= SHAKEN.disrupted ? fitness : (fitness * moves) / (moves + 2);
      claims[gaps.indexOf(gap)]! += able * chanceOf((moves * MARCH - gap) / (0.3 + moves));
    }
  }
  return claims;
}

/** What a side stands to score by leaving the table, and to lose in vehicles. */
function armourOf(view: BattleView, battle: Battle, side: Side, guns: number): { exits: number; losses: number } {
  const [exit, moves] = [battle.field.exits[side], movesLeft(view, side)];
  const { vehicle: wreck, out } = battle.quiet.house(HOUSE.points);
  let [exits, losses] = [0, 0];
  for (const unit of view.units) {
    const at = unit.side === side && unit.fate === "in-play" && placeOf(unit);
    if (!at) continue;
    const speed = unit.vehicle ? DRIVE * battle.quiet.house(HOUSE.vehicles)[unit.vehicle].rapid : MARCH;
    const needed = exit ? inchesToEdge(battle.field.map, at, exit.edge) / speed : Infinity;
    const survives = unit.vehicle ? 1 / (1 + WRECKS * guns * Math.min(moves, needed)) : 1;
    if (exit) exits += exit.points * survives * chanceOf(2 * (moves - needed)) * (strengthOf(unit) / unit.men.length);
    if (unit.vehicle) losses += (1 - survives) * (wreck + out * unit.men.length);
  }
  return { exits, losses };
}

interface Standing {
  readonly fighters: number;
  readonly dugIn: number;
  readonly claims: readonly number[];
  readonly exits: number;
  readonly losses: number;
}

function standingOf(view: BattleView, battle: Battle, side: Side): Standing {
  const unitsOf = (owner: Side): UnitView[] =>
    view.units.filter((unit) => unit.side === owner && unit.fate === "in-play");
  const teams = unitsOf(side).filter(({ vehicle }) => !vehicle);
  return {
    fighters: total(teams, strengthOf),
    dugIn: total(teams, ({ men }) => total(men, (man) => (man.entrenched ? fitnessOf(man) : 0))),
    claims: claimsOf(view, teams, movesLeft(view, side)),
    ...armourOf(view, battle, side, total(unitsOf(enemyOf(side)), gunsOf)),
  };
}

/** How far the attacker leads, in each thing that counts. */
function leadsIn(view: BattleView, battle: Battle): Leads & { turnsLeft: number } {
  const turnsLeft = total(SIDES, (side) => movesLeft(view, side)) / 2;
  const [attacker, defender] = [standingOf(view, battle, "attacker"), standingOf(view, battle, "defender")];
  const overObjectives = (lead: (ours: number, theirs: number) => number): number =>
    total([...battle.objectives.entries()], ([place, { points = battle.quiet.house(HOUSE.points).objective }]) => {
      return points * lead(attacker.claims[place]!, defender.claims[place]!);
    });
  const present = (men: number): number => men / (men + 0.25 + turnsLeft / 2);
  const fighting = (turnsLeft + 0.5) / (turnsLeft + 4);
  const meeting = Math.min(attacker.fighters, defender.fighters) / (1 + Math.max(attacker.fighters, defender.fighters));
  return {
    turnsLeft,
    points: view.points.attacker - view.points.defender,
    fighters: (attacker.fighters - defender.fighters) * fighting * Math.sqrt(meeting),
    dugIn: (attacker.dugIn - defender.dugIn) * fighting * meeting,
    presence: overObjectives((ours, theirs) => present(ours) - present(theirs)),
    numbers: overObjectives((ours, theirs) => (ours - theirs) / (ours + theirs + 2)) * fighting,
    exits: attacker.exits - defender.exits,
    armour: defender.losses - attacker.losses,
    attacking: -attacker.fighters * meeting * fighting,
  };
}

export function chanceOfWinning(view: BattleView, side: string, battle: Battle): number {
  const leads = leadsIn(view, battle);
  const lead = total(Object.entries(WEIGHTS), ([name, weight]) => weight * leads[name as keyof Leads]);
  const attackers = chanceOf(lead / (DOUBT.last + DOUBT.turn * Math.sqrt(leads.turnsLeft)));
  return side === "attacker" ? attackers : 1 - attackers;
}
