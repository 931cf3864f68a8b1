import { z } from "zod";
import { SandtableError } from "../engine/definition/errors.js";
import { parseWith } from "../engine/run/input.js";
import { isRecord, type Json } from "../engine/definition/json.js";
import type { StreamPosition } from "../engine/run/random.js";
import { SECRET_CORRECTION } from "./correction.js";
import { PACKED_LISTS, packLists, unpackList, type Packed } from "./save-packing.js";
import type { Seats } from "./seats.js";
import type { GameEvent, SessionLogEntry, Snapshot } from "./snapshot.js";
import { MOST_AMONG, type SavedStrength } from "./strong-play.js";
import type { Lengths } from "./timeline.js";
import type { Patch, Restorable, UndoRecord } from "./undo-records.js";

export const SAVE_FORMAT = "sandtable-save";
export const SAVE_VERSION = 3;

/**
 * A whole game as JSON. It is the referee's: it holds the seed and every secret. `JSON.stringify` packs the older part
 * of a long game's lists, and `parseSave` unpacks them.
 */
export interface Save extends Seats, SavedStrength, Omit<Snapshot, "state" | "draft" | "outcome"> {
  /** Marks the file as a save. */
  readonly format: typeof SAVE_FORMAT;
  /** The version of the save format. */
  readonly version: number;
  /** As `game/procedure`. */
  readonly procedure: string;
  /** For a user's game that was loaded from a file, the version that last played it: a hash of that file. */
  readonly gameVersion?: string;
  /** The parsed input. */
  readonly input: Json;
  /** The house options that were overridden, by dotted path. */
  readonly house: Readonly<Record<string, Json>>;
  /** The standing preferences. */
  readonly choose: Readonly<Record<string, readonly string[]>>;
  /** The name of each side's policy. */
  readonly policy: Readonly<Record<string, string>>;
  /** Only those that were raised. */
  readonly limits: Readonly<Record<string, number>>;
  /** What the program's dice are drawn from. */
  readonly seed: string;
  /** The version of the fight's state. */
  readonly stateVersion: number;
  /** At the last step's end; `null` until the first is over. */
  readonly state: Json;
  /** `null` until the game is over. */
  readonly outcome: Json;
  /** Every line, for every side. */
  readonly log: readonly SessionLogEntry[];
  /** Every die, answer, correction, mark and line of story. */
  readonly events: readonly GameEvent[];
  /** @internal The plan that search follows for each side, where it plans once. */
  readonly plans?: Readonly<Record<string, number>>;
  /** @internal The game's revision, where it has one. */
  readonly revision?: number;
  /** @internal How much was played under an earlier revision. */
  readonly earlier?: Lengths;
  /** @internal Says that the waiting step has a draft, which opening the save must make again. */
  readonly drafted?: true;
  /** @internal */
  readonly undo?: readonly UndoRecord[];
}

/** A save as it is stored. Its lists may lack their older entries, so read it with `parseSave`. */
export type PackedSave = Save & { readonly packed?: Packed };

interface Schemas {
  readonly save: z.ZodType<PackedSave>;
  readonly packed: z.ZodType<Packed>;
  readonly restorable: z.ZodType<Restorable>;
}

/** Built on demand, to keep them out of the start-up of commands that open no save. */
function buildSchemas(): Schemas {
  const json = z.unknown().nonoptional() as z.ZodType<Json>;
  const text = z.string();
  const count = z.number().int().min(0);
  const option = z.union([text, z.number()]);
  const faces = z.array(option);
  const listed = z.enum(["die", "deck"]).optional();
  const by = z.enum(["player", "program"]);
  const secret = text.optional();
  const effort = count.min(1).optional();
  const word = z
    .number()
    .int()
    .min(-(2 ** 31))
    .max(2 ** 31 - 1);
  const position: z.ZodType<StreamPosition> = z.tuple([word, word, word, word]);
  const rolls = z.array(
    z.strictObject({
      label: text.optional(),
      sides: count,
      from: z.literal(0).optional(),
      faces: z.array(z.number()),
      listed,
      names: z.array(text).optional(),
    }),
  );
  const moves = [
    z.strictObject({ kind: z.literal("dice"), sides: count, faces, listed, by, secret }),
    z.strictObject({
      kind: z.literal("answer"),
      side: text,
      question: text,
      who: text.optional(),
      answer: option,
      by,
      secret,
      strong: z.enum(["best", "search"]).optional(),
      among: count.min(1).max(MOST_AMONG).optional(),
    }),
  ] as const;
  const pending = z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("dice"),
      count,
      sides: count,
      from: z.literal([0, 1]),
      listed,
      faces: faces.optional(),
      weights: z.array(count).optional(),
      label: text.optional(),
      who: text.optional(),
      meaning: text.optional(),
      secret,
    }),
    z.strictObject({
      kind: z.literal("question"),
      side: text,
      question: text,
      who: text.optional(),
      prompt: text,
      options: z.array(option).min(1),
      labels: z.array(text),
      data: z.array(json).optional(),
      default: option,
      free: z.boolean(),
      ruling: z.boolean(),
      picksBefore: count.optional(),
      secret,
      rule: text.optional(),
      context: json.optional(),
      rolled: rolls,
    }),
  ]);
  const block = z.strictObject({ bytes: count, deflated: text });
  const packed = z.partialRecord(z.enum(PACKED_LISTS), z.array(block));
  const save = z.strictObject({
    format: z.literal(SAVE_FORMAT),
    version: z.literal([1, 2, SAVE_VERSION]),
    procedure: text,
    gameVersion: text.regex(/^[\da-f]{16}$/).optional(),
    input: json,
    house: z.record(text, json),
    choose: z.record(text, z.array(text)),
    policy: z.record(text, text),
    goal: text.optional(),
    side: text.optional(),
    effort,
    levels: z.record(text, z.strictObject({ policy: z.enum(["usual", "search", "best"]), effort })).optional(),
    plans: z.record(text, count).optional(),
    limits: z.record(text, count),
    seed: text,
    players: z.array(text).nullable(),
    ownDice: z.boolean(),
    stateVersion: count,
    state: json,
    moves: z.array(z.discriminatedUnion("kind", moves)),
    held: z.array(z.strictObject({ move: z.discriminatedUnion("kind", moves), label: text.optional() })).optional(),
    told: z.array(text),
    streams: z.strictObject({
      dice: position,
      policy: position,
      sealed: z.strictObject({ key: text, dice: count, policy: count }).optional(),
    }),
    pending: pending.nullable(),
    outcome: json,
    citations: z.record(text, z.array(text)),
    log: z.array(
      z.strictObject({
        rule: text.nullable(),
        text,
        dice: rolls.optional(),
        data: json.optional(),
        level: z.enum(["detail", "result"]).optional(),
        choice: z.strictObject({ by: text, who: text.optional(), question: text, answer: text }).optional(),
        secret,
        kind: z.enum(["story", "correction", "notice"]).optional(),
      }),
    ),
    events: z.array(
      z.discriminatedUnion("kind", [
        ...moves,
        z.strictObject({
          kind: z.literal("correction"),
          path: text,
          value: z.union([z.number(), z.boolean(), text]),
          secret,
          lost: z.array(count).optional(),
        }),
        z.strictObject({ kind: z.literal("undo"), roll: z.boolean(), reveal: z.boolean() }),
        z.strictObject({ kind: z.literal("look"), viewer: text, at: text }),
        z.strictObject({ kind: z.literal("seal"), seed: text }),
        z.strictObject({ kind: z.literal("story"), text, teller: text.optional() }),
      ]),
    ),
    revision: count.optional(),
    earlier: z.strictObject({ events: count, lines: count }).optional(),
    drafted: z.literal(true).optional(),
    undo: z.array(z.tuple([count, count, json as z.ZodType<Patch>])).optional(),
    packed: packed.optional(),
  });
  const restorable = save.pick({ state: true, moves: true, held: true, streams: true, citations: true }).required();
  return { save, packed, restorable };
}

let built: Schemas | undefined;
const schemas = (): Schemas => (built ??= buildSchemas());

export const saveSchema = (): z.ZodType<PackedSave> => schemas().save;

export const parseRestorable = (value: unknown): Restorable => parseWith(schemas().restorable, value, "Undo");

/** The small form of a save, as plain JSON. It is for storage that does not call `JSON.stringify`, such as IndexedDB. */
export const packSave = (save: Save): PackedSave => packLists(save);

/** A copy of the save, such as `structuredClone` makes, leaves the method behind, and is whole but large. */
export function packingWhenWritten(save: Save): Save {
  return Object.defineProperty(save, "toJSON", { value: () => packSave(save) });
}

export function badSave(message: string, path?: string | null): SandtableError {
  return new SandtableError("bad-save", message, { path: path ?? undefined });
}

/** Rewords an error about one part of a save as an error about the save. */
export function whileOpening<Result>(open: () => Result): Result {
  try {
    return open();
  } catch (error) {
    if (error instanceof SandtableError && (error.code === "bad-save" || error.code === "limit")) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    throw badSave(`The save is damaged: ${reason}`, error instanceof SandtableError ? error.path : undefined);
  }
}

function fromText(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    const cause = text.trimStart().startsWith("{") ? "It may have been cut short" : "It may not be a save";
    throw badSave(`The save is not whole JSON (${(error as Error).message}). ${cause}; use another copy.`);
  }
}

/** Version 1 kept every correction in a game with secrets from the players, and did not tell them that it was made. */
function fromVersion1(save: Save): Save {
  const isSecretCorrection = ({ kind, secret }: SessionLogEntry): boolean => kind === "correction" && !!secret;
  const secret = save.log.find(isSecretCorrection)?.secret;
  return {
    ...save,
    log: save.log.flatMap((entry) => (isSecretCorrection(entry) ? [SECRET_CORRECTION, entry] : entry)),
    events: save.events.map((event) => (secret && event.kind === "correction" ? { ...event, secret } : event)),
  };
}

/** The most that a save's packed lists may come to. Real ones are some ten times their packed size. */
const MOST_UNPACKED_BYTES = 200_000_000;

function unpacked({ packed, ...save }: Record<string, unknown>): unknown {
  const lists = Object.entries(parseWith(schemas().packed, packed ?? {}, "What is packed"));
  const bytes = lists.flatMap(([, blocks]) => blocks).reduce((sum, block) => sum + block.bytes, 0);
  if (bytes > MOST_UNPACKED_BYTES) throw badSave("The save is damaged: what is packed is too large.", "packed");
  for (const [name, blocks] of lists) {
    try {
      save[name] = [...unpackList(blocks), ...(save[name] as unknown[])];
    } catch {
      throw badSave(`The save is damaged: its ${name} cannot be unpacked. Use another copy.`, `packed.${name}`);
    }
  }
  return save;
}

/** As `parseSave`, but it keeps the version that the save was written in. */
export function readSave(source: unknown): Save {
  const value = typeof source === "string" ? fromText(source) : source;
  if (isRecord(value) && value.format === "sandtable-campaign")
    throw badSave("This is a campaign, and not the save of one game. Open it as a campaign.", "format");
  if (!isRecord(value) || value.format !== SAVE_FORMAT) {
    throw badSave(`This is not a sandtable save: it lacks "format": "${SAVE_FORMAT}".`, "format");
  }
  if (typeof value.version === "number" && value.version > SAVE_VERSION) {
    const versions = `format ${value.version}, and this sandtable reads up to ${SAVE_VERSION}`;
    throw badSave(`The save is from a newer version: it has ${versions}. Update sandtable to open it.`, "version");
  }
  const save = whileOpening(() => parseWith(saveSchema(), unpacked(value), "The save"));
  if ((save.pending === null) === (save.outcome === null)) {
    throw badSave("The save is damaged: it must hold a pending question or an outcome, and not both.", "pending");
  }
  return save.version === 1 ? fromVersion1(save) : save;
}

/**
 * Checks a save, and brings it up to the present format. It needs no game, so it can tell which one to load.
 *
 * @param source - The save, as JSON text or as its value.
 */
export function parseSave(source: unknown): Save {
  return packingWhenWritten({ ...readSave(source), version: SAVE_VERSION });
}
