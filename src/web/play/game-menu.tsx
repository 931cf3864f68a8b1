import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inWords, sideName } from "../../formats/wording/labels.js";
import { Assumptions } from "../rules/rule-link.js";
import { downloadSave } from "../storage/download.js";
import { Check } from "../ui/check.js";
import { Fold } from "../ui/fold.js";
import { Icon } from "../ui/icon.js";
import { goTo, linkTo } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { Corrections, LOGGED } from "./corrections.js";
import { ReportButton, StoryLine } from "./game-screen.js";
import { LevelPicker, levelName, LEVELS, TrySolving, type Solvable } from "./levels.js";
import { isContest } from "./outcome.js";
import type { SavedGame } from "./saved-game.js";
import { SeatsForm, type Seating } from "./seats-form.js";

interface GameMenuProps {
  readonly game: SavedGame;
  onClose(): void;
}

export function GameFiles({ game }: { readonly game: SavedGame }): JSX.Element {
  return (
    <>
      <ReportButton game={game} />
      <button class="button" onClick={() => downloadSave(game.title, game.save)}>
        <Icon name="export" /> Export the save
      </button>
    </>
  );
}

interface SideLevelProps {
  readonly game: SavedGame;
  readonly side: string;
  readonly solvable: Solvable;
}

/** How well the computer plays a side from now on. */
function SideLevel({ game, side, solvable }: SideLevelProps): JSX.Element | null {
  const { connection, view } = game;
  if (!isContest(game)) return null;
  const level = view.levels[side]!;
  const [name, { policy }] = [levelName(level), connection.opened];
  const plain = policy[side] ?? policy["*"] ?? "default";
  const others = {
    ...(!Object.hasOwn(LEVELS, plain) &&
      !game.procedure.policies[plain]?.isDefault && { default: `${inWords(plain)}, as it began` }),
    ...(name === undefined && { own: "Search, at the effort that was saved" }),
  };
  const whose = sideName(side, view.labels);
  return (
    <>
      {view.players.includes(side) && <p class="small soft level-note">If you let the computer play:</p>}
      <LevelPicker
        {...{ solvable, others }}
        procedure={game.procedure}
        label={`How the computer plays ${whose}`}
        hasGoal
        name={name ?? "own"}
        onChange={(next) => void game.submit({ kind: "level", side, level: LEVELS[next]?.level ?? level })}
      />
    </>
  );
}

export function GameMenu({ game, onClose }: GameMenuProps): JSX.Element {
  const { connection, view, curtain, isReferee } = game;
  // A box that was ticked, and then thought better of, must be drawn again.
  const [, redraw] = useState({});
  // The computer may play on behind the menu, and solving is not begun again for each move.
  const [toSolve] = useState(
    isContest(game) && view.sides.length > 0 ? { save: game.save, side: view.sides[0]! } : undefined,
  );

  async function reseat({ curtain: wantsCurtain, ...seats }: Seating): Promise<unknown> {
    if (wantsCurtain !== curtain) return game.set({ curtain: wantsCurtain });
    const opensSecrets = await connection.read(view.side, "opensSecrets", seats);
    if (opensSecrets && !confirm(`This shows another side's secrets. ${LOGGED}`)) return redraw({});
    return game.submit({ kind: "seat", ...seats });
  }
  async function setReferee(isOn: boolean): Promise<unknown> {
    const mayLook = async (): Promise<boolean> =>
      confirm(`This shows every side's secrets. ${LOGGED}`) && game.submit({ kind: "look" });
    return isOn && view.isPartial && !(await mayLook()) ? redraw({}) : game.set({ isReferee: isOn });
  }
  async function moveToTable(): Promise<void> {
    await game.settle();
    goTo(linkTo("tables/new", { game: game.id }));
  }

  const seating = { players: view.players, ownDice: view.ownDice, curtain };
  return (
    <Sheet title="This game" onClose={onClose}>
      <StoryLine game={game} onClose={onClose} />
      <div class="entries">
        <Fold class="nest" summary="Players and dice">
          <TrySolving procedure={game.procedure} request={toSolve}>
            {(solvable) => (
              <SeatsForm
                sides={view.sides}
                labels={view.labels}
                seating={seating}
                onChange={(next) => void reseat(next)}
                levelOf={(side) => <SideLevel game={game} side={side} solvable={solvable} />}
                isLevelFirst
              />
            )}
          </TrySolving>
        </Fold>
        <Fold class="nest" summary="Referee: correct the position">
          <Corrections game={game} onClose={onClose} />
        </Fold>
        <Fold class="nest" summary="Readings and house rules so far">
          <Assumptions assumptions={view.assumptions} />
        </Fold>
      </div>
      <Check isOn={isReferee} onChange={(isOn) => void setReferee(isOn)}>
        See everything, as the referee
      </Check>
      <div class="row">
        <GameFiles game={game} />
        {view.pending && (
          <button class="button" onClick={moveToTable}>
            <Icon name="link" /> Move to a shared table
          </button>
        )}
      </div>
      {(isReferee || !view.pending) && (
        <p class="small soft">
          Seed: <code>{connection.opened.seed}</code>
        </p>
      )}
    </Sheet>
  );
}
