/** FT-31: the dice draft. The dice are rolled, and the sides take them or throw them away until the pool is empty. */
import { isSameDie, type Die } from "../data/dice.js";
import { action, note, type Table } from "../data/events.js";
import { enemyOf, SIDE_NAMES, SIDES, type Side } from "../data/names.js";
import type { State } from "../data/state.js";
import { giveDie } from "./agenda.js";
import { offersTo, placementsOf, type Battlefield, type Placement } from "./battlefield.js";
import type { Draft } from "./menus.js";
import { askWhichDie, type Discard } from "./questions.js";

/** FT-33 */
export function firstToDraft({ first }: Draft, turn: number): Side {
  if (first !== "alternate") return first;
  return turn % 2 === 1 ? "attacker" : "defender";
}

/** A colour at a time, so that real dice can be entered. */
function rollSet(table: Table, { dice: colours }: Draft, owner: "pool" | Side): Die[] {
  const who = owner === "pool" ? "Common pool" : `${SIDE_NAMES[owner]}'s reserve`;
  const about = (): { who: string; meaning: string } => ({ who, meaning: "the numbers that can be drafted" });
  const dice: Die[] = [];
  for (const { name: colour, [owner]: count } of colours) {
    if (count === 0) continue;
    for (const face of table.pool(count, 6, `${colour} dice`, about).toReversed()) dice.push({ colour, face });
  }
  if (dice.length > 0) note(table, "FT-31", () => ({ kind: "draft-dice", owner, dice }));
  return dice;
}

function setReserve(state: State, side: Side, dice: Die[]): void {
  const { attacker, defender } = state.reserves;
  state.reserves = side === "attacker" ? { attacker: dice, defender } : { attacker, defender: dice };
}

/** FT-31: the common pool, then the attacker's reserve, then the defender's. */
export function rollDraftDice(table: Table, { state, setup: { draft } }: Battlefield): void {
  if (!draft) return;
  const roll = (): void => {
    state.pool = rollSet(table, draft, "pool");
    for (const side of SIDES) setReserve(state, side, rollSet(table, draft, side));
  };
  action(table, "FT-31", roll, () => ({ kind: "draft-begins", dice: state.pool.length, first: state.toAct }));
}

const without = (dice: readonly Die[], die: Die): Die[] =>
  dice.toSpliced(
    dice.findIndex((each) => isSameDie(each, die)),
    1,
  );

/** FT-31: a side takes a die, or passes. Says whether the Game Turn goes on. */
export function draftDie(table: Table, field: Battlefield): boolean {
  const { state } = field;
  if (state.pool.length === 0) return false;
  const side = state.toAct;
  const offers = offersTo(field, side);
  const placements = placementsOf(field, side, offers);
  if (placements.length === 0 && placementsOf(field, enemyOf(side)).length === 0) {
    const dice = state.pool;
    note(table, "FT-39", () => ({ kind: "draft-spent", dice }));
    state.pool = [];
    return false;
  }
  const discards: Discard[] = [];
  for (const { verb, die, kind } of offers) if (verb === "take") discards.push({ verb: "pass", die, kind });
  const choice = askWhichDie(table, { field, offers, placements, discards });
  if (choice.verb === "pass") throwAway(table, field, side, choice.die);
  else takeDie(table, field, choice);
  state.toAct = enemyOf(side);
  return true;
}

function throwAway(table: Table, { state }: Battlefield, side: Side, die: Die): void {
  state.pool = without(state.pool, die);
  note(table, "FT-31", () => ({ kind: "discard", side, die }));
}

function takeDie(table: Table, field: Battlefield, { verb, die, unit }: Placement): void {
  const { state } = field;
  const { side, name: who } = unit;
  if (verb === "take") state.pool = without(state.pool, die);
  else setReserve(state, side, without(state.reserves[side], die));
  note(table, "FT-31", () => ({ kind: "take", side, who, die, from: verb === "take" ? "pool" : "reserve" }));
  unit.state.die = die;
  giveDie(field, unit);
}
