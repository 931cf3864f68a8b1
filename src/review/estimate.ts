/**
 * A review by rollouts, in which the game's own player plays on. A decision is then worth what it gains over that
 * player's answer, so the usual answer is worth exactly nothing, and the parts add up with no bias from choosing.
 */
import type { Option } from "../engine/definition/table.js";
import { meanInterval } from "../engine/run/intervals.js";
import { streamsOf } from "../engine/run/random.js";
import { WORK_PER_EFFORT } from "../engine/search/effort.js";
import { leadOver, meanOf, Race, type Entrant } from "../engine/search/race.js";
import { Rollouts, type Origin } from "../engine/search/rollouts.js";
import { intervalOf } from "../engine/search/standing.js";
import { weigh } from "../engine/search/weigh.js";
import { BEFORE_THE_START } from "../engine/step/position.js";
import type { OpenQuestion } from "../engine/step/strategy.js";
import {
  marginOf,
  remainderOf,
  within,
  type Findings,
  type Mistake,
  type ReviewFigure,
  type Subject,
} from "./findings.js";
import type { PlayedDecision } from "./played-game.js";

/** The shares of the effort, in the order in which they are spent. */
const SHARES = { screening: 0.3, remeasuring: 0.2, own: 0.15, others: 0.1, referee: 0.03, ends: 0.08, course: 0.14 };
/** Where `evaluate` can cut rollouts short, they are cut so that the whole effort buys about this many. */
const ROLLOUTS_WANTED = 1_000;
/** No figure rests on fewer runs, whatever they cost, or is given more for each unit of effort. */
const FEWEST_RUNS = 4;
const MOST_RUNS_PER_EFFORT = 0.2;
/** The rounds that a decision gets in screening, even if that leaves no effort for some others. */
const SCREENING_ROUNDS = 6;
/** The most of the screening that goes to putting the decisions in order. */
const GLANCING = 1 / 2;
const SHORTLIST = 6;
/** A cost must be this many 95% margins, or about three standard errors, since several are tested. */
const CLEAR_MARGINS = 1.5;
const MOST_POINTS = 24;
const RUNS_FOR_A_POINT = 6;

const entrantOf = (option: Option): Entrant => ({ option, reply: undefined, scores: [] });

/** In an order of no meaning, so that any first few are a fair sample. */
function shuffled<Item>(items: readonly Item[]): Item[] {
  const random = streamsOf("review", "hint")(0);
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [order[last], order[other]] = [order[other]!, order[last]!];
  }
  return order;
}

const withChoice = ({ open, chosen }: PlayedDecision): OpenQuestion => {
  const { options } = open.question;
  return options.includes(chosen) ? open : { ...open, question: { ...open.question, options: [...options, chosen] } };
};

/** The mean of some differences, which can be as large as a chance's whole range though none has been seen. */
function meanGain(gains: readonly number[], isChance: boolean): ReviewFigure {
  const tally = gains.map((gain) => [gain, 1] as const);
  const { low, high } = meanInterval(tally, isChance && gains.every(Number.isInteger) ? 1 : undefined);
  return { value: (low + high) / 2, low, high };
}

class Estimate {
  cutShort = false;
  examined = 0;
  private readonly mostRuns: number;
  private seeds = 0;
  private done = 0;
  private readonly tally = { rollouts: 0, work: 0 };

  constructor(private readonly subject: Subject) {
    this.mostRuns = Math.max(FEWEST_RUNS, Math.ceil(subject.effort * MOST_RUNS_PER_EFFORT));
  }

  /** Does one part of the review, within its share of the work. */
  spend<Result>(part: keyof typeof SHARES, act: (work: number, report: (share: number) => void) => Result): Result {
    const { effort, report } = this.subject;
    const share = SHARES[part];
    const result = act(effort * WORK_PER_EFFORT * share, (done) => report(this.done + share * Math.min(1, done)));
    report((this.done += share));
    return result;
  }

  /** Each has dice that no other has seen. */
  private rolloutsFrom(origin: Origin, isGlance = false): Rollouts {
    const { run, goal, side, effort } = this.subject;
    const horizon = (effort * WORK_PER_EFFORT) / ROLLOUTS_WANTED;
    return new Rollouts(run, origin, goal, { seed: `review ${this.seeds++}`, horizon, judge: side, isGlance });
  }

  private race(rollouts: Rollouts, options: readonly Option[], mostWork: number, even: boolean): Race {
    const settings = { mostWork, fewestRuns: FEWEST_RUNS, mostRuns: this.mostRuns, even, forgiving: false };
    const race = new Race(rollouts, options.map(entrantOf), settings);
    race.run();
    this.tally.rollouts += race.entrants.reduce((sum, { scores }) => sum + scores.length, 0);
    this.tally.work += rollouts.work;
    this.cutShort ||= rollouts.cutShort;
    return race;
  }

  /** How many figures some work can buy, at the cost of the rollouts so far. */
  affordable(work: number): number {
    return Math.max(1, Math.floor((work * this.tally.rollouts) / this.tally.work / RUNS_FOR_A_POINT));
  }

  /** What a position is worth, after an option where it is at a question. */
  valueAt(origin: Origin, work: number, option = origin.usual ?? ""): ReviewFigure {
    const entrant = this.race(this.rolloutsFrom(origin), [option], work, true).entrants[0]!;
    return { value: meanOf(entrant), ...intervalOf(entrant.scores, this.subject.goal.goal.isChance) };
  }

  /** What some decisions gained over the usual answers, in all. Where not all can be played out, a sample stands for them. */
  gainOf(decisions: readonly PlayedDecision[], work: number, report: (share: number) => void): ReviewFigure {
    const unusual = shuffled(decisions.filter(({ open, chosen }) => chosen !== open.usual));
    if (unusual.length === 0) return { value: 0 };
    const sampled: { rollouts: Rollouts; total: number; runs: number }[] = [];
    const gains: number[] = [];
    const most = this.mostRuns * unusual.length;
    for (let spent = 0; gains.length < FEWEST_RUNS || (spent < work && gains.length < most); report(spent / work)) {
      const at = gains.length % unusual.length;
      const { open, chosen } = unusual[at]!;
      const sample = (sampled[at] ??= { rollouts: this.rolloutsFrom(open), total: 0, runs: 0 });
      const { rollouts, runs } = sample;
      const before = rollouts.work;
      gains.push(rollouts.score(runs, chosen) - rollouts.score(runs));
      sample.total += gains.at(-1)!;
      sample.runs++;
      spent += rollouts.work - before;
      this.cutShort ||= rollouts.cutShort;
    }
    const mean = sampled.reduce((sum, { total, runs }) => sum + total / runs, 0) / sampled.length;
    return within(mean * unusual.length, marginOf(meanGain(gains, this.subject.goal.goal.isChance)) * unusual.length);
  }

  /** For a secret pick: each option against the other side's best mix, since that side's pick could not be known. */
  private pickValues(decision: PlayedDecision, work: number): Map<Option, ReviewFigure> {
    const { run, goal } = this.subject;
    const settings = { effort: work / WORK_PER_EFFORT, mostRuns: this.mostRuns };
    const weighed = weigh(run, withChoice(decision), goal, { ...settings, seed: `review ${this.seeds++}` });
    this.cutShort ||= weighed.cutShort === true;
    return new Map(weighed.decision.options.map(({ option, ...figure }) => [option, figure]));
  }

  /**
   * The side's decisions, those first that are likeliest to be mistakes, since a long game's cannot all be examined:
   * the unusual ones, in the order of what `evaluate` makes of them at a glance.
   */
  private suspects(work: number): { order: number[]; spent: number } {
    const { own, goal, run } = this.subject;
    const canGlance = goal.isOwn && run.procedure.kind === "fight" && run.procedure.evaluate !== undefined;
    const order = shuffled([...own.keys()]);
    const isUsual = (index: number): boolean => own[index]!.chosen === own[index]!.open.usual;
    const unusual = order.filter((index) => !isUsual(index));
    let spent = 0;
    const losses = new Map(
      unusual.map((index) => {
        if (!canGlance || spent >= work) return [index, 0];
        const { open, chosen } = own[index]!;
        const rollouts = this.rolloutsFrom(open, true);
        const loss = goal.wants * (rollouts.score(0) - rollouts.score(0, chosen));
        spent += rollouts.work;
        return [index, loss];
      }),
    );
    return { order: [...unusual.sort((a, b) => losses.get(b)! - losses.get(a)!), ...order.filter(isUsual)], spent };
  }

  /** The options that look better than those chosen, the most promising first. Their leads are flattered by luck. */
  screen(work: number, report: (share: number) => void): Omit<Mistake, "cost">[] {
    const { own, goal } = this.subject;
    const { order, spent: glanced } = this.suspects(work * GLANCING);
    const leads: { index: number; better: Option; lead: number }[] = [];
    let spent = glanced;
    for (const index of order) {
      if (spent >= work && this.examined > 0) break;
      const { open, chosen } = own[index]!;
      const others = open.question.options.filter((option) => option !== chosen);
      const rollouts = this.rolloutsFrom(open);
      rollouts.score(0, chosen);
      const replies = rollouts.rival?.options.length ?? 1;
      const least = rollouts.work * (others.length + 1) * replies * SCREENING_ROUNDS;
      const share = Math.max(least, (work - spent) / (own.length - this.examined++));
      if (rollouts.rival) {
        const values = this.pickValues(own[index]!, share);
        const [better, { value }] = [...values][0]!;
        leads.push({ index, better, lead: goal.wants * (value - values.get(chosen)!.value) });
        spent += share;
      } else {
        const { winner, entrants } = this.race(rollouts, [chosen, ...others], share, false);
        leads.push({ index, better: winner.option, lead: goal.wants * leadOver(winner, entrants[0]!).mean });
        spent += rollouts.work;
      }
      report(Math.max(spent / work, this.examined / own.length));
    }
    return leads.filter(({ lead }) => lead > 1e-9).sort((a, b) => b.lead - a.lead);
  }

  /** What a decision cost, on fresh dice. */
  costOf({ index, better }: Omit<Mistake, "cost">, work: number): ReviewFigure {
    const { own, goal } = this.subject;
    const { open, chosen } = own[index]!;
    const rollouts = this.rolloutsFrom(open);
    rollouts.score(0, chosen);
    if (rollouts.rival) {
      const values = this.pickValues(own[index]!, work);
      const gain = remainderOf(values.get(better)!, [values.get(chosen)!]);
      return within(goal.wants * gain.value, marginOf(gain));
    }
    const [taken, other] = this.race(rollouts, [chosen, better], work, true).entrants;
    const gains = other!.scores.map((score, run) => goal.wants * (score - taken!.scores[run]!));
    return meanGain(gains, goal.goal.isChance);
  }
}

/** At most so many places in a list, evenly spread, and with some that must be there. */
function spreadOver(length: number, most: number, kept: readonly number[]): number[] {
  const count = Math.min(length, most);
  const places = Array.from({ length: count }, (_, at) => Math.floor(((at + 1) * length) / count) - 1);
  return [...new Set([...places, ...kept])].sort((a, b) => a - b);
}

export function estimated(subject: Subject): Findings {
  const { game, own, side, goal } = subject;
  const estimate = new Estimate(subject);
  // Until a game is over, only what the side itself has seen may go into a figure.
  const keepsSecrets = game.hasSecrets && game.outcome === undefined;

  const shortlist = estimate.spend("screening", (work, report) => estimate.screen(work, report)).slice(0, SHORTLIST);
  const mistakes = estimate
    .spend("remeasuring", (work, report) =>
      shortlist.map(({ index, better }, at) => {
        report(at / shortlist.length);
        return { index, better, cost: estimate.costOf({ index, better }, work / shortlist.length) };
      }),
    )
    .filter(({ cost }) => cost.value > CLEAR_MARGINS * marginOf(cost));

  const gained = estimate.spend("own", (work, report) => estimate.gainOf(own, work, report));
  const theirs = game.decisions.filter(({ open }) => open.question.side !== side);
  const others = estimate.spend("others", (work, report) =>
    keepsSecrets ? null : estimate.gainOf(theirs, work, report),
  );
  const referee = estimate.spend("referee", (work) => {
    if (keepsSecrets) return null;
    const valueOf = (position: Origin["position"]): ReviewFigure =>
      estimate.valueAt({ position }, work / game.changes.length / 2);
    const losses = game.changes.map(([before, after]) => remainderOf(valueOf(before), [valueOf(after)]));
    return remainderOf({ value: 0 }, losses);
  });

  const [start, result] = estimate.spend("ends", (work) => {
    const first = estimate.valueAt(keepsSecrets ? own[0]!.open : { position: BEFORE_THE_START }, work / 2);
    if (game.outcome !== undefined) return [first, { value: goal.goal.score(game.outcome) }];
    if (!keepsSecrets) return [first, estimate.valueAt({ position: game.now }, work / 2)];
    const { open, chosen } = own.at(-1)!;
    const isAsked = game.asked?.question.side === side;
    return [first, isAsked ? estimate.valueAt(game.asked, work / 2) : estimate.valueAt(open, work / 2, chosen)];
  });

  const course = estimate.spend("course", (work, report) => {
    const most = Math.min(MOST_POINTS, estimate.affordable(work));
    const places = spreadOver(
      own.length,
      most,
      mistakes.map(({ index }) => index),
    );
    return places.map((index, at) => {
      report(at / places.length);
      return { index, ...estimate.valueAt(own[index]!.open, work / places.length, own[index]!.chosen) };
    });
  });
  const { examined, cutShort } = estimate;
  return { start, own: gained, others, referee, result, mistakes, examined, course, ...(cutShort && { cutShort }) };
}
