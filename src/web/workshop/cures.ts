/** The browser's words for a fault mean little to a designer, so the commonest slips are given their cure. */
import type { Entry, Reference } from "virtual:workshop-content";
import type { Fault } from "./fault.js";

const namesOf = (entries: readonly Entry[]): string[] => entries.map(({ name }) => name);
const hasGame = (source: string): boolean => /\bexport\s+default\b/.test(source);

function cureForName(name: string, source: string, { library }: Reference): string | undefined {
  if (name !== "z" && !namesOf(library).includes(name)) return undefined;
  if (!hasGame(source))
    return "This is only a part of a game. Undo, and paste it inside one, or open a whole recipe from the Cookbook.";
  return /\bfrom\s*["']sandtable["']/.test(source)
    ? `Add it to the names that you import from "sandtable".`
    : `Add it to the names after "export default", as in ({ defineGame, ${name} }).`;
}

function cureFor({ reason, line }: Fault, source: string, reference: Reference): string | undefined {
  const missing = /^ReferenceError: (\w+) is not defined/.exec(reason)?.[1];
  if (missing) return cureForName(missing, source, reference);
  const call = /^TypeError: table\.(\w+) is not a function/.exec(reason)?.[1];
  if (call && namesOf(reference.table).includes(call))
    return "It gives no list, so take away the [ ] round the name that receives it.";
  if (call) return "The table has no such call. Reference lists those that it has.";
  if (!reason.startsWith("SyntaxError") || line === undefined) return undefined;
  const lines = source.split("\n");
  if (/(?:^|[=(,:[])\s*[“”‘’]/.test(lines[line - 1] ?? "")) return `Curly quotes do not work in code: type " instead.`;
  if (!reason.includes("Unexpected token")) return undefined;
  return "Look here, and just before, for a bracket, a comma or a quote that is missing or left over.";
}

export function withCure(fault: Fault, source: string, reference: Reference): Fault {
  const cure = cureFor(fault, source, reference);
  return cure ? { ...fault, reason: `${fault.reason}. ${cure}` } : fault;
}
