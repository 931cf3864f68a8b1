/** Whose view a shared device shows, and when it waits behind a curtain. */
import { ONLOOKER, REFEREE } from "../../engine/definition/procedure.js";
import type { Connection, Seen } from "../../host/sessions/connection.js";
import type { Board } from "../boards/board.js";

export interface Screen {
  /** It is `ONLOOKER`'s where no side's is safe to show. */
  readonly seen: Seen;
  /** Whether people pass the device to keep their secrets. */
  readonly curtain: boolean;
  readonly isReferee: boolean;
  /** While this is set, nothing is shown but the curtain that asks for them. */
  readonly awaited?: string;
  /** Whether what is shown, or waits behind the curtain, is for one person alone. */
  readonly isGuarded?: boolean;
  /** Who has lifted the curtain. */
  readonly holder?: string;
  readonly lastAsked?: string;
  /** The last revision that everyone saw, and that each side did. What came after is news to them. */
  readonly shownToAll: number;
  readonly shownTo: Readonly<Record<string, number>>;
}

/** The revision after which lines are news to whoever has the device. */
export const lastShown = ({ seen, isGuarded, shownToAll }: Screen): number => (isGuarded ? seen.revision : shownToAll);

/**
 * The screen follows whoever is asked, and waits behind a curtain if they will see a secret. Open dice are anyone's to
 * throw and to watch, so while they are awaited it shows no secret at all. `from.seen` may be any seat's, if it is new.
 */
export async function nextScreen(connection: Connection, { holderOf }: Board, from: Screen): Promise<Screen> {
  const { curtain, isReferee, shownToAll, shownTo } = from;
  const { revision, view } = from.seen;
  const lastAsked = view.waitingFor ?? from.lastAsked;
  const side = isReferee ? REFEREE : (view.players.find((each) => each === lastAsked) ?? view.players[0] ?? REFEREE);
  const { isPrivate, pending } = side === view.side ? view : (await connection.see(side, shownToAll)).view;

  const isSecret = curtain && !isReferee && isPrivate;
  const isGuarded = isSecret && view.waitingFor !== undefined;
  const asked = (pending?.kind === "question" && holderOf?.(pending)) || view.waitingFor;
  // Once a curtain has fallen, or all is public, anyone may have the device. So no undo brings a secret straight back.
  const holder = isGuarded && from.holder === asked ? asked : undefined;
  const awaited = isGuarded && holder === undefined ? asked : undefined;

  // The computer's turn stays news until a person has seen it all.
  const isMidTurn = view.thinking !== undefined && view.players.length > 0;

  const seat = isSecret && holder === undefined ? ONLOOKER : side;
  const newsAfter = awaited !== undefined ? revision - 1 : isGuarded ? (shownTo[seat] ?? 0) : shownToAll;
  return {
    ...{ curtain, isReferee, awaited, isGuarded, holder, lastAsked },
    seen: await connection.see(seat, newsAfter),
    shownToAll: isGuarded || isMidTurn ? shownToAll : revision,
    shownTo: { ...shownTo, [seat]: revision },
  };
}

export async function firstScreen(connection: Connection, board: Board, curtain: boolean): Promise<Screen> {
  const seen = await connection.see(ONLOOKER, 0);
  return nextScreen(connection, board, { seen, curtain, isReferee: false, shownToAll: 0, shownTo: {} });
}
