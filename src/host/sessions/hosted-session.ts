/** A session as a host holds it: with a count of revisions, and a record of what each seat has been sent. */
import { SandtableError } from "../../engine/definition/errors.js";
import { ownerOf } from "../../session/pending.js";
import { hidesFrom, pauseWouldTell, seesSecrets } from "../../session/secrets.js";
import type { Bookmark, Session } from "../../session/session.js";
import { carryOut, isSkipped } from "./commands.js";
import type { SeatView, Skipped, Submission, Update, UpdateOptions } from "./messages.js";
import { sharedPartsOf } from "./seat-view.js";

/** How far the game had come. */
interface Revision {
  readonly number: number;
  /** `undefined` before the first die. */
  readonly actions: number | undefined;
  readonly bookmark?: Bookmark;
}

export interface HostedSession {
  readonly session: Session;
  /** The actions that came with the opening, which no undo takes back. */
  readonly fixedActions: number;
  /** Those that no undo has taken back. The last is the present one. */
  revisions: Revision[];
  /** For each seat, its last update, and how many of the lines that it then had still stand. */
  readonly sent: Map<string, { readonly revision: number; lines: number }>;
}

const revisionOf = (session: Session, number: number): Revision => ({
  number,
  actions: session.actionCount,
  bookmark: session.bookmark,
});

const waitsAtSkipped = ({ pending, thinking }: Session, skip: Skipped | undefined): boolean =>
  thinking === undefined && isSkipped(pending, skip);

/** Gives the usual answers that nobody is to wait for. */
function passOver(session: Session, skip: Skipped | undefined): void {
  for (;;) {
    if (waitsAtSkipped(session, skip)) session.auto();
    else if (pauseWouldTell(session)) session.moveComputer(undefined);
    else return;
  }
}

/** A game that nobody has played yet is all news, so it has a revision 0 from before it began. */
export function hostSession(session: Session, revision: number, skip?: Skipped): HostedSession {
  const [before, playedActions] = [session.canUndo ? [] : [{ number: 0, actions: undefined }], session.actionCount];
  passOver(session, skip);
  const fixedActions = session.actionCount - playedActions;
  return { session, fixedActions, revisions: [...before, revisionOf(session, revision)], sent: new Map() };
}

/** Gives the way to count, after an undo, how many of the lines that each seat was sent still stand. */
function beforeUndo({ session, sent }: HostedSession): () => void {
  const logs = [...sent].map(([seat, last]) => ({ seat, last, had: session.log(seat) }));
  return () => {
    for (const { seat, last, had } of logs) {
      const log = session.log(seat);
      const firstChanged = had.findIndex((line, at) => line !== log[at]);
      if (firstChanged >= 0) last.lines = Math.min(last.lines, firstChanged);
    }
  };
}

export function submit(hosted: HostedSession, { seat, revision, command, skip, ...options }: Submission): Update {
  const { session, revisions, fixedActions } = hosted;
  const now = revisions.at(-1)!;
  // This refuses a seat that the game does not have.
  session.sightOf(seat);
  if (revision !== now.number) {
    throw new SandtableError("bad-answer", "The game has moved on since it was shown. Reload it.", {
      path: "revision",
    });
  }
  const actions = session.actionCount;
  const earlier = revisions.findLast((each) => each.actions !== undefined && each.actions < actions);
  const recount = command.kind === "undo" ? beforeUndo(hosted) : undefined;
  try {
    carryOut(session, seat, command, actions > fixedActions ? (earlier?.actions ?? actions - 1) : -1);
    if (command.kind === "undo") {
      while (waitsAtSkipped(session, skip) && session.canUndo) session.undo();
      hosted.revisions = revisions.filter((each) => (each.actions ?? 0) <= session.actionCount);
    }
    passOver(session, skip);
  } catch (error) {
    // A faulty rule can stop a run of answers half way, and the seats must then learn of the half that stands.
    if (session.actionCount !== actions) hosted.revisions.push(revisionOf(session, now.number + 1));
    throw error;
  } finally {
    recount?.();
  }
  hosted.revisions.push(revisionOf(session, now.number + 1));
  return updateFor(hosted, seat, options);
}

function viewFor({ session, fixedActions }: HostedSession, seat: string, withPicture: boolean): SeatView {
  const { thinking } = session;
  const view = session.view(seat);
  return {
    ...view,
    waitingFor: thinking === undefined ? ownerOf(session.pending) : undefined,
    thinking,
    ...sharedPartsOf(session, view.position, withPicture),
    canUndo: session.actionCount > fixedActions,
    lastAnswer: view.pending?.kind === "question" ? session.lastAnswer : undefined,
    isPrivate: session.people.length > 1 && seesSecrets(session, seat),
    isPartial: hidesFrom(session, seat),
  };
}

export function updateFor(hosted: HostedSession, seat: string, options: UpdateOptions): Update {
  const { session, revisions, sent } = hosted;
  const revision = revisions.at(-1)!.number;
  const { known, newsAfter = revision - 1, withFrames = false, withPicture = false } = options;
  const sight = session.sightOf(seat);
  const lines = sight.lineCount();

  const last = sent.get(seat);
  const kept = last && last.revision === known ? last.lines : 0;
  sent.set(seat, { revision, lines });

  const since = revisions.findLast(({ number }) => number <= newsAfter) ?? revisions[0]!;
  const news = lines - sight.lineCount(since.bookmark?.lines ?? 0);
  const frames = withFrames && news > 0 ? session.frames(seat, since.bookmark) : [];
  const events = sight.lastLines(lines - kept);
  return { revision, view: viewFor(hosted, seat, withPicture), events, kept, news, frames };
}
