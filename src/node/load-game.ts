import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { SandtableError } from "../engine/definition/errors.js";
import type { Game } from "../engine/definition/game.js";
import { isRecord } from "../engine/definition/json.js";
import { versionOf } from "../formats/game-version.js";
import * as library from "../index.js";
import { fileError } from "./file-error.js";
import { isSameFile } from "./file-identity.js";
import { textsOfGame } from "./game-files.js";
import { describeThrown, HANDED, NO_GAME, placeInUsersCode } from "./users-code.js";

/** The loader's own words for these name no cure that suits a game's file. */
const CURES: readonly (readonly [cause: RegExp, cure: string])[] = [
  [/^Cannot find (package|module) 'sandtable\//, "Install sandtable beside it, to import more than its main part."],
  [/^Unknown file extension/, "Give JavaScript or TypeScript, in a file that ends in .js, .mjs or .ts."],
];

const PARSE_ERROR = /^ParseError: (?<fault>.*?)\s*\n (?<path>.+):(?<line>\d+):\d+$/s;

/** Those that are not installed beside the file. One that is may be another release, which the game was written for. */
function lacking(path: string): Record<string, unknown> {
  const isInstalled = (name: string): boolean =>
    createRequire(path)
      .resolve.paths(name)!
      .some((folder) => existsSync(join(folder, name)));
  return Object.fromEntries(Object.entries(HANDED).filter(([name]) => !isInstalled(name)));
}

/** A game's files as the one module that the app runs, if they can be. */
export async function sourceOfGame(file: string): Promise<string | undefined> {
  const texts = textsOfGame(realpathSync(file));
  if (texts.length === 1 && /^\s*export\b/m.test(texts[0]!)) return texts[0];
  const { siteGameOf } = await import("./site-games.js");
  try {
    return siteGameOf(file).source;
  } catch {
    return undefined;
  }
}

/** The version that the app gives the game, so that a save can move between the two. Failing that, any hash will do. */
const versionOfGame = async (path: string): Promise<string> =>
  versionOf((await sourceOfGame(path)) ?? textsOfGame(path).join("\n"));

/** With a `source`, that is run in place of what the file now holds. */
async function gameIn(path: string, source?: string): Promise<Game> {
  const { createJiti } = await import("jiti");
  // Node cannot load every file as it stands, and compiling one takes a fifth of a second.
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sandtable");
  const loader = createJiti(path, {
    fsCache: cache,
    moduleCache: false,
    interopDefault: false,
    virtualModules: lacking(path),
  });
  const { default: exported } = (await (source === undefined
    ? loader.import(path)
    : loader.evalModule(source, { filename: path, async: true, forceTranspile: true }))) as { default?: unknown };
  const game: unknown = typeof exported === "function" ? await exported(library) : exported;
  if (!isRecord(game)) throw new Error(NO_GAME);
  const sourceVersion = source === undefined ? await versionOfGame(path) : versionOf(source);
  return library.defineGame({ ...(game as unknown as Game), sourceVersion });
}

/** The game as it was when `sourceOfGame` gave this, whatever has become of its files. */
export const loadKeptGame = (file: string, source: string): Promise<Game> => gameIn(resolve(file), source);

function explain(error: unknown, file: string): string {
  const said = describeThrown(error).replace(/\nRequire stack:.*/s, "");
  const { fault, path, line } = PARSE_ERROR.exec(said)?.groups ?? {};
  if (path) return `${isSameFile(file, path) ? file : relative(".", path)}, line ${line}: SyntaxError: ${fault}`;
  const cure = CURES.find(([cause]) => cause.test((error as Error | undefined)?.message ?? ""))?.[1];
  return `${placeInUsersCode(error, [file]) ?? file}: ${said}${cure ? `. ${cure}` : ""}`;
}

/**
 * Runs a game's file as `--load` does, and gives the game. Load only code that you trust.
 *
 * @param file - JavaScript or TypeScript that default-exports a game, or a function from the library to one.
 */
export async function loadGame(file: string): Promise<Game> {
  if (/\.(json|ya?ml|[ct]sv)$/i.test(file)) {
    throw new SandtableError(
      "bad-file",
      `--load takes a game in JavaScript or TypeScript. Give ${file} to --input or --house.`,
    );
  }
  try {
    readFileSync(file);
  } catch (error) {
    throw fileError(error, "read", file);
  }
  return gameIn(realpathSync(file)).catch((error: unknown) => {
    throw new SandtableError("bad-file", explain(error, file), { path: "load" });
  });
}
