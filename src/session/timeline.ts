import { quote, SandtableError } from "../engine/definition/errors.js";
import type { Run } from "../engine/run/run.js";
import { advance, type Advance, type MoveMaker } from "./advance.js";
import { playCorrection } from "./correction.js";
import { HistoryIndex } from "./history-index.js";
import { markLine } from "./marks.js";
import {
  isAction,
  type Correction,
  type GameEvent,
  type Mark,
  type SessionLogEntry,
  type Snapshot,
} from "./snapshot.js";
import { afterUndo, sealedWith } from "./streams.js";
import { firstRecorded, patchBack, patchBackFrom, type UndoRecord } from "./undo-records.js";

/** A point in a game, as the lengths of its events and its log. */
export interface Lengths {
  readonly events: number;
  readonly lines: number;
}

/** Where a game stood before an action. One from a save has only the record, until it is undone. */
interface BeforeAction extends Lengths {
  readonly snapshot?: Snapshot;
  record?: UndoRecord;
}

const LONGEST_STORY = 10_000;

/** A game's snapshots, events and log. An action either happens whole or, if it throws, not at all. */
export class Timeline {
  /** The latest actions. Any before them are known only from the events. */
  readonly past: BeforeAction[];
  /** How much was played under an earlier revision of the game, in other words and by another computer player. */
  earlier: Lengths | undefined;
  private isAsLoaded = true;
  private totals = new HistoryIndex();
  /** How many actions `past` does not hold, once they have been counted. */
  private older: number | undefined;

  constructor(
    readonly run: Run,
    public snapshot: Snapshot,
    readonly events: GameEvent[] = [],
    readonly log: SessionLogEntry[] = [],
    records: readonly UndoRecord[] = [],
  ) {
    this.past = records.map((record) => ({ events: record[0], lines: record[1], record }));
  }

  /** Where the log stood before the last action, or 0 in a game just loaded. */
  get newsFrom(): number {
    return this.isAsLoaded ? 0 : (this.past.at(-1)?.lines ?? 0);
  }

  /** Where among the events each action starts that `past` does not hold. */
  get olderActions(): number[] {
    return this.events.slice(0, this.past[0]?.events).flatMap((event, index) => (isAction(event) ? index : []));
  }

  get index(): HistoryIndex {
    return this.totals.catchUp(this.events, this.log);
  }

  get actionCount(): number {
    if (this.past.length > 0) return this.past.length + (this.older ??= this.olderActions.length);
    return this.index.actions;
  }

  /** Frees the snapshots that make undo quick. */
  forgetPast(): void {
    this.past.length = 0;
    this.older = undefined;
  }

  get undoRecords(): UndoRecord[] {
    const { past } = this;
    const first = firstRecorded(past);
    return past.slice(first).map((each, index) => {
      const after = past[first + index + 1]?.snapshot ?? this.snapshot;
      return (each.record ??= [each.events, each.lines, patchBack(after, each.snapshot!)]);
    });
  }

  /** The last action's record must still lead back from where the game now stands. */
  private moveTo(snapshot: Snapshot): void {
    const last = this.past.at(-1);
    if (last?.record) last.record = [last.events, last.lines, patchBackFrom(snapshot, this.snapshot, last.record[2])];
    this.snapshot = snapshot;
  }

  private commit({ snapshot, moves, log }: Advance, canBeUndone: boolean, event?: GameEvent): void {
    if (canBeUndone) this.past.push({ snapshot: this.snapshot, events: this.events.length, lines: this.log.length });
    this.moveTo(snapshot);
    if (event) this.events.push(event);
    for (const move of moves) this.events.push(move);
    for (const line of log) this.log.push(line);
    this.isAsLoaded = false;
  }

  /** Unless it is an action of its own, undo takes it back with the one before. */
  play(play: MoveMaker, isOwnAction: boolean): void {
    this.commit(advance(this.run, this.snapshot, play), isOwnAction);
  }

  narrate(text: string, teller: string | undefined): void {
    if (typeof text !== "string" || text.trim() === "" || text.length > LONGEST_STORY) {
      throw new SandtableError("bad-input", `A line of story needs 1 to ${LONGEST_STORY} characters.`, {
        path: "text",
      });
    }
    if (teller !== undefined && typeof teller !== "string") {
      throw new SandtableError("bad-input", `Name the teller in text, not ${quote(teller)}.`, { path: "teller" });
    }
    const line = { rule: null, kind: "story", text: teller ? `${teller}: ${text}` : text } as const;
    const event = { kind: "story", text, ...(teller && { teller }) } as const;
    this.commit({ snapshot: this.snapshot, moves: [], log: [line] }, true, event);
  }

  correct(correction: Correction, play: MoveMaker): void {
    this.commit(playCorrection(this.run, this.snapshot, correction, play), true, correction);
  }

  mark(mark: Mark): void {
    const { streams } = this.snapshot;
    if (mark.kind === "seal") this.moveTo({ ...this.snapshot, streams: sealedWith(streams, mark.seed) });
    if (mark.kind === "undo" && streams.sealed) this.moveTo({ ...this.snapshot, streams: afterUndo(streams) });
    this.events.push(mark);
    this.log.push(markLine(this.run, mark));
  }

  /** Goes back to the snapshot before the last action of `past`, and gives the events that went with that action. */
  stepBack(snapshot: Snapshot): GameEvent[] {
    const before = this.past.pop()!;
    if (this.past.length === 0) this.older = undefined;
    return this.cutTo(snapshot, before);
  }

  /** Goes back to an earlier snapshot, and gives the events since. */
  cutTo(snapshot: Snapshot, { events, lines }: Lengths): GameEvent[] {
    this.snapshot = snapshot;
    this.totals = new HistoryIndex();
    this.isAsLoaded = false;
    this.log.length = lines;
    if (this.earlier && events < this.earlier.events) this.earlier = { events, lines };
    return this.events.splice(events);
  }
}
