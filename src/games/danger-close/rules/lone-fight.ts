/** An Engagement has no last Exchange and no most Injuries. A lone Trooper's can be solved, since few of them differ. */
import { SMOKE_MOBILITY, SPECIAL_WEAPONS } from "../data/gear.js";
import { INJURIES_PER_MOBILITY } from "../data/squad.js";
import type { EngagementState, Phase, Trooper } from "../schemas/state.js";
import { deathSaveNeeds } from "./injuries.js";
import { copyState, isFighting, mobilityOf, resultOf, type Ground, type Situation } from "./state.js";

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
  const smoke = !situation.state.smoke && specialWeapon === "utility-kit" ? SMOKE_MOBILITY : 0;
  const atBest = unhurt + Math.abs(SPECIAL_WEAPONS[specialWeapon].mobility) + smoke;
  return Math.min(injuries, Math.max(6, INJURIES_PER_MOBILITY * atBest));
}

/** Once the orders are carried out, these phases are left in an Exchange. */
const PHASES_AFTER_ORDERS: readonly Phase[] = ["offense", "defense", "effects", "tactics"];

/** The state with each time counted back from this Exchange, and without what no rule will read again. */
export function asItPlays(situation: Situation): unknown {
  const { state } = situation;
  const { exchange, phase } = state;
  if (exchange === 0) return state;
  // Whoever has fallen is about to be left behind, and takes nothing home.
  if (!state.squad.some(isFighting) && state.momentum !== "victory" && !resultOf(state)) {
    const { stealth, advances, supportPriority, attached, vip, chargesSet } = state;
    return { stealth, advances, supportPriority, attached, vip, chargesSet };
  }
  const key = copyState(state);
  key.exchange = 1;
  key.opening = null;
  key.artillery = state.artillery.map((lands) => lands - exchange);
  if (phase === "effects" || phase === "tactics") key.atRisk = null;
  if (phase === "tactics") key.swing = 0;
  key.squad.forEach((trooper, place) => {
    trooper.injuries = injuriesThatTell(situation, state.squad[place]!);
    trooper.bleedingSince = Number(trooper.status === "bleeding" && trooper.bleedingSince >= exchange);
    // A move tells for two Exchanges.
    if (trooper.movedIn > 0) trooper.movedIn = Math.max(0, trooper.movedIn - exchange + 2);
    // A shield is still to be lowered. Any other order is spent.
    if (PHASES_AFTER_ORDERS.includes(phase) && trooper.intent !== "shield") trooper.intent = null;
    // Modifiers are cleared as the effects begin, and ATK is not read after the pool is gathered.
    if (phase === "offense" || phase === "defense" || phase === "effects") trooper.atkModifier = 0;
    if (phase === "effects") trooper.defModifier = 0;
  });
  return key;
}
