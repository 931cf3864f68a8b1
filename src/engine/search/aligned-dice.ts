import type { Random } from "../definition/procedure.js";

const COUNTERS = 512;

/** MurmurHash3's finaliser, over two words. */
export function mixed(one: number, other: number): number {
  let word = (Math.imul(one, 0x9e3779b1) + other) | 0;
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function reversed(bits: number): number {
  let word = ((bits >>> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  word = ((word >>> 2) & 0x33333333) | ((word & 0x33333333) << 2);
  word = ((word >>> 4) & 0x0f0f0f0f) | ((word & 0x0f0f0f0f) << 4);
  word = ((word >>> 8) & 0x00ff00ff) | ((word & 0x00ff00ff) << 8);
  return (word >>> 16) | (word << 16);
}

/** A permutation in which each bit is changed only by those below it. */
function permuted(bits: number, seed: number): number {
  let word = bits ^ Math.imul(bits, 0x3d20adea);
  word = Math.imul((word + seed) | 0, (seed >>> 16) | 1);
  word ^= Math.imul(word, 0x05526c56);
  return word ^ Math.imul(word, 0x53a22864);
}

/**
 * The dice of rollouts. A throw depends only on the rollout's number, what the throw is for, and how many such came
 * before it, so two options meet the same luck even where one of them rolls more dice. Over the rollouts, each die
 * shows its faces about equally often, as in Burley, "Practical Hash-based Owen Scrambling" (2020).
 */
export class AlignedDice implements Random {
  private readonly thrown = new Int32Array(COUNTERS);
  private rollout = 0;
  private die = 0;
  private salt = 0;

  constructor(private readonly seed: number) {}

  /** Each `attempt` at one rollout has other dice. */
  beginRollout(index: number, attempt = 0): void {
    this.rollout = reversed(index);
    this.thrown.fill(0);
    this.die = this.salt = mixed(this.seed, attempt);
  }

  beginThrow(purpose: number): void {
    this.die = mixed(mixed(this.salt, purpose), this.thrown[purpose & (COUNTERS - 1)]!++);
  }

  below(count: number): number {
    const die = (this.die = mixed(this.die, 1));
    const place = reversed(permuted(this.rollout, die));
    const share = (reversed(permuted(place, mixed(die, 2))) >>> 0) / 2 ** 32;
    return Math.floor(share * count);
  }
}
