/** The play screen of one token at a shared table: a seat's, a watcher's or the referee's. */
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { SharedView } from "../../host/shared/protocol.js";
import { Players } from "../boards/played-by.js";
import { Corrections } from "../play/corrections.js";
import { GameScreen, GameTable, ReportButton, showsHints, StoryLine, Toolbar } from "../play/game-screen.js";
import { canHint, HintStrip, useHints } from "../play/hints.js";
import { endInWords, outcomeInWords } from "../play/outcome.js";
import { newsInWords, promptOf } from "../play/prompt.js";
import { Assumptions } from "../rules/rule-link.js";
import { announce } from "../ui/announce.js";
import { Fold } from "../ui/fold.js";
import { Heading, useTitle } from "../ui/heading.js";
import { messageOf, Problem } from "../ui/problem.js";
import { linkTo } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import type { Refused } from "./client.js";
import { Commitment } from "./commitment.js";
import { UndoButton, UndoNotice } from "./consent.js";
import { isGone, type TableAddress } from "./follow.js";
import { nameOf, ownName, playersIn, waitInWords } from "./names.js";
import { PeopleList, PeopleStrip, WaitingPanel } from "./people.js";
import { isAsked } from "./sight.js";
import { openTable, useTableGame, type OpenedTable, type TableGame } from "./table-game.js";
import { TalkButton } from "./talk.js";
import { WhenInTouch } from "./when-in-touch.js";
import "./table-screen.css";

export interface ExtraProps extends TableAddress {
  readonly update: { readonly revision: number; readonly view: SharedView };
}

/** What the page adds to the screen, for joining, managing and leaving the table. */
export interface TableExtras {
  /** Above the board. */
  readonly Banner?: ComponentType<ExtraProps>;
  /** In the sheet that More opens. */
  readonly Menu?: ComponentType<ExtraProps>;
  /** Under the result, or once the referee has ended the table. */
  readonly Ending?: ComponentType<ExtraProps>;
  /** Under the notice that the token opens the table no more. */
  readonly Gone?: ComponentType<TableAddress & { readonly error: Refused }>;
}

interface TableScreenProps extends TableAddress {
  /** The default is the game's and the procedure's names. */
  readonly title?: string;
  /** The default is the home page. */
  readonly back?: { readonly link: string; readonly title: string };
  readonly extras?: TableExtras;
}

const ENDED = "The referee has ended this table";

function GonePage({ id, token, extras: { Gone } = {}, error }: TableScreenProps & { error: Refused }): JSX.Element {
  return (
    <div class="page narrow stack">
      <Heading title="This link no longer opens the table" />
      <p class="problem" role="alert">
        It has been revoked or replaced, or the table has been deleted. If the game goes on, ask its referee for a new
        link.
      </p>
      {Gone && <Gone {...{ id, token, error }} />}
      <div class="row">
        <a class="button" href={linkTo("")}>
          Back to the games
        </a>
      </div>
    </div>
  );
}

function TouchNotice({ game: { isInTouch, fault, seat } }: { readonly game: TableGame }): JSX.Element | null {
  if (isInTouch && !fault) return null;
  const move = seat.isSending.value ? "Your move will be sent once it answers." : "The game may have moved on.";
  return (
    <p class="problem table-notice small" role="alert">
      {isInTouch ? messageOf(fault) : `Out of touch with the host, and trying again. ${move}`}
    </p>
  );
}

interface TableMenuProps {
  readonly game: TableGame;
  onClose(): void;
  readonly commitment: ComponentChildren;
  readonly children: ComponentChildren;
}

function TableMenu({ game, onClose, commitment, children }: TableMenuProps): JSX.Element {
  const { view } = game;
  const { viewer, status } = view.table;
  return (
    <Sheet title="This table" onClose={onClose}>
      <PeopleList view={view} />
      {children}
      {status === "playing" && (viewer === "referee" || isAsked(view)) && <StoryLine game={game} onClose={onClose} />}
      <div class="entries">
        {viewer === "referee" && status === "playing" && (
          <Fold class="nest" summary="Referee: correct the position">
            <Corrections game={game} onClose={onClose} />
          </Fold>
        )}
        <Fold class="nest" summary="Readings and house rules so far">
          <Assumptions assumptions={view.assumptions} />
        </Fold>
        {commitment}
      </div>
      <div class="row">
        <ReportButton game={game} />
      </div>
    </Sheet>
  );
}

/** What is asked, who is waited for, or how it ended. */
function standingOf(game: TableGame): string {
  const { view } = game;
  if (view.table.status === "ended") return `${ENDED}.`;
  if (view.pending === null) return `${endInWords(game)}. ${outcomeInWords(game)}`;
  return isAsked(view) ? `Your move. ${promptOf(view.pending)}` : waitInWords(view);
}

/** A tab's title is all that shows of a table while its player does something else. */
function tabTitleOf({ view, isInTouch }: TableGame, title: string): string {
  const { status, viewer, undoRequest } = view.table;
  if (!isInTouch) return `Out of touch · ${title}`;
  if (undoRequest?.waitingFor.some((seat) => seat === viewer))
    return `● ${nameOf(view, undoRequest.seat)} asks to undo · ${title}`;
  if (status !== "playing") return `Over · ${title}`;
  return `${isAsked(view) ? "● Your move" : waitInWords(view)} · ${title}`;
}

function Seated({ opened, ...props }: TableScreenProps & { readonly opened: OpenedTable }): JSX.Element {
  const { id, token, extras: { Banner, Menu, Ending } = {} } = props;
  const game = useTableGame(opened);
  const { procedure, revision, view, sheet, latest, asking } = game;
  const { table } = view;
  const { notes } = opened;
  const mayHint = table.hints && typeof table.viewer === "number" && table.status === "playing" && canHint(game);
  const isWanted = mayHint && showsHints.value;
  const hints = useHints(game, { isWanted, sheet });
  useTitle(tabTitleOf(game, props.title ?? game.title));
  useLayoutEffect(
    () => announce(`${newsInWords({ ...game, news: latest })} ${standingOf(game)}`.trim()),
    [asking, game.log],
  );
  const players = useMemo(() => playersIn(view), [JSON.stringify(table.seats)]);

  const extra = { id, token, update: { revision, view } };
  const commitment = <Commitment table={table} first={notes.get("commitment")!} />;
  const sequel = (
    <>
      {Ending && <Ending {...extra} />}
      <div class="row">
        <ReportButton game={game} />
      </div>
      {commitment}
    </>
  );
  const ended = (
    <div class="stack prompt ending">
      <h2>{ENDED}</h2>
      <Problem error={game.refusal} />
      {sequel}
    </div>
  );
  return (
    <GameScreen game={game}>
      <Toolbar
        game={game}
        back={props.back ?? { link: linkTo(""), title: procedure.game.title }}
        heading={ownName(view)}
        canHint={mayHint}
        menu={(close) => (
          <TableMenu game={game} onClose={close} commitment={commitment}>
            {Menu && <Menu {...extra} />}
          </TableMenu>
        )}
      >
        <UndoButton game={game} />
        <TalkButton
          game={game}
          read={Number(notes.get("read") ?? 0)}
          onRead={(last) => notes.set("read", String(last))}
        />
      </Toolbar>
      <PeopleStrip view={view} />
      <TouchNotice game={game} />
      <UndoNotice game={game} />
      {Banner && <Banner {...extra} />}
      {isWanted && <HintStrip hints={hints} />}
      <Players.Provider value={players}>
        <GameTable
          {...{ game, hints, sequel }}
          instead={table.status === "ended" ? ended : view.pending?.kind === "waiting" && <WaitingPanel game={game} />}
        />
      </Players.Provider>
    </GameScreen>
  );
}

function UntilGone(props: TableScreenProps & { readonly opened: OpenedTable }): JSX.Element {
  const { gone } = props.opened.seat.state.value;
  return gone ? <GonePage {...props} error={gone} /> : <Seated {...props} />;
}

export function TableScreen(props: TableScreenProps): JSX.Element {
  const { id, token } = props;
  async function open(): Promise<JSX.Element> {
    try {
      return <UntilGone {...props} opened={await openTable({ id, token })} />;
    } catch (error) {
      if (isGone(error)) return <GonePage {...props} error={error} />;
      throw error;
    }
  }
  return <WhenInTouch key={`${id} ${token}`} id={id} open={open} />;
}
