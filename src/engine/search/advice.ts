import type { Decision } from "../best/decision.js";

/** What the options of a decision are worth. */
export interface Advice {
  /** What is played for. */
  readonly goal: string;
  /** Who plays for it; `null` if nobody is ever asked. */
  readonly side: string | null;
  /** An estimate plays on mostly by the policies, not by best play, so it says what an option is worth to such players. */
  readonly method: "exact" | "iterated" | "estimated";
  /** Only when iterated: how far off a value can be. */
  readonly tolerance?: number;
  /** The goal's chance, or its field's mean. */
  readonly value: number;
  /** The same in lowest terms, where it can be worked out. */
  readonly fraction?: string;
  /** For an estimate: the bottom of the 95% interval. */
  readonly low?: number;
  /** For an estimate: its top. */
  readonly high?: number;
  /** For an estimate: the rollouts of each option. The likeliest options may have had more. */
  readonly runs?: number;
  /** For an estimate: set where rollouts were cut short and judged by `evaluate`, whose error the intervals leave out. */
  readonly cutShort?: boolean;
  /** For an estimate: the seed that repeats it. */
  readonly seed?: string;
  /** Each decision that can come first. */
  readonly decisions: readonly Decision[];
  /** How many more decisions can come first than are listed. */
  readonly omitted?: number;
}

/** The estimate for the option that a decision advises, or for its mix. */
export function estimateOf({ best, options }: Decision): { value: number; low: number; high: number } {
  const total = (part: "value" | "low" | "high"): number =>
    options.reduce((sum, each) => sum + (each.weight ?? Number(each.option === best)) * each[part]!, 0);
  return { value: total("value"), low: total("low"), high: total("high") };
}
