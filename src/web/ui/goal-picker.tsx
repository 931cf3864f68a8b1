import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../formats/names.js";
import { faultInGoal, goalSpeltOut, isWeighted, OUR_WEIGHTS, tidyGoal } from "../../formats/wording/goals.js";
import { sideName, type Labels } from "../../formats/wording/labels.js";
import { goalInWords } from "./goal-wording.js";
import { Problem } from "./problem.js";
import { TextEntry } from "./text-entry.js";

/** A goal by its name or its text, and whose it is. With neither, each side has its usual one. */
export interface GoalChoice {
  readonly goal?: string;
  readonly side?: string;
}

interface GoalPickerProps {
  readonly label: string;
  readonly labels: Labels;
  /** Those that the goal can belong to. */
  readonly sides: readonly string[];
  readonly value: GoalChoice;
  /** Goals to offer beside those that the procedure lists. */
  readonly suggested?: readonly string[];
  /** The words for picking none, where that is on offer. */
  readonly usual?: string;
  onChange(value: GoalChoice): void;
}

type Listed = NonNullable<Labels["goals"]>[number];

export const listedAs = ({ goal, side }: GoalChoice, { goals = [] }: Labels): Listed | undefined =>
  goals.find((each) => (each.name === goal || each.goal === goal) && (side ?? each.side) === each.side);

/** A name is kept where there is one, since its text can change with the set-up. */
export const textOfGoal = (choice: GoalChoice, labels: Labels): string | undefined =>
  listedAs(choice, labels)?.goal ?? choice.goal;

const OWN = "\nown";

const offerOf = (goal: string, labels: Labels): string =>
  `${capitalised(goalInWords(goal, labels))}${goal.startsWith("min:") ? ", the lower the better" : ""}`;

export function GoalPicker(props: GoalPickerProps): JSX.Element {
  const { label, labels, sides, value, suggested = [], usual, onChange } = props;
  const [isWriting, setWriting] = useState(false);
  const [fault, setFault] = useState<Error>();
  const side = value.side ?? listedAs(value, labels)?.side ?? sides[0];
  const listed = (labels.goals ?? []).filter((each) => each.side === (side ?? ""));
  const [named, text] = [listedAs({ ...value, side }, labels), textOfGoal({ ...value, side }, labels)];
  const others = [...new Set([...suggested, ...(text === undefined ? [] : [text])])].filter((goal) =>
    listed.every((each) => each.goal !== goal),
  );
  const owner = sides.length > 1 ? side : undefined;
  function pick(goal: string): void {
    setWriting(goal === OWN);
    setFault(undefined);
    if (goal !== OWN) onChange(goal === "" ? {} : { goal, side: owner });
  }
  /** A slip stays in the box, to be put right. */
  function enter(typed: string): void {
    const found = faultInGoal(typed, labels);
    if (found) setFault(found);
    else pick(tidyGoal(typed, labels));
  }
  return (
    <div class="stack">
      <label class="stack labelled">
        <span class="small soft">{label}</span>
        <select
          value={isWriting ? OWN : (named?.name ?? text ?? "")}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          {usual !== undefined && <option value="">{usual}</option>}
          {listed.map(({ name, title }) => (
            <option value={name}>{title}</option>
          ))}
          {others.map((goal) => (
            <option value={goal}>{offerOf(goal, labels)}</option>
          ))}
          <option value={OWN}>Write your own…</option>
        </select>
      </label>
      {isWriting && (
        <>
          <TextEntry label="Your own goal" action="Use it" initial={text} isVerbatim onEnter={enter} />
          <Problem error={fault} />
          <p class="small soft">
            Write a condition, with = != &lt; &gt;= and, or, not; or max: or min: and then a sum, in which a condition
            in brackets counts 1 or 0.{labels.fields && ` The fields are ${labels.fields.join(", ")}.`}
          </p>
        </>
      )}
      {named && !isWriting && (
        <p class="small soft">
          {goalSpeltOut(named.goal, labels)}.{isWeighted(named.goal, labels) && ` ${OUR_WEIGHTS}`}
        </p>
      )}
      {owner !== undefined && text !== undefined && (
        <label class="stack labelled">
          <span class="small soft">Whose goal it is; the other side opposes it</span>
          <select
            value={owner}
            onChange={(event) => onChange({ goal: named?.name ?? text, side: event.currentTarget.value })}
          >
            {sides.map((each) => (
              <option value={each}>{sideName(each, labels)}</option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
