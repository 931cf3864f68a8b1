/** The computer's thinking at one table. It goes on in the background, and is dropped when the game moves on. */
import { setTimeout } from "node:timers/promises";
import { SandtableError } from "../../engine/definition/errors.js";
import type { JobThreads } from "./job-threads.js";
import type { Action, TableCall, TableResult } from "./messages.js";
import type { TableEvent } from "./tables.js";

const FULL_DISK_WAIT_MILLISECONDS = 2000;
/** A rule's own words could hold a secret of the computer's side, so they go only to whoever runs the host. */
const CANNOT_MOVE =
  "The computer cannot make its move. The referee can lower its level, undo, hand its seat to a person, or end the table.";

/** What the computer needs of a `LiveTable`. */
interface ComputersTable {
  readonly id: string;
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result>;
  ask(call: TableCall<"thinkingJob">): Promise<TableResult<"thinkingJob">>;
  change(action: Action): Promise<unknown>;
  tellAll(event: TableEvent): void;
}

export class Computer {
  /** Why it has given up. It tries again when the table next changes, or is next opened. */
  fault: TableEvent | undefined;
  private isStopped = false;
  private thought: { key: string | undefined; readonly controller: AbortController } | undefined;

  constructor(
    private readonly table: ComputersTable,
    private readonly services: { readonly jobs: JobThreads; onNotice(message: string): void },
  ) {}

  get isThinking(): boolean {
    return this.thought !== undefined;
  }

  /** Thinks about whatever the table waits for. */
  resume(key?: string): void {
    const thought = (this.thought = { key, controller: new AbortController() });
    void this.think(thought)
      .catch((error: unknown) => thought.controller.signal.aborted || this.giveUp(error))
      .finally(() => this.thought === thought && (this.thought = undefined));
  }

  /** Hears, after each change, the key of what is to be thought about, if anything. */
  thinkAbout(key: string | undefined): void {
    this.fault = undefined;
    if (key !== undefined && key === this.thought?.key) return;
    this.thought?.controller.abort();
    this.thought = undefined;
    if (key !== undefined && !this.isStopped) this.resume(key);
  }

  /** For good. */
  stop(): void {
    this.isStopped = true;
    this.thinkAbout(undefined);
  }

  private async think(thought: NonNullable<Computer["thought"]>): Promise<void> {
    const { table } = this;
    const { signal } = thought.controller;
    const wanted = await table.inTurn(() => (signal.aborted ? undefined : table.ask({ kind: "thinkingJob" })));
    if (!wanted) return;
    thought.key = wanted.key;
    const { json, stopped } = await this.services.jobs.run(table.id, wanted.job, signal);
    if (json === undefined) throw stopped!;
    const action = { kind: "think", key: wanted.key, thought: json } as const;
    for (;;) {
      try {
        return void (await table.inTurn(() => signal.aborted || table.change(action)));
      } catch (error) {
        if (!(error instanceof SandtableError) || error.path !== "disk") throw error;
        await setTimeout(FULL_DISK_WAIT_MILLISECONDS, undefined, { signal });
      }
    }
  }

  private giveUp(error: unknown): void {
    if (error instanceof SandtableError && error.path === "host") return;
    this.services.onNotice(`The computer cannot move at table ${this.table.id}. ${(error as Error).message}`);
    const isOurs = error instanceof SandtableError && (error.code === "limit" || error.path === "load");
    const message = isOurs ? `${error.message} ${CANNOT_MOVE}` : CANNOT_MOVE;
    this.fault = { kind: "fault", error: { code: isOurs ? error.code : "faulty-rule", message } };
    this.table.tellAll(this.fault);
  }
}
