import type { OptionValue } from "../best/decision.js";
import { goalOf } from "../best/side-goal.js";
import type { Mix } from "../definition/table.js";
import { Interner } from "../run/interner.js";
import type { Run, RunOptions } from "../run/run.js";
import type { OpenQuestion, Strategy } from "../step/strategy.js";
import { movesSeenBy } from "./opening.js";
import { checkCanGuess, weigh, type Weighing } from "./weigh.js";

/** A move, with what the options were found to be worth. Those that the effort did not reach are missing. */
export type WeighedMix = Mix & { readonly values?: readonly OptionValue[] };

/** Told the best move so far. Give true to play it now, or throw to cancel. */
export type OnStage = (mix: WeighedMix, share: number) => boolean | void;

export interface SearchOptions extends Pick<RunOptions, "goal" | "side" | "effort"> {
  /** False turns exact solving off, to measure the rest. */
  readonly solves?: boolean;
}

const WHOLE_MIX = 2 ** 20;
/** The positions that are remembered, counted by the numbers and words in them. */
const MOST_REMEMBERED = 2_000_000;

function mixOf({ decision: { best, options } }: Weighing): WeighedMix {
  const weights = options.map(({ option, weight = 0 }) => [option, Math.round(weight * WHOLE_MIX)] as const);
  const drawn = weights.filter(([, weight]) => weight > 0);
  return Object.assign(drawn.length > 1 ? drawn : [[best, 1] as const], { values: options });
}

/** What the policy `search` plays at one question. The run is one without strong policies. */
export function searchMove(run: Run, open: OpenQuestion, options: SearchOptions, onStage?: OnStage): WeighedMix {
  checkCanGuess(run, "Search");
  const goal = goalOf(run, open.question.side, options);
  const { effort, solves } = options;
  return mixOf(
    weigh(run, open, goal, {
      effort,
      solves,
      isPlay: true,
      onStage: onStage && ((soFar, share) => onStage(mixOf(soFar()), share)),
    }),
  );
}

/** The policy `search`. Its move depends only on the position, so it is worked out once for each. */
export function searchStrategy(run: Run, options: SearchOptions, watcher?: () => OnStage | undefined): Strategy {
  let [positions, mixes, size] = [new Interner(), new Map<number, Mix>(), 0];
  return (open) => {
    const { position, picksBefore, question, usual } = open;
    if (size > MOST_REMEMBERED) [positions, mixes, size] = [new Interner(), new Map(), 0];
    const moves = movesSeenBy(question.side, position, picksBefore).map((move) =>
      move.kind === "dice" ? move.faces : move.answer,
    );
    const id = positions.idOf([position.state, moves, question.side, question.id, question.who, usual]);
    const known = mixes.get(id);
    if (known) return known;
    size += positions.lastSize;
    const onStage = watcher?.();
    let isHurried = false;
    const mix = searchMove(
      run,
      open,
      options,
      onStage && ((soFar, share) => (isHurried = onStage(soFar, share) === true)),
    );
    if (!isHurried) mixes.set(id, mix);
    return mix;
  };
}
