import { nearestName, quote, SandtableError } from "../../engine/definition/errors.js";
import { formsOf, type NamedField } from "../../formats/schemas/fields.js";
import { hyphenatedName, matchField, matchName } from "../../formats/names.js";
import { readFlag, readScalar } from "../../formats/reading/scalars.js";
import { badFlag, Flags, isReservedIn, RESERVED_FLAGS, splitAssignment } from "./flags.js";
import type { FieldFlag, FlagTable } from "./flags.js";

/** A flag with any `=value` joined to it, or a bare word. */
export type Token = { readonly name: string; readonly joined?: string } | { readonly word: string };

interface Arguments {
  readonly flags: Flags;
  readonly fieldFlags: readonly FieldFlag[];
  readonly operands: readonly string[];
}

/** A phone turns two hyphens into a dash. One hyphen starts a word, such as -3. */
const FLAG = /^(?:--|[—–](?=\p{L}{2}))([^=]+)(?:=(.*))?$/su;
const SHORT_FLAGS: Readonly<Record<string, string>> = { "-h": "help", "-v": "version", "-V": "version" };

export function tokenize(argv: readonly string[]): Token[] {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const tokens = argv.slice(0, end).map((word): Token => {
    const [, name = Object.hasOwn(SHORT_FLAGS, word) ? SHORT_FLAGS[word] : undefined, joined] = FLAG.exec(word) ?? [];
    return name === undefined ? { word } : { name, joined };
  });
  return [...tokens, ...argv.slice(end + 1).map((word) => ({ word }))];
}

export const wordOf = (token: Token | undefined): string | undefined =>
  token && "word" in token ? token.word : undefined;

const isNamed = (token: Token | undefined, name: string): boolean =>
  token !== undefined && "name" in token && token.name.toLowerCase() === name;

export const hasFlag = (tokens: readonly Token[], name: string): boolean =>
  tokens.some((token) => isNamed(token, name));

/** The values of one flag, for those that are needed before the rest can be understood. */
export function valuesOf(tokens: readonly Token[], name: string): string[] {
  return tokens.flatMap((token, at) =>
    "name" in token && isNamed(token, name) ? (token.joined ?? wordOf(tokens[at + 1]) ?? []) : [],
  );
}

/**
 * Where the first word that is no flag's value stands. Until the procedure is known, nor is whether one of its
 * flags takes a value; so a word that follows such a flag is taken only if it `resembles` a procedure's name.
 */
export function findSubject(tokens: readonly Token[], table: FlagTable, resembles: (word: string) => boolean): number {
  return tokens.findIndex((token, at) => {
    const before = tokens[at - 1];
    if (!("word" in token)) return false;
    if (!before || "word" in before || before.joined !== undefined) return true;
    const flag = table[matchName(before.name, Object.keys(table)) ?? ""];
    return flag && !flag.optional ? flag.value === undefined : resembles(token.word);
  });
}

const takesYesOrNo = (field: NamedField): boolean => formsOf(field).some(({ kind }) => kind === "flag");

/** A list or a group may be written in too many ways to tell, so it holds anything. */
function canHold(field: NamedField, text: string | undefined): boolean {
  const forms = formsOf(field);
  if (text === undefined || forms.some(({ kind }) => ["flag", "list", "tuple", "group"].includes(kind))) return true;
  const value = readScalar(field, { kind: "scalar", line: 0, text });
  // The dice 6,3 are not the number 6.3.
  const isWhole = forms.every((form) => form.kind === "number" && form.whole);
  return isWhole ? Number.isInteger(value) : value !== undefined;
}

/** With `strong.` before them, these are the command's own even where a field has the name. */
const STRONG_FLAG = /^strong\.(goal|side|effort|dice)$/;

class Sorter {
  readonly given = new Map<string, string[]>();
  readonly fieldFlags: FieldFlag[] = [];

  constructor(
    private readonly table: FlagTable,
    private readonly fields: readonly NamedField[],
  ) {}

  /** Files one flag, and says whether it took the next word as its value. */
  sort(typed: string, joined: string | undefined, next: string | undefined): boolean {
    const own = matchName(typed, Object.keys(this.table));
    const [head = "", ...inner] = typed.split(".");
    const named = own && isReservedIn(this.table, own) ? undefined : matchField(head, this.fields);
    const field = named && own && this.table[own]!.yields && !canHold(named, joined ?? next) ? undefined : named;
    if (field && inner.length === 0) return this.sortField(field, typed, joined, next);
    if (field) return this.setField([field.name, ...inner].join("."), typed, joined, next);
    const [, strong = ""] = STRONG_FLAG.exec(typed) ?? [];
    if (Object.hasOwn(this.table, strong)) return this.sortOwn(strong, joined, next);
    if (own) return this.sortOwn(own, joined, next);
    const denied = /^no[-_ ]?./i.test(typed) ? matchField(typed.replace(/^no[-_ ]?/i, ""), this.fields) : undefined;
    if (!denied) throw this.unknown(typed);
    if (!takesYesOrNo(denied))
      throw badFlag(denied.name, `--${hyphenatedName(denied.name)} is not a yes or no. Give it a value.`);
    if (joined !== undefined) throw badFlag(denied.name, `--${typed} takes no value.`);
    return this.setField(denied.name, typed, "no", next);
  }

  private sortField(field: NamedField, typed: string, joined: string | undefined, next: string | undefined): boolean {
    const answered = next !== undefined && (field.kind !== "flag" || readFlag(next) !== undefined);
    return this.setField(field.name, typed, joined ?? (takesYesOrNo(field) && !answered ? "yes" : undefined), next);
  }

  private setField(path: string, typed: string, joined: string | undefined, next: string | undefined): boolean {
    const text = joined ?? next;
    if (text === undefined) throw badFlag(path, `--${typed} needs a value.`);
    this.fieldFlags.push({ flag: `--${typed}`, path, text });
    return joined === undefined;
  }

  private sortOwn(name: string, joined: string | undefined, next: string | undefined): boolean {
    const { value, optional, repeats } = this.table[name]!;
    if (value === undefined && joined !== undefined) throw badFlag(name, `--${name} takes no value.`);
    const text = value === undefined ? "" : (joined ?? next ?? (optional ? "" : undefined));
    if (text === undefined) throw badFlag(name, `--${name} needs a value: --${name} ${value}.`);
    const earlier = this.given.get(name) ?? [];
    if (!repeats && earlier.some((other) => other !== text)) throw badFlag(name, `--${name} is given twice. Keep one.`);
    this.given.set(name, [...earlier, text]);
    if (name === "set") {
      const [path, assigned] = splitAssignment(name, text, "PATH=VALUE");
      this.fieldFlags.push({ flag: `--set ${path}`, path, text: assigned });
    }
    return value !== undefined && joined === undefined && next !== undefined;
  }

  private unknown(typed: string): SandtableError {
    const known = [...this.fields.map(({ name }) => hyphenatedName(name)), ...Object.keys(this.table)];
    const nearest = nearestName(typed, known);
    const message =
      RESERVED_FLAGS.has(typed) || nearest === undefined
        ? `This command does not take --${typed}. Add --help to see what it takes.`
        : `Unknown flag ${quote(`--${typed}`)}. Did you mean --${nearest}?`;
    return new SandtableError("unknown-name", message, { path: typed });
  }
}

/** Sorts the tokens among a command's flags, a procedure's fields, and bare words. */
export function sortArguments(tokens: readonly Token[], table: FlagTable, fields: readonly NamedField[]): Arguments {
  const sorter = new Sorter(table, fields);
  const operands: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    if ("word" in token) operands.push(token.word);
    else if (sorter.sort(token.name, token.joined, wordOf(tokens[at + 1]))) at++;
  }
  return { flags: new Flags(sorter.given), fieldFlags: sorter.fieldFlags, operands };
}
