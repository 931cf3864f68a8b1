import type { Substep, Table } from "../definition/table.js";
import { IN_LINE, keyOfResult, type Explorer } from "../odds/explorer.js";
import type { Callable } from "../run/base-table.js";
import type { Move } from "../step/moves.js";
import type { Strategy } from "../step/strategy.js";
import { TrackingTable } from "../step/tracking-table.js";

/** A called part's result, with some moves that lead to it. */
interface Traced<Result> {
  readonly result: Result;
  readonly moves: readonly Move[];
}

const NO_STRATEGY = (): undefined => undefined;

/**
 * Tracks the moves of a step for exact odds under the policy `best`. That policy answers alike in positions with the
 * same future, so a called part that does not ask it is one fork, and one way to each result stands for all.
 */
export class MergingTable extends TrackingTable {
  private static readonly tracedParts = new WeakMap<object, Substep<never, unknown>>();

  constructor(
    private readonly explorer: Explorer<unknown>,
    state: unknown,
    strategyOf: (side: string) => Strategy | undefined,
  ) {
    super(explorer, state, strategyOf);
  }

  /** The same object each time, since the explorer keeps a part's odds under it. */
  private static traced<Input, Result>(part: Callable<Input, Result>): Substep<Input, Traced<Result>> {
    const known = this.tracedParts.get(part) as Substep<Input, Traced<Result>> | undefined;
    if (known) return known;
    const traced: Substep<Input, Traced<Result>> = {
      kind: "substep",
      resolve(inner: Table, input) {
        const table = new MergingTable(inner as Explorer<unknown>, undefined, NO_STRATEGY);
        return { result: table.callInLine(part, input), moves: table.moves };
      },
      keyOf: ({ result }) => keyOfResult(part, result),
    };
    this.tracedParts.set(part, traced);
    return traced;
  }

  private callInLine<Input, Result>(part: Callable<Input, Result>, input: Input): Result {
    return super.call(part, input);
  }

  override call<Input, Result>(part: Callable<Input, Result>, input: Input): Result {
    const traced = this.secret === undefined ? this.explorer.cachedCall(MergingTable.traced(part), input) : IN_LINE;
    if (traced === IN_LINE) return this.callInLine(part, input);
    this.moves.push(...traced.moves);
    return traced.result;
  }
}
