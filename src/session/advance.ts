import type { Json } from "../engine/definition/json.js";
import type { Random } from "../engine/definition/procedure.js";
import type { Run } from "../engine/run/run.js";
import { playersMove, programsMove, type Given, type Move } from "../engine/step/moves.js";
import type { Need } from "../engine/step/recording-table.js";
import { Misfit, NO_MOVES, playOn, runStep, type StepRecord } from "../engine/step/step.js";
import { setAsideLine, takeHeld } from "./held-moves.js";
import { isSameNeed, pendingOf } from "./pending.js";
import type { Seats } from "./seats.js";
import { notice, type SessionLogEntry, type Snapshot } from "./snapshot.js";
import { streamsAt } from "./streams.js";
import { strongMove, type Thought } from "./strong-play.js";

/** What playing on from a snapshot came to. */
export interface Advance {
  readonly snapshot: Snapshot;
  readonly moves: readonly Move[];
  readonly log: readonly SessionLogEntry[];
}

/** Makes a game's moves. */
export interface MoveMaker {
  /** The move that is needed, or `undefined` to wait for it. `dice` and `policy` are the game's own streams. */
  move(need: Need, dice: Random, policy: Random): Move | undefined;
  /** A reply to what is pending, which comes first. `auto` leaves it to the program. */
  readonly reply?: Given | Thought | "auto";
  /** Told the state, or its draft, after each step and at the last wait, with the lines and moves that led there. */
  onStep?(state: unknown, lines: readonly SessionLogEntry[], moves: readonly Move[]): void;
}

/** Stops at the first die or question. */
export const WAIT: MoveMaker = { move: NO_MOVES };

/** The computer rolls and answers until a person is needed, or a question is one to think about. */
export function playBy({ players, ownDice }: Seats, thinksAbout: (need: Need) => boolean): MoveMaker {
  const isPerson = (side: string): boolean => players?.includes(side) ?? true;
  // People may not roll the computer's secret dice, unless they only referee.
  const isForPeople = (need: Need): boolean =>
    need.kind === "dice"
      ? ownDice && (need.secret === undefined || isPerson(need.secret) || players?.length === 0)
      : isPerson(need.side);
  return { move: (need, dice) => (isForPeople(need) || thinksAbout(need) ? undefined : programsMove(need, dice)) };
}

const RESTARTED = "The dice and answers of this step no longer fit the rules or the position, so it starts again.";
const RETOLD = "With the rules or the position changed, this step now goes as follows.";

function withCitations(known: Snapshot["citations"], { citations }: StepRecord): Snapshot["citations"] {
  let merged = known;
  for (const [audience, rules] of citations) {
    const before = Object.hasOwn(known, audience) ? known[audience]! : [];
    const added = [...rules].filter((rule) => !before.includes(rule));
    if (added.length > 0) merged = { ...merged, [audience]: [...before, ...added] };
  }
  return merged;
}

/** Plays on from a snapshot until a move is waited for or the game is over. It changes nothing. */
export function advance(run: Run, from: Snapshot, play: MoveMaker): Advance {
  const { dice, policy, positions } = streamsAt(from.streams);
  const moves: Move[] = [];
  const log: SessionLogEntry[] = [];
  let { told, citations } = from;
  let { reply } = play;
  let held = [...(from.held ?? [])];
  let last: StepRecord | undefined;
  let movesBeforeStep = 0;

  function replied(need: Need, given: Given | Thought | "auto"): Move {
    reply = undefined;
    if (!isSameNeed(from.pending, need)) throw new Misfit();
    if (given === "auto") return programsMove(need, dice);
    return "strong" in given ? strongMove(need, given, policy) : playersMove(need, given);
  }

  function mover(need: Need): Move | undefined {
    const kept = takeHeld(held, need);
    if (kept) return kept;
    const move = reply ? replied(need, reply) : play.move(need, dice, policy);
    if (move) moves.push(move);
    return move;
  }

  function onStep(record: StepRecord): void {
    if (reply) throw new Misfit();
    const start = log.length;
    const isAsTold = told.every((text, index) => record.log[index]?.text === text);
    if (!isAsTold) log.push(notice(RETOLD));
    for (const line of record.log.slice(isAsTold ? told.length : 0)) log.push(line);
    if (!record.need) {
      log.push(...setAsideLine(run, held));
      held = [];
    }
    told = record.need ? record.log.map(({ text }) => text) : [];
    citations = withCitations(citations, record);
    last = record;
    play.onStep?.(record.draft ?? record.position.state, log.slice(start), moves.slice(movesBeforeStep));
    movesBeforeStep = moves.length;
  }

  try {
    const { position, next } = playOn(run, from, mover, policy, onStep);
    // Read before the pending question's default, since a suggestion must not use up the policy's stream.
    const streams = positions();
    const rest =
      next.kind === "end"
        ? { told: [], pending: null, outcome: next.outcome as Json }
        : { told, pending: pendingOf(run, next, last!.rolled), draft: last!.draft, ...(held.length > 0 && { held }) };
    return { snapshot: { state: position.state, moves: position.moves, streams, citations, ...rest }, moves, log };
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const again = advance(run, { ...from, moves: [], held: [], told: [] }, { ...play, reply: undefined });
    return { ...again, log: [notice(RESTARTED), ...again.log] };
  }
}

/** What a stored step waits for by today's rules, with its draft and its lines. It throws if the step does not wait. */
export function waitingAt(run: Run, at: Omit<Snapshot, "told" | "pending">): Snapshot {
  const { need, rolled, draft, log } = runStep(run, at, NO_MOVES, streamsAt(at.streams).policy);
  if (!need) throw new Misfit();
  return { ...at, draft, told: log.map(({ text }) => text), pending: pendingOf(run, need, rolled) };
}
