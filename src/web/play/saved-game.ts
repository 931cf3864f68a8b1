/** A game on this device, which is stored after every change. */
import { useMemo, useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import { connect, type Connection, type Seen } from "../../host/sessions/connection.js";
import type { SeatCommand } from "../../host/sessions/messages.js";
import type { Board } from "../boards/board.js";
import { loadBoard, wantsOf } from "../boards/load-board.js";
import { withVersionChange } from "../own-games/version-notice.js";
import type { StoredGame } from "../storage/database.js";
import { addGame, findGame, saveGame } from "../storage/games.js";
import { findPlayed, type ProcedureInfo } from "../worker/catalog.js";
import { host } from "../worker/host.js";
import { answerSheet, findSheet, givingOf, layOutSheet, type SheetState, type SheetSubject } from "./answer-sheet.js";
import { localPlay, revisionFor, useSessionState, type Game, type LocalPlay } from "./play.js";
import { firstScreen, lastShown, nextScreen, type Screen } from "./screen.js";

interface State {
  readonly screen: Screen;
  readonly sheet: SheetState;
  readonly lastCommand?: SeatCommand["kind"];
}

export interface OpenedGame {
  readonly stored: StoredGame;
  /** Writes it to where it is kept. */
  readonly write: typeof saveGame;
  readonly procedure: ProcedureInfo;
  readonly board: Board;
  readonly connection: Connection;
  readonly first: State;
}

export interface SavedGame extends Game, LocalPlay, Pick<Screen, "curtain" | "isReferee" | "isGuarded" | "awaited"> {
  readonly id: string;
  /** Another tab has played on, so this one's moves are not being stored. */
  readonly isOvertaken: boolean;
  /** It was overtaken at a move of the computer's, so it holds nothing of a person's that the other tab lacks. */
  readonly isOnlyBehind: boolean;
  /** The kind of command that led to this revision, unless the game was opened there. */
  readonly lastCommand: SeatCommand["kind"] | undefined;
  set(changes: Partial<Pick<Screen, "curtain" | "isReferee" | "holder">>): Promise<boolean>;
  /** Waits for every move to be made and stored, and gives the stored revision. */
  settle(): Promise<number>;
  /** Gives the copy's id. */
  storeAsCopy(): Promise<string>;
}

function subjectOf(opened: Pick<OpenedGame, "stored" | "board" | "connection">, { seen }: Screen): SheetSubject {
  const { stored, board, connection } = opened;
  return {
    ...{ id: stored.id, board, view: seen.view, point: seen.answers },
    rehearse: (picks) => connection.read(seen.view.side, "rehearsal", { picks }),
  };
}

export async function openGame(id = ""): Promise<OpenedGame> {
  const stored = await findGame(id);
  if (!stored) {
    const message = "This browser keeps no such game. To move a game between devices, export its save and import it.";
    throw new SandtableError("unavailable", message);
  }
  return openStored(stored, saveGame).catch((error: unknown) => withVersionChange(error, stored.save));
}

export async function openStored(stored: StoredGame, write: OpenedGame["write"]): Promise<OpenedGame> {
  const { id, save, curtain } = stored;
  const [procedure, board] = await Promise.all([
    findPlayed(save.procedure, save.gameVersion),
    loadBoard(save.procedure),
  ]);
  const connection = await connect(host, { save, waitsForThoughts: true }, wantsOf(board));
  const screen = await firstScreen(connection, board, curtain);
  const sheet = await layOutSheet(subjectOf({ stored, board, connection }, screen), await findSheet(id));
  return { stored, write, procedure, board, connection, first: { screen, sheet } };
}

export function useSavedGame(opened: OpenedGame): SavedGame {
  const { stored, write, procedure, board, connection, first } = opened;
  const { state, refusal, isBusy, change } = useSessionState(connection, first);
  const [overtaken, setOvertaken] = useState<{ isOnlyBehind: boolean }>();
  // Each write waits for the last, to learn the stored revision that it must replace.
  const writes = useMemo(() => ({ last: Promise.resolve(stored.revision) }), []);
  const { seen, curtain, isReferee, isGuarded, awaited } = state.screen;

  function store({ save }: Seen, withCurtain: boolean, isComputers = false): void {
    writes.last = writes.last.then(async (revision) => {
      const result = await write({ ...stored, save, curtain: withCurtain, revision });
      if (result !== "conflict") return result;
      setOvertaken((before) => ({ isOnlyBehind: isComputers && before?.isOnlyBehind !== false }));
      return revision;
    });
  }

  async function moveOn(now: State, screen: Screen): Promise<State> {
    return { ...now, screen, sheet: await layOutSheet(subjectOf(opened, screen), now.sheet) };
  }

  const submit = (commandAt: (now: State) => SeatCommand, seat = seen.view.side): Promise<boolean> =>
    change(async (now) => {
      const command = commandAt(now);
      const [revision, skip] = [revisionFor(command, seen, now.screen.seen), { questions: board.skips?.() }];
      const reply = await connection.submit({ seat, revision, command, skip, newsAfter: lastShown(now.screen) });
      store(reply, now.screen.curtain, command.kind === "computer");
      const next = await moveOn(now, await nextScreen(connection, board, { ...now.screen, seen: reply }));
      // A move that has been shown is not lost by a reload.
      await writes.last;
      return { ...next, lastCommand: command.kind };
    });

  const sheet = answerSheet(state.sheet, {
    change: (next) =>
      void change(async (now) =>
        now.screen.seen === seen ? { ...now, sheet: await next(now.sheet, subjectOf(opened, now.screen)) } : now,
      ),
    give: () => void submit((now) => givingOf(now.sheet)),
  });

  return {
    ...localPlay(seen, { procedure, connection, refusal, submit: (command, seat) => submit(() => command, seat) }),
    ...{ board, sheet, isBusy, curtain, isReferee, isGuarded, awaited },
    id: stored.id,
    title: stored.title,
    house: connection.opened.house,
    // A line of story or a change of players leaves the answers as they are.
    place: `${stored.id} ${seen.answers.length}`,
    isOvertaken: overtaken !== undefined,
    isOnlyBehind: overtaken?.isOnlyBehind === true,
    lastCommand: state.lastCommand,
    set: (changes) =>
      change(async (now) => {
        if (changes.curtain !== undefined) store(now.screen.seen, changes.curtain);
        return moveOn(now, await nextScreen(connection, board, { ...now.screen, ...changes }));
      }),
    settle: () => change(async (now) => now).then(() => writes.last),
    storeAsCopy: () => addGame({ title: `${stored.title} (copy)`, curtain, save: seen.save }),
  };
}
