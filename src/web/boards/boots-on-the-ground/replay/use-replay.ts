import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BattleView, Event } from "../../../../games/boots-on-the-ground/client.js";
import { preference } from "../../../storage/preferences.js";
import type { BoardProps, Frame } from "../../board.js";

/** A step stays for about as long as it takes to skim. */
const MILLISECONDS = { least: 600, aLetter: 25, most: 6_000 };

/** Whether what follows an order is shown a step at a time. */
export const showsSteps = preference<boolean>("shows-steps", true);

type BattleFrame = Frame<BattleView>;

export interface Replay {
  readonly step: BattleFrame;
  /** The lines of the steps before it. */
  readonly earlier: BattleFrame["news"];
  /** From 1. */
  readonly number: number;
  readonly count: number;
  readonly isPaused: boolean;
  /** Stepping by hand pauses it. Past the last step, it is over. */
  goTo(number: number): void;
  setPaused(isPaused: boolean): void;
}

/** What a step left, under the turn and phase in which it was taken: its position has already moved on to the next. */
export function viewOfStep({ before, position }: BattleFrame): BattleView {
  const { turn, active, phase } = before ?? position;
  return { ...position, turn, active, phase };
}

/** The player's own order, carried out with no dice, needs no showing. */
function isEventful({ news, position }: BattleFrame): boolean {
  const isOwn = (event: Event | undefined): boolean =>
    position.units.some(({ name, side }) => event && "who" in event && name === event.who && side === position.side);
  return news.some(
    ({ dice, level, data }) => dice?.length || (level === "result" && !isOwn(data as Event | undefined)),
  );
}

/** The frames in which anything was told. Between a player's own throws, one step is told well enough by the dock. */
function stepsIn({ frames, pending }: BoardProps<BattleView>): BattleFrame[] {
  const steps = frames.filter(({ before, news }) => before && news.length > 0);
  return steps.length > 1 || (pending?.kind !== "dice" && steps.some(isEventful)) ? steps : [];
}

/** Stands for one run of news. It lasts while others only add to that news: by their moves, or by a line of story. */
function useTelling({ log, news, pending }: BoardProps<BattleView>): object {
  const last = useRef({ telling: {}, from: -1, pending });
  return useMemo(() => {
    const [from, before] = [log.length - news.length, last.current];
    const goesOn = before.from === from && (before.pending?.kind === "waiting" || before.pending === pending);
    last.current = { telling: goesOn ? before.telling : {}, from, pending };
    return last.current.telling;
  }, [news]);
}

/** Undefined once the news has been shown, or skipped. */
export function useReplay(sight: BoardProps<BattleView>): Replay | undefined {
  const steps = useMemo(() => (showsSteps.value && sight.news.length > 0 ? stepsIn(sight) : []), [sight.news]);
  const telling = useTelling(sight);
  const [known, setKnown] = useState({ telling, number: 1, isPaused: false });
  const { number, isPaused } = known.telling === telling ? known : { number: 1, isPaused: false };
  const step = steps[number - 1];
  useEffect(() => {
    if (!step || isPaused) return undefined;
    const letters = step.news.reduce((sum, { text, level }) => sum + (level === "detail" ? 0 : text.length), 0);
    const delay = Math.min(MILLISECONDS.most, MILLISECONDS.least + letters * MILLISECONDS.aLetter);
    const timer = setTimeout(() => setKnown({ telling, number: number + 1, isPaused }), delay);
    return () => clearTimeout(timer);
  }, [telling, step && number, isPaused]);
  return (
    step && {
      ...{ step, number, isPaused },
      count: steps.length,
      earlier: steps.slice(0, number - 1).flatMap((each) => each.news),
      goTo: (next) => setKnown({ telling, number: next, isPaused: next <= steps.length }),
      setPaused: (next) => setKnown({ telling, number, isPaused: next }),
    }
  );
}
