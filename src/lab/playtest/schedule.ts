import { EVERY_SIDE } from "../../engine/run/policies.js";
import type { RunOptions } from "../../engine/run/run.js";
import type { LabJobResult } from "../job.js";
import type { LabProgress, ScheduledJob, Work } from "../schedule.js";
import { settingsFor } from "./aims.js";
import { offerKey } from "./game.js";
import type { Found, GameRecord, GamesTask, PlaytestJob, Task } from "./job.js";
import { OPERATIONS_FOR_WORK, planOf, type Plan } from "./plan.js";
import type { Restriction } from "./restricted.js";
import type { Survey } from "./survey.js";
import { Tally } from "./tally.js";

export type PlainPolicy = "default" | "random";
export const PLAIN_POLICIES: readonly PlainPolicy[] = ["default", "random"];

export type Policy = Readonly<Record<string, string>>;

const MOST_GAMES_IN_A_JOB = 2_000;
const MOST_GROWTH = 4;
const MOST_LOGGED = 100;
const LEAST_WORK_FOR_STALLS = 2_000;
/** Beyond this work, a solution is too dear for every thread to repeat, so one thread plays all its games. */
const DEAR_SOLUTION = 500;
const SURVEY_SHARE = 0.05;

/** One task on its way. Its games may come back in any order and are counted in order, so threads change nothing. */
export class Series {
  readonly tally = new Tally();
  found: Found | undefined;
  isDone = false;
  private issued = 0;
  private readonly early = new Map<number, readonly GameRecord[]>();

  constructor(
    readonly task: Task,
    readonly options: RunOptions<never>,
    /** What it is expected to take, for showing progress. */
    readonly work: number,
    readonly games = 1,
    private size = 1,
  ) {}

  get share(): number {
    return this.isDone ? 1 : this.tally.games / this.games;
  }

  /** Whether games that stalled took so long that the rest were not played. */
  get isCutShort(): boolean {
    return this.task.kind === "games" && this.tally.waste > this.task.stalls.mostWork && this.tally.games < this.games;
  }

  nextStretch(): { from: number; to: number } | undefined {
    const from = this.issued;
    if (this.isDone || from >= this.games) return undefined;
    return { from, to: (this.issued = Math.min(this.games, from + this.size)) };
  }

  take(found: Found, { from, to }: PlaytestJob, pace: number): void {
    if (this.isDone) return;
    if (found.kind !== "games") {
      [this.found, this.isDone] = [found, true];
      return;
    }
    this.size = Math.max(1, Math.min(Math.ceil((to - from) * Math.min(pace, MOST_GROWTH)), MOST_GAMES_IN_A_JOB));
    this.tally.addUses(found.uses);
    this.early.set(from, found.games);
    for (let next; !this.isDone && (next = this.early.get(this.tally.games));) {
      this.early.delete(this.tally.games);
      for (const game of next) if (!this.isCutShort) this.tally.add(game);
      this.isDone = this.isCutShort || this.tally.games === this.games;
    }
  }
}

/** The work of finding one option's cost. */
export interface Costing {
  readonly forbidden: Series;
  /** For a solved game, where it could decide whether the option is never or always worth taking. */
  readonly forced?: Series;
}

/** A playtest's work, cut into jobs. Each stage is planned from what the one before it found. */
export class PlaytestSchedule implements Work {
  survey: Survey | undefined;
  plan: Plan | undefined;
  strong: Series | undefined;
  otherProcedures: Series | undefined;
  /** Every way of playing the unrestricted game, by its policies as JSON. */
  readonly matches = new Map<string, Series>();
  readonly costings = new Map<string, Costing>();
  private readonly all: Series[] = [];
  private isCostingPlanned = false;
  private shareShown = 0;

  constructor(
    private readonly subject: Pick<PlaytestJob, "procedure" | "input" | "options" | "seed">,
    private readonly runs: number | undefined,
    private readonly hasRuleList: boolean,
  ) {
    this.add(new Series({ kind: "survey" }, subject.options, 0));
  }

  get isDone(): boolean {
    return this.all.every(({ isDone }) => isDone);
  }

  get progress(): LabProgress {
    const sum = (of: (series: Series) => number): number => this.all.reduce((total, each) => total + of(each), 0);
    const costed = this.isCostingPlanned ? 0 : Math.min(this.plan?.costed ?? 0, this.survey?.distinctOptions ?? 0);
    const work = sum(({ work }) => work) + costed * this.costingWork;
    const share = this.plan ? SURVEY_SHARE + ((1 - SURVEY_SHARE) * sum(({ work, share }) => work * share)) / work : 0;
    this.shareShown = this.isDone ? 1 : Math.max(this.shareShown, share);
    return { share: this.shareShown, runs: sum(({ tally }) => tally.games) };
  }

  /** The games in which one side plays strongly, and any others by `against`. */
  seat(side: string, against: PlainPolicy): Series | undefined {
    return this.survey!.sides.ids.length === 1
      ? this.strong
      : this.matches.get(JSON.stringify(this.seatPolicy(side, against)));
  }

  plain(policy: PlainPolicy): Series | undefined {
    return this.matches.get(JSON.stringify({ [EVERY_SIDE]: policy }));
  }

  next(): ScheduledJob | undefined {
    for (const [task, series] of this.all.entries()) {
      const stretch = series.nextStretch();
      if (!stretch) continue;
      return {
        task,
        job: { kind: "playtest", ...this.subject, options: series.options, task: series.task, ...stretch },
      };
    }
    return undefined;
  }

  finish({ task, job }: ScheduledJob, { output, milliseconds }: LabJobResult, wantedMilliseconds: number): void {
    if (job.kind !== "playtest" || output.kind !== "playtest") return;
    const { found } = output;
    this.all[task]!.take(found, job, wantedMilliseconds / Math.max(milliseconds, 0.001));
    if (found.kind === "survey") this.planMatches(found.survey);
    if (this.strong?.isDone && !this.isCostingPlanned) this.planCostings();
  }

  private add(series: Series): Series {
    this.all.push(series);
    return series;
  }

  private seatPolicy(side: string, against: PlainPolicy): Policy {
    return { [side]: this.plan!.strong.policy!, [EVERY_SIDE]: against };
  }

  private get solvingWork(): number {
    const solution = this.survey?.solution;
    return typeof solution === "object" ? solution.work / OPERATIONS_FOR_WORK : 0;
  }

  private get costingWork(): number {
    return this.plan?.strong.policy === "search" ? this.plan.gameWork * this.plan.strongGames : this.solvingWork;
  }

  private get settledOptions(): RunOptions<never> {
    const { effort, ...options } = this.subject.options;
    return { ...options, ...settingsFor(this.survey!.sides, options) };
  }

  /** `strongShare` is the share of the sides that play strongly. */
  private games(policy: Policy, games: number, strongShare: number, more: Partial<GamesTask> = {}): Series {
    const { sides, lengthField, stepWork, gameWork } = this.survey!;
    const { strong, stallSteps, ...plan } = this.plan!;
    const searches = strongShare > 0 && strong.policy === "search";
    const solving = strongShare > 0 ? this.solvingWork : 0;
    const work = games * (gameWork + strongShare * (plan.gameWork - gameWork)) + solving;
    const { limits, ...settled } = this.settledOptions;
    const options = {
      ...settled,
      policy,
      ...(searches && { effort: strong.effort }),
      limits: { ...limits, steps: searches ? stallSteps.search : stallSteps.plain },
    };
    const stalls = {
      stepWork,
      decisionWork: strongShare * plan.decisionWork,
      mostWork: Math.max(work, LEAST_WORK_FOR_STALLS),
    };
    const task = { kind: "games", sides, lengthField, stalls, notesOptions: false, logged: 0, ...more } as const;
    return this.add(new Series(task, options, work, games, solving > DEAR_SOLUTION ? games : 1));
  }

  private planMatches(survey: Survey): void {
    const { strong, strongGames, seatGames, plainGames } = (this.plan = planOf(
      survey,
      this.subject.options,
      this.runs,
    ));
    this.survey = survey;
    const match = (policy: Policy, games: number, strongShare: number, more?: Partial<GamesTask>): Series => {
      const series = this.games(policy, games, strongShare, more);
      this.matches.set(JSON.stringify(policy), series);
      return series;
    };
    const logged = Math.min(MOST_LOGGED, Math.ceil(plainGames / 10));
    const byDefault = match({ [EVERY_SIDE]: "default" }, plainGames, 0, { logged });
    if (survey.decisions > 0) match({ [EVERY_SIDE]: "random" }, plainGames, 0, { logged });
    if (this.hasRuleList)
      this.otherProcedures = this.add(new Series({ kind: "other-procedures" }, this.subject.options, 0));
    this.strong = strong.policy
      ? match({ [EVERY_SIDE]: strong.policy }, strongGames, 1, { notesOptions: true })
      : byDefault;
    const { ids } = survey.sides;
    if (!strong.policy || ids.length === 1) return;
    for (const against of PLAIN_POLICIES.toReversed())
      for (const side of ids) match(this.seatPolicy(side, against), seatGames, 1 / ids.length);
  }

  private planCostings(): void {
    this.isCostingPlanned = true;
    const { sides } = this.survey!;
    const { strong, costed } = this.plan!;
    const { offers, games } = this.strong!.tally;
    const solve = (restriction: Restriction): Series =>
      this.add(new Series({ kind: "solve", sides, restriction }, this.settledOptions, this.solvingWork));
    const commonest = [...offers.values()]
      .filter(({ side }) => sides.ids.includes(side))
      .sort((a, b) => b.offered - a.offered);
    for (const offer of commonest.slice(0, costed)) {
      const { side, question, option, preferred, rejected } = offer;
      const restriction = { side, question, option };
      const costing =
        strong.policy === "search"
          ? { forbidden: this.games({ [EVERY_SIDE]: strong.policy }, games, 1, { restriction }) }
          : {
              forbidden: solve(restriction),
              forced: preferred === 0 || rejected === 0 ? solve({ isForced: true, ...restriction }) : undefined,
            };
      this.costings.set(offerKey(offer), costing);
    }
  }
}
