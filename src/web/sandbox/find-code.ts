/** Finds the code that a game's name stands for. It runs none of it. */
import { findOwnGame, findVersion, ownGameChanges, pinned } from "../storage/own-games.js";
import { unpinned } from "./names.js";
import { siteGames, siteGamesIfQuick } from "./site-games.js";

export interface GameCode {
  readonly game: string;
  readonly version: string;
  readonly source: string;
}

/** What this tab has compiled, kept or not. */
const compiled = new Map<string, GameCode>();
export const rememberCode = (code: GameCode): void => void compiled.set(pinned(code.game, code.version), code);

const found = new Map<string, Promise<GameCode | undefined>>();
ownGameChanges.subscribe(() => found.clear());

async function findStored(game: string, version: string | undefined): Promise<GameCode | undefined> {
  await ((await findOwnGame(game)) ? siteGamesIfQuick() : siteGames());
  const wanted = version ?? (await findOwnGame(game))?.version;
  return wanted === undefined ? undefined : findVersion(game, wanted);
}

/** The very version of `GAME@VERSION`. For a plain id, the `preferred` version if it is here, or else the one in use. */
export async function findCode(name: string, preferred?: unknown): Promise<GameCode | undefined> {
  if (typeof preferred === "string") return (await findCode(pinned(unpinned(name), preferred))) ?? findCode(name);
  const [game, version] = name.split("@") as [string, string?];
  if (compiled.has(name)) return compiled.get(name);
  const code = found.get(name) ?? findStored(game, version);
  found.set(name, code);
  return code;
}
