/** The file that holds all that a browser keeps. To change it, raise the version, migrate, and add a fixture. */
import { z } from "zod";
import { SandtableError } from "../../engine/definition/errors.js";
import { isRecord, valueAt } from "../../engine/definition/json.js";
import { checkSize, resolveLimits } from "../../engine/definition/limits.js";
import { parseWith } from "../../engine/run/input.js";
import { versionOf } from "../../formats/game-version.js";
import { isOwnName, NAME, VERSION } from "../sandbox/names.js";
import type { CampaignWithSaves } from "../storage/campaigns.js";
import type { GameVersion, OwnGame, SavedPreset, SourceDraft, StoredGame, StoredTable } from "../storage/database.js";
import type { DevicePreferences } from "../storage/preferences.js";
import { host } from "../worker/host.js";

export const BACKUP_FORMAT = "sandtable-backup";
export const BACKUP_VERSION = 3;

/** These are copied as they are stored. */
export interface WholeRecords {
  readonly ownGames: readonly OwnGame[];
  readonly gameVersions: readonly GameVersion[];
  readonly sourceDrafts: readonly SourceDraft[];
  readonly tables: readonly StoredTable[];
}

export const WHOLE_STORES = ["ownGames", "gameVersions", "sourceDrafts", "tables"] as const;

export interface Backup extends WholeRecords {
  readonly format: typeof BACKUP_FORMAT;
  readonly version: typeof BACKUP_VERSION;
  readonly games: readonly StoredGame[];
  readonly campaigns: readonly CampaignWithSaves[];
  readonly things: readonly SavedPreset[];
  readonly drafts: Readonly<Record<string, unknown>>;
  readonly preferences: DevicePreferences;
}

interface BackupReading {
  /** Without the records that cannot be read. */
  readonly backup: Backup;
  /** Each of those, and why. */
  readonly unread: readonly string[];
}

const LAST_DATE = 8.64e15;

const text = z.string();
const record = z.record(text, z.unknown());
const labLink = text.startsWith("#/lab/");
const stamp = { id: text, updated: z.number().min(0).max(LAST_DATE) };
const preset = { ...stamp, owner: text, name: text, isAutosave: z.boolean().optional() };

const gameSchema = z.strictObject({ ...stamp, revision: z.int(), title: text, curtain: z.boolean(), save: record });
const campaignSchema = z.strictObject({
  ...stamp,
  id: text.regex(/^[^/]+$/),
  isDeleted: z.boolean().optional(),
  campaign: record,
  curtain: z.boolean(),
  saves: z.record(text.regex(/^[1-9]\d*$/), record),
});
const presetSchema = z.discriminatedUnion("kind", [
  z.strictObject({ ...preset, kind: z.literal("input"), value: record, house: record.optional() }),
  z.strictObject({
    ...preset,
    kind: z.literal("list"),
    field: text,
    path: text.optional(),
    value: z.array(z.unknown()),
  }),
  z.strictObject({ ...preset, kind: z.literal("house"), value: record }),
  z.strictObject({ ...preset, kind: z.literal("question"), value: labLink }),
]);
const preferenceSchema = z.union([text, z.boolean()]);

const ownId = text.regex(NAME).refine(isOwnName, "is the name of one of Sandtable's games");
const words = { title: text, summary: text.optional(), version: text.regex(VERSION) };

/** What each is called, and its shape. */
const WHOLE_RECORDS = {
  ownGames: ["own game", z.looseObject({ ...stamp, ...words, id: ownId })],
  gameVersions: [
    "game version",
    z
      .looseObject({ ...stamp, ...words, game: text, source: text, from: z.enum(["workshop", "link", "file", "site"]) })
      // Otherwise one version could pass for another.
      .refine(
        ({ id, game, version, source }) => id === `${game}@${version}` && version === versionOf(source),
        "has code that is not that of the version which it names",
      ),
  ],
  sourceDrafts: ["Workshop draft", z.looseObject({ ...stamp, source: text })],
  tables: [
    "table link",
    z.looseObject({
      ...stamp,
      site: z.url({ protocol: /^https?$/ }),
      procedure: text,
      title: text,
      tokens: z.record(text, text),
      earlierParts: z
        .array(z.looseObject({ side: text, who: z.array(text).optional(), player: text.optional() }))
        .optional(),
      movedFrom: text.optional(),
      movedAs: text.optional(),
      takenHome: text.optional(),
    }),
  ],
} as const;

/** Each record is read apart, so that a bad one does not cost the rest. */
const backupSchema = z.strictObject({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  games: z.array(z.unknown()),
  campaigns: z.array(z.unknown()),
  things: z.array(z.unknown()),
  ownGames: z.array(z.unknown()),
  gameVersions: z.array(z.unknown()),
  sourceDrafts: z.array(z.unknown()),
  tables: z.array(z.unknown()),
  drafts: record,
  preferences: record,
});

/** By the first part of a draft's key. */
const DRAFTS = new Map<string, z.ZodType>([
  ["input", record],
  ["kept", record],
  ["house", record],
  ["settings", z.record(text, text)],
  ["question", labLink],
]);

const refusal = (reason: string): SandtableError => new SandtableError("bad-file", `${reason} Nothing was restored.`);

function checkDraft(key: string, draft: unknown): void {
  const schema = DRAFTS.get(key.split("/")[0]!);
  if (!schema) throw new SandtableError("bad-file", "No page has such a draft.");
  parseWith(schema, draft, "It");
}

/** By its name or, where that is lost, by its place in the file. */
function called(value: unknown, field: string, index: number): string {
  const name = valueAt(value, field.split("."));
  return typeof name === "string" ? `"${name}"` : `number ${index + 1}`;
}

/** Why a record cannot be read; `undefined` if it can. */
async function faultIn(what: string, record: unknown, check: () => unknown): Promise<string | undefined> {
  try {
    // Lists grow with use, so only their nesting is limited.
    checkSize(record, { ...resolveLimits(), units: Infinity }, []);
    await check();
    return undefined;
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    return `The ${what}: ${error.message}`;
  }
}

async function readRecords(value: Record<string, unknown>): Promise<BackupReading> {
  // Version 1 had no campaigns, and version 2 had neither users' games nor tables.
  const lacking = [...(value.version === 1 ? ["campaigns"] : []), ...WHOLE_STORES].map((list) => [list, []]);
  const isOlder = value.version === 1 || value.version === 2;
  const present: unknown = isOlder ? { ...Object.fromEntries(lacking), ...value, version: BACKUP_VERSION } : value;
  const whole = parseWith(backupSchema, present, "It");
  const unread: string[] = [];
  async function readable<Each>(
    all: readonly Each[],
    fault: (each: Each, index: number) => Promise<string | undefined>,
  ): Promise<Each[]> {
    const faults = await Promise.all(all.map(fault));
    unread.push(...faults.filter((each) => each !== undefined));
    return all.filter((_, index) => faults[index] === undefined);
  }
  const games = await readable(whole.games, (game, index) =>
    faultIn(`game ${called(game, "title", index)}`, game, () =>
      host.run({ kind: "checkSaveFormat", save: parseWith(gameSchema, game, "It").save }),
    ),
  );
  const campaigns = await readable(whole.campaigns, (each, index) =>
    faultIn(`campaign ${called(each, "campaign.name", index)}`, each, () =>
      host.run({ kind: "checkCampaign", campaign: parseWith(campaignSchema, each, "It").campaign }),
    ),
  );
  const things = await readable(whole.things, (preset, index) =>
    faultIn(`kept thing ${called(preset, "name", index)}`, preset, () => parseWith(presetSchema, preset, "It")),
  );
  const drafts = await readable(Object.entries(whole.drafts), ([key, draft]) =>
    faultIn(`draft "${key}"`, draft, () => checkDraft(key, draft)),
  );
  const preferences = await readable(Object.entries(whole.preferences), ([key, each]) =>
    faultIn(`preference "${key}"`, each, () => parseWith(preferenceSchema, each, "It")),
  );
  for (const store of WHOLE_STORES) {
    const [noun, schema] = WHOLE_RECORDS[store];
    whole[store] = await readable(whole[store], (each, index) =>
      faultIn(`${noun} ${called(each, "title", index)}`, each, () => parseWith(schema, each, "It")),
    );
  }
  const read = {
    games,
    campaigns,
    things,
    drafts: Object.fromEntries(drafts),
    preferences: Object.fromEntries(preferences),
  };
  return { backup: { ...whole, ...read } as Backup, unread };
}

function jsonIn(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw refusal("The backup is not whole JSON. It may have been cut short; use another copy.");
  }
}

export async function parseBackup(source: string): Promise<BackupReading> {
  const value = jsonIn(source);
  if (!isRecord(value) || value.format !== BACKUP_FORMAT) throw refusal("This is not a Sandtable backup.");
  if (typeof value.version === "number" && value.version > BACKUP_VERSION) {
    const versions = `format ${value.version}, and this one reads up to ${BACKUP_VERSION}`;
    throw refusal(`The backup is from a newer version of Sandtable: it has ${versions}. Update the app to open it.`);
  }
  try {
    return await readRecords(value);
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    throw refusal(`The backup ${error.path === "version" ? "cannot be read" : "is damaged"}: ${error.message}`);
  }
}
