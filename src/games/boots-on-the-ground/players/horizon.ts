/** How far search looks ahead in a battle, and what that costs. */
import { battleFor, type Battle } from "../battle/setup.js";
import type { State } from "../forces/state.js";
import { antiTankOf } from "./foes.js";

/** A look ahead takes about so many steps for each unit in each side's turn. */
const STEPS_A_UNIT = 3;
/** However little the effort, it sees the enemy's reply, and a small battle gets at least so many steps. */
const LEAST = { turns: 2, steps: 100 };

const turnsPlayed = ({ turn, active }: State): number => 2 * turn + (active === "defender" ? 1 : 0);

/** Every look ahead from one position is cut as the same turn begins, so that they are judged alike. */
export function isFarEnough(state: State, from: State, _steps: number, affordable: number): boolean {
  const turns = Math.max(affordable, LEAST.steps) / (STEPS_A_UNIT * state.units.length);
  return (
    state.phase !== "aftermath" && turnsPlayed(state) - turnsPlayed(from) >= Math.max(LEAST.turns, Math.floor(turns))
  );
}

/** Roughly that of a step in a battle of tanks alone, where the computer weighs every shot that could follow a move. */
const DUEL_EFFORT = 0.15;

export function extraEffort(state: State, setup: Battle): number {
  const { units } = battleFor(setup, state).forces;
  const vehicles = units.filter(({ vehicle }) => vehicle).length;
  return units.some(antiTankOf) ? DUEL_EFFORT * Math.sqrt(vehicles / units.length) : 0;
}
