/** What the host says of its games, asked once for each. */
import { quote, SandtableError, suggestion, unknownName } from "../../engine/definition/errors.js";
import { fieldFrom, type Field } from "../../formats/schemas/fields.js";
import { procedureName } from "../../formats/wording/labels.js";
import type { GameDescription, ProcedureDescription } from "../../host/description.js";
import { findCode } from "../sandbox/find-code.js";
import { gameIn, isOwnName, unpinned } from "../sandbox/names.js";
import { pinned } from "../storage/own-games.js";
import { GAME_TITLES } from "../threads/game-titles.js";
import { host } from "./host.js";
import { rulesWithOptions } from "./listed-rules.js";

type GameInfo = Omit<GameDescription, "procedures">;

export interface ProcedureInfo extends ProcedureDescription {
  readonly game: GameInfo;
  readonly form: Field;
}

export interface DescribedGame extends GameInfo {
  readonly procedures: readonly ProcedureInfo[];
}

export function withForms({ procedures, ...described }: GameDescription): DescribedGame {
  const game = { ...described, rules: rulesWithOptions(described) };
  return { ...game, procedures: procedures.map((each) => ({ ...each, game, form: fieldFrom(each.input) })) };
}

const games = new Map<string, Promise<DescribedGame>>();

function describeOnce(name: string): Promise<DescribedGame> {
  if (games.has(name)) return games.get(name)!;
  const game = host.describe(name).then(([description]) => withForms(description!));
  games.set(name, game);
  // A failure may be the network's, so it is not remembered.
  game.catch(() => games.delete(name));
  return game;
}

function missingGame(name: string): SandtableError {
  const [id, titles] = [unpinned(name), GAME_TITLES.map((each) => each.id)];
  if (id !== name)
    return new SandtableError("unknown-name", `This browser does not keep that version of ${quote(id)}.`);
  const own =
    "If it is someone's own game, this browser does not have it. Ask them for its link or file, and open that first.";
  return new SandtableError("unknown-name", `Unknown game ${quote(id)}. ${own} ${suggestion(id, titles)}`, {
    path: "game",
  });
}

async function describeVersion(name: string, preferred?: string): Promise<DescribedGame> {
  if (!isOwnName(name)) return describeOnce(name);
  const code = await findCode(name, preferred);
  if (!code) throw missingGame(name);
  return describeOnce(pinned(code.game, code.version));
}

/** By its id or, for one version of a user's game, as `GAME@VERSION`, which its procedures' names then start with. */
export async function findGame(id: string): Promise<DescribedGame> {
  const game = await describeVersion(id);
  if (game.id === id || unpinned(id) === id) return game;
  return { ...game, procedures: game.procedures.map((each) => ({ ...each, name: each.name.replace(game.id, id) })) };
}

function procedureIn({ procedures }: DescribedGame, name: string): ProcedureInfo {
  const found = procedures.find((each) => each.name === name);
  if (found) return found;
  const names = procedures.map((each) => each.name);
  throw unknownName("procedure", name, names, { path: "procedure" });
}

/** By `game/procedure`. */
export const findProcedure = async (name: string): Promise<ProcedureInfo> =>
  procedureIn(await findGame(name.split("/")[0]!), name);

/** Dice such as `4d6kh3`, as a procedure. It is for the host to say whether they can be read. */
export const findDice = async (text: string): Promise<ProcedureInfo> => ({
  ...(await findGame("dice")).procedures[0]!,
  name: text,
});

/** The procedure of a save, which may be plain dice. A user's game is in the save's `version`, where that is kept. */
export async function findPlayed(name: string, version?: string): Promise<ProcedureInfo> {
  const game = gameIn(name);
  return game === undefined ? findDice(name) : procedureIn(await describeVersion(game, version), name);
}

/** What a game is saved under. */
export const gameTitle = ({ game, name }: ProcedureInfo): string => `${game.title} · ${procedureName(name)}`;
