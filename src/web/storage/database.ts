import { signal } from "@preact/signals";
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Campaign } from "../../campaign/types.js";
import type { HouseRules } from "../../engine/definition/house.js";
import type { Save } from "../../session/save-format.js";

// These records sit in users' browsers. To change one, raise VERSION and migrate the old ones in `upgrade`.
// A backup holds them too, so the same goes for `backup-format.ts`.
const NAME = "sandtable";
const VERSION = 4;

export interface StoredGame {
  readonly id: string;
  /** Goes up with each write, so that a tab can tell when another has played on. */
  readonly revision: number;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly updated: number;
  /** Whether people pass the device to keep their secrets. */
  readonly curtain: boolean;
  /** Exactly what the command saves. */
  readonly save: Save;
}

/** A whole input, one list of an input (a squad, some units, terrain), a set of house rules or a Lab question's link. */
export interface SavedPreset {
  readonly id: string;
  readonly kind: "input" | "list" | "house" | "question";
  /** `game/procedure`; only the game, for house rules. */
  readonly owner: string;
  /** For a list, the field of the input that it came from. */
  readonly field?: string;
  /** For a list, that field's whole dotted path. */
  readonly path?: string;
  /** For an input, its house rules. Without them, it goes with whichever are in use. */
  readonly house?: HouseRules;
  /** The app kept it unasked, since it was about to be replaced or had no other home. */
  readonly isAutosave?: boolean;
  readonly name: string;
  readonly updated: number;
  readonly value: unknown;
}

export interface StoredCampaign {
  /** Its id in this browser. Two copies of one campaign have two. */
  readonly id: string;
  /** Goes up with each write, as a game's does. */
  readonly revision: number;
  readonly updated: number;
  /** It can still be put back. */
  readonly isDeleted?: boolean;
  readonly campaign: Campaign;
}

/** A game that a user wrote or was given. Its code is in its versions. */
export interface OwnGame {
  /** The id that its code gives. */
  readonly id: string;
  readonly title: string;
  readonly summary?: string;
  readonly updated: number;
  /** The version in use. */
  readonly version: string;
  /** The version that this site last gave, if it gives the game. */
  readonly siteVersion?: string;
}

export interface GameVersion {
  /** `GAME@VERSION`. */
  readonly id: string;
  readonly game: string;
  /** The hash of its source. */
  readonly version: string;
  readonly title: string;
  readonly summary?: string;
  readonly source: string;
  /** When it was first kept. */
  readonly updated: number;
  readonly from: "workshop" | "link" | "file" | "site";
  /** What the user calls it. */
  readonly name?: string;
  /** It is text that did not run as this game, set aside when a version was restored. It is never the one in use. */
  readonly isFaulty?: true;
}

/** What is typed in the Workshop, which need not run. Its id is its own, so the game's id can change freely. */
export interface SourceDraft {
  readonly id: string;
  /** When it was last typed in. */
  readonly updated: number;
  readonly source: string;
  /** The game's title when it last ran. */
  readonly title?: string;
  /** The game that it was last kept as, and that version. */
  readonly game?: string;
  readonly version?: string;
  /** The ids that it was kept under before, whose versions are its own too. */
  readonly formerIds?: readonly string[];
  /** What is being tried beside the code. Procedures are named without their game. */
  readonly trial?: {
    readonly procedure?: string;
    readonly inputs?: Readonly<Record<string, unknown>>;
    readonly house?: HouseRules;
  };
}

/** The side, and the people in it, that someone plays at a table. */
export interface PlayedPart {
  /** Two games may have the same name for a side. */
  readonly game?: string;
  readonly side: string;
  readonly who?: readonly string[];
  /** The name that it was played under. */
  readonly player?: string;
}

/** A shared table that this browser has a link to. */
export interface StoredTable {
  readonly id: string;
  readonly updated: number;
  /** The app's address there. A backup can bring the record to another. */
  readonly site: string;
  readonly procedure: string;
  readonly title: string;
  /** By a seat's number, `invitation` or `referee`. */
  readonly tokens: Readonly<Record<string, string>>;
  /** Which of them was last played with. */
  readonly lastHolder?: string;
  /** What this device played at the table before, so that it can take the same seats here. */
  readonly earlierParts?: readonly PlayedPart[];
  /** How play stopped, once this device has heard that it has. */
  readonly stopped?: "over" | "ended";
  /** The table that took its people on. */
  readonly next?: string;
  /** The host last said that no token opens it. They are kept, since that may have been another host at this address. */
  readonly isGone?: boolean;
  /** The id of the campaign that it was made for. */
  readonly campaign?: string;
  /** The id of the stored game that it was made from, which waits until the table's save is taken home. */
  readonly movedFrom?: string;
  /** A digest of that game as it left. */
  readonly movedAs?: string;
  /** The id of the stored game that its save has become. */
  readonly takenHome?: string;
}

interface Stores extends DBSchema {
  games: { key: string; value: StoredGame };
  campaigns: { key: string; value: StoredCampaign };
  /** By `CAMPAIGN/ENTRY`. They are apart from `games`, so nothing that is done to a game can touch them. */
  campaignGames: { key: string; value: StoredGame };
  /** Presets. */
  things: { key: string; value: SavedPreset };
  /** What is in use now: `input/GAME/PROCEDURE`, `kept/GAME/PROCEDURE`, `house/GAME`, `settings/PAGE` and `question`. */
  drafts: { key: string; value: unknown };
  ownGames: { key: string; value: OwnGame };
  gameVersions: { key: string; value: GameVersion };
  sourceDrafts: { key: string; value: SourceDraft };
  tables: { key: string; value: StoredTable };
}

export type Database = IDBPDatabase<Stores>;

/** Set while presets cannot be kept. */
export const storageTrouble = signal<string>();

const CURE = "You can play on, but export what you want to keep before you close this page.";
const CAUSES = new Map([
  ["QuotaExceededError", "This browser's storage is full, so changes are not being kept."],
  ["VersionError", "Your things were stored by a newer Sandtable, which a reload should bring."],
]);

let opened: Promise<Database> | undefined;

function open(): Promise<Database> {
  return (opened ??= openDB<Stores>(NAME, VERSION, {
    upgrade(database, from) {
      // Version 2 added only optional fields and new kinds of record.
      if (from < 1) {
        database.createObjectStore("games", { keyPath: "id" });
        database.createObjectStore("things", { keyPath: "id" });
        database.createObjectStore("drafts");
      }
      if (from < 3) {
        database.createObjectStore("campaigns", { keyPath: "id" });
        database.createObjectStore("campaignGames", { keyPath: "id" });
      }
      if (from < 4) {
        for (const name of ["ownGames", "gameVersions", "sourceDrafts", "tables"] as const)
          database.createObjectStore(name, { keyPath: "id" });
      }
    },
    // A newer version of the app, in another tab, is waiting to migrate.
    blocking: (_from, _to, event) => {
      (event.target as IDBDatabase).close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  }));
}

/** Gives `undefined`, and tells the user, where storage is full or blocked. */
export async function reading<Result>(use: (database: Database) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use(await open());
  } catch (error) {
    const cause = CAUSES.get((error as Error | null)?.name ?? "");
    storageTrouble.value = `${cause ?? "This browser is blocking storage, so changes are not being kept."} ${CURE}`;
    return undefined;
  }
}

/** The same for storing something, whose success shows that any trouble is over. That of a deletion does not. */
export function writing<Result>(use: (database: Database) => Promise<Result>): Promise<Result | undefined> {
  return reading(async (database) => {
    const result = await use(database);
    storageTrouble.value = undefined;
    return result;
  });
}

/** Waits for a transaction's writes. One that throws would otherwise leave those before it in place. */
export async function allOrNothing<Result>(
  transaction: { readonly done: Promise<void>; abort(): void },
  write: () => Promise<Result>,
): Promise<Result> {
  const written = write().catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // The failure has ended it already.
    }
    throw error;
  });
  return (await Promise.all([written, transaction.done]))[0];
}

/** `crypto.randomUUID` is missing on a plain HTTP host. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}

export const newestFirst = <Kept extends { readonly updated: number }>(records: readonly Kept[]): Kept[] =>
  records.toSorted((a, b) => b.updated - a.updated);

export const whenOf = ({ updated }: { readonly updated: number }): string =>
  new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
