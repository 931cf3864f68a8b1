import type { Ask } from "../../../engine/index.js";
import type { Attribute } from "../data/attributes.js";
import { SIDE_NAMES, type Side } from "../data/teams.js";
import type { Table } from "./events.js";
import type { Member } from "./roster.js";

const SILENCE = "skip";
const SILENCE_ONLY: readonly string[] = [SILENCE];
const LONGEST_STORY = 2_000;

const free: Ask["free"] = (text) =>
  text.length > LONGEST_STORY ? { message: `Keep it to ${LONGEST_STORY} characters.` } : undefined;

const label = (): string => "Say nothing";

/** Words for the log alone: they never reach the state. */
function hear(
  table: Table,
  side: Side,
  id: "describe" | "narrate",
  teller: string,
  prompt: () => string,
  who?: string,
): void {
  const answer = table.choose(side, id, SILENCE_ONLY, { who, free, ruling: true, prompt, label });
  const words = answer === SILENCE ? "" : String(answer).trim();
  if (words)
    table.note(
      id === "describe" ? "CL-4" : "CL-8",
      () => `${teller}: ${words}`,
      () => ({ kind: "story", teller, words }),
    );
}

/** CL-4: each gnome who attacks describes the attempt, and the Doom Master goes last. */
export function describeAttempts(table: Table, gnomes: readonly Member[], picks: readonly (Attribute | null)[]): void {
  gnomes.forEach(({ name }, place) => {
    if (picks[place]) hear(table, "gnomes", "describe", name, () => `What does ${name} try?`, name);
  });
  hear(table, "monsters", "describe", "Doom Master", () => "What do the monsters try?");
}

/** CL-8: the winners narrate. */
export function narrate(table: Table, winners: Side): void {
  hear(table, winners, "narrate", SIDE_NAMES[winners], () => `The ${winners} won the round. What happens?`);
}
