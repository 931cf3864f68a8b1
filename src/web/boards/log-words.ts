import type { LogEntry } from "../../engine/step/recording-table.js";
import { inWords } from "../../formats/wording/labels.js";

/** The engine's own line for a choice gives ids, as they are typed at the command. */
export function lineInWords({ text, choice }: LogEntry): string {
  if (!choice) return text;
  const { by, who, question, answer } = choice;
  return `${inWords(by)}${who ? ` (${who})` : ""} chose ${inWords(answer)} for “${inWords(question)}”.`;
}
