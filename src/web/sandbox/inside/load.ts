/** Runs a user's file, which default-exports a game or a function from the library to one. */
import { faultyRule, quote, SandtableError, unknownName } from "../../../engine/definition/errors.js";
import type { Game } from "../../../engine/definition/game.js";
import { isRecord } from "../../../engine/definition/json.js";
import type { Catalog } from "../../../games/catalog.js";
import type { Host } from "../../../host/host.js";
import { localHost } from "../../../host/local-host.js";
import * as library from "../../../index.js";
import { isGameFault } from "../fault.js";
import type { Fault } from "../messages.js";
import { describeThrown, lineInStack, lineOfText, moduleOf, readSource } from "./source.js";

type Rule = (this: unknown, a: unknown, b: unknown, c: unknown) => unknown;

const RULES = ["prepare", "resolve", "start", "step", "outcome"];
/** How the engine names a rule that it finds fault with once the rule has returned. */
const NAMED_RULE = /^The rule's (\w+) function|^(\w+) of \S+ returned nothing/;
/** These are the player's to cure, and not the author's. */
const REFUSALS = ["forbidden", "bad-answer", "bad-save"];

function catalogOf(game: Game): Catalog {
  const procedures = Object.values(game.procedures);
  const names = procedures.map(({ name }) => name);
  return {
    ids: [game.id],
    games: async () => [game],
    game: async () => game,
    async procedure(name) {
      if (!names.includes(name)) throw unknownName("procedure", name, names, { path: "procedure" });
      return procedures[names.indexOf(name)]!;
    },
  };
}

export interface LoadedGame {
  readonly host: Promise<Host>;
  faultOf(error: unknown): Fault;
}

/** `onRule` is called whenever one of the game's rules begins. */
export function loadGame(source: string, version: string, onRule: () => void): LoadedGame {
  let code = "";
  /** The rule of each kind that last began. */
  const lastRules: (Rule | undefined)[] = RULES.map(() => undefined);

  function followed<Definition extends object>(definition: Definition): Definition {
    const rules = RULES.flatMap((part, kind) => {
      const rule = (definition as Record<string, Rule> | undefined)?.[part];
      if (typeof rule !== "function") return [];
      const follow: Rule = function (a, b, c) {
        lastRules[kind] = rule;
        onRule();
        return rule.call(this, a, b, c);
      };
      return [[part, follow] as const];
    });
    return { ...definition, ...Object.fromEntries(rules) };
  }

  const handed: typeof library = {
    ...library,
    defineCheck: (definition) => library.defineCheck(followed(definition)),
    defineFight: (definition) => library.defineFight(followed(definition)),
  };

  function require(name: string): unknown {
    if (name === "sandtable") return handed;
    if (name === "zod") return { ...library.z, z: library.z, default: library.z, __esModule: true };
    const cure = 'A game in the app is one file, which can import only "sandtable" and "zod". Copy in what it needs.';
    throw faultyRule(`${quote(name)} cannot be imported. ${cure}`);
  }

  async function load(): Promise<Host> {
    ({ code } = readSource(source));
    const exports: { default?: unknown } = {};
    await moduleOf(code)(exports, require);
    const made: unknown = typeof exports.default === "function" ? await exports.default(handed) : exports.default;
    if (!isRecord(made))
      throw new Error("It must default-export a game, as in: export default ({ defineGame }) => defineGame({ … }).");
    return localHost(catalogOf(library.defineGame({ ...(made as unknown as Game), sourceVersion: version })));
  }

  function lineOf(error: unknown, message: string): number | undefined {
    const [, part, returned] = NAMED_RULE.exec(message) ?? [];
    const rule = lastRules[RULES.indexOf(part ?? returned ?? "")];
    return lineInStack(error) ?? (rule && lineOfText(code, String(rule)));
  }

  return {
    host: load(),
    faultOf(error) {
      if (isGameFault(error))
        return { code: error.code, message: error.reason, line: error.line, column: error.column };
      const message = describeThrown(error);
      const fault: Fault = error instanceof SandtableError ? error.toJSON() : { code: "faulty-rule", message };
      return REFUSALS.includes(fault.code) ? fault : { ...fault, line: lineOf(error, message) };
    },
  };
}
