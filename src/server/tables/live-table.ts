/**
 * A table that is in use, as the main thread holds it. Its requests take turns, and a change's turn lasts until it is
 * on the disk. So nobody is ever shown what could still be lost.
 */
import { SandtableError } from "../../engine/definition/errors.js";
import type { Viewer } from "../../host/shared/protocol.js";
import type { TalkLine } from "../../host/shared/routes.js";
import type { Commit } from "./commits.js";
import { Computer } from "./computer.js";
import type { JobThreads } from "./job-threads.js";
import type { Action, StoredTable, TableCall, TableResult, Watching } from "./messages.js";
import type { Rows, TableRow } from "./rows.js";
import type { RuleThreads } from "./rule-threads.js";
import type { Access, JsonText, TableEvent, TableLimits, WatchOptions } from "./tables.js";
import { badToken } from "./tokens.js";

/** Moves are folded into a save once they outweigh it, so saving costs each move the same however long the game is. */
const LEAST_SIZE_WORTH_SAVING = 32_000;
/** What a game takes in memory, by measuring the five games early and late. */
const BYTES_HELD = { byAnyGame: 100_000, forEachStored: 2.5 };

/** What all of a host's tables share. */
export interface Services {
  readonly rows: Rows;
  readonly commit: Commit;
  readonly rules: RuleThreads;
  readonly jobs: JobThreads;
  readonly limits: TableLimits;
  onNotice(message: string): void;
}

/** More rows to write in a change's commit. */
type Write = () => void;

interface Watcher {
  readonly tokenHash: string;
  watching: Watching;
  listener(event: TableEvent): void;
}

/** A table that is full can still be ended and followed, and its links revoked. */
function isManaging(action: Action): boolean {
  if (action.kind !== "submit") return action.kind === "follow";
  const kind = action.submission.command?.kind;
  return kind === "end" || kind === "seat";
}

export class LiveTable {
  readonly procedure: string;
  readonly computer: Computer;
  /** By hash. */
  tokens: ReadonlyMap<string, Viewer>;
  lastUsed = performance.now();
  private row: { -readonly [Key in keyof TableRow]: TableRow[Key] };
  private readonly watchers = new Set<Watcher>();
  private lastTurn: Promise<unknown> = Promise.resolve();
  private turns = 0;
  private isDeleted = false;
  /** Rises when folding fails, which puts off the next try. */
  private leastSizeWorthSaving = LEAST_SIZE_WORTH_SAVING;

  constructor(
    readonly id: string,
    row: TableRow,
    private readonly services: Services,
  ) {
    this.procedure = row.procedure;
    this.row = { ...row };
    this.tokens = services.rows.tokens(id);
    this.computer = new Computer(this, services);
    if (row.isThinking) this.computer.resume();
  }

  get isBusy(): boolean {
    return this.turns > 0 || this.computer.isThinking;
  }

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  get megabytes(): number {
    return (BYTES_HELD.byAnyGame + BYTES_HELD.forEachStored * (this.row.saveSize + this.row.movesSize)) / 2 ** 20;
  }

  stored(): StoredTable {
    return this.services.rows.stored(this.id);
  }

  /** Does the host's own work, after all that was asked before it. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.turns++;
    const turn = this.lastTurn.then(() => (this.isDeleted ? Promise.reject(badToken()) : work()));
    const finish = (): void => void this.turns--;
    this.lastTurn = turn.then(finish, finish);
    return turn;
  }

  /** The same for a caller, whose token may be revoked while it waits. */
  inTurnOf<Result>({ tokenHash }: Access, work: () => Result | Promise<Result>): Promise<Result> {
    const { waitingRequests } = this.services.limits;
    if (this.turns >= waitingRequests) {
      const message = `${waitingRequests} requests are already waiting at this table. Try again in a moment.`;
      return Promise.reject(new SandtableError("limit", message, { path: "waitingRequests" }));
    }
    this.lastUsed = performance.now();
    return this.inTurn(() => (this.tokens.has(tokenHash) ? work() : Promise.reject(badToken())));
  }

  // All that follows is for whoever has the turn.

  ask<Call extends TableCall>(call: Call): Promise<TableResult<Call["kind"]>> {
    return this.services.rules.run(this, call) as Promise<TableResult<Call["kind"]>>;
  }

  /** A table that grew without end could no longer be opened within the rules' own limits. */
  private checkRoom(): void {
    const [{ row }, { moves, storedBytes }] = [this, this.services.limits];
    const full = (path: string, why: string): SandtableError =>
      new SandtableError("limit", `This table ${why}, which is the most. End it, and go on from its save.`, { path });
    if (row.moves >= moves) throw full("moves", `has had ${moves} moves`);
    if (row.saveSize + row.movesSize >= storedBytes) throw full("storedBytes", `stores ${storedBytes} bytes`);
  }

  /** Gives the update of whoever submitted the action. */
  async change(action: Action | undefined, alsoWrite?: Write): Promise<JsonText | undefined> {
    const { rows, commit, rules } = this.services;
    const { id, row } = this;
    if (!action) return void (await this.commitTokens(alsoWrite!));
    if (!isManaging(action)) this.checkRoom();
    const watchers = [...this.watchers];
    const watching = watchers.map((watcher) => watcher.watching);
    const { toStore, reply, updates, thinking } = await this.ask({ kind: "change", action, watching });
    if (!toStore) {
      if (alsoWrite) await this.commitTokens(alsoWrite);
      return reply;
    }

    const [{ isSave, json }, isThinking] = [toStore, thinking !== undefined];
    const write = (): void => {
      (isSave ? rows.setSave : rows.addMove)(id, row.moves + 1, json);
      if (isThinking !== row.isThinking) rows.setThinking(id, isThinking);
      alsoWrite?.();
    };
    try {
      await (alsoWrite ? this.commitTokens(write) : commit(write));
    } catch (error) {
      rules.forget(id);
      throw error;
    }
    row.moves++;
    if (isSave) [row.saveSize, row.movesSize] = [json.length, 0];
    else row.movesSize += json.length;
    row.isThinking = isThinking;

    watchers.forEach((watcher, place) => {
      const update = updates[place];
      if (!update || !this.watchers.has(watcher)) return;
      watcher.watching = { ...watcher.watching, after: update.cursor };
      watcher.listener({ kind: "update", ...update });
    });
    this.computer.thinkAbout(thinking);
    if (this.isWorthSaving) this.inTurn(() => (this.isWorthSaving ? this.save() : undefined)).catch(() => undefined);
    return reply;
  }

  /** Commits a write that may change the tokens, and closes the streams of any that are gone. */
  private async commitTokens(write: Write): Promise<void> {
    await this.services.commit(write);
    this.tokens = this.services.rows.tokens(this.id);
    this.closeStreams("revoked", ({ tokenHash }) => !this.tokens.has(tokenHash));
  }

  private get isWorthSaving(): boolean {
    return this.row.movesSize > Math.max(this.row.saveSize, this.leastSizeWorthSaving);
  }

  /** Folds the moves into the save. If that fails, they are all still there. */
  private async save(): Promise<void> {
    const { rows, commit } = this.services;
    try {
      const json = await this.ask({ kind: "save" });
      await commit(() => rows.setSave(this.id, this.row.moves, json));
      Object.assign(this.row, { saveSize: json.length, movesSize: 0 });
      this.leastSizeWorthSaving = LEAST_SIZE_WORTH_SAVING;
    } catch {
      this.leastSizeWorthSaving = 2 * this.row.movesSize;
    }
  }

  /** Frees the game's memory. Streams stay open, and the next request opens it again. */
  async putAway(): Promise<void> {
    const { rules } = this.services;
    if (rules.holds(this.id) && this.row.movesSize > 0) await this.save();
    rules.forget(this.id);
  }

  async watch(access: Access, options: WatchOptions, listener: Watcher["listener"]): Promise<() => void> {
    const { after, withFrames, withPicture, talkAfter = 0 } = options;
    const watching = { viewer: access.viewer, after, withFrames, withPicture };
    const update = await this.ask({ kind: "update", ...watching });
    const lines = this.services.rows.talk(this.id, talkAfter);
    const watcher = { tokenHash: access.tokenHash, watching: { ...watching, after: update.cursor }, listener };
    this.watchers.add(watcher);
    listener({ kind: "update", ...update });
    if (lines.length > 0) listener({ kind: "talk", lines });
    if (this.computer.fault) listener(this.computer.fault);
    return () => void this.watchers.delete(watcher);
  }

  async say(viewer: Viewer, text: string): Promise<TalkLine> {
    const { rows, commit, limits } = this.services;
    const name = await this.ask({ kind: "name", viewer });
    const line = { number: rows.lastTalk(this.id) + 1, viewer, name, text, time: Date.now() };
    await commit(() => rows.addTalk(this.id, line, limits.talkLines));
    this.tellAll({ kind: "talk", lines: [line] });
    return line;
  }

  async delete(): Promise<void> {
    const { rows, commit, rules } = this.services;
    await commit(() => rows.deleteTable(this.id));
    this.isDeleted = true;
    this.computer.stop();
    rules.forgetForGood(this.id);
    this.closeStreams("deleted");
  }

  tellAll(event: TableEvent): void {
    for (const { listener } of [...this.watchers]) listener(event);
  }

  closeStreams(reason: "revoked" | "deleted" | "stopping", applies = (_: Watcher) => true): void {
    for (const watcher of [...this.watchers].filter(applies)) {
      this.watchers.delete(watcher);
      watcher.listener({ kind: "closed", reason });
    }
  }
}
