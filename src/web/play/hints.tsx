import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Hint } from "../../engine/search/hint.js";
import type { Option } from "../../engine/definition/table.js";
import { GUESSED, KEEPS_TO_THE_DEFAULT, percent } from "../../formats/wording/chances.js";
import { isChanceGoal } from "../../formats/wording/goals.js";
import type { Labels } from "../../formats/wording/labels.js";
import type { JobResult } from "../../host/jobs/index.js";
import type { AnswerSheet, OptionHint, PendingQuestion } from "../boards/board.js";
import { messageOf } from "../ui/problem.js";
import { Working } from "../ui/working.js";
import { useJob, type JobState } from "../worker/use-job.js";
import { goalInWords, goalValueInWords } from "../ui/goal-wording.js";
import type { Play } from "./play.js";
import "./hints.css";

export interface Hints {
  readonly job: JobState<JobResult<"hint">>;
  readonly labels: Labels;
  readonly values: ReadonlyMap<Option, OptionHint>;
}

/** With fewer runs than this, a percentage would claim too much. */
const FEWEST_RUNS_FOR_A_PERCENT = 100;

function figureOf(value: number, { goal, method, runs }: Hint): string {
  const isCounted = runs !== undefined && isChanceGoal(goal) && (runs < FEWEST_RUNS_FOR_A_PERCENT || value % 1 === 0);
  if (!isCounted) return goalValueInWords(value, goal, method === "estimated");
  return value === 1 ? `all ${runs}` : `${Math.round(value * runs)} of ${runs}`;
}

const NO_BREAK_SPACE = "\u00a0";

/** A secret pick has a second line, blank or not, for how often to take it. */
function hintOf(asked: PendingQuestion, option: Option, found: Hint | undefined): OptionHint {
  const [decision] = found?.decisions ?? [];
  const { value, weight = 0 } = decision?.options.find((each) => each.option === option) ?? {};
  const figure = found && value !== undefined ? figureOf(value, found) : "";
  const mix = weight > 0 && weight < 1 ? `pick ${percent(weight)}` : NO_BREAK_SPACE;
  return { text: asked.picksBefore === undefined ? figure : `${figure}\n${mix}`, isBest: option === decision?.best };
}

interface HintsWanted {
  readonly isWanted: boolean;
  readonly goal?: string;
  readonly sheet?: AnswerSheet;
}

/**
 * What each option of the question in hand is worth. A referee's call or a piece of story has no worth.
 * Every option has a hint from the start, blank until it is known, so that nothing moves when the figures come.
 */
export function useHints({ view, save }: Play, { isWanted, goal, sheet }: HintsWanted): Hints {
  const pending = sheet?.inHand.question ?? view.pending;
  const canWeigh = isWanted && pending?.kind === "question" && !pending.ruling && pending.options.length > 1;
  const asked = canWeigh ? pending : undefined;
  const after = sheet?.lines.slice(0, sheet.lines.indexOf(sheet.inHand)).map(({ answer }) => answer);
  const job = useJob(asked && { kind: "hint", save, goal, after });
  const values = useMemo(
    () => new Map(asked?.options.map((option) => [option, hintOf(asked, option, job.result)])),
    [asked, job.result],
  );
  return { job, values, labels: view.labels };
}

function HintNote({ job, labels }: Hints): JSX.Element {
  if (job.status === "working")
    return <Working label="Weighing the options" share={job.progress?.share} onCancel={job.cancel} />;
  if (job.status === "failed") return <p class="small soft">No hint: {messageOf(job.error)}</p>;
  if (job.status === "cancelled") return <p class="small soft">No hint for this question.</p>;
  if (!job.result) return <p class="small soft">There is nothing to weigh just now.</p>;
  const { goal, method, runs, decisions, isGuessed } = job.result;
  const how = method === "estimated" ? `estimated from ${runs} runs each` : "with best play from here";
  const isMixed = decisions[0]?.options.some(({ weight = 0 }) => weight > 0 && weight < 1);
  return (
    <p class="small soft">
      Each figure is {goalInWords(goal, labels)}, {how}. {isGuessed && `${GUESSED} `}
      {decisions.some(({ best, options }) => best !== options[0]?.option) ? KEEPS_TO_THE_DEFAULT : "★ is advised."}
      {isMixed && " Pick at random, as often as shown."}
    </p>
  );
}

/** What the figures mean. Its height is fixed, whatever it has to say. */
export function HintStrip({ hints }: { readonly hints: Hints }): JSX.Element {
  return (
    <div class="hint-strip" role="group" aria-label="About the hints" tabIndex={0}>
      <HintNote {...hints} />
    </div>
  );
}
