/** The last two phases of an Exchange: the effects of Momentum, and Enemy Tactics. */
import { defineSubstep } from "../../../engine/index.js";
import { TACTICS } from "../data/engagement.js";
import { house } from "../data/house.js";
import { SQUAD, THE_ENEMY } from "../data/squad.js";
import { DEFENSE, worse } from "../data/tracks.js";
import type { Trooper } from "../schemas/state.js";
import { lowerPressure } from "./momentum.js";
import { fighters, nameOf } from "./state.js";
import { byFace, chooseTrooper, noteOf, notePositions, onAtMost, YES_OR_NO, yesOrNo } from "./table.js";
import type { Fight, Table } from "./table.js";

const hasCover = ({ defense }: Trooper): boolean => defense !== "flanked";

function dropDefense(fight: Fight, rule: string, reason: string, troopers: readonly Trooper[]): void {
  const [covered, flanked] = [troopers.filter(hasCover), troopers.filter((trooper) => !hasCover(trooper))];
  for (const trooper of covered) trooper.defense = worse(DEFENSE, trooper.defense);
  notePositions(fight, rule, reason, covered);
  for (const trooper of flanked) trooper.defModifier -= 1;
  noteOf(fight, "DC-60", "pinned", flanked, "With no step left to lose, −1 DEF next Exchange:");
}

export function clearModifiers({ state }: Fight): void {
  for (const trooper of state.squad) trooper.atkModifier = trooper.defModifier = 0;
}

/** DC-27 */
export function applyMomentum(fight: Fight): void {
  const { swing } = fight.state;
  clearModifiers(fight);
  if (swing > 0) afterGain(fight);
  if (swing < 0) afterLoss(fight);
}

function afterGain(fight: Fight): void {
  const { table, state } = fight;
  lowerPressure(fight, "DC-27", "The gain", state.swing);
  const flanking = fighters(fight).filter(({ offense }) => offense === "flanking");
  if (table.house(house.pressTheGain)) {
    state.gainAtk = 1;
    for (const trooper of flanking) trooper.defModifier = -1;
    noteOf(fight, "DC-60", "overextended", flanking, "Exposed on the flank, −1 DEF next Exchange:");
  } else {
    if (flanking.some(({ defense }) => defense === "fortified")) table.cite("DC-40");
    dropDefense(fight, "DC-27", "The advance exposes those on the flank", flanking.filter(hasCover));
  }
  const dugIn = fighters(fight).filter(({ defense }) => defense === "fortified");
  for (const trooper of dugIn) trooper.atkModifier = -1;
  noteOf(fight, "DC-27", "dug-in", dugIn, "Dug in as the fight moves on, −1 ATK next Exchange:");
}

function afterLoss(fight: Fight): void {
  const flanked = fighters(fight).filter((trooper) => !hasCover(trooper));
  for (const trooper of flanked) trooper.defModifier = -1;
  noteOf(fight, "DC-27", "shaken", flanked, "Flanked as the line gives way, −1 DEF next Exchange:");
}

const tacticOn = (face: number): (typeof TACTICS)[number] => TACTICS.find(({ upTo }) => face <= upTo)!;

/** DC-28: the face that picks the Tactic, if the enemy acts. */
const tacticsDice = {
  ...defineSubstep((table: Table, threat: number): number | null => {
    const roll = table.die(6, "Enemy Tactics", () => ({ who: THE_ENEMY, meaning: `it acts ${onAtMost(threat)}` }));
    const acts = roll <= threat;
    table.note(
      "DC-28",
      () => `Enemy Tactics: ${roll} against Threat ${threat}. ${acts ? "The enemy acts" : "None"}.`,
      () => ({ kind: "tactics-roll", acts }),
    );
    if (!acts) return null;
    return table.die(6, "Tactic", () => ({
      who: THE_ENEMY,
      meaning: `a Defense step is lost by ${byFace((face) => tacticOn(face).whom)}`,
    }));
  }),
  keyOf: (face: number | null) => face && tacticOn(face).victims,
};

/** DC-28 */
export function rollEnemyTactics(fight: Fight): void {
  const { table, state, ground } = fight;
  if (state.picks.includes("target-commanders")) return table.cite("DC-13");
  const which = table.call(tacticsDice, ground.sector.threat);
  if (which === null) return;

  const { victims, whom } = tacticOn(which);
  const exposed = fighters(fight).filter(
    (trooper) =>
      (victims !== "forward" || trooper.offense !== "limited") &&
      (hasCover(trooper) || table.house(house.pressTheGain)),
  );
  table.note(
    "DC-28",
    () =>
      `On a ${which}, a Defense step is lost by ${whom}${exposed.length === 0 ? ", but none has one to lose" : ""}.`,
    () => ({ kind: "tactic", victims }),
  );
  if (exposed.length === 0 || sergeantCancels(fight, whom, victims === "one" ? 1 : exposed.length)) return;
  dropDefense(fight, "DC-28", "Outmaneuvered", victims === "one" ? [pickVictim(fight, exposed)] : exposed);
}

function sergeantCancels(fight: Fight, whom: string, victims: number): boolean {
  const { table, state, ground } = fight;
  const sergeant = state.squad[ground.roster.sergeant]!;
  if (sergeant.status !== "ready" || sergeant.grit === 0) return false;
  const who = nameOf(fight, sergeant);
  const answer = table.choose(SQUAD, "cancelTactics", YES_OR_NO, {
    who,
    situation: { fight, sergeant, victims },
    prompt: () => `Enemy Tactics threaten ${whom}. Does ${who} spend 1 of ${sergeant.grit} Grit to cancel them?`,
    label: yesOrNo,
  });
  if (answer === "no") return false;
  sergeant.grit -= 1;
  table.note(
    "DC-28",
    () => `${who} sees it coming, and spends 1 Grit to cancel it.`,
    () => ({ kind: "tactic-cancelled", who }),
  );
  return true;
}

function pickVictim(fight: Fight, candidates: readonly Trooper[]): Trooper {
  if (candidates.length < fighters(fight).length) fight.table.cite("DC-40");
  return chooseTrooper(fight, "loseCover", candidates, { prompt: () => "Who drops a Defense step?" })!;
}
