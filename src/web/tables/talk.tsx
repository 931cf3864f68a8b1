import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TalkLine } from "../../host/shared/routes.js";
import { announce } from "../ui/announce.js";
import { Icon } from "../ui/icon.js";
import { messageOf, Problem } from "../ui/problem.js";
import { Sheet } from "../ui/sheet.js";
import { TextEntry } from "../ui/text-entry.js";
import type { TableGame } from "./table-game.js";

const MOST_COUNTED = 9;

function timeOf({ time }: TalkLine): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(undefined, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}

/** Anyone may take any name, so a line also says where it was spoken from, unless that is a seat. */
const RANKS: Readonly<Record<string, string>> = { referee: "Referee", watcher: "Watcher" };

function Lines({ game: { talk, view, seat, isInTouch } }: { readonly game: TableGame }): JSX.Element {
  // In touch, the host's copy of a line may arrive before its reply does, and the line would show twice.
  const unsent = isInTouch ? [] : seat.unsentTalk.value;
  const frame = useRef<HTMLDivElement>(null);
  // The sheet around it must first have opened.
  useLayoutEffect(
    () => queueMicrotask(() => frame.current?.scrollTo(0, frame.current.scrollHeight)),
    [talk.at(-1), unsent.length],
  );
  return (
    <div class="scrolls talk" ref={frame} role="log" aria-label="What has been said" tabIndex={0}>
      {talk.length + unsent.length === 0 && (
        <p class="soft">Nobody has spoken yet. Everyone at the table reads what is said here.</p>
      )}
      {talk.map((line) => (
        <p key={line.number} class={`talk-line ${line.viewer === view.table.viewer ? "is-own" : ""}`}>
          <span class="small soft">
            {RANKS[line.viewer] ? <span class="tag">{RANKS[line.viewer]}</span> : <bdi>{line.name}</bdi>} {timeOf(line)}
          </span>
          <bdi class="talk-text">{line.text}</bdi>
        </p>
      ))}
      {unsent.map(({ id, text }) => (
        <p key={id} class="talk-line is-own">
          <span class="small soft">Not sent yet</span>
          <bdi class="talk-text">{text}</bdi>
        </p>
      ))}
    </div>
  );
}

function TalkSheet({ game, onClose }: { readonly game: TableGame; onClose(): void }): JSX.Element {
  const [refusal, setRefusal] = useState<unknown>();
  async function say(text: string): Promise<void> {
    setRefusal(undefined);
    await game.seat.say(text).catch((error: unknown) => {
      setRefusal(`Your line was not sent: ${messageOf(error)}`);
      throw error;
    });
  }
  return (
    <Sheet title="Talk" onClose={onClose}>
      <Lines game={game} />
      {!game.isInTouch && <p class="notice small">Out of touch. What you send will go once the host answers.</p>}
      <Problem error={refusal} />
      <TextEntry label="Say something" action="Send" purpose="talk" isRepeated onEnter={say} />
    </Sheet>
  );
}

interface TalkButtonProps {
  readonly game: TableGame;
  /** The number of the last line that was read. */
  readonly read: number;
  onRead(number: number): void;
}

export function TalkButton({ game, read, onRead }: TalkButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { talk, view } = game;
  const last = talk.at(-1)?.number ?? 0;
  const unread = isOpen ? [] : talk.filter(({ number, viewer }) => number > read && viewer !== view.table.viewer);
  useLayoutEffect(() => void (isOpen && last > read && onRead(last)), [isOpen, last]);
  const newest = unread.at(-1);
  useEffect(() => newest && announce(`${newest.name} says: ${newest.text}`), [newest]);
  return (
    <>
      <button class="button quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="talk" /> Talk
        {unread.length > 0 && (
          <span class="unread">
            {unread.length > MOST_COUNTED ? `${MOST_COUNTED}+` : unread.length}
            <span class="unseen"> unread</span>
          </span>
        )}
      </button>
      {isOpen && <TalkSheet game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
