/** How the sides play, as the Odds page and the Lab keep it in a link. */
import { SandtableError } from "../../engine/definition/errors.js";
import { EVERY_SIDE } from "../../engine/run/policies.js";
import { strongSettingsIn } from "../../engine/run/strong-settings.js";
import type { WayToPlay } from "../../host/jobs/odds.js";
import type { SetupDraft } from "../setup/draft.js";
import { recordInLink } from "../ui/link-values.js";
import type { ProcedureInfo } from "../worker/catalog.js";

/** A user's game need not list its questions, but then has the sides that were seen to be asked. */
export const asksAnything = ({ procedure, checked }: Pick<SetupDraft, "procedure" | "checked">): boolean =>
  Object.keys(procedure.questions).length > 0 ||
  (procedure.game.sourceVersion !== undefined && (checked?.sides.length ?? 0) > 0);

export const PLAY_SETTINGS = ["policy", "goal", "side", "effort"];

/** The rules judge its names later, as they do the user's own. */
export function playInLink(query: URLSearchParams): WayToPlay {
  const [policy, goal, side, effort] = PLAY_SETTINGS.map((name) => query.get(name) ?? undefined);
  if (effort !== undefined && !/^[1-9]\d{0,14}$/.test(effort))
    throw new SandtableError("bad-input", "The link's effort must be a whole number of at least 1. Ask for it again.");
  return {
    policy: policy?.startsWith("{") ? (recordInLink(query, "policy") as Record<string, string>) : policy,
    ...strongSettingsIn({ goal, side, effort: effort === undefined ? undefined : Number(effort) }),
  };
}

export function playQuery({ policy, goal, side, effort }: WayToPlay): Record<string, string | undefined> {
  return {
    policy: typeof policy === "object" ? JSON.stringify(policy) : policy,
    goal,
    side,
    effort: effort?.toString(),
  };
}

export const policiesIn = ({ policy }: WayToPlay): Readonly<Record<string, string>> =>
  typeof policy === "object" ? policy : policy === undefined ? {} : { [EVERY_SIDE]: policy };

export const isStrongName = (name: unknown): boolean => name === "best" || name === "search";

/** Without a goal or an effort that none of these policies would read. They stay remembered for one that does. */
export function inEffect(play: WayToPlay, names: readonly unknown[] = Object.values(policiesIn(play))): WayToPlay {
  const isStrong = names.some(isStrongName);
  const [goal, side] = isStrong ? [play.goal, play.side] : [];
  return {
    policy: play.policy,
    goal,
    side,
    effort: names.includes("search") ? (play.effort ?? QUICK_EFFORT) : undefined,
  };
}

/** Odds take many games, so search starts far lower here than it does for one opponent. */
export const QUICK_EFFORT = 10;
export const EFFORTS: Readonly<Record<number, string>> = {
  [QUICK_EFFORT]: "Quick: about 100 decisions a second",
  50: "Steady: about 20 decisions a second",
  200: "Strong: about 5 decisions a second",
  1000: "Deep: about a second a decision",
};

/** A game that is known to be too large to solve is not offered best play. */
export const isOffered = ({ enumerable }: ProcedureInfo, policy: string): boolean =>
  policy !== "best" || enumerable !== false;
