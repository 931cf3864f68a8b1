/** A seat at a shared table, as the play screen takes a game. */
import { useEffect } from "preact/hooks";
import type { GameDescription } from "../../host/description.js";
import type { TableCommand, TableSummary } from "../../host/shared/protocol.js";
import type { Board } from "../boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import { answerSheet, givingOf } from "../play/answer-sheet.js";
import type { Game } from "../play/play.js";
import { gameTitle, withForms, type ProcedureInfo } from "../worker/catalog.js";
import { request } from "./client.js";
import type { TableAddress } from "./follow.js";
import { openNotes, type Notes } from "./notes.js";
import { takeSeat, type SeatAtTable, type SeatState } from "./seat.js";
import { pointOf, type Sight } from "./sight.js";

export interface OpenedTable extends TableAddress {
  readonly procedure: ProcedureInfo;
  readonly board: Board;
  readonly seat: SeatAtTable;
  readonly notes: Notes;
}

export interface TableGame extends Omit<Game, "view">, Sight, Omit<SeatState, "sight" | "sheet" | "refusal"> {
  readonly seat: SeatAtTable;
  command(command: TableCommand): Promise<boolean>;
}

/** A search may wait its turn behind those of other tables. */
const HINT_PATIENCE = 120_000;

/** The host describes the game, so that a device runs no rule and needs no file. */
export async function procedureAt({ id, token }: TableAddress): Promise<ProcedureInfo> {
  const [{ procedure }, game] = await Promise.all([
    request<TableSummary>(`tables/${id}/summary`, { token }),
    request<GameDescription>(`tables/${id}/game`, { token }),
  ]);
  const { procedures } = withForms(game);
  // Plain dice have one description, whatever their text.
  return procedures.find(({ name }) => name === procedure) ?? { ...procedures[0]!, name: procedure };
}

export async function openTable(address: TableAddress): Promise<OpenedTable> {
  const [procedure, notes] = await Promise.all([procedureAt(address), openNotes(address.id)]);
  const board = await loadBoard(procedure.name);
  const seat = await takeSeat(address, board, notes);
  if (notes.get("commitment") === undefined) notes.set("commitment", seat.state.peek().sight.view.table.commitment);
  return { ...address, procedure, board, notes, seat };
}

/** The host passes over the questions that this device's player has chosen not to be asked. */
function useSkips({ board, view: { table }, command }: TableGame): void {
  const isPlaying = typeof table.viewer === "number" && !table.seats[table.viewer]!.computer;
  const questions = isPlaying && table.status === "playing" ? board.skips?.() : undefined;
  useEffect(() => {
    if (questions && questions.join() !== (table.skip.questions ?? []).join())
      void command({ kind: "skip", questions });
  }, [questions?.join()]);
}

export function useTableGame({ id, procedure, board, seat }: OpenedTable): TableGame {
  useEffect(() => seat.follow(), [seat]);
  const { sight, sheet, refusal, ...state } = seat.state.value;
  const { table } = sight.view;
  const command = (given: TableCommand): Promise<boolean> => seat.submit(given, sight);
  const game: TableGame = {
    ...sight,
    ...state,
    ...{ procedure, board, seat, refusal, command },
    title: gameTitle(procedure),
    house: table.house,
    own: typeof table.viewer === "number" ? table.seats[table.viewer]!.who : undefined,
    isBusy: seat.isBusy,
    place: `${id} ${pointOf(sight)}`,
    sheet: answerSheet(sheet, {
      change: (next) => seat.changeSheet(next, sight),
      give: () => void seat.submit((now) => givingOf(now.sheet), sight),
    }),
    submit: (given) => command(given as TableCommand),
    // A board asks a query once, and would otherwise lack its preview after a break.
    read: (kind, details) => seat[kind === "query" ? "insist" : "ask"]("reads", { kind, ...details }),
    hint: (asked, { signal }) => seat.ask("hints", asked, { signal, patience: HINT_PATIENCE }),
  };
  useSkips(game);
  return game;
}
