/** Fire and what follows from it: reductions, Morale Checks, routs, Valor, Armor Checks, wrecks and explosions. */
import { note, type FireTarget, type Table } from "../data/events.js";
import { HOUSE } from "../data/house.js";
import { enemyOf, type Side } from "../data/names.js";
import type { AgendaItem } from "../data/state.js";
import { ofUnit, resolveNext } from "./agenda.js";
import { facingHit, hitOn, infantryIn, routZones, shotOf, underFire, vehiclesIn } from "./battlefield.js";
import type { Attack, Battlefield, Unit } from "./battlefield.js";
import { leadersFirst, pickFireCasualty, reduced, snipeAt, squadTakingLoss, type Casualty } from "./casualties.js";
import { moraleRoll, rollArmor, rollFire } from "./checks.js";
import { movesBetween, type Zone } from "./map.js";
import { askWhereToRout } from "./questions.js";

const moraleChecks = (units: readonly Unit[], margin: number): AgendaItem[] =>
  leadersFirst(units).map((unit) => ({ kind: "morale", ...ofUnit(unit), margin }));

/** FT-5, FT-29 */
export function fire(table: Table, field: Battlefield, firer: Unit, attack: Attack, opportunity: boolean): void {
  table.cite("FT-29");
  const { zone } = attack;
  if (attack.verb === "snipe") return snipe(table, field, firer, attack, opportunity);
  const vehicle = attack.verb === "anti-tank" ? attack.unit : undefined;
  const at = { zone: zone.name, vehicle: vehicle?.name, opportunity };
  const { success, margin, reduction, disrupted } = rollFire(table, shotOf(table, field, firer, attack), at);
  firer.state.disrupted = disrupted;
  if (!success) return;
  if (vehicle) {
    const facing = facingHit(table, firer, vehicle, opportunity);
    note(table, "FT-30", () => ({ kind: "vehicle-hit", who: vehicle.name, facing }));
    return checkArmor(table, field, vehicle, firer, facing, margin);
  }
  const side = enemyOf(firer.side);
  // FT-36: artillery strikes the vehicles too, after the infantry.
  const shelled = firer.counter.artillery ? vehiclesIn(field, zone, side) : [];
  resolveNext(
    field,
    ...moraleChecks(infantryIn(field, zone, side), margin),
    ...shelled.map((unit): AgendaItem => ({ kind: "shelled", ...ofUnit(unit), margin, firer: firer.index })),
  );
  if (reduction) resolveNext(field, { kind: "fire-reduction", side, zone: zone.name });
}

/** FT-35, FT-42 */
function snipe(
  table: Table,
  field: Battlefield,
  firer: Unit,
  attack: Attack & { unit: Unit },
  opportunity: boolean,
): void {
  const target = attack.unit;
  const at: FireTarget = { zone: attack.zone.name, sniped: target.name, opportunity };
  const shot = snipeAt(table, shotOf(table, field, firer, attack), asCasualty(target), at);
  firer.state.disrupted = shot.disrupted;
  if (!shot.success) return;
  if (!shot.eliminates && shot.reduction) reduce(table, field, target);
  if (shot.eliminates && !isSparedBySquad(table, field, target)) eliminate(table, field, target);
  resolveNext(field, ...moraleChecks([target], shot.margin));
}

// Losses.

/** A unit as the rules for picking a casualty take it. */
function asCasualty(unit: Unit): Casualty & { unit: Unit } {
  const { name, leadership, state, counter } = unit;
  const isSquad = counter.role === "squad";
  return { name, steps: state.steps, leadership, supportWeapon: counter.supportWeapon, isSquad, unit };
}

export const asCasualties = (units: readonly Unit[]): (Casualty & { unit: Unit })[] => units.map(asCasualty);

/** FT-34: offers a squad's reduction for a unit that would be eliminated, and says whether it was taken. */
function isSparedBySquad(table: Table, field: Battlefield, unit: Unit): boolean {
  if (!unit.counter.supportWeapon) return false;
  const squad = squadTakingLoss(
    table,
    unit.side,
    asCasualty(unit),
    asCasualties(infantryIn(field, unit.zone, unit.side)),
  );
  if (squad) takeStep(table, field, squad.unit);
  return squad !== undefined;
}

/** FT-9, FT-34 */
export function reduce(table: Table, field: Battlefield, unit: Unit): void {
  if (unit.state.steps > 1 || !isSparedBySquad(table, field, unit)) takeStep(table, field, unit);
}

/** FT-9: a reduction that no other unit can take instead. */
export function takeStep(table: Table, field: Battlefield, unit: Unit): void {
  unit.state.steps = reduced(table, unit.name, unit.state.steps);
  if (unit.counter.isVehicle) leaveWreck(table, field, unit);
}

function eliminate(table: Table, field: Battlefield, unit: Unit): void {
  unit.state.steps = 1;
  takeStep(table, field, unit);
}

/** FT-5, FT-8 */
export function takeFireReduction(table: Table, field: Battlefield, zone: Zone, side: Side): void {
  const infantry = infantryIn(field, zone, side);
  if (infantry.length > 0) reduce(table, field, pickFireCasualty(table, side, asCasualties(infantry)).unit);
}

// Morale.

/** FT-11 */
export function checkMorale(table: Table, field: Battlefield, unit: Unit, margin: number): void {
  const { status, reduction, valor } = table.call(moraleRoll, underFire(table, field, unit, margin));
  unit.state.pinned = status !== "good-order";
  if (reduction) reduce(table, field, unit);
  if (status === "routed") resolveNext(field, { kind: "rout", ...ofUnit(unit) });
  if (valor) earnValor(table, field, unit);
}

/** FT-11, FT-38 */
export function earnValor(table: Table, field: Battlefield, unit: Unit): void {
  if (unit.state.valorEarned >= table.house(HOUSE.valorPerDie)) {
    return note(table, "FT-38", () => ({ kind: "valor-lost", who: unit.name }));
  }
  unit.state.valorEarned += 1;
  resolveNext(field, { kind: "valor", ...ofUnit(unit) });
}

/** FT-38: cover lasts until the unit leaves its zone. */
export function place(unit: Unit, zone: Zone): void {
  unit.zone = zone;
  unit.state.zone = zone.name;
  unit.state.inCover = false;
}

/** FT-13 */
export function rout(table: Table, field: Battlefield, unit: Unit): void {
  const zones = routZones(table, field, unit);
  const to = zones.length > 0 ? askWhereToRout(table, { field, unit, zones }) : undefined;
  if (to) place(unit, to);
  else if (isSparedBySquad(table, field, unit)) return;
  else unit.state.steps = 0;
  note(table, "FT-13", () => ({ kind: "rout", who: unit.name, to: to?.name ?? null }));
}

// Vehicles.

/** FT-36, FT-43 */
export function shell(table: Table, field: Battlefield, vehicle: Unit, firer: Unit, margin: number): void {
  table.cite("FT-36");
  note(table, "FT-43", () => ({ kind: "vehicle-hit", who: vehicle.name, facing: "flank" }));
  checkArmor(table, field, vehicle, firer, "flank", margin);
}

/** FT-14 */
function checkArmor(
  table: Table,
  field: Battlefield,
  vehicle: Unit,
  firer: Unit,
  facing: "front" | "flank",
  margin: number,
): void {
  const { status, valor } = rollArmor(table, hitOn(vehicle, firer, facing, margin));
  if (valor) earnValor(table, field, vehicle);
  if (status === "intact") return;
  vehicle.state.steps = 0;
  vehicle.state.exploded = status === "exploded";
  leaveWreck(table, field, vehicle);
  if (vehicle.state.exploded && field.setup.hasWrecks) explode(table, field, vehicle);
}

/** FT-36. The Wreck is the destroyed vehicle itself, which stays in its zone. */
function leaveWreck(table: Table, { setup }: Battlefield, { name: who, zone }: Unit): void {
  if (setup.hasWrecks) note(table, "FT-36", () => ({ kind: "wreck", who, zone: zone.name }));
  else table.house(HOUSE.withoutWrecks);
}

/** FT-36, FT-37 */
function explode(table: Table, field: Battlefield, { name: who, zone }: Unit): void {
  const range = table.house(HOUSE.explosionRange);
  const nearby = field.units.filter(
    (unit) => unit.state.steps > 0 && !unit.counter.isVehicle && movesBetween(zone, unit.zone) <= range,
  );
  if (nearby.length === 0) return;
  table.cite("FT-43");
  note(table, "FT-36", () => ({ kind: "explosion", who, nearby: nearby.map(({ name }) => name) }));
  resolveNext(field, ...moraleChecks(nearby, table.house(HOUSE.explosionMargin)));
}
