/** The second phase of an Exchange: the Offense Roll (DC-22). */
import { counted, defineSubstep, listed, signed, type About } from "../../../engine/index.js";
import { FULL_SUCCESS, MOST_GAIN, PARTIAL_SUCCESS } from "../data/engagement.js";
import { MOST_GRIT, SQUAD, THE_SQUAD } from "../data/squad.js";
import { DEFENSE, MOMENTUM_NAMES } from "../data/tracks.js";
import type { Trooper } from "../schemas/state.js";
import { rollAttached } from "./attached.js";
import { gainAllowed, lowerPressure, moveMomentum } from "./momentum.js";
import { fighters, named, nameOf, namesOf } from "./state.js";
import { byFace, drawTrooper, shown, type ExtraSix, type Fight, type Table } from "./table.js";

const HOLD = "Hold: +1 DEF for everyone";

function outcomeOf(result: number, hadDice: boolean): "advance" | "hold or pay" | "hold" | "pushed back" {
  if (result === FULL_SUCCESS) return "advance";
  if (result < PARTIAL_SUCCESS) return "pushed back";
  return hadDice ? "hold or pay" : "hold";
}

export interface OffenseRoll {
  /** The die that is read. */
  highest: number;
  sixes: number;
}

/** The pool's highest die counts; with no dice, the lower of two. `joined` are an attached force's faces (DC-56). */
export function rollPool(table: Table, pool: number, joined: readonly number[] = []): OffenseRoll {
  const hadDice = pool + joined.length > 0;
  const dice = hadDice ? pool : 2;
  const about: About = () => ({
    who: THE_SQUAD,
    meaning: `the ${hadDice ? "highest" : "lower"} counts; ${byFace((face) => outcomeOf(face, hadDice))}`,
  });
  const own = dice > 0 ? table.pool(dice, 6, "Offense", about) : [];
  const faces = joined.length > 0 ? [...own, ...joined].sort((a, b) => b - a) : own;
  const result = faces[hadDice ? 0 : 1]!;
  const sixes = hadDice ? faces.lastIndexOf(FULL_SUCCESS) + 1 : Number(result === FULL_SUCCESS);
  if (!hadDice && sixes > 0) table.cite("DC-37");
  table.note(
    "DC-22",
    (rolled) => {
      if (!hadDice) return `Offense Roll with no dice: ${shown(rolled)}, and the lower is ${result}.`;
      const all = [shown(rolled), joined.length > 0 && `the attached ${joined.join(", ")}`].filter(Boolean);
      return `Offense Roll: ${all.join(", with ")}. ${sixes > 1 ? `That is ${sixes} sixes` : `The highest is ${result}`}.`;
    },
    () => ({ kind: "offense-roll", result, sixes }),
  );
  return { highest: result, sixes };
}

/** Dice that are read alike are one result. */
const offenseDice = {
  ...defineSubstep((table: Table, { pool, joined }: { pool: number; joined: readonly number[] }) =>
    rollPool(table, pool, joined),
  ),
  keyOf: ({ highest, sixes }: OffenseRoll) => [outcomeOf(highest, true), sixes],
};

/** Gives the die that was read. */
export function rollOffense(fight: Fight): number {
  const { table, state } = fight;
  const joined = state.attached > 0 ? rollAttached(fight) : [];
  const { highest, sixes } = table.call(offenseDice, { pool: state.pool, joined });
  const outcome = outcomeOf(highest, state.pool + joined.length > 0);
  state.pool = 0;
  if (outcome === "advance") advanceOrHold(fight, sixes);
  else if (outcome === "hold or pay") holdOrPay(fight);
  else if (outcome === "hold") hold(fight);
  else if (state.momentum === "defeat")
    swing(fight, "DC-69", 0, (now) => `The Squad has no ground left to give, and stays at ${now}.`);
  else swing(fight, "DC-22", -1, (now) => `The Squad is pushed back: −1 Momentum, to ${now}.`);
  return highest;
}

/** A change of Momentum whose effects come after the Defense Rolls (DC-27). */
function swing(fight: Fight, rule: string, change: number, text: (now: string) => string, atRisk?: string): void {
  fight.state.swing = change;
  moveMomentum(fight, rule, change, text, atRisk);
}

function hold(fight: Fight): void {
  for (const trooper of fighters(fight)) trooper.defModifier += 1;
  swing(fight, "DC-22", 0, (now) => `The Squad holds at ${now}: +1 DEF for everyone.`);
}

/** A 4 or 5: hold, or succeed at a cost (DC-23). */
function holdOrPay(fight: Fight): void {
  const { table, state } = fight;
  if (gainAllowed(fight, 1) === 0) return hold(fight);
  const atRisk = mostAtRisk(fight);
  const choice = table.choose(SQUAD, "partialSuccess", ["hold", "at-a-cost"], {
    situation: fight,
    prompt: () => `A 4 or 5 at ${MOMENTUM_NAMES[state.momentum]}. Hold, or succeed at a cost?`,
    label: (option) =>
      option === "hold"
        ? HOLD
        : `At a cost: +1 Momentum; −1 DEF and an extra Injury if hit for ${listed(namesOf(fight, atRisk), "or")}`,
  });
  if (choice === "hold") return hold(fight);
  const payer = drawTrooper(fight, atRisk, "Most at risk", THE_SQUAD);
  const who = nameOf(fight, payer);
  payer.defModifier -= 1;
  state.atRisk = state.squad.indexOf(payer);
  const text = (now: string): string => {
    const last = state.momentum === "victory" ? " One Defense Roll remains, with no going suppressed." : "";
    return `Success at a cost: +1 Momentum, to ${now}. ${who} has −1 DEF, and a hit will cost an extra Injury.${last}`;
  };
  swing(fight, "DC-23", 1, text, who);
}

/** DC-23: of those in the worst Defense position, the worst hurt. */
function mostAtRisk(fight: Fight): Trooper[] {
  const squad = fighters(fight);
  const worst = DEFENSE.find((position) => squad.some(({ defense }) => defense === position));
  const exposed = squad.filter(({ defense }) => defense === worst);
  const most = Math.max(...exposed.map(({ injuries }) => injuries));
  return exposed.filter(({ injuries }) => injuries === most);
}

/** A 6: gain Momentum and spend the sixes left over, or hold. */
function advanceOrHold(fight: Fight, sixes: number): void {
  const { table, state } = fight;
  const points = gainAllowed(fight, Math.min(sixes, MOST_GAIN));
  const extras = Math.max(0, sixes - MOST_GAIN);
  if (points === 0 && extras === 0) return hold(fight);
  const choice = table.choose(SQUAD, "fullSuccess", ["advance", "hold"], {
    situation: { fight, points },
    prompt: () =>
      `The Squad rolled ${counted(sixes, "six", "sixes")} at ${MOMENTUM_NAMES[state.momentum]}. Advance, or hold?`,
    label: (option) =>
      option === "hold"
        ? HOLD
        : `Advance: ${signed(points)} Momentum${extras > 0 ? `, and ${counted(extras, "extra six", "extra sixes")}` : ""}`,
  });
  if (choice === "hold") return hold(fight);
  if (points > 0) swing(fight, "DC-22", points, (now) => `The Squad advances: +${points} Momentum, to ${now}.`);
  for (let spent = 0; spent < extras; spent++) spendExtraSix(fight);
}

export const gritOption = (who: string): string => `grit:${who}`;

/** Pressure that this Exchange's gain will remove anyway is not on offer. */
function spendExtraSix(fight: Fight): void {
  const { table, state } = fight;
  const short = namesOf(
    fight,
    fighters(fight).filter(({ grit }) => grit < MOST_GRIT),
  );
  const uses = short.map((who): ExtraSix => ({ option: gritOption(who), use: "grit", who }));
  if (state.pressure > state.swing && state.momentum !== "victory")
    uses.unshift({ option: "pressure", use: "pressure" });
  if (uses.length === 0) return;
  const options = uses.map(({ option }) => option);
  const useOf = (option: string): ExtraSix => uses[options.indexOf(option)]!;
  const answer = table.choose(SQUAD, "extraSix", options, {
    situation: { fight, uses },
    prompt: () => "What does an extra six do?",
    label: (option) => (useOf(option).use === "grit" ? `+1 Grit for ${useOf(option).who}` : "−1 Pressure"),
    data: (option) => ({ use: useOf(option).use, who: useOf(option).who }),
  });
  const { who } = useOf(answer);
  if (who === undefined) return lowerPressure(fight, "DC-22", "An extra six", 1);
  named(fight, who).grit += 1;
  table.note(
    "DC-22",
    () => `An extra six gives ${who} 1 Grit.`,
    () => ({ kind: "grit", who }),
  );
}
