import { SolverSides } from "../best/decision.js";
import type { Ask, Option } from "../definition/table.js";
import { fingerprint } from "../run/interner.js";
import { mixed } from "./aligned-dice.js";
import { sizeOf } from "./effort.js";
import type { Guide } from "./rollout-table.js";
import type { Rollouts } from "./rollouts.js";

/** A question that rollouts have met. */
interface Point {
  readonly options: readonly Option[];
  /** 1 where whoever answers wants the score high. */
  readonly wants: number;
  visits: number;
  trials: number;
  /** For each option: the sum of its gains over the default, and of their squares. */
  gains: Float64Array | undefined;
  squares: Float64Array | undefined;
  /** What has proved better than the default. */
  better: Option | undefined;
}

/** A rollout is left to the defaults once it has met this many questions for the first time. */
const MOST_STRANGE = 2;
const VISITS_BEFORE_TRIAL = 3;
/** In standard errors. */
const CLEARLY = 1.25;
/** Rollouts for learning are numbered apart from those that then measure the options. */
const FIRST_INDEX = 2 ** 30;
const LOOK_UP_COST = 8;

/**
 * What to do at the later questions that keep coming up in rollouts, where the default is not the best answer. It is
 * learnt by playing a rollout again with each option of one such question. Other sides learn too, and so oppose,
 * unless they have a policy or there are secrets, which they would learn to see through.
 */
export class Plan implements Guide {
  private readonly points = new Map<number, Point>();
  private readonly sides: SolverSides;
  private isLearning = false;
  private strange = 0;
  /** The points of this rollout, in order. */
  private met: Point[] = [];
  private trial: { at: number; option: Option | undefined } | undefined;
  private hashed: { state: unknown; hash: number } | undefined;
  private stateSize = 0;
  /** Whether anything has been learnt. */
  differs = false;

  constructor(private readonly rollouts: Rollouts) {
    this.sides = new SolverSides(rollouts.run, rollouts.origin.question!.side);
  }

  get isActive(): boolean {
    return this.strange < MOST_STRANGE;
  }

  beginRollout(): void {
    this.strange = 0;
    this.met = [];
  }

  private hashOf(state: unknown): number {
    if (state === undefined) return 0;
    if (this.hashed?.state !== state) {
      this.hashed = { state, hash: fingerprint(state) };
      this.rollouts.spend((this.stateSize ||= sizeOf(state)));
    }
    return this.hashed.hash;
  }

  answer(
    state: unknown,
    path: number,
    side: string,
    id: string,
    options: readonly Option[],
    ask?: Ask,
  ): Option | undefined {
    const { rollouts, sides } = this;
    const isOurs = side === sides.side;
    if (!sides.isOpen(side, id, options, ask) || (rollouts.hasSecrets && !isOurs)) return undefined;
    rollouts.spend(LOOK_UP_COST);
    const asked = mixed(mixed(fingerprint(id), fingerprint(ask?.who ?? side)), options.length);
    const key = mixed(mixed(this.hashOf(state), path), asked) >> 1;
    let point = this.points.get(key);
    if (!point) {
      this.strange++;
      if (!this.isLearning || this.trial) return undefined;
      const wants = isOurs ? rollouts.goal.wants : -rollouts.goal.wants;
      point = { options, wants, visits: 0, trials: 0, gains: undefined, squares: undefined, better: undefined };
      this.points.set(key, point);
    }
    const answer = this.trial?.at === this.met.length ? this.trial.option : point.better;
    this.met.push(point);
    return answer !== undefined && options.includes(answer) ? answer : undefined;
  }

  /** Plays rollouts from each of these openings in turn, until their work passes `mostWork`. */
  learn(openings: readonly Option[], mostWork: number): void {
    const { rollouts } = this;
    this.isLearning = true;
    try {
      for (let count = 0; rollouts.work < mostWork; count++) {
        const [index, opening] = [FIRST_INDEX + count, openings[count % openings.length]!];
        const score = rollouts.score(index, opening);
        const at = this.neediest();
        if (at >= 0) this.tryOptions(at, score, () => rollouts.score(index, opening));
      }
    } finally {
      this.isLearning = false;
      this.trial = undefined;
      this.differs = [...this.points.values()].some(({ better }) => better !== undefined);
    }
  }

  /** The place in the last rollout of the point that has had the fewest trials for how often it comes up. */
  private neediest(): number {
    let [found, most] = [-1, 0];
    this.met.forEach((point, at) => {
      const need = ++point.visits < VISITS_BEFORE_TRIAL ? 0 : point.visits / (point.trials + 1);
      if (need >= most && need > 0) [found, most] = [at, need];
    });
    return found;
  }

  private tryOptions(at: number, asPlanned: number, playAgain: () => number): void {
    const point = this.met[at]!;
    const { options, wants } = point;
    const scoreWith = (option: Option | undefined): number => {
      if (option === point.better) return asPlanned;
      this.trial = { at, option };
      return playAgain();
    };
    const usual = scoreWith(undefined);
    const scores = options.map(scoreWith);
    this.trial = undefined;
    const gains = (point.gains ??= new Float64Array(options.length));
    const squares = (point.squares ??= new Float64Array(options.length));
    // Later trials count for more, since the rest of the plan was better by then.
    const weight = Math.sqrt(++point.trials);
    let most = 0;
    point.better = undefined;
    options.forEach((option, place) => {
      const gain = weight * wants * (scores[place]! - usual);
      const [total, square] = [(gains[place]! += gain), (squares[place]! += gain * gain)];
      if (total > most && total > CLEARLY * Math.sqrt(square)) [point.better, most] = [option, total];
    });
  }
}
