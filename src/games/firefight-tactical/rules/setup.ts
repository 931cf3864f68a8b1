/** An encounter's input, checked and made into counters on a map. */
import { counted, forbid, type Preparation } from "../../../engine/index.js";
import type { EncounterInput, UnitInput } from "../data/encounter-input.js";
import { refuse, refuseRisingSoldiers, withNames } from "../data/fields.js";
import { HOUSE } from "../data/house.js";
import { SIDE_NAMES, SIDES, type Side } from "../data/names.js";
import { FIELDS_NEVER_OF } from "../data/unit-fields.js";
import { placeZones, startingZones } from "../data/placement.js";
import type { Face } from "../data/state.js";
import type { Rulebook } from "./checks.js";
import { makeZones, named, type Zone, type Zones } from "./map.js";
import { makeDraft, menuOf, roleOf, type Draft, type Menu } from "./menus.js";

type NamedInput = UnitInput & { readonly name: string };

const BY_STEP = [
  "soldiers",
  "morale",
  "firepower",
  "range",
  "pinnedMorale",
  "pinnedSoldiers",
  "antiTank",
  "antiTankRange",
] as const;

const NEEDED = { infantry: ["soldiers", "morale"], vehicle: ["frontArmor", "flankArmor"] } as const;

/** Each of these does nothing without one of the fields beside it. */
const DEPENDENTS = [
  ["commandRange", "leadership"],
  ["antiTankRange", "antiTank"],
  ["penetration", "antiTank", "artillery"],
  ["sniper", "firepower"],
  ["artillery", "firepower"],
] as const;

/** All that never changes about a unit. What play reads most is copied out of `given`, whose fields vary. */
export interface Counter extends Readonly<
  Pick<UnitInput, "leadership" | "commandRange" | "supportWeapon" | "sniper" | "artillery">
> {
  readonly name: string;
  readonly side: Side;
  readonly isVehicle: boolean;
  readonly role: string;
  /** `undefined` where there is no draft. */
  readonly menu: Menu | undefined;
  readonly fullSteps: number;
  /** By the steps left, from 0 up. */
  readonly faces: readonly { readonly goodOrder: Face; readonly pinned: Face }[];
  readonly start: Zone;
  readonly given: UnitInput;
}

const BLANK: Face = { soldiers: 0, morale: 0, firepower: 0, range: 0, antiTank: 0, antiTankRange: 0 };

function facesAt(given: UnitInput, reductions: number): Counter["faces"][number] {
  const stat = (field: (typeof BY_STEP)[number], usual: number): number => {
    const value = given[field] ?? usual;
    return typeof value === "number" ? value : (value[reductions] ?? value[0]!);
  };
  const [soldiers, morale, range] = [stat("soldiers", 0), stat("morale", 0), stat("range", 1)];
  const weapons = {
    firepower: stat("firepower", 0),
    range,
    antiTank: stat("antiTank", 0),
    antiTankRange: stat("antiTankRange", range),
  };
  return {
    goodOrder: { soldiers, morale, ...weapons },
    pinned: { ...BLANK, soldiers: stat("pinnedSoldiers", soldiers), morale: stat("pinnedMorale", morale) },
  };
}

function countSteps(given: NamedInput, path: string): number {
  const lengths = BY_STEP.map((field) => [given[field]].flat().length);
  const steps = Math.max(...lengths);
  const uneven = BY_STEP.find((_, index) => lengths[index] !== 1 && lengths[index] !== steps);
  const has = `${given.name} has ${counted(steps, "step")}`;
  if (uneven) forbid("FT-23", `${has}, so give ${uneven} one number or ${steps}.`, `${path}.${uneven}`);
  if ((given.steps ?? 0) > steps) forbid("FT-23", `${has} at full strength, not ${given.steps}.`, `${path}.steps`);
  if (given.kind === "vehicle" && steps > 1) forbid("FT-30", `${has}, but a vehicle has only one.`, path);
  return steps;
}

function refuseMisfitFields(given: NamedInput, path: string): void {
  const { name, kind } = given;
  const is = `${name} is ${kind === "vehicle" ? "a vehicle" : "infantry"}`;
  const missing = NEEDED[kind].find((field) => given[field] === undefined);
  const stray = FIELDS_NEVER_OF[kind].find((field) => given[field]);
  if (stray) forbid("FT-30", `${is}, so ${stray} does not apply. Remove it, or change its kind.`, `${path}.${stray}`);
  if (missing) refuse(`${is}, so give its ${missing}.`, `${path}.${missing}`);
  for (const [field, needs, orElse = needs] of DEPENDENTS) {
    if (!given[field] || given[needs] || given[orElse]) continue;
    refuse(`${name} has ${field} but no ${needs}. Give its ${needs}, or remove ${field}.`, `${path}.${field}`);
  }
  if (given.sniper && given.artillery) {
    refuse(`${name} cannot be both a sniper and artillery. Remove one.`, `${path}.sniper`);
  }
  refuseRisingSoldiers([given.soldiers ?? 0].flat(), `${path}.soldiers`);
}

function countersOf(input: EncounterInput, side: Side, zones: Zones, draft: Draft | undefined): Counter[] {
  const starts = startingZones(input.zones, side, input[side]);
  return withNames(input[side], SIDE_NAMES[side]).map((given, index) => {
    const [{ name, kind }, path] = [given, `${side}.${index}`];
    const start = named("zone", zones, starts[index]!, `${path}.zone`);
    if (given.bogged && start.terrain.bog === undefined) {
      forbid("FT-18", `${name} cannot be bogged in ${start.name}, which has no bog exponent.`, `${path}.bogged`);
    }
    refuseMisfitFields(given, path);
    const fullSteps = countSteps(given, path);
    const inPlay = Array.from({ length: fullSteps }, (_, step) => facesAt(given, fullSteps - 1 - step));
    const faces = [{ goodOrder: BLANK, pinned: BLANK }, ...inPlay];
    const menu = draft && menuOf(draft, given, path);
    const { leadership, commandRange, supportWeapon, sniper, artillery } = given;
    // prettier-ignore
    return {
      name, side, isVehicle: kind === "vehicle", role: roleOf(given), menu, fullSteps, faces, start, given,
      leadership, commandRange, supportWeapon, sniper, artillery,
    };
  });
}

export interface Setup {
  readonly zones: Zones;
  readonly objectives: readonly Zone[];
  /** The attacker's, then the defender's. */
  readonly counters: readonly Counter[];
  /** Where each zone is drawn. */
  readonly places: readonly (readonly [column: number, row: number])[];
  readonly night: boolean;
  /** `undefined` under FT-24. */
  readonly draft: Draft | undefined;
  /** Whether the input has dice or menus that FT-24 leaves unused. */
  readonly ignoresDraft: boolean;
  /** Whether there are vehicles, and they can leave Wrecks. */
  readonly hasWrecks: boolean;
  /** Looks values up without citing their rules, for views and for weighing moves that may never be made. */
  readonly uncited: Rulebook;
}

export function prepare(input: EncounterInput, { house }: Preparation): Setup {
  const zones = makeZones(input);
  const units = [...input.attacker, ...input.defender];
  const draft = house(HOUSE.alternateActivation) ? undefined : makeDraft(input.draft ?? {}, units.length);
  const [attackers, defenders] = SIDES.map((side) => countersOf(input, side, zones, draft)) as [Counter[], Counter[]];
  for (const [index, { name }] of defenders.entries()) {
    if (!attackers.some((counter) => counter.name === name)) continue;
    refuse(`Both sides have a unit named "${name}". Give each its own name.`, `defender.${index}.name`);
  }
  return {
    zones,
    objectives: [...zones.values()].filter(({ objective }) => objective),
    counters: [...attackers, ...defenders],
    places: placeZones(input.zones),
    night: input.night,
    draft,
    ignoresDraft: !draft && input.draft !== undefined,
    hasWrecks: units.some(({ kind }) => kind === "vehicle") && !house(HOUSE.withoutWrecks),
    uncited: { house, cite: () => undefined },
  };
}
