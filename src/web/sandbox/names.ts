/** How users' games are named. */
import { GAME_TITLES } from "../threads/game-titles.js";

/** As `defineGame` has it, but not without end, since these become keys and addresses. */
export const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,79}$/u;
export const VERSION = /^[\da-f]{16}$/;

const DICE_TERM = /^(\d+|\d*d[\df].*)$/i;

/** A game's or a procedure's name, without any version. */
export const unpinned = (name: string): string => name.replace(/@[\da-f]{16}(?=\/|$)/, "");

/** Whether a user's game could have this id, which may name a version. */
export function isOwnName(game: string): boolean {
  const id = unpinned(game);
  return (
    NAME.test(id) && ![...GAME_TITLES, { id: "dice" }, { id: "sandtable" }].some((each) => each.id === id.toLowerCase())
  );
}

/** The game of `game/procedure`; `undefined` for plain dice, such as `d20/2`. */
export function gameIn(procedure: string): string | undefined {
  const parts = unpinned(procedure).split("/");
  const isProcedure = parts.length === 2 && parts.every((part) => NAME.test(part));
  return isProcedure && !parts.every((part) => DICE_TERM.test(part)) ? procedure.split("/")[0] : undefined;
}

export { MOST_SOURCE_BYTES } from "../../formats/game-size.js";
