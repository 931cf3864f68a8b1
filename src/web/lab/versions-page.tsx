import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { HouseRules } from "../../engine/definition/house.js";
import { sameJson } from "../../engine/definition/json.js";
import { pathsOf } from "../../formats/summaries/distribution.js";
import { inWords, pathName, type Labels } from "../../formats/wording/labels.js";
import type { VersionsAnswer } from "../../host/compare-versions.js";
import { PlayCard, PlayNote } from "../odds/play-card.js";
import { goalsIn } from "../odds/goals.js";
import { asksAnything, inEffect, playQuery } from "../odds/way-to-play.js";
import { Assumptions, WithRulebook } from "../rules/rule-link.js";
import { HouseCard } from "../setup/house-card.js";
import { TrialCard } from "../setup/trial-card.js";
import { fittedTo, keyOfProcedure, useTrial, type Trial } from "../setup/trial.js";
import { download } from "../storage/download.js";
import { versionInFull, versionName } from "../storage/version-history.js";
import { announce } from "../ui/announce.js";
import { Fold } from "../ui/fold.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Labelled } from "../ui/labelled.js";
import { recordForLink, recordInLink } from "../ui/link-values.js";
import { useLoaded } from "../ui/loaded.js";
import { Problem, ProblemPage } from "../ui/problem.js";
import { linkTo, parseRoute, showInAddress, type LinkQuery, type PageProps } from "../ui/route.js";
import { JobStatus } from "../ui/working.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import type { JobState } from "../worker/use-job.js";
import { chartOf, FILES } from "./answer-files.js";
import { Chart } from "./chart.js";
import { MethodCard } from "./question-card.js";
import { settingsInLink, usualSettings } from "./question.js";
import { Tables } from "./tables.js";
import { openVersions, useVersionsAnswer, type OpenedVersion, type OpenedVersions } from "./use-versions.js";
import "./lab.css";

const UNCHANGED = "The change made no difference to these results.";

function Findings({ answer, labels }: { readonly answer: VersionsAnswer; readonly labels: Labels }): JSX.Element {
  const { a, b, method, outcomes, warnings, assumptions } = answer.result;
  const draw = useCallback((width: number) => chartOf(answer, labels, undefined, width), [answer, labels]);
  const isUnchanged =
    method === "exact" && a.unresolved === b.unresolved && outcomes.every((row) => row.difference === 0);
  return (
    <>
      {isUnchanged && <p class="notice small">{UNCHANGED}</p>}
      <Chart draw={draw} />
      <PlayNote results={[a, b]} isUsualPlay={answer.isUsualPlay} labels={labels} />
      {warnings.map((warning) => (
        <p class="notice small">{warning}</p>
      ))}
      <Fold summary="As a table">
        <Tables answer={answer} labels={labels} />
      </Fold>
      <Assumptions assumptions={assumptions} />
    </>
  );
}

interface AnswerProps {
  readonly title: string;
  readonly job: JobState<VersionsAnswer>;
  readonly problem: unknown;
  readonly labels: Labels;
}

function Answer({ title, job, problem, labels }: AnswerProps): JSX.Element {
  const isWorking = job.status === "working";
  const answer = job.result ?? (isWorking ? job.latest : undefined);
  useEffect(() => void (job.result && announce("The answer is ready.")), [job.result]);
  return (
    <section class="card stack lab-answer" id="lab-answer" aria-label="The answer" aria-busy={isWorking}>
      <h2 class="label">{title}</h2>
      <Problem error={problem ?? job.error} />
      <JobStatus
        job={job}
        hasAnswer={answer !== undefined}
        stopped="Stopped, with no answer. Fewer runs would be quicker."
      />
      {answer && (
        <div class={`stack ${job.result ? "" : "lab-stale"}`}>
          <Findings answer={answer} labels={labels} />
        </div>
      )}
      <div class="row">
        {Object.entries(FILES).map(([extension, textOf]) => (
          <button
            class="button"
            disabled={!job.result}
            onClick={() => download(`${title} versions`, extension, textOf(job.result!, labels))}
          >
            <Icon name="export" /> {extension.toUpperCase()}
          </button>
        ))}
      </div>
    </section>
  );
}

interface PickerProps {
  readonly title: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, words: string])[];
  onPick(value: string): void;
}

function Picker({ title, value, options, onPick }: PickerProps): JSX.Element {
  return (
    <Labelled title={title}>
      <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {options.map(([each, words]) => (
          <option value={each}>{words}</option>
        ))}
      </select>
    </Labelled>
  );
}

const procedureIn = ({ game }: OpenedVersion, key: string | null): ProcedureInfo | undefined =>
  game.procedures.find((each) => keyOfProcedure(each) === key);

const keysOf = ({ game }: OpenedVersion): PickerProps["options"] =>
  game.procedures.map(keyOfProcedure).map((key) => [key, inWords(key)]);

interface ComparisonProps extends OpenedVersions {
  readonly query: URLSearchParams;
  /** Changes the parts of the address that say what is compared. */
  pick(changes: LinkQuery): void;
}

function Comparison({ a, b, all, home, query, pick }: ComparisonProps): JSX.Element {
  const procedure = procedureIn(b, query.get("procedure")) ?? b.game.procedures[0]!;
  const key = keyOfProcedure(procedure);
  const namesake = procedureIn(a, key);
  const earlier = namesake ?? procedureIn(a, query.get("was")) ?? a.game.procedures[0]!;

  const [trial, setTrial] = useState<Trial>(() => ({
    input: recordInLink(query, "input"),
    house: recordInLink(query, "house") as HouseRules | undefined,
  }));
  const draft = useTrial(procedure, trial, (changes) => setTrial((now) => ({ ...now, ...changes })));
  const { input, house, checked } = draft;
  // A small fight can be had exactly, and that is the point of comparing versions.
  const [settings, setSettings] = useState(() => ({
    ...settingsInLink(procedure, query),
    estimate: query.get("method") === "estimate",
  }));
  const change = (changes: Partial<typeof settings>): void => setSettings((now) => ({ ...now, ...changes }));
  function pickProcedure(picked: string): void {
    pick({ procedure: picked });
    setTrial({ house });
    setSettings({ ...usualSettings(procedureIn(b, picked)!), estimate });
  }
  const { of, estimate, runs, seed } = settings;
  useLayoutEffect(() => {
    const method = { of: of.join(), method: estimate ? "estimate" : "exact", runs: String(runs), seed };
    showInAddress({
      input: JSON.stringify(trial.input),
      house: recordForLink(house),
      ...method,
      ...playQuery(settings),
    });
  }, [trial, settings]);

  const names = [a, b].map(({ kept }) => versionName(kept, all).replace(/^Version /, "")) as [string, string];
  const ofA = fittedTo(earlier, { input, house });
  const sides = {
    a: { name: names[0], procedure: earlier.name, ...ofA },
    b: { name: names[1], procedure: procedure.name, input, house },
  };
  const problem =
    seed === "" ? "Give a seed, so that the same runs can be had again." : (draft.problem ?? draft.failure);
  const job = useVersionsAnswer(
    problem ? undefined : { ...sides, ...inEffect(settings), choose: {}, of, estimate, runs, seed },
  );
  const labels = useMemo(() => checked?.labels ?? { results: procedure.results }, [JSON.stringify(checked?.labels)]);

  // A game need not list its results, so those that have been seen are offered too.
  const paths = useMemo(() => new Set([...procedure.headline, ...Object.keys(procedure.fields)]), [procedure]);
  for (const path of [...of, ...(job.result ? pathsOf(job.result.result) : [])]) paths.add(path);
  const usual = procedure.headline.map((path) => pathName(path, labels)).join(", ") || "Everything";
  const versions = all.flatMap((each) => (each.isFaulty ? [] : [[each.id, versionInFull(each, all)] as const]));
  const hasDecisions = asksAnything(draft) || job.latest?.isUsualPlay || settings.policy !== undefined;
  const back = { link: linkTo(`workshop/${home}`), title: "Workshop" };
  return (
    <WithRulebook game={procedure.game} house={house} problem={draft.problem} setHouse={draft.setHouse}>
      <div class="page stack lab">
        <Heading title="Lab" back={back}>
          See what a change to your code did to the odds.
        </Heading>
        <div class="lab-columns">
          <Answer title={`${b.game.title} · ${inWords(key)}`} {...{ job, problem, labels }} />
          <div class="stack">
            <section class="card stack" aria-label="What to compare">
              <Picker title="A, before" value={a.kept.id} options={versions} onPick={(id) => pick({ a: id })} />
              <Picker title="B, after" value={b.kept.id} options={versions} onPick={(id) => pick({ b: id })} />
              {b.game.procedures.length > 1 && (
                <Picker title="Procedure" value={key} options={keysOf(b)} onPick={pickProcedure} />
              )}
              {!namesake && (
                <Picker
                  title={`A has no ${inWords(key)}, so use`}
                  value={keyOfProcedure(earlier)}
                  options={keysOf(a)}
                  onPick={(was) => pick({ was })}
                />
              )}
              <Picker
                title="Result to show"
                value={of.join()}
                options={[["", usual], ...[...paths].map((path) => [path, pathName(path, labels)] as const)]}
                onPick={(path) => change({ of: path === "" ? [] : [path] })}
              />
              {!sameJson(ofA, { input, house }) && (
                <p class="notice small">
                  A does not have all of the fields and house rules below. It is given those that it has.
                </p>
              )}
            </section>
            <MethodCard question={settings} change={change} />
            {hasDecisions && (
              <PlayCard
                draft={draft}
                play={settings}
                suggestedGoals={job.latest && goalsIn(job.latest.result.b, labels)}
                onChange={change}
              />
            )}
            <HouseCard draft={draft} />
            <TrialCard draft={draft} />
          </div>
        </div>
      </div>
    </WithRulebook>
  );
}

export function VersionsPage({ route }: PageProps): JSX.Element {
  const [asked, setAsked] = useState(route.query);
  const loaded = useLoaded(() => openVersions(asked), [asked.get("a"), asked.get("b")]);
  function pick(changes: LinkQuery): void {
    showInAddress(changes);
    setAsked(parseRoute(location.hash).query);
  }
  if (!loaded) return <div class="page" aria-busy="true" />;
  return "error" in loaded ? (
    <ProblemPage error={loaded.error} />
  ) : (
    <Comparison {...loaded.value} query={asked} pick={pick} />
  );
}
