import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { foldActions, type FoldedLine } from "../../engine/step/actions.js";
import { RuleLink } from "../rules/rule-link.js";
import { Rolls } from "../ui/die.js";
import { Icon } from "../ui/icon.js";
import { useResize } from "../ui/use-resize.js";
import type { SessionLogEntry } from "./board.js";
import { lineInWords } from "./log-words.js";
import "./log.css";

const LINES_AT_A_TIME = 60;

interface LineProps extends FoldedLine<SessionLogEntry> {
  readonly isNew: boolean;
  readonly startsOpen: boolean;
}

/** A line never changes, so it is drawn again only when it is opened or closed. */
function Line({ line, details, isNew, startsOpen }: LineProps): JSX.Element {
  const { rule, dice, secret, kind = "rule" } = line;
  const [isOpen, setOpen] = useState(startsOpen);
  const contents = useMemo(() => {
    // Where no rule explains them, the text only repeats the labels and faces that are drawn.
    const isOnlyDice =
      rule === null && kind === "rule" && secret === undefined && dice?.every(({ names, label }) => names ?? label);
    const words = (
      <span>
        {secret !== undefined && <span class="tag soft">Secret</span>} <span class="log-text">{lineInWords(line)}</span>
      </span>
    );
    return (
      <>
        {rule !== null && <RuleLink id={rule} />}
        {details.length === 0 ? (
          <p class={isOnlyDice ? "unseen" : undefined}>{words}</p>
        ) : (
          <button class="log-result" aria-expanded={isOpen} data-repeats onClick={() => setOpen(!isOpen)}>
            <Icon name={isOpen ? "up" : "down"} />
            {words}
          </button>
        )}
        {dice && <Rolls rolls={dice} />}
        {isOpen && details.length > 0 && <Log entries={details} />}
      </>
    );
  }, [line, details.length, isOpen]);
  return <li class={`line-${kind} ${isNew ? "is-new" : ""}`}>{contents}</li>;
}

interface LogProps {
  readonly entries: readonly SessionLogEntry[];
  /** How many of the last entries are marked as new. */
  readonly news?: number;
  /** Whether each action shows its dice from the start. */
  readonly startsOpen?: boolean;
}

/** What happened, each line with its dice and its rule. An action is one line of result, which opens into the rest. */
export function Log({ entries, news = 0, startsOpen = false }: LogProps): JSX.Element {
  const fresh = new Set(entries.slice(Math.max(0, entries.length - news)));
  return (
    <ol class="log plain-list">
      {foldActions(entries).map((folded) => (
        <Line key={folded.line} {...folded} isNew={fresh.has(folded.line)} startsOpen={startsOpen} />
      ))}
    </ol>
  );
}

interface LogPanelProps extends Pick<LogProps, "news"> {
  readonly title: string;
  readonly class: string;
  readonly log: readonly SessionLogEntry[];
}

/** Where the last so many lines begin, when an action counts as one. */
function startOfLast(log: readonly SessionLogEntry[], count: number): number {
  let [start, left] = [log.length, count];
  while (start > 0 && (log[start - 1]!.level === "detail" || left-- > 0)) start--;
  return start;
}

/** A log in a frame of its own, which keeps to its end. */
export function LogPanel({ title, class: look, log, news }: LogPanelProps): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const [most, setMost] = useState(LINES_AT_A_TIME);
  const toEnd = (): void => frame.current?.scrollTo(0, frame.current.scrollHeight);
  useLayoutEffect(toEnd, [log.at(-1)]);
  // A frame that grows because a line was opened must leave that line in sight.
  useResize(frame, () => frame.current?.querySelector(".log-result:focus") ?? toEnd());
  const start = startOfLast(log, most);
  return (
    <section class={`scrolls ${look}`} ref={frame} aria-label={title} tabIndex={0}>
      {start > 0 && (
        <button class="button quiet" onClick={() => setMost(most * 4)}>
          Show earlier lines
        </button>
      )}
      {log.length === 0 && <p class="empty-log soft">Nothing has happened yet.</p>}
      <Log entries={log.slice(start)} news={news} />
    </section>
  );
}
