/** What a save keeps so that undo need not play a long game again: how to turn each snapshot into the one before. */
import { isRecord, valueAt } from "../engine/definition/json.js";
import type { Snapshot } from "./snapshot.js";

/** A new value, alone in a list, or else the patches of some members. */
export type Patch = readonly [unknown] | { readonly [key: string]: Patch };

/** The lengths of the events and the log before an action, and the patch that takes it back. */
export type UndoRecord = readonly [events: number, lines: number, patch: Patch];

/** Up to here a game is quick to play again, so a short game's save holds no records. */
const EVENTS_WITHOUT_RECORDS = 200;
/** Older records go some at a time, so that the rest need seldom be packed afresh. */
const [FEWEST_KEPT, DROPPED_AT_ONCE] = [768, 256];

/** The first of a game's actions that its save keeps a record of. Each is given by the events before it. */
export function firstRecorded(actions: readonly { readonly events: number }[]): number {
  const first = actions.findLastIndex(({ events }) => events < EVENTS_WITHOUT_RECORDS) + 1;
  const spare = Math.max(0, actions.length - first - FEWEST_KEPT);
  return first + spare - (spare % DROPPED_AT_ONCE);
}

/** The rest of a snapshot is found by running its step. */
export type Restorable = Required<Pick<Snapshot, "state" | "moves" | "held" | "streams" | "citations">>;

function restorable({ state = null, moves, held = [], streams, citations }: Snapshot): Restorable {
  return { state, moves, held, streams, citations };
}

const keysOf = (value: object): string[] => Object.keys(value).filter((key) => valueAt(value, [key]) !== undefined);

/** The members to compare one by one, unless the whole must be replaced. Keys keep their order, which a rule may read. */
function sharedKeys(from: unknown, to: unknown): string[] | undefined {
  if (Array.isArray(from) && Array.isArray(to)) return to.length > from.length ? undefined : [...keysOf(to), "length"];
  if (!isRecord(from) || !isRecord(to)) return undefined;
  const [before, keys] = [keysOf(from), keysOf(to)];
  return before.length === keys.length && keys.every((key, index) => key === before[index]) ? keys : undefined;
}

/** What turns one JSON value into another; `undefined` if they are the same. */
export function difference(from: unknown, to: unknown): Patch | undefined {
  if (from === to) return undefined;
  const keys = sharedKeys(from, to);
  if (!keys) return [to];
  const changes: [string, Patch][] = [];
  for (const key of keys) {
    const patch = difference((from as Record<string, unknown>)[key], (to as Record<string, unknown>)[key]);
    if (patch) changes.push([key, patch]);
  }
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

export function patched(value: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const members = Object.entries(patch as Record<string, Patch>);
  const changes = members.map(([key, inner]) => [key, patched(valueAt(value, [key]), inner)]);
  const merged = { ...(value as object), ...Object.fromEntries(changes) };
  return Array.isArray(value) ? value.slice(0, merged.length).map((_, index) => merged[index]) : merged;
}

export const patchBack = (after: Snapshot, before: Snapshot): Patch =>
  difference(restorable(after), restorable(before)) ?? {};

/** A patch back to the same point, from where the computer has since played on to. */
export const patchBackFrom = (later: Snapshot, after: Snapshot, patch: Patch): Patch =>
  difference(restorable(later), withPatch(after, patch)) ?? {};

/** The result came from a file, and is still to be checked. */
export const withPatch = (after: Snapshot, patch: Patch): unknown => patched(restorable(after), patch);
