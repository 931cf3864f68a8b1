import { fingerprint } from "../run/interner.js";

/** Fewer steps than this without a die are taken for ordinary play, and cost nothing to watch. */
const LONG_LULL = 24;

/**
 * Finds the states that default play never leaves, as when two duellists both parry for ever: those that come round
 * again with nothing left to chance. Nobody would play on so, and a rollout that did would say nothing of any option.
 */
export class Stalemates {
  private readonly found = new Set<number>();
  private readonly sinceChance = new Set<number>();
  private lull = 0;
  private throws = -1;

  /** Told each state of a rollout in turn, with a count that rises whenever chance has a say. */
  has(state: unknown, throws: number): boolean {
    const { found, sinceChance } = this;
    if (throws !== this.throws) {
      this.throws = throws;
      this.lull = 0;
      if (sinceChance.size > 0) sinceChance.clear();
    }
    if (++this.lull < LONG_LULL && found.size === 0) return false;
    const key = fingerprint(state);
    if (sinceChance.has(key)) found.add(key);
    sinceChance.add(key);
    return found.has(key);
  }
}
