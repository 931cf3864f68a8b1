/** Injuries from any source: the Bond that may cancel them, the Death Save, and the Last Stand. */
import { defineSubstep } from "../../../engine/index.js";
import { LAST_STAND_ATK, LAST_STANDS } from "../data/engagement.js";
import { house } from "../data/house.js";
import { SQUAD } from "../data/squad.js";
import type { Trooper } from "../schemas/state.js";
import { fighters, isFighting, isTrapped, nameOf, partnerOf } from "./state.js";
import { describeInjuries, onAtLeast, YES_OR_NO, yesOrNo, type Fight, type Table } from "./table.js";

export interface Harm {
  /** The rule that deals it. */
  readonly rule: string;
  readonly injuries: number;
  /** Follows the number in the log, such as ` from the artillery`. */
  readonly cause?: string;
  readonly deathSave: boolean;
}

/** DC-58: whether the Trooper's partner steps in, so that the harm never lands. */
export function isSavedByBond(fight: Fight, trooper: Trooper, { injuries, deathSave }: Omit<Harm, "rule">): boolean {
  const partner = partnerOf(fight, trooper);
  if (!partner || trooper.bondUsed || partner.bondUsed) return false;
  const { table } = fight;
  table.cite("DC-63");
  if (!isFighting(partner)) return false;
  const [who, ally] = [nameOf(fight, trooper), nameOf(fight, partner)];
  const harm = (): string => `${describeInjuries(injuries)}${deathSave ? " and a Death Save" : ""}`;
  const answer = table.choose(SQUAD, "useBond", YES_OR_NO, {
    who,
    situation: { fight, trooper, injuries, deathSave },
    prompt: () => `${who} is about to take ${harm()}. Does ${ally} step in? Their Bond works once a mission.`,
    label: yesOrNo,
  });
  if (answer === "no") return false;
  trooper.bondUsed = partner.bondUsed = true;
  table.note(
    "DC-58",
    () => `${ally} steps in, and their Bond spares ${who} ${harm()}.`,
    () => ({ kind: "bond", who, ally }),
  );
  return true;
}

/** Whether the Trooper stays standing. One who does not is bleeding out. */
export function injure(fight: Fight, trooper: Trooper, harm: Harm): boolean {
  if (isSavedByBond(fight, trooper, harm)) return true;
  const { rule, injuries, cause = "", deathSave } = harm;
  const who = nameOf(fight, trooper);
  trooper.injuries += injuries;
  fight.table.note(
    rule,
    () => `${who} takes ${describeInjuries(injuries)}${cause} (${trooper.injuries} in all).`,
    () => ({ kind: "injured", who, injuries }),
  );
  return !deathSave || makeDeathSave(fight, trooper);
}

/** DC-25: a Death Save must beat the Trooper's Injuries. */
export const deathSaveNeeds = (injuries: number): number => injuries + 1;

const deathSaveRoll = defineSubstep((table: Table, { who, injuries }: { who: string; injuries: number }) => {
  const needs = deathSaveNeeds(injuries);
  const roll = table.die(6, "Death Save", () => ({ who, meaning: `stays up ${onAtLeast(needs)}` }));
  const passed = roll >= needs;
  table.note(
    "DC-25",
    () =>
      `Death Save: ${roll} against ${describeInjuries(injuries)}. ${who} ${passed ? "stays up" : "is bleeding out"}.`,
    () => ({ kind: "death-save", who, needs, passed }),
  );
  return passed;
});

/** DC-25: whether the Trooper stays standing. */
function makeDeathSave(fight: Fight, trooper: Trooper): boolean {
  const passed = fight.table.call(deathSaveRoll, { who: nameOf(fight, trooper), injuries: trooper.injuries });
  if (!passed) Object.assign(trooper, { status: "bleeding", bleedingSince: fight.state.exchange });
  return passed;
}

type LastStand = (typeof LAST_STANDS)[number];

const LAST_STAND_LABELS = {
  no: "No: wait to be stabilized",
  attack: `Die fighting: +${LAST_STAND_ATK} ATK on the next Offense Roll`,
  disengage: "Die covering the Squad: it disengages without Injuries",
} as const;

/** DC-26: not offered once the fight's end is settled, when it could change nothing. */
export function offerLastStand(fight: Fight, trooper: Trooper): void {
  const { momentum, lastStandExit } = fight.state;
  if (momentum === "victory" || lastStandExit || fighters(fight).length === 0) return;
  chooseLastStand(fight, trooper, isTrapped(fight) ? ["no", "attack"] : LAST_STANDS);
}

/** DC-26 and DC-54 */
export function chooseLastStand(fight: Fight, trooper: Trooper, stands: readonly LastStand[]): void {
  const { table, state, ground } = fight;
  const who = nameOf(fight, trooper);
  const isOnTheWayOut = !stands.includes("attack");
  const stand = table.choose(SQUAD, "lastStand", stands, {
    who,
    situation: fight,
    prompt: () => `${who} is bleeding out. Make a Last Stand?`,
    label: (option) => (option === "no" && isOnTheWayOut ? "No: be left behind" : LAST_STAND_LABELS[option]),
  });
  if (stand === "no") return;
  trooper.status = "dead";
  if (stand === "attack") state.lastStandAtk += LAST_STAND_ATK;
  else state.lastStandExit = true;
  const waits = stand === "disengage" && ground.options.lastStandWaits && table.house(house.lastStandWaits);
  const gain =
    stand === "attack"
      ? `: +${LAST_STAND_ATK} ATK on the next Offense Roll`
      : `, so that the Squad can get away ${waits ? "after this volley" : "at once"}`;
  table.note(
    stand === "attack" || waits ? "DC-26" : "DC-54",
    () => `${who} dies in a Last Stand${gain}.`,
    () => ({ kind: "last-stand", who, stand }),
  );
}

/** DC-26: at the end of an Exchange, those who have bled since the one before it die. */
export function bleedOut(fight: Fight): void {
  const { table, state } = fight;
  for (const trooper of state.squad) {
    if (trooper.status !== "bleeding" || trooper.bleedingSince >= state.exchange) continue;
    const who = nameOf(fight, trooper);
    trooper.status = "dead";
    table.note(
      "DC-26",
      () => `Nobody reached ${who}, who bleeds out and dies.`,
      () => ({ kind: "bled-out", who }),
    );
  }
}
