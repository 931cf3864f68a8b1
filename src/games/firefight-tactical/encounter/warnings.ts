import { counted } from "../../../engine/index.js";
import { HOUSE } from "../house.js";
import type { Side } from "../inputs.js";
import { movesBetween, type Zone } from "./map.js";
import type { Setup } from "./setup.js";

/** FT-24: the Game Turns that a side's quickest unit needs, with no Valor action. Infinity if there is no way. */
function turnsToReach({ counters, startZones, quietly }: Setup, side: Side, zone: Zone): number {
  const turns = counters.map((counter, index) => {
    const move = quietly.house(counter.isVehicle ? HOUSE.vehicleMove : HOUSE.infantryMove);
    const aTurn = move * quietly.house(HOUSE.actionsPerTurn);
    return counter.side === side ? Math.ceil(movesBetween(startZones[index]!, zone) / aTurn) : Infinity;
  });
  return Math.min(...turns);
}

/** Objectives that the attacker cannot get to, or not in time. They are legal, but seldom meant. */
export function unreachableObjectives(setup: Setup): string[] {
  const lasts = setup.quietly.house(HOUSE.gameTurns);
  // Players who run their own draft say how often a unit acts.
  const isInTime = (turns: number): boolean =>
    setup.quietly.house(HOUSE.freeActivation) ? turns < Infinity : turns <= lasts;
  return setup.objectives.flatMap((zone) => {
    const needed = turnsToReach(setup, "attacker", zone);
    if (isInTime(needed)) return [];
    const opening = isInTime(turnsToReach(setup, "defender", zone))
      ? `The attacker cannot reach ${zone.name}:`
      : `Nobody can reach ${zone.name}. For the attacker,`;
    return needed === Infinity
      ? `${opening} no chain of neighbours leads there. Give it a neighbour on the way.`
      : `${opening} it takes ${needed} Game Turns without Valor, and the encounter lasts ${counted(lasts, "Game Turn")}. Raise gameTurns, or start nearer.`;
  });
}
