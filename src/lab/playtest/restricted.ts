/** Restricted play: the same procedure, but for one option. Every driver and every look ahead then sees the change. */
import type { Check, NamedPolicy, Procedure } from "../../engine/definition/procedure.js";
import type { Ask, Option, Player, SecretPick, Table } from "../../engine/definition/table.js";
import type { Callable } from "../../engine/run/base-table.js";
import { ForwardingTable } from "../../engine/run/forwarding-table.js";
import type { Grouping } from "./option-groups.js";

export interface Restriction {
  readonly side: string;
  readonly question: string;
  readonly option: Option;
  /** Forbids every other option where this one is offered, in place of forbidding it. */
  readonly isForced?: boolean;
}

/** What every table of one restricted procedure shares. */
interface Terms extends Restriction {
  readonly groupOf: Grouping;
  /** The drivers remember a called part by its identity, so each is wrapped once. */
  readonly parts: WeakMap<object, object>;
}

class RestrictingTable extends ForwardingTable {
  constructor(
    table: Table,
    private readonly terms: Terms,
    private readonly player: Player | undefined,
  ) {
    super(table);
  }

  /** A question keeps its options if the restriction would leave it none. */
  private narrowed(pick: SecretPick): SecretPick {
    const { side, question, option, isForced = false, groupOf } = this.terms;
    if (pick.side !== side || pick.id !== question || pick.ruling) return pick;
    const isAllowed = (answer: Option): boolean => (groupOf(question, answer, pick).option === option) === isForced;
    const options = pick.options.filter(isAllowed);
    const { situation, free, default: usual } = pick;
    if (options.length === 0 || (options.length === pick.options.length && (isForced || !free))) return pick;
    const played = (among: readonly Option[]): Option | undefined =>
      situation === undefined ? undefined : this.player?.[question]?.(situation as never, among);
    return {
      ...pick,
      options,
      // The game's own player may count on a full list, so it is asked here, and overruled if need be.
      situation: undefined,
      default() {
        const first = played(pick.options) ?? (typeof usual === "function" ? usual() : usual);
        return first !== undefined && isAllowed(first) ? first : options[0]!;
      },
      free: free && ((answer) => free(answer) ?? (isAllowed(answer) ? undefined : { message: "It is forbidden." })),
    };
  }

  choose<A extends Option>(side: string, id: string, options: readonly A[], ask?: Ask<A>): A {
    if (side !== this.terms.side || id !== this.terms.question) return this.table.choose(side, id, options, ask);
    const pick = this.narrowed({ side, id, options, ...(ask as Ask | undefined) });
    return this.table.choose(side, id, pick.options, pick) as A;
  }

  together<A extends Option>(picks: readonly SecretPick<A>[]): A[] {
    return this.table.together((picks as unknown as SecretPick[]).map((pick) => this.narrowed(pick))) as A[];
  }

  call<Input, Result>(part: Callable<Input, Result>, input: Input): Result {
    const { terms } = this;
    if (!terms.parts.has(part)) {
      const player = part.kind === "check" ? (part as unknown as Check).player : this.player;
      const resolve = (table: Table, setup: never): Result =>
        part.resolve(new RestrictingTable(table, terms, player), setup);
      terms.parts.set(part, { ...part, resolve });
    }
    return this.table.call(terms.parts.get(part) as Callable<Input, Result>, input);
  }
}

/** A policy that names the forbidden option leaves the question at its default. */
function heeding(policy: NamedPolicy, { side, question: id }: Restriction): NamedPolicy {
  return {
    summary: policy.summary,
    answer(question, view, random) {
      const answer = policy.answer(question, view, random);
      const isRestricted = question.side === side && question.id === id;
      return isRestricted && !question.options.includes(answer!) ? undefined : answer;
    },
  };
}

export function restricted(procedure: Procedure, restriction: Restriction, groupOf: Grouping): Procedure {
  const terms = { groupOf, parts: new WeakMap<object, object>(), ...restriction };
  const around = (table: Table): Table => new RestrictingTable(table, terms, procedure.player);
  const named = Object.entries(procedure.policies ?? {}).map(([name, each]) => [name, heeding(each, restriction)]);
  const policies = Object.fromEntries(named) as Record<string, NamedPolicy>;
  if (procedure.kind === "check") {
    return { ...procedure, policies, resolve: (table, setup) => procedure.resolve(around(table), setup) };
  }
  return {
    ...procedure,
    policies,
    start: (table, setup) => procedure.start(around(table), setup),
    step: (table, state, setup) => procedure.step(around(table), state, setup),
  };
}
