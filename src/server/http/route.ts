/** What a route is. Its one definition gives its guard, the checking of its request and its published schema. */
import type { IncomingMessage, ServerResponse } from "node:http";
import type { z } from "zod";
import type { Access } from "../tables/index.js";

/** What each kind of caller proves. */
interface Proofs {
  readonly anyone: undefined;
  readonly host: undefined;
  readonly table: Access;
  readonly hostOrTable: Access | undefined;
}

export interface Call<Who extends keyof Proofs, Query, Body> {
  readonly access: Proofs[Who];
  readonly parameters: Readonly<Record<string, string>>;
  readonly query: Query;
  readonly body: Body;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
}

export interface Route<Who extends keyof Proofs = keyof Proofs, Query = unknown, Body = unknown> {
  /** Its `operationId`. */
  readonly name: string;
  readonly summary: string;
  readonly who: Who;
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  /** In place of `body`, where the game checks it in its own thread. It is then only published here. */
  readonly gamesBody?: z.ZodType;
  readonly bodyLimit?: "newTableBytes";
  /** Without one, or `events`, the status is 204. */
  readonly reply?: z.ZodType;
  readonly status?: 201;
  /** Whether the header `Prefer: return=minimal` gets 204 in place of the reply. */
  readonly isReplyOptional?: true;
  /** The data of each event, for a route that writes a stream of its own. */
  readonly events?: Readonly<Record<string, z.ZodType>>;
  /** Gives the reply, or its promise. A string is JSON already. */
  answer(call: Call<Who, Query, Body>): unknown;
}

export const route = <Who extends keyof Proofs, Query = object, Body = object>(
  definition: Route<Who, Query, Body>,
): Route => definition as Route;
