/**
 * The policies `best` and `search` in a session. The session itself plays a run without them, so nothing that it does
 * again, such as an undo or a replay, ever thinks. It stops at their questions, and is given their answers from here.
 */
import { ownerOf } from "../engine/best/side-goal.js";
import { quote, SandtableError } from "../engine/definition/errors.js";
import { isRecord, sameJson } from "../engine/definition/json.js";
import { plansOnce, type Procedure, type Random } from "../engine/definition/procedure.js";
import type { Option } from "../engine/definition/table.js";
import { drawFrom } from "../engine/run/mixes.js";
import type { StrongPolicy } from "../engine/run/policies.js";
import { Run, type RunOptions } from "../engine/run/run.js";
import { checkStrongSettings, strongSettingsIn, type StrongEcho } from "../engine/run/strong-settings.js";
import { StrongRun } from "../engine/search/strong-run.js";
import { playersOf } from "../engine/search/variants.js";
import { playersMove, type AnswerMove } from "../engine/step/moves.js";
import type { Need } from "../engine/step/recording-table.js";
import { Misfit, NO_MOVES, runStep } from "../engine/step/step.js";
import { checkSides, type Seats } from "./seats.js";
import type { GameEvent, Snapshot } from "./snapshot.js";
import { streamsAt } from "./streams.js";

/** How well the computer plays one side. `usual` is the game's own player, or any other policy that was named. */
export interface Level {
  readonly policy: StrongPolicy | "usual";
  readonly effort?: number;
}

export type Levels = Readonly<Record<string, Level>>;

/** A strong policy's answer. */
export interface Thought {
  readonly answer: Option;
  readonly strong: StrongPolicy;
  /** Where it was drawn from a mix: the sum of the weights, so that the draw can be made again without thinking. */
  readonly among?: number;
}

/** Where search plans once: which of the fight's ways to play a side is to follow. The usual one is 0. */
export interface Plan {
  readonly plan: number;
}

export type StrongMove = AnswerMove & Thought;

export const isStrongMove = (event: GameEvent): event is StrongMove => "strong" in event;

/** The most that one draw from a stream can choose among. */
export const MOST_AMONG = 2 ** 32;

/** A thought as the program's move. It is refused unless it is legal, and it uses up its draw. */
export function strongMove(need: Need, { answer, strong, among }: Thought, policy: Random): StrongMove {
  const move = playersMove(need, { kind: "answer", answer }) as AnswerMove;
  const isDraw = among === undefined || (Number.isInteger(among) && among >= 1 && among <= MOST_AMONG);
  if (!isDraw || (strong !== "best" && strong !== "search"))
    throw new SandtableError("bad-answer", "That is not a move that the computer has thought of.", { path: "thought" });
  if (among !== undefined) policy.below(among);
  return { ...move, by: "program", strong, ...(among !== undefined && { among }) };
}

/** What a save keeps of strong play. */
export interface SavedStrength extends StrongEcho {
  /** For each side that is not played as `policy` and `effort` say. */
  readonly levels?: Levels;
}

type Options = Omit<RunOptions<never>, keyof SavedStrength> & SavedStrength;
type Waiting = Pick<Snapshot, "state" | "moves" | "streams">;

const POLICIES: readonly Level["policy"][] = ["usual", "search", "best"];

/**
 * Whose goal one is that is given with no side: that of the only strong side that the computer plays, or else as in any
 * driver. A save keeps it, so that no change of seats or levels can turn the goal about.
 */
export function ownerOfGoal(
  procedure: Procedure,
  input: unknown,
  options: Options,
  { players }: Seats,
): string | undefined {
  const run = new Run(procedure, input, options);
  const isStrongComputer = (side: string): boolean =>
    Array.isArray(players) && !players.includes(side) && !!run.policies.strongOf(side);
  const [only, other] = procedure.sides?.(run.setup).filter(isStrongComputer) ?? [];
  if (only !== undefined && other === undefined) return only;
  return ownerOf(new Run(procedure, input, { ...options, policy: run.policies.plain }), options);
}

export class StrongPlay {
  /** The game without the strong policies. */
  readonly run: Run;
  private readonly asStarted: StrongRun;
  private readonly options: Omit<Options, "levels">;
  private levels: Levels = {};
  /** By side. A plan rests on the set-up alone, so it outlasts an undo. */
  private readonly chosen = new Map<string, number>();
  /** By side and level, since each keeps what it has solved. */
  private readonly runs = new Map<string, StrongRun>();

  constructor(
    procedure: Procedure,
    private readonly input: unknown,
    { levels = {}, ...options }: Options,
    plans: Readonly<Record<string, number>> = {},
  ) {
    this.options = options;
    this.asStarted = new StrongRun(procedure, input, options);
    const { isStrong, plain } = this.asStarted.policies;
    this.run = isStrong ? new Run(procedure, input, { ...options, policy: plain }) : this.asStarted;
    for (const [side, level] of Object.entries(levels)) this.setLevel(side, level);
    // A plan that the game no longer has is chosen again.
    for (const [side, plan] of Object.entries(plans)) if (this.isPlan(side, plan)) this.chosen.set(side, plan);
  }

  get settings(): SavedStrength & { readonly policy: Readonly<Record<string, string>> } {
    return {
      policy: this.asStarted.policies.echo,
      ...strongSettingsIn(this.options),
      ...(Object.keys(this.levels).length > 0 && { levels: this.levels }),
    };
  }

  /** What of the input or the goal is probably not meant. */
  get warnings(): readonly string[] {
    return this.asStarted.report({}, "runs", [], null).warnings;
  }

  levelOf(side: string): Level {
    if (Object.hasOwn(this.levels, side)) return this.levels[side]!;
    const [policy, { effort }] = [this.asStarted.policies.strongOf(side), this.options];
    return policy ? { policy, ...(effort !== undefined && { effort }) } : { policy: "usual" };
  }

  setLevel(side: string, level: Level): void {
    checkSides([side], this.run, "side");
    if (!isRecord(level) || !POLICIES.includes(level.policy)) {
      const message = `A level's policy is one of ${POLICIES.join(", ")}, not ${quote(level?.policy)}.`;
      throw new SandtableError("bad-input", message, { path: "policy" });
    }
    const { policy, effort } = level;
    checkStrongSettings({ effort }, this.run.procedure, this.run.setup);
    if (Object.hasOwn(this.run.procedure.policies ?? {}, policy) && policy !== "usual") {
      const message = `${this.run.procedure.name} has its own policy ${policy}, which only a new game can be given.`;
      throw new SandtableError("bad-input", message, { path: "policy" });
    }
    const before = this.levelOf(side);
    this.levels = { ...this.levels, [side]: { policy, ...(effort !== undefined && { effort }) } };
    if (!sameJson(before, this.levelOf(side))) this.chosen.delete(side);
  }

  /** What a save keeps of the plans. */
  get savedPlans(): { readonly plans?: Readonly<Record<string, number>> } {
    return this.chosen.size > 0 ? { plans: Object.fromEntries(this.chosen) } : {};
  }

  hasPlan(side: string): boolean {
    return this.chosen.has(side);
  }

  private plansFor(side: string): boolean {
    const { procedure, setup } = this.run;
    return plansOnce(procedure) && !!procedure.sides?.(setup).includes(side) && this.levelOf(side).policy === "search";
  }

  private isPlan(side: string, plan: number): boolean {
    return this.plansFor(side) && Number.isInteger(plan) && playersOf(this.run, side)[plan] !== undefined;
  }

  /** The first of the computer's sides that has yet to choose its plan. */
  unplanned({ players }: Seats): string | undefined {
    const { procedure, setup } = this.run;
    if (players === null || !plansOnce(procedure)) return undefined;
    return procedure
      .sides?.(setup)
      .find((side) => !players.includes(side) && !this.hasPlan(side) && this.plansFor(side));
  }

  /** Chooses a side's plan, just as `roll` would. It changes nothing. */
  plan(side: string, onStage?: (soFar: Plan, share: number) => void): Plan {
    return { plan: this.runFor(side).choosePlan(side, onStage && ((plan, share) => onStage({ plan }, share))) };
  }

  follow(side: string, { plan }: Plan): void {
    if (!this.isPlan(side, plan))
      throw new SandtableError("bad-answer", "That is not a plan that the computer has thought of.", {
        path: "thought",
      });
    this.chosen.set(side, plan);
  }

  /** Whether a strong policy answers this, and not a standing preference or the default of a ruling. */
  readonly answers = (need: Need): boolean =>
    need.kind !== "dice" &&
    !need.ask?.ruling &&
    this.levelOf(need.side).policy !== "usual" &&
    this.run.preferences.pick(need.side, need.id, need.options, need.ask) === undefined;

  private runFor(side: string): StrongRun {
    if (!Object.hasOwn(this.levels, side)) return this.asStarted;
    const level = this.levelOf(side);
    const key = JSON.stringify([side, level]);
    if (!this.runs.has(key)) {
      const policy = { ...this.run.policies.echo, [side]: level.policy };
      this.runs.set(
        key,
        new StrongRun(this.run.procedure, this.input, { ...this.options, policy, effort: level.effort }),
      );
    }
    return this.runs.get(key)!;
  }

  /** Answers the question that a position waits at, just as `roll` would. It changes nothing. */
  think(at: Waiting, side: string, onStage?: (soFar: Thought) => void): Thought {
    const strong = this.levelOf(side).policy as StrongPolicy;
    /** Each answer draws from its own copy of the game's stream. */
    function drawing(answerBy: (random: Random) => Option): Thought {
      const stream = streamsAt(at.streams).policy;
      let among: number | undefined;
      const answer = answerBy({ below: (count) => stream.below((among = count)) });
      return { answer, strong, ...(among !== undefined && { among }) };
    }
    const run = this.runFor(side);
    if (this.hasPlan(side)) run.plans.set(side, this.chosen.get(side)!);
    run.onStage = onStage && ((mix) => onStage(drawing((random) => drawFrom(mix, random))));
    return drawing((random) => {
      const { need } = runStep(run, at, NO_MOVES, random);
      if (!need || need.kind === "dice" || need.side !== side) throw new Misfit();
      return need.auto();
    });
  }
}
