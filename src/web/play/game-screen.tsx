/** The play screen, for a game on this device and for a seat at a shared table alike. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sideName } from "../../formats/wording/labels.js";
import type { BoardProps, Query } from "../boards/board.js";
import { LogPanel } from "../boards/log.js";
import { PlainPosition } from "../boards/plain/plain-position.js";
import { WithRulebook } from "../rules/rule-link.js";
import { download } from "../storage/download.js";
import { preference } from "../storage/preferences.js";
import { announce } from "../ui/announce.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { Sheet } from "../ui/sheet.js";
import { TextEntry } from "../ui/text-entry.js";
import { useAttempt } from "../ui/use-attempt.js";
import { Dock, type DockParts } from "./dock.js";
import type { Hints } from "./hints.js";
import type { Game } from "./play.js";
import "./play.css";

export const showsHints = preference<boolean>("hints", false);

interface GameProps {
  readonly game: Game;
}

export function GameScreen({ game, children }: GameProps & { readonly children: ComponentChildren }): JSX.Element {
  // The last words may be secret, and would stay in the page.
  useEffect(() => () => announce(""), []);
  return (
    <WithRulebook game={game.procedure.game} house={game.house}>
      <div class="play" aria-busy={game.isBusy}>
        {children}
      </div>
    </WithRulebook>
  );
}

interface ToolbarProps extends GameProps {
  readonly back: { readonly link: string; readonly title: string };
  readonly heading: string;
  readonly canHint: boolean;
  /** The sheet that More opens. */
  menu(onClose: () => void): ComponentChildren;
  /** The first of its buttons. */
  readonly children: ComponentChildren;
}

export function Toolbar({ game, back, heading, canHint, menu, children }: ToolbarProps): JSX.Element {
  const [sheet, setSheet] = useState<"log" | "menu">();
  const close = (): void => setSheet(undefined);
  return (
    <div class="toolbar">
      <a href={back.link}>
        <span class="label">‹ {back.title}</span>
        <h1>{heading}</h1>
      </a>
      {children}
      <button
        class="button quiet"
        hidden={!canHint}
        aria-pressed={showsHints.value}
        onClick={() => (showsHints.value = !showsHints.value)}
      >
        <Icon name="hint" /> Hints
      </button>
      <button class="button quiet log-button" aria-haspopup="dialog" onClick={() => setSheet("log")}>
        <Icon name="log" /> Log
      </button>
      <button class="button quiet" aria-haspopup="dialog" onClick={() => setSheet("menu")}>
        <Icon name="menu" /> More
      </button>
      {sheet === "menu" && menu(close)}
      {sheet === "log" && (
        <Sheet title="The log" onClose={close}>
          <LogPanel title="Every line" class="whole-log" log={game.log} />
        </Sheet>
      )}
    </div>
  );
}

export function StoryLine({ game, onClose }: GameProps & { onClose(): void }): JSX.Element {
  const narrate = (text: string): void =>
    void game.submit({ kind: "narrate", text }).then((isTold) => isTold && onClose());
  return <TextEntry label="A line of story" action="Add to the log" purpose="story" onEnter={narrate} />;
}

/** The report is the viewer's. */
export function ReportButton({ game }: GameProps): JSX.Element {
  const [attempt, refusal] = useAttempt();
  const report = async (): Promise<void> => download(`${game.title} report`, "md", await game.read("report", {}));
  return (
    <>
      <button class="button" onClick={() => attempt(report)}>
        <Icon name="export" /> After-action report
      </button>
      <Problem error={refusal} />
    </>
  );
}

/** The position, the log and the dock. */
export function GameTable({ game, hints, ...dock }: GameProps & DockParts & { readonly hints: Hints }): JSX.Element {
  const { procedure, board, house, view, log, news, sheet } = game;
  const { side, position, outcome, labels, picture } = view;
  // The referee sees the computer's question, but a board must not offer it.
  const pending = view.thinking === undefined ? view.pending : { kind: "waiting" as const, side: view.thinking };
  // A watched game goes move by move already. A replay of each would cover Pause until the next move cut it short.
  const frames = view.thinking !== undefined && view.players.length === 0 ? [] : game.frames;
  const query = useMemo(() => ((name, request) => game.read("query", { name, request })) as Query, [game.asking, side]);
  const props: BoardProps = {
    ...{ procedure, house, side, labels, position, picture, pending, outcome, log, news, frames, sheet, query },
    hints: hints.values,
    sideName: (id) => sideName(id, labels),
    answer: (option) => void game.submit({ kind: "answer", answers: [option] }),
  };
  return (
    <div class="table">
      <section class="position" aria-label="The position" tabIndex={0}>
        {board.Position ? <board.Position {...props} /> : <PlainPosition {...props} sides={view.sides} />}
      </section>
      <LogPanel title="The log" class="card flush side-log" log={log} news={news.length} />
      <Dock game={game} props={props} {...dock} />
    </div>
  );
}
