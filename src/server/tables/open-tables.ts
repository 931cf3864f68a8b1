import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { quote, SandtableError } from "../../engine/definition/errors.js";
import type { TableSubmission, Viewer } from "../../host/shared/protocol.js";
import type { CreatedTable } from "../../host/shared/routes.js";
import { groupCommits } from "./commits.js";
import { openDatabase } from "./database.js";
import { JobThreads } from "./job-threads.js";
import type { LiveTable, Services } from "./live-table.js";
import { LiveTables } from "./live-tables.js";
import type { Action, Made } from "./messages.js";
import { rowsOf } from "./rows.js";
import { RuleThreads } from "./rule-threads.js";
import { TABLE_LIMITS, type Access, type JsonText, type Tables, type TablesOptions } from "./tables.js";
import { badToken, hashOf, newTableId, newToken } from "./tokens.js";

/** For what is under way when the host is told to stop. Nothing that was acknowledged depends on it. */
const CLOSING_MILLISECONDS = 5000;

const notYours = (message: string): SandtableError => new SandtableError("forbidden", message, { path: "seat" });
const noSuchTable = (id: unknown, path: string): SandtableError =>
  new SandtableError("unknown-name", `There is no table ${quote(id)} here.`, { path });

function creator({ rows, commit, rules, limits }: Services, live: LiveTables): Tables["create"] {
  let beingMade = 0;

  function followed(id: unknown): LiveTable {
    const table = typeof id === "string" ? live.find(id) : undefined;
    if (!table) throw noSuchTable(id, "follows");
    return table;
  }

  async function make(id: string, request: { readonly procedure?: unknown }, follows?: string): Promise<CreatedTable> {
    const source = { id, procedure: String(request.procedure), stored: () => undefined };
    const { procedure, save, seats, thinking } = (await rules.run(source, { kind: "create", request })) as Made;
    // It may have been deleted, or have left memory, while the rules ran.
    const before = follows === undefined ? undefined : followed(follows);
    const [referee, invitation] = [newToken(), newToken()];
    const created = { id, referee, invitation, seats: seats.map(({ name }) => ({ name, token: newToken() })) };
    const write = (): void => {
      rows.addTable({ id, procedure, created: Date.now() });
      rows.setSave(id, 0, save);
      if (thinking !== undefined) rows.setThinking(id, true);
      rows.addToken(id, hashOf(referee), "referee");
      rows.addToken(id, hashOf(invitation), "watcher");
      created.seats.forEach(({ token }, seat) => rows.addToken(id, hashOf(token), seat));
      for (const hash of before?.tokens.keys() ?? []) rows.addToken(id, hash, "watcher");
    };
    await (before ? before.inTurn(() => before.change({ kind: "follow", next: id }, write)) : commit(write));
    live.find(id);
    return created;
  }

  return async ({ follows, ...request }: { readonly follows?: unknown }) => {
    live.checkOpen();
    const before = follows === undefined ? undefined : followed(follows).id;
    if (rows.count() + beingMade >= limits.tables) {
      const message = `This host holds ${limits.tables} tables, which is the most. Delete one that is finished with.`;
      throw new SandtableError("limit", message, { path: "tables" });
    }
    const id = newTableId();
    beingMade++;
    try {
      return await make(id, request, before);
    } catch (error) {
      rules.forgetForGood(id);
      throw error;
    } finally {
      beingMade--;
    }
  };
}

function describer(jobs: JobThreads): Tables["describe"] {
  const described = new Map<string | undefined, Promise<JsonText>>();
  async function describe(game: string | undefined): Promise<JsonText> {
    try {
      const outcome = await jobs.run("", JSON.stringify({ kind: "describe", game }), new AbortController().signal);
      if (outcome.stopped) throw outcome.stopped;
      return outcome.json;
    } catch (error) {
      described.delete(game);
      throw error;
    }
  }
  return (game) => described.get(game) ?? described.set(game, describe(game)).get(game)!;
}

function tablesOver(services: Services, live: LiveTables): Omit<Tables, "close"> {
  const { rows, jobs, limits } = services;
  /** One for each viewer at a table, so that nobody can fill the queue. */
  const hints = new Map<string, AbortController>();

  async function inTurn<Result>(access: Access, work: (table: LiveTable) => Result | Promise<Result>): Promise<Result> {
    const table = live.find(access.table);
    if (!table) throw badToken();
    return table.inTurnOf(access, () => work(table));
  }

  /** Replaces a viewer's tokens with one, or with none. */
  async function setToken(table: LiveTable, viewer: Viewer, token: string | undefined, action?: Action): Promise<void> {
    if (!action) await table.ask({ kind: "name", viewer });
    await table.change(action, () => {
      rows.dropTokens(table.id, viewer);
      if (token !== undefined) rows.addToken(table.id, hashOf(token), viewer);
    });
  }

  const byReferee = (submission: TableSubmission | undefined): Action | undefined =>
    submission && { kind: "submit", viewer: "referee", submission };

  return {
    limits,
    describe: describer(jobs),
    create: creator(services, live),
    list: () => Promise.resolve().then(() => (live.checkOpen(), rows.list())),
    authorize(table, token) {
      const tokenHash = hashOf(token);
      const viewer = live.tokensOf(table).get(tokenHash);
      if (viewer === undefined) throw badToken();
      return { table, viewer, tokenHash };
    },

    update: (access, { after, withFrames, withPicture } = {}) =>
      inTurn(access, async (table) => {
        return (await table.ask({ kind: "update", viewer: access.viewer, after, withFrames, withPicture })).json;
      }),
    submit: (access, submission) =>
      inTurn(
        access,
        (table) => table.change({ kind: "submit", viewer: access.viewer, submission }) as Promise<JsonText>,
      ),
    summary: (access) => inTurn(access, (table) => table.ask({ kind: "summary", viewer: access.viewer })),
    read: (access, request) => inTurn(access, (table) => table.ask({ kind: "read", viewer: access.viewer, request })),
    save: (access) => inTurn(access, (table) => table.ask({ kind: "finalSave" })),
    watch: (access, options, listener) => inTurn(access, (table) => table.watch(access, options, listener)),
    say: (access, text) => inTurn(access, (table) => table.say(access.viewer, text)),
    talk: (access, after = 0) => inTurn(access, (table) => rows.talk(table.id, after)),

    async hint(access, request, signal) {
      const job = await inTurn(access, (table) => table.ask({ kind: "hintJob", viewer: access.viewer, request }));
      const [asker, controller] = [`${access.table} ${access.viewer}`, new AbortController()];
      hints
        .get(asker)
        ?.abort(new SandtableError("unavailable", "A later hint took this one's place.", { path: "hint" }));
      hints.set(asker, controller);
      try {
        const either = signal ? AbortSignal.any([signal, controller.signal]) : controller.signal;
        const { json, stopped } = await jobs.run(access.table, job, either);
        if (json === undefined) throw stopped!;
        return await inTurn(access, () => json);
      } finally {
        if (hints.get(asker) === controller) hints.delete(asker);
      }
    },

    async join(access, seat, player) {
      // A seat that has yet to move is free, so its opponent could otherwise take it and read its secrets.
      if (typeof access.viewer === "number") throw notYours("Taking a seat needs the table's invitation.");
      const token = newToken();
      await inTurn(access, (table) => setToken(table, seat, token, { kind: "join", seat, player }));
      return token;
    },
    async reissue(access, viewer, submission) {
      if (access.viewer !== "referee") throw notYours("Only the referee can give out a new link.");
      const token = newToken();
      await inTurn(access, (table) => setToken(table, viewer, token, byReferee(submission)));
      return token;
    },
    async revoke(access, viewer) {
      const isLeaving = typeof viewer === "number" && viewer === access.viewer;
      if (access.viewer !== "referee" && !isLeaving) throw notYours("Only the referee can revoke another's link.");
      if (viewer === "referee") {
        throw new SandtableError("bad-input", "A table needs its referee. Reissue that link instead.", {
          path: "holder",
        });
      }
      const freeing =
        viewer === "watcher" ? undefined : ({ command: { kind: "seat", seat: viewer, player: null } } as const);
      await inTurn(access, (table) => setToken(table, viewer, undefined, byReferee(freeing)));
    },
    async delete(access) {
      if (typeof access !== "string") {
        if (access.viewer !== "referee") throw notYours("Only the referee can delete a table.");
        return inTurn(access, (table) => live.delete(table));
      }
      const table = live.find(access);
      if (!table) throw noSuchTable(access, "id");
      return table.inTurn(() => live.delete(table));
    },
  };
}

/** Opens a data folder's tables, for this process alone, and lets the computer think on wherever it had the move. */
export async function openTables(options: TablesOptions): Promise<Tables> {
  const { data, load = [], onNotice = () => undefined } = options;
  const limits = { ...TABLE_LIMITS, ...options.limits };
  // Left alone, a heap grows to several times what it holds before it is collected.
  setFlagsFromString("--heap-growing-percent=30");
  const database = openDatabase(data);
  const games = load.map((file) => ({ file }));
  const rules = new RuleThreads(games, limits);
  try {
    const [rows, commit] = [rowsOf(database.connection), groupCommits(database.connection, onNotice)];
    const jobs = new JobThreads(await rules.start(), limits);
    const services = { rows, commit, rules, jobs, limits, onNotice };
    const live = new LiveTables(services);
    for (const id of rows.thinkingTables()) live.find(id);

    let closing: Promise<void> | undefined;
    async function close(): Promise<void> {
      const putAway = live.close();
      await Promise.race([Promise.all([jobs.close(), putAway]), setTimeout(CLOSING_MILLISECONDS, 0, { ref: false })]);
      await Promise.all([rules.close(), putAway]);
      // A table that was being made may have a commit waiting.
      await commit(() => undefined).catch(() => undefined);
      database.close();
    }
    return { ...tablesOver(services, live), close: () => (closing ??= close()) };
  } catch (error) {
    await rules.close();
    database.close();
    throw error;
  }
}
