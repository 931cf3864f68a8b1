import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import { gistOf } from "../../formats/summaries/summary.js";
import type { WayToPlay } from "../../host/jobs/odds.js";
import { goalsIn } from "../odds/goals.js";
import { OddsCard } from "../odds/odds-card.js";
import { PlayCard } from "../odds/play-card.js";
import { useOdds, type Odds } from "../odds/use-odds.js";
import { asksAnything, inEffect } from "../odds/way-to-play.js";
import { WithRulebook } from "../rules/rule-link.js";
import { HouseCard } from "../setup/house-card.js";
import { TrialCard } from "../setup/trial-card.js";
import { useTrial, type Trial } from "../setup/trial.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { UseBar, UseButtons, type GoTo } from "./uses.js";

/** How the work on one version's odds has ended. It has no `gist` if it failed or was stopped. */
export interface Finding {
  /** `GAME@VERSION/PROCEDURE`. */
  readonly procedure: string;
  readonly gist?: string;
  /** A fault of the code. */
  readonly fault?: unknown;
}

interface ResultsProps {
  readonly procedure: ProcedureInfo;
  readonly trial: Trial;
  /** Whether the code has changed since this version, and does not load. */
  readonly isOutdated: boolean;
  readonly goTo: GoTo;
  onRoll(): unknown;
  onTrial(changes: Trial): void;
  /** `undefined` while the work goes on. */
  onFinding(finding: Finding | undefined): void;
}

const NO_GOAL = "Strong play needs a goal. Pick one under “How it is played”, or give the procedure a goal function.";

/** An error that names no place in the set-up is the code's. */
const isInCode = (error: unknown): boolean =>
  !(error instanceof SandtableError) || error.path === null || ["faulty-rule", "bad-dice"].includes(error.code);

/** One procedure's odds and form. Whatever fails, the last odds that were found stay. */
export function Results(props: ResultsProps): JSX.Element {
  const { procedure, trial, isOutdated, goTo, onTrial, onFinding } = props;
  const draft = useTrial(procedure, trial, onTrial);
  const { input, house, checked, isChecked } = draft;
  const [play, setPlay] = useState<WayToPlay>({});
  const played = play.policy === undefined ? {} : { play: inEffect(play) };
  const usual = { procedure: procedure.name, input, house, choose: {} };
  const asked = { ...usual, ...played };
  const found = useOdds(checked && isChecked ? asked : undefined, checked?.labels, {});
  const { status, result, latest } = found.job;

  const failure = draft.failure ?? found.job.error;
  const fault = failure !== undefined && isInCode(failure) ? failure : undefined;
  const isGoalAtFault = failure instanceof SandtableError && failure.path === "goal";
  const lacksGoal = isGoalAtFault && play.goal === undefined;
  // The last odds may be of code with other results, so the goals on offer then come from this code's default play.
  const byDefault = useOdds(isGoalAtFault ? usual : undefined, checked?.labels, {}).job.result;
  const withGoals = isGoalAtFault ? byDefault : latest;
  const problem = fault !== undefined ? undefined : lacksGoal ? NO_GOAL : (draft.problem ?? failure);
  const isOld = isOutdated || failure !== undefined;
  const job: Odds["job"] = isOld
    ? { ...found.job, status: "idle", error: undefined, result: result ?? latest }
    : { ...found.job, status: isChecked ? status : "working" };
  const odds = { ...found, job };

  useLayoutEffect(() => {
    const ended = { procedure: procedure.name };
    if (failure !== undefined || status === "cancelled") return onFinding({ ...ended, fault });
    if (status !== "done") return onFinding(undefined);
    const gist = gistOf(result!, found.labels);
    onFinding({ ...ended, gist: gist ? `${gist.words}: ${gist.figure}` : "It never ends" });
  }, [procedure, failure, status, status === "done" && result]);

  // A field that was being shown may have been taken out of the code.
  const isShownGone = found.job.error instanceof SandtableError && found.job.error.path === "of";
  useLayoutEffect(() => void (isShownGone && found.change({ of: undefined })), [isShownGone]);

  const hasDecisions = asksAnything(draft) || job.latest?.isUsualPlay || play.policy !== undefined;
  const uses = { draft, play, goTo, isBarred: isOutdated };
  return (
    <WithRulebook game={procedure.game} house={house} problem={draft.problem} setHouse={draft.setHouse}>
      <div class="stack workshop-results">
        <UseButtons {...uses} />
        <div class={`workshop-odds ${isOld && job.result ? "is-old" : ""}`}>
          {isOld && job.result && (
            <p class="notice small old-note">
              <strong>Old result.</strong> These odds are from the last time that it worked.
            </p>
          )}
          <OddsCard procedure={procedure} odds={odds} problem={problem} />
        </div>
        <TrialCard draft={draft} />
        <HouseCard draft={draft} />
        {hasDecisions && (
          <PlayCard
            {...{ draft, play }}
            suggestedGoals={withGoals && goalsIn(withGoals, found.labels)}
            onChange={(changes) => setPlay({ ...play, ...changes })}
          />
        )}
      </div>
      <UseBar
        {...uses}
        {...{ odds, isOld }}
        onRoll={props.onRoll}
        subject={checked && !isOutdated ? asked : undefined}
      />
    </WithRulebook>
  );
}
