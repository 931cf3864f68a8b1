import type { LogEntry } from "./recording-table.js";

/** One line of a folded log. */
export interface FoldedLine<Entry> {
  readonly line: Entry;
  /** For an action's result, the lines that explain it. */
  readonly details: readonly Entry[];
}

/**
 * A log with each action's details under its result. Details stand alone, in their order, while their action has no
 * result yet, and where something such as a correction broke in on it.
 *
 * @param log - The lines of a roll or a session.
 */
export function foldActions<Entry extends LogEntry>(log: readonly Entry[]): FoldedLine<Entry>[] {
  const folded: FoldedLine<Entry>[] = [];
  let open = 0;
  for (const line of log) {
    const details = line.level === "result" ? folded.splice(folded.length - open).map((each) => each.line) : [];
    folded.push({ line, details });
    open = line.level === "detail" ? open + 1 : 0;
  }
  return folded;
}
