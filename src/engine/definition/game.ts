import type { CampaignRules } from "./campaign.js";
import { faultyRule } from "./errors.js";
import { isRecord } from "./json.js";
import type { HouseValues, InGame } from "./listed.js";
import type { GameInfo, Procedure } from "./procedure.js";

/** A game, as `defineGame` makes it. */
export interface Game<Procedures extends Record<string, Procedure> = Record<string, Procedure>> extends GameInfo {
  /** Its checks and fights, by name. */
  readonly procedures: Readonly<Procedures>;
  /** @internal How a force is kept from fight to fight. */
  readonly campaign?: CampaignRules;
}

/** What `defineGame` takes. */
export interface GameDefinition<Procedures extends Record<string, Procedure>>
  extends Omit<GameInfo, "rules" | "house">, Partial<Pick<GameInfo, "rules" | "house">> {
  /** Its checks and fights, by name. */
  readonly procedures: Procedures;
  /** @internal */
  readonly campaign?: CampaignRules;
}

/** Each procedure of a game, as one that takes the game's house options. */
type WithHouse<Name extends PropertyKey, House> = string extends keyof House
  ? unknown
  : { readonly procedures: Readonly<Record<Name, InGame<HouseValues<House>>>> };

const REQUIRED_FUNCTIONS = { check: ["resolve"], fight: ["start", "step", "outcome"] } as const;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u;

/** Users' games are often plain JavaScript, so the types alone do not hold them to the shape. */
function checkProcedure(name: string, procedure: unknown): void {
  if (!isRecord(procedure) || (procedure.kind !== "check" && procedure.kind !== "fight")) {
    throw faultyRule(`${name} is not a procedure. Make it with defineCheck or defineFight.`);
  }
  if (!isRecord(procedure.input) || !("_zod" in procedure.input)) {
    throw faultyRule(`${name} needs an input schema, such as input: z.object({}).`);
  }
  for (const part of REQUIRED_FUNCTIONS[procedure.kind]) {
    if (typeof procedure[part] !== "function") throw faultyRule(`${name} needs a function named ${part}.`);
  }
}

/**
 * Gathers procedures into a game, and names each `game/procedure`.
 *
 * @param definition - Its id, title and procedures, and any rules and house options.
 */
export function defineGame<
  Procedures extends Record<string, Procedure>,
  House extends GameInfo["house"] = GameInfo["house"],
>(
  definition: GameDefinition<Procedures> & { readonly house?: House },
): Game<Procedures> & WithHouse<keyof Procedures, House> {
  const { procedures, campaign, ...rest } = definition;
  if (typeof rest.id !== "string" || !NAME.test(rest.id)) {
    throw faultyRule('A game needs an id of letters, digits and hyphens, such as id: "my-game".');
  }
  if (!isRecord(procedures)) throw faultyRule(`${rest.id} needs procedures, such as procedures: { fight }.`);
  const game: GameInfo = { ...rest, title: rest.title ?? rest.id, rules: rest.rules ?? [], house: rest.house ?? {} };
  const fellows = (): Procedure[] => members.map(([, member]) => member);
  const members = Object.entries(procedures).map(([key, procedure]): [string, Procedure] => {
    const name = `${game.id}/${key}`;
    if (!NAME.test(key)) throw faultyRule(`Name the procedure ${name} with letters, digits and hyphens.`);
    checkProcedure(name, procedure);
    return [key, { ...procedure, name, game, fellows }];
  });
  const made: Game = { ...game, ...(campaign && { campaign }), procedures: Object.fromEntries(members) };
  return made as never;
}
