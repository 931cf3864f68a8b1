/** The Lab's question and its answer. The question is always in the address, and the last one changed is saved. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { SandtableError } from "../../engine/definition/errors.js";
import type { LabAnswer, LabRequest } from "../../host/jobs/lab.js";
import type { Axes } from "../../lab/axes.js";
import type { PlaytestResult } from "../../lab/playtest/result.js";
import { useDraft, type SetupDraft } from "../setup/draft.js";
import { findQuestion, saveQuestion, type Change } from "../storage/drafts.js";
import { useLoaded } from "../ui/loaded.js";
import { parseRoute, showAddress, type Route } from "../ui/route.js";
import { useJob, type JobState } from "../worker/use-job.js";
import { openRoute, type OpenedQuestion } from "./opening.js";
import { listedAxes } from "./parameter-values.js";
import type { Parameter } from "./parameters.js";
import { asPlayed, linkToQuestion, type LabQuestion } from "./question.js";

/** Opens a link's question, or else the user's own. One that cannot be opened must not shut the Lab. */
export async function openAsLeft(route: Route): Promise<OpenedQuestion> {
  const own = route.parts.length === 0 && route.query.toString() === "" ? await findQuestion() : undefined;
  return own === undefined ? openRoute(route) : openRoute(parseRoute(own)).catch(() => openRoute(route));
}

interface Asking {
  /** With the question as it stands. */
  readonly opening: OpenedQuestion;
  readonly draft: SetupDraft;
  /** Why the last question could not be opened. */
  readonly failure: unknown;
  /** `refined` takes the place of `changes.vary` when it comes, unless that has been changed by then. */
  change(changes: Partial<LabQuestion>, refined?: Promise<Axes | undefined>): void;
  /** Shows another question, which is not kept until it is changed. */
  open(next: Promise<OpenedQuestion>): void;
  /** `undefined` until the user has asked one. */
  readonly openOwn: (() => void) | undefined;
}

export function useQuestion(first: OpenedQuestion): Asking {
  const [{ opening, changes }, setAsked] = useState({ opening: first, changes: {} as Partial<LabQuestion> });
  const [failure, setFailure] = useState<unknown>();
  const awaited = useRef<Promise<OpenedQuestion>>(undefined);
  // The Lab works on a copy, and never overwrites the user's own set-up.
  const opened = useMemo(() => {
    const { procedure, question, firstCheck } = opening;
    return { procedure, input: question.input, house: question.house, isLinked: true, firstCheck };
  }, [opening]);
  const plain = useDraft(opened);
  const { input, house } = plain;
  const question = useMemo(() => ({ ...opening.question, ...changes, input, house }), [opening, changes, input, house]);

  const lastChange = useRef<Change>("look");
  const draft = useMemo((): SetupDraft => {
    const note = (change: Change = "edit"): Change => (lastChange.current = change);
    return {
      ...plain,
      setInput: (next, change) => plain.setInput(next, note(change)),
      setHouse: (next, change) => plain.setHouse(next, note(change)),
      replace(...setup) {
        note("replace");
        plain.replace(...setup);
      },
    };
  }, [plain]);

  const lastLink = useRef<string>(undefined);
  useLayoutEffect(() => {
    const link = linkToQuestion(question);
    showAddress(link);
    if (lastChange.current !== "look")
      void saveQuestion(link, lastChange.current === "edit" ? lastLink.current : undefined);
    lastLink.current = link;
  }, [question]);

  function open(next: Promise<OpenedQuestion>): void {
    awaited.current = next;
    setFailure(undefined);
    next.then((found) => {
      if (awaited.current !== next) return;
      lastChange.current = "look";
      setAsked({ opening: found, changes: {} });
    }, setFailure);
  }
  function change(more: Partial<LabQuestion>, refined?: Promise<Axes | undefined>): void {
    lastChange.current = "edit";
    setAsked((now) => ({ ...now, changes: { ...now.changes, ...more } }));
    void refined?.then((vary) => {
      if (vary)
        setAsked((now) => (now.changes.vary === more.vary ? { ...now, changes: { ...now.changes, vary } } : now));
    }, setFailure);
  }
  const found = useLoaded(findQuestion, [opening]);
  const own = found && "value" in found ? found.value : undefined;
  const openOwn = own === undefined ? undefined : () => open(openRoute(parseRoute(own)));
  return { opening: { ...opening, question }, draft, failure, change, open, openOwn };
}

const SETTLING_MILLISECONDS = 250;
const NO_SEED = "Give a seed, so that the same runs can be had again.";

/** How the chart is drawn is no part of the work. */
function requestFor(
  { chart, games, mode, ...rest }: LabQuestion,
  parameters: readonly Parameter[],
): { request?: LabRequest; problem?: unknown } {
  if (mode === "playtest") return {};
  const question = { mode, ...rest };
  if (question.seed === "") return { problem: NO_SEED };
  if (question.mode === "readings") return { request: question };
  if (Object.keys(question.vary).length === 0) return { problem: "Pick something to vary." };
  try {
    return { request: { ...question, vary: listedAxes(question.vary, parameters) } };
  } catch (problem) {
    if (problem instanceof SandtableError) return { problem };
    throw problem;
  }
}

/** The answer, kept up to date. A question that cannot even be put has failed. */
export function useAnswer(question: LabQuestion, parameters: readonly Parameter[]): JobState<LabAnswer> {
  const { request, problem } = requestFor(asPlayed(question), parameters);
  const first = useRef(question).current;
  const job = useJob(request && { kind: "lab", ...request }, question === first ? 0 : SETTLING_MILLISECONDS);
  return request ? job : { ...job, status: "failed", error: problem };
}

/** The same for a playtest, which is idle while the question is of another kind. */
export function usePlaytest(question: LabQuestion): JobState<PlaytestResult> {
  const { mode, procedure, input, house, choose, goal, side, effort, games: runs, seed } = question;
  const request = { kind: "playtest", procedure, input, house, choose, goal, side, effort, runs, seed } as const;
  const first = useRef(question).current;
  const job = useJob(
    mode === "playtest" && seed !== "" ? request : undefined,
    question === first ? 0 : SETTLING_MILLISECONDS,
  );
  return seed === "" ? { ...job, status: "failed", error: NO_SEED } : job;
}
