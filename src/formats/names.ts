/** Names as people type them. */

const QUOTES = /["'‘’“”]/g;
// A sign is kept, and so is a gap between digits: "-1" is not "1", nor "1-2" "12".
const GAPS = /(?<=\p{L})[\s_\-‐–]+(?=[\p{L}\p{N}])|(?<=\p{N})[\s_\-‐–]+(?=\p{L})/gu;
const LONGEST_NAME = 200;

/** The same for `inCover`, `in-cover` and ` In Cover `. */
export function looseName(name: string): string {
  if (name.length > LONGEST_NAME) return name;
  return name.normalize("NFKC").replace(QUOTES, "").trim().toLowerCase().replace(GAPS, "");
}

/** The one known name that differs from what was typed only in case or spacing. */
export function matchName(typed: string, known: readonly string[]): string | undefined {
  if (known.includes(typed)) return typed;
  const loose = looseName(typed);
  const matches = new Set(known.filter((name) => looseName(name) === loose));
  return matches.size === 1 ? [...matches][0] : undefined;
}

/** The same, giving back what was typed where nothing matches, for a later check to refuse. */
export function tidyName(typed: string, known: readonly string[] | undefined): string {
  return matchName(typed, known ?? []) ?? typed.trim();
}

/** Finds a field by its name or, failing that, by its title. */
export function matchField<Named extends { readonly name: string; readonly title?: string }>(
  typed: string,
  fields: readonly Named[],
): Named | undefined {
  const exact = fields.find(({ name }) => name === typed);
  if (exact) return exact;
  const loose = looseName(typed);
  const byName = fields.filter(({ name }) => looseName(name) === loose);
  const matches = byName.length > 0 ? byName : fields.filter(({ title }) => title && looseName(title) === loose);
  return matches.length === 1 ? matches[0] : undefined;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `inCover` as `in cover`. */
export function spacedName(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|[_-]/g, " ").toLowerCase();
}

/** `inCover` as `in-cover`. */
export function hyphenatedName(name: string): string {
  return spacedName(name).replaceAll(" ", "-");
}

/** The id of what was typed, by its id or by the name that people see. Anything else is given back as it is. */
export function idNamed(typed: string, names: Readonly<Record<string, string>> = {}): string {
  const ids = Object.keys(names);
  const name = matchName(typed, Object.values(names));
  const named = ids.filter((id) => names[id] === name);
  return matchName(typed, ids) ?? (named.length === 1 ? named[0]! : typed.trim());
}
