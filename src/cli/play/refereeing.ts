/** What a player may do as the referee. Whatever shows a secret or loses dice is asked first, and logged. */
import { unknownName } from "../../engine/definition/errors.js";
import { listed } from "../../engine/definition/wording.js";
import { idNamed, looseName } from "../../formats/names.js";
import { showValue } from "../../formats/wording/fields.js";
import { printableCopy } from "../../formats/printable.js";
import { readLike } from "../../formats/reading/scalars.js";
import type { Seats } from "../../session/seats.js";
import { hidesFrom, secretsOpenedBy } from "../../session/secrets.js";
import { columns } from "../output/layout.js";
import type { TerminalGame } from "./terminal-game.js";

const LOGGED = "Everyone's log will say so.";

const hasMoreToSee = ({ session, shownSide }: TerminalGame): boolean => hidesFrom(session, shownSide);

async function look(game: TerminalGame, preamble = ""): Promise<boolean> {
  if (!(await game.terminal.confirm(`${preamble}Look at the referee's secrets? ${LOGGED}`))) return false;
  game.session.markLook(game.shownSide);
  return (game.isReferee = true);
}

export async function toggleReferee(game: TerminalGame): Promise<void> {
  if (game.isReferee) return game.wipe();
  if (!hasMoreToSee(game)) return game.terminal.say("Nothing is hidden from you.");
  if (!(await look(game))) return;
  game.showPosition();
  game.terminal.say('show, log and set give you every secret until you type "referee" again.');
}

export async function reseat(game: TerminalGame, changes: Partial<Seats>): Promise<void> {
  const { session, terminal } = game;
  const viewer = game.isReferee ? game.viewer : game.shownSide;
  const opened = secretsOpenedBy(session, changes);
  const question = `That shows you the secrets of ${listed(opened.map((side) => game.nameOf(side)))}. ${LOGGED} Go on?`;
  if (opened.length > 0 && !(await terminal.confirm(question))) return;
  for (const side of opened) session.markLook(viewer, side);
  session.seat(changes);
}

/** The name of each part that is shown, by its path. */
function namesShown({ session, shownSide }: TerminalGame): Record<string, string> {
  const parts = session.correctableParts(shownSide);
  return Object.fromEntries(parts.map(({ path, name }) => [path, name]));
}

function list(game: TerminalGame, typed: string): void {
  const { session, terminal } = game;
  const names = namesShown(game);
  const parts = session
    .correctableParts(game.shownSide)
    .filter(({ path, name }) => [path, name].some((text) => looseName(text).includes(looseName(typed))));
  if (parts.length === 0 && !hasMoreToSee(game)) throw unknownName("part of the position", typed, Object.values(names));
  // Namesakes can be told apart only by their paths.
  const rows = parts.map(({ path, name, remark, value }) => [
    [name, remark, idNamed(name, names) !== path && `[${path}]`].filter(Boolean).join(" "),
    showValue(value),
  ]);
  terminal.show(columns(printableCopy(rows)));
  if (rows.length > 0) terminal.say("To correct one, type: set NAME = VALUE", terminal.theme.faint);
  if (hasMoreToSee(game)) terminal.say('Only what you can see is listed. Type "referee" to see the rest.');
}

/** Splits at an equals sign, or else after the longest run of words that names a part. */
function splitCorrection(rest: string, names: Record<string, string>): [name: string, value?: string] {
  const words = rest.split(/\s+/);
  const splits = words.map((_, at): [string, string] => [
    words.slice(0, at + 1).join(" "),
    words.slice(at + 1).join(" "),
  ]);
  const named = splits.findLast(([name]) => Object.hasOwn(names, idNamed(name, names)));
  if (named) return [named[0], named[1].replace(/^=\s*/, "") || undefined];
  const [, name = rest, value] =
    /^([^=]*?)\s*=\s*(.+)$/.exec(rest) ?? /^(\S+\.\S+)\s+(.+)$/.exec(rest) ?? /^(.+?)\s+(\S+)$/.exec(rest) ?? [];
  return [name, value];
}

export async function correct(game: TerminalGame, rest: string): Promise<void> {
  const { session, terminal } = game;
  const shown = namesShown(game);
  const [typed, text] = splitCorrection(rest, shown);
  if (text === undefined) return list(game, typed);
  const isUnseen = hasMoreToSee(game) && !Object.hasOwn(shown, idNamed(typed, shown));
  if (isUnseen && !(await look(game, `You can see no ${typed}. `))) return;
  const path = idNamed(typed, isUnseen ? namesShown(game) : shown);
  const value = readLike(session.correctable[path], text);
  const lost = session.lostByCorrecting(path, value);
  if (lost.length > 0 && !(await terminal.confirm(`That sets aside ${lost.join("; ")}. Correct it?`))) return;
  session.correct(path, value);
}
