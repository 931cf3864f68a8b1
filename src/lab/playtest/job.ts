/** The pieces of a playtest's work. Each is JSON, and gives the same on any thread. */
import { isRecord } from "../../engine/definition/json.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { Run, type RunOptions } from "../../engine/run/run.js";
import type { Use } from "../../engine/run/usage.js";
import { StrongRun } from "../../engine/search/strong-run.js";
import { aimsOf, type Aim, type Sides } from "./aims.js";
import { faultInLog, GameTable, playGame, seedOfGame, type Fault, type Offer } from "./game.js";
import { guarded, isTooLarge } from "./guarded.js";
import { groupingOf } from "./option-groups.js";
import { rulesOfOthers } from "./other-procedures.js";
import { restricted, type Restriction } from "./restricted.js";
import { solveFor, survey, type Survey } from "./survey.js";

export interface GamesTask {
  readonly kind: "games";
  readonly sides: Sides;
  readonly restriction?: Restriction;
  /** Whether to note each option that is offered. */
  readonly notesOptions: boolean;
  /** How many of the first games have their logs written out too. */
  readonly logged: number;
  readonly lengthField?: string;
  /** A game that stalls goes on for very long, so the work that such games may take is limited. */
  readonly stalls: { readonly stepWork: number; readonly decisionWork: number; readonly mostWork: number };
}

export type Task =
  | { readonly kind: "survey" }
  | { readonly kind: "other-procedures" }
  | { readonly kind: "solve"; readonly sides: Sides; readonly restriction: Restriction }
  | GamesTask;

export interface PlaytestJob {
  readonly kind: "playtest";
  readonly procedure: string;
  readonly input: unknown;
  readonly options: RunOptions<never>;
  readonly seed: string;
  readonly task: Task;
  /** The games to play, by number. */
  readonly from: number;
  readonly to: number;
}

export interface GameRecord {
  /** Of each side's goal. A game that does not end scores 0, as it does for `best`. */
  readonly scores: readonly number[];
  /** For each side, 1 or 0; or its score, where the game has no winner. */
  readonly wins: readonly number[];
  readonly length: number;
  readonly decisions: number;
  readonly rules: readonly string[];
  readonly offers: readonly Offer[];
  readonly fault?: Fault;
  /** The work that it took, if it stalled. */
  readonly waste: number;
}

export type Found =
  | { readonly kind: "survey"; readonly survey: Survey }
  | { readonly kind: "other-procedures"; readonly rules: Readonly<Record<string, readonly string[]>> }
  | { readonly kind: "solve"; readonly value: number }
  | { readonly kind: "games"; readonly games: readonly GameRecord[]; readonly uses: readonly Use[] }
  | { readonly kind: "out-of-reach" };

function procedureFor(procedure: Procedure, { input, options }: PlaytestJob, restriction?: Restriction): Procedure {
  if (!restriction) return guarded(procedure);
  return guarded(restricted(procedure, restriction, groupingOf(procedure, new Run(procedure, input, options).setup)));
}

function playGames(run: Run, aims: readonly Aim[], { seed, from, to }: PlaytestJob, task: GamesTask): Found {
  const { notesOptions, logged, lengthField, stalls } = task;
  const wants = (side: string): number => aims.find((aim) => aim.side === side)?.wants ?? 1;
  const noting = notesOptions ? { groupOf: groupingOf(run.procedure, run.setup), wants } : undefined;
  const games: GameRecord[] = [];
  for (let game = from, wasted = 0; game < to && wasted <= stalls.mostWork; game++) {
    const table = new GameTable(run, seedOfGame(seed, game), noting);
    const ending = playGame(table);
    const { outcome } = ending;
    const fault = ending.fault ?? (game < logged ? faultInLog(run, seedOfGame(seed, game)) : undefined);
    const { steps, decisions } = table;
    const scores = aims.map(({ goal }) => (outcome === undefined ? 0 : goal.score(outcome)));
    const counted = lengthField !== undefined && isRecord(outcome) ? Number(outcome[lengthField]) : undefined;
    const waste = fault?.kind === "stall" ? steps * stalls.stepWork + decisions * stalls.decisionWork : 0;
    wasted += waste;
    games.push({
      scores,
      wins: aims.map(({ won }, at) => (won ? Number(outcome !== undefined && won(outcome)) : scores[at]!)),
      length: counted ?? (run.procedure.kind === "fight" ? steps : decisions),
      decisions,
      rules: [...table.rules],
      offers: [...table.offers.values()],
      fault,
      waste,
    });
  }
  return { kind: "games", games, uses: run.uses.filter(({ kind }) => kind === "house" || kind === "choice") };
}

export function makePlaytestRunner(): (procedure: Procedure, job: PlaytestJob) => Found {
  /** Kept from one stretch of games to the next, for the strategy that it has worked out. */
  let last: { procedure: Procedure; key: string; run: Run; aims: Aim[] } | undefined;

  function doTask(procedure: Procedure, job: PlaytestJob): Found {
    const { input, options, seed, task } = job;
    if (task.kind === "survey") return { kind: "survey", survey: survey(procedure, input, options, seed) };
    if (task.kind === "other-procedures") return { kind: task.kind, rules: rulesOfOthers(procedure, options, seed) };
    if (task.kind === "solve") {
      last = undefined;
      const run = new Run(procedureFor(procedure, job, task.restriction), input, options);
      const aim = aimsOf(run, task.sides, options).find(({ side }) => side === task.restriction.side)!;
      return { kind: "solve", value: solveFor(run, aim).value };
    }
    const key = JSON.stringify([input, options, task]);
    if (last?.procedure !== procedure || last.key !== key) {
      const run = new StrongRun(procedureFor(procedure, job, task.restriction), input, options);
      last = { procedure, key, run, aims: aimsOf(run, task.sides, options) };
    }
    return playGames(last.run, last.aims, job, task);
  }

  return (procedure, job) => {
    try {
      return doTask(procedure, job);
    } catch (error) {
      if (isTooLarge(error) && job.task.kind !== "survey") return { kind: "out-of-reach" };
      throw error;
    }
  };
}
