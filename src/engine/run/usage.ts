import { listed } from "../definition/wording.js";

// A house option, choice or policy that plays no part leaves a result as it would have been without it. That looks
// like a finding, so each is followed, and reported if it was never used.

/** How near a setting has come to playing a part, from least to most. Only a choice has the stages between. */
export const STAGES = ["unmet", "other-side", "not-offered", "overruled", "forced", "used"] as const;
export type Stage = (typeof STAGES)[number];

export const KINDS = ["house", "choice", "policy", "goal", "side", "effort"] as const;

/** What has become of one setting, as JSON. */
export interface Use {
  readonly kind: (typeof KINDS)[number];
  /** As the user would type it. A house option has its path alone, since its value has no say in whether it is read. */
  readonly name: string;
  stage: Stage;
  /** The other sides that its question was put to. */
  sides?: readonly string[];
  /** What to try, if its question never comes up or it is never on offer. */
  readonly cure?: string;
}

/** How much was looked at. Short of every path, a thing may merely not have come up. */
export const SCOPES = {
  everyPath: "",
  roll: " in this roll",
  runs: " in these runs",
  sinceUpgrade: " since the checkpoint was upgraded",
} as const;
export type Scope = keyof typeof SCOPES;

export function reach(use: Use, stage: Stage): void {
  if (use.stage !== "used" && STAGES.indexOf(stage) > STAGES.indexOf(use.stage)) use.stage = stage;
}

export function reachOtherSide(use: Use, side: string): void {
  reach(use, "other-side");
  if (use.stage === "other-side" && !use.sides?.includes(side)) use.sides = [...(use.sides ?? []), side].sort();
}

/** Each setting once, at the furthest that it came anywhere. It is the same however the work was split. */
export function joinUses(uses: readonly Use[]): Use[] {
  const joined = new Map<string, Use>();
  for (const { sides = [], ...use } of uses) {
    const key = `${use.kind} ${use.name}`;
    const kept = joined.get(key) ?? use;
    joined.set(key, kept);
    reach(kept, use.stage);
    for (const side of sides) reachOtherSide(kept, side);
  }
  return [...joined.values()];
}

function choiceWarning({ name, stage, sides = [], cure }: Use, where: string): string {
  const because = (reason: string): string => `The choice ${name} played no part${where}: ${reason}.`;
  if (stage === "other-side") return `${because(`that question was put only to ${listed(sides)}`)} Check its side.`;
  if (stage === "overruled") return because("a more specific choice came first");
  if (stage === "forced") return because("it was on offer only when there was no other option");
  const reason = stage === "unmet" ? ": its question never came up, so it played no part" : "";
  const fact = `The choice ${name} was never on offer${where}${reason}.`;
  return cure ? `${fact} ${cure}` : fact;
}

export function unusedWarnings(uses: readonly Use[], scope: Scope): string[] {
  const where = SCOPES[scope];
  const unused = (kind: Use["kind"]): Use[] => uses.filter((use) => use.kind === kind && use.stage !== "used");
  // A file of house rules may hold dozens, so they share a sentence.
  const paths = unused("house").map(({ name }) => name);
  const [options, them] = paths.length === 1 ? ["option", "it"] : ["options", "them"];
  return [
    ...unused("choice").map((use) => choiceWarning(use, where)),
    ...unused("policy").map(({ name }) => `The policy ${name} played no part${where}: no question was left to it.`),
    ...[...unused("goal"), ...unused("side")].map(
      ({ kind, name }) =>
        `The ${kind} ${name} played no part${where}: no question was left to the policy best or search.`,
    ),
    ...unused("effort").map(
      ({ name }) => `The effort ${name} played no part${where}: no question was left to the policy search.`,
    ),
    ...(paths.length > 0
      ? [`The house ${options} ${listed(paths)} played no part${where}: no rule read ${them}.`]
      : []),
  ];
}
