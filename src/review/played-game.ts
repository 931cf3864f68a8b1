/** A saved game as a review needs it: each decision that stands, with the position in which it was made. */
import { SandtableError } from "../engine/definition/errors.js";
import { hidesState } from "../engine/definition/procedure.js";
import type { Option } from "../engine/definition/table.js";
import type { Run } from "../engine/run/run.js";
import type { Position } from "../engine/step/position.js";
import { NO_MOVES, runStep } from "../engine/step/step.js";
import { openQuestionOf, type OpenQuestion } from "../engine/step/strategy.js";
import { replayEvents, timelineFromStart } from "../session/replay.js";
import type { Save } from "../session/save-format.js";
import type { GameEvent, SessionLogEntry } from "../session/snapshot.js";

export interface PlayedDecision {
  readonly open: OpenQuestion;
  readonly chosen: Option;
  /** How long the referee's log was. */
  readonly lines: number;
}

/** A correction, or a ruling that was not the usual one: the position that there would have been, and that there was. */
export type RefereeChange = readonly [before: Position, after: Position];

export interface PlayedGame {
  readonly decisions: readonly PlayedDecision[];
  readonly changes: readonly RefereeChange[];
  readonly log: readonly SessionLogEntry[];
  /** Where it stands, without any secret picks that are yet to be revealed. */
  readonly now: Position;
  /** The question that it waits at, if it does. */
  readonly asked: OpenQuestion | undefined;
  readonly outcome: unknown;
  readonly hasSecrets: boolean;
}

function questionAt(run: Run, { state, moves }: Position): OpenQuestion | undefined {
  const { need } = runStep(run, { state, moves }, NO_MOVES);
  return need && need.kind !== "dice" ? openQuestionOf({ state, moves }, need) : undefined;
}

/** The events up to the next that is not a throw of dice. Each other event stands alone. */
function batchAt(events: readonly GameEvent[], first: number): readonly GameEvent[] {
  let end = first + 1;
  while (events[first]!.kind === "dice" && events[end]?.kind === "dice") end++;
  return events.slice(first, end);
}

/**
 * @param played - The run that the game was played in.
 * @param neutral - The same without policies or preferences, whose defaults are those of the game's own player.
 */
export function playedGame(played: Run, neutral: Run, { seed, events }: Save): PlayedGame {
  const timeline = timelineFromStart(played, seed);
  const decisions: PlayedDecision[] = [];
  const changes: RefereeChange[] = [];
  for (let made = 0; made < events.length;) {
    const [batch, before, lines] = [batchAt(events, made), timeline.snapshot, timeline.log.length];
    const fault = replayEvents(timeline, batch, { trustsAnswers: true });
    if (fault) {
      const message = `The game cannot be reviewed, since today's rules do not play it again. ${fault.disagreement.message}`;
      throw new SandtableError("unavailable", message);
    }
    made += batch.length;
    const event = batch[0]!;
    if (event.kind === "correction") changes.push([before, timeline.snapshot]);
    const open = event.kind === "answer" && questionAt(neutral, before);
    if (!open) continue;
    const { question, usual } = open;
    if (question.ruling) {
      // Free text is story, which changes nobody's chances.
      if (event.answer !== usual && question.options.includes(event.answer)) changes.push([before, timeline.snapshot]);
    } else if (question.options.length > 1 || event.answer !== usual)
      decisions.push({ open, chosen: event.answer, lines });
  }
  const { state, moves, pending, outcome } = timeline.snapshot;
  const unrevealed = (pending?.kind === "question" && pending.picksBefore) || 0;
  const now = { state, moves: moves.slice(0, moves.length - unrevealed) };
  return {
    decisions: decisions.slice(0, decisions.length - unrevealed),
    ...{ changes, now, outcome },
    log: timeline.log,
    asked: pending?.kind === "question" ? questionAt(neutral, now) : undefined,
    hasSecrets: hidesState(played.procedure) || events.some((event) => "secret" in event && event.secret !== undefined),
  };
}
