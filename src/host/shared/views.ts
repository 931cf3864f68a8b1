/** What each viewer is sent. */
import { REFEREE } from "../../engine/definition/procedure.js";
import { ownerOf, type Waiting } from "../../session/pending.js";
import type { Bookmark, Frame } from "../../session/session.js";
import { sharedPartsOf } from "../sessions/seat-view.js";
import { hiddenEnemiesOf } from "./answers.js";
import type { Play } from "./play.js";
import type {
  Seat,
  SharedView,
  TableHeading,
  TableSummary,
  TableUpdate,
  TableUpdateOptions,
  TableView,
  Viewer,
} from "./protocol.js";
import { peopleSeated } from "./seating.js";
import { mayHide, sidesWithHiddenUnits } from "./secrecy.js";
import { revisionFor, REVISIONS_APART } from "./state.js";
import { needsConsent, openRequest, undoTarget } from "./undo.js";

/** Who a viewer is told that the game waits for. */
interface Wait {
  readonly viewers: readonly Viewer[];
  /** Open dice that the referee rolls are no side's. */
  readonly side: string | undefined;
}

/** The latest point in the game that a viewer may see. */
export const bookmarkFor = (play: Play, viewer: Viewer): Bookmark =>
  play.bookmarkBefore(play.firstUnseenBy(viewer) ?? play.nextMove);

/** It names the whole side, whichever of its units is asked, and whether or not any is. */
const waitForSides = ({ state }: Play, sides: readonly string[]): Wait => ({
  viewers: sides.flatMap((side) => peopleSeated(state.seats, side)),
  side: sides[0],
});

function waitShownTo(play: Play, viewer: Viewer): Wait {
  const unseen = play.firstUnseenBy(viewer);
  if (unseen === undefined) {
    const viewers = play.waitingFor;
    const seat = viewers.find((each) => typeof each === "number");
    const side = seat === undefined ? (play.thinking ?? ownerOf(play.session.pending)) : play.sideOf(seat);
    return { viewers, side: play.state.isEnded ? undefined : side };
  }
  const pending = bookmarkFor(play, viewer).snapshot.pending!;
  const asked = play.answererOf(pending);
  const hiding = sidesWithHiddenUnits(play.session).filter((side) => side !== play.sideOf(viewer));
  if (asked === viewer || hiding.includes(pending.secret!)) return waitForSides(play, hiding);
  return {
    viewers: asked === undefined ? [] : [asked],
    side: typeof asked === "number" ? play.sideOf(asked) : ownerOf(pending),
  };
}

/** The names of hidden units are secret. */
function seatsShownTo(play: Play, viewer: Viewer): readonly Seat[] {
  const hiding = viewer === REFEREE ? [] : sidesWithHiddenUnits(play.session);
  if (hiding.length === 0) return play.state.seats;
  return play.state.seats.map((seat) => {
    const { who: _, ...withoutPeople } = seat;
    return hiding.includes(seat.side) && seat.side !== play.sideOf(viewer) ? withoutPeople : seat;
  });
}

function headingFor(play: Play, viewer: Viewer): TableHeading {
  const { next, hints, dice } = play.state;
  const seats = seatsShownTo(play, viewer);
  return { viewer, status: play.status, seats, hints, dice, undoRequest: openRequest(play), next: next ?? undefined };
}

function tableFor(play: Play, viewer: Viewer, wait: Wait): TableView {
  const { session, state, status } = play;
  const seal = status === "playing" ? undefined : session.events.findLast((event) => event.kind === "seal");
  return Object.assign(headingFor(play, viewer), {
    waitingFor: wait.viewers,
    picks: play.picksOf(viewer),
    skip: state.skips[viewer as number] ?? {},
    undoNeedsConsent: needsConsent(play, viewer),
    house: play.run.asked.house,
    commitment: state.commitment,
    seed: seal?.seed,
  });
}

function viewFor(play: Play, viewer: Viewer, isReceipt: boolean, withPicture: boolean): SharedView {
  const { session, thinking, status } = play;
  const seen = session.sightOf(play.sideOf(viewer)).view(bookmarkFor(play, viewer).snapshot);
  const wait = isReceipt ? waitForSides(play, hiddenEnemiesOf(play, viewer)) : waitShownTo(play, viewer);
  const own = isReceipt ? null : play.pendingFor(viewer);
  const waiting: Waiting = { kind: "waiting", side: wait.side ?? "" };
  // A side's view of dice leaves out what it may not know of a deck.
  const pending = status === "over" ? null : own?.kind === "dice" ? seen.pending : (own ?? waiting);
  const picks = play.picksOf(viewer);
  const withPicks = picks.length > 0 ? play.round?.progressOf(viewer as number, picks).position : undefined;
  const position = withPicks ?? seen.position;
  // Several spreads in one object are slow in Node 20, and this is made for every viewer at every answer.
  return Object.assign(seen, sharedPartsOf(session, position, withPicture), {
    position,
    pending,
    waitingFor: thinking !== undefined ? undefined : own?.kind === "question" ? own.side : wait.side,
    thinking,
    canUndo: isReceipt || picks.length > 0 || undoTarget(play, viewer) !== undefined,
    lastAnswer: own?.kind === "question" ? session.lastAnswerTo(own) : undefined,
    // Nobody shares a screen.
    isPrivate: false,
    isPartial: viewer !== REFEREE && status === "playing" && mayHide(session),
    table: tableFor(play, viewer, wait),
  });
}

/** What a viewer had: every figure in it is one that it knows. After an undo its lines are not to be trusted. */
function readCursor(play: Play, cursor: string | undefined): { revision: number; lines: number } | undefined {
  if (cursor === undefined || !/^\d+\.\d+\.\d+$/.test(cursor)) return undefined;
  const [revision, undos, lines] = cursor.split(".").map(Number);
  return undos === play.state.undos ? { revision: revision!, lines: lines! } : undefined;
}

/** There are none for a viewer who has missed more moves than the table keeps. */
function framesSince(play: Play, viewer: Viewer, had: { revision: number; lines: number }): Frame[] {
  const sight = play.session.sightOf(play.sideOf(viewer));
  const publicMoves = Math.floor(had.revision / REVISIONS_APART);
  const first = play.moves.findIndex(
    (move) => move.publicMoves >= publicMoves && sight.lineCount(move.lines) >= had.lines,
  );
  if (first < 0 || play.moves[first]!.publicMoves !== publicMoves) return [];
  return sight.frames(play.bookmarkBefore(play.state.firstMove + first));
}

/** A receipt is made before a move, and says only that it was taken. */
export function updateFor(play: Play, viewer: Viewer, options: TableUpdateOptions, isReceipt = false): TableUpdate {
  const { after, withFrames = false, withPicture = false } = options;
  const revision = revisionFor(play.state, viewer) + Number(isReceipt);
  const sight = play.session.sightOf(play.sideOf(viewer));
  const end = bookmarkFor(play, viewer).lines;
  const lines = sight.lineCount(end);
  const read = readCursor(play, after);
  const had = read && read.lines <= lines && read.revision <= revision ? read : undefined;
  const kept = had?.lines ?? 0;
  const news = had ? lines - kept : 0;
  const showsFrames = withFrames && news > 0 && !isReceipt && play.firstUnseenBy(viewer) === undefined;
  return {
    revision,
    view: viewFor(play, viewer, isReceipt, withPicture),
    log: sight.lastLines(lines - kept, end),
    kept,
    news,
    frames: showsFrames ? framesSince(play, viewer, had!) : [],
    cursor: `${revision}.${play.state.undos}.${lines}`,
  };
}

/** The referee is often a player too, and so is told only what a watcher is. */
export function summaryFor(play: Play, viewer: Viewer): TableSummary {
  const eyes = viewer === REFEREE ? "watcher" : viewer;
  return {
    ...headingFor(play, eyes),
    viewer,
    procedure: play.session.procedure.name,
    revision: revisionFor(play.state, eyes),
    isYourMove: !!play.pendingFor(viewer) || !!openRequest(play)?.waitingFor.includes(viewer as number),
    waitingFor: waitShownTo(play, eyes).viewers,
  };
}
