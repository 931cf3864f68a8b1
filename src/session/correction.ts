import { Abandoned } from "../engine/run/base-table.js";
import { quote, SandtableError, unknownName } from "../engine/definition/errors.js";
import { parseWith } from "../engine/run/input.js";
import { leaves, valueAt, withValueAt } from "../engine/definition/json.js";
import { hidesState, REFEREE } from "../engine/definition/procedure.js";
import type { Run } from "../engine/run/run.js";
import { nameOfPart, valueInWords } from "../engine/run/state-names.js";
import { SeededTable } from "../engine/simulate/seeded-table.js";
import { advance, WAIT, type Advance, type MoveMaker } from "./advance.js";
import { movesOfStep, placesLost, setAsideLine } from "./held-moves.js";
import { partsSeen, type Leaf } from "./hidden-state.js";
import type { Correction, SessionLogEntry, Snapshot } from "./snapshot.js";

/** A part of the position that can be corrected. */
export interface CorrectablePart {
  /** Its dotted path in the state, for `correct`. */
  readonly path: string;
  /** What people call it. */
  readonly name: string;
  /** If the waiting step has changed it, words that say so, since a correction is made before the step. */
  readonly remark?: string;
  /** As it stood before the waiting step. */
  readonly value: number | boolean | string;
}

/** All that the other sides read of a correction to a secret. */
export const SECRET_CORRECTION: SessionLogEntry = {
  rule: null,
  kind: "correction",
  text: "The referee corrects a part of the position that is secret.",
};

const isLeaf = (value: unknown): value is Leaf[1] => ["number", "boolean", "string"].includes(typeof value);

/** What may be put right: every number, flag and word of the state that a side can see, by its dotted path. */
export function correctable(run: Run, state: unknown, side: string): Leaf[] {
  const parts = leaves(state).filter((leaf): leaf is Leaf => isLeaf(leaf[1]));
  return partsSeen(run, state, side, parts);
}

/** A game that names no part of its state is spoken of in its own paths and values, which are all that it has. */
const namesParts = ({ procedure }: Run): boolean => procedure.kind === "fight" && procedure.nameInState !== undefined;

/** What the waiting step has made of a part, if it has changed it and the side can see that. */
function changedInDraft(run: Run, { state, draft }: Snapshot, path: string, side: string): Leaf[1] | undefined {
  const now = valueAt(draft, path.split("."));
  if (!isLeaf(now) || now === valueAt(state, path.split("."))) return undefined;
  return partsSeen(run, draft, side, [[path, now]]).length > 0 ? now : undefined;
}

export function correctableParts(run: Run, snapshot: Snapshot, side: string): CorrectablePart[] {
  return correctable(run, snapshot.state, side).map(([path, value]) => {
    const now = changedInDraft(run, snapshot, path, side);
    const part = { path, name: nameOfPart(run, snapshot.state, path), value };
    return now === undefined ? part : { ...part, remark: `(before this step; now ${valueInWords(now)})` };
  });
}

/** A schema cannot know that a number points at a unit which is not there, but a game played out from it can. */
function isPlayable(run: Run, state: unknown): boolean {
  try {
    run.view(state, REFEREE);
    new SeededTable(run, "rehearsal").playOut(state);
    return true;
  } catch (error) {
    return error instanceof Abandoned;
  }
}

/** The state with one part changed, if the game can go on from it. */
function corrected(run: Run, state: unknown, path: string, value: number | boolean | string): unknown {
  const { procedure } = run;
  if (procedure.kind !== "fight" || state === undefined) {
    throw new SandtableError("unavailable", "There is no position to correct yet. Change the input instead.", { path });
  }
  const known = correctable(run, state, REFEREE).map(([each]) => each);
  if (!known.includes(path)) throw unknownName("part of the position", path, known, { path });
  const old = valueAt(state, path.split("."));
  const refuse = (why: string): never => {
    const name = namesParts(run) ? nameOfPart(run, state, path) : path;
    throw new SandtableError("bad-input", `${name} is ${quote(old)}, and cannot become ${quote(value)}: ${why}.`, {
      path,
    });
  };
  if (typeof old !== typeof value || (typeof value === "number" && !Number.isFinite(value)))
    refuse(`it must stay a ${typeof old}`);
  const next = withValueAt(state, path.split("."), value);
  if (procedure.state) parseWith(procedure.state, next, "The position");
  return isPlayable(run, next) ? next : refuse("the rules could not go on from there");
}

/** Who alone may read of a change to this part: nobody in particular, one side, or the referee. */
function keeperOf(run: Run, state: unknown, path: string): string | undefined {
  if (!hidesState(run.procedure)) return undefined;
  const part: Leaf = [path, valueAt(state, path.split(".")) as Leaf[1]];
  const sides = run.procedure.sides?.(run.setup) ?? [];
  const readers = sides.filter((side) => partsSeen(run, state, side, [part]).length > 0);
  if (readers.length === sides.length && sides.length > 0) return undefined;
  return readers.length === 1 ? readers[0] : REFEREE;
}

/** Checks a correction, and works out who may read it and what it sets aside. It changes nothing. */
export function planCorrection(
  run: Run,
  snapshot: Snapshot,
  path: string,
  value: Correction["value"],
): Correction & Required<Pick<Correction, "lost">> {
  const lost = placesLost(run, corrected(run, snapshot.state, path, value), movesOfStep(run, snapshot));
  const secret = keeperOf(run, snapshot.state, path);
  return { kind: "correction", path, value, ...(secret !== undefined && { secret }), lost };
}

function describeCorrection(run: Run, from: Snapshot, { path, value, secret }: Correction): string {
  const old = valueAt(from.state, path.split("."));
  const change = namesParts(run)
    ? `${nameOfPart(run, from.state, path)} from ${valueInWords(old)} to ${valueInWords(value)}`
    : `${path} from ${old} to ${value}`;
  const readers = secret === undefined ? (run.procedure.sides?.(run.setup) ?? [REFEREE]) : [secret];
  const isChanged = readers.every((side) => changedInDraft(run, from, path, side) !== undefined);
  return `The referee corrects ${change}${isChanged ? ", as it stood before this step" : ""}.`;
}

/** Changes the state at the start of the waiting step, and plays that step again with the moves that still fit. */
export function playCorrection(run: Run, from: Snapshot, correction: Correction, play: MoveMaker): Advance {
  const { path, value, secret, lost } = correction;
  let snapshot: Snapshot = { ...from, state: corrected(run, from.state, path, value) };
  const line = { rule: null, kind: "correction", text: describeCorrection(run, from, correction) } as const;
  const log: SessionLogEntry[] = secret === undefined ? [line] : [SECRET_CORRECTION, { ...line, secret }];
  if (lost) {
    const made = movesOfStep(run, from);
    const held = made.filter((_, place) => !lost.includes(place));
    const setAside = made.filter((_, place) => lost.includes(place));
    // It first stops where a replay would, so that the step is retold alike whoever plays.
    const retold = advance(run, { ...snapshot, moves: [], held }, { ...WAIT, onStep: play.onStep });
    log.push(...setAsideLine(run, setAside), ...retold.log);
    snapshot = retold.snapshot;
  }
  const onward = advance(run, snapshot, play);
  return { ...onward, log: [...log, ...onward.log] };
}
