import { limitPassed, type Limits } from "../definition/limits.js";

const WORK_BETWEEN_REPORTS = 1_000_000;
const SHARE_BEFORE_PROJECTING = 10;
const FIRST_STATE_MARGIN = 20;

/** Told how much of the work limit is spent, from 0 to 1. It may throw to cancel. */
export type Progress = (share: number) => void;

/** Counts work and memory, not seconds, so that a job is in or out of reach alike on every machine. */
export class Budget {
  /** Told now and then of any work in this thread, so that a sandbox can tell long work from an endless loop. */
  static onWork: (() => void) | undefined;

  private work = 0;
  private memory = 0;
  private nextStop: number;

  constructor(
    public limits: Limits,
    private onProgress?: Progress,
  ) {
    this.nextStop = Math.min(limits.work, WORK_BETWEEN_REPORTS);
  }

  /** Begins another job with what the last still holds. */
  restart(limits = this.limits, onProgress?: Progress): void {
    this.limits = limits;
    this.onProgress = onProgress;
    this.work = 0;
    this.nextStop = Math.min(limits.work, WORK_BETWEEN_REPORTS);
  }

  get held(): number {
    return this.memory;
  }

  get spent(): number {
    return this.work;
  }

  spend(operations: number): void {
    if ((this.work += operations) <= this.nextStop) return;
    if (this.work > this.limits.work) throw limitPassed(this.limits, "work");
    this.nextStop = Math.min(this.limits.work, this.work + WORK_BETWEEN_REPORTS);
    Budget.onWork?.();
    this.onProgress?.(this.work / this.limits.work);
  }

  /**
   * Gives up early on a job that is plainly too large: one whose states still to expand would pass the work limit
   * twice over, at the rate so far. It waits until that rate means something.
   */
  checkProjectedWork(expanded: number, waiting: number): void {
    const { work, limits } = this;
    if (work * SHARE_BEFORE_PROJECTING < limits.work) return;
    // The first states are often the costliest by far.
    const margin = 2 + FIRST_STATE_MARGIN / expanded;
    if ((work / expanded) * waiting > margin * limits.work) throw limitPassed(limits, "work");
  }

  /** A negative count gives memory back. */
  hold(numbers: number): void {
    if ((this.memory += numbers) > this.limits.memory) throw limitPassed(this.limits, "memory");
  }

  /** Gives memory back, and never throws. */
  release(numbers: number): void {
    this.memory -= numbers;
  }
}
