/** Finds the files that a user's game is made of. */
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";

const QUOTED_RELATIVE_PATH = /["'`](\.\.?\/[^"'`\n]+)["'`]/g;
const ENDINGS = [".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".json"];

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where a relative import may lead, in order. TypeScript writes `./rules.js` or `./rules` for `rules.ts`. */
export function placesOf(name: string, importer: string): string[] {
  const path = resolve(dirname(importer), name);
  const endedIn = (stem: string): string[] => ENDINGS.map((ending) => stem + ending);
  return [path, path.replace(/\.([mc]?)js$/, ".$1ts"), ...endedIn(path), ...endedIn(resolve(path, "index"))];
}

/** The text of a game's file, and then of each that it names by a relative path. Windows' line ends are levelled. */
export function textsOfGame(file: string): string[] {
  const files = new Set([resolve(file)]);
  const texts: string[] = [];
  for (const each of files) {
    texts.push(readFileSync(each, "utf8").replaceAll("\r\n", "\n"));
    for (const [, name] of texts.at(-1)!.matchAll(QUOTED_RELATIVE_PATH)) {
      const named = placesOf(name!, each).find(isFile);
      if (named) files.add(named);
    }
  }
  return texts;
}
