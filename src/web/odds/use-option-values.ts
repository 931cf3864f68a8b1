import { useMemo, useRef, useState } from "preact/hooks";
import { valueAt } from "../../engine/definition/json.js";
import type { BestResult } from "../../engine/drivers/best.js";
import type { Field } from "../../formats/schemas/fields.js";
import type { Labels } from "../../formats/wording/labels.js";
import type { Alternative, AlternativeValue, Subject } from "../../host/jobs/odds.js";
import { asChoice } from "../form/values.js";
import type { SetupDraft } from "../setup/draft.js";
import { listedAs, textOfGoal, type GoalChoice } from "../ui/goal-picker.js";
import { goalInWords, goalValueInWords } from "../ui/goal-wording.js";
import { useJob, type JobState } from "../worker/use-job.js";
import { goalsIn } from "./goals.js";
import { TYPING_MILLISECONDS, type Odds } from "./use-odds.js";
import { asksAnything } from "./way-to-play.js";

const MOST_OPTIONS_WEIGHED = 16;
const MOST_RUNS_AN_OPTION = 2_000;

export interface OptionValues {
  /** What options are judged by; `undefined` until the procedure or its odds suggest one. */
  readonly goal: string | undefined;
  readonly goals: readonly string[];
  /** Whose goal it is, and whose it could be. */
  readonly side: string | undefined;
  readonly sides: readonly string[];
  readonly labels: Labels;
  /** Weighing a fight's options takes long, so it waits to be asked for. */
  readonly isOn: boolean;
  readonly ofFields: JobState<AlternativeValue[]>;
  readonly ofDecisions: JobState<BestResult>;
  /** Says what the figures in the form are, if it has any. */
  readonly caption: string | undefined;
  /** The figure for one option of one field. */
  of(path: string, option: unknown): string | undefined;
  setGoal(choice: GoalChoice): void;
  turnOn(): void;
}

/** Each other way to set one choice or switch of a form. Lists are left as they are. */
function alternativesIn(field: Field, input: unknown, path: readonly string[] = []): Alternative[] {
  const held = valueAt(input, path);
  if (field.kind === "group") {
    return held === undefined ? [] : field.fields.flatMap((each) => alternativesIn(each, input, [...path, each.name]));
  }
  const options = field.kind === "flag" ? [held !== true] : (asChoice(field)?.options ?? []);
  return options.length > MOST_OPTIONS_WEIGHED ? [] : options.map((option) => ({ path: path.join("."), option }));
}

/** What each option of the form, and of the first decision, is worth. It waits for the odds, which matter more. */
export function useOptionValues(
  { procedure, checked, isChecked }: SetupDraft,
  subject: Subject | undefined,
  { job: { latest: found, status }, labels, settings: { fractions } }: Odds,
  chosen: GoalChoice,
  setGoal: (choice: GoalChoice) => void,
): OptionValues {
  const [askedFor, setAskedFor] = useState<string>();
  const stated = checked?.goals ?? [];
  const own = stated.filter(({ side }) => side === undefined || side === (chosen.side ?? stated[0]!.side));
  const suggested = [...own.map(({ goal }) => goal), ...(found ? goalsIn(found, labels) : [])];
  // The first suggestion is held, so that the figures keep their meaning as the form changes.
  const first = useRef<string | undefined>(undefined);
  first.current = stated[0]?.goal ?? first.current ?? suggested[0];
  const goal = textOfGoal(chosen, labels) ?? first.current;
  const isOn = subject !== undefined && (procedure.kind === "check" || askedFor === JSON.stringify(subject));
  const isReady = isOn && isChecked && (status === "done" || status === "cancelled");
  // Where the odds are an estimate, exact odds of each option are not tried for either.
  const runs = found && "runs" in found ? Math.min(found.runs, MOST_RUNS_AN_OPTION) : undefined;
  const request = goal !== undefined && isReady ? { ...subject, goal, runs } : undefined;
  const asks = asksAnything({ procedure, checked });
  const { side } =
    [chosen, listedAs(chosen, labels), stated.find((each) => each.goal === goal), stated[0]].find(
      (each) => each?.side,
    ) ?? {};
  const alternatives = useMemo(() => alternativesIn(procedure.form, checked?.input), [checked]);
  const ofFields = useJob(request && { kind: "optionValues", ...request, alternatives }, TYPING_MILLISECONDS);
  const ofDecisions = useJob(
    request && asks ? { kind: "best", ...request, side, fractions } : undefined,
    TYPING_MILLISECONDS,
  );
  const weighed = ofFields.latest ?? [];
  return {
    ...{ goal, side, labels, isOn, ofFields, ofDecisions },
    sides: checked?.sides ?? [],
    setGoal(next) {
      // A side that takes over another's usual goal is given its own.
      const isHandedOver = next.side !== side && stated.some((each) => each.side === side && each.goal === next.goal);
      setGoal((isHandedOver && stated.find((each) => each.side === next.side)) || next);
    },
    goals: [...new Set([...suggested, ...(goal === undefined ? [] : [goal])])],
    caption: isOn && goal && weighed.length > 0 ? `Beside each option is ${goalInWords(goal, labels)}.` : undefined,
    of(path, option) {
      const known = ofFields.result?.find((each) => each.path === path && each.option === option);
      if (known) return goalValueInWords(known.value, goal!, known.isEstimate);
      // A figure on its way keeps its place, so that the form does not jump.
      const isComing = isOn && (ofFields.status === "idle" || ofFields.status === "working");
      return isComing && option !== undefined && weighed.some((each) => each.path === path) ? "…" : undefined;
    },
    turnOn: () => setAskedFor(JSON.stringify(subject)),
  };
}
