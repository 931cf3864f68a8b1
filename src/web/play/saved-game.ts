/** A game that is stored after every change, with the picks that are written on its answer sheet and not yet given. */
import { useMemo, useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import { connect, type Connection, type Seen } from "../../host/sessions/connection.js";
import type { SeatCommand, PlannedAnswer } from "../../host/sessions/messages.js";
import type { AnswerSheet, Board } from "../boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import type { StoredGame } from "../storage/database.js";
import { findDraft, saveDraft, removeDraft } from "../storage/drafts.js";
import { addGame, findGame, saveGame, picksKey } from "../storage/games.js";
import { announce } from "../ui/announce.js";
import { findPlayed, type ProcedureInfo } from "../worker/catalog.js";
import { host } from "../worker/host.js";
import { revisionFor, useSessionState, type Play } from "./play.js";
import { firstScreen, lastShown, nextScreen, type Screen } from "./screen.js";

type Picks = AnswerSheet["picks"];

interface State {
  readonly screen: Screen;
  /**
   * By the answers that led to them, which a correction or a line of story leaves as they are. Those that were given
   * last as long as the page, so that an undo brings them back.
   */
  readonly allPicks: ReadonlyMap<string, Picks>;
  readonly picks: Picks;
  readonly lines: readonly PlannedAnswer[];
  /** The line that the player has turned to. */
  readonly place?: number;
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

export interface SavedGame extends Play, Pick<Screen, "curtain" | "isReferee" | "isGuarded" | "awaited"> {
  readonly id: string;
  readonly title: string;
  readonly board: Board;
  readonly sheet: AnswerSheet | undefined;
  readonly isBusy: ReturnType<typeof useSessionState>["isBusy"];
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

const NO_PICKS: Picks = new Map();
const FOR = "for/";

async function findPicks(id: string): Promise<State["allPicks"]> {
  const { after = "", ...stored } = ((await findDraft(picksKey(id))) ?? {}) as Record<string, string>;
  return new Map([[after, new Map(Object.entries(stored).map(([key, pick]) => [key.slice(FOR.length), pick]))]]);
}

function storePicks(id: string, after: string, picks: Picks): Promise<void> {
  if (picks.size === 0) return removeDraft(picksKey(id));
  return saveDraft(picksKey(id), { after, ...Object.fromEntries([...picks].map(([who, pick]) => [FOR + who, pick])) });
}

async function withSheet(
  connection: Connection,
  board: Board,
  screen: Screen,
  allPicks: State["allPicks"],
): Promise<State> {
  const { pending, side, thinking } = screen.seen.view;
  const picks = allPicks.get(screen.seen.answers) ?? NO_PICKS;
  const isGathered = thinking === undefined && pending?.kind === "question" && pending.question === board.gathers;
  const lines = isGathered ? await connection.read(side, "rehearsal", { picks: Object.fromEntries(picks) }) : [];
  return { screen, allPicks, picks, lines };
}

export async function openGame(id = ""): Promise<OpenedGame> {
  const stored = await findGame(id);
  if (!stored) {
    const message = "This browser keeps no such game. To move a game between devices, export its save and import it.";
    throw new SandtableError("unavailable", message);
  }
  return openStored(stored, saveGame);
}

export async function openStored(stored: StoredGame, write: OpenedGame["write"]): Promise<OpenedGame> {
  const { id, save, curtain } = stored;
  const [procedure, board] = await Promise.all([findPlayed(save.procedure), loadBoard(save.procedure)]);
  const connection = await connect(
    host,
    { save, waitsForThoughts: true },
    { withFrames: board.showsFrames, withPicture: !board.Position },
  );
  const first = await withSheet(connection, board, await firstScreen(connection, board, curtain), await findPicks(id));
  return { stored, write, procedure, board, connection, first };
}

export function useSavedGame({ stored, write, procedure, board, connection, first }: OpenedGame): SavedGame {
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

  async function moveOn(now: State, screen: Screen, allPicks = now.allPicks): Promise<State> {
    const next = await withSheet(connection, board, screen, allPicks);
    if (next.picks !== now.picks) void storePicks(stored.id, screen.seen.answers, next.picks);
    return { ...next, lastCommand: now.lastCommand };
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

  function turnTo(now: State, wanted: number): State {
    const place = Math.min(wanted, now.lines.length - 1);
    announce(now.lines[place]!.question.prompt);
    return { ...now, place };
  }

  /** A tap on the sheet is dropped if the game has moved on since it was drawn. */
  const changeSheet = (next: (now: State) => State | Promise<State>): void =>
    void change(async (now) => (now.screen.seen === seen ? next(now) : now));

  const { lines, picks, place = 0 } = state;
  const inHand = lines[place];
  const sheet: AnswerSheet | undefined = inHand && {
    ...{ lines, picks, inHand },
    isOpen: state.place !== undefined,
    turnTo: (wanted) => changeSheet((now) => turnTo(now, wanted)),
    pick: (option) =>
      changeSheet(async (now) => {
        const changed = new Map(now.picks).set(inHand.question.who!, String(option));
        const allPicks = new Map(now.allPicks).set(seen.answers, changed);
        return turnTo(await moveOn(now, now.screen, allPicks), place + 1);
      }),
    give: () => void submit((now) => ({ kind: "answer", answers: now.lines.map(({ answer }) => answer) })),
  };

  return {
    ...seen,
    ...{ procedure, board, connection, sheet, refusal, isBusy, curtain, isReferee, isGuarded, awaited },
    id: stored.id,
    title: stored.title,
    isOvertaken: overtaken !== undefined,
    isOnlyBehind: overtaken?.isOnlyBehind === true,
    lastCommand: state.lastCommand,
    submit: (command, seat) => submit(() => command, seat),
    set: (changes) =>
      change(async (now) => {
        if (changes.curtain !== undefined) store(now.screen.seen, changes.curtain);
        return moveOn(now, await nextScreen(connection, board, { ...now.screen, ...changes }));
      }),
    settle: () => change(async (now) => now).then(() => writes.last),
    storeAsCopy: () => addGame({ title: `${stored.title} (copy)`, curtain, save: seen.save }),
  };
}
