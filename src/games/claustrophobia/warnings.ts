import { diceOf } from "./attributes.js";
import type { Scene } from "./scene.js";
import { SIDES } from "./state.js";

/** CL-9: a name with no numbers is legal, and dead before the fight begins. */
export function warnOfNoDice({ roster }: Scene): string[] {
  return SIDES.flatMap((side) => roster[side])
    .filter(({ atOutset }) => diceOf(atOutset) === 0)
    .map(({ name }) => `${name} has no dice, so counts as dead and takes no part (CL-9).`);
}
