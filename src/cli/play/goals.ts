/** What a player's hints play for. */
import { goalsOf } from "../../engine/goals/named.js";
import { printableCopy } from "../../formats/printable.js";
import { goalName, goalSpeltOut, isWeighted, OUR_WEIGHTS, tidyGoal } from "../../formats/wording/goals.js";
import { columns } from "../output/layout.js";
import type { TerminalGame } from "./terminal-game.js";

function sideOf({ session: { pending }, viewer }: TerminalGame): string {
  return pending?.kind === "question" ? pending.side : viewer;
}

/** The goal that the side in hand has picked in this sitting, if it has. */
export const pickedGoal = (game: TerminalGame): string | undefined => game.goals.get(sideOf(game));

function listGoals(game: TerminalGame): void {
  const { session, terminal, labels } = game;
  const side = sideOf(game);
  const listed = printableCopy(goalsOf(session.procedure, side, session.setup));
  const now = session.goalOf(side, pickedGoal(game));
  terminal.say(now === undefined ? "Hints have no goal yet." : `Hints play for the goal (${goalName(now, labels)}).`);
  const rows = listed.map(({ name, title, goal }) => [
    goal === now ? ">" : "",
    name,
    `${title} (${goalSpeltOut(goal, labels)})`,
  ]);
  if (rows.length > 0) terminal.show(columns(rows, { width: terminal.theme.columns }));
  if (listed.some(({ goal }) => isWeighted(goal, labels))) terminal.say(OUR_WEIGHTS);
  const byName = listed.length > 1 ? `goal ${listed[1]!.name}, or ` : "";
  terminal.say(`To change it, type ${byName}goal and then a condition, max:SUM or min:SUM.`);
}

export function changeGoal(game: TerminalGame, typed: string): void {
  if (typed === "") return listGoals(game);
  const side = sideOf(game);
  const goal = game.session.goalOf(side, tidyGoal(typed, game.labels))!;
  game.goals.set(side, goal);
  game.terminal.say(`Hints now play for the goal (${goalName(goal, game.labels)}).`);
}
