/** What a user's game is handed, and how a fault in it is told. */
import { realpathSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { types } from "node:util";
import { SandtableError } from "../engine/definition/errors.js";
import * as library from "../index.js";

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
