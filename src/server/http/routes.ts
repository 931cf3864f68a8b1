/** Every route under `/api/`. */
import { z } from "zod";
import { quote, SandtableError } from "../../engine/definition/errors.js";
import type { TableHintRequest, TableRead, TableSubmission, Viewer } from "../../host/shared/protocol.js";
import {
  closingSchema,
  createdTableSchema,
  hostInfoSchema,
  issuedTokenSchema,
  joinSchema,
  listedTableSchema,
  refusalSchema,
  reissueSchema,
  saySchema,
  talkLineSchema,
  type HostInfo,
  type Routes,
  type StreamEvents,
} from "../../host/shared/routes.js";
import { creationSchema, hintRequestSchema, readSchema, submissionSchema } from "../../host/shared/schemas.js";
import type { Tables, TalkLine } from "../tables/index.js";
import { tokenOf, type Callers } from "./callers.js";
import type { Rates } from "./rates.js";
import { rememberRepeats } from "./repeats.js";
import { descriptionSchema, hintSchema, saveSchema, summarySchema, updateSchema } from "./reply-schemas.js";
import { route, type Route } from "./route.js";
import type { Streams } from "./streams.js";

export interface Services {
  readonly tables: Tables;
  readonly callers: Callers;
  readonly rates: Rates;
  readonly streams: Streams;
  info(): HostInfo;
}

const switchInQuery = z.enum(["true", "false"]).transform((text) => text === "true");
const numberInQuery = z
  .string()
  .regex(/^\d{1,15}$/, "Give a whole number.")
  .transform(Number);

const updateQuery = z.strictObject({
  after: z.string().optional().describe("The `cursor` of the last update that you have. Without it, the log is whole"),
  withFrames: switchInQuery.optional().describe("Adds each position that the news passed through"),
  withPicture: switchInQuery.optional().describe("Adds the game's own drawing of the position"),
});
const lastTalk = numberInQuery.optional().describe("The `number` of the last line of talk that you have");

const EVENTS: Record<keyof StreamEvents, z.ZodType> = {
  update: updateSchema,
  talk: z.array(talkLineSchema),
  fault: refusalSchema,
  ping: z.strictObject({}),
  closed: closingSchema,
};

function seatNamed(text: string, path: string, others = ""): number {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  const message = `${quote(text)} is no seat. Give its place in the table's list, from 0${others}.`;
  throw new SandtableError("bad-input", message, { path });
}

function holderNamed(text: string): Viewer {
  if (text === "invitation") return "watcher";
  return text === "referee" ? text : seatNamed(text, "holder", ", or invitation or referee");
}

const MOVES = ["answer", "usual", "repeat", "dice", "roll"];

export function routesOf({ tables, callers, rates, streams, info }: Services): Record<keyof Routes, Route> {
  const [joinOnce, sayOnce] = [rememberRepeats<string>(), rememberRepeats<TalkLine>()];
  return {
    "GET /api/host": route({
      name: "getHost",
      summary: "Says that this is a host, with its address and limits. With a token, checks that it is the host's key",
      who: "anyone",
      reply: hostInfoSchema,
      async answer({ request }) {
        if (tokenOf(request) !== undefined) await callers.host(request);
        return info();
      },
    }),
    "GET /api/games": route({
      name: "listGames",
      summary: "Describes the host's games, with their examples and the schemas of their inputs",
      who: "host",
      reply: z.array(descriptionSchema),
      answer: () => tables.describe(),
    }),
    "GET /api/tables": route({
      name: "listTables",
      summary: "Lists the host's tables",
      who: "host",
      reply: z.array(listedTableSchema),
      answer: () => tables.list(),
    }),
    "POST /api/tables": route({
      name: "createTable",
      summary: "Makes a table, and gives its tokens, which are never shown again",
      who: "host",
      body: creationSchema.extend({
        follows: z
          .string()
          .optional()
          .describe("The id of an earlier table, each of whose tokens is an invitation to this one"),
      }),
      bodyLimit: "newTableBytes",
      status: 201,
      reply: createdTableSchema,
      answer: ({ body }) => tables.create(body),
    }),

    "GET /api/tables/{id}": route({
      name: "getUpdate",
      summary: "Gives the game as the token's holder sees it",
      who: "table",
      query: updateQuery,
      reply: updateSchema,
      answer: ({ access, query }) => tables.update(access, query),
    }),
    "DELETE /api/tables/{id}": route({
      name: "deleteTable",
      summary: "Deletes the table for good. For the referee, or the host's key",
      who: "hostOrTable",
      answer: ({ access, parameters }) => tables.delete(access ?? parameters.id!),
    }),
    "GET /api/tables/{id}/updates": route({
      name: "watchTable",
      summary: "Sends an update at once, and then one at each change. `Last-Event-ID` does what `after` does",
      who: "table",
      query: updateQuery.extend({ talkAfter: lastTalk }),
      events: EVENTS,
      answer({ access, query, request, response }) {
        const after = (request.headers["last-event-id"] as string | undefined) || query.after;
        return streams.open(access, { ...query, after }, response);
      },
    }),
    "GET /api/tables/{id}/summary": route({
      name: "getSummary",
      summary: "Says who is seated and whose move it is. It holds no secret, even for the referee",
      who: "table",
      reply: summarySchema,
      answer: ({ access }) => tables.summary(access),
    }),
    "GET /api/tables/{id}/game": route({
      name: "getGame",
      summary: "Describes the table's game",
      who: "table",
      reply: descriptionSchema,
      async answer({ access }) {
        const { procedure } = await tables.summary(access);
        // The list has one entry, so this takes off its brackets.
        return (await tables.describe(procedure.includes("/") ? procedure.split("/")[0] : "dice")).slice(1, -1);
      },
    }),
    "GET /api/tables/{id}/save": route({
      name: "getSave",
      summary: "Gives the save, with the seed, once the game is over or the referee has ended it",
      who: "table",
      reply: saveSchema,
      answer: ({ access }) => tables.save(access),
    }),
    "POST /api/tables/{id}/commands": route({
      name: "sendCommand",
      summary: "Answers the pending question, or gives another command. It replies once that is on the disk",
      who: "table",
      gamesBody: submissionSchema,
      reply: updateSchema,
      isReplyOptional: true,
      async answer({ access, body }) {
        const submission: TableSubmission = body;
        const update = await tables.submit(access, submission);
        // A bot may play as fast as it can.
        if (MOVES.includes(submission.command?.kind ?? "answer")) rates.requestRate.reset(access.tokenHash);
        return update;
      },
    }),
    "POST /api/tables/{id}/reads": route({
      name: "read",
      summary: "Asks the rules something, such as a preview or the report, and changes nothing",
      who: "table",
      gamesBody: readSchema,
      reply: z.unknown(),
      answer: ({ access, body }) => tables.read(access, body as TableRead),
    }),
    "POST /api/tables/{id}/hints": route({
      name: "getHint",
      summary: "Says what each option of the seat's own question is worth, at a table that allows hints",
      who: "table",
      gamesBody: hintRequestSchema,
      reply: hintSchema,
      answer({ access, body, response }) {
        const hangUp = new AbortController();
        response.on("close", () => hangUp.abort());
        return tables.hint(access, body as TableHintRequest, hangUp.signal);
      },
    }),
    "GET /api/tables/{id}/talk": route({
      name: "getTalk",
      summary: "Gives what has been said at the table",
      who: "table",
      query: z.strictObject({ after: lastTalk }),
      reply: z.array(talkLineSchema),
      answer: ({ access, query }) => tables.talk(access, query.after),
    }),
    "POST /api/tables/{id}/talk": route({
      name: "say",
      summary: "Says a line to everyone at the table",
      who: "table",
      body: saySchema,
      status: 201,
      reply: talkLineSchema,
      async answer({ access, body: { text, id } }) {
        await rates.talkRate.count(access.tokenHash);
        const say = (): Promise<TalkLine> => tables.say(access, text);
        return id === undefined ? say() : sayOnce(`${access.table} ${access.tokenHash} ${id}`, say);
      },
    }),

    "POST /api/tables/{id}/seats/{seat}": route({
      name: "takeSeat",
      summary: "Takes a free seat, and gives its token. For the invitation, or the referee",
      who: "table",
      body: joinSchema,
      status: 201,
      reply: issuedTokenSchema,
      async answer({ access, parameters, body: { name, id } }) {
        const seat = seatNamed(parameters.seat!, "seat");
        const join = (): Promise<string> => tables.join(access, seat, name);
        return { token: await (id ? joinOnce(`${access.table} ${access.tokenHash} ${seat} ${id}`, join) : join()) };
      },
    }),
    "POST /api/tables/{id}/tokens/{holder}": route({
      name: "reissueToken",
      summary: "Gives a new token in place of the old one. For the referee",
      who: "table",
      body: reissueSchema,
      status: 201,
      reply: issuedTokenSchema,
      async answer({ access, parameters, body: { name } }) {
        const seat = holderNamed(parameters.holder!);
        if (name === undefined) return { token: await tables.reissue(access, seat) };
        if (typeof seat !== "number")
          throw new SandtableError("bad-input", "Only a seat has a name. Leave it out.", { path: "name" });
        return {
          token: await tables.reissue(access, seat, { command: { kind: "seat", seat, player: name, computer: false } }),
        };
      },
    }),
    "DELETE /api/tables/{id}/tokens/{holder}": route({
      name: "revokeToken",
      summary: "Stops a token from working, and ends its streams. For the referee, or for a seat that leaves",
      who: "table",
      answer: ({ access, parameters }) => tables.revoke(access, holderNamed(parameters.holder!)),
    }),
  };
}
