/** The file that holds all that a browser keeps. To change it, raise the version, migrate, and add a fixture. */
import { z } from "zod";
import { SandtableError } from "../../engine/errors.js";
import { checkSize, parseWith } from "../../engine/input.js";
import { isRecord } from "../../engine/json.js";
import { resolveLimits } from "../../engine/limits.js";
import { placed } from "../../formats/reading/tree.js";
import { parseSave } from "../../session/save-format.js";
import type { KeptGame, KeptThing } from "./database.js";
import type { Preferences } from "./preferences.js";

export const BACKUP_FORMAT = "sandtable-backup";
export const BACKUP_VERSION = 1;

export interface Backup {
  readonly format: typeof BACKUP_FORMAT;
  readonly version: typeof BACKUP_VERSION;
  readonly games: readonly KeptGame[];
  readonly things: readonly KeptThing[];
  readonly drafts: Readonly<Record<string, unknown>>;
  readonly preferences: Preferences;
}

const LAST_DATE = 8.64e15;

const text = z.string();
const record = z.record(text, z.unknown());
const labLink = text.startsWith("#/lab/");
const stamp = { id: text, updated: z.number().min(0).max(LAST_DATE) };
const thing = { ...stamp, owner: text, name: text, isAutosave: z.boolean().optional() };

const backupSchema = z.strictObject({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  games: z.array(z.strictObject({ ...stamp, revision: z.int(), title: text, curtain: z.boolean(), save: record })),
  things: z.array(
    z.discriminatedUnion("kind", [
      z.strictObject({ ...thing, kind: z.literal("input"), value: record, house: record.optional() }),
      z.strictObject({
        ...thing,
        kind: z.literal("list"),
        field: text,
        path: text.optional(),
        value: z.array(z.unknown()),
      }),
      z.strictObject({ ...thing, kind: z.literal("house"), value: record }),
      z.strictObject({ ...thing, kind: z.literal("question"), value: labLink }),
    ]),
  ),
  drafts: record,
  preferences: z.record(text, z.union([text, z.boolean()])),
});

/** By the first part of a draft's key. */
const DRAFTS = new Map<string, z.ZodType>([
  ["input", record],
  ["house", record],
  ["settings", z.record(text, text)],
  ["question", labLink],
]);

const refusal = (reason: string): SandtableError => new SandtableError("bad-file", `${reason} Nothing was restored.`);

function checkSave(title: string, save: unknown): void {
  try {
    parseSave(save);
  } catch (error) {
    throw error instanceof SandtableError ? placed(error, title) : error;
  }
}

function checked(value: Record<string, unknown>): Backup {
  // Lists grow with use, so only their nesting is limited.
  checkSize(value, { ...resolveLimits(), units: Infinity }, []);
  const backup = parseWith(backupSchema, value, "It");
  for (const [key, draft] of Object.entries(backup.drafts)) {
    const schema = DRAFTS.get(key.split("/")[0]!);
    if (!schema?.safeParse(draft).success) throw new SandtableError("bad-file", `The draft "${key}" cannot be read.`);
  }
  for (const { title, save } of backup.games) checkSave(title, save);
  return backup as unknown as Backup;
}

function jsonIn(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw refusal("The backup is not whole JSON. It may have been cut short; use another copy.");
  }
}

export function parseBackup(source: string): Backup {
  const value = jsonIn(source);
  if (!isRecord(value) || value.format !== BACKUP_FORMAT) throw refusal("This is not a Sandtable backup.");
  if (typeof value.version === "number" && value.version > BACKUP_VERSION) {
    const versions = `format ${value.version}, and this one reads up to ${BACKUP_VERSION}`;
    throw refusal(`The backup is from a newer version of Sandtable: it has ${versions}. Update the app to open it.`);
  }
  try {
    return checked(value);
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    throw refusal(`The backup ${error.path === "version" ? "cannot be read" : "is damaged"}: ${error.message}`);
  }
}
