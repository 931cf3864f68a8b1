import type { Face, Listed } from "../definition/die.js";
import { limitPassed } from "../definition/limits.js";
import type { About, Classes, Fold } from "../definition/table.js";
import { Abandoned, BaseTable, type TableRun } from "./base-table.js";
import { drawRanks, foldFaces } from "./pools.js";
import type { Run } from "./run.js";
import { rollFold, weightedFold, type ListedFold } from "./weighted-fold.js";

/** A table that follows one path. Subclasses say where the faces come from. */
export abstract class SamplingTable<Played extends TableRun = Run> extends BaseTable<Played> {
  /** Room for a d12. An array of over 64 bytes is slow to make, and every step of a session makes a table. */
  private counts = new Int32Array(13);
  private rolls = 0;

  /** Announces a throw; `nextFace` is then called once for each die. */
  protected abstract beginThrow(
    count: number,
    sides: number,
    label: string | undefined,
    from: 0 | 1,
    about?: About,
  ): void;
  protected abstract nextFace(sides: number): number;

  protected get depthUsed(): number {
    return this.rolls;
  }

  protected set depthUsed(used: number) {
    this.rolls = used;
  }

  private throwDice(
    count: number,
    sides: number,
    label: string | undefined,
    about: About | undefined,
    from: 0 | 1 = 1,
  ): void {
    this.checkDice(count, sides);
    this.countRoll();
    this.beginThrow(count, sides, label, from, about);
  }

  private countRoll(): void {
    if (++this.rolls > this.run.limits.depth) throw new Abandoned(limitPassed(this.run.limits, "depth").message);
  }

  /** Throws listed dice or draws cards, and gives the place of each among the faces, from 0. */
  protected throwListed(count: number, listed: Listed, label: string | undefined, about: About | undefined): number[] {
    this.beginThrow(count, listed.sides, label, 1, about);
    return drawRanks(count, listed, { below: (sides) => this.nextFace(sides) - 1 });
  }

  private ranksOf(count: number, listed: Listed, label: string | undefined, about: About | undefined): number[] {
    this.checkListed(count, listed);
    this.countRoll();
    return this.throwListed(count, listed, label, about);
  }

  protected listedPool(count: number, listed: Listed, label?: string, about?: About): Face[] {
    const ranks = this.ranksOf(count, listed, label, about);
    if (count > 1) ranks.sort((a, b) => b - a);
    return ranks.map((rank) => listed.faces[rank]!);
  }

  protected listedTally(count: number, die: Listed, classes: Classes, label?: string, about?: About): number[] {
    const ranks = this.ranksOf(count, die, label, about);
    return classes.map((faces) => ranks.reduce((sum, rank) => sum + Number(faces.includes(die.faces[rank]!)), 0));
  }

  protected listedFold<State>(fold: ListedFold<State>): State {
    return rollFold(
      this,
      weightedFold(fold, (count, sides) => this.checkListed(count, sides)),
    );
  }

  protected numberedDie(sides: number, label?: string, about?: About): number {
    this.throwDice(1, sides, label, about);
    return this.nextFace(sides);
  }

  override dieFromZero(sides: number, label?: string, about?: About): number {
    this.throwDice(1, sides, label, about, 0);
    return this.nextFace(sides) - 1;
  }

  protected numberedPool(count: number, sides: number, label?: string, about?: About): number[] {
    this.throwDice(count, sides, label, about);
    const faces: number[] = [];
    // Insertion beats a comparator sort at the sizes that people roll.
    for (let rolled = 0; rolled < count; rolled++) {
      const face = this.nextFace(sides);
      let place = rolled;
      for (; place > 0 && faces[place - 1]! < face; place--) faces[place] = faces[place - 1]!;
      faces[place] = face;
    }
    return faces;
  }

  /** How many dice show each face. The array is reused by the next throw. */
  private countFaces(count: number, sides: number, label: string | undefined, about: About | undefined): Int32Array {
    this.throwDice(count, sides, label, about);
    if (this.counts.length <= sides) this.counts = new Int32Array(sides + 1);
    const { counts } = this;
    for (let face = 1; face <= sides; face++) counts[face] = 0;
    for (let rolled = 0; rolled < count; rolled++) counts[this.nextFace(sides)]!++;
    return counts;
  }

  protected numberedTally(
    count: number,
    sides: number,
    classes: Classes<number>,
    label?: string,
    about?: About,
  ): number[] {
    const counts = this.countFaces(count, sides, label, about);
    const tallies = new Array<number>(classes.length);
    for (let index = 0; index < classes.length; index++) {
      const faces = classes[index]!;
      let sum = 0;
      for (let member = 0; member < faces.length; member++)
        sum += faces[member]! >= 1 && faces[member]! <= sides ? counts[faces[member]!]! : 0;
      tallies[index] = sum;
    }
    return tallies;
  }

  protected numberedFold<State>(fold: Fold<State>): State {
    const { sides, pools } = fold;
    const rolled = pools.map(({ count, label, about }) =>
      this.countFaces(count, sides, label, about).slice(0, sides + 1),
    );
    return foldFaces(fold, rolled);
  }

  beginStep(state: unknown): void {
    this.state = state;
    this.rolls = 0;
  }

  /** Runs one step: the start, when there is no state yet. */
  advance(state: unknown): unknown {
    this.beginStep(state);
    return state === undefined ? this.run.start(this) : this.run.step(this, state);
  }

  /** Plays on from a state to the outcome, and leaves the last state in `state`. */
  playOut(from?: unknown, stepsTaken = 0): unknown {
    const { run } = this;
    let state = from ?? this.advance(undefined);
    for (let steps = stepsTaken; ; steps++) {
      const outcome = run.outcome(state);
      if (outcome !== undefined) {
        this.state = state;
        return outcome;
      }
      if (steps >= run.limits.steps) {
        throw new Abandoned(`${limitPassed(run.limits, "steps").message} The fight may never end.`);
      }
      state = this.advance(state);
    }
  }
}
