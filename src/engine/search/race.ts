import { SandtableError } from "../definition/errors.js";
import type { Option } from "../definition/table.js";
import { sum } from "../run/sum.js";
import { OUT_OF_WORK, type Rollouts } from "./rollouts.js";

/** One way to begin a rollout, with its score in each so far. */
export interface Entrant {
  readonly option: Option;
  readonly reply: number | undefined;
  readonly scores: number[];
}

export interface RaceSettings {
  /** The rollouts' work at which it ends. */
  readonly mostWork: number;
  /** It plays these for each entrant, whatever they cost. */
  readonly fewestRuns: number;
  readonly mostRuns: number;
  /** Keeps every entrant in to the end. */
  readonly even: boolean;
  /** Counts a rollout that ends in an error as lost, and gives up if none of the first few comes to an end. */
  readonly forgiving: boolean;
}

const STAGES = 16;
/** After each stage, the share of the entrants that stay in beside the two leaders. */
const STILL_RUNNING = [1, 0.75, 0.6, 0.45, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05];
/** Options that have made no difference by this stage are taken to make none. */
const TIE_STAGE = 3;
const FEWEST_TO_CUT = 3;
const FEWEST_TO_TIE = 16;
/** In standard errors: how far behind an entrant is dropped. The default is the likeliest to be best before any rollout. */
const BEATEN = { byTheDefault: 2, byAnother: 3 };
/** In standard errors: how far ahead of the default an entrant must be. A rougher measure must show more. */
const CLEARLY = 0.75;
/** A standard error of this share of the scores' own deviation calls for a lead of just one. */
const ROUGH = 0.12;

export const isBadGoal = (error: unknown): boolean => error instanceof SandtableError && error.path === "goal";

export const meanOf = ({ scores }: Entrant): number => sum(scores) / scores.length;

function deviationOf(scores: readonly number[]): number {
  const mean = sum(scores) / scores.length;
  return Math.sqrt(sum(scores.map((score) => (score - mean) * (score - mean))) / scores.length);
}

/** By how much one entrant outscored another over the rollouts that both played, and that lead in standard errors. */
export function leadOver(one: Entrant, other: Entrant): { mean: number; errors: number } {
  const runs = Math.min(one.scores.length, other.scores.length);
  let [total, squares] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const gain = one.scores[run]! - other.scores[run]!;
    total += gain;
    squares += gain * gain;
  }
  return { mean: total / runs, errors: squares === 0 ? 0 : total / Math.sqrt(squares) };
}

/**
 * Plays rollouts for every entrant on the same dice, and drops the worst as it goes, so that most of the work tells the
 * best apart: Karnin, Koren and Somekh, "Almost Optimal Exploration in Multi-Armed Bandits" (2013).
 */
export class Race {
  private running: Entrant[];
  private rounds = 0;

  constructor(
    private readonly rollouts: Rollouts,
    /** The default comes first. */
    readonly entrants: readonly Entrant[],
    private readonly settings: RaceSettings,
  ) {
    this.running = [...entrants];
  }

  /** The rollouts that every entrant has had. */
  get runs(): number {
    return this.entrants.reduce((fewest, { scores }) => Math.min(fewest, scores.length), Infinity);
  }

  /** Those still running, best first. Of equals, the first offered. */
  private get standings(): Entrant[] {
    const { wants } = this.rollouts.goal;
    const totals = new Map(this.running.map((each) => [each, wants * sum(each.scores)]));
    return this.running.toSorted((a, b) => totals.get(b)! - totals.get(a)!);
  }

  /** The leader, unless the default is about as good. */
  get winner(): Entrant {
    const [usual, leader] = [this.entrants[0]!, this.standings[0]!];
    if (leader === usual || !this.running.includes(usual)) return leader;
    const { mean, errors } = leadOver(leader, usual);
    if (errors === 0) return usual;
    const roughness = mean / errors / (ROUGH * deviationOf([...leader.scores, ...usual.scores]));
    // About as far as luck alone puts the best of so many ahead: 1.5 for two, and 2.5 for twenty.
    const byLuck = Math.sqrt(1 + 1.25 * (31 - Math.clz32(this.entrants.length)));
    const needed = Math.min(byLuck, Math.max(CLEARLY, roughness));
    return this.rollouts.goal.wants * errors > needed ? leader : usual;
  }

  /** Runs to the end, or until `onStage` gives true. */
  run(onStage?: (share: number) => unknown): void {
    const { rollouts, settings } = this;
    const { mostWork, fewestRuns, mostRuns } = settings;
    const start = rollouts.work;
    for (let stage = 0; ;) {
      const share = Math.max((rollouts.work - start) / Math.max(1, mostWork - start), this.rounds / mostRuns);
      const done = Math.min(share, fewestRuns ? this.rounds / fewestRuns : 1);
      if (done >= 1 && this.rounds > 0) return;
      if (Math.floor(done * STAGES) > stage) {
        stage = Math.floor(done * STAGES);
        if (!settings.even && this.cut(Math.floor(share * STAGES)) && this.rounds >= fewestRuns) return;
        if (this.runs > 0 && onStage?.(done) === true) return;
      }
      rollouts.mostWork = this.rounds < fewestRuns ? Infinity : mostWork;
      if (!this.playRound()) return;
      if (settings.forgiving && this.rounds === FEWEST_TO_CUT && !rollouts.hasEnded) return;
    }
  }

  /** Gives false where the work ran out first. */
  private playRound(): boolean {
    const { rollouts, running } = this;
    const index = this.rounds++;
    const scores: number[] = [];
    for (const { option, reply } of running) {
      if (rollouts.work > rollouts.mostWork) return false;
      try {
        scores.push(rollouts.score(index, option, reply));
      } catch (error) {
        if (error === OUT_OF_WORK) return false;
        if (!this.settings.forgiving || isBadGoal(error)) throw error;
        scores.push(NaN);
      }
    }
    const failed = scores.some(Number.isNaN) ? this.worstOf(scores) : 0;
    if (failed !== undefined)
      running.forEach((entrant, at) => entrant.scores.push(Number.isNaN(scores[at]) ? failed : scores[at]!));
    return true;
  }

  /** A mean has no lowest score, so the worst of its round stands in for one. */
  private worstOf(scores: readonly number[]): number | undefined {
    const { goal, wants } = this.rollouts.goal;
    if (goal.isChance) return wants === 1 ? 0 : 1;
    return scores.filter((score) => !Number.isNaN(score)).sort((a, b) => wants * (a - b))[0];
  }

  /** Drops the worst, and says whether the race is decided. */
  private cut(stage: number): boolean {
    if (this.rounds < FEWEST_TO_CUT) return false;
    const { wants } = this.rollouts.goal;
    const { standings, entrants } = this;
    const [leader, usual] = [standings[0]!, entrants[0]!];
    const behind = standings.map((each) => wants * leadOver(leader, each).errors);
    const isTied = (each: Entrant): boolean => each.scores.every((score, run) => score === leader.scores[run]);
    const places = 2 + Math.round((entrants.length - 2) * (STILL_RUNNING[stage] ?? 0));
    const beaten = leader === usual ? BEATEN.byTheDefault : BEATEN.byAnother;
    const mayTie = stage >= TIE_STAGE && this.rounds >= FEWEST_TO_TIE;
    // An entrant that is level with the last one kept is not yet known to be worse.
    const lastKept = behind[Math.min(places, standings.length) - 1]!;
    const kept = standings.filter((each, place) => {
      if (each === leader) return true;
      if (behind[place]! > beaten || (mayTie && isTied(each))) return false;
      return each === usual || place < places || (behind[place] === lastKept && !mayTie);
    });
    this.running = this.running.filter((each) => kept.includes(each));
    return kept.length === 1;
  }
}
