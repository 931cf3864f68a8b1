// Lists the public interface, a fact a line. npm run interface adds new lines to the record, and never removes one.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { COMMANDS } from "../dist/cli/commands.js";
import { leaves } from "../dist/engine/definition/json.js";
import { LIMITS } from "../dist/engine/definition/limits.js";
import { formsOf } from "../dist/formats/schemas/fields.js";
import { fieldOf } from "../dist/formats/schemas/zod-fields.js";
import { GAME_IDS, makeCatalog } from "../dist/games/catalog.js";
import * as library from "../dist/index.js";
import { HOST_LIMITS } from "../dist/server/http/limits.js";
import { openApiOf } from "../dist/server/http/openapi.js";
import { routesOf } from "../dist/server/http/routes.js";

export const RECORD = "tests/fixtures/interface.txt";
const ENTRIES = { sandtable: "dist/index.d.ts", "sandtable/node": "dist/node/index.d.ts" };

const OPTIONS = { module: ts.ModuleKind.NodeNext, strict: true, skipLibCheck: true };
const parsed = new Map();

/** The entries, with some files that are only in memory. Each file on disk is parsed once. */
function programWith(extra = {}) {
  const host = ts.createCompilerHost(OPTIONS);
  const { getSourceFile } = host;
  host.getSourceFile = (file, options) => {
    if (file in extra) return ts.createSourceFile(file, extra[file], options);
    if (!parsed.has(file)) parsed.set(file, getSourceFile(file, options));
    return parsed.get(file);
  };
  return ts.createProgram([...Object.values(ENTRIES), ...Object.keys(extra)], OPTIONS, host);
}

function* exportLines() {
  const program = programWith();
  const checker = program.getTypeChecker();
  const show = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  const isOurs = (symbol) => !symbol.declarations?.[0]?.getSourceFile().fileName.includes("node_modules");
  /** A method can still be called as before when it gains an optional parameter, so each way to call it is a line. */
  function* withEachArity(text, signature) {
    yield text;
    if (!signature || text.startsWith("{")) return;
    const ending = text.slice(text.lastIndexOf(`) => ${show(signature.getReturnType())}`));
    for (const parameter of signature.parameters.toReversed()) {
      const at = text.lastIndexOf(`, ${parameter.name}?: `);
      if (at < 0) return;
      yield text.slice(0, at) + ending;
    }
  }
  for (const [entry, file] of Object.entries(ENTRIES)) {
    for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const name = `export ${entry} ${exported.name}`;
      yield name;
      if (!isOurs(symbol)) continue;
      if (!(symbol.flags & ts.SymbolFlags.Type)) {
        for (const call of checker.getTypeOfSymbol(symbol).getCallSignatures())
          yield name + checker.signatureToString(call, undefined, ts.TypeFormatFlags.NoTruncation);
        continue;
      }
      for (const member of checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)).filter(isOurs)) {
        if (member.name.startsWith("#")) continue;
        const type = checker.getTypeOfSymbol(member);
        for (const form of withEachArity(show(type), type.getNonNullableType().getCallSignatures()[0]))
          yield `${name}.${member.name}: ${form}`;
      }
    }
  }
}

async function* linesOfCommands(commands, above) {
  for (const [name, { load }] of Object.entries(commands)) {
    const { flags, verbs = {} } = (await load()).command;
    yield `${above} ${name}`;
    for (const flag of Object.keys(flags)) yield `${above} ${name} --${flag}`;
    yield* linesOfCommands(verbs, `${above} ${name}`);
  }
}

async function* commandLines() {
  yield* linesOfCommands(COMMANDS, "command");
  for (const name of Object.keys(LIMITS)) yield `limit ${name}`;
  for (const file of readdirSync("dist/schemas", { recursive: true }))
    if (file.endsWith(".json")) yield `schema ${file}`;
}

function* inputLines(path, field) {
  for (const form of formsOf(field)) {
    if (form.kind === "group") for (const inner of form.fields) yield* inputLines(`${path}.${inner.name}`, inner);
    else if (form.kind === "list") yield* inputLines(`${path}[]`, form.item);
    else if (form.kind === "choice") for (const option of form.options) yield `${path} = ${option}`;
    else yield `${path}: ${form.kind}`;
  }
}

async function* gameLines() {
  for (const id of GAME_IDS) {
    for (const name of Object.keys(await import(`../dist/games/${id}/index.js`)))
      yield `export sandtable/games/${id} ${name}`;
  }
  for (const { id, house, procedures } of await makeCatalog().games()) {
    for (const option of Object.values(house))
      for (const [path] of leaves(option.default, option.name)) yield `house ${id} ${path}`;
    for (const procedure of Object.values(procedures)) {
      yield* inputLines(`${procedure.name} input`, fieldOf(procedure.input));
      for (const part of ["fields", "examples", "policies", "questions"]) {
        for (const name of Object.keys(procedure[part] ?? {})) yield `${procedure.name} ${part}.${name}`;
      }
      for (const [name, { options = [] }] of Object.entries(procedure.questions)) {
        for (const option of options) yield `${procedure.name} questions.${name} = ${option}`;
      }
    }
  }
}

/** The fields and fixed values of a JSON Schema. A named schema is only named, and has lines of its own. */
function* schemaLines(path, { $ref, properties = {}, items, anyOf = [], oneOf = [], ...rest }) {
  yield $ref ? `${path}: ${$ref.split("/").at(-1)}` : path;
  for (const value of rest.enum ?? ("const" in rest ? [rest.const] : [])) yield `${path} = ${value}`;
  for (const [name, inner] of Object.entries(properties)) yield* schemaLines(`${path}.${name}`, inner);
  for (const form of [...anyOf, ...oneOf]) yield* schemaLines(path, form);
  if (items) yield* schemaLines(`${path}[]`, items);
}

function* routeLines() {
  const { paths, components } = openApiOf(routesOf({}), "");
  for (const name of Object.keys(HOST_LIMITS)) yield `host limit ${name}`;
  for (const [name, schema] of Object.entries(components.schemas)) yield* schemaLines(`host schema ${name}`, schema);
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { parameters, requestBody, responses }] of Object.entries(methods)) {
      const route = `route ${method.toUpperCase()} ${path}`;
      for (const { name, in: place } of parameters) if (place === "query") yield `${route} ?${name}`;
      for (const [part, { content = { none: { schema: {} } } }] of Object.entries({
        ...(requestBody && { body: requestBody }),
        ...responses,
      }))
        for (const { schema } of Object.values(content)) yield* schemaLines(`${route} ${part}`, schema);
    }
  }
}

/** The fields that real results have, which are those of --json. */
async function* resultLines() {
  const contact = await makeCatalog().procedure("danger-close/contact");
  const [input, seed, runs, of] = [{ posture: "assault", threat: 3 }, "1", 20, ["result"]];
  const results = {
    roll: library.roll(contact, input, { seed }),
    odds: library.odds(contact, input, { of, exact: true }),
    sim: library.simulate(contact, input, { of, seed, runs }),
    best: library.best(contact, input, { goal: "result=surprise" }),
    estimatedBest: library.best(contact, { threat: 3 }, { goal: "result=surprise", seed, runs, limits: { paths: 1 } }),
    sweep: library.sweep(contact, input, { of, vary: { threat: [1, 2] } }),
    compare: library.compare(contact, input, { of, against: { threat: 2 } }),
    replay: library.replay(contact, library.startSession(contact, input, { seed }).save()),
    error: new library.SandtableError("bad-input", "").toJSON(),
  };
  for (const [name, result] of Object.entries(results)) {
    for (const [path] of leaves(result))
      yield `json ${name} ${path.replace(/\.\d+/g, "[]").replace(/\b(input|outcome)\..*/, "$1")}`;
  }
}

/** Each limit has a line of its own, so a type that lists them all is the same type when one is added. */
const withLimitsNamed = (line) => line.replace(/"fileSize"( \| "\w+")+/, "LimitName");

/** Options may be told the outcome, to type a goal's function. Those that are not still fit, as the package's test shows. */
const withoutOutcomeType = (line) =>
  line.replace(/(Options<(?:Path, )?(?:ViewOf<P>|unknown)), (?:OutcomeOf<P>|never)>/, "$1>");

/** Checking their names leaves options as they were for every program that spelt them rightly, as the types' test shows. */
const withoutSpelling = (line) =>
  line
    .replace(/, const Given = unknown>\(/, ">(")
    .replace(/<const Given>\(/, "(")
    .replace(/Checked<(Omit<PlaytestOptions.* & .*), Given, P> \| undefined/, "($1) | undefined")
    .replace(/Checked<(.*), Given, P>/, "$1");

export async function currentInterface() {
  const lines = new Set(exportLines());
  for (const source of [commandLines, routeLines, gameLines, resultLines])
    for await (const line of source()) lines.add(line);
  return [...lines].map(withLimitsNamed).map(withoutSpelling).map(withoutOutcomeType).sort();
}

/** The names that recorded types use. */
const IMPORTS = `
  import * as library from "./dist/index.js";
  import type { InputOf, OutcomeOf, Procedure, RollOptions, RollResult } from "./dist/index.js";
  import type { CheckDefinition, FightDefinition, Game, Session, SideView, z } from "./dist/index.js";
  import type { BestResult, BestStrategy } from "./dist/index.js";
  import type { AnyGoalOptions } from "./dist/engine/drivers/best.js";
  import type { output } from "zod";
  import type { StreamPosition } from "./dist/engine/run/random.js";
  import type { GameDefinition } from "./dist/engine/definition/game.js";
  import type { Check, Fight, ViewOf } from "./dist/engine/definition/procedure.js";
  import type { SessionLogEntry } from "./dist/session/snapshot.js";
  type View = unknown;
  type Outcome = unknown;
  import type { Die, Face } from "./dist/engine/definition/die.js";
  import type { About, Classes, FaceOf, Fold, MixedDice, Sides } from "./dist/engine/definition/table.js";`;

/** Code that relies on a recorded type: it calls a function or method, passes an option, or reads any other field. */
function useOf(line) {
  const [, owner, member, type] = /^export sandtable (\w+)\.(\w+): (.*)/.exec(line) ?? [];
  const [, name, signature] = /^export sandtable (\w+)([<(].*)/.exec(line) ?? [];
  if (name) return `export const use: { ${signature} } = (...given) => library.${name}(...given);`;
  if (!owner) return undefined;
  const held = `declare const held: library.${owner};`;
  if (/^[<(].* => /.test(type)) return `${held} export const use: ${type} = (...given) => held.${member}(...given);`;
  // Some recorded lines of methods with several forms break off in the last one.
  const whole = type.replace(/; [^;]*[^; ]\}$/, " }");
  if (!owner.endsWith("Options")) return `${held} export const use: ${whole} = held.${member};`;
  return `declare const given: ${type}; export const use: Pick<library.${owner}, "${member}"> = { ${member}: given };`;
}

/** Of some lines that are no longer listed, those that a program would miss. A type that only takes more is not one. */
export function missedAmong(lines) {
  const fileOf = (at) => resolve(`use-${at}.ts`).replaceAll("\\", "/");
  const uses = lines.map(useOf);
  const program = programWith(Object.fromEntries(uses.map((use, at) => [fileOf(at), `${IMPORTS}\n${use ?? ""}`])));
  return lines.filter((_, at) => {
    const file = program.getSourceFile(fileOf(at));
    return !uses[at] || program.getSyntacticDiagnostics(file).length + program.getSemanticDiagnostics(file).length > 0;
  });
}

const recordedLines = () => (existsSync(RECORD) ? readFileSync(RECORD, "utf8").trimEnd().split("\n") : []);
export const recordedInterface = () => recordedLines().map(withLimitsNamed);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const recorded = new Set(recordedInterface());
  const added = (await currentInterface()).filter((line) => !recorded.has(line));
  writeFileSync(RECORD, `${[...recordedLines(), ...added].sort().join("\n")}\n`);
}
