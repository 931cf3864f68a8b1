/**
 * The threads that hold open tables. What a thread holds is only a copy of what is on the disk, so a table can be
 * opened in another at any time. When one call is slow, the thread is left to it, and the other tables move on.
 */
import { availableParallelism } from "node:os";
import { faultyRule, type SandtableError } from "../../engine/definition/errors.js";
import type { OwnGame, Reply, StoredTable, TableCall, TableResult } from "./messages.js";
import type { TableLimits } from "./tables.js";
import {
  errorFrom,
  residentMegabytes,
  startThread,
  stopping,
  TICK_MILLISECONDS,
  ticksIn,
  type Thread,
} from "./thread.js";

/** The main thread needs a core too. */
const USUAL_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
/** Until a thread holds so many, another is not worth its memory. */
const FEW_TABLES = 32;
const MOST_THREADS = { usual: USUAL_THREADS + 4, suspect: 2 };
const SLOW_TICKS = ticksIn(0.25);
/** When slow calls hold every usual thread, they have only this long. */
const CROWDED_TICKS = ticksIn(1);
const SPARE_AFTER_MILLISECONDS = 1000;

/** A table whose rules had to be stopped is a suspect, and is kept apart from the others. */
type Lane = keyof typeof MOST_THREADS;

export interface TableSource {
  readonly id: string;
  readonly procedure: string;
  /** Read only if no thread holds the table. A table that is being made has none. */
  stored(): StoredTable | undefined;
}

interface Call {
  readonly table: TableSource;
  readonly call: TableCall;
  resolve(result: TableResult): void;
  reject(error: unknown): void;
}

interface Holder {
  readonly thread: Thread;
  readonly lane: Lane;
  readonly tables: Set<string>;
  readonly calls: Map<number, Call>;
  /** The call that it was last seen in. Ticks are counted, not timed, so that a laptop's sleep stops no rule. */
  seen?: { readonly id: number; readonly megabytes: number; ticks: number };
}

const isSlow = ({ seen, thread }: Holder): boolean =>
  seen !== undefined && seen.ticks >= SLOW_TICKS && seen.id === thread.running;

/** A game that is slow at one table may be so at its others, so their calls go last. */
function othersFirst(calls: readonly [number, Call][], slow: Call | undefined): [number, Call][] {
  const isAlike = ([, { table }]: [number, Call]): number => Number(table.procedure === slow?.table.procedure);
  return calls.toSorted((a, b) => isAlike(a) - isAlike(b));
}

const stopped = (why: string): SandtableError =>
  faultyRule(`The game's rules ${why}, and were stopped. The table is as it was.`);

export class RuleThreads {
  private holders: Holder[] = [];
  private readonly holderOf = new Map<string, Holder>();
  private readonly suspects = new Set<string>();
  private unplaced: Call[] = [];
  private ticker: NodeJS.Timeout | undefined;
  private spareTimer: NodeJS.Timeout | undefined;
  private isOpen = true;

  constructor(
    private games: readonly OwnGame[],
    private readonly limits: TableLimits,
  ) {}

  /** Settles once the users' games have loaded. */
  async start(): Promise<readonly OwnGame[]> {
    return (this.games = await this.addThread("usual").thread.started);
  }

  /** A table may have only one call under way. */
  run(table: TableSource, call: TableCall): Promise<TableResult> {
    return new Promise((resolve, reject) => this.place({ table, call, resolve, reject }));
  }

  holds(table: string): boolean {
    return this.holderOf.has(table);
  }

  /** Its next call opens it from the disk. */
  forget(table: string): void {
    const holder = this.holderOf.get(table);
    holder?.thread.send({ kind: "forget", table });
    holder?.tables.delete(table);
    this.holderOf.delete(table);
  }

  /** For a table that is deleted, or was never made. */
  forgetForGood(table: string): void {
    this.forget(table);
    this.suspects.delete(table);
  }

  /** Ends the threads that slow calls made necessary, once they hold nothing. */
  endSurplus(): void {
    const surplus = [...this.inLane("usual").slice(USUAL_THREADS + 1), ...this.inLane("suspect")];
    for (const holder of surplus) if (holder.tables.size + holder.calls.size === 0) this.remove(holder, stopping());
  }

  async close(): Promise<void> {
    this.isOpen = false;
    clearInterval(this.ticker);
    clearTimeout(this.spareTimer);
    for (const call of [...this.unplaced, ...this.holders.flatMap(({ calls }) => [...calls.values()])]) {
      call.reject(stopping());
    }
    await Promise.all(this.holders.map(({ thread }) => thread.end()));
  }

  private inLane(lane: Lane): Holder[] {
    return this.holders.filter((holder) => holder.lane === lane);
  }

  private laneOf({ table }: Call): Lane {
    return this.suspects.has(table.id) ? "suspect" : "usual";
  }

  private addThread(lane: Lane): Holder {
    const thread = startThread(this.games, false, {
      onReply: (reply) => this.settle(holder, reply),
      onFailure: (error) => this.remove(holder, error),
    });
    const holder: Holder = { thread, lane, tables: new Set(), calls: new Map() };
    this.holders.push(holder);
    return holder;
  }

  /** Tables that must leave a slow thread should not wait for another to start. */
  private keepSpare(): void {
    this.spareTimer ??= setTimeout(() => {
      this.spareTimer = undefined;
      const usual = this.inLane("usual");
      const free = usual.filter((holder) => !isSlow(holder));
      if (free.length < 2 && usual.length < MOST_THREADS.usual) this.addThread("usual");
    }, SPARE_AFTER_MILLISECONDS).unref();
  }

  private choose(lane: Lane): Holder | undefined {
    const all = this.inLane(lane);
    const free = all.filter((holder) => !isSlow(holder)).slice(0, USUAL_THREADS);
    const roomy = free.find(({ tables }) => tables.size < FEW_TABLES);
    if (roomy) return roomy;
    if (free.length < USUAL_THREADS && all.length < MOST_THREADS[lane]) return this.addThread(lane);
    return free.sort((a, b) => a.tables.size - b.tables.size)[0];
  }

  private place(call: Call): void {
    if (!this.isOpen) return call.reject(stopping());
    this.ticker ??= setInterval(() => this.tick(), TICK_MILLISECONDS);
    const { id, procedure } = call.table;
    const last = this.holderOf.get(id);
    if (last && isSlow(last)) this.forget(id);
    const holder = this.holderOf.get(id) ?? this.choose(this.laneOf(call));
    if (!holder) return void this.unplaced.push(call);
    try {
      const stored = this.holderOf.has(id) ? undefined : call.table.stored();
      holder.calls.set(holder.thread.send({ kind: "table", table: id, procedure, stored, call: call.call }), call);
    } catch (error) {
      return call.reject(error);
    }
    holder.tables.add(id);
    this.holderOf.set(id, holder);
    this.keepSpare();
  }

  private settle(holder: Holder, { id, result, thrown, isDropped }: Reply): void {
    const call = holder.calls.get(id);
    if (!call) return;
    holder.calls.delete(id);
    if (isDropped) this.forget(call.table.id);
    if (thrown) call.reject(errorFrom(thrown));
    else call.resolve(result as TableResult);
  }

  /** Sends elsewhere the calls that came after one. Should this thread do them too, nothing comes of it. */
  private moveCallsAfter(holder: Holder, running: number): void {
    const behind = [...holder.calls].filter(([id]) => id > running);
    if (behind.length > 0) holder.thread.cancelAll();
    for (const [id, call] of othersFirst(behind, holder.calls.get(running))) {
      holder.calls.delete(id);
      this.forget(call.table.id);
      this.place(call);
    }
  }

  /** Fails the call that a thread is in, and sends the rest elsewhere. If it was in none, they all fail. */
  private remove(holder: Holder, error: SandtableError, running = holder.thread.running): void {
    const { thread, calls, tables } = holder;
    void thread.end();
    this.holders = this.holders.filter((each) => each !== holder);
    for (const table of tables) this.holderOf.delete(table);
    for (const [id, call] of othersFirst([...calls], calls.get(running))) {
      if (id === running) this.suspects.add(call.table.id);
      if (id === running || running === 0) call.reject(error);
      else this.place(call);
    }
  }

  private watch(holder: Holder, megabytes: number): void {
    const { ruleSeconds, ruleMegabytes } = this.limits;
    const id = holder.thread.running;
    if (id === 0) return void (holder.seen = undefined);
    const seen = (holder.seen = holder.seen?.id === id ? holder.seen : { id, megabytes, ticks: 0 });
    seen.ticks++;
    const isCrowded = holder.lane === "usual" && this.unplaced.some((call) => this.laneOf(call) === "usual");
    if (megabytes - seen.megabytes > ruleMegabytes) {
      this.remove(holder, stopped(`took more than ${ruleMegabytes} MB of memory`), id);
    } else if (seen.ticks > ticksIn(ruleSeconds)) {
      this.remove(holder, stopped(`did not finish in ${ruleSeconds} s`), id);
    } else if (isCrowded && seen.ticks > CROWDED_TICKS) {
      this.remove(holder, stopped("were slow while other tables waited"), id);
    } else if (isSlow(holder)) this.moveCallsAfter(holder, id);
    for (const call of this.unplaced.splice(0)) this.place(call);
  }

  private tick(): void {
    const megabytes = residentMegabytes();
    for (const holder of this.holders) this.watch(holder, megabytes);
    for (const call of this.unplaced.splice(0)) this.place(call);
    if (this.holders.some(({ calls, seen }) => calls.size > 0 || seen)) return;
    clearInterval(this.ticker);
    this.ticker = undefined;
  }
}
