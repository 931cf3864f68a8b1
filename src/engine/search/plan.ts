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
  /** Whether every other option has proved worse than the default. */
  isSettled: boolean;
}

/** A rollout is left to the defaults once it has met this many questions for the first time. */
const MOST_STRANGE = 2;
const VISITS_BEFORE_TRIAL = 3;
/** In standard errors: how much better than the default an option must do to be taken, and how much worse to be dropped. */
const CLEARLY = 1.1;
const BEATEN = 1.7;
/** Rollouts for learning are numbered apart from those that then measure the options. */
const FIRST_INDEX = 2 ** 30;
/** Some rollouts are led off the plan up to this often, since an option may pay only if later answers change too. */
const MOST_DETOURS = 3;
const LOOK_UP_COST = 2;

/**
 * What to do at the later questions that keep coming up in rollouts, where the default is not the best answer. It is
 * learnt by playing a rollout again with each option of one such question. Other sides learn too, and so oppose,
 * unless they have a policy or there are secrets, which they would learn to see through.
 */
export class Plan implements Guide {
  private readonly points = new Map<number, Point>();
  private readonly sides: SolverSides;
  /** Whether this rollout adds the points that it meets. */
  private isNoting = false;
  private strange = 0;
  /** The points of this rollout, in order. */
  private met: Point[] = [];
  /** Answers that overrule the plan, by their place in `met`. `undefined` stands for the default. */
  private forced = new Map<number, Option | undefined>();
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
      if (!this.isNoting) return undefined;
      const wants = isOurs ? rollouts.goal.wants : -rollouts.goal.wants;
      point = {
        options,
        wants,
        visits: 0,
        trials: 0,
        gains: undefined,
        squares: undefined,
        better: undefined,
        isSettled: false,
      };
      this.points.set(key, point);
    }
    const answer = this.forced.has(this.met.length) ? this.forced.get(this.met.length) : point.better;
    this.met.push(point);
    return answer !== undefined && options.includes(answer) ? answer : undefined;
  }

  /** Plays rollouts from each of these openings in turn, until their work passes `mostWork`. */
  learn(openings: readonly Option[], mostWork: number): void {
    const { rollouts } = this;
    try {
      for (let count = 0; rollouts.work < mostWork; count++) {
        const opening = openings[count % openings.length]!;
        const detours = Math.floor(count / openings.length) % (MOST_DETOURS + 1);
        this.learnFrom(() => rollouts.score(FIRST_INDEX + count, opening), detours);
      }
    } finally {
      this.isNoting = false;
      this.forced.clear();
      this.differs = [...this.points.values()].some(({ better }) => better !== undefined);
    }
  }

  /** Tries the options of one point of a rollout. A detour then takes another of them, and does the same further on. */
  private learnFrom(play: () => number, detours: number): void {
    this.forced.clear();
    for (let from = 0, taken = 0; taken <= detours; taken++) {
      this.isNoting = true;
      const asPlanned = play();
      this.isNoting = false;
      const at = this.neediest(from);
      if (at < 0) return;
      const point = this.met[at]!;
      this.tryOptions(point, (option) => (option === point.better ? asPlanned : (this.forced.set(at, option), play())));
      this.forced.set(at, point.options[point.trials % point.options.length]);
      from = at + 1;
    }
  }

  /** The place in the last rollout of the point that has had the fewest trials for how often it comes up. */
  private neediest(from: number): number {
    let [found, most] = [-1, 0];
    for (let at = from; at < this.met.length; at++) {
      const point = this.met[at]!;
      const need = ++point.visits < VISITS_BEFORE_TRIAL || point.isSettled ? 0 : point.visits / (point.trials + 1);
      if (need >= most && need > 0) [found, most] = [at, need];
    }
    return found;
  }

  private tryOptions(point: Point, scoreWith: (option: Option | undefined) => number): void {
    const { options, wants } = point;
    const usual = scoreWith(undefined);
    const scores = options.map(scoreWith);
    const gains = (point.gains ??= new Float64Array(options.length));
    const squares = (point.squares ??= new Float64Array(options.length));
    // Later trials count for more, since the rest of the plan was better by then.
    const weight = Math.sqrt(++point.trials);
    let most = 0;
    let beaten = 0;
    point.better = undefined;
    options.forEach((option, place) => {
      const gain = weight * wants * (scores[place]! - usual);
      const [total, square] = [(gains[place]! += gain), (squares[place]! += gain * gain)];
      if (total > most && total > CLEARLY * Math.sqrt(square)) [point.better, most] = [option, total];
      if (total < -BEATEN * Math.sqrt(square)) beaten++;
    });
    // One of the options is the default itself.
    point.isSettled = beaten >= options.length - 1;
  }
}
