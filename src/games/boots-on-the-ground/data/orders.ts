/** The language of orders: a verb, then nothing, a point (`rush 12.5 30`) or a unit's name (`fire Baker`). */
import type { Point, QuestionInfo, Refusal } from "../../../engine/index.js";
import type { Pace } from "./levels.js";

const FIRE_VERBS = ["fire", "fire-long", "smoke"] as const;

/** The questions that are answered by an order, with the verbs that each takes beside `hold` and `done`. */
export const VERBS_FOR = {
  dig: ["entrench"],
  suppress: ["fire", "fire-long", "maintain"],
  guns: ["fire", "smoke"],
  artillery: ["fire", "smoke"],
  aircraft: ["fire"],
  move: [
    "crawl",
    "move",
    "rush",
    "sprint",
    "cautious",
    "cruise",
    "rapid",
    "ground",
    "rise",
    "face",
    "board",
    "dismount",
  ],
  "reactive-fire": [...FIRE_VERBS, "maintain"],
  "reactive-move": ["crawl", "move", "cautious", "ground", "flee"],
  "active-fire": [...FIRE_VERBS, "grenade"],
  assault: ["assault"],
  reposition: ["crawl", "move", "cautious"],
} as const;

export type OrderQuestion = keyof typeof VERBS_FOR;
export type MoveQuestion = "move" | "reactive-move" | "reposition";
export type Verb = "hold" | "done" | (typeof VERBS_FOR)[OrderQuestion][number];

export const ORDER_QUESTIONS: Readonly<Record<OrderQuestion, QuestionInfo & { readonly step: string }>> = {
  dig: { step: "Emplace", rule: "BG-38", summary: "Whether a team digs in." },
  suppress: { step: "Suppressive fire", rule: "BG-43", summary: "What small arms and machine guns fire on." },
  guns: { step: "Guns and mortars", rule: "BG-43", summary: "What mortars, guns and tanks fire on." },
  artillery: { step: "Artillery", rule: "BG-54", summary: "Where an observer calls artillery down." },
  aircraft: { step: "Aircraft", rule: "BG-54", summary: "Where an observer calls an air strike." },
  move: { step: "Movement", rule: "BG-25", summary: "Where an active unit moves, and how fast." },
  "reactive-fire": { step: "Reactive fire", rule: "BG-56", summary: "What a unit fires on in the enemy's turn." },
  "reactive-move": { step: "Reactive movement", rule: "BG-30", summary: "How a unit moves in the enemy's turn." },
  "active-fire": { step: "Active fire", rule: "BG-58", summary: "What an active unit fires on after all movement." },
  assault: { step: "Close assault", rule: "BG-74", summary: "Which enemy a team assaults." },
  reposition: { step: "After the assault", rule: "BG-85", summary: "Where the winners of an assault move." },
};

export interface Order {
  readonly verb: Verb;
  readonly at?: Point;
  /** A unit's name. */
  readonly target?: string;
}

export const HOLD: Order = { verb: "hold" };

export const FOOT_VERBS = { crawl: "crawl", tactical: "move", rush: "rush", sprint: "sprint" } as const;
export const VEHICLE_VERBS = { tactical: "cautious", rush: "cruise", sprint: "rapid" } as const;

export const PACE_OF: Readonly<Partial<Record<Verb, Pace>>> = Object.fromEntries(
  [...Object.entries(FOOT_VERBS), ...Object.entries(VEHICLE_VERBS)].map(([pace, verb]) => [verb, pace]),
);

export const isMove = (question: string): question is MoveQuestion =>
  question === "move" || question === "reactive-move" || question === "reposition";

export const isShot = (verb: Verb): boolean =>
  verb === "fire" || verb === "fire-long" || verb === "smoke" || verb === "grenade";

const ALL_VERBS_FOR = new Map(
  Object.entries(VERBS_FOR).map(([id, verbs]) => [id, ["hold", ...verbs, "done"] as Verb[]]),
);

export const verbsFor = (question: OrderQuestion): readonly Verb[] => ALL_VERBS_FOR.get(question)!;

const VERBS: readonly string[] = [...new Set([...ALL_VERBS_FOR.values()].flat())];
const POINT = /^\s*(-?(?:\d+(?:\.\d*)?|\.\d+))\s+(-?(?:\d+(?:\.\d*)?|\.\d+))\s*$/;

export function parsePoint(text: string): Point | undefined {
  const numbers = POINT.exec(text);
  return numbers ? [+numbers[1]! + 0, +numbers[2]! + 0] : undefined;
}

/** To a hundredth of an inch. */
export const writePoint = (at: Point): string => `${Math.round(at[0] * 100) / 100} ${Math.round(at[1] * 100) / 100}`;

export const describePoint = (at: Point): string => `(${writePoint(at).replace(" ", ", ")})`;

export function writeOrder({ verb, at, target }: Order): string {
  return at ? `${verb} ${writePoint(at)}` : target === undefined ? verb : `${verb} ${target}`;
}

/** `verbs` are those that it admits. */
export function parseOrder(text: string, verbs = VERBS): Order | Refusal {
  const words = text.trim().split(/\s+/);
  const first = words.shift()!.toLowerCase();
  // The list's own string is far quicker to look up by than one just read.
  const verb = verbs.find((each) => each === first) as Verb | undefined;
  if (!verb) return { rule: "BG-3", message: `An order here begins with one of: ${verbs.join(", ")}.` };
  if (words.length === 0) return { verb };
  // The listed orders are described as "rush to" and "fire at", so players type that too.
  if (words.length > 1 && (words[0] === "to" || words[0] === "at")) words.shift();
  const rest = words.join(" ");
  const at = parsePoint(rest);
  if (at) return { verb, at };
  if (/^[\d.,\s-]+$/.test(rest)) return { rule: "BG-1", message: `Give a point as two numbers: ${verb} 12.5 30.` };
  return { verb, target: rest };
}

const MEANINGS: Readonly<Record<Verb, string>> = {
  hold: "do nothing",
  done: "no more orders in this step: the rest hold, and keep up their zones",
  entrench: "dig in",
  fire: "fire",
  "fire-long": "fire, machine guns laying long zones,",
  smoke: "lay smoke",
  grenade: "throw a grenade",
  maintain: "keep up the fire zone",
  crawl: "crawl",
  move: "move at tactical pace",
  rush: "rush",
  sprint: "sprint",
  cautious: "drive cautiously",
  cruise: "cruise",
  rapid: "drive at rapid speed",
  ground: "go to ground",
  rise: "get up",
  face: "turn on the spot",
  board: "board",
  dismount: "get off",
  flee: "flee for cover",
  assault: "assault",
};

export function describeOrder({ verb, at, target }: Order): string {
  const object = at ? describePoint(at) : target;
  if (object === undefined) return MEANINGS[verb];
  return `${MEANINGS[verb]} ${isShot(verb) ? "at " : verb === "face" ? "toward " : at ? "to " : ""}${object}`;
}
