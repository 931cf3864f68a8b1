import type { ComponentChildren, JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import { chartToSvg } from "../../formats/charts/chart.js";
import { PLAYTEST_PANELS, playtestChart } from "../../formats/charts/playtest-chart.js";
import { csvText } from "../../formats/grids/csv-writer.js";
import { playtestGrid } from "../../formats/grids/playtest.js";
import { jsonText } from "../../formats/printable.js";
import {
  costNote,
  lengthTable,
  optionTables,
  rulesTable,
  skillTable,
  winsTable,
} from "../../formats/summaries/playtest.js";
import type { TextTable } from "../../formats/summaries/tables.js";
import type { Labels } from "../../formats/wording/labels.js";
import { faultWords, findingsOf, isDead, methodLines, whereFound } from "../../formats/wording/playtest.js";
import type { PlaytestResult } from "../../lab/playtest/result.js";
import { warningsInWords } from "../form/messages.js";
import { Assumptions, RuleLink } from "../rules/rule-link.js";
import { announce } from "../ui/announce.js";
import { Fold } from "../ui/fold.js";
import { Problem } from "../ui/problem.js";
import { ResultTable } from "../ui/table.js";
import { JobStatus } from "../ui/working.js";
import { gameTitle, type ProcedureInfo } from "../worker/catalog.js";
import type { JobState } from "../worker/use-job.js";
import { Chart } from "./chart.js";
import type { LabQuestion } from "./question.js";
import { COVERED_COMMAND, Takeaways, type Extension } from "./takeaways.js";
import { useLoadWords } from "./use-load-words.js";

interface PlaytestCardProps {
  readonly procedure: ProcedureInfo;
  readonly labels: Labels;
  readonly question: LabQuestion;
  readonly job: JobState<PlaytestResult>;
  /** Whether the input holds secrets that must not be shown. */
  readonly isCovered: boolean;
}

interface Shown {
  readonly result: PlaytestResult;
  readonly labels: Labels;
}

/** What the command writes for `--csv`, `--json` and `--svg`. */
const FILES: Readonly<Record<Extension, (result: PlaytestResult, labels: Labels) => string>> = {
  csv: (result) => csvText(playtestGrid(result)),
  json: (result) => jsonText(result),
  svg: (result, labels) => chartToSvg(playtestChart(result, labels)),
};

function Panel({
  result,
  labels,
  part,
  title,
}: Shown & { part: keyof typeof PLAYTEST_PANELS; title: string }): JSX.Element {
  const draw = useCallback(
    (width: number) => ({ title, blocks: PLAYTEST_PANELS[part](result, labels, width), notes: [] }),
    [result, labels],
  );
  return <Chart draw={draw} />;
}

interface PartProps extends Shown {
  readonly part: keyof typeof PLAYTEST_PANELS;
  readonly title: string;
  readonly tables: readonly TextTable[];
  readonly children?: ComponentChildren;
}

/** One question's chart and tables, folded away so that a phone shows the findings first. */
function Part({ tables, children, ...panel }: PartProps): JSX.Element | null {
  if (tables.every(({ columns }) => columns.length === 0)) return null;
  return (
    <Fold summary={panel.title}>
      {panel.part !== "wins" && <Panel {...panel} />}
      {children}
      {tables.map((table) => [tables.length > 1 && <h3>{table.title}</h3>, <ResultTable table={table} />])}
    </Fold>
  );
}

function Faults({
  procedure,
  result,
  isCovered,
}: Pick<Shown, "result"> & Pick<PlaytestCardProps, "procedure" | "isCovered">): JSX.Element {
  const loadWords = useLoadWords(procedure, result.faults.length > 0);
  const faults = result.faults.map((fault) => (
    <div class="lab-command stack">
      <p class="small">
        <strong>{fault.kind === "stall" ? "Stall" : "Error"}:</strong> {faultWords(fault)}
      </p>
      <p class="small soft">Games: {whereFound(fault)}. Repeat one with:</p>
      {isCovered && fault.command!.includes("--input") ? (
        <p class="small">{COVERED_COMMAND}</p>
      ) : (
        <code>{[fault.command, ...loadWords].join(" ")}</code>
      )}
    </div>
  ));
  return <>{faults}</>;
}

function Report({ procedure, result, labels, question, isCovered }: PlaytestCardProps & Shown): JSX.Element {
  const shown = { result, labels };
  return (
    <>
      <ul class="stack lab-findings" aria-label="Findings">
        {findingsOf(result, labels).map(({ text, isFault }) => (
          <li class={isFault ? "notice" : ""}>{text}</li>
        ))}
      </ul>
      <Faults procedure={procedure} result={result} isCovered={isCovered} />
      {result.sides.length > 0 && <Panel {...shown} part="wins" title="Who wins" />}
      <div>
        <Part {...shown} part="wins" title="Who wins, as a table" tables={[winsTable(result, labels)]} />
        <Part {...shown} part="length" title="How long games last" tables={[lengthTable(result)]} />
        <Part {...shown} part="skill" title="Skill against luck" tables={[skillTable(result, labels)]} />
        <Part {...shown} part="options" title="Options" tables={optionTables(result, labels)}>
          <p class="small soft">{costNote(result)}</p>
        </Part>
        <Part {...shown} part="rules" title="Rules" tables={[rulesTable(result)]}>
          {result.rules.some(isDead) && (
            <div class="assumptions">
              <p class="small soft">Never came up:</p>
              <div class="row">{result.rules.map((rule) => isDead(rule) && <RuleLink id={rule.rule} />)}</div>
            </div>
          )}
        </Part>
      </div>
      <p class="small soft">{methodLines(result).join(" ")}</p>
      {warningsInWords(result.warnings, Object.keys(question.house)).map((warning) => (
        <p class="notice small">{warning}</p>
      ))}
      <Assumptions assumptions={result.assumptions} />
    </>
  );
}

export function PlaytestCard(props: PlaytestCardProps): JSX.Element {
  const { procedure, labels, job } = props;
  const { result, status } = job;
  useEffect(() => void (status === "done" && announce("The playtest is ready.")), [status]);
  const stopped = result
    ? "Stopped: these are the results so far."
    : "Stopped, with no answer. Fewer games would be quicker.";
  return (
    <section
      class="card stack lab-answer"
      id="lab-answer"
      aria-label="The answer"
      aria-busy={status === "working"}
      tabIndex={-1}
    >
      <h2 class="label">{gameTitle(procedure)}</h2>
      <Problem error={job.error} />
      <JobStatus job={job} hasAnswer={false} stopped={stopped} />
      {status === "working" && (
        <p class="small soft">{result ? "These are the results so far." : "A whole game can take a few minutes."}</p>
      )}
      {result && status !== "failed" && <Report {...props} result={result} />}
      {status !== "failed" && (
        <Takeaways
          {...props}
          isEstimated
          textOf={
            result && status !== "working"
              ? (extension) => FILES[extension](asSaved(result, status), labels)
              : undefined
          }
        />
      )}
    </section>
  );
}

/** A file of a playtest that was stopped says so, as the command's does. */
function asSaved(result: PlaytestResult, status: JobState<unknown>["status"]): PlaytestResult & { interrupted?: true } {
  if (status === "done") return result;
  return { ...result, interrupted: true, warnings: [...result.warnings, "Stopped: these are the results so far."] };
}
