/** A session with its seats: who is asked, what the computer does in between, and who learns that the game moved on. */
import { limitPassed } from "../../engine/definition/limits.js";
import { ONLOOKER, plansOnce, REFEREE } from "../../engine/definition/procedure.js";
import type { Run } from "../../engine/run/run.js";
import { ownerOf, type Pending, type PendingQuestion } from "../../session/pending.js";
import { patchedBack } from "../../session/restore.js";
import { pauseWouldTell } from "../../session/secrets.js";
import type { Bookmark, Session } from "../../session/session.js";
import type { GameEvent, Snapshot } from "../../session/snapshot.js";
import { patchBack, withPatch } from "../../session/undo-records.js";
import type { HeldPick, TableStatus, Viewer } from "./protocol.js";
import { isPick, Round, takePick } from "./round.js";
import { answererOf, seatAsked, type Answerer } from "./seating.js";
import { isStillInSecret, movesMayReveal, waitsForHiddenUnit } from "./secrecy.js";
import { REVISIONS_APART, type TableMove, type TableState } from "./state.js";

/** How far back an undo can go. It counts public moves, so that no secret one pushes another out of reach. */
const PUBLIC_MOVES_KEPT = 24;

export class Play {
  /** Those who have something new to be told. */
  readonly changed = new Set<Viewer>();
  private readonly movers = new Set<Viewer>();
  private hasRevealed = false;
  private open: { readonly key: readonly unknown[]; readonly round: Round } | undefined;
  /** By the number of the move that was made there. */
  private readonly bookmarks = new Map<number, Bookmark>();

  constructor(
    readonly session: Session,
    public state: TableState,
    /** From `state.firstMove` on. */
    public moves: readonly TableMove[],
  ) {}

  get run(): Run {
    return this.session.timeline.run;
  }

  get status(): TableStatus {
    return this.state.isEnded ? "ended" : this.session.pending ? "playing" : "over";
  }

  get viewers(): Viewer[] {
    return [...this.state.seats.keys(), REFEREE, "watcher"];
  }

  get nextMove(): number {
    return this.state.firstMove + this.moves.length;
  }

  set(changes: Partial<TableState>): void {
    this.state = { ...this.state, ...changes };
  }

  sideOf(viewer: Viewer): string {
    return viewer === "watcher" ? ONLOOKER : viewer === REFEREE ? REFEREE : this.state.seats[viewer]!.side;
  }

  answererOf(pending: Pending): Answerer {
    return answererOf(this.run, this.state, pending);
  }

  /** The round of secret picks that the game stands at. */
  get round(): Round | undefined {
    const { session, state } = this;
    if (state.isEnded || !isPick(session, session.pending) || session.thinking !== undefined)
      return (this.open = undefined);
    const key = [session.timeline.snapshot, state.seats, state.skips];
    if (!this.open?.key.every((part, at) => part === key[at]))
      this.open = { key, round: new Round(session, (question) => this.answererOf(question)) };
    return this.open.round;
  }

  picksOf(viewer: Viewer): HeldPick[] {
    return this.state.picks.filter((pick) => seatAsked(this.run, this.state.seats, pick) === viewer);
  }

  /** The question or dice that are this viewer's to give now. */
  pendingFor(viewer: Viewer): Pending | null {
    const { session, round } = this;
    if (round) return (typeof viewer === "number" && round.progressOf(viewer, this.picksOf(viewer)).next) || null;
    const { pending } = session;
    if (!pending || this.state.isEnded || session.thinking !== undefined) return null;
    return this.answererOf(pending) === viewer ? pending : null;
  }

  /** In truth, which not everyone may be told. */
  get waitingFor(): Viewer[] {
    const { session, round } = this;
    const asked = round?.seats ?? [session.pending ? this.answererOf(session.pending) : undefined];
    return asked.filter((viewer): viewer is NonNullable<Answerer> => viewer !== undefined && !!this.pendingFor(viewer));
  }

  /** Where a person shares a side with it, the computer thinks about single answers, and follows no plan. */
  private needsThought(pending: Pending): pending is PendingQuestion {
    const { session } = this;
    if (pending.kind !== "question" || pending.ruling || plansOnce(session.procedure)) return false;
    return (
      seatAsked(this.run, this.state.seats, pending) === undefined && session.levelOf(pending.side).policy !== "usual"
    );
  }

  /** The side that the computer must think for before the game goes on. */
  get thinking(): string | undefined {
    const { pending, thinking } = this.session;
    if (!pending || this.state.isEnded) return undefined;
    return thinking ?? (this.needsThought(pending) && this.waitingFor.length === 0 ? pending.side : undefined);
  }

  /** Gives the held picks once all are in, and plays the computer's seats, until a person or a thought is needed. */
  playOn(): void {
    const { session } = this;
    let areAllIn = false;
    for (let count = 0; session.pending; count++) {
      if (count >= session.limits.steps) throw limitPassed(session.limits, "steps");
      const { pending } = session;
      if (pauseWouldTell(session)) session.moveComputer(undefined);
      else if (session.thinking !== undefined) return;
      else if (!areAllIn && this.waitingFor.length > 0) break;
      else if (isPick(session, pending) && this.givePick(pending)) areAllIn = this.state.picks.length > 0;
      else if (this.answererOf(pending) !== undefined) {
        // The rules no longer ask what was picked.
        this.set({ picks: [] });
        areAllIn = false;
      } else if (this.needsThought(pending)) return;
      else session.auto();
    }
    if (!this.round && this.state.picks.length > 0) this.set({ picks: [] });
  }

  private givePick(question: PendingQuestion): boolean {
    const picks = [...this.state.picks];
    const pick = takePick(picks, question);
    if (!pick) return false;
    this.session.answer(pick.answer);
    this.set({ picks });
    const seat = seatAsked(this.run, this.state.seats, question);
    if (seat !== undefined) this.movers.add(seat);
    this.hasRevealed = true;
    return true;
  }

  tell(viewers: readonly Viewer[] = this.viewers): void {
    for (const viewer of viewers) this.changed.add(viewer);
  }

  /** The number of the first move that a viewer may not yet see, if there is one. */
  firstUnseenBy(viewer: Viewer): number | undefined {
    const [{ behind }, side] = [this.state, this.sideOf(viewer)];
    return Object.hasOwn(behind, side) ? behind[side] : undefined;
  }

  get viewersOfPresent(): Viewer[] {
    return this.viewers.filter((viewer) => this.firstUnseenBy(viewer) === undefined);
  }

  /** Makes everyone's revision stale, and any request to undo with it. */
  moveOnForAll(): void {
    this.set({ publicMoves: this.state.publicMoves + 1, privateMoves: {}, undoRequest: null });
    this.tell();
  }

  moveOnFor(viewer: Viewer): void {
    const count = (this.state.privateMoves[viewer] ?? 0) + 1;
    if (count >= REVISIONS_APART) return this.moveOnForAll();
    this.set({ privateMoves: { ...this.state.privateMoves, [viewer]: count } });
  }

  /**
   * Keeps the present from every side that could learn a secret by seeing the game wait here. It goes on seeing the
   * position that it last saw, which is the one before the move that has this number.
   */
  hidePresent(unseen: number, before?: Bookmark): void {
    const { session, state } = this;
    const { pending } = session;
    const others = [...new Set([ONLOOKER, ...session.sides, ...state.seats.map(({ side }) => side)])].filter(
      (side) => side !== pending?.secret && side !== ownerOf(pending),
    );
    const isHidden =
      waitsForHiddenUnit(session) ||
      (before && !this.round?.seats.length && others.every((side) => isStillInSecret(session, before, side)));
    const since = (side: string): number => (Object.hasOwn(state.behind, side) ? state.behind[side]! : unseen);
    this.set({ behind: isHidden ? Object.fromEntries(others.map((side) => [side, since(side)])) : {} });
  }

  private crossedBy(events: readonly GameEvent[]): TableMove["crosses"] {
    const isComputers = (event: GameEvent): boolean =>
      event.kind === "answer" &&
      event.by === "program" &&
      !this.movers.has(seatAsked(this.run, this.state.seats, event)!);
    return [
      ...(events.some((event) => event.kind === "dice" && event.secret === undefined) ? (["roll"] as const) : []),
      ...(this.hasRevealed || movesMayReveal(this.session) ? (["reveal"] as const) : []),
      ...(events.some(isComputers) ? (["computer"] as const) : []),
    ];
  }

  /** Keeps the way back to a bookmark, as the latest move. */
  record(before: Bookmark, by: readonly Viewer[], crosses: TableMove["crosses"]): void {
    const { timeline } = this.session;
    const { publicMoves, behind } = this.state;
    const [{ events, lines }, back] = [before, patchBack(timeline.snapshot, before.snapshot)];
    this.bookmarks.set(this.nextMove, before);
    this.moves = [
      ...this.moves,
      { by, publicMoves, events, lines, wasOpen: Object.keys(behind).length === 0, crosses, back },
    ];
    timeline.forgetPast();
  }

  /** Does something to the game, plays on, and moves on the revision of all who may know. Without `by`, the computer did. */
  move(by: Viewer | undefined, act: () => void): void {
    const { session } = this;
    const before = session.bookmark;
    this.movers.clear();
    this.hasRevealed = false;
    if (by !== undefined) this.movers.add(by);
    act();
    this.playOn();
    if (session.timeline.snapshot === before.snapshot) return;
    this.record(before, [...this.movers], this.crossedBy(session.events.slice(before.events)));
    this.hidePresent(this.nextMove - 1, before);
    if (Object.keys(this.state.behind).length === 0) this.moveOnForAll();
    else {
      for (const viewer of this.viewersOfPresent) this.moveOnFor(viewer);
      this.tell(this.viewersOfPresent);
    }
    this.forgetOldMoves();
  }

  private forgetOldMoves(): void {
    const { firstMove, publicMoves, behind, undoRequest } = this.state;
    const needed = [...Object.values(behind), ...(undoRequest ? [undoRequest.move] : [])];
    const old = this.moves.findIndex(
      (move, at) => move.publicMoves >= publicMoves - PUBLIC_MOVES_KEPT || needed.includes(firstMove + at),
    );
    if (old > 0) {
      this.moves = this.moves.slice(old);
      this.set({ firstMove: firstMove + old });
    }
    for (const number of this.bookmarks.keys())
      if (number !== this.nextMove - 1 && !needed.includes(number)) this.bookmarks.delete(number);
  }

  /** Where the game stood before the move that has this number. */
  bookmarkBefore(number: number): Bookmark {
    if (number === this.nextMove) return this.session.bookmark;
    const known = this.bookmarks.get(number);
    if (known) return known;
    const [move, ...later] = this.moves.slice(number - this.state.firstMove) as [TableMove, ...TableMove[]];
    const after = later.reduceRight((at, { back }) => withPatch(at, back) as Snapshot, this.session.timeline.snapshot);
    const bookmark = { snapshot: patchedBack(this.run, after, move.back), events: move.events, lines: move.lines };
    if (Object.values(this.state.behind).includes(number)) this.bookmarks.set(number, bookmark);
    return bookmark;
  }

  /** After an undo, the numbers of the moves that it took back are used again. */
  forgetBookmarks(): void {
    this.bookmarks.clear();
  }
}
