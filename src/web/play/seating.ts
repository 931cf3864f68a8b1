/** Who plays, and how, as parts of a link, so that the next game is seated like the last. */
import type { LinkQuery } from "../ui/route.js";
import type { Seating } from "./seats-form.js";

export interface SeatingChoices extends Partial<Seating> {
  /** How the computer plays each side. */
  readonly policies: Readonly<Record<string, string>>;
  /** For a game that states no goal: one that the user has written, and whose it is. */
  readonly goal?: string;
  readonly side?: string;
}

const yesOrNo = (flag: boolean | undefined): string | undefined => (flag === undefined ? flag : flag ? "yes" : "no");
const flagIn = (text: string | null): boolean | undefined => (text === null ? undefined : text === "yes");
const listIn = (text: string | null): string[] | undefined => text?.split(",").filter((part) => part !== "");

export function seatingQuery({ players, ownDice, curtain, policies, goal, side }: SeatingChoices): LinkQuery {
  const policy = Object.entries(policies).map(([side, name]) => `${side}=${name}`);
  return {
    players: players?.join(),
    "own-dice": yesOrNo(ownDice),
    curtain: yesOrNo(curtain),
    policies: policy.join() || undefined,
    ...(goal !== undefined && { goal, side }),
  };
}

export function seatingInLink(query: URLSearchParams): SeatingChoices {
  return {
    players: listIn(query.get("players")),
    ownDice: flagIn(query.get("own-dice")),
    curtain: flagIn(query.get("curtain")),
    ...(query.get("goal") && { goal: query.get("goal")!, side: query.get("side") ?? undefined }),
    policies: Object.fromEntries(
      (listIn(query.get("policies")) ?? []).map((part) => part.split("=", 2) as [string, string]),
    ),
  };
}

export const namesSeating = (query: URLSearchParams): boolean =>
  Object.values(seatingQuery(seatingInLink(query))).some((part) => part !== undefined);
