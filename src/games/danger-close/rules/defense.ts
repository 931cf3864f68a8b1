/** The third phase of an Exchange: a Trooper's Defense Roll, and all that follows from a hit. */
import { counted, defineSubstep, signed, type About } from "../../../engine/index.js";
import { BASE_DEF, HIT_ON, PAINFUL_THREAT, type Status } from "../data/engagement.js";
import { ARMOR, type Armor } from "../data/gear.js";
import { SQUAD } from "../data/squad.js";
import { positionName, type Defense } from "../data/tracks.js";
import type { Trooper } from "../schemas/state.js";
import type { Modifiers } from "./events.js";
import { injure, isSavedByBond, offerLastStand } from "./injuries.js";
import { nameOf, profileOf, type Situation } from "./state.js";
import { applied, byFace, describeInjuries, describeModifiers, onAtLeast, shown, sum } from "./table.js";
import { YES_OR_NO, yesOrNo, type Fight, type Table } from "./table.js";

/** All that a Defense Roll depends on. `modifiers` are added to DEF. */
export interface Defender {
  readonly who: string;
  readonly modifiers: Modifiers;
  readonly position: Defense;
  readonly armor: Armor;
}

export interface DefenseRoll {
  readonly def: number;
  readonly faces: readonly number[];
  readonly keepsHighest: boolean;
  readonly kept: number;
  /** The lowest face that is safe. */
  readonly needs: number;
}

/** DC-24 */
export function rollDefenseDice(table: Table, { who, modifiers, position, armor }: Defender): DefenseRoll {
  const def = BASE_DEF + sum(modifiers);
  const keepsHighest = def >= 1;
  const dice = keepsHighest ? def : 2 - def;
  const needs = HIT_ON[position] + 1 - ARMOR[armor].defense;
  const faces = table.pool(dice, 6, "Defense", () => ({
    who,
    meaning: `safe ${onAtLeast(needs)}${dice > 1 ? `, keeping the ${keepsHighest ? "highest" : "lowest"}` : ""}`,
  }));
  return { def, faces, keepsHighest, kept: faces[keepsHighest ? 0 : dice - 1]!, needs };
}

const lowDiceIn = ({ faces, needs }: DefenseRoll): number => faces.filter((face) => face < needs).length;

/** Beyond the log, all that matters is whether it is a hit, and how many dice Grit could reroll. */
const defenseDice = {
  ...defineSubstep(rollDefenseDice),
  keyOf: (roll: DefenseRoll) => (roll.kept < roll.needs ? lowDiceIn(roll) : 0),
};

export function noteDefenseRoll(table: Table, defender: Defender, { def, faces, kept, needs }: DefenseRoll): void {
  const { who, modifiers, position, armor } = defender;
  table.note(
    "DC-24",
    (rolled) => {
      const working =
        describeModifiers(modifiers) &&
        ` with DEF ${def < 0 ? signed(def) : def} (${BASE_DEF}${describeModifiers(modifiers)})`;
      const { defense, title } = ARMOR[armor];
      const armored = defense === 0 ? "" : `, ${signed(defense)} for ${title[0]!.toLowerCase()}${title.slice(1)}`;
      const why = `${positionName(position)} is hit on ${HIT_ON[position]} or less`;
      return `${who} defends${working}: ${shown(rolled)}${faces.length > 1 ? `, keeping ${kept}` : ""}${armored}. ${kept < needs ? "Hit" : "Safe"} (${why}).`;
    },
    () => ({ kind: "defense-roll", who, def, modifiers: applied(modifiers), kept, needs, hit: kept < needs }),
  );
}

export function rollDefense(fight: Fight, trooper: Trooper): void {
  const { table, state } = fight;
  const { name: who, armor, def: ownDef } = profileOf(fight, trooper);
  const modifiers = { exchange: trooper.defModifier, gear: ownDef + useDefenseGear(fight, trooper) };
  const defender = { who, modifiers, position: trooper.defense, armor };
  const roll = table.call(defenseDice, defender);
  const { keepsHighest, kept, needs } = roll;

  const wasSuppressed = trooper.status === "suppressed";
  let hit = false;
  if (kept >= needs) noteDefenseRoll(table, defender, roll);
  else {
    hit = underFire(fight, trooper, () => {
      noteDefenseRoll(table, defender, roll);
      if (isSavedByGrit(fight, trooper, needs, lowDiceIn(roll), keepsHighest)) return false;
      takeHit(fight, trooper);
      return true;
    });
  }
  if (wasSuppressed) recover(fight, trooper, hit);
  state.turn = state.squad.indexOf(trooper) + 1;
}

const FATES: Readonly<Partial<Record<Status, string>>> = {
  suppressed: "is suppressed",
  bleeding: "is bleeding out",
  dead: "dies in a Last Stand",
};

/** Sums up a failed Defense Roll and what came of it in one line. `play` says whether the hit stood. */
function underFire(fight: Fight, trooper: Trooper, play: () => boolean): boolean {
  const [who, before] = [nameOf(fight, trooper), trooper.injuries];
  return fight.table.action(
    "DC-24",
    play,
    (hit) => {
      const hurt = trooper.injuries > before ? ` for ${describeInjuries(trooper.injuries - before)}` : "";
      return hit ? `${who} is hit${hurt}, and ${FATES[trooper.status] ?? "fights on"}.` : `${who} is saved by Grit.`;
    },
    (hit) => ({ kind: "under-fire", who, hit, injuries: trooper.injuries - before, status: trooper.status }),
  );
}

/** DC-35: the DEF of any gear that the Trooper pays to use. */
function useDefenseGear(fight: Fight, trooper: Trooper): number {
  const { table } = fight;
  const { name: who, guards } = profileOf(fight, trooper);
  const affordable = guards.filter(({ ammo }) => ammo <= trooper.ammo);
  if (affordable.length === 0) return 0;
  const gearOf = (option: string): { item: string; def: number; cost: number } | null => {
    const item = affordable.find(({ name }) => name === option);
    return item ? { item: item.name, def: item.def, cost: item.ammo } : null;
  };
  const answer = table.choose(SQUAD, "defenseGear", ["no", ...affordable.map(({ name }) => name)], {
    who,
    situation: { fight, trooper },
    prompt: () =>
      `${who} is ${positionName(trooper.defense)}, at ${signed(trooper.defModifier)} DEF. Use gear for this Defense Roll?`,
    label(option) {
      const gear = gearOf(option);
      return gear ? `${gear.item}: +${gear.def} DEF for ${gear.cost} Ammo` : "No";
    },
    data: gearOf,
  });
  const gear = gearOf(answer);
  if (!gear) return 0;
  const { item, def, cost } = gear;
  trooper.ammo -= cost;
  table.note(
    "DC-35",
    () => `${who} uses the ${item}: +${def} DEF, with ${trooper.ammo} Ammo left.`,
    () => ({ kind: "gear", who, item, def, ammoSpent: cost }),
  );
  return def;
}

/** DC-20: each low die can be rerolled once. Grit is offered only while it could still turn the hit into a miss. */
function isSavedByGrit(fight: Fight, trooper: Trooper, needs: number, lowDice: number, keepsHighest: boolean): boolean {
  const { table } = fight;
  const who = nameOf(fight, trooper);
  for (let left = lowDice; left > 0; left--) {
    const diceToMend = keepsHighest ? 1 : left;
    if (trooper.grit < diceToMend) return false;
    const answer = table.choose(SQUAD, "rerollDefense", YES_OR_NO, {
      who,
      situation: { fight, trooper, diceToMend },
      prompt: () => {
        const others = diceToMend > 1 ? ` ${diceToMend} dice must each get there.` : "";
        return `${who} is hit. Spend 1 of ${trooper.grit} Grit to reroll a die, needing ${needs} or more?${others}`;
      },
      label: yesOrNo,
    });
    if (answer === "no") return false;
    trooper.grit -= 1;
    const passed = table.call(reroll, { who, needs, diceToMend });
    // One good die is enough when the highest is kept, and one bad die when the lowest is.
    if (passed === keepsHighest) return passed;
  }
  return !keepsHighest;
}

/** DC-20: whether the new die is a good one. */
const reroll = defineSubstep(
  (table: Table, { who, needs, diceToMend }: { who: string; needs: number; diceToMend: number }) => {
    const roll = table.die(6, "Defense reroll", () => ({
      who,
      meaning: `${diceToMend > 1 ? "a good die" : "safe"} ${onAtLeast(needs)}`,
    }));
    const passed = roll >= needs;
    table.note(
      "DC-20",
      () => {
        const verdict = !passed
          ? "still hit"
          : diceToMend > 1
            ? `${counted(diceToMend - 1, "die", "dice")} to go`
            : "safe";
        return `${who} spends 1 Grit and rerolls ${roll}: ${verdict}.`;
      },
      () => ({ kind: "reroll", who, passed }),
    );
    return passed;
  },
);

/** DC-25, and the last volley of DC-23. */
export const canGoSuppressed = ({ state }: Situation, { status, defense }: Trooper): boolean =>
  status === "ready" && defense !== "flanked" && state.momentum !== "victory";

/** DC-25 */
export const injuriesForSuppression = ({ ground }: Situation): number =>
  ground.sector.threat >= PAINFUL_THREAT ? 1 : 0;

/** DC-25, with the extra Injury of DC-23. */
function takeHit(fight: Fight, trooper: Trooper): void {
  const { table, state, ground } = fight;
  const { threat } = ground.sector;
  const extra = state.atRisk === state.squad.indexOf(trooper) ? 1 : 0;
  if (!canGoSuppressed(fight, trooper)) return takeInjuries(fight, trooper, extra);

  const who = nameOf(fight, trooper);
  const due = injuriesForSuppression(fight) + extra;
  const choice = table.choose(SQUAD, "hit", ["injuries", "suppressed"], {
    who,
    situation: fight,
    prompt: () => `${who} is hit, with ${describeInjuries(trooper.injuries)} so far. Take it, or go suppressed?`,
    label: (option) =>
      option === "suppressed"
        ? `Go suppressed: ${describeInjuries(due)}, no save, and no firing`
        : `Take ${threat === 1 ? describeInjuries(1 + extra) : `1d${threat}${extra > 0 ? "+1" : ""} Injuries`} and a Death Save`,
  });
  if (choice === "injuries") return takeInjuries(fight, trooper, extra);
  const injuries = due > 0 && isSavedByBond(fight, trooper, { injuries: due, deathSave: false }) ? 0 : due;
  trooper.status = "suppressed";
  trooper.injuries += injuries;
  table.note(
    "DC-25",
    () =>
      `${who} goes suppressed${injuries > 0 ? `, and takes ${describeInjuries(injuries)} (${trooper.injuries} in all)` : ""}.`,
    () => ({ kind: "suppressed", who, injuries }),
  );
}

function takeInjuries(fight: Fight, trooper: Trooper, extra: number): void {
  const { table, ground } = fight;
  const { threat } = ground.sector;
  const who = nameOf(fight, trooper);
  const about: About = () => ({ who, meaning: byFace((face) => describeInjuries(face + extra), threat) });
  const injuries = (threat === 1 ? 1 : table.die(threat, "Injuries", about)) + extra;
  const cause = extra > 0 ? ", one of them the cost of success" : "";
  if (!injure(fight, trooper, { rule: "DC-25", injuries, cause, deathSave: true })) offerLastStand(fight, trooper);
}

/** DC-26: suppression ends with a passed Defense Roll, or an Exchange spent fortified. */
export function recover(fight: Fight, trooper: Trooper, needsFortifying: boolean): void {
  if (trooper.status !== "suppressed" || (needsFortifying && trooper.defense !== "fortified")) return;
  const who = nameOf(fight, trooper);
  trooper.status = "ready";
  if (needsFortifying) fight.table.cite("DC-42");
  fight.table.note(
    "DC-26",
    () => `${who} is no longer suppressed${needsFortifying ? ", after an Exchange spent fortified" : ""}.`,
    () => ({ kind: "recovered", who }),
  );
}
