/** The panel under the thumb: what has just happened, and then what is asked or how the fight ended. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps, PendingQuestion, SessionLogEntry } from "../boards/board.js";
import { LogPanel } from "../boards/log.js";
import { labelOf } from "../boards/options.js";
import { useStrayFocus } from "../boards/stray-focus.js";
import { Assumptions } from "../rules/rule-link.js";
import { Fold } from "../ui/fold.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { endInWords, Outcome } from "./outcome.js";
import type { Game } from "./play.js";
import { Prompt } from "./prompt.js";

const LINES_BEFORE_DICE = 3;
const ANYONE = "anyone";

export interface DockParts {
  /** What a finished game offers, under its result. */
  readonly sequel: ComponentChildren;
  /** Stands in the question's place, while someone else is waited for. It keeps its state from move to move. */
  readonly instead?: ComponentChildren;
}

interface DockProps extends DockParts {
  readonly game: Game;
  readonly props: BoardProps;
}

/** A fold would open below the edge of the dock. Its contents are drawn by the next frame. */
function showOpened({ target }: Event): void {
  const fold = target as HTMLDetailsElement;
  if (fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
}

function Ending({ game, sequel }: DockProps): JSX.Element {
  const { procedure, view } = game;
  return (
    <div class="stack prompt ending" ref={useStrayFocus<HTMLDivElement>()} tabIndex={-1} onToggleCapture={showOpened}>
      <h2>{procedure.kind === "fight" ? endInWords(game) : "The result"}</h2>
      <Problem error={game.refusal} />
      <Outcome play={game}>{sequel}</Outcome>
      <Fold summary="What it rested on">
        <Assumptions assumptions={view.assumptions} />
      </Fold>
    </div>
  );
}

/** The buttons that answer several questions at a tap. */
function Shortcuts({ game, pending }: { readonly game: Game; readonly pending: PendingQuestion }): JSX.Element {
  const { board, submit } = game;
  const { position, lastAnswer } = game.view;
  const shortcuts = position === null ? [] : (board.shortcuts?.(pending, position, game.own) ?? []);
  // Where whoever is asked about holds the device, nobody may repeat another's answers.
  const samePerson = board.holderOf?.({ ...pending, who: ANYONE }) === ANYONE;
  return (
    <>
      {shortcuts.map(({ words, ...run }) => (
        <button
          class="button quiet"
          title="Takes the usual answers"
          onClick={() => submit({ kind: "usual", ...run, side: pending.side })}
        >
          <Icon name="forward" /> {words}
        </button>
      ))}
      {lastAnswer !== undefined && (
        <button
          class="button quiet last-time"
          title="Repeats your last answers, until dice fall or a question is new"
          onClick={() => submit({ kind: "repeat", samePerson })}
        >
          <Icon name="repeat" />
          <span>
            <span class="last-time-name">As last time: </span>
            {labelOf(pending, lastAnswer)}
          </span>
        </button>
      )}
    </>
  );
}

function NextMove({ game, props, sequel }: DockProps): JSX.Element {
  const { board, sheet, place } = game;
  const { pending, hints } = props;
  if (pending === null) return <Ending game={game} props={props} sequel={sequel} />;
  if (pending.kind !== "question") return <Prompt play={game} pending={pending} hints={hints} place={place} />;
  const controls = board.Controls && board.takesOver?.(pending) && <board.Controls {...props} pending={pending} />;
  const later = sheet?.inHand === sheet?.lines[0] ? undefined : sheet?.inHand.question;
  return (
    <Prompt play={game} pending={pending} hints={hints} controls={controls} inHand={later}>
      <Shortcuts game={game} pending={pending} />
    </Prompt>
  );
}

/** The news, from the start of any action that it ends. Dice that do not say whose they are need the lines before them. */
function recentLines({ log, news, view: { pending } }: Game): readonly SessionLogEntry[] {
  const isUnexplained = pending?.kind === "dice" && pending.who === undefined;
  let from = Math.max(0, log.length - Math.max(news.length, isUnexplained ? LINES_BEFORE_DICE : 0));
  while (log[from - 1]?.level === "detail") from--;
  return log.slice(from);
}

export function Dock({ game, props, sequel, instead }: DockProps): JSX.Element {
  const [isLowered, setLowered] = useState(false);
  // No board shows a line of story or a correction, which may be another person's.
  const asides = game.news.filter(({ kind }) => kind === "story" || kind === "correction");
  const recent = game.board.showsNews ? asides : recentLines(game);
  return (
    <section class={`dock ${isLowered ? "is-lowered" : ""}`} aria-label="Your move">
      <button class="dock-handle" aria-expanded={!isLowered} onClick={() => setLowered(!isLowered)}>
        <Icon name={isLowered ? "up" : "down"} />
        <span class={isLowered ? "" : "unseen"}>{isLowered ? "Show the question" : "Lower the question"}</span>
      </button>
      {recent.length > 0 && <LogPanel title="Just now" class="news" log={recent} />}
      <div class="dock-body" key={instead ? "instead" : game.asking}>
        {instead || <NextMove game={game} props={props} sequel={sequel} />}
      </div>
    </section>
  );
}
