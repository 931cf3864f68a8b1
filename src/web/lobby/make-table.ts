import type { Seat, TableSettings } from "../../host/shared/protocol.js";
import type { CreatedTable } from "../../host/shared/routes.js";
import type { SessionOptions } from "../../session/open.js";
import type { Save } from "../../session/save-format.js";
import type { StoredGame } from "../storage/database.js";
import { campaignOf, digestOf, tableOfGame } from "../storage/moved-games.js";
import { findTable } from "../storage/tables.js";
import { Refused, request } from "../tables/client.js";
import { askAbout, followOn, keepTable, takeEarlierSeats, type Holding } from "./holding.js";
import { findStored, rewrite } from "./stored-games.js";

/** What a table plays: a set-up, a save from a file, or a game that this browser keeps, by its id. */
export type Start =
  | { readonly procedure: string; readonly input: unknown; readonly options: SessionOptions }
  | { readonly save: Save }
  | { readonly game: string };

export interface NewTable extends TableSettings {
  readonly start: Start;
  readonly procedure: string;
  readonly title: string;
  readonly seats: readonly Seat[];
  /** The table whose people go on to this one. */
  readonly follows?: Holding;
}

const CREATION_PATIENCE = 60_000;

async function gameToMove(id: string): Promise<StoredGame> {
  if (await tableOfGame(id)) throw new Error("This game has been moved to a table already. It is on the first screen.");
  const game = await findStored(id);
  if (!game?.save.pending)
    throw new Error("This game is over or has been deleted, so there is nothing to play at a table.");
  return game;
}

function inAppWords(error: unknown): never {
  if (!(error instanceof Refused && error.code === "unknown-name" && /^(game|procedure)$/.test(error.path ?? "")))
    throw error;
  throw new Error("The host does not have this game. Start it with the game's file: sandtable host --load FILE");
}

/** The maker sits where they sat before, as everyone else will. */
async function goOnFrom(earlier: Holding, id: string): Promise<void> {
  await followOn({ ...earlier, summary: { ...earlier.summary, next: id } });
  const holding = await askAbout((await findTable(id))!);
  if (holding) await takeEarlierSeats(holding);
}

/** Gives the table's id. This browser keeps the referee's token and the invitation, and no seat's until it takes one. */
export async function makeTable(
  key: string,
  { start, procedure, title, follows, ...table }: NewTable,
): Promise<string> {
  const moved = "game" in start ? await gameToMove(start.game) : undefined;
  const body = { ...(moved ? { save: moved.save } : start), ...table, follows: follows?.table.id };
  const { id, referee, invitation } = await request<CreatedTable>("tables", {
    token: key,
    body,
    patience: CREATION_PATIENCE,
  }).catch(inAppWords);
  if (moved && !(await rewrite(moved))) {
    await request(`tables/${id}`, { token: referee, method: "DELETE" });
    throw new Error("This game has just been played on in another tab, so it was not moved. Try again.");
  }
  const origin = moved && { movedFrom: moved.id, movedAs: await digestOf(moved.save), campaign: campaignOf(moved.id) };
  await keepTable(id, { procedure, title }, { tokens: { referee, invitation }, ...origin });
  // The table is made by now, and its page offers every seat.
  if (follows) await goOnFrom(follows, id).catch(() => undefined);
  return id;
}
