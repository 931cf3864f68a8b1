import { SandtableError } from "../definition/errors.js";
import { isOutOfReach } from "../definition/limits.js";
import { hidesState } from "../definition/procedure.js";
import type { Mix } from "../definition/table.js";
import { Budget, type Progress } from "../odds/budget.js";
import { EVERY_SIDE, resolvePolicies, type Policies, type PolicyChoice } from "../run/policies.js";
import type { Run, RunOptions } from "../run/run.js";
import { StateIndex } from "../run/state-index.js";
import { BEFORE_THE_START, type Position } from "../step/position.js";
import type { OpenQuestion, Strategy } from "../step/strategy.js";
import { answerAt, beforePicks, keyOf } from "./answer.js";
import { SolverSides, type OptionValue } from "./decision.js";
import { goalOf } from "./side-goal.js";
import { Solution } from "./solution.js";

export const POLICY_PEEKS =
  "This game has secrets, and the policy best sees them all. The policy search sees only its side's view.";

/** The answers that are remembered, counted by their options. */
const MOST_REMEMBERED = 1_000_000;
/** Where the whole game is out of reach, what is left of it gets this share of the work. */
const SHARE_FOR_THE_REST = 1 / 5;

function tooLarge({ procedure }: Run, { path }: SandtableError): SandtableError {
  const limit = path!.replace("limit.", "");
  const raise = procedure.enumerable === false ? "" : `, or raise the limit "${limit}" with --limit ${limit}=N`;
  const message = `${procedure.name} is too large for the policy best to solve. Use --policy search instead${raise}.`;
  // No estimate can stand in for it, so it is not blamed on a limit.
  return new SandtableError("limit", message, { path: "policy" });
}

/** The solutions that the policy `best` plays by: one for each side that has a goal of its own. */
export class BestPlay {
  readonly policies: Policies;
  private readonly bySide = new Map<string, Solution>();
  private readonly byOwner = new Map<string | undefined, Solution>();
  private isWholeTooLarge = false;

  /** `run` is the game without its strong policies, and `options` are as they were given. */
  constructor(
    private readonly run: Run,
    private readonly options: RunOptions<never>,
  ) {
    this.policies = resolvePolicies(options.policy as PolicyChoice | undefined, run.procedure, run.setup);
  }

  /** A side that was given no policy is taken to play best. One that was given a plain policy is answered by best reply. */
  private readonly playsBest = (side: string): boolean => {
    const { policies } = this;
    return policies.strongOf(side) !== undefined || !(policies.isGiven(side) || policies.isGiven(EVERY_SIDE));
  };

  private readonly isBest = (side: string): boolean => this.policies.strongOf(side) === "best";

  /** The solution that a side plays by. It is of the whole game if it can be, so that no answer depends on the last. */
  solutionFor(side: string, from: Position = BEFORE_THE_START, onProgress?: Progress): Solution {
    const { run, options } = this;
    if (this.bySide.has(side)) return this.bySide.get(side)!;
    const { goal, owner } = goalOf(run, side, options);
    // With nobody named, the goal goes to the first side that the solver meets, as it does in `best`.
    const isFirstAsked = options.goal !== undefined && options.side === undefined && this.isBest(EVERY_SIDE);
    const solve = (position: Position, whose: string | undefined, share: number): Solution => {
      const limits = { ...run.limits, work: Math.ceil(run.limits.work * share) };
      const sides = new SolverSides(run, whose, this.playsBest);
      const solution = new Solution(run, goal, sides, new Budget(limits, onProgress));
      solution.open(position);
      goal.checkField();
      return solution;
    };
    const seat = isFirstAsked ? undefined : owner;
    let solution = this.byOwner.get(seat);
    try {
      if (!this.isWholeTooLarge) solution ??= solve(BEFORE_THE_START, seat, 1);
    } catch (error) {
      if (!isOutOfReach(error) || from.state === undefined) throw error;
      this.isWholeTooLarge = true;
    }
    solution ??= solve(from, owner, SHARE_FOR_THE_REST);
    this.byOwner.set(seat, solution);
    this.bySide.set(side, solution);
    return solution;
  }

  /** Runs something that solves, and words a refusal for the policy. */
  solving<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      this.bySide.clear();
      this.byOwner.clear();
      throw isOutOfReach(error) ? tooLarge(this.run, error as SandtableError) : error;
    }
  }

  /** A game that hides part of its state is warned of in every result. Secret dice and answers alone would not be. */
  checkSecrets({ sides }: Solution): void {
    const { procedure } = this.run;
    if (!sides.metSecrets || hidesState(procedure)) return;
    const message = `The policy best would see the secret dice and answers of ${procedure.name}. Use --policy search instead.`;
    throw new SandtableError("unavailable", message, { path: "policy" });
  }

  private workOut(open: OpenQuestion): (Mix & { readonly values: readonly OptionValue[] }) | undefined {
    const solution = this.solutionFor(open.question.side, beforePicks(open.position, open.picksBefore));
    solution.budget.restart(this.run.limits);
    const { mix, decision } = answerAt(solution, open.position, open, this.isBest);
    this.checkSecrets(solution);
    return mix && Object.assign(mix, { values: decision!.options });
  }

  readonly strategy = remembering((open) => this.solving(() => this.workOut(open)));
}

/** A strategy that works out each position once. Where it has no mix, the usual answer stands. */
export function remembering(mixAt: (open: OpenQuestion) => Mix | undefined): Strategy {
  let [positions, mixes, size] = [new StateIndex(), [] as (Mix | undefined)[], 0];
  return (open) => {
    if (size > MOST_REMEMBERED) [positions, mixes, size] = [new StateIndex(), [], 0];
    const id = positions.idOf(keyOf(open.position, open));
    if (mixes[id] === undefined) {
      mixes[id] = mixAt(open);
      size += open.question.options.length + positions.lastSize / 8;
    }
    return mixes[id] ?? [[open.usual, 1]];
  };
}

/** The policy `best`. Its mixes carry the options' `values`. */
export const bestStrategy = (run: Run, options: RunOptions<never>): Strategy => new BestPlay(run, options).strategy;
