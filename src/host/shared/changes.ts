/**
 * A table as it is stored: a checkpoint, and the changes since. A change holds what came of a command and not the
 * command, so putting them together runs no rule and asks no computer player.
 */
import { SandtableError } from "../../engine/definition/errors.js";
import type { Pending } from "../../session/pending.js";
import type { Save } from "../../session/save-format.js";
import type { GameEvent, SessionLogEntry } from "../../session/snapshot.js";
import { difference, patched, type Patch } from "../../session/undo-records.js";
import type { Play } from "./play.js";
import type { TableMove, TableState } from "./state.js";

export const CHECKPOINT_VERSION = 1;

/** All but the lists, which only grow or are cut back. */
export interface Present {
  readonly game: Save;
  readonly table: TableState;
}

export interface Checkpoint extends Present {
  readonly version: number;
  readonly events: readonly GameEvent[];
  readonly log: readonly SessionLogEntry[];
  readonly moves: readonly TableMove[];
}

/** How many entries stand, and those that follow them. */
type Tail<Entry> = readonly [kept: number, added: readonly Entry[]];

export interface Change {
  readonly patch?: Patch;
  readonly events?: Tail<GameEvent>;
  readonly log?: Tail<SessionLogEntry>;
  /** Counted from the game's first move, which may no longer be kept. */
  readonly moves?: Tail<TableMove>;
}

/** A question's options can be most of a save. Opening it asks the rules for them again. */
function inShort(pending: Pending | null): Pending | null {
  if (pending?.kind !== "question") return pending;
  const { data: _data, context: _context, ...question } = pending;
  const label = pending.labels[pending.options.indexOf(pending.default)]!;
  return { ...question, options: [pending.default], labels: [label] };
}

export function presentOf({ session, state }: Play): Present {
  const save = session.saveOfPresent();
  return { game: { ...save, pending: inShort(save.pending), drafted: true }, table: state };
}

export function checkpointOf(play: Play, present = presentOf(play)): Checkpoint {
  const { events, log } = play.session.timeline;
  return { version: CHECKPOINT_VERSION, ...present, events: [...events], log: [...log], moves: play.moves };
}

/** Only an undo cuts a list back, so only then are its entries a copy. */
interface ListBefore<Entry> {
  readonly length: number;
  readonly entries: readonly Entry[];
}

/** What was there before a command. */
export interface Before {
  readonly present: Present;
  readonly moves: readonly TableMove[];
  readonly events: ListBefore<GameEvent>;
  readonly log: ListBefore<SessionLogEntry>;
}

export function beforeCommand(play: Play, present: Present, mayUndo: boolean): Before {
  const { events, log } = play.session.timeline;
  const noted = <Entry>(list: readonly Entry[]): ListBefore<Entry> => ({
    length: list.length,
    entries: mayUndo ? [...list] : list,
  });
  return { present, moves: play.moves, events: noted(events), log: noted(log) };
}

export function checkpointBefore({ present, moves, events, log }: Before): Checkpoint {
  const lists = { events: events.entries.slice(0, events.length), log: log.entries.slice(0, log.length) };
  return { version: CHECKPOINT_VERSION, ...present, ...lists, moves };
}

function tailOf<Entry>(
  old: readonly Entry[],
  length: number,
  now: readonly Entry[],
  offset = 0,
): Tail<Entry> | undefined {
  let kept = old === now ? length : 0;
  while (kept < length && old[kept] === now[kept]) kept++;
  return kept === length && kept === now.length ? undefined : [offset + kept, now.slice(kept)];
}

/** `undefined` if nothing has changed. */
export function changeSince(before: Before, play: Play, present: Present): Change | undefined {
  const { timeline } = play.session;
  const { firstMove } = present.table;
  const oldMoves = before.moves.slice(firstMove - before.present.table.firstMove);
  const parts = Object.entries({
    patch: difference(before.present, present),
    events: tailOf(before.events.entries, before.events.length, timeline.events),
    log: tailOf(before.log.entries, before.log.length, timeline.log),
    moves: tailOf(oldMoves, oldMoves.length, play.moves, firstMove),
  }).filter(([, part]) => part !== undefined);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

function extend<Entry>(list: Entry[], tail: Tail<Entry> | undefined, offset = 0): void {
  if (!tail) return;
  list.length = tail[0] - offset;
  for (const entry of tail[1]) list.push(entry);
}

export function withChanges(checkpoint: Checkpoint, changes: readonly Change[]): Checkpoint {
  const { version, game, table } = checkpoint;
  if (version > CHECKPOINT_VERSION)
    throw new SandtableError("bad-save", "This table was stored by a later sandtable. Update sandtable to open it.");
  const [events, log, moves] = [[...checkpoint.events], [...checkpoint.log], [...checkpoint.moves]];
  let present: Present = { game, table };
  for (const change of changes) {
    if (change.patch) present = patched(present, change.patch) as Present;
    extend(events, change.events);
    extend(log, change.log);
    extend(moves, change.moves, table.firstMove);
  }
  return { version, ...present, events, log, moves: moves.slice(present.table.firstMove - table.firstMove) };
}
