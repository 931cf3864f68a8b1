import type { Random } from "../definition/procedure.js";
import type { TableRun } from "../run/base-table.js";
import { streamsOf, type Stream } from "../run/random.js";
import type { Run } from "../run/run.js";
import { SamplingTable } from "../run/sampling-table.js";

/** The quickest table: seeded dice, and no record of them. */
export class SeededTable<Played extends TableRun = Run> extends SamplingTable<Played> {
  private readonly diceOf: (run: number) => Stream;
  private readonly policyOf: (run: number) => Stream;
  protected dice: Stream;
  private policy: Stream | undefined;
  private index = 0;

  constructor(run: Played, seed: string, purpose: "dice" | "hint" = "dice") {
    super(run);
    this.diceOf = streamsOf(seed, purpose);
    this.policyOf = streamsOf(seed, "policy");
    this.dice = this.diceOf(0);
  }

  /** Moves to the streams of one run. */
  beginRun(index: number): void {
    this.index = index;
    this.dice = this.diceOf(index);
    this.policy = undefined;
  }

  protected beginThrow(_count: number, _sides: number, _label: string | undefined, _from: 0 | 1): void {
    // Nothing is recorded.
  }

  protected nextFace(sides: number): number {
    return this.dice.below(sides) + 1;
  }

  protected policyRandom(): Random {
    return (this.policy ??= this.policyOf(this.index));
  }
}
