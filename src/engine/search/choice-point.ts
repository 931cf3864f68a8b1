import type { Option } from "../definition/table.js";

/** Where one option has led: to later points, or to the end of a rollout with a score. */
interface Branch {
  readonly option: Option;
  tries: number;
  readonly next: Map<ChoicePoint, number>;
  endScores: number;
  endSquares: number;
  /** Of the values that it has led to, as they last stood. */
  mean: number;
  variance: number;
}

/** The default is taken this often before anything else is tried, so that a point that is met once costs nothing. */
const USUAL_FIRST = 2;
/** In standard errors: how much better than the default an option must seem. */
const CLEARLY = 0.5;

/** A question that rollouts keep meeting, with what each answer has led to. */
export class ChoicePoint {
  /** The goal's score from here, with the `planned` answer. */
  value = 0;
  /** The default comes first. */
  private readonly branches: Branch[];
  private chosen: Branch;
  private visits = 0;
  private rollout = -1;
  private timesMet = 0;

  constructor(
    options: readonly Option[],
    usual: Option,
    /** 1 where whoever answers wants the score high. */
    private readonly wants: number,
  ) {
    this.branches = [usual, ...options.filter((option) => option !== usual)].map((option) => ({
      option,
      tries: 0,
      next: new Map(),
      endScores: 0,
      endSquares: 0,
      mean: 0,
      variance: 0,
    }));
    this.chosen = this.branches[0]!;
  }

  /** Gives how often this rollout has now come here. */
  meet(rollout: number): number {
    this.timesMet = rollout === this.rollout ? this.timesMet + 1 : 1;
    this.rollout = rollout;
    return this.timesMet;
  }

  /** The answer that has proved better than the default, if any has. */
  get planned(): Option | undefined {
    return this.chosen === this.branches[0] ? undefined : this.chosen.option;
  }

  /**
   * The option that could most plausibly be the best, where scores have the given deviation: Audibert, Munos and
   * Szepesvári, "Exploration-exploitation Tradeoff Using Variance Estimates in Multi-armed Bandits" (2009).
   */
  toTry(deviation: number): Option {
    const { branches, visits, wants } = this;
    let [best, most] = [branches[0]!, -Infinity];
    if (visits < USUAL_FIRST) return best.option;
    // Nearly the natural logarithm, and the same on every platform.
    const doubt = 0.7 * (32 - Math.clz32(visits));
    for (const branch of branches) {
      const { tries, mean, variance } = branch;
      if (tries === 0) return branch.option;
      const hope = wants * mean + Math.sqrt((variance * doubt) / tries) + (deviation * doubt) / tries;
      if (hope > most) [best, most] = [branch, hope];
    }
    return best.option;
  }

  /** Notes where an option led, and gives the work that took. */
  record(option: Option, next: ChoicePoint | number, deviation: number): number {
    const branch = this.branches.find((each) => each.option === option);
    if (!branch) return 0;
    this.visits++;
    branch.tries++;
    if (typeof next === "number") {
      branch.endScores += next;
      branch.endSquares += next * next;
    } else branch.next.set(next, (branch.next.get(next) ?? 0) + 1);
    const work = revalue(branch);
    this.choose(deviation);
    return work;
  }

  /** Takes up what has since been learnt of later points, and gives the work that took. */
  refresh(deviation: number): number {
    const work = this.branches.reduce((sum, branch) => sum + (branch.tries > 0 ? revalue(branch) : 0), 0);
    this.choose(deviation);
    return work;
  }

  private choose(deviation: number): void {
    const { branches, wants } = this;
    const usual = branches[0]!;
    const errorOf = ({ variance, tries }: Branch): number => (variance + (deviation * deviation) / tries) / tries;
    let most = 0;
    this.chosen = usual;
    for (const branch of branches) {
      if (branch === usual || branch.tries === 0) continue;
      const lead = wants * (branch.mean - usual.mean) - CLEARLY * Math.sqrt(errorOf(branch) + errorOf(usual));
      if (lead > most) [this.chosen, most] = [branch, lead];
    }
    this.value = this.chosen.mean;
  }
}

function revalue(branch: Branch): number {
  let { endScores: total, endSquares: squares } = branch;
  for (const [{ value }, count] of branch.next) {
    total += count * value;
    squares += count * value * value;
  }
  branch.mean = total / branch.tries;
  branch.variance = Math.max(0, squares / branch.tries - branch.mean * branch.mean);
  return 1 + branch.next.size / 4;
}
