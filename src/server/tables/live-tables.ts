/** Which tables are in memory. One comes in when it is asked about, and leaves when nobody has used it for a while. */
import type { Viewer } from "../../host/shared/protocol.js";
import { LiveTable, type Services } from "./live-table.js";
import { stopping } from "./thread.js";

const SWEEP_MILLISECONDS = 1000;
const THREAD_SWEEP_MILLISECONDS = 60_000;

export class LiveTables {
  private readonly tables = new Map<string, LiveTable>();
  private readonly timers: NodeJS.Timeout[];
  private isOpen = true;
  private isSweeping = false;

  constructor(private readonly services: Services) {
    const { limits, rules, jobs } = services;
    this.timers = [
      setInterval(() => void this.sweep(), Math.min(SWEEP_MILLISECONDS, limits.idleSeconds * 1000)).unref(),
      setInterval(() => (rules.endSurplus(), jobs.endIdle()), THREAD_SWEEP_MILLISECONDS).unref(),
    ];
  }

  checkOpen(): void {
    if (!this.isOpen) throw stopping();
  }

  /** A caller with a wrong token brings no table into memory. */
  tokensOf(id: string): ReadonlyMap<string, Viewer> {
    this.checkOpen();
    return this.tables.get(id)?.tokens ?? this.services.rows.tokens(id);
  }

  find(id: string): LiveTable | undefined {
    this.checkOpen();
    if (this.tables.has(id)) return this.tables.get(id);
    const row = this.services.rows.table(id);
    if (!row) return undefined;
    this.tables.set(id, new LiveTable(id, row, this.services));
    return this.tables.get(id);
  }

  /** For whoever has the table's turn. */
  async delete(table: LiveTable): Promise<void> {
    await table.delete();
    this.tables.delete(table.id);
  }

  /** Refuses new requests, and saves each table once those before are done. */
  async close(): Promise<void> {
    this.isOpen = false;
    this.timers.forEach(clearInterval);
    await Promise.allSettled(
      [...this.tables.values()].map((table) => {
        table.computer.stop();
        return table.inTurn(() => (table.closeStreams("stopping"), table.putAway()));
      }),
    );
  }

  /** Those that are idle, and those used longest ago until the rest fit in memory. */
  private leaving(): LiveTable[] {
    const { limits, rules } = this.services;
    const idleSince = performance.now() - limits.idleSeconds * 1000;
    const open = [...this.tables.values()].filter((table) => rules.holds(table.id) || !table.isWatched);
    let megabytes = 0;
    return open
      .sort((a, b) => b.lastUsed - a.lastUsed)
      .filter((table) => (megabytes += table.megabytes) > limits.tableMegabytes || table.lastUsed <= idleSince)
      .reverse();
  }

  private async sweep(): Promise<void> {
    if (this.isSweeping) return;
    this.isSweeping = true;
    const [{ rules }, began] = [this.services, performance.now()];
    // One at a time, so that the saving does not hold up play.
    for (const table of this.leaving()) {
      if (table.isBusy || table.lastUsed > began || !this.isOpen) continue;
      await table.inTurn(() => table.putAway()).catch(() => undefined);
      if (!table.isBusy && !table.isWatched && !rules.holds(table.id)) this.tables.delete(table.id);
    }
    this.isSweeping = false;
  }
}
