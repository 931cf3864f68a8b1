/** Turns the file that `--load` takes into a function. Every line stays where it was. */
import { transform, type Transform } from "sucrase";
import { SandtableError } from "../../../engine/definition/errors.js";
import { GameFault } from "../fault.js";

/** The name that stacks give the user's code. */
const FILE = "sandtable-game.js";
const FRAME = /sandtable-game\.js:(\d+):\d+/;

interface ParseError extends Error {
  readonly pos?: number;
  readonly loc?: { readonly line: number; readonly column: number };
}

const transformed = (source: string, transforms: Transform[]): string =>
  transform(source.replace(/^#!/, "//"), { transforms, disableESTransforms: true }).code;

function errorIn(source: string): ParseError | undefined {
  try {
    transformed(source, ["typescript", "imports"]);
    return undefined;
  } catch (error) {
    return error as ParseError;
  }
}

/**
 * Sucrase blames any error in the body of `(…) =>` on the arrow, or on the colon of its type. So the body is read again
 * as that of `_ =>`, which it does not second-guess, with all before it blanked.
 */
function innermostError(source: string, error: ParseError): ParseError {
  const { pos = source.length } = error;
  const gap = /^(?::.*?)?(?==>)/s.exec(source.slice(pos))?.[0];
  if (gap === undefined) return error;
  const [head, rest] = [source.slice(0, pos + gap.length), source.slice(pos + gap.length)];
  const isHeadAtFault = errorIn(`${head}=> 0`)?.pos === pos;
  const body = `${head.slice(0, -1).replace(/[^\n]/g, " ")}_${rest}`;
  const inner = isHeadAtFault ? undefined : errorIn(body);
  return inner?.pos !== undefined && inner.pos > pos ? innermostError(body, inner) : error;
}

/** JavaScript comes first, since a few lines mean something else in TypeScript. */
export function readSource(source: string): { readonly code: string; readonly language: "js" | "ts" } {
  try {
    return { code: transformed(source, ["imports"]), language: "js" };
  } catch {
    try {
      return { code: transformed(source, ["typescript", "imports"]), language: "ts" };
    } catch (error) {
      const { message, loc } = innermostError(source, error as ParseError);
      throw new GameFault("faulty-rule", `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc);
    }
  }
}

type Module = (exports: object, require: (name: string) => unknown) => Promise<void>;

const evaluate = (code: string): Module =>
  (0, eval)(`(async function (exports, require) {${code}\n})\n//# sourceURL=${FILE}`) as Module;

/** Browsers give no line for what only they refuse, such as a name declared twice. It is the first that brings it on. */
function lineOfRefusal(code: string, { message }: Error): number {
  const lines = code.split("\n");
  // A quote that is left open ends the reading with a message of its own, unless that is the very one looked for.
  const ending = message === "Invalid or unexpected token" ? "/* */" : "'";
  let [sound, faulty] = [0, lines.length];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    let refusal: string | undefined;
    try {
      evaluate(`${lines.slice(0, middle).join("\n")}\n${ending}`);
    } catch (error) {
      refusal = (error as Error).message;
    }
    [sound, faulty] = refusal === message ? [sound, middle] : [middle, faulty];
  }
  return faulty;
}

export function moduleOf(code: string): Module {
  try {
    return evaluate(code);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new GameFault("faulty-rule", `SyntaxError: ${error.message}`, { line: lineOfRefusal(code, error) });
  }
}

/** The innermost line of the user's code that an error passed through. */
export function lineInStack(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const line = FRAME.exec(error.stack ?? "")?.[1];
  return line === undefined ? lineInStack(error.cause) : Number(line);
}

/** The line where some text first stands. */
export function lineOfText(code: string, text: string): number | undefined {
  const at = code.indexOf(text);
  return at < 0 ? undefined : code.slice(0, at).split("\n").length;
}

export function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const said =
    error.name === "Error" || error instanceof SandtableError ? error.message : `${error.name}: ${error.message}`;
  // What is imported gets a longer name than the user gave it.
  return said.replace(/\b_(?:sandtable|zod)\d*\.(?:default\.)?/g, "");
}
