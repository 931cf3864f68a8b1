import { SandtableError } from "../../engine/definition/errors.js";
import { checkRuns } from "../../engine/definition/limits.js";
import type { InputOf, Procedure } from "../../engine/definition/procedure.js";
import { seedOrFresh } from "../../engine/run/random.js";
import { checkOptionNames, Run, type RunOptions } from "../../engine/run/run.js";
import type { Checked } from "../../engine/run/spelling.js";
import { nothingFound, workOnThisThread } from "../experiment.js";
import type { LabProgress } from "../schedule.js";
import { conclude } from "./conclude.js";
import type { PlaytestResult } from "./result.js";
import { PlaytestSchedule } from "./schedule.js";

/** What `playtest` takes. It picks the policies itself. */
export interface PlaytestOptions extends Omit<RunOptions<never>, "policy"> {
  /** Any text. Without it, a fresh one is made. */
  readonly seed?: string | number;
  /** How many games strong play plays. The default is as many as fit in about a minute, counted as work. */
  readonly runs?: number;
  /** Told how much is done. Throw from it to cancel. */
  readonly onProgress?: (progress: LabProgress) => void;
}

/** A playtest's work, wherever it is done. */
export interface Playtest {
  readonly schedule: PlaytestSchedule;
  /** What has been found so far; `undefined` until strong play has played a game. */
  resultSoFar(): PlaytestResult | undefined;
  /** The same, or a refusal. */
  result(): PlaytestResult;
}

/** Checks the input and every option, so that a mistake is reported before any work is done. */
export function planPlaytest(procedure: Procedure, input: unknown, given: PlaytestOptions = {}): Playtest {
  checkOptionNames(given, ["seed", "runs", "onProgress"]);
  const { seed: givenSeed, runs, onProgress, ...options } = given;
  if ((options as RunOptions).policy !== undefined) {
    const message = "A playtest plays by strong, default and random play in turn. Leave out the policy.";
    throw new SandtableError("bad-input", message, { path: "policy" });
  }
  if (runs !== undefined) checkRuns(runs);
  const run = new Run(procedure, input, options);
  const seed = seedOrFresh(givenSeed);
  const subject = { procedure: procedure.name, input, options, seed };
  const schedule = new PlaytestSchedule(subject, runs, procedure.game.rules.length > 0);
  const resultSoFar = (): PlaytestResult | undefined => conclude(run, schedule, options, seed);
  return {
    schedule,
    resultSoFar,
    result() {
      const result = resultSoFar();
      if (!result) throw nothingFound();
      return result;
    },
  };
}

/**
 * Plays a procedure many times by strong, default and random play. It says who wins, how long games last, how much
 * skill counts, what each option is worth, which rules never come up, and which games stall or end in an error.
 *
 * @param procedure - The check or fight.
 * @param input - Its input, which is checked against its schema.
 * @param options - The seed, the runs, and what every driver takes but a policy.
 */
export function playtest<P extends Procedure, const Given = unknown>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<PlaytestOptions, Given, P> = {},
): PlaytestResult {
  const work = planPlaytest(procedure, input, options);
  workOnThisThread(procedure, work.schedule, options.onProgress);
  return work.result();
}
