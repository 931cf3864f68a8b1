/** How alike two texts are, by whole lines. */

/** A line of brackets alone is in every game. */
const linesIn = (text: string): string[] => text.split("\n").flatMap((line) => (/\w/.test(line) ? line.trim() : []));

/** Tells whether a line is missing from a text. */
export function missingFrom(text: string): (line: string) => boolean {
  const known = new Set(linesIn(text));
  return (line) => /\w/.test(line) && !known.has(line.trim());
}

/** Whether most of a text is gone, as when another is pasted over it. */
export function isReplaced(before: string, after: string): boolean {
  const lines = linesIn(before);
  return lines.filter(missingFrom(after)).length > lines.length / 2;
}
