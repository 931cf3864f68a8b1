import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { listed } from "../../engine/definition/wording.js";
import { procedureName, sideName } from "../../formats/wording/labels.js";
import type { CheckedSetup } from "../../host/jobs/setup.js";
import type { SessionOptions } from "../../session/open.js";
import type { Board } from "../boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import { WithRulebook } from "../rules/rule-link.js";
import { openDraft, useDraft, type SetupDraft, type OpenedDraft } from "../setup/draft.js";
import { HouseCard } from "../setup/house-card.js";
import { InputCard } from "../setup/input-card.js";
import { LinkedNotice } from "../setup/linked-notice.js";
import { useCovered } from "../setup/secrets.js";
import { addGame } from "../storage/games.js";
import { findSettings, useSettings } from "../storage/settings.js";
import { Fold, Gist } from "../ui/fold.js";
import { GoalPicker } from "../ui/goal-picker.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo, showInAddress, type PageProps } from "../ui/route.js";
import { gameTitle, findProcedure, type ProcedureInfo } from "../worker/catalog.js";
import { saveOf } from "../worker/host.js";
import { LevelPicker, levelTitle, optionsOfLevels, otherPolicies, TrySolving, type Solvable } from "./levels.js";
import { namesSeating, seatingInLink, seatingQuery, type SeatingChoices } from "./seating.js";
import { SeatRow, SeatsForm, type Seating } from "./seats-form.js";

type Sides = Pick<CheckedSetup, "sides" | "usualPlayers" | "labels" | "goals">;

function seatingInWords(
  { sides, labels, goals }: Sides,
  { players, ownDice }: Seating,
  policies: SeatingChoices["policies"],
): string {
  const people = `${players.length > 1 ? "People" : "You"} play ${listed(players.map((side) => sideName(side, labels)))}`;
  const whose = ownDice ? "your own dice" : "the app's dice";
  if (sides.length === 0) return `With ${whose}`;
  // A level is remembered from game to game, so it comes first, where a phone does not cut it off.
  const computers = goals.length > 0 ? sides.filter((side) => !players.includes(side)) : [];
  const levels = [...new Set(computers.map((side) => policies[side] ?? "default"))];
  const level = levels.some((name) => name !== "default") ? `Computer: ${listed(levels.map(levelTitle))}. ` : "";
  return `${level}${players.length === 0 ? "The computer plays" : people}, with ${whose}`;
}

export type Begin = (options: SessionOptions, curtain: boolean) => Promise<void>;

/** A sound set-up that is to be played at a shared table. */
export interface TableSetup
  extends Pick<SetupDraft, "procedure" | "input" | "house">, Pick<SeatingChoices, "policies"> {
  /** Whether its sides have anything to play for. */
  readonly hasGoal: boolean;
  /** The goal that the user gave a game which states none. */
  readonly written?: Pick<SeatingChoices, "goal" | "side">;
  onClose(): void;
}

export interface TableOffer {
  /** Without a host, a table is only mentioned. */
  readonly isHosted: boolean;
  sheet(setup: TableSetup): JSX.Element;
}

interface SetupFormProps {
  readonly draft: SetupDraft;
  readonly board: Board;
  readonly query: URLSearchParams;
  /** The page whose settings hold the players and dice, and those that were last chosen there. */
  readonly settings: string;
  readonly remembered: URLSearchParams;
  /** The side of a campaign's force, which a lone player takes unless they say otherwise. */
  readonly side?: string;
  readonly begin: Begin;
  readonly table: TableOffer;
}

const settingsOf = ({ name }: ProcedureInfo): string => `setup/${name}`;

/** Sides can come and go with the input. A choice that names none of those here is as good as no choice. */
function playersAmong({ sides, usualPlayers }: Sides, chosen?: readonly string[]): readonly string[] {
  const present = chosen?.filter((side) => sides.includes(side));
  return present && (present.length > 0 || chosen?.length === 0) ? present : usualPlayers;
}

export function SetupForm(props: SetupFormProps): JSX.Element {
  const { draft: whole, board, query, settings, remembered, side: ours, begin, table } = props;
  const { procedure, house, checked, isChecked } = whole;
  // While the input is wrong, the last sound one still names the sides.
  const known = useRef<Sides>({ sides: [], usualPlayers: [], labels: {}, goals: [] });
  known.current = checked ?? known.current;
  const { sides, labels } = known.current;
  const [, remember] = useSettings(settings, remembered);
  const [chosen, setChosen] = useState(() => ({
    ...seatingInLink(namesSeating(query) ? query : remembered),
    seed: query.get("seed") ?? "",
  }));
  const [failure, setFailure] = useState<unknown>();
  const { ownDice = false, curtain = true, policies, seed } = chosen;
  // The computer can look ahead in a user's game that states no goal, once it is given one.
  const needsGoal = procedure.game.sourceVersion !== undefined && known.current.goals.length === 0;
  const written = needsGoal && chosen.goal ? { goal: chosen.goal, side: chosen.side ?? sides[0] } : undefined;
  const goals = written ? [written] : known.current.goals;
  const isAlone = known.current.usualPlayers.length === 1 && ours !== undefined && sides.includes(ours);
  const players = playersAmong({ ...known.current, ...(isAlone && { usualPlayers: [ours] }) }, chosen.players);
  // Whoever has come to make a table has taken no side yet, and so is shown no side's secrets.
  const isForTable = query.has("table");
  const draft = useCovered(whole, isForTable ? [] : players);
  const { problem } = draft;
  const warnings = checked?.warnings.length ?? 0;
  const seating = { players, ownDice, curtain };

  function choose(changes: Partial<typeof chosen>): void {
    const next = { ...chosen, ...changes };
    setChosen(next);
    remember(seatingQuery(next));
    showInAddress({ ...seatingQuery(next), seed: next.seed || undefined });
  }

  const lastSide = useRef(ours);
  useEffect(() => {
    if (ours !== lastSide.current && chosen.players?.length === 1) choose({ players: undefined });
    lastSide.current = ours;
  }, [ours]);

  // With no sides to choose among, a change of dice must not unseat everyone.
  const seat = (next: Seating): void => choose(sides.length > 0 ? next : { ownDice: next.ownDice });

  async function start(): Promise<void> {
    const names = Object.fromEntries(
      Object.entries(policies).filter(([side]) => sides.includes(side) && !players.includes(side)),
    );
    const { policy, levels } = optionsOfLevels(names);
    // A campaign's steps share their seats with its fights, and have nothing to play for.
    await begin(
      { house, policy, levels: goals.length > 0 ? levels : {}, players, ownDice, seed: seed || undefined, ...written },
      curtain,
    );
  }
  // The sides come with the check, so a start waits for the last edit's.
  const [isStarting, setStarting] = useState(false);
  useEffect(() => {
    if (!isStarting || !isChecked) return;
    if (problem) return setStarting(false);
    start().catch((error: unknown) => {
      setFailure(error);
      setStarting(false);
    });
  }, [isStarting, isChecked]);

  // So does a table. Its sheet then keeps that set-up, though making the table may change a campaign behind it.
  const [isSeating, setSeating] = useState(false);
  const [sheet, setSheet] = useState<JSX.Element>();
  useEffect(() => {
    if (!isSeating || !isChecked) return;
    setSeating(false);
    const setup = { procedure, input: whole.input, house, policies, written, hasGoal: goals.length > 0 };
    if (!problem) setSheet(table.sheet({ ...setup, onClose: () => setSheet(undefined) }));
  }, [isSeating, isChecked]);
  const tableButton = (look: string, words: string): JSX.Element => (
    <button
      class={`button ${look}`}
      aria-haspopup="dialog"
      disabled={problem !== undefined}
      onClick={() => setSeating(true)}
    >
      <Icon name="link" /> {words}
    </button>
  );

  const computer = goals.length > 0 && !problem ? sides.find((side) => !players.includes(side)) : undefined;
  const setup = { procedure: procedure.name, input: whole.input, house };
  const levelPicker = (side: string, solvable: Solvable): JSX.Element => (
    <LevelPicker
      procedure={procedure}
      solvable={solvable}
      label={`How the computer plays ${sideName(side, labels)}`}
      hasGoal={goals.length > 0}
      others={otherPolicies(procedure)}
      name={policies[side] ?? "default"}
      onChange={(policy) => choose({ policies: { ...policies, [side]: policy } })}
    />
  );
  const playersAndDice = (
    <Fold
      class="card slim"
      summary={<Gist title="Players and dice">{seatingInWords({ ...known.current, goals }, seating, policies)}</Gist>}
    >
      {sides.length === 0 && problem && <p class="small soft">The sides show once the set-up is put right.</p>}
      <TrySolving
        procedure={procedure}
        request={computer === undefined || written ? undefined : { setup, side: computer }}
      >
        {(solvable) => (
          <SeatsForm
            sides={sides}
            labels={labels}
            seating={seating}
            onChange={seat}
            levelOf={(side) => levelPicker(side, solvable)}
          />
        )}
      </TrySolving>
      {needsGoal && sides.some((side) => !players.includes(side)) && (
        <GoalPicker
          label="This game does not say what to play for. Give a goal, and the computer can look ahead"
          usual="No goal"
          {...{ labels, sides }}
          value={written ?? {}}
          onChange={({ goal = "", side }) => {
            // A new goal such as `result=attacker` is most likely that side's.
            const named = goal === chosen.goal ? undefined : sides.find((each) => goal.split("=")[1]?.trim() === each);
            choose({ goal, side: named ?? side });
          }}
        />
      )}
      <SeatRow title="Seed">
        <input
          aria-label="Seed"
          placeholder="A fresh one"
          value={seed}
          onInput={(event) => choose({ seed: event.currentTarget.value })}
        />
      </SeatRow>
      {!table.isHosted && <div class="row">{tableButton("quiet", "Play on several phones")}</div>}
    </Fold>
  );
  return (
    <>
      {!isForTable && playersAndDice}
      <InputCard draft={draft} Editor={board.SetupEditor} />
      {!draft.owned && <HouseCard draft={draft} />}
      <div class="action-bar stack">
        <Problem error={problem ?? failure} />
        {warnings > 0 && (
          <p class="notice small">
            See the {warnings > 1 ? `${warnings} warnings` : "warning"} at the foot of the form.
          </p>
        )}
        <div class="ways-to-start">
          {!isForTable && (
            <button class="button primary large" disabled={problem !== undefined} onClick={() => setStarting(true)}>
              <Icon name="play" /> Start
            </button>
          )}
          {isForTable
            ? tableButton("primary large", "Choose the seats")
            : table.isHosted && tableButton("large", "At a table")}
        </div>
      </div>
      {sheet}
    </>
  );
}

interface Opening extends Pick<SetupFormProps, "board" | "remembered"> {
  readonly opened: OpenedDraft;
}

type SetupPageProps = PageProps & Pick<SetupFormProps, "table">;

function Setup({ opened, board, remembered, route, table }: SetupPageProps & Opening): JSX.Element {
  const draft = useDraft(opened);
  const { procedure, input, house, problem, setHouse } = draft;
  const begin: Begin = async (options, curtain) => {
    const save = await saveOf({ procedure: procedure.name, input, options });
    goTo(linkTo(`play/${await addGame({ title: gameTitle(procedure), curtain, save })}`));
  };
  return (
    <WithRulebook game={procedure.game} house={house} problem={problem} setHouse={setHouse}>
      <div class={`page stack ${board.SetupEditor ? "" : "narrow"}`}>
        <Heading title={procedureName(procedure.name)} game={procedure.game}>
          {procedure.summary}
        </Heading>
        <LinkedNotice draft={draft} route={route} />
        <SetupForm
          {...{ draft, board, remembered, begin, table }}
          query={route.query}
          settings={settingsOf(procedure)}
        />
      </div>
    </WithRulebook>
  );
}

export function SetupPage({ route, table }: SetupPageProps): JSX.Element {
  async function open(): Promise<Opening> {
    const procedure = await findProcedure(route.parts.join("/"));
    const [opened, board, remembered] = await Promise.all([
      openDraft(procedure, route.query),
      loadBoard(procedure.name),
      findSettings(settingsOf(procedure)),
    ]);
    return { opened, board, remembered };
  }
  return <Loaded load={open}>{(opening) => <Setup {...opening} {...{ route, table }} />}</Loaded>;
}
