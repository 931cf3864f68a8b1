import { SandtableError, unknownName } from "../../engine/definition/errors.js";
import { checkRuns, DEFAULT_RUNS } from "../../engine/definition/limits.js";
import type { Choices } from "../../engine/run/preferences.js";
import { CHART_KINDS, type ChartKind } from "../../formats/charts/sweep-chart.js";
import type { LabRequest } from "../../host/jobs/lab.js";
import type { Axes } from "../../lab/axes.js";
import { isPolicyPath } from "../../lab/variant.js";
import { inEffect, playInLink, playQuery, policiesIn } from "../odds/way-to-play.js";
import { draftQuery } from "../setup/draft.js";
import { recordForLink, recordInLink } from "../ui/link-values.js";
import { linkTo } from "../ui/route.js";
import type { ProcedureInfo } from "../worker/catalog.js";

export const MODES = ["sweep", "compare", "readings", "playtest"] as const;
export type Mode = (typeof MODES)[number];

export const variesNothing = (mode: Mode): boolean => mode === "readings" || mode === "playtest";

/** All that the Lab is asked, as JSON. */
export interface LabQuestion extends Omit<LabRequest, "mode"> {
  readonly mode: Mode;
  /** A playtest's runs. Without it, it plays as many as fit. */
  readonly games?: number;
  readonly chart?: ChartKind;
}

type QuestionSettings = Omit<LabQuestion, "procedure" | "input" | "house">;

const FIGHT_RUNS = 1_000;
const LONG_FIGHT_RUNS = 100;

/** Finding that a fight's exact odds are out of reach takes seconds for each cell, so a fight starts as an estimate. */
export function usualSettings({ kind, enumerable, headline }: ProcedureInfo): QuestionSettings {
  const runs = kind === "check" ? DEFAULT_RUNS : enumerable === false ? LONG_FIGHT_RUNS : FIGHT_RUNS;
  const of = headline.slice(0, 1);
  return { mode: "sweep", vary: {}, choose: {}, of, estimate: kind === "fight", runs, seed: "lab" };
}

function wordInLink<Word extends string>(
  query: URLSearchParams,
  name: string,
  words: readonly Word[],
): Word | undefined {
  const text = query.get(name);
  if (text === null || words.includes(text as Word)) return (text ?? undefined) as Word | undefined;
  throw unknownName(`${name} in the link:`, text, words);
}

function axesInLink(query: URLSearchParams, mode: Mode): Axes {
  const vary = recordInLink(query, "vary") ?? {};
  for (const [path, values] of Object.entries(vary)) {
    const isList = Array.isArray(values);
    if (mode === "compare" ? isList && values.length === 2 : isList || typeof values === "string") continue;
    const wanted = mode === "compare" ? "two values, for A and B" : "a list of values, or a range";
    throw new SandtableError("bad-input", `The link must give ${path} ${wanted}. Ask for it again.`);
  }
  return variesNothing(mode) ? {} : (vary as Axes);
}

/** What a link asks. The rules judge its names and values later, as they do the user's own. */
export function settingsInLink(procedure: ProcedureInfo, query: URLSearchParams): QuestionSettings {
  const usual = usualSettings(procedure);
  const mode = wordInLink(query, "mode", MODES) ?? usual.mode;
  const method = wordInLink(query, "method", ["exact", "estimate"]);
  const runs = Number(query.get("runs") ?? usual.runs);
  checkRuns(runs);
  const games = query.has("games") ? Number(query.get("games")) : undefined;
  if (games !== undefined) checkRuns(games);
  return {
    mode,
    vary: axesInLink(query, mode),
    choose: (recordInLink(query, "choose") ?? {}) as Choices,
    ...playInLink(query),
    of: query.get("of")?.split(",").filter(Boolean) ?? usual.of,
    estimate: method ? method === "estimate" : usual.estimate,
    runs,
    games,
    seed: query.get("seed") ?? usual.seed,
    chart: wordInLink(query, "chart", CHART_KINDS),
  };
}

/** The policies that a question varies. */
export const policiesVaried = ({ vary }: Pick<LabQuestion, "vary">): unknown[] =>
  Object.entries(vary).flatMap(([path, values]) =>
    isPolicyPath(path) ? (typeof values === "string" ? values.split(",") : values) : [],
  );

/** Without a goal or an effort that none of its policies would read. */
export const asPlayed = (question: LabQuestion): LabQuestion =>
  question.mode === "playtest"
    ? question
    : { ...question, ...inEffect(question, [...Object.values(policiesIn(question)), ...policiesVaried(question)]) };

export function linkToQuestion(question: LabQuestion): string {
  const { procedure, mode, vary, of, estimate, runs, seed, chart, choose } = question;
  return linkTo(`lab/${procedure}`, {
    ...{ mode, vary: recordForLink(vary), of: of.join(","), method: estimate ? "estimate" : "exact" },
    games: question.games?.toString(),
    ...{
      runs: String(runs),
      seed,
      chart,
      choose: recordForLink(choose),
      ...playQuery(question),
      ...draftQuery(question),
    },
  });
}
