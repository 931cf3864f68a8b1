/** A few games played aside, to learn what a procedure does not declare: who is asked first, and what outcomes hold. */
import { SandtableError } from "../definition/errors.js";
import type { Random } from "../definition/procedure.js";
import { EVERY_SIDE } from "../run/policies.js";
import { streamsOf } from "../run/random.js";
import type { Run } from "../run/run.js";
import { programsMove } from "../step/moves.js";
import { BEFORE_THE_START } from "../step/position.js";
import type { QuestionRequest } from "../step/recording-table.js";
import { playOn, type Mover } from "../step/step.js";

const MOST_GAMES = 300;
const GAMES_TO_MEET_SIDES = 20;
const GAMES_TO_MEET_A_DECISION = 12;
const MOST_MOVES = 30_000;
const MOST_MOVES_IN_A_GAME = 8_000;
/** A game of nothing but 1s may never end. */
const MOST_LOW_ROLLS = 200;

/**
 * The outcomes of the same games every time. Every other game is played at random, to reach what the default player
 * avoids, as are all after one that stalls. The first rolls low, as the solver does first. `stopsAt` ends them all at a question.
 */
function* trialOutcomes(
  played: Run,
  stopsAt?: (question: QuestionRequest) => boolean,
  mostGames = MOST_GAMES,
): Generator<unknown> {
  const run = played.aside();
  let [movesLeft, hasStalled, isStopped] = [MOST_MOVES, false, false];
  for (let game = 0; game < mostGames && movesLeft > 0 && !isStopped; game++) {
    const [stream, isRandom] = [streamsOf("trial", "dice")(game), hasStalled || game % 2 === 1];
    let moves = 0;
    const dice: Random = { below: (count) => (game === 0 && moves < MOST_LOW_ROLLS ? 0 : stream.below(count)) };
    const mover: Mover = (need) => {
      isStopped = need.kind !== "dice" && stopsAt?.(need) === true;
      if (isStopped || ++moves > MOST_MOVES_IN_A_GAME) return undefined;
      if (need.kind === "dice" || !isRandom || need.ask?.ruling) return programsMove(need, dice);
      return programsMove({ ...need, auto: () => need.options[stream.below(need.options.length)]! }, dice);
    };
    let next;
    try {
      ({ next } = playOn(run, BEFORE_THE_START, mover, stream));
    } catch (error) {
      // The real play reports whatever fails in it. A game can also stall without a move.
      if (error instanceof SandtableError && error.code === "limit") moves = MOST_MOVES_IN_A_GAME + 1;
    }
    movesLeft -= moves;
    hasStalled ||= moves > MOST_MOVES_IN_A_GAME;
    if (next?.kind === "end") yield next.outcome;
  }
}

const learnt = new WeakMap<Run, Map<string, unknown>>();

/** What trial games show is the same each time, so each thing is found once for a run. */
export function once<Found>(run: Run, key: string, find: () => Found): Found {
  const known = learnt.get(run) ?? new Map<string, unknown>();
  if (!known.has(key)) learnt.set(run, known.set(key, find()));
  return known.get(key) as Found;
}

/** The sides that are asked anything in the first few games, for a procedure that lists none. */
export function sidesAsked(run: Run): readonly string[] {
  return once(run, "sides", () => {
    const sides = new Set<string>();
    const games = trialOutcomes(run, ({ side, ask }) => {
      if (!ask?.ruling) sides.add(side);
      return false;
    });
    for (let played = 1; !games.next().done; played++) if (played >= GAMES_TO_MEET_SIDES && sides.size > 0) break;
    return [...sides];
  });
}

export function someTrial(run: Run, isEnough: (outcome: unknown) => boolean): boolean {
  for (const outcome of trialOutcomes(run)) if (isEnough(outcome)) return true;
  return false;
}

/** The first of some sides that has a decision to make, and that no standing preference makes for it. */
export function firstAsked(run: Run, isCandidate: (side: string) => boolean, mostGames?: number): string | undefined {
  let first: string | undefined;
  const games = trialOutcomes(
    run,
    ({ side, id, options, ask }) => {
      const isOpen = options.length > 1 && !ask?.ruling && !run.preferences.covers(side, id, ask?.who);
      if (isOpen && isCandidate(side)) first ??= side;
      return first !== undefined;
    },
    mostGames,
  );
  while (!games.next().done);
  return first;
}

/** Whether a side that was given no policy has decisions to make. It takes a brief look, so it can miss a rare one. */
export function leavesDecisions(run: Run): boolean {
  const {
    procedure: { questions },
    policies: { echo },
  } = run;
  if (questions && Object.keys(questions).length === 0) return false;
  const isLeft = (side: string): boolean => (echo[side] ?? echo[EVERY_SIDE]) === undefined;
  return isLeft(EVERY_SIDE) && firstAsked(run, isLeft, GAMES_TO_MEET_A_DECISION) !== undefined;
}
