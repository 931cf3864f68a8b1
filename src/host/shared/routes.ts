/**
 * The requests and replies of a host's routes, but for play itself, which is in `protocol.ts`. `docs/routes.md` lists
 * the routes. The app imports only types from here.
 */
import { z } from "zod";
import type { GameDescription } from "../description.js";
import { line, NAME_LENGTH } from "./plain-text.js";
import type {
  TableHintRequest,
  TableRead,
  TableSubmission,
  TableSummary,
  TableUpdate,
  TableUpdateOptions,
} from "./protocol.js";
import type { Creation } from "./schemas.js";

const TALK_LENGTH = 500;

const token = z.string().describe("A secret. Send it as `Authorization: Bearer TOKEN`");
const requestId = z
  .string()
  .min(1)
  .max(100)
  .describe("Your own name for this request. Sent again within ten minutes, it gets the first reply and does no more");

export const viewerSchema = z
  .union([z.int().min(0), z.enum(["referee", "watcher"])])
  .describe("A seat's place in the table's list, from 0; the referee; or whoever holds the invitation");

export const hostInfoSchema = z.strictObject({
  version: z.string().describe("Of sandtable"),
  address: z.string().nullable().describe("Where other devices reach the app, ending in `/`, if the host knows"),
  limits: z.record(z.string(), z.number()),
});

export const createdTableSchema = z.strictObject({
  id: z.string(),
  referee: token,
  invitation: token,
  seats: z.array(z.strictObject({ name: z.string(), token })),
});

export const listedTableSchema = z.strictObject({
  id: z.string(),
  procedure: z.string(),
  created: z.int().describe("In Unix milliseconds"),
});

export const joinSchema = z.strictObject({
  name: line(NAME_LENGTH),
  // Whoever can guess it, and holds the same invitation, could fetch the seat's token.
  id: requestId.min(16).optional(),
});

export const reissueSchema = z.strictObject({
  name: line(NAME_LENGTH).optional().describe("Hands a seat to this person, from the computer too"),
});

export const issuedTokenSchema = z.strictObject({ token });

export const saySchema = z.strictObject({ text: line(TALK_LENGTH), id: requestId.optional() });

export const talkLineSchema = z.strictObject({
  number: z.int().min(1),
  viewer: viewerSchema,
  name: z.string().describe("The speaker's, at the time"),
  text: z.string(),
  time: z.int().describe("In Unix milliseconds"),
});

export const refusalSchema = z.strictObject({
  error: z.strictObject({
    code: z.string(),
    message: z.string().describe("What is wrong, and the cure"),
    path: z.string().nullable().describe("The field or the limit at fault"),
    rule: z.string().nullable().describe("The id of the rule at fault"),
  }),
});

export const closingSchema = z.strictObject({ reason: z.enum(["revoked", "deleted", "stopping"]) });

export type HostInfo = z.infer<typeof hostInfoSchema>;
export type CreatedTable = z.infer<typeof createdTableSchema>;
export type ListedTable = z.infer<typeof listedTableSchema>;
export type IssuedToken = z.infer<typeof issuedTokenSchema>;
export type TalkLine = z.infer<typeof talkLineSchema>;
/** The body of every reply whose status is 400 or more. */
export type Refusal = z.infer<typeof refusalSchema>;

/** The data of each server-sent event, by its name. `ping` comes every 15 seconds, and `closed` is the last. */
export interface StreamEvents {
  readonly update: TableUpdate;
  readonly talk: readonly TalkLine[];
  readonly fault: Refusal;
  readonly ping: object;
  readonly closed: z.infer<typeof closingSchema>;
}

/** What each route takes, as its JSON body or else its query, and what it gives. */
export interface Routes {
  /** Needs no token, but refuses any other than the host's key. */
  "GET /api/host"(): HostInfo;
  "GET /api/games"(): GameDescription[];
  "GET /api/tables"(): ListedTable[];
  "POST /api/tables"(request: Creation & { readonly follows?: string }): CreatedTable;

  "GET /api/tables/{id}"(query: TableUpdateOptions): TableUpdate;
  "DELETE /api/tables/{id}"(): void;
  "GET /api/tables/{id}/updates"(query: TableUpdateOptions & { readonly talkAfter?: number }): StreamEvents;
  "GET /api/tables/{id}/summary"(): TableSummary;
  "GET /api/tables/{id}/game"(): GameDescription;
  "GET /api/tables/{id}/save"(): unknown;
  "POST /api/tables/{id}/commands"(request: TableSubmission): TableUpdate;
  "POST /api/tables/{id}/reads"(request: TableRead): unknown;
  "POST /api/tables/{id}/hints"(request: TableHintRequest): unknown;
  "GET /api/tables/{id}/talk"(query: { readonly after?: number }): TalkLine[];
  "POST /api/tables/{id}/talk"(request: z.input<typeof saySchema>): TalkLine;

  /** Takes a free seat. */
  "POST /api/tables/{id}/seats/{seat}"(request: z.input<typeof joinSchema>): IssuedToken;
  /** Reissues. `holder` is a seat's number, `invitation` or `referee`. */
  "POST /api/tables/{id}/tokens/{holder}"(request: z.input<typeof reissueSchema>): IssuedToken;
  /** Revokes or, with a seat's own token, leaves that seat. */
  "DELETE /api/tables/{id}/tokens/{holder}"(): void;
}
