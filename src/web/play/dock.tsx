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
import { linkTo } from "../ui/route.js";
import { SheetButton } from "../ui/sheet.js";
import { Carry } from "./carry.js";
import { GameFiles } from "./game-menu.js";
import { namesOfLevels } from "./levels.js";
import { endInWords, isContest, Outcome } from "./outcome.js";
import { Prompt } from "./prompt.js";
import { Review } from "./review.js";
import type { SavedGame } from "./saved-game.js";
import { seatingQuery } from "./seating.js";
import { ThinkingPanel, type Thinking } from "./thinking.js";

const LINES_BEFORE_DICE = 3;
const ANYONE = "anyone";

interface DockProps {
  readonly game: SavedGame;
  readonly props: BoardProps;
  /** What follows a finished game, in place of the offers of a new one. */
  readonly sequel?: ComponentChildren;
}

/** A fold would open below the edge of the dock. Its contents are drawn by the next frame. */
function showOpened({ target }: Event): void {
  const fold = target as HTMLDetailsElement;
  if (fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
}

function Ending({ game, sequel }: DockProps): JSX.Element {
  const { procedure, connection, view, curtain } = game;
  const isFight = procedure.kind === "fight";
  const policies = namesOfLevels(connection.opened.policy, view.levels);
  const seating = { players: view.players, ownDice: view.ownDice, curtain, policies };
  return (
    <div class="stack prompt ending" ref={useStrayFocus<HTMLDivElement>()} tabIndex={-1} onToggleCapture={showOpened}>
      <h2>{isFight ? endInWords(game) : "The result"}</h2>
      <Problem error={game.refusal} />
      <Outcome play={game}>
        {sequel ?? <Carry play={game} seating={seating} />}
        <div class="row">
          {isFight && !sequel && (
            <a class="button primary" href={linkTo(`setup/${procedure.name}`, seatingQuery(seating))}>
              New game
            </a>
          )}
          {!sequel && procedure.game.campaign?.fights.includes(procedure.name) && (
            <a class="button" href={linkTo(`campaigns/${procedure.game.id}`, { from: game.id, side: view.players[0] })}>
              Make it a campaign
            </a>
          )}
          {isFight && isContest(game) && game.answers !== "" && (
            <SheetButton title="Review the game">
              <Review play={game} />
            </SheetButton>
          )}
          <GameFiles game={game} />
        </div>
      </Outcome>
      <Fold summary="What it rested on">
        <Assumptions assumptions={view.assumptions} />
      </Fold>
    </div>
  );
}

/** The buttons that answer several questions at a tap. */
function Shortcuts({ game, pending }: { readonly game: SavedGame; readonly pending: PendingQuestion }): JSX.Element {
  const { board, submit } = game;
  const { position, lastAnswer } = game.view;
  const shortcuts = position === null ? [] : (board.shortcuts?.(pending, position) ?? []);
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
  const { board, sheet } = game;
  const { pending, hints } = props;
  if (pending === null) return <Ending game={game} props={props} sequel={sequel} />;
  // A line of story or a change of players leaves the answers as they are, and so keeps a throw that is half entered.
  const place = `${game.id} ${game.answers.length}`;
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
function recentLines({ log, news, view: { pending } }: SavedGame): readonly SessionLogEntry[] {
  const isUnexplained = pending?.kind === "dice" && pending.who === undefined;
  let from = Math.max(0, log.length - Math.max(news.length, isUnexplained ? LINES_BEFORE_DICE : 0));
  while (log[from - 1]?.level === "detail") from--;
  return log.slice(from);
}

export function Dock({ game, props, sequel, thinking }: DockProps & { readonly thinking: Thinking }): JSX.Element {
  const isThinking = game.view.thinking !== undefined;
  const [isLowered, setLowered] = useState(false);
  const recent = game.board.showsNews ? [] : recentLines(game);
  return (
    <section class={`dock ${isLowered ? "is-lowered" : ""}`} aria-label="Your move">
      <button class="dock-handle" aria-expanded={!isLowered} onClick={() => setLowered(!isLowered)}>
        <Icon name={isLowered ? "up" : "down"} />
        <span class={isLowered ? "" : "unseen"}>{isLowered ? "Show the question" : "Lower the question"}</span>
      </button>
      {recent.length > 0 && <LogPanel title="Just now" class="news" log={recent} />}
      <div class="dock-body" key={isThinking ? "thinking" : game.revision}>
        {isThinking ? (
          <ThinkingPanel game={game} thinking={thinking} />
        ) : (
          <NextMove game={game} props={props} sequel={sequel} />
        )}
      </div>
    </section>
  );
}
