import { useEffect, useRef, useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import { checkRuns } from "../../engine/definition/limits.js";
import type { Labels } from "../../formats/wording/labels.js";
import type { OddsRequest, OddsReply, Subject } from "../../host/jobs/odds.js";
import type { LinkQuery } from "../ui/route.js";
import { useJob, type JobState } from "../worker/use-job.js";

export const TYPING_MILLISECONDS = 120;

type Settings = Omit<OddsRequest, keyof Subject>;

export interface Odds {
  readonly job: JobState<OddsReply>;
  readonly settings: Settings;
  readonly labels: Labels;
  change(settings: Settings): void;
}

export function settingsInLink(query: URLSearchParams): Settings {
  const runs = query.has("runs") ? Number(query.get("runs")) : undefined;
  if (runs !== undefined) checkRuns(runs);
  const of = query.get("of")?.split(",");
  if (of?.includes("")) throw new SandtableError("bad-input", "The link names no field to tabulate.");
  return { of, runs, fractions: query.has("fractions"), isPatient: query.has("patient") };
}

/** The parts of a link that give these very figures again. */
export function oddsQuery({ settings, job: { result } }: Odds): Record<string, string | undefined> {
  return {
    of: settings.of?.join(","),
    runs: result?.method === "estimated" ? String(result.runs) : undefined,
    fractions: settings.fractions ? "yes" : undefined,
    // A slower device must not settle for an estimate.
    patient: result && result.method !== "estimated" ? "yes" : undefined,
  };
}

/** The same odds, which also report each change to what is shown, as the parts of a link. */
export function withSettingsSaved(odds: Odds, save: (changes: LinkQuery) => void): Odds {
  function change(changes: Settings): void {
    odds.change(changes);
    const { of, fractions } = oddsQuery({ ...odds, settings: { ...odds.settings, ...changes } });
    save({ of, fractions });
  }
  return { ...odds, change };
}

/** The odds of a subject, kept up to date. `undefined` is a subject that is not yet sound. */
export function useOdds(subject: Subject | undefined, labels: Labels | undefined, linked: Settings): Odds {
  const key = JSON.stringify(subject);
  const [held, setHeld] = useState({ settings: linked, key });
  // Extra effort was asked for one subject, and must not slow down typing the next.
  const settings = held.key === key ? held.settings : { of: held.settings.of, fractions: held.settings.fractions };
  useEffect(() => setHeld({ settings, key }), [key]);
  const known = useRef({ settledKey: key, procedure: subject?.procedure, labels: {} }).current;
  known.labels = labels ?? known.labels;
  // Only a form is typed in. Another procedure, or a new version of one, waits for nothing.
  if (subject && subject.procedure !== known.procedure)
    Object.assign(known, { settledKey: key, procedure: subject.procedure });
  const delay = key === known.settledKey ? 0 : TYPING_MILLISECONDS;
  return {
    job: useJob(subject && { kind: "odds", ...subject, ...settings }, delay),
    settings,
    labels: known.labels,
    change: (changes) => setHeld({ settings: { ...settings, ...changes }, key }),
  };
}
