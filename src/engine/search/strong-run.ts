import { bestStrategy } from "../best/strategy.js";
import type { Procedure } from "../definition/procedure.js";
import type { Table } from "../definition/table.js";
import type { StrongPolicy } from "../run/policies.js";
import { Run, type RunOptions } from "../run/run.js";
import type { Strategy } from "../step/strategy.js";
import { TrackingTable } from "../step/tracking-table.js";
import { searchStrategy } from "./strategy.js";

const STRATEGIES = { best: bestStrategy, search: searchStrategy };

/** A run in which the policies `best` and `search` can answer. Every driver plays one. */
export class StrongRun extends Run {
  private readonly strategies: Partial<Record<StrongPolicy, Strategy>> = {};

  constructor(
    procedure: Procedure,
    private readonly givenInput: unknown,
    private readonly options: RunOptions<never> = {},
  ) {
    super(procedure, givenInput, options);
  }

  /** The same game without the strong policies. What is imagined in it cites no rule and uses no setting of this one. */
  imagined(): Run {
    return new Run(this.procedure, this.givenInput, { ...this.options, policy: this.policies.plain });
  }

  private tracked(table: Table, state: unknown): Table {
    if (!this.policies.isStrong) return table;
    return new TrackingTable(table, state, (side) => {
      const policy = this.policies.strongOf(side);
      return policy && (this.strategies[policy] ??= STRATEGIES[policy](this.imagined(), this.options));
    });
  }

  override start(table: Table): unknown {
    return super.start(this.tracked(table, undefined));
  }

  override step(table: Table, state: unknown): unknown {
    return super.step(this.tracked(table, state), state);
  }
}
