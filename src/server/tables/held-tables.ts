/** The games that one thread holds, and what it does with them. */
import type { Catalog } from "../../games/catalog.js";
import { createGame, restoreGame, type Changed, type SharedGame } from "../../host/shared/index.js";
import type { Change, Checkpoint } from "../../host/shared/index.js";
import type { TableUpdate } from "../../host/shared/protocol.js";
import { secretSeed } from "../../session/commitment.js";
import type { Plan, Thought } from "../../session/strong-play.js";
import type { Action, TableCalls, TableRequest, TableResult, Watching, WrittenUpdate } from "./messages.js";

type Calls = Omit<TableCalls, "create">;
type Outcome = Changed & { readonly reply?: TableUpdate; readonly isReceipt?: boolean };

const written = (update: TableUpdate): WrittenUpdate => ({ json: JSON.stringify(update), cursor: update.cursor });
const saveOf = (game: SharedGame): string => JSON.stringify(game.checkpoint());

function carryOut(game: SharedGame, action: Action): Outcome {
  switch (action.kind) {
    case "submit":
      return game.submit(action.viewer, action.submission);
    case "join":
      return game.join(action.seat, action.player);
    case "follow":
      return game.follow(action.next);
    case "think":
      return game.moveComputer(action.key, JSON.parse(action.thought) as Thought | Plan);
  }
}

const keyOf = ({ viewer, after, withFrames = false, withPicture = false }: Watching): string =>
  `${viewer} ${after} ${withFrames} ${withPicture}`;

/** Those who have seen the same are sent one text: a crowd of watchers, or a sender and its own stream. */
function updatesAfter(
  game: SharedGame,
  action: Action,
  outcome: Outcome,
  watching: readonly Watching[],
): Pick<TableResult<"change">, "reply" | "updates"> {
  const made = new Map<string, WrittenUpdate>();
  const reply = outcome.reply && written(outcome.reply);
  if (action.kind === "submit" && !outcome.isReceipt) {
    const { after, withFrames, withPicture } = action.submission;
    made.set(keyOf({ viewer: action.viewer, after, withFrames, withPicture }), reply!);
  }
  const updates = watching.map((each) => {
    if (!outcome.changed.includes(each.viewer)) return undefined;
    const key = keyOf(each);
    if (!made.has(key)) made.set(key, written(game.update(each.viewer, each)));
    return made.get(key);
  });
  return { reply: reply?.json, updates };
}

function callsOn(game: SharedGame, drop: () => void): Calls {
  let wantsSave = game.wantsCheckpoint;
  return {
    change({ action, watching }) {
      const outcome = carryOut(game, action);
      try {
        const [isSave, { change }] = [wantsSave, outcome];
        wantsSave &&= !change;
        const { reply, updates } = updatesAfter(game, action, outcome, watching);
        const toStore = change && { isSave, json: isSave ? saveOf(game) : JSON.stringify(change) };
        return { toStore, reply, updates, thinking: game.thinking?.key };
      } catch (error) {
        // The game has changed, and the disk will not.
        drop();
        throw error;
      }
    },
    update: (watching) => written(game.update(watching.viewer, watching)),
    summary: ({ viewer }) => game.summary(viewer),
    read: ({ viewer, request }) => JSON.stringify(game.read(viewer, request) ?? null),
    name: ({ viewer }) => game.nameOf(viewer),
    hintJob: ({ viewer, request }) => JSON.stringify(game.hintJob(viewer, request)),
    thinkingJob() {
      const { thinking } = game;
      return thinking && { key: thinking.key, job: JSON.stringify(thinking.job) };
    },
    finalSave: () => JSON.stringify(game.save()),
    save: () => saveOf(game),
  };
}

export class HeldTables {
  private readonly tables = new Map<string, Calls>();

  constructor(private readonly catalog: Catalog) {}

  has(table: string): boolean {
    return this.tables.has(table);
  }

  forget(table: string): void {
    this.tables.delete(table);
  }

  private hold(table: string, game: SharedGame): void {
    this.tables.set(
      table,
      callsOn(game, () => this.forget(table)),
    );
  }

  async answer({ table, stored, call }: TableRequest): Promise<unknown> {
    if (call.kind === "create") {
      const game = await createGame(this.catalog, call.request, secretSeed());
      this.hold(table, game);
      return { procedure: game.procedure, save: saveOf(game), seats: game.seats, thinking: game.thinking?.key };
    }
    if (stored) {
      const moves = stored.moves.map((json) => JSON.parse(json) as Change);
      this.hold(table, await restoreGame(this.catalog, JSON.parse(stored.save) as Checkpoint, moves));
    }
    return this.tables.get(table)![call.kind](call as never);
  }
}
