/** An encounter in the order of play: a Game Turn begins, dice are drafted, melees are fought, and the turn ends. */
import { note, type Table } from "../data/events.js";
import { refuse } from "../data/fields.js";
import { HOUSE } from "../data/house.js";
import { SIDES, type Side } from "../data/names.js";
import { copyState, noDice, type AgendaItem, type State, type UnitState } from "../data/state.js";
import { act, completeAssault, moveOnward, offerOpportunityFire } from "./actions.js";
import { resolveNext } from "./agenda.js";
import { activate } from "./alternation.js";
import { battlefieldOf, faceOf, meleeStrength, objectivesHeld, occupies, sidesLeft, unitsIn } from "./battlefield.js";
import { hasUnits, winnerOf, type Battlefield, type Unit } from "./battlefield.js";
import { pickMeleeCasualty, stepsOf } from "./casualties.js";
import { draftDie, firstToDraft, rollDraftDice } from "./draft.js";
import { asCasualties, checkMorale, reduce, rout, shell, takeFireReduction, takeStep } from "./fire.js";
import { named, type Zone } from "./map.js";
import { meleeRound } from "./melee.js";
import type { Setup } from "./setup.js";

/** Every encounter rests on these: its counters and its map. */
const GROUND_RULES = ["FT-3", "FT-23", "FT-28"];

/** One that is played by the draft rests on these too. */
const DRAFT_RULES = ["FT-31", "FT-32", "FT-39", "FT-40", "FT-41"];

function citeTurnOrder(table: Table, { draft, counters }: Setup): void {
  if (!draft) return void table.house(HOUSE.alternateActivation);
  for (const rule of DRAFT_RULES) table.cite(rule);
  if (draft.hasOurDice || draft.hasOurFirst || counters.some(({ menu }) => menu!.isOurs)) table.cite("FT-33");
}

export function start(table: Table, setup: Setup): State {
  for (const rule of GROUND_RULES) table.cite(rule);
  citeTurnOrder(table, setup);
  if (setup.counters.some(({ isVehicle }) => isVehicle)) table.cite("FT-30");
  const units = setup.counters.map(({ given, fullSteps, start }): UnitState => {
    const { steps = fullSteps, pinned, inCover, disrupted, bogged } = given;
    // prettier-ignore
    return {
      zone: start.name, steps, pinned, inCover, disrupted, bogged,
      exploded: false, actionsLeft: 0, givenDie: false, die: null, valorEarned: 0,
    };
  });
  const { pool, reserves } = noDice();
  const state: State = { turn: 1, toAct: "attacker", passes: 0, over: false, pool, reserves, units, agenda: [] };
  beginTurn(table, state, setup, 1);
  return state;
}

/**
 * A step resolves the first item on the agenda, or with none gives the next die. An item puts whatever it causes
 * straight after itself, which is how Valor and opportunity fire interrupt what is under way.
 */
export function step(table: Table, before: State, setup: Setup): State {
  const state = table.draft(before, copyState);
  const field = battlefieldOf(state, setup);
  const [item] = state.agenda;
  // Reductions in melee are simultaneous, so both sides take theirs before either has lost.
  if (!(hasUnits(field, "attacker") && hasUnits(field, "defender")) && item?.kind !== "melee-reductions")
    finish(table, field);
  else if (item) {
    resolve(table, field, item);
    state.agenda.shift();
  } else {
    const goesOn = setup.draft ? draftDie(table, field) : activate(table, field);
    if (!goesOn) beginMelees(table, field);
  }
  return state;
}

function resolve(table: Table, field: Battlefield, item: AgendaItem): void {
  if (item.kind === "roll-dice") return rollDraftDice(table, field);
  if (item.kind === "end-turn") return endTurn(table, field);
  const zoneNamed = (name: string): Zone => named("zone", field.setup.zones, name, "agenda");
  switch (item.kind) {
    case "fire-reduction":
      return takeFireReduction(table, field, zoneNamed(item.zone), item.side);
    case "melee":
      return fightMelee(table, field, zoneNamed(item.zone));
    case "melee-reductions":
      return takeMeleeReduction(table, field, zoneNamed(item.zone), item.side, item.owed);
  }
  const unitAt = (index: number, path: string): Unit =>
    field.units[index] ?? refuse(`There is no unit ${index}.`, path);
  const unit = unitAt(item.unit, "agenda.0.unit");
  if (unit.state.steps === 0 || unit.zone.name !== item.zone) return;
  switch (item.kind) {
    case "action":
    case "valor":
      return act(table, field, unit, item.kind);
    case "opportunity":
      return offerOpportunityFire(table, field, unit);
    case "assault":
      return completeAssault(table, field, unit, zoneNamed(item.into));
    case "onward":
      return moveOnward(table, field, unit, item.movesLeft);
    case "morale":
      return checkMorale(table, field, unit, item.margin);
    case "shelled":
      return shell(table, field, unit, unitAt(item.firer, "agenda.0.firer"), item.margin);
    case "rout":
      return rout(table, field, unit);
  }
}

/** FT-25, FT-31 */
function beginTurn(table: Table, state: State, { draft }: Setup, turn: number): void {
  const actions = draft ? 1 : table.house(HOUSE.actionsPerTurn);
  for (const unit of state.units) {
    unit.actionsLeft = actions;
    unit.givenDie = false;
    unit.die = null;
  }
  state.turn = turn;
  state.toAct = draft ? firstToDraft(draft, turn) : "attacker";
  state.passes = 0;
  const turns = table.house(HOUSE.gameTurns);
  note(table, "FT-25", () => ({ kind: "turn-begins", turn, turns }));
  if (draft) state.agenda.push({ kind: "roll-dice" });
}

const isContested = (field: Battlefield, zone: Zone): boolean => SIDES.every((side) => occupies(field, side, zone));

/** FT-20: melee comes before the rest of the turn's end, so a Disruption counter still costs its die. */
function beginMelees(table: Table, field: Battlefield): void {
  const { state, setup } = field;
  note(table, setup.draft ? "FT-31" : "FT-24", () => ({ kind: "turn-ends", turn: state.turn }));
  // FT-39: what is left of a reserve is lost.
  Object.assign(state, noDice());
  for (const zone of setup.zones.values()) {
    if (isContested(field, zone)) state.agenda.push({ kind: "melee", zone: zone.name });
  }
  state.agenda.push({ kind: "end-turn" });
}

/** FT-21 */
function fightMelee(table: Table, field: Battlefield, zone: Zone): void {
  if (!isContested(field, zone)) return;
  const units = { attacker: unitsIn(field, zone, "attacker"), defender: unitsIn(field, zone, "defender") };
  const strengths = { attacker: meleeStrength(units.attacker), defender: meleeStrength(units.defender) };
  const losses = meleeRound(table, strengths, zone.name);
  const reductions: AgendaItem[] = [];
  for (const side of SIDES) {
    const inflicted = side === "attacker" ? losses.attackerLosses : losses.defenderLosses;
    const owed = Math.min(inflicted, stepsOf(asCasualties(units[side])));
    if (owed > 0) reductions.push({ kind: "melee-reductions", side, zone: zone.name, owed });
  }
  resolveNext(field, ...reductions);
}

/** FT-22 */
function takeMeleeReduction(table: Table, field: Battlefield, zone: Zone, side: Side, owed: number): void {
  const units = asCasualties(unitsIn(field, zone, side));
  if (units.length === 0) return;
  const { unit } = pickMeleeCasualty(table, side, units, owed, (each, steps) => faceOf(each.unit, steps).soldiers);
  // Where every counter will be lost, no squad can save a support weapon.
  if (owed >= stepsOf(units)) takeStep(table, field, unit);
  else reduce(table, field, unit);
  if (owed > 1) resolveNext(field, { kind: "melee-reductions", side, zone: zone.name, owed: owed - 1 });
}

/** FT-6, FT-25 */
function endTurn(table: Table, field: Battlefield): void {
  for (const { name, state } of field.units) {
    if (state.steps === 0 || !state.disrupted || state.givenDie) continue;
    state.disrupted = false;
    note(table, "FT-6", () => ({ kind: "disruption-ends", who: name }));
  }
  const { turn } = field.state;
  if (turn >= table.house(HOUSE.gameTurns)) finish(table, field);
  else beginTurn(table, field.state, field.setup, turn + 1);
}

/** FT-25 */
function finish(table: Table, field: Battlefield): void {
  field.state.over = true;
  field.state.agenda = [];
  note(table, "FT-25", () => ({
    kind: "victory",
    winner: winnerOf(field),
    wipedOut: sidesLeft(field).length === 1,
    objectives: { attacker: objectivesHeld(field, "attacker"), defender: objectivesHeld(field, "defender") },
  }));
}
