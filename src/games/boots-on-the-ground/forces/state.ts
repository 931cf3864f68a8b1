/** All that changes in a fight. The schemas vet saves and corrections, and give the types. */
import { z } from "../../../engine/index.js";
import { MOST_MEN, PACES, SIDES, STATUSES, WOUNDS } from "../data/levels.js";
import { PHASES } from "../data/phases.js";
import type { Forces, Soldier, Unit } from "./forces.js";

const count = (most: number): z.ZodNumber => z.number().int().min(0).max(most);
const unitIndex = count(100_000);
const side = z.enum(SIDES);
const coordinate = z.number().min(-10_000).max(10_000);
const point = z.tuple([coordinate, coordinate]).readonly();
const area = z.array(point).readonly();

const man = z.strictObject({
  counters: count(60),
  wound: z.enum(WOUNDS),
  status: z.enum(STATUSES),
  pace: z.enum(PACES),
  entrenched: z.boolean(),
  aboard: unitIndex.nullable(),
  /** Null while he is hidden, and where there is no map. */
  at: point.nullable(),
});

const unit = z.strictObject({
  men: z.array(man.readonly()).max(MOST_MEN).readonly(),
  fate: z.enum(["in-play", "wrecked", "left"]),
  hidden: z.boolean(),
  ready: z.boolean(),
  emplaced: z.boolean(),
  /** Since its last Command phase. */
  moved: z.boolean(),
  /** What it has done this turn that limits its move. */
  committed: z.enum(["free", "fired", "fired-main-gun", "digging"]),
  /** It went to ground under reactive fire, and gave up its active fire. */
  ducked: z.boolean(),
  /** It has had its fire in this step, or its assault in this turn. */
  spent: z.boolean(),
  /** Places in its list of weapons. */
  jammed: z.array(count(MOST_MEN)).readonly(),
  linked: z.boolean(),
  lineBreak: point.nullable(),
  /** Directions, one inch long. */
  hull: point,
  turret: point,
});

const zone = z.strictObject({
  unit: unitIndex,
  arms: z.array(count(MOST_MEN)).min(1).readonly(),
  penetration: count(1000),
  area,
  craters: z.array(area).readonly(),
});

const fighter = z.strictObject({
  unit: unitIndex,
  slot: count(MOST_MEN),
  role: z.enum(["both-stages", "firefight", "fleeing"]),
});

const assault = z.strictObject({
  attacker: unitIndex,
  defender: unitIndex,
  stage: z.enum(["stand", "firefight", "hand-to-hand", "nerve", "verdict", "locked"]),
  round: count(1000),
  fighters: z.array(fighter.readonly()).readonly(),
});

const missions = z.strictObject({ artillery: count(100), aircraft: count(100) }).readonly();

export const stateSchema = z.strictObject({
  turn: count(1000),
  active: side,
  phase: z.enum(PHASES),
  /** The place, among its side's units, of the one to act next. */
  next: unitIndex,
  /** The side has said that its remaining units hold in this phase. */
  passing: z.boolean(),
  /** Support called in during this phase. */
  called: count(100),
  units: z.array(unit.readonly()).readonly(),
  zones: z.array(zone.readonly()).readonly(),
  smoke: z.array(z.strictObject({ side, until: count(2000), area }).readonly()).readonly(),
  /** Craters and lanes in the minefields. */
  cleared: z.array(area).readonly(),
  missions: z.strictObject({ attacker: missions, defender: missions }).readonly(),
  assaults: z.array(assault.readonly()).readonly(),
  /** The only two fields that hold secrets. Where there is no map, the players know the point of a bore sight. */
  hideouts: z.array(z.strictObject({ unit: unitIndex, places: area, facing: point }).readonly()).readonly(),
  boreSights: z.array(z.strictObject({ unit: unitIndex, at: point.nullable() }).readonly()).readonly(),
  /** How often fire outside assaults has given a man counters, and has wounded one. */
  fire: z.strictObject({ disrupted: count(1e9), wounded: count(1e9) }).readonly(),
  /** Who holds each objective, once the battle is over. */
  holders: z.array(side.nullable()).readonly(),
});

export type State = Readonly<z.output<typeof stateSchema>>;
export type UnitState = State["units"][number];
export type ManState = UnitState["men"][number];
export type Zone = State["zones"][number];
export type Assault = State["assaults"][number];
export type Fighter = Assault["fighters"][number];

function freshMan({ entry, morale }: Soldier, unit: Unit, forces: Forces): ManState {
  const counters = entry.counters ?? 0;
  const { aboard, entrenched = false } = unit.entry;
  return {
    counters,
    wound: entry.wound ?? "unhurt",
    status: entry.panicked || counters >= morale ? "panicked" : "steady",
    pace: "tactical",
    entrenched,
    aboard: aboard === undefined ? null : forces.named.get(aboard)!.index,
    at: null,
  };
}

export function freshUnit(unit: Unit, forces: Forces): UnitState {
  const { hidden = false, ready = true, emplaced = unit.side === "defender", aboard } = unit.entry;
  const facing = unit.side === "attacker" ? ([1, 0] as const) : ([-1, 0] as const);
  return {
    // `map` makes two kinds of list, and every rule would be compiled again on meeting the second.
    men: Array.from(unit.men, (soldier) => freshMan(soldier, unit, forces)),
    fate: "in-play",
    hidden,
    ready,
    emplaced: emplaced && unit.emplaces && aboard === undefined,
    // Those who are not set up have only just arrived.
    moved: !emplaced,
    committed: "free",
    ducked: false,
    spent: false,
    jammed: [],
    linked: true,
    lineBreak: null,
    hull: facing,
    turret: facing,
  };
}

export function freshState(forces: Forces): State {
  const [attacker, defender] = SIDES.map((each) => {
    const { artillery = 0, aircraft = 0 } = forces.armies[each];
    return { artillery, aircraft };
  });
  return {
    turn: 1,
    active: "attacker",
    phase: "command",
    next: 0,
    passing: false,
    called: 0,
    units: Array.from(forces.units, (each) => freshUnit(each, forces)),
    zones: [],
    smoke: [],
    cleared: [],
    missions: { attacker: attacker!, defender: defender! },
    assaults: [],
    hideouts: [],
    boreSights: [],
    fire: { disrupted: 0, wounded: 0 },
    holders: [],
  };
}
