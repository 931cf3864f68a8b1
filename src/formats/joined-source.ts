/** The marks by which a line of a game that was joined from several files is traced to its own file. */

export const JOINED_HEADING = "// Made by sandtable from the game's files. Change those, and not this.";

/** The two lines that go before a file's code, which keeps its own line breaks. */
export const openingOf = (name: string, imports: object): string =>
  `// ${JSON.stringify(name)}\n[${JSON.stringify(imports)}, function (exports, require, module) {`;

const OPENING = /^\/\/ "(.*)"\n\[\{.*\}, function \(exports, require, module\) \{\n/gm;

/** `river.ts, line 10`, if the source was joined. */
export function placeInFiles(source: string, line: number): string | undefined {
  if (!source.startsWith(JOINED_HEADING)) return undefined;
  const upToLine = source.split("\n").slice(0, line).join("\n");
  const opening = [...upToLine.matchAll(OPENING)].at(-1);
  return opening && `${opening[1]}, line ${upToLine.slice(opening.index).split("\n").length - 2}`;
}
