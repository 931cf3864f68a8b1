/** TS-4, TS-21: damage boxes, and what a body can still do. */
import type { Hit } from "../data/events.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { LOCATIONS, type Location } from "../data/names.js";
import type { Wounds } from "../data/state.js";

interface Build {
  readonly boxes?: number;
}

export const boxesOf = (book: Rulebook, { boxes }: Build): number => boxes ?? book.house(HOUSE.boxes);

export function isVital(book: Rulebook, location: Location): boolean {
  return LOCATIONS.indexOf(location) <= book.house(HOUSE.lastVital);
}

export function workingArms(book: Rulebook, build: Build, wounds: Wounds): number {
  const boxes = boxesOf(book, build);
  const right = wounds["right-arm"] < boxes && wounds["right-hand"] < boxes;
  const left = wounds["left-arm"] < boxes && wounds["left-hand"] < boxes;
  return (right ? 1 : 0) + (left ? 1 : 0);
}

export function uselessLegs(book: Rulebook, build: Build, wounds: Wounds): number {
  const boxes = boxesOf(book, build);
  return (wounds["right-leg"] >= boxes ? 1 : 0) + (wounds["left-leg"] >= boxes ? 1 : 0);
}

export const woundedLocations = (wounds: Wounds): Location[] => LOCATIONS.filter((location) => wounds[location] > 0);

export interface Injury {
  readonly wounds: Wounds;
  /** What a full limb passed on to the abdomen. */
  readonly overflow: number;
  readonly isOut: boolean;
}

export function injuryFrom(book: Rulebook, build: Build, before: Wounds, { location, damage, critical }: Hit): Injury {
  const boxes = boxesOf(book, build);
  const vital = isVital(book, location);
  const overflow = vital ? 0 : Math.max(0, before[location] + damage - boxes);
  const wounds = { ...before };
  wounds[location] = Math.min(boxes, before[location] + damage);
  wounds.abdomen = Math.min(boxes, wounds.abdomen + overflow);
  const isOut = (vital && (critical || wounds[location] === boxes)) || wounds.abdomen === boxes;
  return { wounds, overflow, isOut };
}
