import type { ComponentChildren, JSX } from "preact";
import type { Decision } from "../../engine/best/decision.js";
import { counted } from "../../engine/definition/wording.js";
import type { BestResult } from "../../engine/drivers/best.js";
import { capitalised } from "../../formats/names.js";
import { barRange, distinctDecisions, opposedLines, placeOf, scaleOf } from "../../formats/wording/advice.js";
import { percent } from "../../formats/wording/chances.js";
import { inWords, sideName, type Labels } from "../../formats/wording/labels.js";
import { warningsInWords } from "../form/messages.js";
import { Fold } from "../ui/fold.js";
import { GoalPicker } from "../ui/goal-picker.js";
import { goalValueInWords } from "../ui/goal-wording.js";
import { Problem } from "../ui/problem.js";
import { Working } from "../ui/working.js";
import { StrategyDownload } from "./strategy-download.js";
import type { OptionValues } from "./use-option-values.js";

const MOST_DECISIONS = 24;

interface AdviceProps {
  readonly advice: BestResult;
  readonly labels: Labels;
}

const LONGEST_FRACTION = 21;

/** A whole number has been said already, and a long fraction says nothing to the eye. */
function Fraction({ of }: { readonly of: string | undefined }): JSX.Element | null {
  const isTelling = of !== undefined && !of.endsWith("/1") && of.length <= LONGEST_FRACTION;
  return isTelling ? <span class="small soft exact-fraction"> ({of})</span> : null;
}

function DecisionTable({ decision, advice, labels }: AdviceProps & { readonly decision: Decision }): JSX.Element {
  const { side, question, prompt, best, options } = decision;
  const place = placeOf(decision);
  const [from, to] = barRange(
    options.map(({ value }) => value),
    scaleOf(advice),
  );
  return (
    <table class="decision">
      <caption>
        {place && <span class="soft">{place}: </span>}
        {prompt ?? `${sideName(side, labels)}: ${inWords(question)}`}
      </caption>
      <tbody>
        {options.map(({ option, value, fraction, weight = 0 }) => (
          <tr>
            <th scope="row">
              {capitalised(decision.labels?.[option] ?? inWords(option))}
              <span
                class={option === best || weight > 0 ? "option-bar taken" : "option-bar"}
                style={{ width: `${(100 * (value - from)) / (to - from)}%` }}
                aria-hidden="true"
              />
            </th>
            <td class="small">
              {weight > 0 && weight < 1 ? `pick it ${percent(weight)} of the time` : option === best && "★ best"}
            </td>
            <td>
              {goalValueInWords(value, advice.goal, advice.method === "estimated")}
              <Fraction of={fraction} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Decisions({ advice, labels }: AdviceProps): JSX.Element | null {
  const { goal, side, value, method, runs, decisions, omitted = 0 } = advice;
  const [first, ...others] = distinctDecisions(decisions);
  if (!first) return null;
  const figure = <strong>{goalValueInWords(value, goal, method === "estimated")}</strong>;
  const unlisted = omitted + Math.max(0, others.length - MOST_DECISIONS);
  return (
    <>
      <p class="small">
        {method === "estimated"
          ? `Estimated from ${runs} runs of each option, with usual play after it`
          : "With best play"}
        {side !== null && ` (for ${sideName(side, labels)})`}: {figure}
        <Fraction of={advice.fraction} />
      </p>
      <DecisionTable decision={first} advice={advice} labels={labels} />
      {others.length > 0 && (
        <Fold summary={`${counted(others.length + omitted, "other decision")} that can come first`}>
          {others.slice(0, MOST_DECISIONS).map((decision) => (
            <DecisionTable decision={decision} advice={advice} labels={labels} />
          ))}
          {unlisted > 0 && <p class="small soft">{unlisted} more are not listed.</p>}
        </Fold>
      )}
      {opposedLines(
        advice,
        decisions.map((each) => each.side),
        labels,
      ).map((line) => (
        <p class="small soft">{line}</p>
      ))}
      {method !== "estimated" && <StrategyDownload key={JSON.stringify([advice.input, goal, side])} advice={advice} />}
      {warningsInWords(advice.warnings, Object.keys(advice.house)).map((warning) => (
        <p class="small soft">{warning}</p>
      ))}
    </>
  );
}

interface CardProps {
  readonly values: OptionValues;
  readonly children: ComponentChildren;
}

export function OptionValuesCard({ values, children }: CardProps): JSX.Element {
  const { goal, side, sides, goals, labels, ofFields, ofDecisions } = values;
  const busy = [ofDecisions, ofFields].find(({ status, progress }) => status === "working" && progress);
  return (
    <section class="card stack" aria-label="What options are worth">
      <h2 class="label">What options are worth</h2>
      <GoalPicker
        label="Judge each option by"
        {...{ labels, sides }}
        value={{ goal, side }}
        suggested={goals}
        onChange={values.setGoal}
      />
      {!values.isOn && (
        <button class="button" disabled={goal === undefined} onClick={values.turnOn}>
          Weigh the options
        </button>
      )}
      {busy && (
        <Working
          label="Weighing the options"
          share={busy.progress?.share}
          onCancel={() => [ofDecisions, ofFields].forEach((job) => job.status === "working" && job.cancel())}
        />
      )}
      <Problem error={ofDecisions.error ?? ofFields.error} />
      {ofDecisions.result && <Decisions advice={ofDecisions.result} labels={labels} />}
      {children}
    </section>
  );
}
