import { quote, SandtableError, unknownName } from "../engine/definition/errors.js";
import { LIMITS, resolveLimits, type Limits } from "../engine/definition/limits.js";
import { fieldsIn } from "../formats/schemas/fields.js";
import { fieldOf } from "../formats/schemas/zod-fields.js";
import { matchName, tidyName } from "../formats/names.js";
import { makeCatalog, type Catalog } from "../games/catalog.js";
import { findSubject, hasFlag, sortArguments, tokenize, valuesOf, wordOf, type Token } from "./arguments/arguments.js";
import type { Call, Command, Io, Listing, Subject } from "./command.js";
import { COMMANDS } from "./commands.js";
import { findProcedure } from "./job/find-procedure.js";
import { badFlag, isReservedIn, readCount, splitAssignment, type Flags } from "./arguments/flags.js";
import { warn } from "./output/output.js";

const loadHelp = (): Promise<typeof import("./help.js")> => import("./help.js");

async function catalogWith(files: readonly string[]): Promise<Catalog> {
  if (files.length === 0) return makeCatalog();
  const { loadGame } = await import("../node/load-game.js");
  return makeCatalog(await Promise.all(files.map(loadGame)));
}

function limitsOf(flags: Flags): Limits {
  const raised = flags.all("limit").map((text) => splitAssignment("limit", text, "NAME=N"));
  const named = raised.map(([name, count]) => [tidyName(name, Object.keys(LIMITS)), readCount("limit", count)]);
  return resolveLimits(Object.fromEntries(named));
}

type Named = Pick<Call, "procedure" | "rolls"> & { readonly doubts?: readonly string[] };

/** Takes the procedure's name, or the dice, out of the tokens. */
async function takeProcedure(command: Command, tokens: Token[], catalog: Catalog): Promise<Named> {
  const { takesProcedure, flags } = command;
  const isOfGame = (word: string): boolean => matchName(word.split("/")[0]!, catalog.ids) !== undefined;
  const at = takesProcedure ? findSubject(tokens, flags, (word) => word.includes("/") && isOfGame(word)) : -1;
  const first = wordOf(tokens[at]);
  if (first === undefined || (takesProcedure !== true && !takesProcedure?.(first)))
    return { procedure: undefined, rolls: [] };
  if (!isOfGame(first)) {
    // The shell splits dice such as 2d6 + 3 into several words.
    const words = [first];
    while ((command.takesDice ?? !command.operands) && wordOf(tokens[at + words.length]) !== undefined)
      words.push(wordOf(tokens[at + words.length])!);
    const { looksLikeDice } = await import("../plain-dice/dice-check.js");
    if (looksLikeDice(first) || (!first.includes("/") && looksLikeDice(words.join(" ")))) {
      tokens.splice(at, words.length);
      const { findDice } = await import("./job/find-dice.js");
      return findDice(words, valuesOf(tokens, "dialect")[0], command.takesSeveralRolls ?? false);
    }
  }
  tokens.splice(at, 1);
  return { procedure: await findProcedure(catalog, first), rolls: [] };
}

function checkOperands(name: string, command: Command, operands: readonly string[]): void {
  const spare = operands[command.operands ?? 0];
  if (spare === undefined) return;
  const cure = "Flags start with two hyphens, and a value with spaces needs quotes round it.";
  throw new SandtableError("bad-input", `${name} has no use for ${quote(spare)}. ${cure}`);
}

type Traces = Pick<Call, "layers" | "filesRead">;

function runVerb(
  name: string,
  verbs: Record<string, Listing>,
  tokens: Token[],
  io: Io,
  traces: Traces,
): Promise<number> {
  const names = Object.keys(verbs);
  const at = findSubject(tokens, {}, (word) => names.includes(word));
  const typed = wordOf(tokens[at]);
  if (typed === undefined)
    throw new SandtableError("bad-input", `Say what ${name} is to do: ${names.join(", ")}.`, { path: "command" });
  const verb = matchName(typed, names);
  if (verb !== undefined) return runCommand(`${name} ${verb}`, verbs[verb]!, tokens.toSpliced(at, 1), io, traces);
  if (!/[./]/.test(typed)) throw unknownName(`${name} command`, typed, names, { path: "command" });
  const message = `Put one of ${names.join(", ")} before the file, as in: sandtable ${name} show ${typed}`;
  throw new SandtableError("bad-input", message, { path: "command" });
}

function leadingWords({ flags }: Command, tokens: readonly Token[]): string[] {
  const first = findSubject(tokens, flags, (word) => /\.json$/i.test(word));
  const words = first < 0 ? [] : tokens.slice(first).map(wordOf);
  return words.slice(0, [...words, undefined].indexOf(undefined)) as string[];
}

async function runCommand(name: string, listing: Listing, tokens: Token[], io: Io, traces: Traces): Promise<number> {
  const { command } = await listing.load();
  const needsHelp = hasFlag(tokens, "help");
  const showHelp = async (subject: Omit<Subject, "run">): Promise<number> =>
    (await loadHelp()).showCommandHelp(io, { name, summary: listing.summary, command, ...subject });
  if ("verbs" in command) {
    const isBare = tokens.length === 0 || (needsHelp && !tokens.some(wordOf));
    return isBare ? showHelp({}) : runVerb(name, command.verbs, tokens, io, traces);
  }
  const loaded = "load" in command.flags ? valuesOf(tokens, "load") : [];
  traces.filesRead.push(...loaded);
  const catalog = await catalogWith(loaded);
  const words = "open" in command ? leadingWords(command, tokens) : [];
  if ("open" in command && needsHelp && words.length === 0) return showHelp({});
  const subject: Omit<Subject, "run"> & Partial<Named> & { run(call: Call): Promise<number> | Promise<void> } =
    "open" in command
      ? await command.open(words, tokens, catalog)
      : { ...(await takeProcedure(command, tokens, catalog)), run: command.run };
  if (needsHelp) return showHelp(subject);
  const { procedure, fields = [], rolls = [], doubts = [] } = subject;
  if (command.takesProcedure === true && !procedure) {
    const message = `Name a procedure, as in: sandtable ${name} danger-close/contact --example. "sandtable list" shows them.`;
    throw new SandtableError("bad-input", message, { path: "procedure" });
  }
  // Reading a schema's fields takes some milliseconds, and no reserved flag can mean one.
  const mayNameField = tokens.some((token) => "name" in token && !isReservedIn(command.flags, token.name));
  const given = sortArguments(
    tokens,
    command.flags,
    procedure && mayNameField ? fieldsIn(fieldOf(procedure.input)) : fields,
  );
  checkOperands(name, command, given.operands);
  if (given.flags.has("dialect") && rolls.length === 0)
    throw badFlag("dialect", "--dialect says how to read plain dice, such as 2d6r1. A game or a save has its own way.");
  const limits = command.ownLimits ? resolveLimits() : limitsOf(given.flags);
  const code = await subject.run({ io, catalog, commands: COMMANDS, procedure, rolls, limits, ...given, ...traces });
  for (const doubt of doubts) warn(io, doubt);
  return code ?? 0;
}

async function dispatch(tokens: Token[], io: Io, traces: Traces): Promise<number> {
  if (wordOf(tokens[0]) === "help") return dispatch([...tokens.slice(1), { name: "help" }], io, traces);
  const names = Object.keys(COMMANDS);
  const at = findSubject(tokens, {}, (word) => names.includes(word));
  const typed = wordOf(tokens[at]);
  if (typed === undefined) {
    if (hasFlag(tokens, "version")) return (await loadHelp()).showVersion(io);
    if (tokens.length === 0 || hasFlag(tokens, "help")) return (await loadHelp()).showOverview(io);
    throw new SandtableError("bad-input", `Name a command: ${names.join(", ")}.`, { path: "command" });
  }
  const name = matchName(typed, names);
  if (name !== undefined) return runCommand(name, COMMANDS[name]!, tokens.toSpliced(at, 1), io, traces);
  if (!typed.includes("/")) throw unknownName("command", typed, names, { path: "command" });
  throw new SandtableError("bad-input", `Put a command first, as in: sandtable roll ${typed}`, { path: "command" });
}

/** Runs a command line, and gives its exit code. */
export async function main(argv: readonly string[], io: Io): Promise<number> {
  const tokens = tokenize(argv);
  const traces: Traces = { layers: [], filesRead: [] };
  try {
    return await dispatch(tokens, io, traces);
  } catch (error) {
    const { reportFailure } = await import("./failure.js");
    return reportFailure(error, io, { ...traces, json: hasFlag(tokens, "json"), loaded: valuesOf(tokens, "load") });
  }
}
