import { SandtableError } from "../engine/definition/errors.js";
import { jsonText, printable } from "../formats/printable.js";
import { locateError, type Layer } from "../formats/reading/layers.js";
import { describeThrown, placeInUsersCode } from "../node/users-code.js";
import type { Io } from "./command.js";
import { themeFor } from "./output/colours.js";

interface FailureContext {
  readonly json: boolean;
  readonly loaded: readonly string[];
  readonly layers: readonly Layer[];
}

type Failure = Omit<ReturnType<SandtableError["toJSON"]>, "code"> & { readonly code: string };

/** Every other code is for bad input or a passed limit. */
const NOT_THE_INPUTS_FAULT = ["faulty-rule", "unavailable", "internal"];

function explain(error: unknown, { loaded, layers }: FailureContext): Failure {
  if (error instanceof SandtableError && error.code !== "faulty-rule") return locateError(error, layers).toJSON();
  const place = placeInUsersCode(error, loaded);
  const message = `${place ? `${place}: ` : ""}${describeThrown(error)}`;
  if (error instanceof SandtableError) return { ...error.toJSON(), message };
  if (place ?? loaded.length > 0) return { code: "faulty-rule", message, path: null, rule: null };
  const advice = "This is a fault in sandtable; set SANDTABLE_DEBUG=1 to see where.";
  return { code: "internal", message: `${message}\n${advice}`, path: null, rule: null };
}

/** A queue's address typed in the wrong place is repeated in the error, perhaps cut short. */
const withoutPasswords = (text: string): string => text.replace(/(rediss?:\/\/)(?!\[USER)[^\s"]*([@…])/gi, "$1***$2");

/** Tells the user what went wrong, and gives the exit code. */
export function reportFailure(error: unknown, io: Io, context: FailureContext): number {
  const failure = explain(error, context);
  const text = `${themeFor(io, io.stderr).alarm("error:")} ${printable(failure.message)}\n`;
  io.stderr.write(withoutPasswords(context.json ? jsonText({ error: failure }, 0) : text));
  if (io.env.SANDTABLE_DEBUG && error instanceof Error)
    io.stderr.write(`${withoutPasswords(printable(error.stack ?? ""))}\n`);
  return NOT_THE_INPUTS_FAULT.includes(failure.code) ? 1 : 2;
}
