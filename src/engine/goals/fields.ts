/** Finds where a field's name ends. A hyphen may be part of it, or may subtract. */
import type { FieldTerm, Vocabulary } from "./expression.js";

const NAME = /^[^()[\]{}+*/<>=!&|,;:?×−≤≥≠^%"“]+/;
const NAME_END = /\s(?:and|or)(?=[\s(]|$)|\s-|-\s|-$/i;

const loose = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");

/** The known path that some text names, in any case or spacing. */
export function knownPath(text: string, { fields }: Vocabulary): string | undefined {
  if (fields.includes(text)) return text;
  // With the fields a, b and ab, a-b is a difference.
  if (text.split("-").every((part) => fields.includes(part.trim()) || /^\s*[\d.]*\s*$/.test(part))) return undefined;
  const alike = [...new Set(fields.filter((field) => loose(field) === loose(text)))];
  return alike.length === 1 ? alike[0] : undefined;
}

/** A path with as much of it spelt rightly as is known. */
export function spelt(text: string, vocabulary: Vocabulary): string {
  const [head = "", ...inner] = text.split(".").map((key) => key.trim());
  return knownPath(text, vocabulary) ?? [knownPath(head, vocabulary) ?? head, ...inner].join(".");
}

/** The lengths at which a name could end, longest first. */
const endsOf = (name: string): number[] => [
  name.length,
  ...[...name.matchAll(/-/g)].map(({ index }) => index).reverse(),
];

const startsWithField = (text: string, vocabulary: Vocabulary): boolean =>
  endsOf(text).some((end) => knownPath(text.slice(0, end).split(".")[0]!, vocabulary) !== undefined);

function lengthOfName(name: string, vocabulary: Vocabulary): number {
  const ends = endsOf(name);
  const isFollowedByField = (end: number): boolean => startsWithField(name.slice(end + 1), vocabulary);
  const canEnd = (end: number): boolean =>
    end === name.length || vocabulary.isComplete || /[\d.]/.test(name[end + 1]!) || isFollowedByField(end);
  const known = ends.find((end) => knownPath(name.slice(0, end), vocabulary) !== undefined && canEnd(end));
  return known ?? ends.findLast((end) => end > 0 && end < name.length && isFollowedByField(end)) ?? name.length;
}

const fieldTerm = (path: string, text: string, at: number): FieldTerm => ({
  kind: "field",
  path,
  written: { text, at },
});

/** A known field whose name would otherwise be read as several things, such as `hits/turn` or `not out`. */
export function oddFieldAt(goal: string, at: number, { fields }: Vocabulary): FieldTerm | undefined {
  const [longest] = fields
    .filter((field) => /[^\p{L}\p{N}_.-]/u.test(field) && goal.startsWith(field, at))
    .filter((field) => !/[\p{L}\p{N}_.]/u.test(goal.charAt(at + field.length)))
    .sort((a, b) => b.length - a.length);
  return longest === undefined ? undefined : fieldTerm(longest, longest, at);
}

export function fieldAt(goal: string, at: number, vocabulary: Vocabulary): FieldTerm | undefined {
  const name = NAME.exec(goal.slice(at))?.[0].split(NAME_END)[0]!.trimEnd();
  if (!name || /^(?:and|or)(?:\s|$)/i.test(name)) return undefined;
  const text = name.slice(0, lengthOfName(name, vocabulary));
  return fieldTerm(spelt(text, vocabulary), text, at);
}
