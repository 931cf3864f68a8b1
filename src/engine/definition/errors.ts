import { distance } from "fastest-levenshtein";

/** The kinds of failure. */
export type ErrorCode =
  | "bad-input"
  | "unknown-name"
  | "forbidden"
  | "bad-dice"
  | "bad-answer"
  | "bad-file"
  | "bad-save"
  | "limit"
  | "faulty-rule"
  | "unavailable";

/** What an error points at. */
export interface ErrorPlace {
  /** Where the fault is: a dotted input path, a flag, or the name of a limit. */
  readonly path?: string;
  /** The id of the rule at fault. */
  readonly rule?: string;
}

const BRAND = Symbol.for("sandtable.error");

/** A failure that the user can cure; its message says how. */
export class SandtableError extends Error {
  override readonly name = "SandtableError";
  /** What kind of failure it is. */
  readonly code: ErrorCode;
  /** A dotted input path, a flag, or the name of a limit. */
  readonly path: string | null;
  /** The id of the rule at fault. */
  readonly rule: string | null;

  /**
   * Makes one.
   *
   * @param code - What kind of failure it is.
   * @param message - What is wrong, and the cure.
   * @param place - What it points at.
   */
  constructor(code: ErrorCode, message: string, place: ErrorPlace = {}) {
    super(message);
    this.code = code;
    this.path = place.path ?? null;
    this.rule = place.rule ?? null;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** A user's game may import its own copy of the library, whose errors are ours too. */
  static override [Symbol.hasInstance](value: unknown): value is SandtableError {
    return typeof value === "object" && value !== null && BRAND in value;
  }

  /** The error as `--json` prints it. */
  toJSON(): { code: ErrorCode; message: string; path: string | null; rule: string | null } {
    return { code: this.code, message: this.message, path: this.path, rule: this.rule };
  }
}

/**
 * Refuses an input that a rule forbids.
 *
 * @param rule - The id of the rule.
 * @param message - What is wrong, and the cure.
 * @param path - The dotted path of the input field.
 */
export function forbid(rule: string, message: string, path?: string): never {
  throw new SandtableError("forbidden", `${message} (${rule})`, { rule, path });
}

const LONGEST_NAME_COMPARED = 80;
const MOST_NAMES_LISTED = 12;

export function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, LONGEST_NAME_COMPARED).toLowerCase();
  const scores = known.map((candidate) => {
    const lower = candidate.toLowerCase();
    const overlaps = typed.length > 2 && (lower.includes(typed) || typed.startsWith(lower));
    return distance(typed, lower) * (overlaps ? 0.2 : 1);
  });
  return known[scores.indexOf(scores.reduce((a, b) => Math.min(a, b), Infinity))];
}

/** `Did you mean "x"? Known: x, y.` */
export function suggestion(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  if (nearest === undefined) return "There are none here.";
  const listed = known.length > 1 && known.length <= MOST_NAMES_LISTED ? ` Known: ${known.join(", ")}.` : "";
  return `Did you mean "${nearest}"?${listed}`;
}

/** A value as it appears inside a message: quoted, and cut short if long. */
export function quote(value: unknown): string {
  const text = typeof value === "number" || typeof value === "bigint" ? String(value) : String(JSON.stringify(value));
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

export function unknownName(kind: string, name: string, known: readonly string[], place?: ErrorPlace): SandtableError {
  return new SandtableError("unknown-name", `Unknown ${kind} ${quote(name)}. ${suggestion(name, known)}`, place);
}

/** A game's own code has broken the engine's contract. */
export const faultyRule = (message: string): SandtableError => new SandtableError("faulty-rule", message);
