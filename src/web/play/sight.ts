import { useMemo, useRef } from "preact/hooks";
import type { Save } from "../../session/save-format.js";
import type { BoardProps, LookAhead } from "../boards/board.js";
import { framesBetween, openingOf } from "./frames.js";
import type { Hints } from "./hints.js";
import type { Match } from "./match.js";
import { answerEach } from "./shortcuts.js";
import { peopleOf, type Viewer } from "./viewer.js";

/** Whether one save is a later moment of the other, with nothing of it undone. */
const follows = (later: Save, { events }: Save): boolean => later.events[events.length - 1] === events.at(-1);

interface Shown {
  readonly toAll: Save;
  readonly bySide: Map<string, Save>;
}

/** What is shown openly is no longer news, except to one who has had a secret line since they last held the device. */
function stillToRead(shown: Shown, { log }: Save, people: readonly string[], viewer: string): Shown["bySide"] {
  const seen = people.map((person) => [person, shown.bySide.get(person) ?? shown.toAll] as const);
  return new Map(
    seen.filter(
      ([person, own]) => person !== viewer && log.slice(own.log.length).some(({ secret }) => secret === person),
    ),
  );
}

/** The game as the viewer last saw it: before the last action or, where the device is passed, when they last held it. */
function useLastSeen({ session, save, before }: Match, { side, awaited, isGuarded }: Viewer): Save {
  // A game just opened is all news only if nobody has played it yet.
  const first = useMemo(() => (session.canUndo ? save : { ...openingOf(session.procedure, save), log: [] }), []);
  const shown = useRef<Shown>({ toAll: first, bySide: new Map() });
  const lastSeen = useMemo(() => {
    const own = shown.current.bySide.get(side) ?? shown.current.toAll;
    return [own, before].find((earlier) => earlier && follows(save, earlier)) ?? save;
  }, [save, side]);
  if (!isGuarded) shown.current = { toAll: save, bySide: stillToRead(shown.current, save, peopleOf(session), side) };
  else if (awaited === undefined) shown.current.bySide.set(side, save);
  return lastSeen;
}

/** All that one side sees of a match, as a board takes it. */
export function useSight(match: Match, viewer: Viewer, hints: Hints): Omit<BoardProps, keyof LookAhead> {
  const { session, save } = match;
  const [{ procedure }, { side }] = [session, viewer];
  const lastSeen = useLastSeen(match, viewer);
  const seen = useMemo(() => {
    const { position, pending, outcome } = session.view(side);
    const [log, fresh] = [session.log(side), new Set(save.log.slice(lastSeen.log.length))];
    return { position, pending, outcome, log, news: log.filter((entry) => fresh.has(entry)) };
  }, [save, side]);
  return {
    ...seen,
    procedure,
    side,
    hints: hints.values,
    house: save.house,
    answer: (option) => match.act(() => session.answer(option)),
    answerEach: (choose) =>
      match.act(() => answerEach(session, (question) => choose(question, () => session.view(side).position))),
    frames: () => framesBetween(procedure, lastSeen, save, side),
  };
}
