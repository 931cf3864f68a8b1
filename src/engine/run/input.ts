import type { z } from "zod";
import { quote, SandtableError, suggestion, unknownName } from "../definition/errors.js";
import { isRecord, valueAt } from "../definition/json.js";
import { checkSize, type Limits } from "../definition/limits.js";
import { findUnknownField } from "./json-schema.js";

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of named fields",
  record: "a set of named fields",
};

const isWrongKind = (issue: Issue): boolean =>
  issue.path.length === 0 &&
  (issue.code === "invalid_value" || (issue.code === "invalid_type" && issue.expected !== "int"));

/** Of a union's complaints, the one from the form that the user was evidently writing. */
function mostTelling(issue: Issue, input: unknown): Issue {
  if (issue.code !== "invalid_union") return issue;
  const value = valueAt(input, issue.path);
  const firsts = issue.errors.toSorted((a, b) => a.length - b.length).flatMap((issues) => issues.slice(0, 1));
  const meant =
    firsts.find((inner) => !isWrongKind(inner)) ??
    firsts.find((inner) => inner.code === "invalid_value" && typeof value === "string");
  return meant ? mostTelling({ ...meant, path: [...issue.path, ...meant.path] }, input) : issue;
}

function expectation(issue: Issue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return KINDS[issue.expected] ?? issue.expected;
    case "invalid_value":
      return issue.values.length === 1 ? String(issue.values[0]) : `one of ${issue.values.join(", ")}`;
    case "invalid_union": {
      const named = (issue as { options?: unknown[] }).options;
      if (named) return `one of ${named.join(", ")}`;
      const forms = issue.errors.flatMap(([first]) => (first && expectation(first)) ?? []);
      return forms.length > 0 ? [...new Set(forms)].join(", or ") : undefined;
    }
    default:
      return undefined;
  }
}

function boundPassed(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall, value: unknown): string {
  const [strict, inclusive, bound] =
    issue.code === "too_big" ? ["under", "at most", issue.maximum] : ["over", "at least", issue.minimum];
  const limit = `${issue.inclusive === false ? strict : inclusive} ${bound}`;
  if (Array.isArray(value)) return `must have ${limit} ${bound === 1 ? "entry" : "entries"}, not ${value.length}.`;
  if (value === "") return "is empty. Fill it in.";
  if (typeof value === "string") return `must have ${limit} characters, not ${value.length}.`;
  return `must be ${limit}, not ${quote(value)}.`;
}

function explain(issue: Issue, input: unknown, whole: string): SandtableError {
  const path = issue.path.join(".");
  const subject = path || whole;
  const value = valueAt(input, issue.path);
  const expected = expectation(issue);
  const bad = (message: string, rule?: string): SandtableError =>
    new SandtableError(rule ? "forbidden" : "bad-input", message, { path: path || undefined, rule });

  if (issue.code === "too_big" || issue.code === "too_small") return bad(`${subject} ${boundPassed(issue, value)}`);
  if (issue.code === "invalid_value" && typeof value === "string") {
    if (issue.values.map(String).includes(value))
      return bad(`${subject} cannot be text. Write ${value} without quotes.`);
    const message = `${subject} cannot be ${quote(value)}. ${suggestion(value, issue.values.map(String))}`;
    return new SandtableError("unknown-name", message, { path });
  }
  if (expected && value === undefined) return bad(`${subject} is missing. Give ${expected}.`);
  if (expected) return bad(`${subject} must be ${expected}, not ${quote(value)}.`);
  const rule = issue.code === "custom" ? (issue.params?.rule as string | undefined) : undefined;
  return bad(`${subject}: ${issue.message}${rule ? ` (${rule})` : ""}`, rule);
}

/** Whether parsing has left all of a value as it was, and so has dropped no field. */
function isKept(value: unknown, parsed: unknown): boolean {
  if (typeof value !== "object" || value === null) return value === parsed || value === undefined;
  if (value === parsed) return true;
  const isAlike = typeof parsed === "object" && parsed !== null;
  return isAlike && Object.entries(value).every(([key, inner]) => isKept(inner, valueAt(parsed, [key])));
}

/** Parses a value, or throws an error that names the place and the cure. */
export function parseWith<Schema extends z.ZodType>(schema: Schema, value: unknown, whole: string): z.output<Schema> {
  const result = schema.safeParse(value);
  // Making the JSON Schema takes far longer than parsing, so sound input is spared it.
  if (result.success && isKept(value, result.data)) return result.data;
  const stray = findUnknownField(schema, value);
  if (stray) {
    const inside = stray.path.length > 1 ? ` of ${stray.path.slice(0, -1).join(".")}:` : "";
    throw unknownName(`field${inside}`, stray.path.at(-1)!, stray.known, { path: stray.path.join(".") });
  }
  if (!result.success) throw explain(mostTelling(result.error.issues[0]!, value), value, whole);
  return result.data;
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown, limits: Limits): z.output<Schema> {
  checkSize(input, limits, []);
  // A carried force clears fields by leaving them undefined, even those that this procedure lacks.
  const given = isRecord(input)
    ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined))
    : input;
  return parseWith(schema, given, "The input");
}
