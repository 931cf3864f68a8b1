import { unknownName } from "../definition/errors.js";
import type { NamedPolicy, Policy, Procedure } from "../definition/procedure.js";
import type { Use } from "./usage.js";

/** One policy for everyone, or one for each side, with `*` for the rest. */
export type PolicyChoice<View = unknown> = string | Policy<View> | Readonly<Record<string, string | Policy<View>>>;

export const EVERY_SIDE = "*";

export const RANDOM_POLICY: NamedPolicy = {
  summary: "Picks among the options at random.",
  answer: ({ options }, _view, random) => options[random.below(options.length)],
};

const DEFAULTS_POLICY: NamedPolicy = { summary: "Takes each question's default.", answer: () => undefined };

/** These two need the whole position, so they answer through the strategy that a `StrongRun` gives each question. */
const STRONG_POLICIES = {
  best: { summary: "Plays the solved strategy, where the game is small enough to solve.", answer: () => undefined },
  search: { summary: "Looks ahead by simulation, from what its side can see.", answer: () => undefined },
} as const satisfies Record<string, NamedPolicy>;

export type StrongPolicy = keyof typeof STRONG_POLICIES;

export const strongNameOf = (policy: NamedPolicy | undefined): StrongPolicy | undefined =>
  policy === STRONG_POLICIES.best ? "best" : policy === STRONG_POLICIES.search ? "search" : undefined;

/** A solved game's `policy` is a function that brings a strategy, which is given the whole position in its place. */
export const strategyIn = (policy: NamedPolicy): unknown => (policy.answer as { strategy?: unknown }).strategy;

export function policiesOf(procedure: Procedure): Readonly<Record<string, NamedPolicy>> {
  return { default: DEFAULTS_POLICY, random: RANDOM_POLICY, ...STRONG_POLICIES, ...procedure.policies };
}

export interface Policies {
  /** Who answers a question that is left to a side's policy; `undefined` where it simply takes the default. */
  answering(side: string, isRuling: boolean): NamedPolicy | undefined;
  /** Whether the user named a policy for just this side, or with `*` for the rest. */
  isGiven(side: string): boolean;
  /** Which of the engine's strong policies a side plays by, if either. */
  strongOf(side: string): StrongPolicy | undefined;
  /** Whether a question has been left to that one. */
  hasAnswered(name: StrongPolicy): boolean;
  /** Whether any side plays by one. */
  readonly isStrong: boolean;
  /** The strategy that a side's policy brings, if any. */
  strategyOf(side: string): unknown;
  /** Whether any side's policy is strong or brings a strategy, so that the moves of a step must be tracked. */
  readonly needsPosition: boolean;
  /** The user's choice without the strong policies, as play is imagined in looking ahead. */
  readonly plain: PolicyChoice;
  readonly isEmpty: boolean;
  readonly echo: Readonly<Record<string, string>>;
  readonly uses: readonly Use[];
}

export function resolvePolicies(choice: PolicyChoice | undefined, procedure: Procedure, setup: unknown): Policies {
  const named = policiesOf(procedure);
  const given = Object.entries(
    typeof choice === "object" ? choice : choice === undefined ? {} : { [EVERY_SIDE]: choice },
  );
  const sides = procedure.sides?.(setup);
  const bySide = new Map<string, { policy: NamedPolicy; use?: Use }>([[EVERY_SIDE, { policy: named.default! }]]);
  for (const [side, policy] of given) {
    if (side !== EVERY_SIDE && sides && !sides.includes(side))
      throw unknownName("side", side, sides, { path: "policy" });
    if (typeof policy !== "function" && !Object.hasOwn(named, policy)) {
      throw unknownName("policy", policy, Object.keys(named), { path: "policy" });
    }
    const name = typeof policy === "string" ? policy : "custom";
    bySide.set(side, {
      policy: typeof policy === "function" ? { summary: "", answer: policy } : named[policy]!,
      use: { kind: "policy", name: side === EVERY_SIDE ? name : `${side}=${name}`, stage: "unmet" },
    });
  }
  const strongOf = (side: string): StrongPolicy | undefined =>
    strongNameOf((bySide.get(side) ?? bySide.get(EVERY_SIDE)!).policy);
  const strategyOf = (side: string): unknown => strategyIn((bySide.get(side) ?? bySide.get(EVERY_SIDE)!).policy);
  const plainForRest = given.some(([side]) => side === EVERY_SIDE && !strongOf(side));
  return {
    strongOf,
    hasAnswered: (name) =>
      [...bySide.values()].some(({ policy, use }) => strongNameOf(policy) === name && use?.stage === "used"),
    isStrong: given.some(([side]) => strongOf(side)),
    strategyOf,
    needsPosition: given.some(([side]) => strongOf(side) ?? strategyOf(side)),
    plain: Object.fromEntries(
      given.flatMap(([side, policy]) => (!strongOf(side) ? [[side, policy]] : plainForRest ? [[side, "default"]] : [])),
    ),
    answering(side, isRuling) {
      const { policy, use } = bySide.get(side) ?? bySide.get(EVERY_SIDE)!;
      if (isRuling && (policy === RANDOM_POLICY || strongNameOf(policy) || strategyIn(policy))) return undefined;
      if (use) use.stage = "used";
      return policy === DEFAULTS_POLICY ? undefined : policy;
    },
    isGiven: (side) => given.length > 0 && given.some(([each]) => each === side),
    isEmpty: [...bySide.values()].every(({ policy }) => policy === DEFAULTS_POLICY),
    echo: Object.fromEntries(given.map(([side, policy]) => [side, typeof policy === "string" ? policy : "custom"])),
    uses: [...bySide.values()].flatMap(({ use }) => use ?? []),
  };
}
