import type { Listed } from "../definition/die.js";
import { SandtableError } from "../definition/errors.js";
import type { Classes } from "../definition/table.js";
import { fingerprint, Interner } from "../run/interner.js";
import { drawRanks } from "../run/pools.js";
import type { TableRun } from "../run/base-table.js";
import { SeededTable } from "./seeded-table.js";
import { StepMemory, throwOf, type CacheNode, type DiceThrow } from "./step-memory.js";

/** These runs play every step in full, which shows up a rule that is not pure before its steps are trusted. */
const RUNS_AUDITED = 50;
/** In words. Memory grows only as it proves useful, so a game whose states never recur pays next to nothing. */
const FREE_MEMORY = 100_000;
const MEMORY_PER_RECALL = 100;
const MOST_MEMORY = 4_000_000;

/**
 * A seeded table that remembers where each step led. When a state recurs and its dice fall as they once did,
 * it goes straight to the next state without running the rule. It draws the same dice either way.
 */
export class MemoizedTable extends SeededTable<TableRun> {
  /** `undefined` where a step may depend on more than its state and dice. */
  private memory: StepMemory | undefined;
  readonly takesDefaults: boolean;
  private runs = 0;
  private recalls = 0;
  /** This step's faces: `drawn` have left the generator, and the rule has been given `given` of them. */
  private readonly faces: number[] = [];
  private drawn = 0;
  private given = 0;
  /** This step's throws, while it is being learnt. */
  private throws: DiceThrow[] | undefined;
  private classes: Classes<number> | undefined;
  private readonly requests = new Interner();
  private readonly kinds: (DiceThrow | undefined)[] = [];

  constructor(
    run: TableRun,
    seed: string,
    private readonly rowOf: (outcome: unknown) => number,
  ) {
    super(run, seed);
    this.takesDefaults = run.policies.isEmpty && run.preferences.isEmpty;
    if (!run.policies.isEmpty || run.procedure.enumerable === false) return;
    this.memory = new StepMemory((state) => {
      const outcome = run.outcome(state);
      return outcome === undefined ? -1 : rowOf(outcome);
    });
  }

  /** Plays one run, and gives the row of its outcome. */
  playRun(index: number): number {
    this.beginRun(index);
    this.drawn = this.given = 0;
    this.throws = this.classes = undefined;
    const { memory } = this;
    if (!memory) return this.rowOf(this.playOut());
    const trusted = this.runs++ >= RUNS_AUDITED;
    let node = memory.root;
    for (let steps = -1; node.row < 0; steps++) {
      const recalled = trusted && steps < this.run.limits.steps ? this.recall(node) : undefined;
      if (recalled) {
        node = recalled;
        continue;
      }
      const hasRoom = memory.size < Math.min(MOST_MEMORY, FREE_MEMORY + MEMORY_PER_RECALL * this.recalls);
      if (!hasRoom || steps >= this.run.limits.steps) return this.finish(node, node.state, steps);
      this.throws = [];
      const state = this.advance(node.state);
      const learnt = this.learn(memory, node, state);
      if (!learnt) return this.finish(node, state, steps + 1);
      node = learnt;
    }
    return node.row;
  }

  /** Throws the dice that a step is known to begin with, as far as they are known. */
  private recall(from: CacheNode): CacheNode | undefined {
    const { dice, faces } = this;
    let drawn = 0;
    let node = from.next[0];
    while (node?.throw) {
      const { count, sides, faceKey, listed } = node.throw;
      let key = 0;
      if (listed) for (const rank of drawRanks(count, listed, dice)) key += faceKey[(faces[drawn++] = rank + 1)]!;
      else for (let die = 0; die < count; die++) key += faceKey[(faces[drawn++] = dice.below(sides) + 1)]!;
      node = node.next[key];
    }
    if (node) this.recalls++;
    else this.drawn = drawn;
    return node;
  }

  private learn(memory: StepMemory, from: CacheNode, state: unknown): CacheNode | undefined {
    const { throws } = this;
    this.throws = undefined;
    this.drawn = this.given = 0;
    if (!throws) return undefined;
    try {
      const to = memory.nodeOf(state);
      if (isUnchanged(from) && memory.record(from, throws, this.faces, to)) return to;
    } catch (error) {
      // A state that is not JSON cannot be remembered, but it can still be played.
      if (!(error instanceof SandtableError)) throw error;
    }
    return (this.memory = undefined);
  }

  /** Plays the rest of a run without the memory. */
  private finish(last: CacheNode, state: unknown, steps: number): number {
    const row = this.rowOf(this.playOut(state, Math.max(0, steps)));
    if (this.memory && !isUnchanged(last)) this.memory = undefined;
    return row;
  }

  protected override numberedTally(count: number, sides: number, classes: Classes<number>, label?: string): number[] {
    this.classes = classes;
    return super.numberedTally(count, sides, classes, label);
  }

  protected override listedTally(count: number, die: Listed, classes: Classes, label?: string): number[] {
    if (this.throws)
      this.classes = classes.map((faces) => faces.map((face) => die.faces.indexOf(face) + 1).filter(Boolean));
    return super.listedTally(count, die, classes, label);
  }

  protected override throwListed(count: number, listed: Listed): number[] {
    this.beginThrow(count, listed);
    if (this.given < this.drawn) return this.faces.slice(this.given, (this.given += count)).map((face) => face - 1);
    const ranks = drawRanks(count, listed, this.dice);
    if (this.throws) for (const rank of ranks) this.faces[this.given++] = rank + 1;
    return ranks;
  }

  protected override beginThrow(count: number, sides: number | Listed): void {
    const { classes } = this;
    this.classes = undefined;
    if (!this.throws) return;
    const id = this.requests.idOf([count, sides, classes ?? null]);
    if (id === this.kinds.length) this.kinds.push(throwOf(count, sides, classes));
    const thrown = this.kinds[id];
    if (thrown) this.throws.push(thrown);
    else this.throws = undefined;
  }

  protected override nextFace(sides: number): number {
    if (this.given < this.drawn) return this.faces[this.given++]!;
    const face = this.dice.below(sides) + 1;
    if (this.throws) this.faces[this.given++] = face;
    return face;
  }
}

const isUnchanged = ({ state, hash }: CacheNode): boolean => fingerprint(state) === hash;
