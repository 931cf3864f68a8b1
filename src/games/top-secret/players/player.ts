/** The default answers in a gunfight: how a sensible agent picks a victim, places a shot and spends luck. */
import { onceFor, type Player } from "../../../engine/index.js";
import { LOCATIONS, type Location } from "../data/names.js";
import { bumpRange } from "../rules/attack.js";
import { boxesOf, isVital } from "../rules/body.js";
import { enemiesOf, imagined, type Agent } from "../rules/scene.js";
import type { Setup } from "../rules/setup.js";
import type { Firing, Situations } from "../rules/table.js";
import { chanceOfShot, chanceToHit, typicalDamage, usualAction } from "./tactics.js";

const LIMB_WORTH = 0.02;
/** Out of 100: a called shot this likely needs no luck. */
const GOOD_CHANCE = 70;

/** Of equals, the first. */
function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  let best: Item = items[0]!;
  let most = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth <= most) continue;
    best = item;
    most = worth;
  }
  return best;
}

const isVitalOn = ({ scene }: Agent, location: Location): boolean => isVital(scene.setup.uncited, location);

const boxesLeft = ({ scene, profile, state }: Agent, location: Location): number =>
  boxesOf(scene.setup.uncited, profile) - state.wounds[location];

function weakestSpot(victim: Agent): Location {
  const vitals = LOCATIONS.filter((location) => isVitalOn(victim, location));
  return bestOf(vitals, (location) => -boxesLeft(victim, location));
}

/** Squared, because damage spread over several locations puts nobody out. */
function worthOfHit({ victim, shot }: Firing, location: Location): number {
  const share = Math.min(1, typicalDamage(shot.damage) / (boxesLeft(victim, location) + 1));
  return isVitalOn(victim, location) ? share * share : LIMB_WORTH;
}

const chanceOf = ({ shooter, shot }: Firing, isCalled: boolean): number =>
  chanceOfShot(shooter.scene.setup.uncited, shot, isCalled);

/** A point kept saves a life, so one is spent only to finish an enemy, and the last only to finish the fight. */
const canSpareLuck = ({ shooter, victim, luckBefore }: Firing): boolean =>
  victim.state.luckPoints === 0 && (luckBefore > 1 || enemiesOf(shooter).length === 1);

const wouldFill = ({ victim, shot }: Firing, location: Location): boolean =>
  boxesLeft(victim, location) <= typicalDamage(shot.damage);

const isWorthLuck = (firing: Firing): boolean => wouldFill(firing, weakestSpot(firing.victim)) && canSpareLuck(firing);

/** For each agent and each location that they might strike, the places in `LOCATIONS` that they could bump it to. */
const bumpsOpenTo = onceFor(({ profiles, uncited }: Setup) =>
  profiles.map(({ skillLevel }) =>
    LOCATIONS.map((struck) => bumpRange(uncited, skillLevel, struck).map((location) => LOCATIONS.indexOf(location))),
  ),
);

export const player: Player<Situations> = {
  action: usualAction,
  nextAction: usualAction,
  /** The likeliest to be hit and to fall, or of equals the nearest. */
  target({ agent, enemies, action }) {
    const shooter = action === "fire" ? imagined(agent) : undefined;
    return bestOf(
      enemies,
      (enemy) => (shooter ? chanceToHit(shooter, enemy) : 1) / boxesLeft(enemy, weakestSpot(enemy)),
    ).name;
  },
  luck: (firing) =>
    !firing.shot.closeCombat && isWorthLuck(firing) && chanceOf(firing, true) < GOOD_CHANCE ? "yes" : "no",
  call({ firing, isLucky }) {
    const { shooter, victim } = firing;
    const weakest = weakestSpot(victim);
    const worths = LOCATIONS.map((location) => worthOfHit(firing, location));
    let uncalled = 0;
    for (const places of bumpsOpenTo(shooter.scene.setup)[shooter.index]!) {
      uncalled += places.reduce((most, place) => Math.max(most, worths[place]!), -Infinity);
    }
    const isBetter =
      chanceOf(firing, true) * worthOfHit(firing, weakest) > (chanceOf(firing, false) * uncalled) / LOCATIONS.length;
    return isLucky || isBetter ? weakest : "no";
  },
  luckLocation({ firing, struck, isCritical }) {
    const willDo = isVitalOn(firing.victim, struck) && (isCritical || wouldFill(firing, struck));
    return !willDo && isWorthLuck(firing) ? weakestSpot(firing.victim) : "no";
  },
  bump({ firing, struck, others }) {
    const best = bestOf([struck, ...others], (location) => worthOfHit(firing, location));
    return best === struck ? "no" : best;
  },
  luckDamage({ firing, location, isCritical }) {
    const [{ victim }, { highest }] = [firing, firing.shot.damage];
    const needsLuck = !isCritical && !wouldFill(firing, location) && boxesLeft(victim, location) <= highest;
    return needsLuck && isVitalOn(victim, location) && canSpareLuck(firing) ? highest : "no";
  },
};
