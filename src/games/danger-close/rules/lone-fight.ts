/** An Engagement has no last Exchange and no most Injuries. A lone Trooper's has exact odds, since few of them differ. */
import { SMOKE_MOBILITY, SPECIAL_WEAPONS } from "../data/gear.js";
import { INJURIES_PER_MOBILITY } from "../data/squad.js";
import type { EngagementState, Trooper } from "../schemas/state.js";
import { deathSaveNeeds } from "./injuries.js";
import { mobilityOf, type Ground, type Situation } from "./state.js";

/** One Trooper alive, and nothing that keeps time: no Hard Target, and no position to hold. */
export function isLoneFight({ sector, hardTargets, roster }: Ground, state?: EngagementState): boolean {
  const alive = state ? state.squad.filter(({ status }) => status !== "dead").length : roster.names.length;
  return alive <= 1 && hardTargets.length === 0 && !sector.defensive;
}

/** Once no Death Save and no Mobility Check can pass, more Injuries change nothing. */
function injuriesThatTell(situation: Situation, trooper: Trooper): number {
  const { injuries, specialWeapon } = trooper;
  if (deathSaveNeeds(injuries) <= 6) return injuries;
  const unhurt = mobilityOf(situation, trooper) + Math.floor(injuries / INJURIES_PER_MOBILITY);
  const atBest =
    unhurt + Math.abs(SPECIAL_WEAPONS[specialWeapon].mobility) + (situation.state.smoke ? 0 : SMOKE_MOBILITY);
  return Math.min(injuries, Math.max(6, INJURIES_PER_MOBILITY * atBest));
}

/** The state with each time counted back from this Exchange, and without what no rule will read again. */
export function asItPlays(situation: Situation): EngagementState {
  const { state } = situation;
  const { exchange } = state;
  if (exchange === 0) return state;
  return {
    ...state,
    exchange: 1,
    opening: null,
    artillery: state.artillery.map((lands) => lands - exchange),
    squad: state.squad.map((trooper) => ({
      ...trooper,
      injuries: injuriesThatTell(situation, trooper),
      bleedingSince: Number(trooper.status === "bleeding" && trooper.bleedingSince >= exchange),
      // A move tells for two Exchanges.
      movedIn: trooper.movedIn === 0 ? 0 : Math.max(0, trooper.movedIn - exchange + 2),
    })),
  };
}
