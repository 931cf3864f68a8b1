import { z, type Json } from "../../../engine/index.js";
import { colour } from "./draft-input.js";
import { name, whole } from "./fields.js";
import { SIDES } from "./names.js";

const side = z.enum(SIDES);
/** A unit's place in `units`, and the zone that it was in. The item lapses if the unit is no longer there. */
const ofUnit = { unit: whole(0, 199), zone: name };

const die = z.strictObject({ colour, face: whole(1, 6) });
const dice = z.array(die).max(1000);

const agendaItem = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("roll-dice") }),
  z.strictObject({ kind: z.literal("action"), ...ofUnit }),
  z.strictObject({ kind: z.literal("valor"), ...ofUnit }),
  z.strictObject({ kind: z.literal("assault"), ...ofUnit, into: name }),
  z.strictObject({ kind: z.literal("onward"), ...ofUnit, movesLeft: whole(1, 10) }),
  z.strictObject({ kind: z.literal("opportunity"), ...ofUnit }),
  z.strictObject({ kind: z.literal("morale"), ...ofUnit, margin: whole(0, 60) }),
  z.strictObject({ kind: z.literal("shelled"), ...ofUnit, margin: whole(0, 60), firer: ofUnit.unit }),
  z.strictObject({ kind: z.literal("rout"), ...ofUnit }),
  z.strictObject({ kind: z.literal("fire-reduction"), side, zone: name }),
  z.strictObject({ kind: z.literal("melee"), zone: name }),
  z.strictObject({ kind: z.literal("melee-reductions"), side, zone: name, owed: whole(1, 1000) }),
  z.strictObject({ kind: z.literal("end-turn") }),
]);

const unitState = z.strictObject({
  zone: name,
  /** 0 once it is out of play. */
  steps: whole(0, 10),
  pinned: z.boolean(),
  inCover: z.boolean(),
  disrupted: z.boolean(),
  bogged: z.boolean(),
  exploded: z.boolean(),
  /** 0 when it is exhausted. */
  actionsLeft: whole(0, 10),
  /** In this Game Turn. */
  givenDie: z.boolean(),
  /** The one that it was given in the draft. */
  die: die.nullable(),
  /** Since the last die was given. */
  valorEarned: whole(0, 10),
});

export const stateSchema = z.strictObject({
  turn: whole(1, 100),
  toAct: side,
  passes: whole(0, 10),
  over: z.boolean(),
  /** The draft's dice that are still to be taken. */
  pool: dice,
  reserves: z.strictObject({ attacker: dice, defender: dice }),
  units: z.array(unitState).min(2).max(200),
  /** What must be resolved, first to last, before the next die is given. */
  agenda: z.array(agendaItem).max(10_000),
});

export type State = z.output<typeof stateSchema>;
export type UnitState = z.output<typeof unitState>;
export type AgendaItem = z.output<typeof agendaItem>;

/** Every field is spelt out, since spreading them makes a whole game much slower. */
function copyUnit(unit: UnitState): UnitState {
  const { zone, steps, pinned, inCover, disrupted, bogged, exploded, actionsLeft, givenDie, die, valorEarned } = unit;
  return { zone, steps, pinned, inCover, disrupted, bogged, exploded, actionsLeft, givenDie, die, valorEarned };
}

/** No step changes a list of dice or an item of the agenda, so the copy shares them. */
export function copyState({ turn, toAct, passes, over, pool, reserves, units, agenda }: State): State {
  const copies = units.slice();
  for (let index = 0; index < units.length; index++) copies[index] = copyUnit(units[index]!);
  return { turn, toAct, passes, over, pool, reserves, units: copies, agenda: agenda.slice() };
}

export const noDice = (): Pick<State, "pool" | "reserves"> => ({ pool: [], reserves: { attacker: [], defender: [] } });

const beforeTheDraft = z.looseObject({ units: z.array(z.looseObject({})) });

/** Version 1 had no draft. A damaged state is left as it is, for the schema to refuse. */
export function migrate(saved: Json): State {
  const { data: state } = beforeTheDraft.safeParse(saved);
  return (
    state ? { ...state, ...noDice(), units: state.units.map((unit) => ({ ...unit, die: null })) } : saved
  ) as State;
}

/** FT-23: what is printed on one face of a counter. */
export interface Face {
  readonly soldiers: number;
  readonly morale: number;
  readonly firepower: number;
  readonly range: number;
  readonly antiTank: number;
  readonly antiTankRange: number;
}
