import type { JSX } from "preact";
import { useCallback, useEffect, useMemo } from "preact/hooks";
import type { Report } from "../../engine/run/run.js";
import { canDrawLines, chartKindFor, type ChartKind } from "../../formats/charts/sweep-chart.js";
import type { Labels } from "../../formats/wording/labels.js";
import type { LabAnswer } from "../../host/jobs/lab.js";
import type { ReadingsResult } from "../../lab/readings.js";
import { warningsInWords } from "../form/messages.js";
import { PlayNote } from "../odds/play-card.js";
import { Assumptions, RuleLink } from "../rules/rule-link.js";
import { announce } from "../ui/announce.js";
import { Fold } from "../ui/fold.js";
import { Problem } from "../ui/problem.js";
import { Segments } from "../ui/segments.js";
import { JobStatus } from "../ui/working.js";
import { gameTitle, type ProcedureInfo } from "../worker/catalog.js";
import type { JobState } from "../worker/use-job.js";
import { chartOf, FILES } from "./answer-files.js";
import { Chart } from "./chart.js";
import { titlesOf, type Parameter } from "./parameters.js";
import type { LabQuestion } from "./question.js";
import { Tables } from "./tables.js";
import { Takeaways } from "./takeaways.js";

const KINDS = [
  { value: "line", text: "Lines" },
  { value: "heat", text: "Heat map" },
] as const;

interface AnswerCardProps {
  readonly procedure: ProcedureInfo;
  readonly labels: Labels;
  readonly question: LabQuestion;
  readonly parameters: readonly Parameter[];
  readonly job: JobState<LabAnswer>;
  /** Whether the input holds secrets that must not be shown. */
  readonly isCovered: boolean;
  onChart(chart: ChartKind): void;
}

const hasChoiceOfChart = (answer: LabAnswer | undefined): answer is LabAnswer & { mode: "sweep" } =>
  answer?.mode === "sweep" && canDrawLines(answer.result.axes);

function Unranked({ unranked }: Pick<ReadingsResult, "unranked">): JSX.Element {
  const reasons = [...new Set(unranked.map(({ reason }) => reason))].map((reason) => (
    <div class="assumptions">
      <p class="small soft">Not ranked: {reason}</p>
      <div class="row">{unranked.map((each) => each.reason === reason && <RuleLink id={each.rule} />)}</div>
    </div>
  ));
  return <>{reasons}</>;
}

function variedIn({ mode, result }: LabAnswer): string[] {
  return mode === "sweep" ? result.axes.map(({ path }) => path) : mode === "compare" ? Object.keys(result.against) : [];
}

function playedIn({ mode, result }: LabAnswer): readonly Pick<Report, "strongPlay">[] {
  return mode === "sweep" ? result.cells : mode === "compare" ? [result.a, result.b] : [result];
}

function Findings(props: AnswerCardProps & { readonly answer: LabAnswer }): JSX.Element {
  const { answer, question, parameters, onChart } = props;
  const { chart } = question;
  // On the screen what is varied has its title in the form. A file has the command's words.
  const labels = useMemo(() => ({ ...props.labels, paths: titlesOf(variedIn(answer), parameters) }), [answer]);
  const housePaths = [...Object.keys(question.house), ...variedIn(answer).map((path) => path.replace(/^house\./, ""))];
  const draw = useCallback((width: number) => chartOf(answer, labels, chart, width), [labels, chart]);
  const tables = useMemo(() => <Tables answer={answer} labels={labels} />, [labels]);
  return (
    <>
      <Chart draw={draw} />
      {hasChoiceOfChart(answer) && (
        <Segments
          label="Draw it as"
          options={KINDS}
          value={chartKindFor(answer.result.axes, chart)}
          onChange={onChart}
        />
      )}
      <PlayNote results={playedIn(answer)} isUsualPlay={answer.isUsualPlay} labels={labels} />
      {warningsInWords(answer.result.warnings, housePaths).map((warning) => (
        <p class="notice small">{warning}</p>
      ))}
      <Fold summary="As a table">{tables}</Fold>
      {answer.mode === "readings" && <Unranked unranked={answer.result.unranked} />}
      <Assumptions assumptions={answer.result.assumptions} />
    </>
  );
}

export function AnswerCard(given: AnswerCardProps): JSX.Element {
  const { procedure, job } = given;
  const isWorking = job.status === "working";
  const earlier = isWorking && job.latest?.result.procedure === procedure.name ? job.latest : undefined;
  const answer = job.result ?? earlier;
  // A wish for lines stands, but cannot be met while there are too many.
  const props = {
    ...given,
    question: { ...given.question, chart: hasChoiceOfChart(answer) ? given.question.chart : undefined },
  };
  useEffect(() => void (job.result && announce("The answer is ready.")), [job.result]);
  return (
    <section class="card stack lab-answer" id="lab-answer" aria-label="The answer" aria-busy={isWorking} tabIndex={-1}>
      <h2 class="label">{gameTitle(procedure)}</h2>
      <Problem error={job.error} />
      <JobStatus
        job={job}
        hasAnswer={answer !== undefined}
        stopped="Stopped, with no answer. Fewer runs or values would be quicker."
      />
      {answer && (
        <div class={`stack ${earlier && !job.result ? "lab-stale" : ""}`}>
          <Findings {...props} answer={answer} />
        </div>
      )}
      {job.status !== "failed" && (
        <Takeaways
          {...props}
          isEstimated={job.result?.result.seed !== null}
          textOf={job.result && ((extension) => FILES[extension]!(job.result!, props.labels, props.question.chart))}
        />
      )}
    </section>
  );
}
