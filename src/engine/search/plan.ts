import { SolverSides } from "../best/decision.js";
import type { Ask, Option } from "../definition/table.js";
import { fingerprint } from "../run/interner.js";
import { mixed } from "./aligned-dice.js";
import { ChoicePoint } from "./choice-point.js";
import { sizeOf } from "./effort.js";
import type { Guide, Met } from "./rollout-table.js";
import type { Rollouts } from "./rollouts.js";

/** Rollouts for learning are numbered apart from those that then measure the options. */
const FIRST_INDEX = 2 ** 30;
/** Learning goes in stages. After each, every value is brought up to date. */
const STAGES = 8;
/** It is given up unless this share of the questions in a stage had been met before. */
const LEAST_RECURRING = 0.4;
/** A rollout that comes back to a point more often takes the default there, in case the plan goes round in a circle. */
const MOST_RETURNS = 20;
const COST = { lookUp: 2, newOption: 4 };

/**
 * What to do at the later questions of a rollout, in a game whose positions keep coming up. Rollouts try other answers
 * there, and each question is valued by the best of its answers, as in Barto, Bradtke and Singh, "Learning to Act Using
 * Real-Time Dynamic Programming" (1995). Other sides learn too, and so oppose, unless they have a policy or there are
 * secrets, which they would learn to see through.
 */
export class Plan implements Guide {
  private readonly points = new Map<number, ChoicePoint>();
  private readonly sides: SolverSides;
  /** While learning: the points of this rollout in order, each with its answer. */
  private met: [ChoicePoint, Option][] | undefined;
  private rollout = 0;
  private questions = 0;
  private scores = { count: 0, total: 0, squares: 0 };
  private deviation = 0;
  private hashed: { state: unknown; hash: number } | undefined;
  private stateSize = 0;

  constructor(private readonly rollouts: Rollouts) {
    this.sides = new SolverSides(rollouts.run, rollouts.origin.question!.side);
  }

  beginRollout(): void {
    this.rollout++;
  }

  private hashOf(state: unknown): number {
    if (state === undefined) return 0;
    if (this.hashed?.state !== state) {
      this.hashed = { state, hash: fingerprint(state) };
      this.rollouts.spend((this.stateSize ||= sizeOf(state)) / 2);
    }
    return this.hashed.hash;
  }

  answer(
    { state, path }: Met,
    side: string,
    id: string,
    options: readonly Option[],
    ask: Ask | undefined,
    usual: () => Option,
  ): Option {
    const { rollouts, sides, met } = this;
    const isOurs = side === sides.side;
    if (!sides.isOpen(side, id, options, ask) || (rollouts.hasSecrets && !isOurs)) return usual();
    rollouts.spend(COST.lookUp);
    const asked = mixed(mixed(fingerprint(id), fingerprint(ask?.who ?? side)), options.length);
    const key = mixed(mixed(this.hashOf(state), path), asked) >> 1;
    let point = this.points.get(key);
    const times = point?.meet(this.rollout) ?? 1;
    const wanted =
      times > MOST_RETURNS ? undefined : met && times === 1 ? point?.toTry(this.deviation) : point?.planned;
    const answer = wanted !== undefined && options.includes(wanted) ? wanted : usual();
    if (!met) return answer;
    if (!point) {
      point = new ChoicePoint(options, answer, isOurs ? rollouts.goal.wants : -rollouts.goal.wants);
      this.points.set(key, point);
      rollouts.spend(COST.newOption * options.length);
    }
    met.push([point, answer]);
    return answer;
  }

  /** Plays rollouts from each of these openings in turn, up to so much work. Says whether it found anything of use. */
  learn(openings: readonly Option[], mostWork: number): boolean {
    const { rollouts, points } = this;
    for (let stage = 1; stage <= STAGES; stage++) {
      const known = points.size;
      this.questions = 0;
      do this.learnFrom(openings[this.scores.count % openings.length]!);
      while (rollouts.work < (mostWork * stage) / STAGES);
      if (points.size - known >= (1 - LEAST_RECURRING) * this.questions) return false;
      // The newest points are mostly the latest in the game.
      for (const point of [...points.values()].reverse()) rollouts.spend(point.refresh(this.deviation));
    }
    return [...points.values()].some(({ planned }) => planned !== undefined);
  }

  private learnFrom(opening: Option): void {
    const { rollouts, scores } = this;
    const met: [ChoicePoint, Option][] = (this.met = []);
    const score = rollouts.score(FIRST_INDEX + scores.count++, opening);
    this.met = undefined;
    const mean = (scores.total += score) / scores.count;
    this.deviation = Math.sqrt(Math.max(0, (scores.squares += score * score) / scores.count - mean * mean));
    this.questions += met.length;
    let next: ChoicePoint | number = score;
    for (const [point, answer] of met.reverse()) {
      rollouts.spend(point.record(answer, next, this.deviation));
      next = point;
    }
  }
}
