/** What the commands that serve the app share. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SandtableError } from "../engine/definition/errors.js";
import type { Catalog } from "../games/catalog.js";
import { badFlag, type Flag, type Flags } from "./arguments/flags.js";

const APP = fileURLToPath(new URL("../web", import.meta.url));
/** A browser keeps each port's games apart, so the port stays the same from one day, and one command, to the next. */
const USUAL_PORT = 7263;
const HIGHEST_PORT = 65_535;

export const PORT_FLAG: Flag = { value: "N", summary: `The port; ${USUAL_PORT} unless given, and 0 for any free one` };

export function readPort(flags: Flags): number {
  const port = flags.count("port", 0) ?? USUAL_PORT;
  if (port > HIGHEST_PORT) throw badFlag("port", `--port must be at most ${HIGHEST_PORT}, not ${port}.`);
  return port;
}

/** The folder of the built app. */
export function builtApp(): string {
  if (existsSync(join(APP, "sw.js"))) return APP;
  throw new SandtableError("unavailable", "The app has not been built. Run npm run build first.");
}

/** The addresses of users' games in the app at `url`, a line each. */
export async function pagesOf(
  games: readonly { readonly id: string }[],
  catalog: Catalog,
  url: string,
): Promise<string[]> {
  const pages = (await Promise.all(games.map(({ id }) => catalog.game(id)))).flatMap(({ id, title, procedures }) => [
    [`games/${id}`, title],
    ...Object.values(procedures)
      .slice(0, 1)
      .map(({ name }) => [`odds/${name}`, "The odds of its first procedure"]),
  ]);
  const width = Math.max(0, ...pages.map(([page]) => page!.length));
  return pages.map(([page, words]) => `  ${url}#/${page!.padEnd(width)}  ${words}`);
}
