/** A finished game, reviewed for one side. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideName, type Labels } from "../../formats/wording/labels.js";
import { reviewInWords } from "../../formats/wording/review.js";
import type { JobResult } from "../../host/jobs/index.js";
import { GoalPicker } from "../ui/goal-picker.js";
import { Problem } from "../ui/problem.js";
import { Segments } from "../ui/segments.js";
import { JobStatus } from "../ui/working.js";
import { useJob } from "../worker/use-job.js";
import type { LocalPlay } from "./play.js";
import { ReviewChart } from "./review-chart.js";
import "./review.css";

/** Four times the work halves the intervals. */
const CLOSER = 4;

function Findings({ review, labels }: { readonly review: JobResult<"review">; readonly labels: Labels }): JSX.Element {
  const { goal, summary, parts, costliest, noneCostly, notes } = reviewInWords(review, labels);
  return (
    <>
      {summary && (
        <p>
          <strong>{summary}</strong>
        </p>
      )}
      <p class="small soft">{goal}</p>
      {review.warnings.map((warning) => (
        <p class="notice small">{warning}</p>
      ))}
      <ReviewChart review={review} />
      <dl class="review-parts">
        {parts.map(([name, figure, interval]) => (
          <div>
            <dt>{name}</dt>
            <dd>
              <strong>{figure}</strong> <span class="small soft">{interval}</span>
            </dd>
          </div>
        ))}
      </dl>
      <h3>What cost most</h3>
      {costliest.length === 0 ? (
        <p>{noneCostly}</p>
      ) : (
        <ol class="review-costliest stack">
          {costliest.map(({ where, after, prompt, verdict }) => (
            <li>
              <p class="label">{where}</p>
              {after && <p class="small soft">{after}</p>}
              <p>{prompt}</p>
              <p>
                <strong>{verdict}</strong>
              </p>
            </li>
          ))}
        </ol>
      )}
      <p class="small soft">{notes.join(" ")}</p>
    </>
  );
}

export function Review({ play: { view, save } }: { readonly play: LocalPlay }): JSX.Element {
  const { sides, players, labels } = view;
  const [side, setSide] = useState(sides.includes(view.side) ? view.side : (players[0] ?? sides[0]));
  const [effort, setEffort] = useState<number>();
  const [goal, setGoal] = useState<string>();
  const job = useJob({ kind: "review", save, side, goal, effort });
  const { result } = job;
  return (
    <div class="stack review">
      {sides.length > 1 && (
        <Segments
          label="Whose play"
          options={sides.map((value) => ({ value, text: sideName(value, labels) }))}
          value={side!}
          onChange={(next) => {
            setSide(next);
            setGoal(undefined);
          }}
        />
      )}
      <JobStatus job={job} hasAnswer={false} stopped="The review was stopped." />
      <Problem error={job.error} />
      {result && <Findings review={result} labels={labels} />}
      <GoalPicker
        label="Judge it by"
        labels={labels}
        sides={side === undefined ? [] : [side]}
        value={{ goal }}
        usual="What the side was playing for"
        onChange={(next) => setGoal(next.goal)}
      />
      {result?.method === "estimated" && (
        <div class="row">
          <button class="button" onClick={() => setEffort(result.effort * CLOSER)}>
            Look closer, for four times as long
          </button>
        </div>
      )}
    </div>
  );
}
