/**
 * Makes a user's game fit for the app, which takes one file that imports only `sandtable` and `zod`. The game is run
 * here as it will be there, without Node's modules and globals, which shows what it imports and whether it can work.
 */
import { readFileSync, realpathSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { compileFunction, createContext, runInContext, type Context } from "node:vm";
import { transform } from "sucrase";
import { quote, SandtableError } from "../engine/definition/errors.js";
import type { Game } from "../engine/definition/game.js";
import { isRecord } from "../engine/definition/json.js";
import { MOST_SOURCE_BYTES } from "../formats/game-size.js";
import { JOINED_HEADING, openingOf } from "../formats/joined-source.js";
import { GAME_IDS } from "../games/catalog.js";
import { fileError } from "./file-error.js";
import { isFile, placesOf } from "./game-files.js";
import { describeThrown, HANDED, NO_GAME, placeInUsersCode } from "./users-code.js";

/** One entry of `games.json`, which the app fetches from beside its page. */
export interface SiteGame {
  readonly id: string;
  readonly title: string;
  readonly summary?: string;
  readonly source: string;
}

export interface SiteGameOptions {
  /** Told each path whose change could change the game, before it is read. */
  readonly onFile?: (path: string) => void;
  readonly mostSeconds?: number;
}

/** One file of the game, as the body of a function of `exports`, `require` and `module`. */
interface Part {
  readonly path: string;
  readonly text: string;
  readonly body: string;
  /** The place among the parts of each file that it imports. */
  readonly imports: Record<string, number>;
  readonly module: { exports: unknown };
}

const MOST_SECONDS = 10;
const QUIET = new Proxy({}, { get: () => () => undefined });
/** What a browser's worker has too, beyond the language. The command has loaded the game once, and let it print. */
const GLOBALS = {
  console: QUIET,
  structuredClone,
  TextEncoder,
  TextDecoder,
  URL,
  URLSearchParams,
  atob,
  btoa,
  performance,
};

/** A fault that already says where it is. */
class Placed extends Error {}

function bodyOf(path: string, text: string): string {
  if (path.endsWith(".json")) return `module.exports = JSON.parse(${JSON.stringify(text.replace(/^\uFEFF|\r/g, ""))});`;
  const transforms = /\.[mc]?ts$/.test(path) ? (["typescript", "imports"] as const) : (["imports"] as const);
  return transform(text.replace(/^#!/, "//"), { transforms: [...transforms], disableESTransforms: true }).code;
}

/** Reads and runs each file as it is asked for. Only the first may `await` outside a function. */
function partsRunIn(context: Context, onFile: (path: string) => void): { parts: Part[]; run(path: string): unknown } {
  const parts: Part[] = [];

  function requireFrom(importer: Part, name: string): unknown {
    if (Object.hasOwn(HANDED, name)) return HANDED[name];
    if (!/^\.\.?(\/|$)/.test(name)) {
      const cure = 'There a game can import only "sandtable", "zod" and its own files. Copy in what it needs.';
      throw new Error(`${quote(name)} cannot be imported in the app. ${cure}`);
    }
    const path = placesOf(name, importer.path).find((place) => (onFile(place), isFile(place)));
    if (path === undefined) throw new Error(`${quote(name)} cannot be imported: there is no such file.`);
    const known = parts.findIndex((part) => part.path === path);
    const place = (importer.imports[name] = known < 0 ? parts.length : known);
    if (known < 0) run(path);
    return parts[place]!.module.exports;
  }

  function run(path: string): unknown {
    const text = readFileSync(path, "utf8");
    let part: Part, start;
    try {
      const body = bodyOf(path, text);
      const whole = parts.length === 0 ? `return (async () => {${body}\n})();` : body;
      part = { path, text, body: whole, imports: {}, module: { exports: {} } };
      start = compileFunction(whole, ["exports", "require", "module"], { filename: path, parsingContext: context });
    } catch (error) {
      const { message, stack = "", loc } = error as Error & { loc?: { line: number } };
      const line = loc?.line ?? /^.*:(\d+)\n/.exec(stack)?.[1] ?? 1;
      throw new Placed(`${relative(".", path)}, line ${line}: SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
    }
    parts.push(part);
    return start(part.module.exports, (name: string) => requireFrom(part, name), part.module);
  }
  return { parts, run };
}

/** The parts in one module, each under its name so that a designer can find their way in it. */
function joined(parts: readonly Part[]): string {
  const entries = parts.map(({ path, body, imports }) => {
    const name = relative(dirname(parts[0]!.path), path).replaceAll("\\", "/");
    return `${openingOf(name, imports)}\n${body}\n}],`;
  });
  return `${JOINED_HEADING}
import * as library from "sandtable";
import * as zod from "zod";

const parts = [
${entries.join("\n\n")}
];
const modules = [];
function run(place) {
  const [imports, body] = parts[place];
  const module = (modules[place] = { exports: {} });
  const required = (name) => {
    if (name === "sandtable") return library;
    if (name === "zod") return zod;
    if (!modules[imports[name]]) run(imports[name]);
    return modules[imports[name]].exports;
  };
  return body(module.exports, required, module);
}
await run(0);
export default modules[0].exports.default ?? modules[0].exports;
`;
}

/** The context finishes its promises before it returns, so the time limit covers them too. */
const START = `(async () => {
  await start.run();
  const exported = start.exported();
  return typeof exported === "function" ? exported(start.library) : exported;
})().then((made) => start.succeed(made), (error) => start.fail(error))`;

function runAsInApp(
  entry: string,
  { onFile = () => {}, mostSeconds = MOST_SECONDS }: SiteGameOptions,
): { made: unknown; parts: Part[] } {
  const context = createContext({ ...GLOBALS }, { microtaskMode: "afterEvaluate" });
  const { parts, run } = partsRunIn(context, onFile);
  let ending: { made: unknown } | { error: unknown } | undefined;
  context.start = {
    library: HANDED.sandtable,
    run: () => run(entry),
    exported() {
      const { exports } = parts[0]!.module;
      return isRecord(exports) && !("procedures" in exports) ? exports.default : exports;
    },
    succeed: (made: unknown) => (ending = { made }),
    fail: (error: unknown) => (ending = { error }),
  };
  try {
    runInContext(START, context, { timeout: mostSeconds * 1000 });
  } catch {
    throw new Error(`It was still running after ${mostSeconds} seconds. Look for a loop that never ends.`);
  }
  if (!ending) throw new Error("It awaits something that never comes.");
  if ("error" in ending) throw ending.error;
  return { made: ending.made, parts };
}

function portable(entry: string, options: SiteGameOptions): SiteGame {
  const { made, parts } = runAsInApp(entry, options);
  if (!isRecord(made)) throw new Error(NO_GAME);
  const { id, title, summary } = HANDED.sandtable.defineGame(made as unknown as Game);
  if ([...GAME_IDS, "dice"].includes(id.toLowerCase())) {
    throw new Error(`The app has its own ${quote(id)}. Give this game another id, such as "my-${id}".`);
  }
  const [{ text, module }] = parts as [Part];
  const isOneModule = parts.length === 1 && isRecord(module.exports) && module.exports.__esModule === true;
  const source = isOneModule ? text : joined(parts);
  if (Buffer.byteLength(source) > MOST_SOURCE_BYTES) {
    throw new Error(`It is larger than the ${MOST_SOURCE_BYTES / 1000} kB that a game in the app can be.`);
  }
  return { id, title, ...(summary !== undefined && { summary }), source };
}

/** The game of a file for `--load`, as the app takes it. One of a single file keeps its text, and so its version. */
export function siteGameOf(file: string, options: SiteGameOptions = {}): SiteGame {
  options.onFile?.(resolve(file));
  let entry;
  try {
    entry = realpathSync(file);
    readFileSync(entry);
  } catch (error) {
    throw fileError(error, "read", file);
  }
  try {
    return portable(entry, options);
  } catch (error) {
    const place = error instanceof Placed ? "" : `${placeInUsersCode(error, [file]) ?? file}: `;
    throw new SandtableError("bad-file", place + describeThrown(error), { path: "load" });
  }
}

/** Of two games with one id, the later stands, as it does in every command. */
export const withoutNamesakes = (games: readonly SiteGame[]): SiteGame[] => [
  ...new Map(games.map((game) => [game.id, game])).values(),
];
