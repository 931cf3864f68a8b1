/** What one side may know of a game's timeline. */
import { copyJson, sameJson } from "../engine/definition/json.js";
import { hidesState, ONLOOKER, REFEREE } from "../engine/definition/procedure.js";
import type { Assumption } from "../engine/run/run.js";
import { WAIT, type MoveMaker } from "./advance.js";
import { reveals } from "./hidden-state.js";
import { ownerOf, type Pending, type Waiting } from "./pending.js";
import { playAgain } from "./restore.js";
import { checkSides } from "./seats.js";
import { beforeTheStart, shownState, type SessionLogEntry, type Snapshot } from "./snapshot.js";
import { Timeline } from "./timeline.js";

/** A position on the way to the present one, with the lines of the log that led to it from the one before. */
export interface Frame<View = unknown> {
  readonly before: View | null;
  readonly position: View;
  readonly news: readonly SessionLogEntry[];
}

/** Where a game stood, from which its frames can be found for as long as no undo goes back past it. */
export interface Bookmark {
  readonly snapshot: Snapshot;
  readonly events: number;
  /** In the referee's log. */
  readonly lines: number;
}

/** What one side may know of a game. It holds no other side's secrets, no input and no seed. */
export interface SideView<View = unknown, Outcome = unknown> {
  /** As `game/procedure`. */
  readonly procedure: string;
  /** Whose view it is. */
  readonly side: string;
  /** As the step in progress has left it; `null` in a check, and before a fight's first state. */
  readonly position: View | null;
  /** What the game waits for; `null` once it is over. */
  readonly pending: Pending | Waiting | null;
  /** `null` until the game is over. */
  readonly outcome: Outcome | null;
  /** The readings and house rules that the side has seen used. */
  readonly assumptions: readonly Assumption[];
}

export class Sight<View = unknown, Outcome = unknown> {
  constructor(
    private readonly timeline: Timeline,
    private readonly side: string,
  ) {
    if (side !== REFEREE && side !== ONLOOKER) checkSides([side], timeline.run, "side");
  }

  private sees(secret: string | undefined): boolean {
    return secret === undefined || secret === this.side || this.side === REFEREE;
  }

  private readable(lines: readonly SessionLogEntry[]): SessionLogEntry[] {
    return lines.filter(({ secret }) => this.sees(secret));
  }

  private positionOf(state: unknown): View | null {
    const { run } = this.timeline;
    if (run.procedure.kind === "check" || state === undefined) return null;
    const position = run.view(state, this.side) as View;
    // A fight with no view of its own shows its very state, which a caller must not be able to change.
    return position === state ? copyJson(position) : position;
  }

  get position(): View | null {
    return this.positionOf(shownState(this.timeline.snapshot));
  }

  /** What is left in a deck could tell a side which cards another holds. */
  private withoutDeckCounts(pending: Pending | null): Pending | null {
    if (pending?.kind !== "dice" || pending.listed !== "deck" || this.side === REFEREE) return pending;
    const { run, index } = this.timeline;
    if (!hidesState(run.procedure) && [...index.secretKeepers].every((side) => this.sees(side))) return pending;
    const { weights: _, ...withoutCounts } = pending;
    return withoutCounts;
  }

  /** Of the game as it stands, or as it stood at an earlier snapshot. */
  view(snapshot = this.timeline.snapshot): SideView<View, Outcome> {
    const { run } = this.timeline;
    const { citations, pending, outcome = null } = snapshot;
    const owner = ownerOf(pending);
    const cited = Object.entries(citations).flatMap(([audience, rules]) =>
      this.sees(audience || undefined) ? rules : [],
    );
    return {
      procedure: run.procedure.name,
      side: this.side,
      position: this.positionOf(shownState(snapshot)),
      pending: this.sees(owner) ? this.withoutDeckCounts(pending) : { kind: "waiting", side: owner! },
      outcome: outcome as Outcome | null,
      assumptions: run.assumptions(new Set(cited)),
    };
  }

  /** Its lines between two places in the referee's log. */
  lines(from = 0, to?: number): SessionLogEntry[] {
    return this.readable(this.timeline.log.slice(from, to));
  }

  /** How many lines it had when the referee's log was so long. Only the later ones are read. */
  lineCount(at = this.timeline.log.length): number {
    const { log, index } = this.timeline;
    let count = log.length - this.lines(at).length;
    for (const [side, lines] of index.secretLines) if (!this.sees(side)) count -= lines;
    return count;
  }

  /** Its last few lines, of those before a place in the referee's log. */
  lastLines(count: number, before = this.timeline.log.length): SessionLogEntry[] {
    const { log } = this.timeline;
    const lines: SessionLogEntry[] = [];
    for (let at = before - 1; at >= 0 && lines.length < count; at--)
      if (this.sees(log[at]!.secret)) lines.push(log[at]!);
    return lines.reverse();
  }

  /** Whether it has read a line that another side may not. With no other side, that anyone may not. */
  readsMoreThan(other?: string): boolean {
    return [...this.timeline.index.secretLines.keys()].some((secret) => this.sees(secret) && secret !== other);
  }

  /**
   * Each position that it has been through, a step at a time, found by playing the events again. They run from a
   * bookmark or, given the seed, from the game's start.
   */
  frames(since: Bookmark | { readonly seed: string }): Frame<View>[] {
    const isFromStart = "seed" in since;
    const events = this.timeline.events.slice(isFromStart ? 0 : since.events);
    if (!isFromStart && events.length === 0) return [];
    const timeline = new Timeline(this.timeline.run, isFromStart ? beforeTheStart(since.seed) : since.snapshot);

    const frames: Frame<View>[] = [];
    let before = this.positionOf(shownState(timeline.snapshot));
    let news: SessionLogEntry[] = [];
    let [isFresh, lastState] = [false, shownState(timeline.snapshot)];
    const onStep: MoveMaker["onStep"] = (state, lines, moves) => {
      const seen = this.readable(lines);
      const isSecret = moves.some(({ secret }) => !this.sees(secret)) || (seen.length === 0 && lines.length > 0);
      // To stop before a hidden unit's step would tell that there was one, unless the unit shows itself.
      if (
        isFresh &&
        isSecret &&
        timeline.run.procedure.secrets &&
        !reveals(timeline.run, lastState, state, this.side)
      ) {
        const last = frames.pop()!;
        [before, news] = [last.before, [...last.news]];
      }
      lastState = state;
      news.push(...seen);
      const position = this.positionOf(state);
      isFresh = position !== null && !sameJson(position, before);
      if (position === null || !isFresh) return;
      frames.push({ before, position, news });
      [before, news] = [position, []];
    };
    if (isFromStart) timeline.play({ ...WAIT, onStep }, false);
    playAgain(timeline, events, { onStep });
    const last = frames.pop();
    return last ? [...frames, { ...last, news: [...last.news, ...news] }] : [];
  }
}
