/** What this device's tokens hold at a table: its seats, the invitation, and the referee's powers. */
import { procedureName } from "../../formats/wording/labels.js";
import type { GameDescription } from "../../host/description.js";
import type { Seat, TableSummary, Viewer } from "../../host/shared/protocol.js";
import type { IssuedToken } from "../../host/shared/routes.js";
import { freshId, type PlayedPart, type StoredTable } from "../storage/database.js";
import { askToPersist } from "../storage/persistence.js";
import { preference } from "../storage/preferences.js";
import { changeTable, findTable } from "../storage/tables.js";
import { request } from "../tables/client.js";
import { GAME_TITLES } from "../threads/game-titles.js";
import { linkTo } from "../ui/route.js";
import { isUnauthorized, thisSite } from "./this-host.js";

export const playerName = preference<string>("player", "");

/** A token's name in the host's routes, and in a stored table. */
export const holderOf = (viewer: Viewer): string => (viewer === "watcher" ? "invitation" : String(viewer));

/** With a holder, the game as that one sees it. Without, wherever this device left off. */
export const linkToTable = (id: string, holder?: string): string => linkTo(`table/${id}`, { as: holder });
export const linkToSeats = (id: string): string => linkTo(`table/${id}/seats`);

export const seatsHeld = ({ tokens }: StoredTable): number[] =>
  Object.keys(tokens).map(Number).filter(Number.isInteger);

export const isFree = ({ player, computer }: Seat): boolean => player === undefined && !computer;

/** A summary holds no secret, not even the referee's. */
export const summaryAt = (id: string, token: string): Promise<TableSummary> =>
  request(`tables/${id}/summary`, { token, patience: 8_000 });

export interface Holding {
  readonly table: StoredTable;
  readonly summary: TableSummary;
  /** Any token that opens the table. */
  readonly token: string;
  /** Those of this device's holders who are waited for. */
  readonly toMove: readonly string[];
}

export async function keepToken(id: string, holder: string, token: string | undefined): Promise<void> {
  await changeTable(id, ({ tokens }) => ({
    tokens: { ...tokens, [holder]: token! },
    ...(token !== undefined && { isGone: undefined }),
  }));
}

/** Stores tokens by their holders, and the table too if it is new here. */
export async function keepTable(
  id: string,
  { procedure, title }: Pick<StoredTable, "procedure" | "title">,
  { tokens, ...more }: Pick<StoredTable, "tokens"> & Partial<StoredTable>,
): Promise<void> {
  const known = { site: thisSite(), updated: Date.now() };
  const first = { id, procedure, title, tokens, ...known };
  await changeTable(
    id,
    (old) => ({ ...known, ...more, tokens: { ...old.tokens, ...tokens }, isGone: undefined }),
    first,
  );
  void askToPersist();
}

export const titleIn = (game: { readonly title: string }, procedure: string): string =>
  `${game.title} · ${procedureName(procedure)}`;

export const builtInGameOf = (procedure: string): { readonly title: string } | undefined =>
  GAME_TITLES.find(({ id }) => procedure.startsWith(`${id}/`));

/** Only the host can name a game that is not one of the app's. */
async function namesOf(
  id: string,
  token: string,
  { procedure }: TableSummary,
): Promise<Pick<StoredTable, "procedure" | "title">> {
  const game = builtInGameOf(procedure) ?? (await request<GameDescription>(`tables/${id}/game`, { token }));
  return { procedure, title: titleIn(game, procedure) };
}

/** Stores the token of a link, and gives its holder. */
export async function acceptToken(id: string, token: string): Promise<string> {
  const summary = await summaryAt(id, token);
  const holder = holderOf(summary.viewer);
  await keepTable(id, await namesOf(id, token, summary), { tokens: { [holder]: token } });
  return holder;
}

/**
 * Asks the host about each token, and gives `undefined` if none opens the table. While another does, one that has
 * been revoked is dropped.
 */
export async function askAbout(stored: StoredTable): Promise<Holding | undefined> {
  const { id } = stored;
  const replies = await Promise.all(
    Object.entries(stored.tokens).map(async ([holder, token]) => {
      const summary = await summaryAt(id, token).catch((error: unknown) => {
        if (!isUnauthorized(error)) throw error;
      });
      return { holder, token, summary };
    }),
  );
  const open = replies.filter(({ summary }) => summary);
  const revoked = open.length === 0 ? [] : replies.filter(({ summary }) => !summary).map(({ token }) => token);
  const status = open[0]?.summary!.status;
  const stopped = status === "playing" ? undefined : (status ?? stored.stopped);
  const changesTo = ({ tokens }: StoredTable): Partial<StoredTable> => ({
    tokens: Object.fromEntries(Object.entries(tokens).filter(([, token]) => !revoked.includes(token))),
    ...{ stopped, isGone: open.length === 0 || undefined },
  });
  const isNews = revoked.length > 0 || stopped !== stored.stopped || (open.length === 0) !== (stored.isGone ?? false);
  if (isNews) await changeTable(id, changesTo);
  if (open.length === 0) return undefined;
  return {
    table: { ...stored, ...changesTo(stored) },
    summary: open[0]!.summary!,
    token: open[0]!.token,
    toMove: open.flatMap(({ holder, summary }) => (summary!.isYourMove ? holder : [])),
  };
}

/** If a reply is lost, asking again under the same id gets the token, where a new request would find the seat taken. */
const joinIds = new Map<string, string>();

export async function takeSeat(id: string, token: string, seat: number, name: string): Promise<void> {
  const attempt = `${id} ${seat} ${name}`;
  if (!joinIds.has(attempt)) joinIds.set(attempt, `${freshId()}${freshId()}${freshId()}`);
  const body = { name, id: joinIds.get(attempt) };
  const issued = await request<IssuedToken>(`tables/${id}/seats/${seat}`, { token, body });
  joinIds.delete(attempt);
  playerName.value = name;
  await keepToken(id, holderOf(seat), issued.token);
}

const gameOf = ({ procedure }: StoredTable): string => procedure.split("/")[0]!;

/** Whether someone who played a part at one table would look for this seat at the next. */
function isSamePart(part: PlayedPart, seat: Seat): boolean {
  if (part.who && seat.who) return seat.who.some((person) => part.who!.includes(person));
  return !part.who && !seat.who && part.side === seat.side;
}

/**
 * Stores the table that follows this one, and gives its id. Every token but the referee's is an invitation there.
 * Someone who had no seat here, as the Doom Master has none at a rest, is remembered by the seats that they had before,
 * and everyone by their seats in other games.
 */
export async function followOn({ table, summary: { next, seats } }: Holding): Promise<string | undefined> {
  if (next === undefined || table.next === next) return next;
  const held = seatsHeld(table);
  const game = gameOf(table);
  const parts = held.map((place) => seats[place]!).map(({ side, who, player }) => ({ game, side, who, player }));
  // Someone who was handed a seat's link has never typed their name.
  playerName.value ||= parts[0]?.player ?? "";
  const earlierParts = [
    ...parts,
    ...(table.earlierParts ?? []).filter((part) => parts.length === 0 || part.game !== game),
  ];
  const token = table.tokens.invitation ?? table.tokens[held[0]!];
  if (await findTable(next)) await changeTable(next, () => ({ earlierParts }));
  else if (token === undefined) return undefined;
  else
    await keepTable(next, await namesOf(next, token, await summaryAt(next, token)), {
      tokens: { invitation: token },
      earlierParts,
    });
  await changeTable(table.id, () => ({ next }));
  return next;
}

/** The table that a table's people have gone on to by now, as far as this device knows. */
export function lastAfter(table: StoredTable, tables: readonly StoredTable[]): StoredTable {
  const next = tables.find(({ id }) => id === table.next);
  return next
    ? lastAfter(
        next,
        tables.filter((each) => each !== next),
      )
    : table;
}

/** Takes the free seats that are this device's from the table before. It is tried once, so that they can be left. */
export async function takeEarlierSeats({ table, summary, token }: Holding): Promise<void> {
  const { id, earlierParts = [] } = table;
  for (const [place, seat] of summary.status === "playing" ? summary.seats.entries() : []) {
    const part = earlierParts.find((each) => each.game === gameOf(table) && isSamePart(each, seat));
    const name = part && (part.player ?? playerName.value);
    if (!isFree(seat) || !name) continue;
    // Somebody may be quicker, and then the table's page shows what is left.
    await takeSeat(id, token, place, name).catch(() => undefined);
  }
}
