/** The routes as an OpenAPI 3.1 document, whose schemas are plain JSON Schema. */
import { z } from "zod";
import { refusalSchema } from "../../host/shared/routes.js";
import type { Route } from "./route.js";

const PARAMETERS: Readonly<Record<string, string>> = {
  id: "The table's id",
  seat: "A seat's place in the table's list, from 0",
  holder: "A seat's place in the table's list, from 0; `invitation`; or `referee`",
};

const SECURITY: Record<Route["who"], object[]> = {
  anyone: [],
  host: [{ hostKey: [] }],
  table: [{ tableToken: [] }],
  hostOrTable: [{ hostKey: [] }, { tableToken: [] }],
};

const SCHEMES = {
  hostKey: { type: "http", scheme: "bearer", description: "The host's key" },
  tableToken: { type: "http", scheme: "bearer", description: "A seat's token, the referee's or the invitation" },
};

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Later releases may add fields to a reply, so none of its objects is closed. */
function openEnded({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
}

export function openApiOf(routes: Readonly<Record<string, Route>>, version: string): object {
  const schemas: Record<string, unknown> = {};

  /** A schema with an `id`, at any depth, goes among the components. */
  function convert(schema: z.ZodType, isReply: boolean): JsonSchema {
    const options = { io: "input", unrepresentable: "any", ...(isReply && { override: openEnded }) } as const;
    const text = JSON.stringify(z.toJSONSchema(z.object({ schema }), options));
    const { properties, $defs } = JSON.parse(text.replaceAll('"#/$defs/', '"#/components/schemas/')) as JsonSchema;
    Object.assign(schemas, $defs);
    return properties!.schema as JsonSchema;
  }

  const json = (schema: z.ZodType, isReply: boolean): object => ({
    "application/json": { schema: convert(schema, isReply) },
  });

  function parametersOf(path: string, { query }: Route): object[] {
    const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => {
      return { name, in: "path", required: true, description: PARAMETERS[name!], schema: { type: "string" } };
    });
    const fields = Object.entries((query && convert(query, false).properties) ?? {});
    return [...inPath, ...fields.map(([name, schema]) => ({ name, in: "query", schema }))];
  }

  function successOf({ events, reply, status, isReplyOptional }: Route): object {
    const declined = isReplyOptional && { 204: { description: "Done, with the header `Prefer: return=minimal`" } };
    if (reply) return { [status ?? 200]: { description: "Done", content: json(reply, true) }, ...declined };
    if (!events) return { 204: { description: "Done" } };
    const description = "Server-sent events. The schema has the JSON in each one's `data`, under its name";
    const schema = convert(z.object(events).partial(), true);
    return { 200: { description, content: { "text/event-stream": { schema } } } };
  }

  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries(routes)) {
    const [method, path] = name.split(" ") as [string, string];
    const body = route.body ?? route.gamesBody;
    (paths[path] ??= {})[method.toLowerCase()] = {
      operationId: route.name,
      summary: route.summary,
      security: SECURITY[route.who],
      parameters: parametersOf(path, route),
      ...(body && { requestBody: { required: true, content: json(body, false) } }),
      responses: { ...successOf(route), default: { description: "A refusal", content: json(refusalSchema, true) } },
    };
  }
  const info = { title: "Sandtable's shared tables", version };
  return { openapi: "3.1.0", info, paths, components: { schemas, securitySchemes: SCHEMES } };
}
