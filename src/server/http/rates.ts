import { RateLimiterMemory } from "rate-limiter-flexible";
import { RATE_SECONDS, type HttpLimits } from "./limits.js";
import { tooMany } from "./replies.js";

const COUNTED = {
  requestRate: "requests with this token",
  talkRate: "lines of talk",
  wrongTokenRate: "wrong tokens from this address",
  wrongKeyRate: "wrong keys from this address",
} as const;

export interface Rate {
  /** Counts one for a caller, and refuses it if that is too many. */
  count(caller: string): Promise<void>;
  reset(caller: string): void;
}

export type Rates = Readonly<Record<keyof typeof COUNTED, Rate>>;

function rate(name: keyof Rates, points: number): Rate {
  const limiter = new RateLimiterMemory({ points, duration: RATE_SECONDS });
  return {
    async count(caller) {
      const { consumedPoints, msBeforeNext } = await limiter.penalty(caller);
      if (consumedPoints <= points) return;
      const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
      const message = `Too many ${COUNTED[name]}: the limit is ${points} in ${RATE_SECONDS} seconds. Try again in ${seconds} s.`;
      throw tooMany(429, name, message, seconds);
    },
    reset: (caller) => void limiter.delete(caller),
  };
}

export function ratesWithin(limits: HttpLimits): Rates {
  const names = Object.keys(COUNTED) as (keyof Rates)[];
  return Object.fromEntries(names.map((name) => [name, rate(name, limits[name])])) as Rates;
}
