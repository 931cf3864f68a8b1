/** Dice with any faces, and decks of cards. */
import { quote, faultyRule } from "./errors.js";

/** What a die shows, or which card is drawn, as a player reads it. */
export type Face = string | number;

/** A die with its own faces, made by `defineDie`. It is plain JSON. */
export interface Die<F extends Face = Face> {
  /** Tells it from a deck. */
  readonly kind: "die";
  /** Each different face, lowest first: numbers by their value, and text as it was listed. */
  readonly faces: readonly F[];
  /** How many sides show each face. */
  readonly weights: readonly number[];
  /** How many sides it has in all. */
  readonly sides: number;
}

/** How many cards of each kind a deck holds. */
export type Deck = Readonly<Record<string, number>>;

/** A die, or a deck in the same form: its kinds of card are its faces, and each card is a side that comes up once. */
export interface Listed extends Omit<Die, "kind"> {
  readonly kind: "die" | "deck";
}

/** The face that a key stands for. A key that reads as a number is that number. */
export type FaceOfKey<Key> = string extends Key
  ? Face
  : Key extends `${infer Value extends number}`
    ? Value
    : Extract<Key, Face>;

const isTable = (value: unknown): value is Deck => Object.prototype.toString.call(value) === "[object Object]";

const isNumber = (face: Face): face is number => typeof face === "number";

/** Numbers go by their value, and text stays where it was listed. */
export function lowestFirst(faces: readonly Face[]): Face[] {
  const numbers = faces.filter(isNumber).sort((a, b) => b - a);
  return faces.map((face) => (isNumber(face) ? numbers.pop()! : face));
}

function faceOfKey(key: string): Face {
  const value = Number(key);
  return Number.isFinite(value) && String(value) === key ? value : key;
}

function listedFrom(kind: Listed["kind"], weightOf: ReadonlyMap<Face, number>): Listed {
  const faces = lowestFirst([...weightOf.keys()]);
  const weights = faces.map((face) => weightOf.get(face)!);
  return { kind, faces, weights, sides: weights.reduce((sum, weight) => sum + weight, 0) };
}

function weightsIn(table: Deck, wrong: (key: string, weight: unknown) => string): Map<Face, number> {
  const weights = new Map<Face, number>();
  for (const key of Object.keys(table)) {
    const weight = table[key]!;
    if (!Number.isSafeInteger(weight) || weight < 0) throw faultyRule(wrong(key, weight));
    weights.set(faceOfKey(key), weight);
  }
  return weights;
}

function repeatsIn(faces: readonly unknown[]): Map<Face, number> {
  const weights = new Map<Face, number>();
  for (const given of faces) {
    if (typeof given !== "string" && !Number.isFinite(given))
      throw faultyRule(`A die cannot have the face ${quote(given)}. Each face is text or a number.`);
    // Adding 0 turns -0 into 0.
    const face = typeof given === "number" ? given + 0 : (given as string);
    weights.set(face, (weights.get(face) ?? 0) + 1);
  }
  return weights;
}

/** Every word that has been given as a face, even with no weight. It serves only to hold back a warning. */
const WORDS_ON_DICE = new Set<unknown>();
const MOST_WORDS = 10_000;

export const isFaceOfSomeDie = (word: unknown): boolean => WORDS_ON_DICE.has(word);

/** A player must be able to say which face came up. */
function checkNames(faces: readonly Face[]): void {
  for (const face of faces) {
    if (isNumber(face)) continue;
    if (face.trim() === "") throw faultyRule('A face of a die has no name. Give it one, such as "blank".');
    const twin = faceOfKey(face);
    if (isNumber(twin) && faces.includes(twin))
      throw faultyRule(`A die has both ${twin} and ${quote(face)}, which read alike. Write them the same way.`);
  }
}

/**
 * Makes a die with any faces.
 *
 * @param faces - Text or numbers, one for each side, so that a repeat is a weight. List text from lowest to highest.
 */
export function defineDie<const F extends Face>(faces: readonly F[]): Die<F>;
/**
 * Makes a die from how many sides show each face.
 *
 * @param weights - A whole number for each face, such as `{ miss: 5, hit: 3 }`. A key such as `2` is a number.
 */
export function defineDie<const Weights extends Deck>(weights: Weights): Die<FaceOfKey<keyof Weights>>;
export function defineDie(given: readonly Face[] | Deck): Die {
  const example = 'such as ["miss", "miss", "hit"] or { miss: 2, hit: 1 }';
  if (!Array.isArray(given) && !isTable(given))
    throw faultyRule(`defineDie takes the faces of a die, ${example}, and not ${quote(given)}.`);
  const weightOf = isTable(given)
    ? weightsIn(
        given,
        (face, weight) =>
          `The face ${quote(face)} has the weight ${quote(weight)}. A weight is a whole number, and not negative: for 25% and 75%, write 1 and 3.`,
      )
    : repeatsIn(given);
  for (const [face, weight] of weightOf) {
    if (!isNumber(face) && WORDS_ON_DICE.size < MOST_WORDS) WORDS_ON_DICE.add(face);
    if (weight === 0) weightOf.delete(face);
  }
  if (weightOf.size === 0) throw faultyRule(`A die is empty. Give it at least one face, ${example}.`);
  const { faces, weights, sides } = listedFrom("die", weightOf);
  checkNames(faces);
  return Object.freeze({ kind: "die", faces: Object.freeze(faces), weights: Object.freeze(weights), sides });
}

/** Reads a deck from which `count` cards are to be drawn. */
export function listedDeck(deck: Deck, count: number): Listed {
  if (!isTable(deck) || isListed(deck))
    throw faultyRule(
      `A deck says how many cards of each kind it holds, as in { ace: 4, other: 48 }. This is ${quote(deck)}.`,
    );
  const listed = listedFrom(
    "deck",
    weightsIn(
      deck,
      (card, held) => `A deck holds ${quote(held)} of ${quote(card)}. That must be a whole number, and not negative.`,
    ),
  );
  if (count > listed.sides) {
    const cards = `${count} ${count === 1 ? "card" : "cards"}`;
    throw faultyRule(
      `The deck is overdrawn: ${cards} cannot be drawn from ${listed.sides}. Draw fewer, or refill it first.`,
    );
  }
  return listed;
}

export const isListed = (value: unknown): value is Listed =>
  typeof value === "object" && value !== null && Array.isArray((value as Listed).weights);
