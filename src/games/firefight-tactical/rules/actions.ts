/** What a unit does with a die or with Valor: it fires, rallies, takes cover, or moves and draws opportunity fire. */
import { note, type Table } from "../data/events.js";
import { enemyOf } from "../data/names.js";
import { ofUnit, resolveNext } from "./agenda.js";
import { actionsGiven, actionsOf, attackOn, mayBogIn, mayEnter, menuGives, moveAllowance } from "./battlefield.js";
import { movesOf, occupies, opportunityFirers, rallying } from "./battlefield.js";
import type { Action, Battlefield, Unit } from "./battlefield.js";
import { rollBog, rollRally } from "./checks.js";
import { earnValor, fire, place } from "./fire.js";
import { bogOf, type Zone } from "./map.js";
import { kindOf } from "./menus.js";
import { askAction, askWhoFires } from "./questions.js";

type Cause = "action" | "valor";

/** FT-32, FT-40: in the draft a unit does what its menu gives its die, and with Valor anything on its menu. */
function actionsOnOffer(field: Battlefield, unit: Unit, cause: Cause): Action[] {
  const gives = menuGives(unit);
  if (!gives) return actionsOf(field, unit);
  const die = cause === "action" ? unit.state.die : null;
  const given = actionsGiven(field, unit, die ? gives.byDie[kindOf(field.setup.draft!, die)]! : gives.withAnyDie);
  // A referee's correction can leave a die with no use.
  return die && given.length > 0 ? given : [...given, { verb: "wait" }];
}

/** FT-38: the action that a die or Valor gives. */
export function act(table: Table, field: Battlefield, unit: Unit, cause: Cause): void {
  const action = askAction(table, cause, { field, unit, actions: actionsOnOffer(field, unit, cause) });
  switch (action.verb) {
    case "fire":
    case "anti-tank":
    case "snipe":
      return fire(table, field, unit, action, false);
    case "move":
      return move(table, field, unit, action.zone, moveAllowance(table, unit.counter) - 1);
    case "rally":
      return rally(table, field, unit);
    case "cover":
      unit.state.inCover = true;
      return note(table, "FT-38", () => ({ kind: "cover", who: unit.name, zone: unit.zone.name }));
    case "wait":
      return note(table, "FT-38", () => ({ kind: "wait", who: unit.name, zone: unit.zone.name }));
  }
}

/** FT-17 */
function rally(table: Table, field: Battlefield, unit: Unit): void {
  const { status, valor, success, doubles } = rollRally(table, rallying(table, field, unit));
  if (doubles && !success) table.cite("FT-13");
  unit.state.pinned = status !== "good-order";
  if (status === "routed") resolveNext(field, { kind: "rout", ...ofUnit(unit) });
  if (valor) earnValor(table, field, unit);
}

// Movement.

/** FT-38, FT-29: one zone of a move, with `movesLeft` more to follow if nothing stops it. */
function move(table: Table, field: Battlefield, unit: Unit, zone: Zone, movesLeft: number): void {
  table.cite("FT-29");
  if (unit.state.bogged) checkBog(table, unit);
  if (unit.state.bogged) return;
  if (occupies(field, enemyOf(unit.side), zone)) {
    note(table, "FT-29", () => ({ kind: "assault", who: unit.name, zone: zone.name }));
    unit.state.inCover = false;
    resolveNext(field, { kind: "assault", ...ofUnit(unit), into: zone.name });
  } else {
    enter(table, unit, zone);
    if (movesLeft > 0) resolveNext(field, { kind: "onward", ...ofUnit(unit), movesLeft });
  }
  resolveNext(field, { kind: "opportunity", ...ofUnit(unit) });
}

function enter(table: Table, unit: Unit, zone: Zone): void {
  const from = unit.zone.name;
  place(unit, zone);
  note(table, "FT-38", () => ({ kind: "move", who: unit.name, from, to: zone.name }));
  checkBog(table, unit);
}

/** FT-18: the same check on entering bad ground and on trying to leave it. */
function checkBog(table: Table, unit: Unit): void {
  const { name: who, zone, counter, state } = unit;
  state.bogged =
    mayBogIn(unit, zone) && rollBog(table, { who, vehicle: counter.given.bog, terrain: bogOf(table, zone)! }).bogged;
}

/** FT-38, FT-29: the enemy may shoot with one unit after another, until the mover is stopped. */
export function offerOpportunityFire(table: Table, field: Battlefield, mover: Unit): void {
  const firers = mover.state.pinned ? [] : opportunityFirers(field, mover);
  if (firers.length === 0) return;
  const firer = askWhoFires(table, { field, mover, firers });
  if (!firer) return note(table, "FT-38", () => ({ kind: "hold", side: enemyOf(mover.side) }));
  firer.state.actionsLeft -= 1;
  resolveNext(field, { kind: "opportunity", ...ofUnit(mover) });
  fire(table, field, firer, attackOn(firer, mover), true);
}

/** FT-38 */
export function moveOnward(table: Table, field: Battlefield, unit: Unit, movesLeft: number): void {
  if (unit.state.bogged || unit.state.pinned) return;
  const action = askAction(table, "onward", { field, unit, actions: [...movesOf(field, unit), { verb: "wait" }] });
  if (action.verb === "move") move(table, field, unit, action.zone, movesLeft - 1);
  else note(table, "FT-38", () => ({ kind: "halt", who: unit.name, zone: unit.zone.name }));
}

/** FT-29: the assault goes in if the unit came through the opportunity fire. */
export function completeAssault(table: Table, field: Battlefield, unit: Unit, zone: Zone): void {
  if (!unit.state.bogged && mayEnter(field, unit, zone)) enter(table, unit, zone);
  else note(table, "FT-29", () => ({ kind: "assault-stopped", who: unit.name, zone: zone.name }));
}
