/** The picks that are written on a board's answer sheet and not yet given. They are stored, to outlast a reload. */
import type { PlannedAnswer, SeatView } from "../../host/sessions/messages.js";
import type { AnswerSheet, Board } from "../boards/board.js";
import { findDraft, removeDraft, saveDraft } from "../storage/drafts.js";
import { picksKey } from "../storage/games.js";
import { announce } from "../ui/announce.js";

type Picks = AnswerSheet["picks"];

export interface SheetState {
  /** By the point of the game that they were made at. Those that were given last as long as the page, for an undo. */
  readonly allPicks: ReadonlyMap<string, Picks>;
  readonly picks: Picks;
  readonly lines: readonly PlannedAnswer[];
  /** The line that the player has turned to. */
  readonly place?: number;
}

/** The game that a sheet is laid out for. */
export interface SheetSubject {
  readonly id: string;
  readonly board: Board;
  readonly view: SeatView;
  /** Names this point of the game. A correction or a line of story leaves it as it is. */
  readonly point: string;
  rehearse(picks: Readonly<Record<string, string>>): Promise<readonly PlannedAnswer[]>;
}

const NO_PICKS: Picks = new Map();
const FOR = "for/";

/** The sheet as it was stored, before it is laid out. */
export async function findSheet(id: string): Promise<SheetState> {
  const { after = "", ...stored } = ((await findDraft(picksKey(id))) ?? {}) as Record<string, string>;
  const picks = new Map(Object.entries(stored).map(([key, pick]) => [key.slice(FOR.length), pick]));
  return { allPicks: new Map([[after, picks]]), picks, lines: [] };
}

function storePicks(id: string, after: string, picks: Picks): Promise<void> {
  if (picks.size === 0) return removeDraft(picksKey(id));
  return saveDraft(picksKey(id), { after, ...Object.fromEntries([...picks].map(([who, pick]) => [FOR + who, pick])) });
}

/** It has no lines unless the board gathers the question that is asked. */
export async function layOutSheet(subject: SheetSubject, last: SheetState, picked?: Picks): Promise<SheetState> {
  const { id, board, view, point } = subject;
  const { pending, thinking } = view;
  const allPicks = picked ? new Map(last.allPicks).set(point, picked) : last.allPicks;
  const picks = allPicks.get(point) ?? NO_PICKS;
  const isGathered = thinking === undefined && pending?.kind === "question" && pending.question === board.gathers;
  const lines = isGathered ? await subject.rehearse(Object.fromEntries(picks)) : [];
  if (picks !== last.picks) void storePicks(id, point, picks);
  return { allPicks, picks, lines };
}

function turnTo(now: SheetState, wanted: number): SheetState {
  const place = Math.min(wanted, now.lines.length - 1);
  announce(now.lines[place]!.question.prompt);
  return { ...now, place };
}

interface SheetActions {
  /** Waits for earlier changes, and drops this one if the game has moved on since the sheet was drawn. */
  change(next: (now: SheetState, subject: SheetSubject) => SheetState | Promise<SheetState>): void;
  give(): void;
}

export function answerSheet(state: SheetState, actions: SheetActions): AnswerSheet | undefined {
  const { lines, picks, place = 0 } = state;
  const inHand = lines[place];
  return (
    inHand && {
      ...{ lines, picks, inHand },
      isOpen: state.place !== undefined,
      turnTo: (wanted) => actions.change((now) => turnTo(now, wanted)),
      pick: (option) =>
        actions.change(async (now, subject) => {
          const picked = new Map(now.picks).set(inHand.question.who!, String(option));
          return turnTo(await layOutSheet(subject, now, picked), place + 1);
        }),
      give: actions.give,
    }
  );
}

/** The command that gives every line's answer. */
export const givingOf = ({ lines }: SheetState) =>
  ({ kind: "answer", answers: lines.map(({ answer }) => answer) }) as const;
