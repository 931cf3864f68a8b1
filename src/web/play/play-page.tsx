/** A game on this device. */
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { procedureName, sideName } from "../../formats/wording/labels.js";
import { Log } from "../boards/log.js";
import { useStrayFocus } from "../boards/stray-focus.js";
import { VersionNotice } from "../own-games/version-notice.js";
import { announce } from "../ui/announce.js";
import { Emblem } from "../ui/emblem.js";
import { useTitle } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Loaded } from "../ui/loaded.js";
import { goTo, linkTo, linkToGame, type PageProps } from "../ui/route.js";
import { SheetButton } from "../ui/sheet.js";
import { Carry } from "./carry.js";
import { GameFiles, GameMenu } from "./game-menu.js";
import { GameScreen, GameTable, showsHints, Toolbar } from "./game-screen.js";
import { canHint, HintStrip, useHints } from "./hints.js";
import { namesOfLevels } from "./levels.js";
import { endInWords, isContest, outcomeInWords } from "./outcome.js";
import { newsInWords, promptOf } from "./prompt.js";
import { Review } from "./review.js";
import { openGame, useSavedGame, type OpenedGame, type SavedGame } from "./saved-game.js";
import { seatingQuery } from "./seating.js";
import { ThinkingPanel, useThinking } from "./thinking.js";
import "./curtain.css";

/** The campaign that a game is part of. */
export interface PlayedIn {
  readonly name: string;
  readonly link: string;
  /** Such as `Fight 2` or `Rest`. */
  readonly heading: string;
  /** Stands under the result. */
  readonly Sequel: ComponentType<{ readonly game: SavedGame }>;
}

interface GameProps {
  readonly game: SavedGame;
  readonly campaign?: PlayedIn;
}

function Overtaken({ game, campaign }: GameProps): JSX.Element {
  return (
    <div class="card stack curtain-page">
      <p class="problem" role="alert">
        This game was played on{campaign && ", recorded or abandoned"} in another tab. Your last move here has not been
        written over it.
      </p>
      <div class="row">
        <button class="button primary" onClick={() => location.reload()}>
          Take up the other tab's game
        </button>
        <button class="button" onClick={async () => goTo(linkTo(`play/${await game.storeAsCopy()}`))}>
          Keep this one as a copy
        </button>
      </div>
    </div>
  );
}

/** Its news is an onlooker's. */
function Curtain({ game: { procedure, awaited, view, news, set } }: GameProps): JSX.Element {
  return (
    <div class="curtain-page stack" ref={useStrayFocus<HTMLDivElement>()}>
      <div class="curtain">
        <Emblem of={procedure.game.id} />
        <h2>
          Pass the device to <span>{sideName(awaited!, view.labels)}</span>
        </h2>
        <p>What comes next is for their eyes only.</p>
        <button class="button large" data-first onClick={() => set({ holder: awaited })}>
          Ready, show me
        </button>
      </div>
      {news.length > 0 && (
        <section class="card flush" aria-label="What everyone saw">
          <Log entries={news} />
        </section>
      )}
    </div>
  );
}

/** What a finished game offers. A campaign's has its own way on, in place of a new game. */
function Sequel({ game, campaign }: GameProps): JSX.Element {
  const { procedure, connection, view, curtain } = game;
  const isFight = procedure.kind === "fight";
  const policies = namesOfLevels(connection.opened.policy, view.levels);
  const seating = { players: view.players, ownDice: view.ownDice, curtain, policies };
  return (
    <>
      {campaign ? <campaign.Sequel game={game} /> : <Carry play={game} seating={seating} />}
      <div class="row">
        {isFight && !campaign && (
          <a class="button primary" href={linkTo(`setup/${procedure.name}`, seatingQuery(seating))}>
            New game
          </a>
        )}
        {!campaign && procedure.game.campaign?.fights.includes(procedure.name) && (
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
    </>
  );
}

function announcementOf(game: SavedGame): string {
  const { awaited, view } = game;
  if (awaited !== undefined) return `Pass the device to ${sideName(awaited, view.labels)}.`;
  if (view.isPlanning) return "The computer is choosing its plan.";
  if (view.thinking !== undefined) return "It is the computer's move.";
  const next = view.pending === null ? `${endInWords(game)}. ${outcomeInWords(game)}` : promptOf(view.pending);
  return `${newsInWords(game)} ${next}`.trim();
}

export type OpenedScreen = OpenedGame & Pick<GameProps, "campaign">;

function SavedGameScreen({ campaign, reopen, ...opened }: OpenedScreen & { reopen(): void }): JSX.Element {
  const game = useSavedGame(opened);
  useLayoutEffect(() => void (game.isOnlyBehind && reopen()), [game.isOnlyBehind]);
  const { procedure, revision, view, awaited, sheet } = game;
  const isWanted = showsHints.value && canHint(game) && awaited === undefined;
  const hints = useHints(game, { isWanted: isWanted && view.thinking === undefined, sheet });
  const thinking = useThinking(game);
  // The computer's turn is told once it is over, and never move by move.
  useLayoutEffect(() => announce(announcementOf(game)), [view.thinking === undefined && revision, awaited, view.side]);
  useTitle(game.title);
  const back = { link: campaign?.link ?? linkToGame(procedure.game.id), title: campaign?.name ?? procedure.game.title };
  return (
    <GameScreen game={game}>
      <Toolbar
        {...{ game, back }}
        heading={campaign?.heading ?? procedureName(procedure.name)}
        canHint={canHint(game)}
        menu={(close) => <GameMenu game={game} onClose={close} />}
      >
        <button
          class="button quiet"
          data-repeats
          disabled={!view.canUndo}
          onClick={() => void game.submit({ kind: "undo" })}
        >
          <Icon name="undo" /> Undo
        </button>
      </Toolbar>
      {procedure.game.sourceVersion && <VersionNotice stored={opened.stored} save={game.save} />}
      {isWanted && <HintStrip hints={hints} />}
      {game.isOvertaken && !game.isOnlyBehind ? (
        <Overtaken game={game} campaign={campaign} />
      ) : awaited !== undefined ? (
        <Curtain game={game} />
      ) : (
        // A board is laid afresh after a secret, since even where its map was looking could give that away.
        <GameTable
          key={game.isGuarded || game.isReferee}
          {...{ game, hints }}
          sequel={<Sequel game={game} campaign={campaign} />}
          instead={view.thinking !== undefined && <ThinkingPanel game={game} thinking={thinking} />}
        />
      )}
    </GameScreen>
  );
}

/** The game is opened again whenever another tab has made the computer's move first. */
export function PlayScreen({ open }: { open(): Promise<OpenedScreen | null> }): JSX.Element {
  const [openings, setOpenings] = useState(0);
  return (
    <Loaded key={openings} load={open}>
      {(opened) => opened && <SavedGameScreen {...opened} reopen={() => setOpenings(openings + 1)} />}
    </Loaded>
  );
}

export function PlayPage({ route }: PageProps): JSX.Element {
  return <PlayScreen open={() => openGame(route.parts[0])} />;
}
