import { quote, SandtableError } from "../engine/definition/errors.js";
import { sameJson } from "../engine/definition/json.js";
import type { Random } from "../engine/definition/procedure.js";
import type { Run } from "../engine/run/run.js";
import { describeOwnDice, rollFaces } from "../engine/step/faces.js";
import { fitsDice, playersMove, type Move } from "../engine/step/moves.js";
import type { DiceWanted, Need } from "../engine/step/recording-table.js";
import { WAIT, type MoveMaker } from "./advance.js";
import { beforeTheStart, isAction, isMark, type GameEvent } from "./snapshot.js";
import { isStrongMove, strongMove } from "./strong-play.js";
import { Timeline } from "./timeline.js";

/** The first thing in a save that the rules do not bear out. */
export interface Disagreement {
  /** What kind of thing it is. */
  readonly what: "die" | "answer" | "correction" | "position" | "log";
  /** Counted from 1 among its kind. */
  readonly number?: number;
  /** What the save holds, and what the rules give instead. */
  readonly message: string;
}

export interface ReplayOptions extends Pick<MoveMaker, "onStep"> {
  /** Takes the computer's answers as recorded, and does not ask it again. */
  readonly trustsAnswers?: boolean;
  /** Stops before each action, so that it can be undone. */
  readonly keepsActions?: boolean;
}

/** Why an event cannot be made again. For dice, `die` is which of them. */
class Objection {
  constructor(
    readonly reason: string,
    readonly die = 0,
  ) {}
}

export function countMoves(events: readonly GameEvent[]): { dice: number; answers: number } {
  return {
    dice: events.reduce((sum, event) => sum + (event.kind === "dice" ? event.faces.length : 0), 0),
    answers: events.filter(({ kind }) => kind === "answer").length,
  };
}

function disagreement(before: readonly GameEvent[], event: GameEvent, { reason, die }: Objection): Disagreement {
  const { dice, answers } = countMoves(before);
  if (event.kind === "dice") {
    const number = dice + die + 1;
    return { what: "die", number, message: `Die ${number} is ${event.faces[die]} in the save, but ${reason}.` };
  }
  if (event.kind !== "answer")
    return { what: "correction", message: `A ${event.kind} cannot be made again: ${reason}.` };
  const [number, said] = [answers + 1, `${event.side} ${event.question}: ${quote(event.answer)}`];
  return { what: "answer", number, message: `Answer ${number} is ${said} in the save, but ${reason}.` };
}

function checkMove(run: Run, move: Move, need: Need, dice: Random, policy: Random, trustsAnswers?: boolean): void {
  if (need.kind === "dice") {
    if (
      move.kind !== "dice" ||
      move.sides !== need.sides ||
      move.listed !== need.listed ||
      move.faces.length !== need.count
    )
      throw new Objection(`the rules ${need.listed === "deck" ? "draw" : "roll"} ${describeOwnDice(need)} there`);
    const faces = move.by === "program" ? rollFaces(need, dice) : move.faces;
    const die = faces.findIndex((face, index) => face !== move.faces[index]);
    if (die >= 0) throw new Objection(`the seed gives ${faces[die]}`, die);
  } else {
    const who = need.ask?.who;
    if (move.kind !== "answer" || move.side !== need.side || move.question !== need.id || move.who !== who)
      throw new Objection(`the rules ask ${run.sideName(need.side)} for ${need.id}${who ? ` (${who})` : ""} there`);
    // A strong move need only be legal: it may have been hurried, and another release may search differently.
    if (isStrongMove(move)) strongMove(need, move, policy);
    const isAsked = move.by === "program" && !isStrongMove(move) && !(trustsAnswers && run.policies.isEmpty);
    // A policy is asked even when it is trusted, so that its stream moves on as it did.
    const answer = isAsked ? need.auto() : move.answer;
    if (answer !== move.answer && !trustsAnswers) throw new Objection(`the computer now answers ${quote(answer)}`);
  }
  const legal = playersMove(need, move);
  if (legal.kind === "dice" && !fitsDice(move, need as DiceWanted))
    throw new Objection(`it is written ${legal.faces.join(", ")}`);
  if (legal.kind === "answer" && !sameJson(legal.answer, (move as typeof legal).answer))
    throw new Objection(`the option is ${quote(legal.answer)}`);
}

/** A game at its first die or question. */
export function timelineFromStart(run: Run, seed: string, play = WAIT): Timeline {
  const timeline = new Timeline(run, beforeTheStart(seed));
  timeline.play(play, false);
  return timeline;
}

/** As `timelineFromStart`, with the dice sealed before the first falls. */
export function sealedFromStart(run: Run, seed: string, secret: string, play: MoveMaker): Timeline {
  const timeline = timelineFromStart(run, seed);
  timeline.mark({ kind: "seal", seed: secret });
  if (timeline.snapshot.pending) timeline.play(play, false);
  return timeline;
}

/**
 * Plays some events into a timeline. The program's dice are drawn afresh and compared, and so are the computer's
 * answers. If one is not borne out, the timeline is of no more use.
 */
export function replayEvents(
  timeline: Timeline,
  events: readonly GameEvent[],
  { trustsAnswers, keepsActions, onStep }: ReplayOptions = {},
): { readonly disagreement: Disagreement; readonly before: readonly GameEvent[] } | undefined {
  const already = timeline.events.slice();
  /** The event in hand, which is blamed for whatever goes wrong, and how many have been made. */
  let [current, made] = [0, 0];

  function playMoves(): void {
    const first = made;
    function move(need: Need, dice: Random, policy: Random): Move | undefined {
      const event = events[made];
      if (!event || !("by" in event) || (keepsActions && made > first && isAction(event))) return undefined;
      current = made++;
      checkMove(timeline.run, event, need, dice, policy, trustsAnswers);
      return event;
    }
    timeline.play({ move, onStep }, keepsActions === true && isAction(events[first]!));
    if (made === first) throw new Objection("the game is over by then");
  }

  try {
    while (made < events.length) {
      const event = events[(current = made)]!;
      if ("by" in event) {
        playMoves();
        continue;
      }
      if (isMark(event)) timeline.mark(event);
      else if (event.kind === "story") timeline.narrate(event.text, event.teller);
      else timeline.correct(event, { ...WAIT, onStep });
      made++;
    }
    return undefined;
  } catch (error) {
    const objection =
      error instanceof SandtableError ? new Objection(`it is refused: ${error.message.replace(/\.$/, "")}`) : error;
    if (!(objection instanceof Objection)) throw error;
    const before = [...already, ...events.slice(0, current)];
    return { disagreement: disagreement(before, events[current]!, objection), before };
  }
}
