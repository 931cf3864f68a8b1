import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { types } from "node:util";
import { SandtableError } from "../engine/definition/errors.js";
import type { Game } from "../engine/definition/game.js";
import { isRecord } from "../engine/definition/json.js";
import { versionOf } from "../formats/game-version.js";
import * as library from "../index.js";
import { fileError } from "./file-error.js";
import { isSameFile } from "./file-identity.js";
import { textsOfGame } from "./game-files.js";

const OUR_CODE = fileURLToPath(new URL("..", import.meta.url));
const FRAME = /(file:\/\/\S+?|(?<=at |\()(?:\/|[A-Z]:\\).+?):(\d+):\d+\)?$/gm;

export const NO_GAME = "It must default-export a game, as in: export default ({ defineGame }) => defineGame({ … }).";

/** What a game can import with nothing installed, as it can in the app. */
export const HANDED: { readonly sandtable: typeof library } & Readonly<Record<string, unknown>> = {
  sandtable: library,
  zod: { ...library.z, z: library.z, default: library.z, __esModule: true },
};

/** An error from another realm is no `instanceof Error`. */
const isError = (error: unknown): error is Error => error instanceof Error || types.isNativeError(error);

export function describeThrown(error: unknown): string {
  if (!isError(error)) return String(error);
  return error.name === "Error" || error instanceof SandtableError ? error.message : `${error.name}: ${error.message}`;
}

/** `my-game.js, line 12`: the innermost place in a user's own code that an error passed through. */
export function placeInUsersCode(error: unknown, loaded: readonly string[]): string | undefined {
  const stack = isError(error) ? (error.stack ?? "") : "";
  for (const [, where = "", line] of stack.matchAll(FRAME)) {
    const path = where.startsWith("file:") ? fileURLToPath(where) : where;
    const named = loaded.find((file) => realpathSync(file) === path);
    const beside = loaded.some((file) => path.startsWith(dirname(realpathSync(file))));
    const theirs = beside && !path.startsWith(OUR_CODE) && !path.includes("node_modules");
    if (named ?? theirs) return `${named ?? relative(".", path)}, line ${line}`;
  }
  return undefined;
}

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

async function gameIn(path: string): Promise<Game> {
  const { createJiti } = await import("jiti");
  // Node cannot load every file as it stands, and compiling one takes a fifth of a second.
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sandtable");
  const loader = createJiti(path, {
    fsCache: cache,
    moduleCache: false,
    interopDefault: false,
    virtualModules: lacking(path),
  });
  const { default: exported } = await loader.import<{ default?: unknown }>(path);
  const game: unknown = typeof exported === "function" ? await exported(library) : exported;
  const sourceVersion = versionOf(textsOfGame(path).join("\n"));
  if (isRecord(game)) return library.defineGame({ ...(game as unknown as Game), sourceVersion });
  throw new Error(NO_GAME);
}

function explain(error: unknown, file: string): string {
  const said = describeThrown(error).replace(/\nRequire stack:.*/s, "");
  const { fault, path, line } = PARSE_ERROR.exec(said)?.groups ?? {};
  if (path) return `${isSameFile(file, path) ? file : relative(".", path)}, line ${line}: SyntaxError: ${fault}`;
  const cure = CURES.find(([cause]) => cause.test((error as Error | undefined)?.message ?? ""))?.[1];
  return `${placeInUsersCode(error, [file]) ?? file}: ${said}${cure ? `. ${cure}` : ""}`;
}

/** Runs a user's file, which default-exports a game or a function from the library to one. */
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
