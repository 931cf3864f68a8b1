/** A set-up for a game whose code is still changing. Its page holds it, and none of the user's own is touched. */
import { useMemo, useRef } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import type { HouseRules } from "../../engine/definition/house.js";
import { isRecord } from "../../engine/definition/json.js";
import { inFormWords } from "../form/messages.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { useJob } from "../worker/use-job.js";
import type { SetupDraft } from "./draft.js";
import { firstInput, isExample } from "./own-work.js";

export interface Trial {
  /** `undefined` until the user changes it, so that it follows the code's first example. */
  readonly input?: unknown;
  readonly house?: HouseRules;
}

export interface TrialDraft extends SetupDraft {
  /** What the check threw, as it threw it. */
  readonly failure: unknown;
  /** Goes back to the input that the code gives. It is `undefined` while that is in use. */
  readonly reset: (() => void) | undefined;
}

/** `attack` for `my-game/attack`. */
export const keyOfProcedure = ({ name }: Pick<ProcedureInfo, "name">): string => name.slice(name.indexOf("/") + 1);

const only = <Value>(record: Readonly<Record<string, Value>>, isKept: (key: string) => boolean): typeof record =>
  Object.fromEntries(Object.entries(record).filter(([key]) => isKept(key)));

/** Without the fields and house options that this version does not have. */
export function fittedTo(
  procedure: ProcedureInfo,
  { input, house = {} }: Trial,
): { input: unknown; house: HouseRules } {
  const { form, game } = procedure;
  const given = input ?? firstInput(procedure);
  const isListed = form.kind === "group" && !form.rest && isRecord(given);
  return {
    input: isListed ? only(given, (key) => form.fields.some(({ name }) => name === key)) : given,
    house: only(house, (path) => Object.hasOwn(game.house, path.split(".")[0]!)),
  };
}

/** The trial in the form that the parts of the odds page take, checked again whenever it or the procedure changes. */
export function useTrial(procedure: ProcedureInfo, trial: Trial, onChange: (changes: Trial) => void): TrialDraft {
  const { input, house } = useMemo(() => fittedTo(procedure, trial), [procedure, trial.input, trial.house]);
  const { status, result, latest, error: failure } = useJob({ kind: "check", procedure: procedure.name, input, house });
  const checked = result ?? (status === "working" ? latest : undefined);
  const own = useRef<unknown>(undefined);
  if (trial.input !== undefined && !isExample(procedure, input)) own.current = input;
  const problem = failure instanceof SandtableError ? inFormWords(failure, procedure.form, input) : undefined;
  const verdict = { checked, problem, survivors: undefined };
  return {
    ...{ procedure, input, house, failure, ...verdict },
    ...{ own: own.current, isLinked: true, firstCheck: verdict, isChecked: status !== "working" },
    reset: trial.input === undefined ? undefined : () => onChange({ input: undefined }),
    setInput: (next) => onChange({ input: next }),
    setHouse: (next) => onChange({ house: next }),
    replace: (next, brought = house) => onChange({ input: next, house: brought }),
  };
}
