import { SandtableError } from "../definition/errors.js";
import { sameJson, type Json } from "../definition/json.js";
import type { Option } from "../definition/table.js";
import type { Run } from "../run/run.js";
import { nameOfPart } from "../run/state-names.js";
import { partsOf, sceneOf } from "./places.js";
import type { Reached } from "./reachable.js";

/** What to do in one position. */
export interface StrategyRow {
  /** A value for each of the table's columns. */
  readonly state: readonly Json[];
  /** What has happened since that state, in words. */
  readonly since?: string;
  /** The id of the question. */
  readonly question: string;
  /** The person or unit that it is about. */
  readonly who?: string;
  /** What to take. */
  readonly best: Option;
  /** The rule's words for that. */
  readonly label?: string;
  /** For a secret pick that must be mixed: how often to take each option. */
  readonly mix?: readonly { readonly option: Option; readonly label?: string; readonly weight: number }[];
  /** The goal's chance or mean, from here. */
  readonly value: number;
}

/** The parts of the state that differ from row to row, and a row for each position. */
export interface StrategyRows {
  /** Each by its dotted path, and by the name that people see. */
  readonly columns: readonly { readonly path: string; readonly name: string }[];
  /** In the order of their columns. */
  readonly rows: readonly StrategyRow[];
}

/** A table holds its cells, and is copied to be written out. */
const MEMORY_PER_CELL = 8;

function tooMany({ limits }: Run, name: "outcomes" | "memory"): SandtableError {
  const size = name === "outcomes" ? `more than ${limits.outcomes.toLocaleString("en")} positions` : "too many cells";
  const cure = `Make the game smaller, ask for one position with --dice or a save, or raise the limit with --limit ${name}=N.`;
  return new SandtableError("limit", `Too large for a table: the strategy has ${size}. ${cure}`, {
    path: `limit.${name}`,
  });
}

function adviceOf({ answer: { decision } }: Reached): Omit<StrategyRow, "state" | "since"> {
  const { question, who, best, labels, options } = decision;
  const labelOf = (option: Option): { label?: string } =>
    labels?.[option] === undefined ? {} : { label: labels[option] };
  const mix = options.flatMap(({ option, weight = 0 }) => (weight > 0 ? { option, ...labelOf(option), weight } : []));
  return {
    question,
    ...(who !== undefined && { who }),
    best,
    ...labelOf(best),
    ...(mix.length > 1 && { mix }),
    value: options[0]!.value,
  };
}

const rank = (value: Json | undefined): number => (typeof value === "number" ? 1 : Array.isArray(value) ? 2 : 0);

function compare(a: Json | undefined, b: Json | undefined): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (!Array.isArray(a) || !Array.isArray(b))
    return rank(a) - rank(b) || Number(String(a) > String(b)) - Number(String(a) < String(b));
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    const order = compare(a[at] as Json, b[at] as Json);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** Positions that look alike to a player and have the same advice share a row. Others are told apart by their dice. */
export function strategyRows(run: Run, reached: Iterable<Reached>): StrategyRows {
  const columns = new Map<string, { path: string; name: string; at: number }>();
  const alike = new Map<string, (StrategyRow & { readonly full?: string })[]>();
  const idle = run.procedure.kind === "fight" ? run.procedure.counts?.inState : undefined;
  let [positions, cells] = [0, 0];
  for (const each of reached) {
    const { state: shown, story, fullStory } = sceneOf(run, each.seen, each.ownPicks);
    const state: Json[] = [];
    for (const [path, value] of partsOf(shown)) {
      if (idle?.includes(path)) continue;
      if (!columns.has(path)) columns.set(path, { path, name: nameOfPart(run, shown, path), at: columns.size });
      state[columns.get(path)!.at] = value;
    }
    if (++positions > run.limits.outcomes) throw tooMany(run, "outcomes");
    if ((cells += state.length) * MEMORY_PER_CELL > run.limits.memory) throw tooMany(run, "memory");
    const row = { state, ...(story && { since: story }), ...adviceOf(each), ...(fullStory && { full: fullStory }) };
    const key = JSON.stringify([state, story, row.question, row.who]);
    if (alike.has(key)) alike.get(key)!.push(row);
    else alike.set(key, [row]);
  }
  const rows = [...alike.values()].flatMap((group) => {
    const [first] = group as [StrategyRow];
    const isOne = group.every(
      ({ best, mix, value }) => sameJson([best, mix], [first.best, first.mix]) && Math.abs(value - first.value) < 1e-9,
    );
    return (isOne ? group.slice(0, 1) : group).map(({ full, ...row }) =>
      isOne || !full ? row : { ...row, since: full },
    );
  });
  const varying = [...columns.values()].filter(({ at }) =>
    rows.some(({ state }) => !sameJson(state[at], rows[0]!.state[at])),
  );
  return {
    columns: varying.map(({ path, name }) => ({ path, name })),
    rows: rows
      .map((row) => ({ ...row, state: varying.map(({ at }) => row.state[at] ?? null) }))
      .sort((a, b) => compare(a.state, b.state)),
  };
}
