import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sameJson } from "../../engine/definition/json.js";
import { procedureName } from "../../formats/wording/labels.js";
import { SetAsideNotice, useFittingChoices } from "../odds/standing-choices.js";
import { WithRulebook } from "../rules/rule-link.js";
import { isOwnName } from "../sandbox/names.js";
import { HouseCard } from "../setup/house-card.js";
import { InputCard } from "../setup/input-card.js";
import { coveredJob, isCovered, useCovered } from "../setup/secrets.js";
import { useOwnGames } from "../storage/use-own-games.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Labelled } from "../ui/labelled.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import type { PageProps } from "../ui/route.js";
import { GAME_TITLES } from "../threads/game-titles.js";
import { AnswerCard } from "./answer-card.js";
import { openGame, openProcedure, openReadyMade, readyQuestion, type OpenedQuestion } from "./opening.js";
import { parametersOf, titlesOf } from "./parameters.js";
import { PlaytestCard } from "./playtest-card.js";
import { PlaytestSettings } from "./playtest-settings.js";
import { AnswersCard, MethodCard, QuestionCard } from "./question-card.js";
import { READY_MADE } from "./ready-made.js";
import { openAsLeft, useAnswer, usePlaytest, useQuestion } from "./use-question.js";
import { asksOfVersions } from "./versions-link.js";
import { VersionsPage } from "./versions-page.js";
import "./lab.css";

interface PickerProps {
  readonly opening: OpenedQuestion;
  open(next: Promise<OpenedQuestion>): void;
}

function ReadyMadePicker({ opening, open, openOwn }: PickerProps & { openOwn?(): void }): JSX.Element {
  const { procedure, question } = opening;
  const pick = (title: string): void => (title === "" ? openOwn?.() : open(openReadyMade(READY_MADE[title]!)));
  const titles = Object.keys(READY_MADE);
  const asked = titles.find((title) =>
    sameJson(readyQuestion(procedure, READY_MADE[title]!), { ...question, chart: undefined }),
  );
  return (
    <Labelled title="Ready-made questions">
      <select value={asked ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
        <option value="" disabled={!openOwn}>
          Your own question
        </option>
        {titles.map((title) => (
          <option value={title}>{title}</option>
        ))}
      </select>
    </Labelled>
  );
}

function ProcedurePicker({ opening: { game, procedure }, open }: PickerProps): JSX.Element {
  const own = [game, ...useOwnGames().filter(({ id }) => id !== game.id)].filter(({ id }) => isOwnName(id));
  return (
    <section class="card stack" aria-label="What to study">
      <div class="lab-pair">
        <Labelled title="Game">
          <select value={game.id} onChange={(event) => open(openGame(event.currentTarget.value))}>
            {[...GAME_TITLES, ...own].map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </select>
        </Labelled>
        <Labelled title="Procedure">
          <select value={procedure.name} onChange={(event) => open(openProcedure(event.currentTarget.value))}>
            {game.procedures.map(({ name }) => (
              <option key={name} value={name}>
                {procedureName(name)}
              </option>
            ))}
          </select>
        </Labelled>
      </div>
      <p class="small soft">{procedure.summary}</p>
    </section>
  );
}

function jumpTo(id: string): void {
  const part = document.getElementById(id)!;
  part.scrollIntoView();
  part.focus({ preventScroll: true });
}

function Lab({ first }: { readonly first: OpenedQuestion }): JSX.Element {
  const { opening, draft: whole, failure, change, open, openOwn } = useQuestion(first);
  const draft = useCovered(whole);
  const { procedure, board, question } = opening;
  const { house, checked } = draft;
  const allParameters = useMemo(() => parametersOf(whole), [whole]);
  const parameters = useMemo(() => allParameters.filter(({ path }) => !isCovered(draft.secrets, path)), [draft]);
  const fitting = useFittingChoices(draft, question.choose);
  const asked = useMemo(() => ({ ...question, choose: fitting }), [question, fitting]);
  const job = coveredJob(
    draft,
    useAnswer(asked, allParameters),
    question.of,
    titlesOf(Object.keys(question.vary), parameters),
  );
  const playtest = coveredJob(draft, usePlaytest(asked));
  const isPlaytest = question.mode === "playtest";
  const { status } = isPlaytest ? playtest : job;
  const labels = useMemo(() => checked?.labels ?? { results: procedure.results }, [checked, procedure]);
  const hasCovered = draft.secrets.covered.length > 0;
  const editing = { draft, question, change };
  return (
    <WithRulebook game={procedure.game} house={house} problem={draft.problem} setHouse={draft.setHouse}>
      <div class="page stack lab">
        <div class="lab-columns">
          <Heading title="Lab">See what a change does to the odds.</Heading>
          <ReadyMadePicker opening={opening} open={open} openOwn={openOwn} />
        </div>
        <Problem error={failure} />
        <SetAsideNotice {...{ draft, fitting }} choose={question.choose} onChange={(choose) => change({ choose })} />
        <div class="lab-columns">
          {isPlaytest ? (
            <PlaytestCard {...{ procedure, labels }} job={playtest} isCovered={hasCovered} question={asked} />
          ) : (
            <AnswerCard
              {...{ procedure, parameters, job, labels }}
              isCovered={hasCovered}
              question={asked}
              onChart={(chart) => change({ chart })}
            />
          )}
          <div class="stack" id="lab-question" tabIndex={-1}>
            <ProcedurePicker opening={opening} open={open} />
            <QuestionCard {...editing} parameters={parameters} />
            {isPlaytest ? (
              <PlaytestSettings {...editing} fitting={fitting} />
            ) : (
              <>
                <MethodCard {...editing} />
                <AnswersCard {...editing} fitting={fitting} />
              </>
            )}
            <HouseCard draft={draft} />
            {!board.SetupEditor && <InputCard key={procedure.name} draft={draft} Editor={board.SetupEditor} />}
          </div>
        </div>
        {board.SetupEditor && <InputCard key={procedure.name} draft={draft} Editor={board.SetupEditor} />}
        <div class="action-bar lab-pair lab-jumps">
          <button class="button" onClick={() => jumpTo("lab-answer")}>
            <Icon name="up" /> {status === "working" ? "Working…" : status === "failed" ? "A problem" : "Answer"}
          </button>
          <button class="button" onClick={() => jumpTo("lab-question")}>
            <Icon name="down" /> Question
          </button>
        </div>
      </div>
    </WithRulebook>
  );
}

export function LabPage({ route }: PageProps): JSX.Element {
  if (asksOfVersions(route)) return <VersionsPage route={route} />;
  return <Loaded load={() => openAsLeft(route)}>{(first) => <Lab first={first} />}</Loaded>;
}
