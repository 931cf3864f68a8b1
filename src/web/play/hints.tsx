import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Hint } from "../../engine/search/hint.js";
import type { Option } from "../../engine/definition/table.js";
import { figureWithin, GUESSED, percent } from "../../formats/wording/chances.js";
import { goalName, isChanceGoal } from "../../formats/wording/goals.js";
import type { Labels } from "../../formats/wording/labels.js";
import type { JobResult } from "../../host/jobs/index.js";
import type { AnswerSheet, OptionHint, PendingQuestion } from "../boards/board.js";
import { preference } from "../storage/preferences.js";
import { GoalPicker } from "../ui/goal-picker.js";
import { messageOf, Problem } from "../ui/problem.js";
import { Working } from "../ui/working.js";
import { useWork, type JobState } from "../worker/use-job.js";
import { goalInWords, goalValueInWords } from "../ui/goal-wording.js";
import { SheetButton } from "../ui/sheet.js";
import { isContest } from "./outcome.js";
import type { Play } from "./play.js";
import "./hints.css";

export interface Hints {
  readonly job: JobState<JobResult<"hint">>;
  readonly labels: Labels;
  readonly values: ReadonlyMap<Option, OptionHint>;
  /** The side that is advised, and the goal that it has picked, if any. */
  readonly side: string;
  readonly picked: { value: string };
}

/** With fewer runs than this, a percentage would claim too much. */
const FEWEST_RUNS_FOR_A_PERCENT = 100;

function figureOf(value: number, { goal, method, runs, decisions }: Hint): string {
  if (method === "estimated" && !isChanceGoal(goal)) {
    const margins = decisions[0]!.options.map(({ low = 0, high = 0 }) => (high - low) / 2);
    return `≈ ${figureWithin(value, Math.max(...margins))}`;
  }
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

const pickedGoals = new Map<string, { value: string }>();

/** It is remembered for each side of each procedure, and is empty for the usual goal. */
function pickedGoal(procedure: string, side: string): { value: string } {
  const name = `hint-goal/${procedure}/${side}`;
  if (!pickedGoals.has(name)) pickedGoals.set(name, preference<string>(name, ""));
  return pickedGoals.get(name)!;
}

/** A rest has nothing to play for. A user's game may not say what it has, and the player can then write a goal. */
export const canHint = (play: Play): boolean =>
  isContest(play) || play.view.labels.goals !== undefined || play.procedure.game.sourceVersion !== undefined;

interface HintsWanted {
  readonly isWanted: boolean;
  readonly goal?: string;
  readonly sheet?: AnswerSheet;
}

/**
 * What each option of the question in hand is worth. A referee's call or a piece of story has no worth.
 * Every option has a hint from the start, blank until it is known, so that nothing moves when the figures come.
 */
export function useHints(play: Play, { isWanted, goal, sheet }: HintsWanted): Hints {
  const { view, procedure, asking } = play;
  const pending = sheet?.inHand.question ?? view.pending;
  const canWeigh = isWanted && pending?.kind === "question" && !pending.ruling && pending.options.length > 1;
  const asked = canWeigh ? pending : undefined;
  const after = sheet?.lines.slice(0, sheet.lines.indexOf(sheet.inHand)).map(({ answer }) => answer);
  const side = asked?.side ?? view.side;
  const picked = pickedGoal(procedure.name, side);
  const request = { goal: goal ?? (picked.value || undefined), after };
  const job = useWork<JobResult<"hint">>(asked && JSON.stringify([asking, request]), (options) =>
    play.hint(request, options),
  );
  const values = useMemo(
    () => new Map(asked?.options.map((option) => [option, hintOf(asked, option, job.result)])),
    [asked, job.result],
  );
  return { job, values, labels: view.labels, side, picked };
}

function HintNote({ job, labels }: Hints): JSX.Element {
  if (job.status === "working") {
    const label = job.result ? "Trying to be exact" : "Weighing the options";
    return <Working label={label} share={job.progress?.share} onCancel={job.cancel} />;
  }
  if (job.status === "failed") return <p class="small soft">No hint: {messageOf(job.error)}</p>;
  if (job.status === "cancelled" && !job.result) return <p class="small soft">No hint for this question.</p>;
  if (!job.result) return <p class="small soft">There is nothing to weigh just now.</p>;
  const { goal, method, runs, decisions, isGuessed, cutShort } = job.result;
  const how =
    method === "estimated"
      ? `estimated from ${runs} runs each${cutShort ? ", cut short and judged by our own rule of thumb" : ""}`
      : "with best play from here";
  const isMixed = decisions[0]?.options.some(({ weight = 0 }) => weight > 0 && weight < 1);
  const keepsToUsual = decisions.some(({ best, options }) => best !== options[0]?.option);
  // The advice comes first, since a phone shows only three lines.
  return (
    <p class="small soft">
      {keepsToUsual ? "★ is advised: nothing is clearly better." : "★ is advised."}
      {isMixed && " Pick at random, as often as shown."} Each figure is {goalInWords(goal, labels)}, {how}.
      {isGuessed && ` ${GUESSED}`}
    </p>
  );
}

function GoalSheet({ job, labels, side, picked }: Hints): JSX.Element {
  return (
    <SheetButton title="What hints play for" face="Goal" class="quiet">
      <GoalPicker
        label="Hints play for"
        usual="The usual goal"
        {...{ labels, sides: [side] }}
        value={{ goal: picked.value || undefined }}
        onChange={({ goal = "" }) => (picked.value = goal)}
      />
      {picked.value === "" && job.result && <p class="small soft">That is: {goalName(job.result.goal, labels)}.</p>}
      <Problem error={job.error} />
      {job.result?.warnings.map((warning) => picked.value !== "" && <p class="notice small">{warning}</p>)}
    </SheetButton>
  );
}

interface HintStripProps {
  readonly hints: Hints;
  /** Whether the goal is picked elsewhere on the page. */
  readonly hasFixedGoal?: boolean;
}

/** What the figures mean. Its height is fixed, whatever it has to say. */
export function HintStrip({ hints, hasFixedGoal }: HintStripProps): JSX.Element {
  return (
    <div class="hint-bar">
      <div class="hint-strip" role="group" aria-label="About the hints" tabIndex={0}>
        <HintNote {...hints} />
      </div>
      {!hasFixedGoal && <GoalSheet {...hints} />}
    </div>
  );
}
