/** What the procedures tell the engine about themselves in common. */
import type { QuestionInfo, SetupSecrets } from "../../../engine/index.js";
import { SIDE_NAMES, SIDES, YES_OR_NO, type Side, type Wound } from "../data/levels.js";
import { ORDER_QUESTIONS } from "../data/orders.js";
import type { Forces } from "../forces/forces.js";
import type { State } from "../forces/state.js";
import { battleGoals } from "../players/goals.js";
import type { BattleSetup } from "../turn/setup.js";
import { OUTCOME_FIELDS } from "../turn/victory.js";

/** The names that people see for the words of an outcome, worst first. */
export const TEST_RESULTS = { fumble: "Fumble", failure: "Failure", success: "Success", critical: "Critical" };

/** For the man himself. */
export const WOUND_RESULTS: Readonly<Record<Wound, string>> = {
  killed: "Killed",
  out: "Out of the battle",
  incapacitated: "Incapacitated",
  ambulatory: "Wounded, but ambulatory",
  unhurt: "Unhurt",
};

/** For whoever shoots at him. */
export const HIT_RESULTS = Object.fromEntries(Object.entries(WOUND_RESULTS).reverse());

export const JAM_RESULTS = { true: "Jams", false: "Does not jam" };

export const PASS_GOAL = "result=success,critical";
export const HIT_GOAL = "wound=ambulatory,incapacitated,out,killed";

/** What a set-up holds that the other side must not see: hidden units (BG-62) and bore sights (BG-66). */
const SETUP_SECRETS: SetupSecrets = {
  inInput: SIDES.map((side) => ({ side, list: [side, "units"], hiddenBy: "hidden", fields: ["boreSight"] })),
  inOutcome: ["casualties", "survivors"],
};

export const ASSAULT_QUESTIONS = {
  "counter-charge": { rule: "BG-76", summary: "Whether defenders who passed counter-charge.", options: YES_OR_NO },
  lift: { rule: "BG-76", summary: "The friend whose result a critical lifts, or rally." },
} satisfies Record<string, QuestionInfo>;
export const VICTIM_QUESTION: QuestionInfo = { rule: "BG-63", summary: "The man whom a sniper shoots at." };
export const PART_QUESTION: QuestionInfo = {
  rule: "BG-64",
  summary: "The part of a vehicle that a shot is at.",
  options: ["hull", "turret"],
};

export const TURN_QUESTIONS = {
  ...(Object.fromEntries(
    Object.entries(ORDER_QUESTIONS).map(([id, { rule, summary }]) => [id, { rule, summary }]),
  ) as Record<keyof typeof ORDER_QUESTIONS, QuestionInfo>),
  ...ASSAULT_QUESTIONS,
  victim: VICTIM_QUESTION,
  part: PART_QUESTION,
  "go-to-ground": { rule: "BG-58", summary: "Whether a unit under reactive fire goes to ground.", options: YES_OR_NO },
  interrupt: { rule: "BG-56", summary: "How many inches along an enemy's move to interrupt it, or no." },
} satisfies Record<string, QuestionInfo>;

const STATE_NAMES: Readonly<Record<string, string>> = {
  turn: "Turn",
  active: "Active side",
  phase: "Phase",
  next: "Next unit to act",
  passing: "The rest of the side holds",
  called: "Support called in this phase",
  zones: "Fire zones",
  smoke: "Smoke",
  cleared: "Cleared ground",
  assaults: "Assaults",
  hideouts: "Places of hidden units",
  boreSights: "Bore sights",
  fire: "Men struck by fire",
  holders: "Holders of objectives",
  launched: "Launched",
  winner: "Winner",
  // Of a side
  artillery: "Artillery missions",
  aircraft: "Air strikes",
  // Of a unit
  men: "Men",
  fate: "Fate",
  hidden: "Hidden",
  ready: "Ready",
  emplaced: "Emplaced",
  moved: "Has moved",
  committed: "Has fired or dug",
  ducked: "Gave up its active fire",
  spent: "Has acted in this step",
  jammed: "Jammed weapons",
  linked: "In contact",
  lineBreak: "Break in its landline",
  hull: "Hull facing",
  turret: "Turret facing",
  // Of a man
  counters: "Counters",
  wound: "Wound",
  status: "Status",
  pace: "Pace",
  entrenched: "Entrenched",
  aboard: "Aboard",
  at: "Place",
};

export const sideName = (side: string, { forces }: { readonly forces: Forces }): string =>
  forces.armies[side as Side]?.name ?? SIDE_NAMES[side as Side] ?? side;

/** Such as `Able 2: Counters` for `units.0.men.1.counters`. */
export function nameInState(
  path: readonly string[],
  _state: unknown,
  setup: { readonly forces: Forces },
): string | undefined {
  const [list, index, part, slot] = path;
  const unit = list === "units" ? setup.forces.units[Number(index)] : undefined;
  const man = part === "men" ? unit?.men[Number(slot)] : undefined;
  const owner = (man ?? unit)?.name ?? (list === "missions" && index ? sideName(index, setup) : undefined);
  const [field, ...within] = path.slice(man ? 4 : owner ? 2 : 0);
  if (field === undefined) return owner;
  const title = STATE_NAMES[field];
  const axis = ["at", "hull", "turret", "lineBreak"].includes(field);
  const inner = within.map((key) => (/^\d+$/.test(key) ? (axis ? "xy"[Number(key)] : Number(key) + 1) : key));
  return title && [owner && `${owner}:`, title, ...inner].filter(Boolean).join(" ");
}

export const BATTLE_DESCRIPTION = {
  fields: OUTCOME_FIELDS,
  headline: ["winner"],
  results: { winner: { defender: "Defender wins", none: "Draw", attacker: "Attacker wins" } },
  enumerable: false,
  secrets: SETUP_SECRETS,
  isStillHiding: (state: State, side: string, { forces }: BattleSetup): boolean =>
    forces.units.some((unit) => unit.side === side && state.units[unit.index]!.hidden),
  sides: () => SIDES,
  people: ({ forces, objectives }: BattleSetup, side?: string): string[] =>
    (side ? forces.units.filter((unit) => unit.side === side) : [...forces.units, ...objectives]).map(
      ({ name }) => name,
    ),
  sideName,
  nameInState,
  goals: battleGoals,
};
