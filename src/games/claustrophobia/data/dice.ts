/** CL-7: the faces of a success. */
export const SUCCESS = [4, 5, 6];

/** CL-8: the face that wounds its own team. */
export const WOUND = 1;

export const BONUSES = ["three", "two", "one", "none"] as const;
export type Bonus = (typeof BONUSES)[number];

/** CL-6: the dice that a bonus can raise by 1. */
export const RAISES = {
  three: { face: 3, told: "a 3 to a 4", gain: "a success" },
  two: { face: 2, told: "a 2 to a 3", gain: "a success if raised again" },
  one: { face: 1, told: "a 1 to a 2", gain: "one wound fewer" },
} as const;

/** How a pool lies. Twos and threes are counted only as far as there are bonuses to raise them. */
export interface Faces {
  readonly ones: number;
  readonly twos: number;
  readonly threes: number;
  readonly successes: number;
}
